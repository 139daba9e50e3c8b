//! Buttons, switches and rows of choices.

use super::interact::Keys;
use super::{TOUCH_TARGET, Ui};
use crate::audio::cues;
use crate::draw::{Color, Icon, Paint, TextStyle, format_into};
use crate::input::Key;
use crate::math::{Rect, lerp, vec2};
use core::fmt::Display;

/// How far a button's face stands above its base.
const LIP: f32 = 4.0;

/// What a button says and how much it stands out.
#[derive(Clone, Copy, Debug)]
pub struct Button<'a> {
    label: &'a str,
    icon: Option<Icon>,
    shows_label: bool,
    primary: bool,
}

impl<'a> Button<'a> {
    /// An ordinary button.
    pub fn new(label: &'a str) -> Self {
        Self { label, icon: None, shows_label: true, primary: false }
    }

    /// One that shows only an icon. `label` still names it.
    pub fn icon(icon: Icon, label: &'a str) -> Self {
        Self { shows_label: false, ..Self::new(label).with_icon(icon) }
    }

    /// With an icon before the label, where there is room.
    pub fn with_icon(self, icon: Icon) -> Self {
        Self { icon: Some(icon), ..self }
    }

    /// The screen's main button: in the accent colour, and focused at first.
    pub fn primary(self) -> Self {
        Self { primary: true, ..self }
    }

    pub(super) fn label(&self) -> &'a str {
        self.label
    }
}

impl Ui {
    /// Returns whether it was pressed.
    pub fn button(&mut self, area: Rect, button: Button<'_>) -> bool {
        let keys = if button.primary { Keys::PressFirst } else { Keys::Press };
        let response = self.interact(&button.label, area, keys);
        self.draw_button(area, button, response.lit, response.sunk);
        self.focus_ring(response, area, self.theme.radius);
        response.clicked
    }

    /// A button's look alone, as far `lit` and `sunk` as a [`Response`](super::Response) says.
    pub fn draw_button(&mut self, area: Rect, button: Button<'_>, lit: f32, sunk: f32) {
        let theme = self.theme;
        let (color, ink) = if button.primary {
            (theme.accent, theme.on_accent)
        } else {
            (theme.raised, theme.text)
        };
        let color = color.lighter(0.12 * lit);
        let [red, green, blue, _] = theme.shadow.0;
        let (shade, height) = (Color([red, green, blue, u8::MAX]), area.height() - LIP);
        let face = Rect::new(area.min + vec2(0.0, (LIP - 1.0) * sunk), vec2(area.width(), height));
        let base = Rect { min: face.min, max: area.max };
        self.draw.rect(base, theme.radius, color.mix(shade, 0.42));
        self.draw.rect(face, theme.radius, Paint::gradient(color.lighter(0.1), color));

        let size = (area.height() * 0.34).clamp(15.0, 22.0);
        let (style, icon_size) = (TextStyle::bold(size, ink), size * 1.25);
        let mut inner = face.inset_by(vec2(8.0, 0.0));
        let both = icon_size * 1.4 + style.width(button.label);
        match button.icon {
            Some(icon) if !button.shows_label => self.draw.icon(icon, face.center(), 22.0, ink),
            Some(icon) if both <= inner.width() => {
                inner = inner.middle(vec2(both, height));
                self.draw.icon(icon, inner.cut_left(icon_size).center(), icon_size, ink);
                self.draw.text(button.label, inner.at(1.0, 0.5), style.right());
            }
            _ => self.draw.label(button.label, inner, style.centered()),
        }
    }

    /// A labelled switch. Returns whether it was flipped.
    pub fn toggle(&mut self, area: Rect, label: &str, on: &mut bool) -> bool {
        let response = self.interact(&label, area, Keys::Press);
        *on ^= response.clicked;
        let theme = self.theme;
        self.draw.rect(area, theme.radius, theme.sunken.lighter(0.05 * response.lit));
        let mut inner = area.inset_by(vec2(14.0, 0.0));
        let track = inner.cut_right(50.0).middle(vec2(50.0, 28.0));
        self.draw.label(label, inner, theme.label());
        self.draw.rect(track, 14.0, if *on { theme.accent } else { theme.groove() });
        // The knob trails the press, and carries a mark so that colour is not the only sign.
        let side = lerp(f32::from(*on), 0.5, response.sunk * 0.7);
        let knob = track.inset_by(vec2(14.0, 0.0)).at(side, 0.5);
        self.draw.circle(knob, 11.0, Color::WHITE);
        let mark = if *on { Icon::CHECK } else { Icon::CLOSE };
        self.draw.icon(mark, knob, 13.0, theme.backdrop);
        self.focus_ring(response, area, theme.radius);
        response.clicked
    }

    /// A row of `options`, one of them `chosen`: also tabs. Returns whether the choice changed.
    pub fn choice(
        &mut self,
        area: Rect,
        label: &str,
        options: impl Iterator<Item: Display> + Clone,
        chosen: &mut usize,
    ) -> bool {
        let (theme, before, count) = (self.theme, *chosen, options.clone().count());
        let row = self.interact(&label, area, Keys::Adjust);
        if row.focused {
            let right = self.input.repeated(Key::Right) || row.clicked;
            let left = self.input.repeated(Key::Left);
            *chosen = (*chosen + count + usize::from(right) - usize::from(left)) % count;
        }
        self.draw.rect(area, theme.radius, theme.sunken);
        for (index, option) in options.enumerate() {
            let (cell, option) = (area.column(index, count, 0.0), format_into::<64>(option));
            let response = self.interact(&format_args!("{label}: {option}"), cell, Keys::Skip);
            if response.clicked {
                *chosen = index;
            }
            let (fill, ink) = if index == *chosen {
                (theme.accent, theme.on_accent)
            } else {
                (theme.raised.faded(0.6 * response.lit), theme.muted)
            };
            self.draw.rect(cell.inset(4.0), theme.radius - 4.0, fill);
            let style = TextStyle::bold(TOUCH_TARGET / 3.0, ink).centered();
            self.draw.label(option, cell.inset(5.0), style);
        }
        self.focus_ring(row, area, theme.radius);
        if *chosen != before {
            self.audio.play(&cues::TICK, 1.0);
        }
        *chosen != before
    }
}
