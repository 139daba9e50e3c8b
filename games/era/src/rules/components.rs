//! What entities are made of.

use super::conquest::{Boosts, Plan};
use super::tuning::{COOLDOWN_TICKS, SWING_TICKS};
use pentacade_core::math::Vec2;

/// A warrior, steered by a [`Person`], a [`Mind`], a [`Plan`] or a [`Boss`](super::conquest::Boss).
pub(super) type WarriorBundle<Will> =
    (Slot, Place, Motion, Rank, Build, Health, Weapon, Boosts, Will);
/// The same without what steers it.
pub(super) type Body = (Slot, Place, Motion, Rank, Build, Health, Weapon, Boosts);
pub(super) type DotBundle = (Place, Loot);
/// A dot that was thrown.
pub(super) type OrbBundle = (Place, Loot, Scatter);

/// A query for what all warriors have.
pub(super) type WarriorParts<'a> =
    (&'a Slot, &'a Place, &'a Motion, &'a Rank, &'a Build, &'a Health, &'a Weapon, &'a Boosts);
/// A query for what steers a rival, in either mode.
pub(super) type RivalParts<'a> = (Option<&'a Mind>, Option<&'a Plan>);

/// A warrior's place in the roster, which outlasts its deaths.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Slot(pub u16);

/// Marks a player's warrior.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Person;

/// What a warrior of one era, or a boss, is like.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Build {
    pub radius: f32,
    pub max_health: f32,
    pub damage: f32,
    /// Units a second.
    pub speed: f32,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Place {
    pub position: Vec2,
    /// Where it was a tick ago, for the view to interpolate.
    pub previous: Vec2,
}

impl Place {
    pub fn at(position: Vec2) -> Self {
        Self { position, previous: position }
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Motion {
    /// The way it walks, as a share of full speed.
    pub stride: Vec2,
    /// The knockback still to come.
    pub recoil: Vec2,
    /// The way it looks, of any length. Conquest's weapons strike that way.
    pub gaze: Vec2,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Rank {
    pub xp: u32,
    pub era: usize,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Health {
    /// A share of the era's health, so that evolving and editing keep it.
    pub fraction: f32,
    /// Ticks until healing starts.
    pub heal_delay: u32,
    /// Ticks until it can strike and be struck.
    pub protection: u32,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Weapon {
    /// Counts down from [`COOLDOWN_TICKS`] after a swing begins. A quick weapon cuts that short.
    pub cooldown: u32,
    /// Whom the last swing was for.
    pub aimed_at: u16,
    /// The nearest foe in range.
    pub foe: Option<u16>,
    /// For how many ticks on end some foe has been in range.
    pub engaged: u32,
}

impl Weapon {
    /// Ticks since the swing under way began.
    pub fn swing(&self) -> Option<u32> {
        Some(self.since_swing()).filter(|&ticks| ticks < SWING_TICKS)
    }

    /// Ticks since the last swing began, up to [`COOLDOWN_TICKS`].
    pub fn since_swing(&self) -> u32 {
        COOLDOWN_TICKS - self.cooldown
    }
}

/// The two states of a rival in Classic: Fighting while it has a quarry, Collecting otherwise.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Mind {
    pub quarry: Option<u16>,
    /// Ticks spent running in this fight.
    pub chased: u32,
    /// Ticks until it looks for a fight again.
    pub rest: u32,
    /// The phase of its side-to-side sway, in radians.
    pub weave: f32,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Loot {
    pub xp: u32,
    /// Ticks since it appeared.
    pub age: u32,
}

/// The whole of an orb's flight from the place of a death.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Scatter(pub Vec2);
