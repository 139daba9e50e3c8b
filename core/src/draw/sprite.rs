//! Baked art and icons.

use super::font::{GLYPH_SHEET, SPREAD};
use super::quad::{Mode, Quad, Texture};
use super::{Color, DrawList, Pen};
use crate::math::{Rect, Vec2, vec2};

/// Left, top, width and height in a sheet, in texels.
pub(super) type Region = [u16; 4];

/// Added before rounding to pixels, so that float error cannot tip an exact value to the wrong side.
const SLACK: f32 = 1.0 / 512.0;

/// Declares a module with the [`Sprite`] constants that `pentacade-bake` made of a folder:
/// `include_art!(mod art = "sprites")`.
#[macro_export]
macro_rules! include_art {
    ($visibility:vis mod $name:ident = $folder:literal) => {
        $visibility mod $name {
            use $crate::draw::{Sheet, Sprite};
            include!(concat!(env!("OUT_DIR"), "/", $folder, ".rs"));
        }
    };
}

/// One texture of baked art. It must live in a `static`, because its address is its identity.
#[doc(hidden)]
pub struct Sheet {
    baked: &'static [u8],
    size: [u16; 2],
    pixel_art: bool,
    gradual: bool,
}

impl core::fmt::Debug for Sheet {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("Sheet").field("size", &self.size).finish_non_exhaustive()
    }
}

impl Sheet {
    /// From what it is painted from, and its size. `pentacade-bake` writes these calls.
    pub const fn new(baked: &'static [u8], size: [u16; 2]) -> Self {
        Self { baked, size, pixel_art: false, gradual: false }
    }

    /// Like [`new`](Self::new), for art whose texels stay square when magnified.
    pub const fn pixel_art(baked: &'static [u8], size: [u16; 2]) -> Self {
        Self { pixel_art: true, ..Self::new(baked, size) }
    }

    /// Like [`new`](Self::new), for a picture that would take too long to paint in one frame.
    pub const fn gradual(baked: &'static [u8], size: [u16; 2]) -> Self {
        Self { gradual: true, ..Self::new(baked, size) }
    }

    /// Whether it may be painted over several frames, and stay unseen until then.
    pub fn is_gradual(&self) -> bool {
        self.gradual
    }

    /// Whether to magnify it without smoothing, and do without mipmaps.
    pub fn is_pixel_art(&self) -> bool {
        self.pixel_art
    }

    /// What `pentacade-paint` makes its texels from.
    pub fn baked(&self) -> &'static [u8] {
        self.baked
    }

    /// Width and height in texels.
    pub fn size(&self) -> [u16; 2] {
        self.size
    }

    const fn corners(&self, [left, top, width, height]: Region) -> [u16; 4] {
        const fn share(texel: u16, side: u16) -> u16 {
            ((texel as u32 * u16::MAX as u32 + side as u32 / 2) / side as u32) as u16
        }
        let [x, y] = self.size;
        [share(left, x), share(top, y), share(left + width, x), share(top + height, y)]
    }
}

/// One picture in a sheet of baked art.
#[derive(Clone, Copy, Debug)]
pub struct Sprite {
    sheet: &'static Sheet,
    corners: [u16; 4],
    texels: [u16; 2],
    /// Height over width.
    tallness: f32,
}

impl Sprite {
    /// From its left, top, width and height in texels. `pentacade-bake` writes these calls.
    #[doc(hidden)]
    pub const fn new(sheet: &'static Sheet, region: [u16; 4]) -> Self {
        Self {
            sheet,
            corners: sheet.corners(region),
            texels: [region[2], region[3]],
            tallness: region[3] as f32 / region[2] as f32,
        }
    }

    /// Width and height in texels.
    pub fn texels(self) -> Vec2 {
        Vec2::from(self.texels.map(f32::from))
    }

    /// The part of it that `share` covers, where the whole is from 0 to 1 each way.
    pub fn part(self, share: Rect) -> Self {
        let [left, top, right, bottom] = self.corners.map(f32::from);
        let whole = Rect { min: vec2(left, top), max: vec2(right, bottom) };
        let [min, max] = [share.min, share.max].map(|it| it.clamp(Vec2::ZERO, Vec2::ONE));
        let (size, [min, max]) =
            (self.texels() * (max - min), [min, max].map(|it| whole.at(it.x, it.y)));
        Self {
            corners: [min.x, min.y, max.x.max(min.x), max.y.max(min.y)].map(|edge| edge as u16),
            texels: size.to_array().map(|length| length as u16),
            tallness: size.y.max(1.0) / size.x.max(1.0),
            ..self
        }
    }

    /// Centred on `center`, `width` wide and in proportion.
    pub fn at(self, center: Vec2, width: f32) -> Stamp {
        let size = vec2(width, width * self.tallness);
        let (tint, wash) = (Color::WHITE, Color::CLEAR);
        Stamp { sprite: self, center, size, axis: Vec2::X, tint, wash, additive: false }
    }

    /// As large as fits inside `area`.
    pub fn within(self, area: Rect) -> Stamp {
        self.at(area.center(), area.width().min(area.height() / self.tallness))
    }

    /// Filling `area`, with what sticks out cropped.
    pub fn filling(mut self, area: Rect) -> Stamp {
        let width = area.width().max(area.height() / self.tallness).max(f32::MIN_POSITIVE);
        let kept = area.size() / vec2(width, width * self.tallness);
        for axis in 0..2 {
            let span = f32::from(self.corners[axis + 2] - self.corners[axis]);
            let trim = (span * (1.0 - kept[axis]) / 2.0) as u16;
            self.corners[axis] += trim;
            self.corners[axis + 2] -= trim;
        }
        Stamp { size: area.size(), ..self.at(area.center(), 0.0) }
    }
}

/// A [`Sprite`] placed and coloured, ready for [`DrawList::sprite`].
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Stamp {
    sprite: Sprite,
    center: Vec2,
    size: Vec2,
    axis: Vec2,
    tint: Color,
    wash: Color,
    additive: bool,
}

impl Stamp {
    /// Turned clockwise by `angle`.
    pub fn turned(self, angle: f32) -> Self {
        self.pointing(Vec2::from_angle(angle))
    }

    /// Turned so that its right side points along `axis`, which has length 1.
    pub fn pointing(self, axis: Vec2) -> Self {
        Self { axis, ..self }
    }

    /// With its width and height multiplied. A negative factor mirrors it.
    pub fn stretched(self, factor: Vec2) -> Self {
        Self { size: self.size * factor, ..self }
    }

    /// With its colours and opacity multiplied by `tint`.
    pub fn tinted(self, tint: Color) -> Self {
        Self { tint, ..self }
    }

    /// With its colours replaced by `wash`, as far as that is opaque: a flash or a silhouette.
    pub fn washed(self, wash: Color) -> Self {
        Self { wash, ..self }
    }

    /// Adding light instead of covering.
    pub fn glowing(self) -> Self {
        Self { additive: true, ..self }
    }

    #[inline]
    fn quad(self, pen: Pen) -> Quad {
        let (center, half_size) = (pen.to_pixels(self.center), self.size * (pen.scale / 2.0));
        Quad {
            axis: self.axis,
            params: self.sprite.corners,
            second: self.wash,
            additive: self.additive,
            ..Quad::new(Mode::Sprite, center, half_size, self.tint)
        }
    }
}

/// A one-colour symbol that is sharp at any size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Icon(Region);

include!(concat!(env!("OUT_DIR"), "/icons.rs"));

impl DrawList {
    /// Draws a sprite.
    #[inline]
    pub fn sprite(&mut self, stamp: Stamp) {
        self.rounded_sprite(stamp, 0.0);
    }

    /// Draws a sprite with its corners rounded by `radius`, up to 255 pixels.
    #[inline]
    pub fn rounded_sprite(&mut self, stamp: Stamp, radius: f32) {
        let quad = Quad { amount: (radius * self.pen.scale) as u8, ..stamp.quad(self.pen) };
        self.push(quad, Some(Texture::Sheet(stamp.sprite.sheet)));
    }

    /// Draws a crowd, faster than [`sprite`](Self::sprite) would one by one. All must be from
    /// the sheet of `like`.
    #[inline]
    pub fn sprites(&mut self, like: Sprite, stamps: impl Iterator<Item = Stamp>) {
        let pen = self.pen;
        let quads = stamps.map(move |stamp| {
            debug_assert!(core::ptr::eq(stamp.sprite.sheet, like.sheet), "a crowd has one sheet");
            stamp.quad(pen)
        });
        self.push_sprites(quads, Texture::Sheet(like.sheet));
    }

    /// The greatest width up to `width` at which each texel of `sprite` is a whole number of
    /// pixels, or `width` itself if that is less than one pixel a texel.
    pub fn pixel_scale(&self, sprite: Sprite, width: f32) -> f32 {
        let step = sprite.texels().x / self.pen.scale;
        let pixels_per_texel = (width / step + SLACK) as u32;
        if pixels_per_texel == 0 { width } else { width.min(pixels_per_texel as f32 * step) }
    }

    /// Draws a sprite with its top left corner on the pixel grid. Unturned, and at a width from
    /// [`pixel_scale`](Self::pixel_scale), its texels are exactly even.
    pub fn pixel_sprite(&mut self, stamp: Stamp) {
        let corner = self.to_pixels(stamp.center - stamp.size.abs() / 2.0);
        let nudge = (corner + (0.5 + SLACK)).floor() - corner;
        self.sprite(Stamp { center: stamp.center + nudge / self.pen.scale, ..stamp });
    }

    /// Draws an icon `size` wide.
    pub fn icon(&mut self, icon: Icon, center: Vec2, size: f32, color: Color) {
        self.turned_icon(icon, center, size, 0.0, color);
    }

    /// Draws an icon turned clockwise by `angle`.
    pub fn turned_icon(&mut self, icon: Icon, center: Vec2, size: f32, angle: f32, color: Color) {
        let side = f32::from(icon.0[2]);
        let half_size = Vec2::splat(size * self.pen.scale / 2.0 * side / (side - 2.0 * SPREAD));
        let quad = field_quad(icon.0, self.to_pixels(center), half_size, color);
        self.push(Quad { axis: Vec2::from_angle(angle), ..quad }, None);
    }
}

/// A quad, in pixels, that shows `region` of the glyph sheet.
pub(super) fn field_quad(region: Region, center: Vec2, half_size: Vec2, color: Color) -> Quad {
    let (params, spread) = (GLYPH_SHEET.corners(region), SPREAD as u8);
    Quad { params, spread, ..Quad::new(Mode::Glyph, center, half_size, color) }
}

#[cfg(test)]
mod tests {
    use super::*;

    static SHEET: Sheet = Sheet::pixel_art(&[], [64, 64]);
    const SPRITE: Sprite = Sprite::new(&SHEET, [1, 1, 9, 6]);

    fn frame(scale: f32) -> DrawList {
        let mut draw = DrawList::default();
        draw.begin(vec2(400.0, 400.0), scale);
        draw
    }

    #[test]
    fn pixel_scale_gives_whole_pixels_to_a_texel() {
        assert_eq!(SPRITE.texels(), vec2(9.0, 6.0));
        for (scale, width, expected) in
            [(1.0, 26.0, 18.0), (1.0, 27.0, 27.0), (3.0, 26.0, 24.0), (1.0, 8.0, 8.0)]
        {
            assert_eq!(frame(scale).pixel_scale(SPRITE, width), expected);
        }
    }

    #[test]
    fn a_width_from_pixel_scale_is_kept() {
        let draw = frame(1.37);
        for width in 1..300 {
            let fitted = draw.pixel_scale(SPRITE, width as f32);
            assert!(fitted <= width as f32);
            assert_eq!(draw.pixel_scale(SPRITE, fitted), fitted);
        }
    }

    #[test]
    fn a_pixel_sprite_has_its_corners_on_the_grid() {
        let mut draw = frame(1.5);
        draw.shift(vec2(0.3, 0.7));
        let stamp = SPRITE.at(vec2(50.1, 50.2), draw.pixel_scale(SPRITE, 20.0));
        draw.pixel_sprite(stamp);
        draw.pixel_sprite(stamp.stretched(vec2(-1.0, 1.0)));
        assert_eq!(draw.quads().len(), 2);
        for quad in draw.quads() {
            let half = quad.half_size.abs();
            assert!((quad.center - half).abs_diff_eq(vec2(62.0, 67.0), 0.001));
            assert!((quad.center + half).abs_diff_eq(vec2(89.0, 85.0), 0.001));
        }
    }
}
