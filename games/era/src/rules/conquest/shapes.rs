//! The two shapes that obstacles and attacks are made of.

use pentacade_core::math::{Rect, Vec2};

/// What is ejected goes this much further, so that rounding leaves it out.
const CLEARANCE: f32 = 0.01;

/// All that is within `radius` of a line. A disc is one whose ends meet.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Capsule {
    pub from: Vec2,
    pub to: Vec2,
    pub radius: f32,
}

impl Capsule {
    pub fn disc(center: Vec2, radius: f32) -> Self {
        Self { from: center, to: center, radius }
    }

    pub fn center(self) -> Vec2 {
        self.from.midpoint(self.to)
    }

    pub fn bounds(self) -> Rect {
        Rect {
            min: self.from.min(self.to) - self.radius,
            max: self.from.max(self.to) + self.radius,
        }
    }

    /// The way to `point` from the nearest point of its line.
    pub fn offset(self, point: Vec2) -> Vec2 {
        let (line, to_point) = (self.to - self.from, point - self.from);
        let along = to_point.dot(line) / line.length_squared().max(f32::MIN_POSITIVE);
        to_point - line * along.clamp(0.0, 1.0)
    }

    /// Whether a disc of `radius` at `point` overlaps it.
    pub fn touches(self, point: Vec2, radius: f32) -> bool {
        let reach = self.radius + radius;
        self.offset(point).length_squared() < reach * reach
    }

    /// The nearest point to `point` at which a disc of `radius` does not touch it.
    pub fn eject(self, point: Vec2, radius: f32) -> Vec2 {
        if !self.touches(point, radius) {
            return point;
        }
        point - self.offset(point) + self.outward(point) * (self.radius + radius + CLEARANCE)
    }

    /// The direction of [`offset`](Self::offset). On the line, where that is only rounding, one side
    /// will do.
    fn outward(self, point: Vec2) -> Vec2 {
        let (direction, length) = self.offset(point).normalize_and_length();
        if length > CLEARANCE {
            direction
        } else {
            (self.to - self.from).perp().normalize_or(Vec2::X)
        }
    }

    pub fn overlaps(self, other: Self) -> bool {
        let ends_touch =
            |a: Self, b: Self| a.touches(b.from, b.radius) || a.touches(b.to, b.radius);
        let parts_ends = |a: Self, b: Self| {
            let line = a.to - a.from;
            line.perp_dot(b.from - a.from) * line.perp_dot(b.to - a.from) < 0.0
        };
        ends_touch(self, other)
            || ends_touch(other, self)
            || parts_ends(self, other) && parts_ends(other, self)
    }
}

/// Where an attack of a boss lands. It hurts a warrior whose centre is in it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Zone {
    pub(crate) shape: Capsule,
    /// Within this distance of its middle, it is safe.
    pub(crate) hole: f32,
}

impl Zone {
    pub(super) fn solid(shape: Capsule) -> Self {
        Self { shape, hole: 0.0 }
    }

    /// The shortest way out for someone at `point`, if that is in it or within `margin` of it.
    pub(crate) fn way_out(self, point: Vec2, margin: f32) -> Option<Vec2> {
        let (distance, outward) = (self.shape.offset(point).length(), self.shape.outward(point));
        let inward = self.hole > 0.0 && distance - self.hole < self.shape.radius - distance;
        let inside = (self.hole - margin..self.shape.radius + margin).contains(&distance);
        inside.then_some(if inward { -outward } else { outward })
    }
}
