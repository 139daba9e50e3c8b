//! Short notices that come and go at the foot of the screen.

use crate::audio::{Effect, cues};
use crate::draw::{Icon, TextStyle, format_into};
use crate::math::{Rect, ease, vec2};
use crate::ui::Ui;
use arrayvec::{ArrayString, ArrayVec};
use core::fmt::Display;

/// The most notices that wait their turn. More are dropped.
const MAX_TOASTS: usize = 4;
const BASE_SECONDS: f32 = 2.0;
/// Added for each character, to give time to read.
const READING_SECONDS: f32 = 0.045;
const FADE_SECONDS: f32 = 0.25;
const MAX_TEXT_WIDTH: f32 = 420.0;

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Notice,
    Refusal,
    Readout,
}

struct Toast {
    text: ArrayString<200>,
    icon: Icon,
    sound: Option<&'static Effect>,
    kind: Kind,
    age: f32,
}

#[derive(Default)]
pub(super) struct Toasts(ArrayVec<Toast, MAX_TOASTS>);

impl Toasts {
    pub fn notice(&mut self, icon: Icon, text: impl Display) {
        self.add(Toast {
            text: format_into(text),
            icon,
            sound: Some(&cues::NOTICE),
            kind: Kind::Notice,
            age: 0.0,
        });
    }

    pub fn refuse(&mut self, reason: impl Display) {
        let (icon, sound) = (Icon::WARNING, Some(&cues::REFUSE));
        // It answers what the player has just done, so an older refusal gives way.
        self.0.retain(|toast| toast.kind != Kind::Refusal);
        self.add(Toast { text: format_into(reason), icon, sound, kind: Kind::Refusal, age: 0.0 });
    }

    /// Shows at once the new state of something that a key changes, in place of the last.
    pub fn readout(&mut self, icon: Icon, state: impl Display) {
        let last = self.0.first().filter(|toast| toast.kind == Kind::Readout);
        // Fading in again would flicker under a held key.
        let age = last.map_or(0.0, |toast| toast.age.min(FADE_SECONDS));
        if last.is_some() || self.0.is_full() {
            self.0.remove(0);
        }
        let (text, sound) = (format_into(state), Some(&cues::TICK));
        self.0.insert(0, Toast { text, icon, sound, kind: Kind::Readout, age });
    }

    fn add(&mut self, toast: Toast) {
        if !self.0.is_full() && self.0.iter().all(|waiting| waiting.text != toast.text) {
            self.0.push(toast);
        }
    }

    pub fn is_full(&self) -> bool {
        self.0.is_full()
    }

    /// The text on screen.
    pub fn showing(&self) -> Option<&str> {
        self.0.first().map(|toast| toast.text.as_str())
    }

    pub fn draw(&mut self, ui: &mut Ui, safe: Rect, seconds: f32) {
        let Some(toast) = self.0.first_mut() else { return };
        if let Some(sound) = toast.sound.take() {
            ui.audio.play(sound, 1.0);
        }
        toast.age += seconds;
        let left = BASE_SECONDS + READING_SECONDS * toast.text.len() as f32 - toast.age;

        let style = TextStyle::regular(15.0, ui.theme.panel);
        let width = style.width(toast.text).min(MAX_TEXT_WIDTH).min(safe.width() - 96.0) + 1.0;
        let size = vec2(width + 62.0, style.height(toast.text, width) + 22.0);
        let card = Rect::centered(safe.at(0.5, 1.0) - vec2(0.0, size.y / 2.0 + 16.0), size);
        let pen = ui.draw.save();
        ui.draw.fade(ease::out(toast.age.min(left) / FADE_SECONDS));
        ui.draw.rect(card, ui.theme.radius, ui.theme.text);
        let mut inner = card.inset_by(vec2(15.0, 11.0));
        ui.draw.icon(toast.icon, inner.cut_left(31.0).at(0.32, 0.5), 20.0, ui.theme.panel);
        ui.draw.paragraph(toast.text, inner, style);
        ui.draw.restore(pen);
        if left <= 0.0 {
            self.0.remove(0);
        }
    }
}
