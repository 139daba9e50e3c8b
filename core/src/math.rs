//! Vectors, rectangles and easing, with the same results on every platform.

pub use core::f32::consts::{PI, TAU};
pub use glam::{Vec2, vec2};
pub use libm::{
    ceilf as ceil, cosf as cos, expf as exp, floorf as floor, roundf as round, sinf as sin,
};

/// The square root, correctly rounded.
#[inline]
pub fn sqrt(number: f32) -> f32 {
    // On stable Rust, libm cannot reach wasm's own instruction.
    if cfg!(target_feature = "simd128") {
        wide::f32x4::splat(number).sqrt().to_array()[0]
    } else {
        libm::sqrtf(number)
    }
}

/// The value `t` of the way from `from` to `to`.
#[inline]
pub fn lerp(from: f32, to: f32, t: f32) -> f32 {
    from + (to - from) * t
}

/// The shortest turn from angle `from` to angle `to`, in `-PI..=PI`.
pub fn turn_between(from: f32, to: f32) -> f32 {
    let turn = to - from;
    turn - TAU * round(turn / TAU)
}

/// Moves `value` toward `target`, faster when far, the same at any frame rate. `rate` is per
/// second: 10 covers most of the way in a third of a second.
pub fn approach(value: f32, target: f32, rate: f32, seconds: f32) -> f32 {
    lerp(target, value, exp(-rate * seconds))
}

/// Curves from (0, 0) to (1, 1) for tweens. Each clamps its argument.
pub mod ease {
    /// Starts fast and settles.
    pub fn out(t: f32) -> f32 {
        let left = 1.0 - t.clamp(0.0, 1.0);
        1.0 - left * left * left
    }

    /// Starts and ends gently.
    #[inline]
    pub fn smooth(t: f32) -> f32 {
        let t = t.clamp(0.0, 1.0);
        t * t * (3.0 - 2.0 * t)
    }

    /// Overshoots by about a tenth, then settles.
    pub fn pop(t: f32) -> f32 {
        let left = 1.0 - t.clamp(0.0, 1.0);
        1.0 + left * left * (1.75 - 2.75 * left)
    }
}

/// An axis-aligned rectangle; y grows downward.
///
/// The `cut_*` methods lay out screens: each takes a strip off the rectangle and returns it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    /// The top left corner.
    pub min: Vec2,
    /// The bottom right corner.
    pub max: Vec2,
}

impl Rect {
    /// From the top left corner and the size.
    pub fn new(min: Vec2, size: Vec2) -> Self {
        Self { min, max: min + size }
    }

    /// From the centre and the size.
    pub fn centered(center: Vec2, size: Vec2) -> Self {
        Self::new(center - size / 2.0, size)
    }

    /// Width and height.
    pub fn size(self) -> Vec2 {
        self.max - self.min
    }

    /// The extent along x.
    pub fn width(self) -> f32 {
        self.size().x
    }

    /// The extent along y.
    pub fn height(self) -> f32 {
        self.size().y
    }

    /// The middle.
    pub fn center(self) -> Vec2 {
        self.at(0.5, 0.5)
    }

    /// The point at these fractions of the width and height.
    pub fn at(self, x: f32, y: f32) -> Vec2 {
        self.min + self.size() * vec2(x, y)
    }

    /// Whether `point` is inside or on the top or left edge.
    #[inline]
    pub fn contains(self, point: Vec2) -> bool {
        point.cmpge(self.min).all() && point.cmplt(self.max).all()
    }

    /// Whether the two share any area.
    #[inline]
    pub fn overlaps(self, other: Self) -> bool {
        self.min.cmplt(other.max).all() && other.min.cmplt(self.max).all()
    }

    /// The shared area, which may be empty.
    pub fn intersection(self, other: Self) -> Self {
        let min = self.min.max(other.min);
        Self { min, max: self.max.min(other.max).max(min) }
    }

    /// Shrunk by `margin` on every side, to no less than a point. Negative grows.
    pub fn inset(self, margin: f32) -> Self {
        self.inset_by(Vec2::splat(margin))
    }

    /// Shrunk by a margin for each axis.
    pub fn inset_by(self, margin: Vec2) -> Self {
        Self::centered(self.center(), (self.size() - 2.0 * margin).max(Vec2::ZERO))
    }

    /// Shifted by `offset`.
    pub fn moved(self, offset: Vec2) -> Self {
        Self::new(self.min + offset, self.size())
    }

    /// A centred rectangle of `size`, or less where that does not fit.
    pub fn middle(self, size: Vec2) -> Self {
        Self::centered(self.center(), size.min(self.size()))
    }

    /// Takes up to `height` off the top.
    pub fn cut_top(&mut self, height: f32) -> Self {
        let strip = Self::new(self.min, vec2(self.width(), height.min(self.height())));
        self.min.y = strip.max.y;
        strip
    }

    /// Takes up to `width` off the left.
    pub fn cut_left(&mut self, width: f32) -> Self {
        let strip = Self::new(self.min, vec2(width.min(self.width()), self.height()));
        self.min.x = strip.max.x;
        strip
    }

    /// Takes up to `height` off the bottom.
    pub fn cut_bottom(&mut self, height: f32) -> Self {
        let rest = self.cut_top((self.height() - height).max(0.0));
        core::mem::replace(self, rest)
    }

    /// Takes up to `width` off the right.
    pub fn cut_right(&mut self, width: f32) -> Self {
        let rest = self.cut_left((self.width() - width).max(0.0));
        core::mem::replace(self, rest)
    }

    /// Column `index` of `count` equal ones with `gap` between them.
    pub fn column(self, index: usize, count: usize, gap: f32) -> Self {
        let pitch = (self.width() + gap) / count as f32;
        let size = vec2((pitch - gap).max(0.0), self.height());
        Self::new(self.min + vec2(pitch * index as f32, 0.0), size)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cuts_tile_the_rectangle_and_never_invert_it() {
        let mut rest = Rect::new(Vec2::ZERO, vec2(100.0, 50.0));
        assert_eq!(rest.cut_bottom(10.0), Rect::new(vec2(0.0, 40.0), vec2(100.0, 10.0)));
        assert_eq!(rest.cut_right(30.0), Rect::new(vec2(70.0, 0.0), vec2(30.0, 40.0)));
        assert_eq!(rest.cut_top(500.0).size(), vec2(70.0, 40.0));
        assert_eq!(rest.height(), 0.0);
    }

    #[test]
    fn turns_take_the_short_way_round() {
        assert!((turn_between(0.1, TAU - 0.1) + 0.2).abs() < 1e-5);
    }

    #[test]
    fn approach_does_not_depend_on_the_frame_rate() {
        let after_a_second =
            |rate| (0..rate).fold(0.0, |value, _| approach(value, 1.0, 2.0, 1.0 / rate as f32));
        assert!((after_a_second(30) - after_a_second(144)).abs() < 1e-4);
    }
}
