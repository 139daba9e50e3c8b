//! Options that hold for every game.

use super::dialog::{dialog, rows};
use super::{Host, Page, ROW, Request, Shell, next_row};
use crate::draw::{Icon, format_into};
use crate::ui::{Button, Stepper};

impl Shell {
    pub(super) fn options_page(&mut self, host: &mut dyn Host) -> Option<Request> {
        let in_game = self.is_open(Page::Title).then_some(self.current);
        let games = self.slots.iter().map(|slot| slot.cabinet.info).enumerate();
        let games = games.filter(|&(index, info)| {
            in_game.is_none_or(|current| current == index) && !info.actions.is_empty()
        });
        let fullscreen = host.fullscreen();
        let can_vibrate = host.can_vibrate();
        let count = 7
            + usize::from(fullscreen.is_some())
            + usize::from(can_vibrate)
            + games.clone().count();
        let options = &mut self.options;

        dialog(
            &mut self.ui,
            "Options",
            440.0,
            |_| rows(count, ROW),
            |ui, column| {
                let volumes = [
                    ("Volume", &mut options.volume_percent),
                    ("Music", &mut options.music_percent),
                    ("Effects", &mut options.effects_percent),
                ];
                for (label, percent) in volumes {
                    let (row, stepper) = (next_row(column, ROW), Stepper::new(label, 0, 100, 5));
                    let changed = ui.stepper(row, stepper, *percent, format_args!("{percent}%"));
                    *percent = changed.unwrap_or(*percent);
                }
                ui.toggle(next_row(column, ROW), "Soundtrack", &mut options.soundtrack);
                if let Some(mut on) = fullscreen
                    && ui.toggle(next_row(column, ROW), "Fullscreen", &mut on)
                {
                    host.set_fullscreen(on);
                }
                ui.toggle(
                    next_row(column, ROW),
                    "Reduced motion",
                    &mut options.comfort.reduced_motion,
                );
                ui.toggle(next_row(column, ROW), "Screen shake", &mut options.comfort.shake);
                if can_vibrate {
                    ui.toggle(next_row(column, ROW), "Vibration", &mut options.vibration);
                }

                let mut request = None;
                for (index, info) in games {
                    let label = format_into::<64>(format_args!("Keys for {}", info.title));
                    if ui.button(
                        next_row(column, ROW),
                        Button::new(&label).with_icon(Icon::KEYBOARD),
                    ) {
                        request = Some(Request::Keys(index));
                    }
                }
                let progress = Button::new("Your progress").with_icon(Icon::FOLDER);
                ui.button(next_row(column, ROW), progress)
                    .then_some(Request::Open(Page::Progress))
                    .or(request)
            },
        )
    }
}
