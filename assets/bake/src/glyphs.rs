//! The engine's one-colour atlas: two weights of the typeface, and the icons.

use crate::encode::{self, Picture, Sheet, Source};
use crate::font::{self, EM, Font, Glyph};
use crate::{Error, output, svg};
use pentacade_paint::format::SPREAD;
use std::fmt::Write;
use std::path::Path;

/// Each face's constant, weight and optical size.
pub const FACES: [(&str, f32, f32); 2] = [("REGULAR", 500.0, 14.0), ("BOLD", 800.0, 18.0)];
/// The baked side of an icon, in texels.
pub const ICON_SIDE: usize = 56;

/// Bakes the typeface and each SVG in `icon_folder` into a sheet of distance fields. Writes
/// `font.rs` and `icons.rs` in `OUT_DIR`, for the engine's own use.
pub fn glyphs(icon_folder: impl AsRef<Path>) -> Result<(), Error> {
    let mut faces = Vec::new();
    for (name, weight, optical_size) in FACES {
        let font = Font::new(weight, optical_size)?;
        let glyphs: Vec<_> = font::characters().map(|character| font.glyph(character)).collect();
        faces.push((name, font, glyphs));
    }
    let icons = svg::read_folder(icon_folder.as_ref())?;

    let letters = faces.iter().flat_map(|(.., glyphs)| glyphs).map(Glyph::picture);
    let pictures: Vec<_> = letters.chain(icons.iter().map(icon_picture)).collect();
    let Sheet { bytes, size, regions } = encode::sheet(&pictures, 1)?;
    std::fs::write(output("glyphs.sheet")?, bytes)?;
    let mut regions = regions.iter();

    let mut source = format!(
        "/// The distance fields of the typeface and the icons.\n\
         pub static GLYPH_SHEET: Sheet = Sheet::new(include_bytes!(\"glyphs.sheet\"), {size:?});\n\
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
    for (svg::Drawing { constant: name, .. }, region) in icons.iter().zip(regions) {
        writeln!(source, "pub const {name}: Self = Self({region:?});")?;
    }
    Ok(std::fs::write(output("icons.rs")?, source + "}\n")?)
}

pub fn icon_picture(icon: &svg::Drawing) -> Picture<'_> {
    let place = icon.fit([ICON_SIDE; 2]).post_translate(SPREAD as f32, SPREAD as f32);
    Picture { size: [ICON_SIDE + 2 * SPREAD; 2], source: Source::Icon(icon, place) }
}
