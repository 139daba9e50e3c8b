//! Full-colour art.

use crate::atlas::{self, Image};
use crate::{Error, output, svg};
use std::fmt::Write;
use std::path::Path;

/// Keeps neighbours apart down to the third mipmap.
const BORDER: usize = 8;

/// Bakes each SVG in `folder`, at the size it declares, into one sheet with premultiplied alpha.
/// Writes `sprites.rs` in `OUT_DIR`, with a `Sprite` constant named after each file.
pub fn sprites(folder: impl AsRef<Path>) -> Result<(), Error> {
    let drawings = svg::read_folder(folder.as_ref())?;
    let mut images = Vec::new();
    for drawing in &drawings {
        let size = drawing.tree.size().to_int_size();
        let (width, height) = (size.width() as usize, size.height() as usize);
        let pixels = drawing.render(width, height, 0)?.data().as_chunks::<4>().0.to_vec();
        images.push(Image { width, height, pixels });
    }
    let (sheet, regions) = atlas::pack(&images.iter().collect::<Vec<_>>(), BORDER)?;
    sheet.save(&output("sprites.png")?)?;

    let size = [sheet.width, sheet.height];
    let mut source =
        format!("static SHEET: Sheet = Sheet::new(include_bytes!(\"sprites.png\"), {size:?});\n");
    for (drawing, region) in drawings.iter().zip(regions) {
        let name = &drawing.constant;
        writeln!(source, "pub const {name}: Sprite = Sprite::new(&SHEET, {region:?});")?;
    }
    Ok(std::fs::write(output("sprites.rs")?, source)?)
}
