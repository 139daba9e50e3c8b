//! Lines and paragraphs of text. Anything that implements `Display` can be drawn, so
//! `format_args!` puts numbers on screen without allocating.
//!
//! Each public function hands its text to one that is not generic, and so is compiled only once.

use super::font::{Weight, swelling};
use super::quad::Quad;
use super::sprite::field_quad;
use super::words::format_into;
use super::{Color, DrawList};
use crate::math::{Rect, Vec2, round, vec2};
use core::fmt::Display;

/// The longest text of one call. The rest is cut off.
const MAX_TEXT_BYTES: usize = 1024;
/// The distance between a paragraph's lines, in ems.
const LINE_HEIGHT: f32 = 1.42;
/// A label shrinks this far to fit before it is cut short.
const MIN_SHRINK: f32 = 0.72;
/// The width of an outline, in ems.
const OUTLINE: f32 = 0.09;

/// Which part of a line sits at its anchor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Align {
    Left,
    Center,
    Right,
}

impl Align {
    fn share(self) -> f32 {
        match self {
            Self::Left => 0.0,
            Self::Center => 0.5,
            Self::Right => 1.0,
        }
    }
}

/// How text looks.
#[derive(Clone, Copy, Debug)]
pub struct TextStyle {
    size: f32,
    weight: Weight,
    color: Color,
    align: Align,
    outline: Option<Color>,
    gliding: bool,
}

impl TextStyle {
    /// Left-aligned text with an em of `size`.
    pub const fn regular(size: f32, color: Color) -> Self {
        Self {
            size,
            weight: Weight::Regular,
            color,
            align: Align::Left,
            outline: None,
            gliding: false,
        }
    }

    /// Left-aligned bold text with an em of `size`.
    pub const fn bold(size: f32, color: Color) -> Self {
        Self { weight: Weight::Bold, ..Self::regular(size, color) }
    }

    /// Centred on its anchor.
    pub const fn centered(self) -> Self {
        Self { align: Align::Center, ..self }
    }

    /// Ending at its anchor.
    pub const fn right(self) -> Self {
        Self { align: Align::Right, ..self }
    }

    /// For text that moves: it is not snapped to the pixel grid, which is crisper but stutters.
    pub const fn gliding(self) -> Self {
        Self { gliding: true, ..self }
    }

    /// Edged, to be read over anything, and [gliding](Self::gliding).
    pub const fn outlined(self, color: Color) -> Self {
        Self { outline: Some(color), ..self.gliding() }
    }

    /// The width of `text` on one line.
    pub fn width(&self, text: impl Display) -> f32 {
        self.width_of(&text)
    }

    fn width_of(&self, text: &dyn Display) -> f32 {
        self.weight.width(&format_into::<MAX_TEXT_BYTES>(text)) * self.size
    }

    /// The height of `text` as a [paragraph](DrawList::paragraph) `width` wide.
    pub fn height(&self, text: impl Display, width: f32) -> f32 {
        self.height_of(&text, width)
    }

    fn height_of(&self, text: &dyn Display, width: f32) -> f32 {
        let lines = self.wrap(&format_into::<MAX_TEXT_BYTES>(text), width).count();
        lines as f32 * self.size * LINE_HEIGHT
    }

    /// Breaks at newlines and spaces, and inside a word only if it is longer than a line.
    fn wrap<'a>(&self, text: &'a str, width: f32) -> impl Iterator<Item = &'a str> + use<'a> {
        let (weight, ems) = (self.weight, width / self.size);
        text.lines().flat_map(move |line| {
            let mut rest = Some(line);
            core::iter::from_fn(move || {
                let text = rest?;
                let first = text.chars().next().map_or(0, char::len_utf8);
                let mut end = fitting(weight, text, ems).max(first);
                if end < text.len() && !text[end..].starts_with(' ') {
                    end = text[..end].rfind(' ').filter(|&space| space > 0).unwrap_or(end);
                }
                rest = Some(text[end..].trim_start()).filter(|rest| !rest.is_empty());
                Some(text[..end].trim_end())
            })
        })
    }
}

/// How many bytes of `text` fit in `ems`.
fn fitting(weight: Weight, text: &str, ems: f32) -> usize {
    let fits = weight.set(text).take_while(|glyph| glyph.end <= ems + 1e-3);
    fits.map(|glyph| glyph.character.len_utf8()).sum()
}

impl DrawList {
    /// One line, with the middle of its capitals at the height of `anchor`.
    pub fn text(&mut self, text: impl Display, anchor: Vec2, style: TextStyle) {
        self.set_text(&text, anchor, style);
    }

    fn set_text(&mut self, text: &dyn Display, anchor: Vec2, style: TextStyle) {
        self.set_line(&format_into::<MAX_TEXT_BYTES>(text), anchor, style);
    }

    /// One line that stays inside `area`: it shrinks a little, then ends in an ellipsis.
    pub fn label(&mut self, text: impl Display, area: Rect, style: TextStyle) {
        self.set_label(&text, area, style);
    }

    fn set_label(&mut self, text: &dyn Display, area: Rect, mut style: TextStyle) {
        let mut text = format_into::<MAX_TEXT_BYTES>(text);
        let fit = area.width() / (style.weight.width(&text) * style.size).max(f32::MIN_POSITIVE);
        style.size *= fit.clamp(MIN_SHRINK, 1.0);
        if fit < MIN_SHRINK {
            let room = area.width() / style.size - style.weight.width("…");
            text = format_into(format_args!("{}…", &text[..fitting(style.weight, &text, room)]));
        }
        self.set_line(&text, area.at(style.align.share(), 0.5), style);
    }

    /// Text wrapped to the width of `area`, from its top down. Returns the height used.
    pub fn paragraph(&mut self, text: impl Display, area: Rect, style: TextStyle) -> f32 {
        self.set_paragraph(&text, area, style)
    }

    fn set_paragraph(&mut self, text: &dyn Display, area: Rect, style: TextStyle) -> f32 {
        let (pitch, mut height) = (style.size * LINE_HEIGHT, 0.0);
        for line in style.wrap(&format_into::<MAX_TEXT_BYTES>(text), area.width()) {
            let anchor = area.at(style.align.share(), 0.0) + vec2(0.0, height + pitch / 2.0);
            self.set_line(line, anchor, style);
            height += pitch;
        }
        height
    }

    fn set_line(&mut self, text: &str, anchor: Vec2, style: TextStyle) {
        let em = style.size * self.pen.scale;
        let indent = style.weight.width(text) * style.align.share();
        let mut start =
            self.to_pixels(anchor) + vec2(-indent, style.weight.cap_height() / 2.0) * em;
        if !style.gliding {
            start.y = round(start.y);
        }
        let outline = style.outline.map(|color| (color, swelling(OUTLINE)));
        for (color, amount) in outline.into_iter().chain([(style.color, 0)]) {
            for glyph in style.weight.set(text).filter(|glyph| !glyph.character.is_whitespace()) {
                let (center, size) = (start + glyph.bounds.center() * em, glyph.bounds.size() * em);
                self.push(
                    Quad { amount, ..field_quad(glyph.region, center, size / 2.0, color) },
                    None,
                );
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::draw::grouped;
    use alloc::vec::Vec;

    const STYLE: TextStyle = TextStyle::regular(16.0, Color::WHITE);

    #[test]
    fn lines_break_between_words_and_at_newlines() {
        let lines: Vec<_> = STYLE.wrap("one two three\n\nfour", STYLE.width("one two")).collect();
        assert_eq!(lines, ["one two", "three", "", "four"]);
    }

    #[test]
    fn a_line_too_narrow_for_a_letter_still_ends() {
        assert_eq!(STYLE.wrap("née", 0.0).collect::<Vec<_>>(), ["n", "é", "e"]);
    }

    #[test]
    fn pairs_are_kerned_and_digits_are_even() {
        assert!(STYLE.width("AV") < STYLE.width("A") + STYLE.width("V") - 0.5);
        assert_eq!(STYLE.width(111), STYLE.width(808));
    }

    #[test]
    fn accents_are_baked_and_other_scripts_show_a_question_mark() {
        let region = |text| Weight::Bold.set(text).next().unwrap().region;
        assert!(["é", "ß", "Ł", "ș", "…", "−"].iter().all(|text| region(text) != region("?")));
        assert_eq!(region("語"), region("?"));
    }

    #[test]
    fn thousands_are_grouped() {
        for (number, shown) in [(0, "0"), (999, "999"), (1000, "1,000"), (12_003_040, "12,003,040")]
        {
            assert_eq!(&format_into::<16>(grouped(number)), shown);
        }
    }

    #[test]
    fn overlong_text_is_cut_between_characters() {
        assert_eq!(&format_into::<5>("ééé"), "éé");
    }
}
