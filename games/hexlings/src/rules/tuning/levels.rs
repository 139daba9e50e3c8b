//! The shape of each level, what is in it, and the waves of Swarm.

use crate::rules::foes::Kind::{self, *};
use crate::rules::level::Purpose;
use crate::rules::traps::TrapKind::{self, *};

pub const TILE: f32 = 32.0;
/// Nothing moves further than this in a tick.
pub const MAX_STEP: f32 = 26.0;
pub const DOOR_HALF_THICKNESS: f32 = 34.0;
/// From a room's wall to the middle of its door.
pub const DOOR_RECESS: f32 = 56.0;
/// The least rock between two places that are not joined.
pub const THINNEST_ROCK: f32 = 5.0 * TILE;
/// The rock round the edge of the world, which is wider than anything can see.
pub const WORLD_MARGIN: f32 = 8.0 * TILE;
/// The least and greatest length of each of a corridor's two legs.
pub const CORRIDOR_LEG: [f32; 2] = [190.0, 300.0];
/// In turns.
pub const CORRIDOR_BENDS: [f32; 2] = [-1.0 / 6.0, 1.0 / 6.0];
/// How far inside a room its entrance and exit are.
pub const THRESHOLD: f32 = 90.0;
/// Nothing stands this near an entrance or exit.
pub const LANDMARK_CLEARING: f32 = 50.0;
/// The share of the smallest fighting room's width that havens and larders have.
pub const SMALL_ROOM: f32 = 0.72;
pub const PILLAR_APOTHEM: [f32; 2] = [44.0, 66.0];
/// Between a pillar and anything else, so that every enemy can pass.
pub const PILLAR_GAP: f32 = 90.0;
/// The share of the way from the middle of a lair to its far side at which the portal opens.
pub const PORTAL_PLACE: f32 = 0.45;
/// A portal makes this many hexlings of each.
pub const PORTAL_SPLIT: u32 = 3;
/// A haven's door opens for a cloud of this many.
pub const HAVEN_CLOUD: u32 = 6;

pub const LEVELS: usize = 3;

#[derive(Clone, Copy)]
pub struct LevelPlan {
    /// It also names the level's stream of random numbers.
    pub name: &'static str,
    /// The most hexlings in the first room and in the last, before any gift.
    pub first_cloud: u32,
    pub cloud: u32,
    pub fights: &'static [Fight],
    pub boss: Kind,
    pub larders: u8,
    pub room_apothem: [f32; 2],
    pub room_sides: &'static [u8],
    pub lair_apothem: f32,
    pub lair_sides: u8,
    pub corridor_half_width: f32,
    pub traps: &'static [TrapKind],
    pub trap_radius: f32,
    /// See [`Scale`](crate::rules::scale::Scale).
    pub toughness: f32,
    pub ferocity: f32,
    pub shots: u8,
    pub mites: u8,
}

/// The enemies of one room.
pub struct Fight {
    /// Sent in turn, until a wave has its threat.
    pub kinds: &'static [Kind],
    /// Of the first wave.
    pub threat: u32,
    pub waves: u32,
}

const fn fight(kinds: &'static [Kind], threat: u32, waves: u32) -> Fight {
    Fight { kinds, threat, waves }
}

pub const LEVEL_PLANS: [LevelPlan; LEVELS] = [
    LevelPlan {
        name: "The Hollows",
        first_cloud: 15,
        cloud: 60,
        fights: &[
            fight(&[Sentry], 2, 3),
            fight(&[Dart, Sentry, Mite], 4, 3),
            fight(&[Spire, Sentry, Dart, Mite], 6, 3),
            fight(&[Pulsar, Spire, Hive, Sentry, Dart], 7, 3),
        ],
        boss: Orofice,
        larders: 1,
        room_apothem: [380.0, 450.0],
        room_sides: &[6, 6, 8],
        lair_apothem: 540.0,
        lair_sides: 8,
        corridor_half_width: 66.0,
        traps: &[Mire],
        trap_radius: 68.0,
        toughness: 1.0,
        ferocity: 1.1,
        shots: 1,
        mites: 4,
    },
    LevelPlan {
        name: "The Lantern Court",
        first_cloud: 180,
        cloud: 500,
        fights: &[
            fight(&[Bulwark, Spire, Sentry, Mite], 7, 3),
            fight(&[Leech, Dart, Mite, Pulsar], 9, 3),
            fight(&[Hive, Bulwark, Spire, Dart], 11, 3),
            fight(&[Pulsar, Sentry, Leech, Spire, Mite], 12, 3),
            fight(&[Dart, Bulwark, Hive, Spire, Pulsar, Mite], 13, 3),
        ],
        boss: Heptarch,
        larders: 1,
        room_apothem: [460.0, 540.0],
        room_sides: &[6, 7, 8],
        lair_apothem: 640.0,
        lair_sides: 7,
        corridor_half_width: 76.0,
        traps: &[Snare, Mire, Snare, Hush],
        trap_radius: 80.0,
        toughness: 0.9,
        ferocity: 1.25,
        shots: 2,
        mites: 7,
    },
    LevelPlan {
        name: "The Unmeasured",
        first_cloud: 1500,
        cloud: 3600,
        fights: &[
            fight(&[Mite, Dart, Mite, Sentry, Spire], 14, 3),
            fight(&[Bulwark, Spire, Leech, Spire, Mite], 16, 3),
            fight(&[Hive, Pulsar, Dart, Mite, Sentry], 18, 3),
            fight(&[Dart, Leech, Pulsar, Spire, Bulwark], 21, 3),
            fight(&[Hive, Dart, Spire, Pulsar, Bulwark, Mite, Leech, Sentry], 24, 3),
        ],
        boss: Metagon,
        larders: 1,
        room_apothem: [540.0, 620.0],
        room_sides: &[5, 6, 7, 9],
        lair_apothem: 760.0,
        lair_sides: 11,
        corridor_half_width: 88.0,
        traps: &[Snare, Mire, Hush],
        trap_radius: 96.0,
        toughness: 1.45,
        ferocity: 1.9,
        shots: 3,
        mites: 10,
    },
];

/// What a room holds.
pub struct Furniture {
    /// Clusters of food, and the share of the way to the wall at which they stand.
    pub food: u32,
    pub food_ring: f32,
    pub richness: f32,
    pub regrowth: f32,
    /// The fewest and most.
    pub pillars: [u32; 2],
    pub traps: u32,
}

pub const fn furniture(purpose: Purpose) -> Furniture {
    let usual = Furniture {
        food: 2,
        food_ring: 0.78,
        richness: 1.0,
        regrowth: 1.0,
        pillars: [0, 0],
        traps: 0,
    };
    match purpose {
        Purpose::Haven => Furniture { food_ring: 0.55, ..usual },
        Purpose::Fight => Furniture { pillars: [1, 4], traps: 2, ..usual },
        Purpose::Lair => Furniture { food: 3, food_ring: 0.8, regrowth: 3.0, ..usual },
        Purpose::Larder => Furniture { food: 1, food_ring: 0.0, richness: 3.0, traps: 3, ..usual },
        Purpose::Hall => Furniture {
            food: 6,
            food_ring: 0.5,
            regrowth: 1.5,
            pillars: [12, 12],
            traps: 6,
            ..usual
        },
    }
}

/// A trap is sprung by the player, or by more than this share of the cloud.
pub const TRIP_SHARE: f32 = 0.03;
pub const TRAP_RESET_TICKS: u16 = 540;
/// The share of its speed that a mire takes from a hexling in each tick, and from the player.
pub const MIRE_DRAG: f32 = 0.16;
pub const MIRE_SLOWNESS: f32 = 0.55;
pub const SNARE_TICKS: u8 = 180;
pub const PLAYER_SNARE_TICKS: u8 = 70;
pub const HUSH_TICKS: u8 = 240;

/// From the last enemy of one wave to the rifts of the next.
pub const WAVE_LULL_TICKS: u32 = 150;
/// A room's waves grow so that after this many they would have twice the threat.
pub const WAVES_TO_DOUBLE: u32 = 3;
pub const RIFT_TICKS: u16 = 80;
pub const RIFT_STAGGER_TICKS: u32 = 70;
/// Enemies appear at least this far outside the orbit, where there is room.
pub const SPAWN_BERTH: f32 = 220.0;
/// Broods in a swarm of mites, and how widely they stand.
pub const MITE_BROODS: u8 = 2;
pub const MITE_SPREAD: f32 = 70.0;

/// The hall is this wide, and wider for a wider cloud.
pub const HALL_APOTHEM: f32 = 620.0;
pub const HALL_PER_ORBIT: f32 = 1.8;
/// The least size of swarm that meets enemies as fierce as each level's.
pub const SWARM_TIERS: [u32; LEVELS] = [0, 150, 900];
/// One more of these joins in with each wave.
pub const SWARM_KINDS: [Kind; 9] = [Mite, Sentry, Dart, Spire, Mite, Pulsar, Hive, Bulwark, Leech];
pub const SWARM_FIRST_KINDS: usize = 3;
pub const SWARM_THREAT: u32 = 10;
pub const SWARM_THREAT_PER_WAVE: u32 = 2;
pub const SWARM_MIGHT_PER_WAVE: f32 = 0.04;
pub const SWARM_BOSS_MIGHT: f32 = 0.22;
/// Waves stop growing here, long after anyone could stand them.
pub const MAX_WAVE: u32 = 1000;
pub const FIRST_WAVE_TICKS: u32 = 300;
/// From one wave to the next: with the hall empty, with enemies left, and with a boss left.
pub const SWARM_WAVE_TICKS: [u32; 3] = [840, 1680, 4200];
pub const WAVES_PER_BOSS: u32 = 5;
pub const WAVES_PER_GIFT: u32 = 2;
pub const SIGIL_DISTANCE: f32 = 220.0;
