//! What entities are made of.

use super::tuning::{COOLDOWN_TICKS, SWING_TICKS};
use pentacade_core::math::Vec2;

pub(super) type WarriorBundle = (Slot, Place, Motion, Rank, Health, Weapon);
/// A warrior with a mind of its own.
pub(super) type RivalBundle = (Slot, Place, Motion, Rank, Health, Weapon, Mind);
pub(super) type DotBundle = (Place, Loot);
/// A dot that was thrown.
pub(super) type OrbBundle = (Place, Loot, Scatter);

/// A query for all of any warrior.
pub(super) type WarriorParts<'a> =
    (&'a Slot, &'a Place, &'a Motion, &'a Rank, &'a Health, &'a Weapon, Option<&'a Mind>);

/// A warrior's place in the roster, which outlasts its deaths.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Slot(pub u8);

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
    /// The way it looks, of any length. Only the view cares.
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
    /// Ticks until it can swing again.
    pub cooldown: u32,
    /// Whom the last swing was for.
    pub aimed_at: u8,
    /// The nearest foe in range.
    pub foe: Option<u8>,
    /// For how many ticks on end some foe has been in range.
    pub engaged: u32,
}

impl Weapon {
    /// Ticks since the swing under way began.
    pub fn swing(&self) -> Option<u32> {
        Some(COOLDOWN_TICKS - self.cooldown).filter(|&ticks| ticks < SWING_TICKS)
    }
}

/// A rival's two states: Fighting while it has a quarry, Collecting otherwise.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Mind {
    pub quarry: Option<u8>,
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
