//! What the view and the bots can see.

use super::components::*;
use super::conquest::{Boosts, Boss, Field, Intent};
use super::roster::FIRST_BOSS;
use super::{Arena, Arms, Hero, Mode};
use hecs::Without;
use pentacade_core::math::Vec2;

/// A warrior as it stands.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Warrior {
    /// Who it is, from one life to the next. The first player is 0.
    pub slot: u16,
    pub(crate) position: Vec2,
    /// Its position a tick ago.
    pub(crate) previous: Vec2,
    /// In radians: toward the foe in range, or else the way it last walked.
    pub(crate) facing: f32,
    pub(crate) radius: f32,
    /// Counted from 0.
    pub era: usize,
    /// What it has gathered in this life.
    pub xp: u32,
    pub(crate) health: f32,
    pub(crate) max_health: f32,
    /// Ticks since the swing under way began.
    pub(crate) swing: Option<u32>,
    /// Whether it is too new to strike or be struck.
    pub(crate) protected: bool,
    /// Whether it is a rival that is after someone.
    pub(crate) fighting: bool,
    /// Whether it is a rival of Conquest that is running from someone.
    pub(crate) fleeing: bool,
    /// The nearest foe in range, or else the one it is chasing.
    pub(crate) target: Option<u16>,
    pub(crate) boosts: Boosts,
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

impl Arena {
    pub(crate) fn mode(&self) -> Mode {
        self.config.mode
    }

    /// The length of each wall.
    pub(crate) fn size(&self) -> f32 {
        self.config.size
    }

    pub(crate) fn field(&self) -> &Field {
        &self.field
    }

    pub(crate) fn seed(&self) -> u64 {
        self.seed
    }

    pub(crate) fn ticks(&self) -> u32 {
        self.ticks
    }

    /// How many people play. They have the first slots.
    pub(crate) fn players(&self) -> u16 {
        self.config.players
    }

    /// How many players and rivals there are, dead or alive.
    pub(crate) fn contenders(&self) -> u16 {
        self.config.slots().end
    }

    /// The XP at which `era` begins.
    pub(crate) fn threshold(&self, era: usize) -> u32 {
        self.config.thresholds[era]
    }

    pub(crate) fn era_stats(&self, era: usize) -> Build {
        self.config.eras[era]
    }

    /// How the weapon of `era` plays.
    pub(crate) fn arms(&self, era: usize) -> &'static Arms {
        self.config.arms(era)
    }

    /// The record of the player in `slot`.
    pub(crate) fn hero(&self, slot: u16) -> &Hero {
        &self.heroes[usize::from(slot)]
    }

    /// Where the player in `slot` stands or fell.
    pub(crate) fn whereabouts(&self, slot: u16) -> Vec2 {
        let standing = self.warrior(slot).map(|player| player.position);
        standing
            .or(self.hero(slot).fall.map(|fall| fall.at))
            .expect("a player stands or has fallen")
    }

    /// The warrior or boss in `slot`, if alive.
    pub(crate) fn warrior(&self, slot: u16) -> Option<Warrior> {
        let mut parts = self.world.query_one::<(WarriorParts, RivalParts)>(self.entity(slot)?);
        parts.get().ok().map(|parts| self.describe(parts))
    }

    /// Visits the living players and rivals.
    pub(crate) fn each_warrior(&self, mut visit: impl FnMut(Warrior)) {
        let mut warriors = self.world.query::<Without<(WarriorParts, RivalParts), &Boss>>();
        warriors.iter().for_each(|parts| visit(self.describe(parts)));
    }

    /// The same for those within `radius` of `center`, at a cost that the rest do not add to.
    pub(crate) fn each_warrior_near(
        &self,
        center: Vec2,
        radius: f32,
        mut visit: impl FnMut(Warrior),
    ) {
        self.warriors.each_within(center, radius, |disc| {
            if let Some(warrior) = self.warrior(disc.id.slot).filter(|it| it.slot < FIRST_BOSS) {
                visit(warrior);
            }
        });
    }

    pub(crate) fn each_pickup_near(
        &self,
        center: Vec2,
        radius: f32,
        mut visit: impl FnMut(Pickup),
    ) {
        self.pickups.each_within(center, radius, |disc| {
            let mut parts = self.world.query_one::<(&Place, &Loot)>(disc.id.entity);
            let (&Place { position, previous }, &Loot { xp, age }) =
                parts.get().expect("the index is up to date");
            visit(Pickup { position, previous, xp, dropped: disc.id.dropped, age });
        });
    }

    fn describe(&self, (parts, (mind, plan)): (WarriorParts, RivalParts)) -> Warrior {
        let (slot, place, motion, rank, build, health, weapon, &boosts) = parts;
        let quarry = mind.and_then(|mind| mind.quarry).or(plan.and_then(|plan| plan.quarry()));
        Warrior {
            slot: slot.0,
            position: place.position,
            previous: place.previous,
            facing: motion.gaze.to_angle(),
            radius: build.radius,
            era: rank.era,
            xp: rank.xp,
            health: health.fraction * build.max_health,
            max_health: build.max_health,
            swing: weapon.swing(),
            protected: health.protection > 0,
            fighting: quarry.is_some(),
            fleeing: plan.is_some_and(|plan| plan.intent == Intent::Flee),
            target: weapon.foe.or(quarry).filter(|&slot| self.entity(slot).is_some()),
            boosts,
        }
    }
}
