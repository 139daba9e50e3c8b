//! The baked typeface.

use super::Sheet;
use super::sprite::Region;
use crate::math::{Rect, Vec2, vec2};

/// How heavy text is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Weight {
    /// For sentences.
    Regular,
    /// For headings, labels and numbers.
    Bold,
}

struct Glyph {
    character: char,
    region: Region,
    /// From the pen to the region's top left corner, in texels.
    offset: [f32; 2],
    advance: f32,
}

struct Face {
    cap_height: f32,
    /// Sorted by character.
    glyphs: &'static [Glyph],
    /// Sorted by pair, in thousandths of an em.
    kerning: &'static [([u8; 2], i16)],
}

include!(concat!(env!("OUT_DIR"), "/font.rs"));

/// A glyph set on a line. Lengths are in ems from the start of the baseline.
pub(super) struct Placed {
    pub region: Region,
    pub bounds: Rect,
    /// Where the pen stands after it.
    pub end: f32,
    pub character: char,
}

impl Face {
    /// A character that was not baked shows as a question mark.
    fn glyph(&self, character: char) -> &Glyph {
        let found = self.glyphs.binary_search_by_key(&character, |glyph| glyph.character);
        &self.glyphs[found.unwrap_or(usize::from(b'?' - b' '))]
    }

    fn kerning(&self, left: char, right: char) -> f32 {
        let (Ok(left), Ok(right)) = (u8::try_from(left), u8::try_from(right)) else { return 0.0 };
        let found = self.kerning.binary_search_by_key(&[left, right], |&(pair, _)| pair);
        found.map_or(0.0, |index| f32::from(self.kerning[index].1) / 1000.0)
    }
}

/// Whether the typeface has `character`.
pub(crate) fn can_draw(character: char) -> bool {
    REGULAR.glyph(character).character == character
}

impl Weight {
    fn face(self) -> &'static Face {
        match self {
            Self::Regular => &REGULAR,
            Self::Bold => &BOLD,
        }
    }

    /// The height of capitals, in ems.
    pub(super) fn cap_height(self) -> f32 {
        self.face().cap_height
    }

    pub(super) fn set(self, text: &str) -> impl Iterator<Item = Placed> {
        let face = self.face();
        text.chars().scan((0.0, ' '), move |(pen, previous), character| {
            let glyph = face.glyph(character);
            *pen += face.kerning(core::mem::replace(previous, character), character);
            let size = vec2(glyph.region[2].into(), glyph.region[3].into()) / EM;
            let bounds = Rect::new(vec2(*pen, 0.0) + Vec2::from(glyph.offset) / EM, size);
            *pen += glyph.advance / EM;
            Some(Placed { region: glyph.region, bounds, end: *pen, character })
        })
    }

    /// The width of `text`, in ems.
    pub(super) fn width(self, text: &str) -> f32 {
        self.set(text).last().map_or(0.0, |glyph| glyph.end)
    }
}

/// The `amount` of a glyph quad whose edge lies `ems` further out, as far as the field reaches.
pub(super) fn swelling(ems: f32) -> u8 {
    const USABLE_SHARE: f32 = 0.7;
    ((ems * EM / SPREAD).min(USABLE_SHARE) * 255.0) as u8
}
