//! Bots that do not look at the arena.

use super::{Commands, Pilot};
use crate::rules::{Arena, Command};
use pentacade_core::file::{Damaged, Reader, Writer};
use pentacade_core::rng::Rng;
use pentacade_core::rules::Bot;

/// The chance that the random bot gives a command in any one tick.
const COMMAND_CHANCE: f32 = 0.05;
/// The share of those that ask to respawn, dead or not.
const RESPAWN_SHARE: f32 = 0.2;

/// Gives any command, allowed or not.
pub(super) struct Random(Rng);

impl Pilot for Random {
    fn new(seed: u64) -> Self {
        Self(Rng::stream(seed, "random bot"))
    }

    fn think(&mut self, _: &Arena, _: u16) -> Option<Command> {
        let Self(rng) = self;
        rng.chance(COMMAND_CHANCE).then(|| {
            let steer = Command::Steer { x: rng.bits() as i8, y: rng.bits() as i8 };
            if rng.chance(RESPAWN_SHARE) { Command::Respawn } else { steer }
        })
    }

    fn save(&self, out: &mut Writer) {
        self.0.save(out);
    }

    fn load(&mut self, reader: &mut Reader<'_>) -> Result<(), Damaged> {
        self.0 = Rng::load(reader)?;
        Ok(())
    }
}

/// Touches nothing, and once dead stays dead.
pub(super) struct Idle;

impl Bot<Arena> for Idle {
    fn think(&mut self, _: &Arena, _: &mut Commands) {}
}
