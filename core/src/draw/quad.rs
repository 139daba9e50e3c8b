//! What the draw list hands to the renderer.

use super::{Color, Sheet};
use crate::math::{Rect, Vec2};

/// Lengths in [`Quad::params`] are in eighths of a pixel.
pub(super) const SUBPIXELS: f32 = 8.0;

/// How the shader fills a quad.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub(super) enum Mode {
    /// `params`: the corners in the sheet, out of 65,535. `second` is mixed in by its alpha.
    /// `amount`: the corner radius in pixels.
    Sprite,
    /// `params`: the corners in the glyph sheet. `amount`: how far the edge moves out, as a share
    /// of the field's spread, out of 255.
    Glyph,
    /// `params`: corner radius, stroke (0 fills) and softness. `second` is the bottom's colour.
    Box,
    /// `params`: radius, stroke, softness and half the sweep, out of 65,535 for π. The arc is
    /// centred on `axis` and turns from `color` to `second`.
    Arc,
}

/// One instance for the GPU, in pixels: three pairs of floats, four `u16`s and three groups of
/// four bytes.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct Quad {
    pub(super) center: Vec2,
    pub(super) half_size: Vec2,
    /// The cosine and sine of its rotation.
    pub(super) axis: Vec2,
    pub(super) params: [u16; 4],
    pub(super) color: Color,
    pub(super) second: Color,
    pub(super) mode: Mode,
    pub(super) additive: bool,
    pub(super) amount: u8,
    /// The glyph field's spread in texels.
    pub(super) spread: u8,
}

const _: () = assert!(size_of::<Quad>() == 44, "the renderer's vertex layout depends on this");

impl Quad {
    pub(super) fn new(mode: Mode, center: Vec2, half_size: Vec2, color: Color) -> Self {
        let (axis, params, second) = (Vec2::X, [0; 4], color);
        let (additive, amount, spread) = (false, 0, 0);
        Self { center, half_size, axis, params, color, second, mode, additive, amount, spread }
    }

    #[inline]
    pub(super) fn bounds(&self) -> Rect {
        let (half, axis) = (self.half_size.abs(), self.axis.abs());
        let reach = half * axis.x + Vec2::new(half.y, half.x) * axis.y;
        Rect { min: self.center - reach, max: self.center + reach }
    }

    #[inline]
    pub(super) fn area(&self) -> f32 {
        4.0 * (self.half_size.x * self.half_size.y).abs()
    }
}

/// What a batch holds, so that the renderer can pick the cheapest shader for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contents {
    /// Anything.
    Mixed,
    /// Only sprites with square corners.
    Sprites,
    /// Only rectangles, circles and lines.
    Boxes,
}

/// Where sprites take their texels from.
#[derive(Clone, Copy, Debug)]
pub enum Texture {
    /// Baked art.
    Sheet(&'static Sheet),
    /// This one of the frame's [rasters](super::DrawList::rasters).
    Raster(usize),
}

impl PartialEq for Texture {
    fn eq(&self, other: &Self) -> bool {
        match (*self, *other) {
            (Self::Sheet(a), Self::Sheet(b)) => core::ptr::eq(a, b),
            (Self::Raster(a), Self::Raster(b)) => a == b,
            _ => false,
        }
    }
}

/// One draw call.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Batch {
    /// What its sprites come from, if it has any.
    pub texture: Option<Texture>,
    /// The pixels it may touch.
    pub clip: Rect,
    /// How many quads it draws.
    pub quads: usize,
    /// What kind of quads they are.
    pub contents: Contents,
    /// About how many pixels they cover.
    area: f32,
}

impl Batch {
    /// The batch that `quad` would make alone.
    pub(super) fn of(quad: &Quad, texture: Option<Texture>, clip: Rect) -> Self {
        let contents = match quad.mode {
            Mode::Sprite if quad.amount == 0 => Contents::Sprites,
            Mode::Box => Contents::Boxes,
            _ => Contents::Mixed,
        };
        Self { texture, clip, quads: 1, contents, area: quad.area() }
    }

    pub(super) fn of_sprites(quads: usize, area: f32, texture: Texture, clip: Rect) -> Self {
        Self { texture: Some(texture), clip, quads, contents: Contents::Sprites, area }
    }

    /// Takes in `next` if one draw call can do both. A run of one kind that covers `large` pixels
    /// keeps to itself: without a GPU, the shader for mixed quads costs several times as much.
    pub(super) fn absorb(&mut self, next: &Self, large: f32) -> bool {
        let keeps_to_itself =
            |batch: &Self| batch.contents != Contents::Mixed && batch.area > large;
        let alike = self.contents == next.contents;
        let fits = self.clip == next.clip
            && self.texture.zip(next.texture).is_none_or(|(a, b)| a == b)
            && (alike || !keeps_to_itself(self) && !keeps_to_itself(next));
        if fits {
            self.texture = self.texture.or(next.texture);
            self.quads += next.quads;
            self.area += next.area;
            self.contents = if alike { self.contents } else { Contents::Mixed };
        }
        fits
    }
}
