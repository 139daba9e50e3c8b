//! Moving the keyboard's focus. Widgets called one after another at one height form a row.

use super::Ui;
use super::interact::{Keys, Widget};
use crate::audio::cues;
use crate::input::Key;

impl Ui {
    /// Says that this screen is a menu, though a field comes before its main button.
    pub fn start_at_main_button(&mut self) {
        self.widgets.starts_at_main_button = true;
    }

    /// Gives the keyboard's focus to the next widget made in this frame.
    pub fn focus_next(&mut self) {
        self.widgets.is_focus_offered = true;
    }

    pub(super) fn move_focus(&mut self) {
        let widgets = &self.widgets.previous[..];
        let stops = || widgets.iter().filter(|widget| widget.keys != Keys::Skip);
        let Some(from) = stops().position(|widget| Some(widget.id) == self.widgets.focus) else {
            // A form starts at its first field, a menu at its main button.
            let is_start = |widget: &&Widget| match widget.keys {
                Keys::Adjust => !self.widgets.starts_at_main_button,
                keys => keys == Keys::PressFirst,
            };
            let first = stops().find(is_start).or(stops().next());
            self.widgets.focus = first.map(|widget| widget.id).or(self.widgets.focus);
            return;
        };
        let Some(here) = stops().nth(from) else { return };
        // Both wrap round the ends of the screen.
        let later = || stops().skip(from + 1).chain(stops().take(from));
        let earlier = || {
            let after = stops().count() - from;
            stops().rev().skip(after).chain(stops().rev().take(after - 1))
        };

        let input = &self.input;
        let shift = input.held(Key::LeftShift) || input.held(Key::RightShift);
        let sideways = here.keys != Keys::Adjust;
        let to = if input.repeated(Key::Down) {
            nearest_in_next_row(here, later())
        } else if input.repeated(Key::Up) {
            nearest_in_next_row(here, earlier())
        } else if input.repeated(Key::Tab) && shift || input.repeated(Key::Left) && sideways {
            earlier().next()
        } else if input.repeated(Key::Tab) || input.repeated(Key::Right) && sideways {
            later().next()
        } else {
            None
        };
        if let Some(to) = to {
            self.widgets.focus = Some(to.id);
            if to.scrolls {
                self.scroll.reveal(to.area);
            }
            self.audio.play(&cues::MOVE, 1.0);
        }
    }
}

fn same_row(a: &Widget, b: &Widget) -> bool {
    a.scrolls == b.scrolls && (a.area.center().y - b.area.center().y).abs() < 4.0
}

fn nearest_in_next_row<'a>(
    here: &Widget,
    others: impl Iterator<Item = &'a Widget>,
) -> Option<&'a Widget> {
    let mut others = others.skip_while(|other| same_row(here, other)).peekable();
    let first = *others.peek()?;
    let offset = |other: &Widget| (other.area.center().x - here.area.center().x).abs() as u32;
    others.take_while(|other| same_row(first, other)).min_by_key(|other| offset(other))
}
