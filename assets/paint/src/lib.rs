//! Paints a sheet of art from the outlines that `pentacade-bake` wrote, which are far smaller
//! than its pixels. It serves the engine's own crates, and may change in any release.
//!
//! ```text
//! bytes → nodes → outlines → strokes → edges → spans → layers → sheet
//!                                            ↘ distance field ↗
//! ```

mod blur;
mod canvas;
mod field;
pub mod format;
mod geometry;
mod ink;
mod layer;
mod node;
mod outline;
mod painter;
mod pixel_art;
mod reader;
mod scan;
mod stroke;

pub use painter::Painter;

/// Red, green, blue and alpha, premultiplied.
pub type Texel = [u8; 4];

/// All of a [`Painter`]'s work at once.
pub fn sheet(baked: &[u8]) -> Vec<Texel> {
    let mut painter = Painter::new(baked);
    while painter.step() {}
    painter.finish()
}
