//! The two ways back: undo within a turn, and a refuge to return to from a hopeless game.

use super::protocol::Command;
use super::refusal::Refusal;
use super::save::Sink;
use super::state::State;
use alloc::vec::Vec;
use pentacade_core::file::{Damaged, Reader};
use pentacade_core::rules::Seat;

/// After this many commands in a turn, those so far can no longer be undone.
const MAX_UNDO: usize = 128;

/// The state before this turn's commands, and those commands. Undoing gives all but the last again.
pub struct Undo {
    before: State,
    commands: Vec<(u8, Command)>,
}

impl Undo {
    pub fn new(state: &State) -> Self {
        Self { before: state.sibling(), commands: Vec::with_capacity(MAX_UNDO + 1) }
    }

    pub fn is_possible(&self) -> bool {
        !self.commands.is_empty()
    }

    pub fn forget(&mut self) {
        self.commands.clear();
    }

    /// Carries out a command, and remembers it.
    pub fn give(&mut self, state: &mut State, seat: Seat, command: Command) -> Result<(), Refusal> {
        if self.commands.is_empty() {
            self.before.copy_from(state);
        }
        state.command(seat, &command)?;
        self.commands.push((seat.0, command));
        if self.commands.len() > MAX_UNDO {
            self.forget();
        }
        Ok(())
    }

    pub fn take_back(&mut self, state: &mut State) -> Result<(), Refusal> {
        self.commands.pop().ok_or(Refusal::NothingToUndo)?;
        state.copy_from(&self.before);
        // A command saved under other rules may now be refused, and is then undone too.
        self.commands.retain(|(seat, command)| state.command(Seat(*seat), command).is_ok());
        state.events.clear();
        Ok(())
    }

    pub fn write(&self, out: &mut impl Sink) {
        out.count(self.commands.len());
        self.commands.iter().for_each(|command| out.put(command));
        if self.is_possible() {
            self.before.write(out);
        }
    }

    pub fn read(&mut self, reader: &mut Reader<'_>) -> Result<(), Damaged> {
        for _ in 0..reader.count(MAX_UNDO)? {
            let seat = reader.within(..self.before.players.len() as u8)?;
            self.commands.push((seat, reader.value()?));
        }
        if self.is_possible() { self.before.read(reader) } else { Ok(()) }
    }
}

/// An earlier turn at which the people were many and fed.
pub struct Refuge {
    state: State,
}

impl Refuge {
    pub fn new(state: &State) -> Self {
        Self { state: state.sibling() }
    }

    pub fn turn(&self) -> u32 {
        self.state.turn
    }

    pub fn keep(&mut self, state: &State) {
        self.state.copy_from(state);
    }

    pub fn restore(&self, state: &mut State) {
        state.copy_from(&self.state);
    }

    pub fn write(&self, out: &mut impl Sink) {
        self.state.write(out);
    }

    pub fn read(&mut self, reader: &mut Reader<'_>) -> Result<(), Damaged> {
        self.state.read(reader)
    }
}
