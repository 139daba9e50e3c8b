//! Paints a sheet's pictures in turn, a little at a time.

use crate::canvas::Canvas;
use crate::format::picture;
use crate::node::Steps;
use crate::reader::Reader;
use crate::{Texel, field, pixel_art};
use std::iter;

/// A sheet in the making.
pub struct Painter<'a> {
    reader: Reader<'a>,
    texels: Vec<Texel>,
    width: usize,
    border: usize,
    pictures_left: usize,
    /// The left, top, width and height of the latest picture.
    region: [usize; 4],
    /// That picture, if it is a drawing and unfinished.
    drawing: Option<Steps>,
    canvas: Canvas,
}

impl<'a> Painter<'a> {
    /// Starts the sheet that `baked` describes. It is part of the program and so is trusted: bytes
    /// that are not from `pentacade-bake` may cause a panic, here or in a step.
    pub fn new(baked: &'a [u8]) -> Self {
        let mut reader = Reader::new(baked);
        let [width, height, border, pictures_left] = reader.counts();
        let (texels, canvas) = (vec![[0; 4]; width * height], Canvas::default());
        Self { reader, texels, width, border, pictures_left, region: [0; 4], drawing: None, canvas }
    }

    /// Paints one shape, layer, letter or piece of pixel art. Returns whether there is more.
    pub fn step(&mut self) -> bool {
        match self.drawing.as_mut().map(|steps| steps.next(&mut self.reader)) {
            Some(Some(step)) => self.canvas.take(step),
            Some(None) => {
                let picture = self.canvas.finish();
                self.place(&picture);
                self.drawing = None;
            }
            None if self.pictures_left > 0 => self.begin_picture(),
            None => {}
        }
        self.drawing.is_some() || self.pictures_left > 0
    }

    /// The sheet's rows, top first, with the pictures that are done. A distance field is in all four
    /// channels, since one-channel textures differ between GL, GLES and WebGL.
    pub fn finish(self) -> Vec<Texel> {
        self.texels
    }

    fn begin_picture(&mut self) {
        self.pictures_left -= 1;
        self.region = self.reader.counts();
        let (size, mut steps) = ([self.region[2], self.region[3]], Steps::new());
        let picture = match self.reader.byte() {
            picture::PIXELS => pixel_art::read(&mut self.reader, size),
            picture::FIELD => field::paint(iter::from_fn(|| steps.next(&mut self.reader)), size),
            _ => {
                self.drawing = Some(steps);
                return self.canvas.begin(size);
            }
        };
        self.place(&picture);
    }

    /// Copies `picture` to its region, and its edges over its border.
    fn place(&mut self, picture: &[Texel]) {
        let ([left, top, columns, rows], border) = (self.region, self.border);
        for y in 0..rows + 2 * border {
            let source = &picture[y.saturating_sub(border).min(rows - 1) * columns..][..columns];
            let row = &mut self.texels[(top + y - border) * self.width + left - border..];
            row[..border].fill(source[0]);
            row[border..][..columns].copy_from_slice(source);
            row[border + columns..][..border].fill(source[columns - 1]);
        }
    }
}
