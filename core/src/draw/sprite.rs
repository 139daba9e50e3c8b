//! Baked art and icons.

use super::font::{GLYPH_SHEET, SPREAD};
use super::quad::{Mode, Quad};
use super::{Color, DrawList};
use crate::math::{Rect, Vec2, vec2};

/// Left, top, width and height in a sheet, in texels.
pub(super) type Region = [u16; 4];

/// One texture of baked art. It must live in a `static`, because its address is its identity.
pub struct Sheet {
    png: &'static [u8],
    size: [u16; 2],
}

impl core::fmt::Debug for Sheet {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("Sheet").field("size", &self.size).finish_non_exhaustive()
    }
}

impl Sheet {
    /// From a PNG with premultiplied alpha and its size. `pentacade-bake` writes these calls.
    pub const fn new(png: &'static [u8], size: [u16; 2]) -> Self {
        Self { png, size }
    }

    /// The image file.
    pub fn png(&self) -> &'static [u8] {
        self.png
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

/// One picture in a [`Sheet`].
#[derive(Clone, Copy, Debug)]
pub struct Sprite {
    sheet: &'static Sheet,
    corners: [u16; 4],
    /// Height over width.
    tallness: f32,
}

impl Sprite {
    /// From its left, top, width and height in texels. `pentacade-bake` writes these calls.
    pub const fn new(sheet: &'static Sheet, region: [u16; 4]) -> Self {
        Self {
            sheet,
            corners: sheet.corners(region),
            tallness: region[3] as f32 / region[2] as f32,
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
        let half_size = stamp.size * (self.pen.scale / 2.0);
        let quad = Quad {
            axis: stamp.axis,
            params: stamp.sprite.corners,
            second: stamp.wash,
            additive: stamp.additive,
            amount: (radius * self.pen.scale) as u8,
            ..Quad::new(Mode::Sprite, self.to_pixels(stamp.center), half_size, stamp.tint)
        };
        self.push(quad, Some(stamp.sprite.sheet));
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
