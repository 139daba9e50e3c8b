//! Writes sheets in the [format](pentacade_paint::format) that the program paints them from.

mod drawing;
mod outline;
mod stream;

use crate::atlas::{self, Image, Region};
use crate::{Error, svg};
use outline::Outlines;
use pentacade_paint::format::{node, picture};
use resvg::tiny_skia::{Path, Transform};
use stream::Stream;

/// What a picture is painted from.
pub enum Source<'a> {
    /// In colour.
    Drawing(&'a svg::Drawing, Transform),
    /// As a distance field.
    Icon(&'a svg::Drawing, Transform),
    /// As a distance field. A space has no outline.
    Glyph(Option<&'a Path>, Transform),
    /// With the side of its squares of one colour.
    Pixels(&'a Image, usize),
}

pub struct Picture<'a> {
    pub size: [usize; 2],
    pub source: Source<'a>,
}

pub struct Sheet {
    pub bytes: Vec<u8>,
    pub size: [usize; 2],
    /// Where each picture lies.
    pub regions: Vec<Region>,
}

/// Packs `pictures` into one sheet, each framed by `border` copies of its edge.
pub fn sheet(pictures: &[Picture<'_>], border: usize) -> Result<Sheet, Error> {
    let sizes: Vec<_> = pictures.iter().map(|picture| picture.size).collect();
    let (size, regions) = atlas::pack(&sizes, border)?;
    let mut encoder = Encoder::default();
    encoder.main.counts(&[size[0], size[1], border, pictures.len()]);
    for (picture, region) in pictures.iter().zip(&regions) {
        encoder.main.counts(region);
        encoder.picture(&picture.source)?;
    }
    let Encoder { main, outlines: Outlines { verbs, coordinates, .. } } = encoder;
    let mut lengths = Stream::default();
    lengths.counts(&[verbs.0.len(), coordinates.0.len()]);
    Ok(Sheet { bytes: [lengths.0, verbs.0, coordinates.0, main.0].concat(), size, regions })
}

#[derive(Default)]
struct Encoder {
    main: Stream,
    outlines: Outlines,
}

impl Encoder {
    fn picture(&mut self, source: &Source<'_>) -> Result<(), Error> {
        match *source {
            Source::Drawing(art, place) => self.drawing(picture::DRAWING, art, place)?,
            Source::Icon(art, place) => self.drawing(picture::FIELD, art, place)?,
            Source::Glyph(outline, place) => {
                self.main.bytes(&[picture::FIELD]);
                if let Some(outline) = outline {
                    self.glyph(outline, place)?;
                }
                self.main.bytes(&[node::END]);
            }
            Source::Pixels(image, enlargement) => self.pixels(image, enlargement),
        }
        Ok(())
    }

    fn pixels(&mut self, image: &Image, enlargement: usize) {
        let mut palette = image.pixels.clone();
        palette.sort_unstable();
        palette.dedup();
        self.main.bytes(&[picture::PIXELS]);
        self.main.counts(&[enlargement, palette.len()]);
        self.main.bytes(palette.as_flattened());
        for row in image.pixels.chunks(image.width).step_by(enlargement) {
            for pixel in row.iter().step_by(enlargement) {
                self.main.counts(&[palette.partition_point(|color| color < pixel)]);
            }
        }
    }
}
