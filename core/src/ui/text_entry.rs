//! A line of text, typed on a real keyboard or on one drawn beneath it.

use super::{Button, GAP, TOUCH_TARGET, Ui};
use crate::draw::{Icon, Paint, TextStyle, can_draw, format_into};
use crate::input::Key;
use crate::math::{Rect, vec2};
use arrayvec::ArrayString;
use core::fmt::Display;

const MAX_BYTES: usize = 256;
const FIELD: f32 = 48.0;
const KEY: f32 = 46.0;
const KEYS: usize = 30;
/// Each has its name, and its keys for ten columns and for fewer.
const LAYERS: [(&str, [&str; 2]); 3] = [
    ("abc", ["qwertyuiopasdfghjkl'zxcvbnm-.!", "abcdefghijklmnopqrstuvwxyz'-.!"]),
    ("123", ["1234567890?,:;\"()&+*/=<>#@%_€$"; 2]),
    ("àé", ["àáâãäåæçèéêëìíîïłñòóôõöøœùúûüß"; 2]),
];

/// What a [`TextEntry`] has to report.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Typed {
    Done,
    /// A character found no room.
    TooLong,
    /// The typeface lacks a character.
    Unknown,
}

#[derive(Default)]
pub(crate) struct TextEntry {
    text: ArrayString<MAX_BYTES>,
    /// The next key replaces all of the text.
    selected: bool,
    layer: usize,
    capitals: bool,
}

impl TextEntry {
    pub fn new(text: impl Display) -> Self {
        Self { text: format_into(text), selected: true, layer: 0, capitals: true }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// The height that it needs at a width.
    pub fn height(width: f32) -> f32 {
        FIELD + GAP + KEY * (KEYS / columns(width) + 1) as f32
    }

    pub fn show(&mut self, ui: &mut Ui, mut area: Rect, most: usize) -> Option<Typed> {
        let mut top = area.cut_top(FIELD);
        area.cut_top(GAP);
        let done =
            ui.button(top.cut_right(FIELD + GAP), Button::icon(Icon::CHECK, "Done").primary());
        top.cut_right(GAP);
        self.selected &= !ui.clickable("Text", top).clicked;
        self.selected &= !ui.input.pressed(Key::Right) && !ui.input.pressed(Key::End);

        if ui.input.repeated(Key::Backspace) {
            self.erase();
        }
        let tapped = self.keyboard(ui, area);
        let mut report = (done || ui.input.pressed(Key::Enter)).then_some(Typed::Done);
        for character in ui.input.typed().chars().chain(tapped) {
            report = report.or(self.add(character, most).err());
        }
        self.draw_field(ui, top);
        report
    }

    fn add(&mut self, character: char, most: usize) -> Result<(), Typed> {
        if !can_draw(character) {
            return Err(Typed::Unknown);
        } else if core::mem::take(&mut self.selected) {
            self.text.clear();
        } else if self.text.chars().count() >= most {
            return Err(Typed::TooLong);
        }
        self.capitals = character == ' ';
        self.text.try_push(character).map_err(|_| Typed::TooLong)
    }

    fn erase(&mut self) {
        self.text.pop();
        if core::mem::take(&mut self.selected) {
            self.text.clear();
        }
        self.capitals = self.text.is_empty();
    }

    /// Returns the character that was tapped.
    fn keyboard(&mut self, ui: &mut Ui, mut area: Rect) -> Option<char> {
        let across = columns(area.width());
        let (mut row, mut tapped) = (area, None);
        for (index, small) in LAYERS[self.layer].1[usize::from(across < 10)].chars().enumerate() {
            if index % across == 0 {
                row = area.cut_top(KEY);
            }
            let mut capital = small.to_uppercase();
            let shown =
                capital.next().filter(|_| self.capitals && capital.len() == 0).unwrap_or(small);
            let label = format_into::<4>(shown);
            if key(ui, row.column(index % across, across, 0.0), Button::new(&label)) {
                tapped = Some(shown);
            }
        }

        let side = (area.width() / 6.0).max(TOUCH_TARGET);
        let shift = Button::icon(Icon::SHIFT, "Shift");
        self.capitals ^=
            key(ui, area.cut_left(side), if self.capitals { shift.primary() } else { shift });
        let next = (self.layer + 1) % LAYERS.len();
        if key(ui, area.cut_left(side), Button::new(LAYERS[next].0)) {
            self.layer = next;
        }
        if key(ui, area.cut_right(side), Button::icon(Icon::BACKSPACE, "Backspace")) {
            self.erase();
        }
        key(ui, area, Button::new("Space")).then_some(' ').or(tapped)
    }

    fn draw_field(&self, ui: &mut Ui, area: Rect) {
        let theme = ui.theme;
        ui.draw.rect(area, theme.radius, theme.sunken);
        ui.draw.rect(area, theme.radius, Paint::outline(theme.accent, 2.0));
        let inner = area.inset_by(vec2(14.0, 11.0));
        let size =
            19.0 * (inner.width() / TextStyle::bold(19.0, theme.text).width(self.text)).min(1.0);
        let style = TextStyle::bold(size, theme.text);
        let words = Rect::new(inner.min, vec2(style.width(self.text), inner.height()));
        if self.selected {
            ui.draw.rect(words.inset_by(vec2(-3.0, 0.0)), 4.0, theme.accent.faded(0.3));
        } else {
            let caret = words.moved(vec2(2.0, 0.0));
            ui.draw.line(caret.at(1.0, 0.1), caret.at(1.0, 0.9), 2.0, theme.accent);
        }
        ui.draw.text(self.text, inner.at(0.0, 0.5), style);
    }
}

fn columns(width: f32) -> usize {
    [10, 6].into_iter().find(|&across| width >= across as f32 * TOUCH_TARGET).unwrap_or(5)
}

/// The gaps between keys are only drawn, so that no tap falls into one.
fn key(ui: &mut Ui, area: Rect, button: Button<'_>) -> bool {
    let response = ui.clickable(button.label(), area);
    ui.draw_button(area.inset(2.0), button, response.lit, response.sunk);
    response.clicked
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_layer_fills_the_keyboard_with_keys_that_can_be_shown() {
        for keys in LAYERS.iter().flat_map(|(_, layouts)| layouts) {
            assert_eq!(keys.chars().count(), KEYS, "{keys}");
            assert!(keys.chars().flat_map(char::to_uppercase).chain(keys.chars()).all(can_draw));
        }
    }
}
