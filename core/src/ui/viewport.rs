//! From a window's pixels to the units that screens are laid out in.

use crate::math::{Rect, Vec2, vec2};

/// A window larger than this shows the same layout, magnified.
const ROOMY: Vec2 = vec2(1280.0, 720.0);
/// A window whose short side is less than this shows the layout shrunk.
const CRAMPED: f32 = 320.0;

/// A window, as the platform reports it.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Display {
    /// Its size in pixels.
    pub pixels: Vec2,
    /// Pixels to one logical pixel: 3 on many phones.
    pub density: f32,
    /// Logical pixels lost to notches at the left, top, right and bottom.
    pub insets: [f32; 4],
}

impl Display {
    /// A window without notches.
    pub fn new(pixels: Vec2, density: f32) -> Self {
        Self { pixels, density, insets: [0.0; 4] }
    }
}

impl Default for Display {
    fn default() -> Self {
        Self::new(ROOMY, 1.0)
    }
}

/// The screen in layout units. A unit is a logical pixel, except in very large or small windows.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Viewport {
    /// All of it.
    pub full: Rect,
    /// The part clear of notches.
    pub safe: Rect,
    /// Pixels to a unit.
    pub scale: f32,
    /// Logical pixels to a unit.
    pub zoom: f32,
}

impl Viewport {
    pub(super) fn of(display: Display) -> Self {
        let logical = display.pixels.max(Vec2::ONE) / display.density;
        let (long, short) = (logical.max_element(), logical.min_element());
        let zoom = (long / ROOMY.x).min(short / ROOMY.y).max(1.0).min(short / CRAMPED);
        let full = Rect::new(Vec2::ZERO, logical / zoom);
        let [left, top, right, bottom] = display.insets.map(|inset| inset / zoom);
        let clear = Rect { min: vec2(left, top), max: full.max - vec2(right, bottom) };
        Self { full, safe: full.intersection(clear), scale: display.density * zoom, zoom }
    }

    /// Whether it is taller than it is wide.
    pub fn upright(&self) -> bool {
        self.full.height() > self.full.width()
    }
}
