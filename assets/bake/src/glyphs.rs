//! The engine's one-colour atlas: two weights of the typeface, and the icons.

use crate::distance::{self, OVERSAMPLE, SPREAD};
use crate::font::{self, EM, Font};
use crate::{Error, atlas, output, svg};
use std::fmt::Write;
use std::path::Path;

/// Each face's constant, weight and optical size.
const FACES: [(&str, f32, f32); 2] = [("REGULAR", 500.0, 14.0), ("BOLD", 800.0, 18.0)];
/// The baked side of an icon, in texels.
const ICON_SIDE: usize = 56;

/// Bakes the typeface and each SVG in `icon_folder` into distance fields. Writes `font.rs` and
/// `icons.rs` in `OUT_DIR`, for the engine's own use.
pub fn glyphs(icon_folder: impl AsRef<Path>) -> Result<(), Error> {
    let mut faces = Vec::new();
    for (name, weight, optical_size) in FACES {
        let font = Font::new(weight, optical_size)?;
        let glyphs: Result<Vec<_>, _> = font::characters().map(|c| font.glyph(c)).collect();
        faces.push((name, font, glyphs?));
    }
    let mut icons = Vec::new();
    for drawing in svg::read_folder(icon_folder.as_ref())? {
        let side = ICON_SIDE * OVERSAMPLE;
        let image = distance::field(&drawing.render(side, side, SPREAD * OVERSAMPLE)?);
        icons.push((drawing.constant, image));
    }

    let letters = faces.iter().flat_map(|(.., glyphs)| glyphs).map(|glyph| &glyph.image);
    let images: Vec<_> = letters.chain(icons.iter().map(|(_, image)| image)).collect();
    let (sheet, regions) = atlas::pack(&images, 1)?;
    sheet.save(&output("glyphs.png")?)?;
    let mut regions = regions.iter();

    let size = [sheet.width, sheet.height];
    let mut source = format!(
        "/// The distance fields of the typeface and the icons.\n\
         pub static GLYPH_SHEET: Sheet = Sheet::new(include_bytes!(\"glyphs.png\"), {size:?});\n\
         const EM: f32 = {EM:?};\n\
         pub(super) const SPREAD: f32 = {SPREAD}.0;\n"
    );
    for (name, font, glyphs) in &faces {
        let cap_height = font.cap_height()?;
        writeln!(source, "static {name}: Face = Face {{ cap_height: {cap_height:?}, glyphs: &[")?;
        for ((character, glyph), region) in font::characters().zip(glyphs).zip(&mut regions) {
            let (offset, advance) = (glyph.offset, glyph.advance);
            writeln!(
                source,
                "Glyph {{ character: {character:?}, region: {region:?}, \
                 offset: {offset:?}, advance: {advance:.2} }},"
            )?;
        }
        writeln!(source, "], kerning: &{:?} }};", font.kerning())?;
    }
    std::fs::write(output("font.rs")?, source)?;

    let mut source = String::from("#[allow(missing_docs)]\nimpl Icon {\n");
    for ((name, _), region) in icons.iter().zip(regions) {
        writeln!(source, "pub const {name}: Self = Self({region:?});")?;
    }
    Ok(std::fs::write(output("icons.rs")?, source + "}\n")?)
}
