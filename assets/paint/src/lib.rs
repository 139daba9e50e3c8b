//! Paints a sheet of art from the outlines that `pentacade-bake` wrote, which are a fortieth of
//! the size of its pixels.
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
mod pixel_art;
mod reader;
mod scan;
mod stroke;

use canvas::Canvas;
use format::picture;
use geometry::Transform;
use reader::Reader;

/// Red, green, blue and alpha, premultiplied.
pub type Texel = [u8; 4];

/// The rows of the sheet that `baked` describes, top first. A distance field is in all four
/// channels, since one-channel textures differ between GL, GLES and WebGL.
///
/// # Panics
/// If `baked` is not from `pentacade-bake`. It is part of the program, and so is trusted.
pub fn sheet(baked: &[u8]) -> Vec<Texel> {
    let mut reader = Reader::new(baked);
    let [width, height, border] = reader.counts();
    let mut sheet = vec![[0; 4]; width * height];
    let mut canvas = Canvas::default();
    for _ in 0..reader.count() {
        let [left, top, columns, rows] = reader.counts();
        let size = [columns, rows];
        let texels = match reader.byte() {
            picture::PIXELS => pixel_art::read(&mut reader, size),
            picture::FIELD => field::paint(&node::read(&mut reader, Transform::IDENTITY), size),
            _ => canvas.paint(&node::read(&mut reader, Transform::IDENTITY), size),
        };
        for y in 0..rows + 2 * border {
            let source = &texels[y.saturating_sub(border).min(rows - 1) * columns..][..columns];
            let row = &mut sheet[(top + y - border) * width + left - border..];
            row[..border].fill(source[0]);
            row[border..][..columns].copy_from_slice(source);
            row[border + columns..][..border].fill(source[columns - 1]);
        }
    }
    sheet
}
