//! What the view and the bots can see.

use super::components::*;
use super::{Arena, Command, EraStats, PLAYER};
use hecs::Satisfies;
use pentacade_core::math::Vec2;

/// A warrior as it stands.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Warrior {
    /// Who it is, from one life to the next. The player is 0.
    pub slot: u8,
    pub position: Vec2,
    /// Its position a tick ago.
    pub previous: Vec2,
    /// In radians: toward the foe in range, or else the way it last walked.
    pub facing: f32,
    pub radius: f32,
    /// Counted from 0.
    pub era: usize,
    pub xp: u32,
    pub health: f32,
    pub max_health: f32,
    /// Ticks since the swing under way began.
    pub swing: Option<u32>,
    /// Whether it is too new to strike or be struck.
    pub protected: bool,
    /// Whether it is a rival in its Fighting state.
    pub fighting: bool,
    /// The nearest foe in range, or else the one it is chasing.
    pub target: Option<u8>,
}

/// A dot or an orb.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Pickup {
    pub position: Vec2,
    /// Its position a tick ago.
    pub previous: Vec2,
    pub xp: u32,
    /// Whether it is an orb from a death.
    pub dropped: bool,
    /// Ticks since it appeared.
    pub age: u32,
}

/// What the player has made of one life.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Life {
    pub ticks: u32,
    pub kills: u32,
    pub dots: u32,
    pub xp: u32,
    pub era: usize,
}

/// How the player's life ended.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Fall {
    pub at: Vec2,
    pub killer_era: usize,
}

impl Arena {
    /// The length of each wall.
    pub(crate) fn size(&self) -> f32 {
        self.config.size
    }

    pub(crate) fn seed(&self) -> u64 {
        self.seed
    }

    pub(crate) fn ticks(&self) -> u32 {
        self.ticks
    }

    /// The XP at which `era` begins.
    pub(crate) fn threshold(&self, era: usize) -> u32 {
        self.config.thresholds[era]
    }

    pub(crate) fn era_stats(&self, era: usize) -> EraStats {
        self.config.eras[era]
    }

    /// The steer in force.
    pub(crate) fn steering(&self) -> Command {
        Command::Steer { x: self.steer[0], y: self.steer[1] }
    }

    /// The player's present life or, while dead, the one just ended.
    pub(crate) fn life(&self) -> Life {
        self.life
    }

    /// The most XP of any life before [that one](Self::life).
    pub(crate) fn xp_to_beat(&self) -> u32 {
        self.career.xp_to_beat
    }

    /// How the player fell, if dead.
    pub(crate) fn fall(&self) -> Option<Fall> {
        self.fall
    }

    /// The player, if alive.
    pub(crate) fn player(&self) -> Option<Warrior> {
        self.warrior(PLAYER)
    }

    /// The warrior in `slot`, if alive.
    pub(crate) fn warrior(&self, slot: u8) -> Option<Warrior> {
        let mut parts = self.world.query_one::<WarriorParts>(self.entity(slot)?);
        parts.get().ok().map(|parts| self.describe(parts))
    }

    /// Visits the living, the player included.
    pub(crate) fn each_warrior(&self, mut visit: impl FnMut(Warrior)) {
        self.world.query::<WarriorParts>().iter().for_each(|parts| visit(self.describe(parts)));
    }

    pub(crate) fn each_pickup(&self, mut visit: impl FnMut(Pickup)) {
        let mut pickups = self.world.query::<(&Place, &Loot, Satisfies<&Scatter>)>();
        for (&Place { position, previous }, &Loot { xp, age }, dropped) in &mut pickups {
            visit(Pickup { position, previous, xp, dropped, age });
        }
    }

    fn describe(&self, (slot, place, motion, rank, health, weapon, mind): WarriorParts) -> Warrior {
        let EraStats { radius, max_health, .. } = self.era_stats(rank.era);
        let quarry = mind.and_then(|mind| mind.quarry);
        Warrior {
            slot: slot.0,
            position: place.position,
            previous: place.previous,
            facing: motion.gaze.to_angle(),
            radius,
            era: rank.era,
            xp: rank.xp,
            health: health.fraction * max_health,
            max_health,
            swing: weapon.swing(),
            protected: health.protection > 0,
            fighting: quarry.is_some(),
            target: weapon.foe.or(quarry).filter(|&slot| self.entity(slot).is_some()),
        }
    }
}
