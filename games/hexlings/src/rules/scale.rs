//! What follows from the size of the cloud that a level is made for.

use super::cloud::Cloud;
use super::tuning::*;
use pentacade_core::libm::powf;

#[derive(Clone, Copy, Debug)]
pub struct Scale {
    /// The most hexlings in the last room, before any gift.
    pub cloud: u32,
    /// A larger cloud is made of finer hexlings, so that it still fits through a door.
    pub hexling_radius: f32,
    /// Of the whole cloud.
    pub orbit_radius: f32,
    /// What enemies' health is multiplied by.
    pub might: f32,
    /// What their blows to the player are multiplied by.
    pub ferocity: f32,
    /// How many hexlings it takes to stop a shot.
    pub shot_power: f32,
    /// Shots in a spire's fan, and mites in a brood.
    pub shots: u8,
    pub mites: u8,
}

impl Scale {
    pub fn of_swarm(size: u32) -> Self {
        let tier = SWARM_TIERS.iter().rposition(|&least| least <= size);
        Self::new(size.max(LEVEL_PLANS[0].cloud), tier.unwrap_or(0))
    }

    /// For a cloud of `cloud`, with enemies as fierce as those of level `tier`.
    pub fn new(cloud: u32, tier: usize) -> Self {
        let growth = |exponent| powf(cloud as f32 / LEVEL_PLANS[0].cloud as f32, exponent);
        let hexling_radius = MAX_HEXLING_RADIUS * growth(RADIUS_EXPONENT);
        let LevelPlan { toughness, ferocity, shots, mites, .. } = LEVEL_PLANS[tier];
        Self {
            cloud,
            hexling_radius,
            orbit_radius: Cloud::orbit_radius_of(cloud, hexling_radius),
            might: toughness * growth(MIGHT_EXPONENT),
            ferocity,
            shot_power: SHOT_POWER * growth(SHOT_POWER_EXPONENT),
            shots,
            mites,
        }
    }
}
