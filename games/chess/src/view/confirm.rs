//! The question before something is thrown away.

use super::frame::Frame;
use super::layout::{GAP, ROW, next_row};
use crate::rules::Command;
use pentacade_core::ui::Button;

const WIDTH: f32 = 400.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Resign,
    /// Returns to the lobby: to the player's own position, or else to fresh armies.
    Leave,
    Deal,
}

impl Step {
    pub fn take(self, frame: &mut Frame<'_, '_>) {
        let commands: &[Command] = match self {
            Self::Resign => &[Command::Resign],
            Self::Leave if frame.table().lobby().is_custom => &[Command::Leave],
            Self::Leave => &[Command::Leave, Command::Deal],
            Self::Deal => &[Command::Deal],
        };
        commands.iter().for_each(|&command| frame.commands.push(command));
        frame.desk.dialog = None;
    }
}

pub fn ask(frame: &mut Frame<'_, '_>, step: Step) {
    let (title, text, answer) = match step {
        Step::Resign => ("Resign?", "Your opponent wins this game.", "Resign"),
        Step::Leave => ("Leave this game?", "It will end, and its moves will be lost.", "New game"),
        Step::Deal => (
            "Deal new armies?",
            "Your own position will be lost. The editor can copy it first.",
            "Deal",
        ),
    };
    let style = frame.ui.theme.body();
    let height = |width| style.height(text, width) + 2.0 * GAP + ROW;
    frame.dialog(title, WIDTH, height, |frame, column| {
        let used = frame.ui.draw.paragraph(text, *column, style);
        next_row(column, used + GAP);
        let row = next_row(column, ROW);
        if frame.button(row.column(0, 2, GAP), Button::new("Cancel")) {
            frame.desk.close();
        }
        if frame.button(row.column(1, 2, GAP), Button::new(answer).primary()) {
            step.take(frame);
        }
    });
}
