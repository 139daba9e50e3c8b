//! Full-colour art.

use crate::atlas::{self, Image};
use crate::{Error, output, svg};
use std::fmt::Write;
use std::path::Path;

/// Keeps neighbours apart down to the third mipmap.
const BORDER: usize = 8;

/// Bakes each SVG in `folder`, at the size it declares, into one sheet with premultiplied alpha.
/// Writes a source file named after the folder in `OUT_DIR`, with a `Sprite` constant named after
/// each SVG. A sheet holds up to 2048×2048 pixels; use another folder for more.
pub fn sprites(folder: impl AsRef<Path>) -> Result<(), Error> {
    let folder = folder.as_ref();
    let stem = folder.file_name().ok_or("the folder has no name")?.to_string_lossy();
    let drawings = svg::read_folder(folder)?;
    let mut images = Vec::new();
    for drawing in &drawings {
        let size = drawing.tree.size().to_int_size();
        let (width, height) = (size.width() as usize, size.height() as usize);
        let pixels = drawing.render(width, height, 0)?.data().as_chunks::<4>().0.to_vec();
        images.push(Image { width, height, pixels });
    }
    let (sheet, regions) = atlas::pack(&images.iter().collect::<Vec<_>>(), BORDER)?;
    sheet.save(&output(&format!("{stem}.png"))?)?;

    let (size, sheet_name) = ([sheet.width, sheet.height], stem.to_uppercase() + "_SHEET");
    let mut source = format!(
        "static {sheet_name}: Sheet = Sheet::new(include_bytes!(\"{stem}.png\"), {size:?});\n"
    );
    for (drawing, region) in drawings.iter().zip(regions) {
        let name = &drawing.constant;
        writeln!(source, "pub const {name}: Sprite = Sprite::new(&{sheet_name}, {region:?});")?;
    }
    Ok(std::fs::write(output(&format!("{stem}.rs"))?, source)?)
}
