//! The icons of the Android apps.

use crate::{Error, output, pix, svg};
use resvg::tiny_skia::{
    Color, FillRule, FilterQuality, IntSize, Paint, PathBuilder, Pattern, Pixmap, PixmapPaint,
    SpreadMode, Transform,
};
use std::fs;
use std::path::Path;

// In pixels at Android's highest density, from which it scales down.
/// An adaptive icon's layer, of which a launcher shows the middle in a shape of its choice.
const LAYER: f32 = 432.0;
const SHOWN: f32 = 288.0;
/// An emblem of this size clears every such shape.
const EMBLEM: f32 = 228.0;
/// The finished icon that Android 7 wants.
const LEGACY: f32 = 192.0;
const LEGACY_RADIUS: f32 = 88.0;

/// Writes `app-icons/NAME/{icon,icon_layer}.png` in `OUT_DIR`: for the name `arcade` from the SVG
/// `emblem` in `assets`, and for each game there from its `icon.svg` or else its cover.
pub fn app_icons(assets: impl AsRef<Path>, emblem: &str) -> Result<(), Error> {
    let assets = assets.as_ref();
    println!("cargo::rerun-if-changed={}", assets.display());
    write("arcade", &with_emblem(&assets.join(emblem))?)?;
    for game in assets.read_dir()? {
        let game = game?;
        let file = |name| Some(game.path().join(name)).filter(|path| path.exists());
        let layer = if let Some(emblem) = file("icon.svg") {
            with_emblem(&emblem)?
        } else if let Some(cover) = file("cover/cover.svg").or_else(|| file("cover/cover.pix")) {
            with_cover(&cover)?
        } else {
            continue;
        };
        write(&game.file_name().to_string_lossy(), &layer)?;
    }
    Ok(())
}

fn with_emblem(file: &Path) -> Result<Pixmap, Error> {
    let emblem = picture(file)?;
    centred(&emblem, EMBLEM / emblem.width().max(emblem.height()) as f32)
}

/// The cover's whole height shows, with a little to spare for a launcher that moves the layer.
fn with_cover(file: &Path) -> Result<Pixmap, Error> {
    let cover = picture(file)?;
    centred(&cover, 1.1 * SHOWN / cover.height() as f32)
}

fn picture(file: &Path) -> Result<Pixmap, Error> {
    if file.extension().is_some_and(|extension| extension == "svg") {
        let drawing = svg::read(file)?;
        let size = drawing.tree.size().to_int_size();
        return drawing.render(size.width() as usize, size.height() as usize, 0);
    }
    let image = pix::read(file)?.image();
    let size = IntSize::from_wh(image.width as u32, image.height as u32);
    let pixmap = size.and_then(|size| Pixmap::from_vec(image.pixels.into_flattened(), size));
    Ok(pixmap.ok_or("an image has no size")?)
}

/// A layer in the launcher's own backdrop colour, with `art` in its middle.
fn centred(art: &Pixmap, scale: f32) -> Result<Pixmap, Error> {
    let mut layer = svg::canvas(LAYER as usize, LAYER as usize)?;
    layer.fill(Color::from_rgba8(0x14, 0x12, 0x2B, 0xFF));
    let paint = PixmapPaint { quality: FilterQuality::Bicubic, ..PixmapPaint::default() };
    layer.draw_pixmap(0, 0, art.as_ref(), &paint, centring(art, scale, LAYER), None);
    Ok(layer)
}

fn centring(art: &Pixmap, scale: f32, side: f32) -> Transform {
    let margin = |length: u32| (side - length as f32 * scale) / 2.0;
    Transform::from_scale(scale, scale).post_translate(margin(art.width()), margin(art.height()))
}

fn write(name: &str, layer: &Pixmap) -> Result<(), Error> {
    let fit = centring(layer, 2.0 * LEGACY_RADIUS / SHOWN, LEGACY);
    let shader = Pattern::new(layer.as_ref(), SpreadMode::Pad, FilterQuality::Bicubic, 1.0, fit);
    let disc = PathBuilder::from_circle(LEGACY / 2.0, LEGACY / 2.0, LEGACY_RADIUS);
    let (disc, paint) = (disc.ok_or("a disc has no size")?, Paint { shader, ..Paint::default() });
    let mut legacy = svg::canvas(LEGACY as usize, LEGACY as usize)?;
    legacy.fill_path(&disc, &paint, FillRule::Winding, Transform::identity(), None);

    let folder = output("app-icons")?.join(name);
    fs::create_dir_all(&folder)?;
    legacy.save_png(folder.join("icon.png"))?;
    Ok(layer.save_png(folder.join("icon_layer.png"))?)
}
