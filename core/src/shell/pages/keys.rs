//! Rebinding a game's keys.

use super::dialog::{dialog, rows};
use super::{ROW, Request, Shell, next_row};
use crate::audio::cues;
use crate::draw::Icon;
use crate::input::Key;
use crate::math::vec2;
use crate::shell::slot::Slot;
use crate::shell::stage::Record;
use crate::ui::{Button, GAP};

/// The height of the players' names over their columns, in a mode that two can play.
const HEADING: f32 = 28.0;
const SLOTS_SHARE: f32 = 0.64;

impl Shell {
    /// Whether the next key pressed is to be bound, and so must not work the menu.
    pub(in crate::shell) fn is_rebinding(&self) -> bool {
        self.page_state.rebinding.is_some()
    }

    pub(super) fn keys_page(&mut self) -> Option<Request> {
        let players = self.slot().settings().slot_setting().filter(|it| it.counts_players());
        let heading = if players.is_some_and(|it| it.slots() > 1) { HEADING } else { 0.0 };
        let (ui, waiting) = (&mut self.ui, &mut self.page_state.rebinding);
        let Slot { record: Record { bindings, .. }, profile_changed, .. } =
            &mut self.slots[self.current];
        if let (Some((action, slot)), Some(key)) = (*waiting, ui.input.pressed_key()) {
            ui.input.consume_key();
            *waiting = None;
            if !key.is_reserved() {
                bindings.bind(action, slot, key);
                *profile_changed = true;
                ui.audio.play(&cues::PRESS, 1.0);
            } else if key != Key::Escape {
                self.toasts.refuse(format_args!("{} is reserved. Choose another key.", key.name()));
            }
        }

        let count = bindings.actions().len();
        dialog(
            ui,
            "Keys",
            440.0,
            |_| heading + rows(count + 1, ROW),
            |ui, column| {
                if heading > 0.0 {
                    let slots = column.cut_top(heading).cut_right(column.width() * SLOTS_SHARE);
                    for (slot, name) in ["Player 1", "Player 2"].into_iter().enumerate() {
                        ui.draw.label(
                            name,
                            slots.column(slot, 2, GAP),
                            ui.theme.label().centered(),
                        );
                    }
                }
                for (index, action) in bindings.actions().iter().enumerate() {
                    let mut row = next_row(column, ROW);
                    let slots = row.cut_right(row.width() * SLOTS_SHARE);
                    row.cut_right(GAP / 2.0);
                    ui.draw.label(action.label, row.inset_by(vec2(2.0, 0.0)), ui.theme.label());
                    for (slot, key) in action.keys.iter().enumerate() {
                        let area = slots.column(slot, 2, GAP);
                        let response =
                            ui.clickable(format_args!("{} {}", action.label, slot + 1), area);
                        if response.clicked {
                            *waiting =
                                Some((index, slot)).filter(|&chosen| *waiting != Some(chosen));
                        }
                        let button = if *waiting == Some((index, slot)) {
                            Button::new("Press a key").primary()
                        } else {
                            Button::new(key.map_or("None", Key::name))
                        };
                        ui.draw_button(area, button, response.lit, response.sunk);
                        ui.focus_ring(response, area, ui.theme.radius);
                    }
                }
                if ui.button(
                    next_row(column, ROW),
                    Button::new("Reset keys").with_icon(Icon::RESTART),
                ) {
                    bindings.reset();
                    *profile_changed = true;
                    *waiting = None;
                }
                None
            },
        )
    }
}
