//! Plays either mode to the end. It starts jobs and writes rules, and never hauls anything by hand.
//!
//! It works everything out afresh from one seat's [`Outlook`], and remembers only how far the turn
//! has come. The computer players of a Conquest are the same, each with its own doctrine.

mod expansion;
mod logistics;
mod tuning;
mod voyage;
mod war;

use super::TICKS_PER_TURN;
use crate::rules::{Command, Job, Level, Outlook, UnitId, World};
use pentacade_core::file::{Damaged, Reader, Writer};
use pentacade_core::queue::Queue;
use pentacade_core::rules::{Bot, Seat};
use tuning::Doctrine;

/// Each comes up once a turn, and may give one command.
type Concern = fn(Outlook<'_>, &Doctrine) -> Option<Command>;

const ECONOMY: [Concern; 7] = [
    logistics::retire_a_vehicle,
    expansion::scout,
    expansion::gather,
    logistics::set_recipes,
    logistics::supply,
    expansion::build,
    logistics::research,
];
const ESCAPE: [Concern; 3] = [voyage::find_the_spell, voyage::open_the_portal, voyage::leave];
const CONQUEST: [Concern; 5] =
    [war::recruit, war::mass_at_a_port, war::launch, war::mend_walls, war::sally];

/// One turn's commands: the concerns in order, and then each army and battleship.
#[derive(Default)]
pub struct Agenda {
    concerns_done: u8,
    next_unit: u16,
}

impl Agenda {
    pub fn next(&mut self, outlook: Outlook<'_>, level: Level) -> Option<Command> {
        let (doctrine, of_mode): (_, &[_]) = match outlook.is_at_war() {
            true => (Doctrine::of(level), &CONQUEST),
            false => (&tuning::ESCAPE, &ESCAPE),
        };
        let mut concerns = ECONOMY.iter().chain(of_mode).skip(self.concerns_done.into());
        let command = concerns.find_map(|concern| {
            self.concerns_done += 1;
            concern(outlook, doctrine)
        });
        command.or_else(|| {
            let first = self.next_unit;
            outlook.units().filter(|(id, _)| id.0 >= first).find_map(
                |(id @ UnitId(index), unit)| {
                    self.next_unit = index + 1;
                    war::lead(outlook, doctrine, id, unit)
                },
            )
        })
    }
}

/// Takes the place of every person, at one command a tick.
#[derive(Default)]
pub struct Steward {
    agenda: Agenda,
    ticks: u32,
}

impl Bot<World> for Steward {
    fn think(&mut self, world: &World, commands: &mut Queue<(Seat, Command)>) {
        let seat = world.acting();
        if world.persons().next().is_none() {
            return;
        }
        self.ticks = (self.ticks + 1).min(TICKS_PER_TURN);
        if let Some(command) = self.agenda.next(world.outlook(), Level::Hard) {
            commands.push((seat, command));
        } else if self.ticks == TICKS_PER_TURN {
            *self = Self::default();
            commands.push((seat, Command::EndTurn));
        }
    }

    fn save(&self, out: &mut Writer) {
        out.value(&(self.ticks, self.agenda.concerns_done, self.agenda.next_unit));
    }

    fn load(&mut self, _world: &World, reader: &mut Reader<'_>) -> Result<(), Damaged> {
        self.ticks = reader.within(..=TICKS_PER_TURN)?;
        reader
            .value()
            .map(|(concerns_done, next_unit)| self.agenda = Agenda { concerns_done, next_unit })
    }
}

/// The command for `job`, if it can be done now.
fn start(outlook: Outlook<'_>, job: Job) -> Option<Command> {
    outlook.plan(job).is_ok().then_some(Command::Start(job))
}
