//! The rules of free play, through their commands.

mod dealing;
mod invariants;
mod pgn;
mod playing;
mod setting_up;

use super::*;
use pentacade_chess_board::{Layout, Square};
use pentacade_core::settings::Value;
use std::vec::Vec;

const PLAIN: (&str, &str) = ("abilities", "0");
const HOT_SEAT: (&str, &str) = ("opponent", "friend");

/// Those of free play, unless `changes` has another mode.
pub(super) fn settings(changes: &[(&str, &str)]) -> Settings {
    let mut settings = Settings::new(SETTINGS);
    for (key, text) in [("mode", "free")].iter().chain(changes) {
        let value = text.parse().map_or_else(|_| Value::Text((*text).into()), Value::Number);
        settings.set(key, &value).unwrap();
    }
    settings
}

pub(super) fn at(name: &str) -> Square {
    Square::named(name).unwrap()
}

impl Table {
    pub(super) fn with(changes: &[(&str, &str)]) -> Self {
        Self::new(0, &settings(changes))
    }

    /// A game that has begun from `text`.
    fn from(text: &str, changes: &[(&str, &str)]) -> Self {
        let mut table = Self::with(changes);
        table.paste(text).unwrap();
        table.give(Command::Begin).unwrap();
        table
    }

    fn begun(changes: &[(&str, &str)]) -> Self {
        let mut table = Self::with(changes);
        table.give(Command::Begin).unwrap();
        table
    }

    pub(super) fn give(&mut self, command: Command) -> Result<Vec<Event>, Refusal> {
        let mut events = Queue::new(16);
        self.apply(Seat::FIRST, command, &mut events).map(|()| events.to_vec())
    }

    fn paste(&mut self, text: &str) -> Result<Vec<Event>, Refusal> {
        for (index, chunk) in text.as_bytes().chunks(SPELLED_BYTES).enumerate() {
            let mut bytes = [0; SPELLED_BYTES];
            bytes[..chunk.len()].copy_from_slice(chunk);
            self.give(Command::Spell((index * SPELLED_BYTES) as u16, bytes))?;
        }
        self.give(Command::Read)
    }

    /// Plays each of `moves`, and waits for whatever the computer answers.
    pub(super) fn moves(&mut self, moves: &str) {
        for text in moves.split_whitespace() {
            let chosen =
                self.battle.position().find_move(text).unwrap_or_else(|| panic!("no {text}"));
            self.give(Command::Move(chosen.bits())).unwrap();
            self.settle();
        }
    }

    /// Returns how many ticks the computer thought for.
    pub(super) fn settle(&mut self) -> u16 {
        let mut events = Queue::new(16);
        let idle = (0..u16::MAX).find(|_| {
            !self.is_thinking() || {
                self.tick(&mut events);
                false
            }
        });
        idle.expect("it stops thinking")
    }

    pub(super) fn state(&self) -> u64 {
        let mut hasher = StateHasher::default();
        self.hash(&mut hasher);
        hasher.finish()
    }
}
