//! Full-colour art.

use crate::atlas::Image;
use crate::encode::{self, Picture, Sheet, Source};
use crate::{Error, folder, output, pix, svg};
use std::fmt::Write;
use std::path::Path;

/// A constant's name and its picture.
type Named<'a> = (&'a str, Picture<'a>);
/// A constant's name, its pixels, and how much they were enlarged.
type Pixels = (String, Image, usize);

/// How a sheet is sampled.
struct Filter {
    border: usize,
    /// The function of `Sheet` that makes such a sheet.
    constructor: &'static str,
}

/// The border keeps neighbours apart down to the third mipmap.
const SMOOTH: Filter = Filter { border: 8, constructor: "new" };
const GRADUAL: Filter = Filter { constructor: "gradual", ..SMOOTH };
const NEAREST: Filter = Filter { border: 1, constructor: "pixel_art" };

/// Bakes each SVG and `.pix` file in `folder`, at the size it declares, into one smoothly filtered
/// sheet with premultiplied alpha. Writes a source file named after the folder in `OUT_DIR`, with a
/// `Sprite` constant named after each file. A sheet holds up to 2048×2048 pixels; use another
/// folder for more.
pub fn sprites(folder: impl AsRef<Path>) -> Result<(), Error> {
    let folder = folder.as_ref();
    let (drawings, images) = (svg::read_folder(folder)?, pix_images(folder)?);
    let pictures = drawings.iter().map(of_drawing).chain(images.iter().map(of_pixels));
    write_source(folder, write_sheet(&stem(folder)?, pictures, SMOOTH)?)
}

/// Like [`sprites`], for SVG files only, each on a sheet of its own. Such a sheet is painted a
/// little in each frame from when it is first drawn, and appears when it is done. It suits large
/// pictures.
pub fn scenes(folder: impl AsRef<Path>) -> Result<(), Error> {
    let (folder, mut source) = (folder.as_ref(), String::new());
    for drawing in svg::read_folder(folder)? {
        let name = format!("{}_{}", stem(folder)?, drawing.constant.to_lowercase());
        source += &write_sheet(&name, [of_drawing(&drawing)].into_iter(), GRADUAL)?;
    }
    write_source(folder, source)
}

/// Like [`sprites`], for [`.pix` files](crate#pixel-art) only, into a sheet whose texels stay
/// square when magnified.
pub fn pixel_art(folder: impl AsRef<Path>) -> Result<(), Error> {
    let folder = folder.as_ref();
    let images = pix_images(folder)?;
    write_source(folder, write_sheet(&stem(folder)?, images.iter().map(of_pixels), NEAREST)?)
}

fn pix_images(folder: &Path) -> Result<Vec<Pixels>, Error> {
    let mut images = Vec::new();
    for path in folder::files(folder, "pix")? {
        let (name, picture) = (folder::constant(&path), pix::read(&path)?);
        let enlargement = picture.enlargement();
        images.extend(picture.coat().map(|coat| (format!("{name}_COAT"), coat, enlargement)));
        images.push((name, picture.image(), enlargement));
    }
    Ok(images)
}

pub fn of_drawing(drawing: &svg::Drawing) -> Named<'_> {
    let size = drawing.size();
    (&drawing.constant, Picture { size, source: Source::Drawing(drawing, drawing.fit(size)) })
}

fn of_pixels((name, image, enlargement): &Pixels) -> Named<'_> {
    let source = Source::Pixels(image, *enlargement);
    (name, Picture { size: [image.width, image.height], source })
}

fn stem(folder: &Path) -> Result<String, Error> {
    Ok(folder.file_name().ok_or("the folder has no name")?.to_string_lossy().into())
}

/// Returns the source that declares the sheet and its sprites.
fn write_sheet<'a>(
    stem: &str,
    pictures: impl Iterator<Item = Named<'a>>,
    Filter { border, constructor }: Filter,
) -> Result<String, Error> {
    let (names, pictures): (Vec<_>, Vec<_>) = pictures.unzip();
    let Sheet { bytes, size, regions } = encode::sheet(&pictures, border)?;
    std::fs::write(output(&format!("{stem}.sheet"))?, bytes)?;

    let sheet_name = stem.to_uppercase() + "_SHEET";
    let mut source = format!(
        "static {sheet_name}: Sheet = \
         Sheet::{constructor}(include_bytes!(\"{stem}.sheet\"), {size:?});\n"
    );
    for (name, region) in names.iter().zip(regions) {
        writeln!(source, "pub const {name}: Sprite = Sprite::new(&{sheet_name}, {region:?});")?;
    }
    Ok(source)
}

fn write_source(folder: &Path, source: String) -> Result<(), Error> {
    Ok(std::fs::write(output(&format!("{}.rs", stem(folder)?))?, source)?)
}
