//! Plays Escape to the end. It starts jobs and writes rules, and never hauls anything by hand.

mod expansion;
mod logistics;
mod tuning;
mod voyage;

use super::TICKS_PER_TURN;
use crate::rules::{Command, Job, Outlook, World};
use pentacade_core::file::{Damaged, Reader, Writer};
use pentacade_core::queue::Queue;
use pentacade_core::rules::{Bot, Seat};

/// Each gets one tick of a turn, and may give one command.
const CONCERNS: &[fn(Outlook<'_>) -> Option<Command>] = &[
    logistics::retire_a_vehicle,
    expansion::scout,
    expansion::gather,
    logistics::set_recipes,
    logistics::supply,
    expansion::build,
    logistics::research,
    voyage::find_the_spell,
    voyage::open_the_portal,
    voyage::leave,
];

/// It works everything out afresh from the world, and remembers only how far the turn has come.
#[derive(Default)]
pub struct Steward {
    tick: u32,
}

impl Bot<World> for Steward {
    fn think(&mut self, world: &World, commands: &mut Queue<(Seat, Command)>) {
        let concern = CONCERNS.get(self.tick as usize);
        self.tick = (self.tick + 1) % TICKS_PER_TURN;
        let command = match self.tick {
            0 => Some(Command::EndTurn),
            _ => concern.and_then(|concern| concern(world.outlook(Seat::FIRST))),
        };
        command.into_iter().for_each(|command| commands.push((Seat::FIRST, command)));
    }

    fn save(&self, out: &mut Writer) {
        out.value(&self.tick);
    }

    fn load(&mut self, _world: &World, reader: &mut Reader<'_>) -> Result<(), Damaged> {
        reader.within(..TICKS_PER_TURN).map(|tick| self.tick = tick)
    }
}

/// The command for `job`, if it can be done now.
fn start(outlook: Outlook<'_>, job: Job) -> Option<Command> {
    outlook.plan(job).is_ok().then_some(Command::Start(job))
}
