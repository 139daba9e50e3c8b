//! The icons by which the web app, the Android app and the Windows program are started.

use crate::artwork::backdrop;
use crate::{Artwork, Error, output, svg};
use resvg::tiny_skia::{FillRule, Mask, PathBuilder, Pixmap, PixmapPaint, Transform};
use std::fs;
use std::path::PathBuf;

/// The share of a maskable icon that every system shows.
const SAFE_ZONE: f32 = 0.8;
/// A corner's radius, as a share of the side.
const ROUNDING: f32 = 0.24;
/// An adaptive icon's layer at Android's highest density; the part that a launcher shows; and the
/// part that is painted, with some to spare for a launcher that moves the layer.
const ANDROID_SIDES: [usize; 3] = [432, 288, 320];
const WINDOWS_SIDES: [usize; 5] = [16, 32, 48, 64, 256];

/// Writes `web-icons/NAME/{192,512,maskable,apple-touch}.png` in `OUT_DIR`.
pub fn web_icons(name: &str, art: &Artwork) -> Result<(), Error> {
    let folder = output("web-icons")?.join(name);
    fs::create_dir_all(&folder)?;
    for side in [192, 512] {
        rounded(art, side)?.save_png(folder.join(format!("{side}.png")))?;
    }
    // Systems cut these two to a shape of their own.
    art.square(512, SAFE_ZONE)?.save_png(folder.join("maskable.png"))?;
    Ok(art.square(180, 1.0)?.save_png(folder.join("apple-touch.png"))?)
}

/// Writes `android-icons/icon_layer.png` in `OUT_DIR`, and beside it `icon.png` for Android 7.
pub fn android_icons(art: &Artwork) -> Result<(), Error> {
    let folder = output("android-icons")?;
    fs::create_dir_all(&folder)?;
    rounded(art, 192)?.save_png(folder.join("icon.png"))?;

    let [side, shown, painted] = ANDROID_SIDES;
    let (mut layer, margin) = (svg::canvas(side, side)?, (side - painted) as i32 / 2);
    let square = art.square(painted, shown as f32 / painted as f32)?;
    layer.fill(backdrop());
    layer.draw_pixmap(
        margin,
        margin,
        square.as_ref(),
        &PixmapPaint::default(),
        Transform::identity(),
        None,
    );
    Ok(layer.save_png(folder.join("icon_layer.png"))?)
}

/// Writes an `.ico` file in `OUT_DIR`, and returns its path.
pub fn windows_icon(art: &Artwork) -> Result<PathBuf, Error> {
    // A header, an entry for each picture, and then the pictures.
    let mut file = vec![0, 0, 1, 0, WINDOWS_SIDES.len() as u8, 0];
    let start = file.len() + 16 * WINDOWS_SIDES.len();
    let mut pictures = Vec::new();
    for side in WINDOWS_SIDES {
        let png = rounded(art, side)?.encode_png()?;
        // 256 is written as 0. Then: no palette, one plane, 32 bits to a pixel.
        file.extend([side as u8, side as u8, 0, 0, 1, 0, 32, 0]);
        file.extend((png.len() as u32).to_le_bytes());
        file.extend(((start + pictures.len()) as u32).to_le_bytes());
        pictures.extend(png);
    }
    let path = output("icon.ico")?;
    fs::write(&path, [file, pictures].concat())?;
    Ok(path)
}

fn rounded(art: &Artwork, side: usize) -> Result<Pixmap, Error> {
    let (far, radius) = (side as f32, side as f32 * ROUNDING);
    let mut outline = PathBuilder::new();
    outline.move_to(radius, 0.0);
    for ([x, y], [along_x, along_y]) in [
        ([far, 0.0], [radius, 0.0]),
        ([far, far], [0.0, radius]),
        ([0.0, far], [-radius, 0.0]),
        ([0.0, 0.0], [0.0, -radius]),
    ] {
        outline.line_to(x - along_x, y - along_y);
        outline.quad_to(x, y, x - along_y, y + along_x);
    }
    let outline = outline.finish().ok_or("an icon has no size")?;
    let mut mask = Mask::new(side as u32, side as u32).ok_or("an icon has no size")?;
    mask.fill_path(&outline, FillRule::Winding, true, Transform::identity());
    let mut icon = art.square(side, 1.0)?;
    icon.apply_mask(&mask);
    Ok(icon)
}
