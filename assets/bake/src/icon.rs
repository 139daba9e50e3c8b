//! A window's icon.

use crate::{Error, output, svg};
use std::path::Path;

/// Writes the SVG `file` as `icon_N.rgba` in `OUT_DIR` for each side N, with straight alpha.
pub fn icon(file: impl AsRef<Path>, sides: &[usize]) -> Result<(), Error> {
    println!("cargo::rerun-if-changed={}", file.as_ref().display());
    let drawing = svg::read(file.as_ref())?;
    for &side in sides {
        let rgba = drawing.render(side, side)?.take_demultiplied();
        std::fs::write(output(&format!("icon_{side}.rgba"))?, rgba)?;
    }
    Ok(())
}
