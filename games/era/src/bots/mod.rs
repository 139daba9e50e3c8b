//! Computer players for the player's seat.

mod careful;
mod casual;
mod route;
mod sight;
mod simple;
mod tactics;

use crate::rules::{Arena, Command, load_vector};
use alloc::boxed::Box;
use pentacade_core::clock::TICKS_PER_SECOND;
use pentacade_core::file::{Damaged, Reader};
use pentacade_core::math::Vec2;
use pentacade_core::queue::Queue;
use pentacade_core::rules::{BotKind, Seat};

/// The bots, best first.
pub(crate) const BOTS: &[BotKind<Arena>] = &[
    BotKind { name: "careful", create: |_| Box::new(careful::Careful::default()) },
    BotKind { name: "casual", create: |seed| Box::new(casual::Casual::new(seed)) },
    BotKind { name: "random", create: |seed| Box::new(simple::Random::new(seed)) },
    BotKind { name: "idle", create: |_| Box::new(simple::Idle) },
];

/// How long a bot stays dead, so that whoever is watching sees what happened.
const MOURNING_TICKS: u32 = TICKS_PER_SECOND;

/// The most that a coordinate of a direction can be: 1, with room for rounding.
const MAX_COORDINATE: f32 = 1.01;

type Commands = Queue<(Seat, Command)>;

/// Gives `steer` unless it is already in force, which keeps replays small.
fn change_steer(arena: &Arena, steer: Command, commands: &mut Commands) {
    if steer != arena.steering() {
        commands.push((Seat::FIRST, steer));
    }
}

fn load_direction(reader: &mut Reader<'_>) -> Result<Vec2, Damaged> {
    load_vector(reader, -MAX_COORDINATE..=MAX_COORDINATE)
}

/// Counts a tick spent dead, and asks to respawn when there have been enough.
fn mourn(ticks_dead: &mut u32, commands: &mut Commands) {
    *ticks_dead += 1;
    if *ticks_dead >= MOURNING_TICKS {
        *ticks_dead = 0;
        commands.push((Seat::FIRST, Command::Respawn));
    }
}
