//! The rules: items are placed on a grid, and groups of equal ones merge. Time plays no part.

mod board;
mod cells;
mod config;
mod edit;
mod luck;
mod observe;
mod position;
mod protocol;
mod shuffle;
mod store;
#[cfg(test)]
mod tests;
mod tuning;

pub(crate) use board::Board;
pub(crate) use cells::{Cell, Cells, MAX_CELLS};
pub(crate) use config::{Config, Mode};
pub(crate) use position::Position;
pub(crate) use protocol::{Command, Event, Power, Refusal};
pub(crate) use tuning::{FORCE_COUNT, REWARDED_LINK};

use crate::bots::BOTS;
use crate::settings::SETTINGS;
use arrayvec::ArrayVec;
use luck::Luck;
use pentacade_core::clock::TICKS_PER_SECOND;
use pentacade_core::file::{Damaged, Reader, Writer};
use pentacade_core::hash::StateHasher;
use pentacade_core::queue::Queue;
use pentacade_core::rules::{BotKind, Outcome, Rules, Score, Seat};
use pentacade_core::settings::{Setting, Settings};
use position::Turn;
use tuning::{UNDO_DEPTH, UNDOS};

/// A game of Pixel Merge Mania.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Garden {
    seed: u64,
    config: Config,
    now: State,
    /// The states before the latest moves, oldest first.
    history: ArrayVec<State, UNDO_DEPTH>,
    undos_left: u32,
    over: bool,
}

/// All that a move changes, and so all that an undo restores.
#[derive(Clone, Debug, PartialEq, Eq)]
struct State {
    position: Position,
    luck: Luck,
    moves: u32,
}

impl Garden {
    /// Remembers the present state for undo, and counts a move.
    fn begin_move<'a>(
        &'a mut self,
        events: &'a mut Queue<Event>,
    ) -> (Turn<'a, impl FnMut(Event)>, &'a mut Luck) {
        if self.undos_left > 0 {
            if self.history.is_full() {
                self.history.remove(0);
            }
            self.history.push(self.now.clone());
        }
        let State { position, luck, moves } = &mut self.now;
        *moves = moves.saturating_add(1);
        (Turn { position, config: &self.config, listener: |event| events.push(event) }, luck)
    }

    fn undo(&mut self, events: &mut Queue<Event>) {
        if let Some(earlier) = self.history.pop() {
            self.now = earlier;
            self.undos_left -= 1;
            events.push(Event::Undone);
        }
    }

    fn end_if_stuck(&mut self, events: &mut Queue<Event>) {
        if !self.over && self.now.position.is_stuck(&self.config) {
            self.over = true;
            events.push(Event::Ended);
        }
    }
}

impl Rules for Garden {
    const NAME: &'static str = "merge";
    const REVISION: u32 = 1;
    const SETTINGS: &'static [Setting] = SETTINGS;
    const BOTS: &'static [BotKind<Self>] = BOTS;
    /// Two hours. On a large grid with few tiers, a good player never runs out of room.
    const ENDLESS_TICKS: Option<u64> = Some(2 * 60 * 60 * TICKS_PER_SECOND as u64);

    type Command = Command;
    type Event = Event;
    type Refusal = Refusal;

    fn new(seed: u64, settings: &Settings) -> Self {
        let config = Config::new(Mode::of(settings), settings);
        let position = Position::new(luck::opening_board(seed, &config));
        let now = State { position, luck: Luck::new(seed, &config), moves: 0 };
        let undos_left = if config.mode.has_extras() { UNDOS } else { 0 };
        Self { seed, config, now, history: ArrayVec::new(), undos_left, over: false }
    }

    fn is_daily(settings: &Settings) -> bool {
        Mode::of(settings) == Mode::Daily
    }

    fn save(&self, out: &mut Writer) {
        self.write(out);
    }

    fn load(seed: u64, settings: &Settings, reader: &mut Reader<'_>) -> Result<Self, Damaged> {
        Self::read(seed, settings, reader)
    }

    fn apply(
        &mut self,
        seat: Seat,
        command: Command,
        events: &mut Queue<Event>,
    ) -> Result<(), Refusal> {
        if seat != Seat::FIRST {
            return Err(Refusal::NoSuchSeat);
        }
        self.check(command)?;
        match command {
            Command::Place(cell) => {
                let (mut turn, luck) = self.begin_move(events);
                turn.place(cell, luck.deal(turn.config));
            }
            Command::Shuffle => {
                let (mut turn, luck) = self.begin_move(events);
                turn.shuffle(&mut luck.shuffles);
            }
            Command::Remove(cell) => self.begin_move(events).0.remove(cell),
            Command::Force(cell) => self.begin_move(events).0.force(cell),
            Command::Undo => self.undo(events),
        }
        self.end_if_stuck(events);
        Ok(())
    }

    fn tick(&mut self, _: &mut Queue<Event>) {}

    fn edit(&mut self, settings: &Settings, events: &mut Queue<Event>) {
        let config = Config::new(self.config.mode, settings);
        if core::mem::replace(&mut self.config, config) != self.config {
            self.history.clear();
        }
        self.now.refit(&self.config);
        events.push(Event::Edited);
        self.end_if_stuck(events);
    }

    fn hash(&self, hasher: &mut StateHasher) {
        self.digest(hasher);
    }

    fn outcome(&self) -> Outcome {
        match self.over {
            false => Outcome::Playing,
            true if self.best_tier() == self.config.top_tier() => Outcome::Won,
            true => Outcome::Lost,
        }
    }

    fn score(&self) -> Option<Score> {
        let details = [self.best_tier() as u32, self.moves()];
        Some(Score { points: self.points(), details, attempt: 0, over: self.over })
    }

    fn stats(&self, report: &mut dyn FnMut(&'static str, i64)) {
        report("score", self.points().into());
        report("top_tier", self.best_tier() as i64 + 1);
        report("moves", self.moves().into());
        report("best_chain", self.best_chain().into());
        report("items", self.entities().into());
    }

    fn entities(&self) -> u32 {
        self.board().occupied().len() as u32
    }
}
