//! The player, gifts, feats and points.

use crate::rules::gifts::Gift;

pub const PLAYER_RADIUS: f32 = 15.0;
pub const PLAYER_SPEED: f32 = 215.0;
pub const PLAYER_AGILITY: f32 = 0.22;
pub const PLAYER_HEALTH: f32 = 100.0;
/// After a blow, and after Second Wind, nothing hurts for this long.
pub const GRACE_TICKS: u8 = 36;
pub const REVIVAL_GRACE_TICKS: u8 = 180;
pub const KNOCKBACK_SPEED: f32 = 700.0;
pub const PICKUP_RADIUS: f32 = 48.0;
pub const PORTAL_RADIUS: f32 = 95.0;

/// The share of its speed that the player keeps while spawning.
pub const SPINNING_PACE: f32 = 0.6;
/// Hexlings a second.
pub const SPAWN_RATE: f32 = 4.0;
pub const SPAWN_RATE_PER_HEXLING: f32 = 0.25;
/// The larder holds a morsel for this share of the largest cloud.
pub const LARDER_SHARE: f32 = 0.35;

/// Health a second, while at least `FULL_TABLE` of the cloud is eating.
pub const HEAL_RATE: f32 = 3.0;
pub const FULL_TABLE: f32 = 0.6;
/// The share of a usual cluster that a point of health costs.
pub const HEAL_COST: f32 = 0.015;

pub const MAX_RANK: u8 = 3;
/// The Aegis begins to return this long after a blow, and takes this long.
pub const AEGIS_DELAY_TICKS: u16 = 420;
pub const AEGIS_SECONDS: f32 = 5.0;
/// Each rank of Trap Sense finds traps this far away, fog or no fog.
pub const SENSE_RANGE: f32 = 300.0;

/// What each rank of a gift adds. It is a share of the usual amount, unless noted.
pub const fn gift_step(gift: Gift) -> f32 {
    match gift {
        Gift::Firepower => 0.2,
        Gift::Shield => 0.15,
        // Points of barrier and of health.
        Gift::Aegis => 10.0,
        Gift::Vigour => 25.0,
        Gift::TrapSense => 0.4,
        Gift::Swift => 0.08,
        // Tiles.
        Gift::FarSight => 1.0,
        Gift::Lean => 0.25,
        Gift::Brood => 0.2,
        Gift::Harvest => 0.3,
        Gift::Halo => 0.75,
        Gift::Reach => 0.25,
        // Of a hexling's health, each second.
        Gift::Mend => 0.02,
        // Morsels for each point of the enemy's worth and each hexling that the level is made for.
        Gift::Siphon => 0.0006,
        // Added to a strike on the way home.
        Gift::Riptide => 2.9,
        // Of the player's health.
        Gift::SecondWind => 0.5,
    }
}

pub const PATHFINDER_ROOMS: u32 = 3;
pub const WARY_TRAPS: u32 = 8;
pub const DESTROYER_KILLS: u32 = 500;
pub const MULTITUDE: u32 = 2000;
pub const STALWART_WAVE: u32 = 10;

/// Those for a room or an enemy are multiplied by the number of the level.
pub const ROOM_POINTS: u32 = 250;
pub const WAVE_POINTS: u32 = 50;
pub const VICTORY_POINTS: u32 = 10_000;
pub const PAR_SECONDS: u32 = 30 * 60;
pub const POINTS_PER_SPARE_SECOND: u32 = 10;
/// How long the end of a run plays out.
pub const VICTORY_TICKS: u8 = 240;
pub const DEFEAT_TICKS: u8 = 110;
