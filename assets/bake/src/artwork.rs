//! The picture that stands for an app, from which each system's icons are cut.

use crate::{Error, pix, svg};
use resvg::tiny_skia::{Color, FilterQuality, IntSize, Pixmap, PixmapPaint, Transform};
use std::path::Path;

/// An emblem of this share of an icon clears every shape that a system may cut it to.
const EMBLEM_SHARE: f32 = 0.79;
/// Drawings are rasterised this tall, which is more than any icon.
const DRAWING_HEIGHT: usize = 640;

/// What an app's icons show.
pub struct Artwork {
    picture: Pixmap,
    /// Whether it is key art, which fills an icon, or an emblem, which stands in the middle.
    is_cover: bool,
}

impl Artwork {
    /// The SVG `file`, on the launcher's backdrop.
    pub fn emblem(file: impl AsRef<Path>) -> Result<Self, Error> {
        Ok(Self { picture: picture(file.as_ref())?, is_cover: false })
    }

    /// The `icon.svg` in a game's `folder` of assets, or else the middle of its cover.
    pub fn of_game(folder: impl AsRef<Path>) -> Result<Self, Error> {
        let folder = folder.as_ref();
        println!("cargo::rerun-if-changed={}", folder.display());
        let file = |name| Some(folder.join(name)).filter(|path| path.exists());
        if let Some(emblem) = file("icon.svg") {
            return Self::emblem(emblem);
        }
        let cover = file("cover/cover.svg").or_else(|| file("cover/cover.pix"));
        let cover =
            cover.ok_or_else(|| format!("{} has no icon.svg or cover", folder.display()))?;
        Ok(Self { picture: picture(&cover)?, is_cover: true })
    }

    /// An opaque square, of which at least the middle `shown` share will be seen.
    pub(crate) fn square(&self, side: usize, shown: f32) -> Result<Pixmap, Error> {
        let [width, height] = [self.picture.width(), self.picture.height()].map(|n| n as f32);
        let scale = match self.is_cover {
            true => side as f32 / width.min(height),
            false => side as f32 * shown * EMBLEM_SHARE / width.max(height),
        };
        let mut square = svg::canvas(side, side)?;
        square.fill(backdrop());
        draw_centred(&mut square, &self.picture, scale)?;
        Ok(square)
    }
}

/// The launcher's.
pub(crate) fn backdrop() -> Color {
    Color::from_rgba8(0x14, 0x12, 0x2B, 0xFF)
}

fn picture(file: &Path) -> Result<Pixmap, Error> {
    println!("cargo::rerun-if-changed={}", file.display());
    if file.extension().is_some_and(|extension| extension == "svg") {
        let drawing = svg::read(file)?;
        let size = drawing.tree.size();
        let width = DRAWING_HEIGHT as f32 * size.width() / size.height();
        return drawing.render(width.round() as usize, DRAWING_HEIGHT);
    }
    let image = pix::read(file)?.image();
    let size = IntSize::from_wh(image.width as u32, image.height as u32);
    let pixmap = size.and_then(|size| Pixmap::from_vec(image.pixels.into_flattened(), size));
    Ok(pixmap.ok_or("an image has no size")?)
}

fn draw_centred(canvas: &mut Pixmap, art: &Pixmap, scale: f32) -> Result<(), Error> {
    // The filter reads only a pixel's neighbours, so a larger step would skip detail.
    if scale < 0.5 {
        let [width, height] = [art.width(), art.height()].map(|n| n as usize / 2);
        let mut half = svg::canvas(width, height)?;
        draw_centred(&mut half, art, 0.5)?;
        return draw_centred(canvas, &half, 2.0 * scale);
    }
    let margin = |outer: u32, inner: u32| (outer as f32 - inner as f32 * scale) / 2.0;
    let centring = Transform::from_scale(scale, scale)
        .post_translate(margin(canvas.width(), art.width()), margin(canvas.height(), art.height()));
    let paint = PixmapPaint { quality: FilterQuality::Bicubic, ..PixmapPaint::default() };
    canvas.draw_pixmap(0, 0, art.as_ref(), &paint, centring, None);
    Ok(())
}
