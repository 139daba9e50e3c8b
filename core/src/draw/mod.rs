//! The draw list: smooth shapes, sprites and text, as plain quads for the platform to show.
//!
//! Later calls cover earlier ones. Cameras and fading are applied here, so a new draw call starts only
//! at a change of [`Texture`] or of clip, or around something that fills much of the screen.

mod camera;
mod color;
mod font;
mod quad;
mod raster;
mod shapes;
mod sprite;
#[cfg(test)]
mod tests;
mod text;
mod words;

pub use camera::Camera;
pub use color::Color;

pub use raster::{MAX_RASTERS, Raster};
pub use shapes::Paint;
pub use sprite::{Icon, Sheet, Sprite, Stamp};
pub use text::TextStyle;
pub use words::{counted, format_into, grouped, phrase};

// For the renderer.
#[doc(hidden)]
pub use {
    font::GLYPH_SHEET,
    quad::{Batch, Contents, Quad, Texture},
};

pub(crate) use font::can_draw;

use crate::math::{Rect, Vec2};
use crate::queue::Queue;
use alloc::vec::Vec;
use quad::Mode;
use raster::Rasters;

/// The most quads in a frame. Later ones are dropped.
pub const MAX_QUADS: usize = 131_072;
/// The most draw calls in a frame. Quads that would need another are dropped.
const MAX_BATCHES: usize = 64;
/// Quads of one kind that cover this share of the screen are worth a draw call of their own.
const LARGE_SHARE: f32 = 0.25;

/// One frame's picture. Filling it never allocates.
pub struct DrawList {
    quads: Vec<Quad>,
    batches: Queue<Batch>,
    rasters: Rasters,
    background: Color,
    /// In pixels; see [`LARGE_SHARE`].
    large_area: f32,
    pen: Pen,
}

/// How coordinates, clipping and opacity stand; see [`DrawList::save`].
#[derive(Clone, Copy, Debug)]
pub struct Pen {
    /// Pixels to a unit.
    scale: f32,
    /// The pixel at the origin.
    origin: Vec2,
    /// In pixels.
    clip: Rect,
    opacity: f32,
}

impl Default for DrawList {
    /// A list for use without the shell, which lends each game its own.
    fn default() -> Self {
        let pen = Pen { scale: 1.0, origin: Vec2::ZERO, clip: Rect::default(), opacity: 1.0 };
        let (quads, batches) = (Vec::with_capacity(MAX_QUADS), Queue::new(MAX_BATCHES));
        Self {
            quads,
            batches,
            rasters: Rasters::new(),
            background: Color::BLACK,
            large_area: 0.0,
            pen,
        }
    }
}

impl DrawList {
    /// Starts a frame of `pixels`, to be drawn in units of `scale` pixels.
    #[doc(hidden)]
    pub fn begin(&mut self, pixels: Vec2, scale: f32) {
        self.quads.clear();
        self.batches.clear();
        self.rasters.clear();
        self.large_area = LARGE_SHARE * pixels.x * pixels.y;
        let clip = Rect::new(Vec2::ZERO, pixels);
        self.pen = Pen { scale, origin: Vec2::ZERO, clip, opacity: 1.0 };
    }

    /// The quads in the order they are drawn.
    #[doc(hidden)]
    pub fn quads(&self) -> &[Quad] {
        &self.quads
    }

    /// The draw calls, which cover [`quads`](Self::quads) in order.
    #[doc(hidden)]
    pub fn batches(&self) -> &[Batch] {
        &self.batches
    }

    /// What shows where nothing is drawn.
    #[doc(hidden)]
    pub fn background(&self) -> Color {
        self.background
    }

    /// Sets the colour behind everything, which costs less than a screen-sized rectangle.
    pub fn set_background(&mut self, color: Color) {
        self.background = color;
    }

    /// The present camera, clip and opacity, to [`restore`](Self::restore) later.
    pub fn save(&self) -> Pen {
        self.pen
    }

    /// Undoes every camera, shift, clip and fade since `pen` was saved.
    pub fn restore(&mut self, pen: Pen) {
        self.pen = pen;
    }

    /// Draws in the world's coordinates from now on.
    pub fn look_through(&mut self, camera: &Camera) {
        self.shift(camera.to_screen(Vec2::ZERO));
        self.pen.scale *= camera.zoom;
    }

    /// Moves what is drawn from now on.
    pub fn shift(&mut self, offset: Vec2) {
        self.pen.origin += offset * self.pen.scale;
    }

    /// Hides what is drawn outside `area` from now on.
    pub fn clip(&mut self, area: Rect) {
        let pixels = Rect { min: self.to_pixels(area.min), max: self.to_pixels(area.max) };
        self.pen.clip = self.pen.clip.intersection(pixels);
    }

    /// Multiplies the opacity of what is drawn from now on.
    pub fn fade(&mut self, opacity: f32) {
        self.pen.opacity *= opacity.clamp(0.0, 1.0);
    }

    fn to_pixels(&self, point: Vec2) -> Vec2 {
        self.pen.to_pixels(point)
    }

    /// Adds a quad given in pixels, unless it cannot be seen.
    #[inline]
    fn push(&mut self, mut quad: Quad, texture: Option<Texture>) {
        if self.quads.len() < MAX_QUADS
            && self.pen.shows(&mut quad)
            && self.book(Batch::of(&quad, texture, self.pen.clip))
        {
            self.quads.push(quad);
        }
    }

    /// Adds plain sprites given in pixels. They are written without a branch, and only tested one
    /// by one if some may be out of sight or faded.
    #[inline]
    fn push_sprites(&mut self, sprites: impl Iterator<Item = Quad>, texture: Texture) {
        let (pen, start) = (self.pen, self.quads.len());
        self.quads.extend(sprites.take(MAX_QUADS - start));
        // A loop of its own, so that these three stay in registers.
        let (mut least, mut most, mut area) = (Vec2::INFINITY, Vec2::NEG_INFINITY, 0.0);
        for quad in &self.quads[start..] {
            (least, most) = (least.min(quad.center), most.max(quad.center));
            area += quad.area();
        }
        if !(pen.opacity == 1.0 && pen.clip.contains(least) && pen.clip.contains(most)) {
            self.quads.extract_if(start.., |quad| !pen.shows(quad)).for_each(drop);
            area = self.quads[start..].iter().map(Quad::area).sum();
        }
        let quads = self.quads.len() - start;
        if quads > 0 && !self.book(Batch::of_sprites(quads, area, texture, pen.clip)) {
            self.quads.truncate(start);
        }
    }

    /// Finds `batch` a draw call, if there is one left.
    #[inline]
    fn book(&mut self, batch: Batch) -> bool {
        if self.batches.last_mut().is_some_and(|last| last.absorb(&batch, self.large_area)) {
            return true;
        }
        let has_room = self.batches.len() < MAX_BATCHES;
        self.batches.push(batch);
        has_room
    }
}

impl Pen {
    /// Fades `quad`, and says whether any of it can be seen.
    #[inline]
    fn shows(&self, quad: &mut Quad) -> bool {
        if self.opacity < 1.0 {
            quad.color = quad.color.faded(self.opacity);
            if quad.mode != Mode::Sprite {
                quad.second = quad.second.faded(self.opacity);
            }
        }
        self.opacity > 0.0 && quad.bounds().overlaps(self.clip)
    }

    #[inline]
    fn to_pixels(self, point: Vec2) -> Vec2 {
        self.origin + point * self.scale
    }
}
