//! Full-colour art.

use crate::atlas::{self, Image};
use crate::{Error, folder, output, pix, svg};
use std::fmt::Write;
use std::path::Path;

/// A constant's name and its picture.
type Named = (String, Image<4>);

/// How a sheet is sampled.
struct Filter {
    border: usize,
    /// The function of `Sheet` that makes such a sheet.
    constructor: &'static str,
}

/// The border keeps neighbours apart down to the third mipmap.
const SMOOTH: Filter = Filter { border: 8, constructor: "new" };
const NEAREST: Filter = Filter { border: 1, constructor: "pixel_art" };

/// Bakes each SVG and `.pix` file in `folder`, at the size it declares, into one smoothly filtered
/// sheet with premultiplied alpha. Writes a source file named after the folder in `OUT_DIR`, with a
/// `Sprite` constant named after each file. A sheet holds up to 2048×2048 pixels; use another
/// folder for more.
pub fn sprites(folder: impl AsRef<Path>) -> Result<(), Error> {
    let folder = folder.as_ref();
    let mut images = Vec::new();
    for drawing in svg::read_folder(folder)? {
        let size = drawing.tree.size().to_int_size();
        let (width, height) = (size.width() as usize, size.height() as usize);
        let pixels = drawing.render(width, height, 0)?.data().as_chunks::<4>().0.to_vec();
        images.push((drawing.constant, Image { width, height, pixels }));
    }
    images.extend(pix_images(folder)?);
    write_sheet(folder, &images, SMOOTH)
}

/// Like [`sprites`], for [`.pix` files](crate#pixel-art) only, into a sheet whose texels stay
/// square when magnified.
pub fn pixel_art(folder: impl AsRef<Path>) -> Result<(), Error> {
    write_sheet(folder.as_ref(), &pix_images(folder.as_ref())?, NEAREST)
}

fn pix_images(folder: &Path) -> Result<Vec<Named>, Error> {
    let mut images = Vec::new();
    for path in folder::files(folder, "pix")? {
        let (name, picture) = (folder::constant(&path), pix::read(&path)?);
        images.extend(picture.coat().map(|coat| (format!("{name}_COAT"), coat)));
        images.push((name, picture.image()));
    }
    Ok(images)
}

fn write_sheet(folder: &Path, images: &[Named], filter: Filter) -> Result<(), Error> {
    let Filter { border, constructor } = filter;
    let stem = folder.file_name().ok_or("the folder has no name")?.to_string_lossy();
    let pictures: Vec<_> = images.iter().map(|(_, image)| image).collect();
    let (sheet, regions) = atlas::pack(&pictures, border)?;
    sheet.save(&output(&format!("{stem}.png"))?)?;

    let (size, sheet_name) = ([sheet.width, sheet.height], stem.to_uppercase() + "_SHEET");
    let mut source = format!(
        "static {sheet_name}: Sheet = \
         Sheet::{constructor}(include_bytes!(\"{stem}.png\"), {size:?});\n"
    );
    for ((name, _), region) in images.iter().zip(regions) {
        writeln!(source, "pub const {name}: Sprite = Sprite::new(&{sheet_name}, {region:?});")?;
    }
    Ok(std::fs::write(output(&format!("{stem}.rs"))?, source)?)
}
