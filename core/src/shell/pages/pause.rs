//! The pause menu, and the question before a game is thrown away.

use super::dialog::{dialog, question, rows};
use super::{Page, ROW, Request, Shell, next_row};
use crate::draw::Icon;
use crate::input::Key;
use crate::shell::Cabinet;
use crate::ui::{Button, GAP};

const RESUME_HEIGHT: f32 = 58.0;

impl Shell {
    pub(super) fn pause_page(&mut self) -> Option<Request> {
        // Esc does not resume such a game, so Space must, wherever the focus is.
        let resumes = self.pauses_hard() && self.ui.input.pressed(Key::Space);
        if resumes {
            self.ui.input.consume_key();
        }
        let watching_replay = self.slot().replay.is_some();
        let restart = match self.slot().unfinished() {
            _ if watching_replay => Request::Seek(0),
            Some(_) => Request::Open(Page::Restart),
            None => Request::NewGame,
        };
        let may_restart = self.slot().played().is_none() || self.slot().summary().is_none();
        let Cabinet { face, info, rulebook, .. } = self.slot().cabinet;
        let may_edit = !watching_replay && !rulebook.settings.is_empty();
        let entries = [
            may_restart.then_some(("Restart", Icon::RESTART, restart)),
            may_edit.then_some(("Edit game", Icon::SLIDERS, Request::Open(Page::Edit))),
            (!info.tips.is_empty()).then_some((
                "How to play",
                Icon::HELP,
                Request::Open(Page::Help),
            )),
            Some(("Options", Icon::GEAR, Request::Open(Page::Options))),
            face.keeps_scores.then_some(("Scores", Icon::TROPHY, Request::Open(Page::Scores))),
            Some(("Title screen", Icon::HOME, Request::Title)),
        ];
        let count = entries.iter().flatten().count();
        let height = |_| RESUME_HEIGHT + GAP + rows(count.div_ceil(2), ROW);
        dialog(&mut self.ui, "Paused", 400.0, height, |ui, column| {
            let resume = Button::new("Resume").with_icon(Icon::PLAY).primary();
            let pressed = ui.button(next_row(column, RESUME_HEIGHT), resume);
            let mut request = (pressed || resumes).then_some(Request::Back);
            let mut row = *column;
            for (index, &(label, icon, wanted)) in entries.iter().flatten().enumerate() {
                if index % 2 == 0 {
                    row = next_row(column, ROW);
                }
                let alone = index % 2 == 0 && index + 1 == count;
                let area = if alone { row } else { row.column(index % 2, 2, GAP) };
                if ui.button(area, Button::new(label).with_icon(icon)) {
                    request = Some(wanted);
                }
            }
            request
        })
    }

    pub(super) fn restart_page(&mut self) -> Option<Request> {
        if let Some(summary) = self.slot().summary() {
            let warning = format_args!("{summary}. All of it will be lost.");
            let answers = [("Erase", Request::NewGame), ("Keep it", Request::Back)];
            return question(&mut self.ui, "Erase this game?", warning, answers);
        }
        let warning = if self.slot().ranked_scores().any(|score| score.points > 0) {
            "The game in progress will end here. Its score still counts."
        } else {
            "The game in progress will end, and a new one will begin."
        };
        question(
            &mut self.ui,
            "Start again?",
            warning,
            [("Cancel", Request::Back), ("New game", Request::NewGame)],
        )
    }
}
