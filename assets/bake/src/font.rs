//! Outlines, advances and kerning of the typeface, Inter.

use crate::Error;
use crate::encode::{Picture, Source};
use pentacade_paint::format::SPREAD;
use resvg::tiny_skia::{Path, PathBuilder, Transform};
use rustybuzz::ttf_parser::{GlyphId, OutlineBuilder, Tag};
use rustybuzz::{Face, Feature, GlyphBuffer, UnicodeBuffer};

/// The baked size of one em, in texels.
pub const EM: f32 = 40.0;
/// Kerning smaller than this, in ems, is not worth its bytes.
const MIN_KERNING: f32 = 0.008;

/// Latin with its accents, and common punctuation, in ascending order.
pub fn characters() -> impl Iterator<Item = char> {
    (' '..='~').chain('\u{A0}'..='\u{17F}').chain("ȘșȚț–—‘’“”•…€←↑→↓−".chars())
}

pub struct Font(Face<'static>);

pub struct Glyph {
    /// In texels from the pen.
    pub outline: Option<Path>,
    pub size: [usize; 2],
    /// From the pen to its picture's top left corner, in texels.
    pub offset: [f32; 2],
    pub advance: f32,
}

impl Glyph {
    pub fn picture(&self) -> Picture<'_> {
        let place = Transform::from_translate(-self.offset[0], -self.offset[1]);
        Picture { size: self.size, source: Source::Glyph(self.outline.as_ref(), place) }
    }
}

impl Font {
    pub fn new(weight: f32, optical_size: f32) -> Result<Self, Error> {
        let data = damascene_fonts_inter::INTER_VARIABLE;
        let mut face = Face::from_slice(data, 0).ok_or("the font does not parse")?;
        for (axis, value) in [(b"wght", weight), (b"opsz", optical_size)] {
            face.set_variation(Tag::from_bytes(axis), value).ok_or("the font lacks an axis")?;
        }
        Ok(Self(face))
    }

    /// The height of capitals, in ems.
    pub fn cap_height(&self) -> Result<f32, Error> {
        Ok(self.ems(self.0.capital_height().ok_or("the font has no cap height")?.into()))
    }

    pub fn glyph(&self, character: char) -> Glyph {
        let shaped = self.shape(&[character]);
        let id = GlyphId(shaped.glyph_infos()[0].glyph_id as u16);
        let advance = self.ems(shaped.glyph_positions()[0].x_advance) * EM;
        let mut outline = Outline(PathBuilder::new());
        self.0.outline_glyph(id, &mut outline);

        let scale = self.ems(1) * EM;
        let upright = Transform::from_scale(scale, -scale);
        let Some(path) = outline.0.finish().and_then(|path| path.transform(upright)) else {
            return Glyph { outline: None, size: [1; 2], offset: [0.0; 2], advance };
        };
        let (bounds, margin) = (path.bounds(), SPREAD as f32);
        let offset = [bounds.left().floor() - margin, bounds.top().floor() - margin];
        let side = |far: f32, near: f32| (far.ceil() + margin - near) as usize;
        let size = [side(bounds.right(), offset[0]), side(bounds.bottom(), offset[1])];
        Glyph { outline: Some(path), size, offset, advance }
    }

    /// Pairs of ASCII characters that sit closer or further, and by how many thousandths of an em.
    pub fn kerning(&self) -> Vec<([u8; 2], i16)> {
        let first_advance = |text: &[char]| self.shape(text).glyph_positions()[0].x_advance;
        let kerned =
            || (b'!'..=b'z').filter(|byte| byte.is_ascii_alphabetic() || b"',-.".contains(byte));
        let mut pairs = Vec::new();
        for left in kerned() {
            let alone = first_advance(&[left.into()]);
            for right in kerned() {
                let change = self.ems(first_advance(&[left.into(), right.into()]) - alone);
                if change.abs() >= MIN_KERNING {
                    pairs.push(([left, right], (change * 1000.0).round() as i16));
                }
            }
        }
        pairs
    }

    fn shape(&self, text: &[char]) -> GlyphBuffer {
        let mut buffer = UnicodeBuffer::new();
        buffer.push_str(&String::from_iter(text));
        // Digits are all as wide, so that counters do not jiggle.
        let tabular = u32::from(text[0].is_ascii_digit());
        let features = [(b"tnum", tabular), (b"calt", 0), (b"liga", 0)]
            .map(|(tag, value)| Feature::new(Tag::from_bytes(tag), value, ..));
        rustybuzz::shape(&self.0, &features, buffer)
    }

    fn ems(&self, units: i32) -> f32 {
        units as f32 / self.0.units_per_em() as f32
    }
}

struct Outline(PathBuilder);

impl OutlineBuilder for Outline {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}
