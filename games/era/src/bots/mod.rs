//! Computer players for the players' seats.

mod careful;
mod casual;
mod route;
mod sight;
mod simple;
mod tactics;

use crate::rules::{Arena, Command, MAX_PLAYERS, PLAYER, load_vector};
use alloc::boxed::Box;
use pentacade_core::clock::TICKS_PER_SECOND;
use pentacade_core::file::{Damaged, Reader, Writer};
use pentacade_core::math::Vec2;
use pentacade_core::queue::Queue;
use pentacade_core::rules::{Bot, BotKind, Seat};

/// The bots, best first.
pub(crate) const BOTS: &[BotKind<Arena>] = &[
    BotKind { name: "careful", create: Team::<careful::Careful>::boxed },
    BotKind { name: "casual", create: Team::<casual::Casual>::boxed },
    BotKind { name: "random", create: Team::<simple::Random>::boxed },
    BotKind { name: "idle", create: |_| Box::new(simple::Idle) },
];

/// How long a bot stays dead, so that whoever is watching sees what happened.
const MOURNING_TICKS: u32 = TICKS_PER_SECOND;

/// The most that a coordinate of a direction can be: 1, with room for rounding.
const MAX_COORDINATE: f32 = 1.01;

type Commands = Queue<(Seat, Command)>;

/// One way of playing one warrior.
trait Pilot: 'static {
    fn new(seed: u64) -> Self;
    /// What the player in `slot` asks for before this tick, if anything.
    fn think(&mut self, arena: &Arena, slot: u16) -> Option<Command>;
    fn save(&self, out: &mut Writer);
    fn load(&mut self, reader: &mut Reader<'_>) -> Result<(), Damaged>;
}

/// A pilot for each seat.
struct Team<P>([P; MAX_PLAYERS]);

impl<P: Pilot> Team<P> {
    fn boxed(seed: u64) -> Box<dyn Bot<Arena>> {
        Box::new(Self([P::new(seed), P::new(!seed)]))
    }
}

impl<P: Pilot> Bot<Arena> for Team<P> {
    fn think(&mut self, arena: &Arena, commands: &mut Commands) {
        for (slot, pilot) in (PLAYER..arena.players()).zip(&mut self.0) {
            if let Some(command) = pilot.think(arena, slot) {
                commands.push((Seat(slot as u8), command));
            }
        }
    }

    fn save(&self, out: &mut Writer) {
        self.0.iter().for_each(|pilot| pilot.save(out));
    }

    fn load(&mut self, _: &Arena, reader: &mut Reader<'_>) -> Result<(), Damaged> {
        let saved = if reader.version() == 1 { 1 } else { MAX_PLAYERS };
        self.0[..saved].iter_mut().try_for_each(|pilot| pilot.load(reader))
    }
}

/// A steer toward `direction`, unless that is already in force, which keeps replays small.
fn change_steer(arena: &Arena, slot: u16, direction: Vec2) -> Option<Command> {
    Some(Command::steer(direction)).filter(|&steer| steer != arena.hero(slot).steering())
}

fn load_direction(reader: &mut Reader<'_>) -> Result<Vec2, Damaged> {
    load_vector(reader, -MAX_COORDINATE..=MAX_COORDINATE)
}

/// Counts a tick spent dead, and asks to respawn when there have been enough.
fn mourn(ticks_dead: &mut u32) -> Option<Command> {
    *ticks_dead = (*ticks_dead + 1) % MOURNING_TICKS;
    (*ticks_dead == 0).then_some(Command::Respawn)
}
