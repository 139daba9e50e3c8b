//! The question before something is thrown away.

use super::frame::Frame;
use crate::rules::Command;
use pentacade_core::ui::Answer;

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
        Step::Resign if frame.table().journey().is_some() => (
            "Resign?",
            "It counts as a defeat: a crow will take the loot of your next win.",
            "Resign",
        ),
        Step::Resign => ("Resign?", "Your opponent wins this game.", "Resign"),
        Step::Leave => ("Leave this game?", "It will end, and its moves will be lost.", "New game"),
        Step::Deal => (
            "Deal new armies?",
            "Your own position will be lost. The editor can copy it first.",
            "Deal",
        ),
    };
    match frame.ui.question(title, text, ["Cancel", answer]) {
        Some(Answer::Yes) => step.take(frame),
        Some(_) => frame.desk.close(),
        None => {}
    }
}
