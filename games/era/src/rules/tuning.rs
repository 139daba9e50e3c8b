//! The numbers that are not settings, but for [those of Conquest](super::conquest::tuning).
//! `docs/era-balance.md` gives the reasons for them.
//!
//! Lengths are in arena units.

use core::ops::RangeInclusive;
use pentacade_core::clock::TICKS_PER_SECOND as SECOND;

// Capacities.

/// How many eras there are.
pub const ERAS: usize = 7;
pub const MAX_PLAYERS: usize = 2;
/// The longest wall that the settings allow.
pub const MAX_SIZE: u32 = 20_000;

/// What a mode has room for, and the numbers in which modes differ.
#[derive(Debug)]
pub struct Scale {
    /// The most that the settings allow.
    pub rivals: u16,
    /// The same.
    pub dots: usize,
    /// When this many lie about, further XP joins the nearest of them.
    pub orbs: usize,
    /// When this many are in flight, an energy blade throws none.
    pub arcs: usize,
    /// How far from everyone a newcomer appears, where there is room.
    pub spawn_clearance: f32,
    /// How many places a player and a rival try before settling for the roomiest.
    pub spawn_attempts: [u32; 2],
    /// The same in every era, so the mighty take longest to mend and can be worn down.
    pub heal_per_second: f32,
    /// The share of full health that a kill gives a player, where there is never time to rest.
    pub heal_per_kill: f32,
}

pub const CLASSIC: Scale = Scale {
    rivals: 10,
    dots: 50,
    orbs: 128,
    arcs: 0,
    spawn_clearance: 600.0,
    spawn_attempts: [32, 32],
    heal_per_second: 2.5,
    heal_per_kill: 0.0,
};
pub const CONQUEST: Scale = Scale {
    rivals: 40,
    dots: 200,
    orbs: 384,
    arcs: 64,
    spawn_clearance: 450.0,
    spawn_attempts: [128, 32],
    heal_per_second: 5.0,
    heal_per_kill: 0.0,
};
pub const HORDE: Scale = Scale {
    rivals: 5000,
    dots: 5000 * HORDE_DOTS.0 / HORDE_DOTS.1,
    orbs: 6144,
    arcs: 512,
    spawn_clearance: 320.0,
    spawn_attempts: [128, 8],
    heal_per_second: 8.0,
    heal_per_kill: 0.2,
};
/// The most that Horde's `dots` can be, and the number of rivals that it is for.
pub const HORDE_DOTS: (usize, usize) = (50, 20);
/// The area that Horde's arena has for each warrior, at least.
pub const HORDE_ROOM: f32 = 36_000.0;

// A caveman. The settings scale all but speed for later eras.

pub const BASE_RADIUS: f32 = 20.0;
pub const BASE_HEALTH: f32 = 100.0;
pub const BASE_DAMAGE: f32 = 15.0;
/// Units a second.
pub const BASE_SPEED: f32 = 200.0;
pub const SPEED_GAIN_PER_ERA: f32 = 0.015;

// Combat.

/// From the attacker's centre to the target's edge.
pub const ATTACK_RANGE: f32 = 100.0;
/// How long a weapon takes over its half turn.
pub const SWING_TICKS: u32 = SECOND * 3 / 10;
/// How far into a swing it hurts.
pub const STRIKE_TICK: u32 = SWING_TICKS / 2;
/// From the start of one swing to the start of the next. No weapon takes longer.
pub const COOLDOWN_TICKS: u32 = SECOND;
/// How far a hit moves its victim in all.
pub const KNOCKBACK: f32 = 36.0;
/// How long after giving or taking a blow health starts to return.
pub const HEAL_DELAY_TICKS: u32 = 5 * SECOND;
/// Less of its health than this is rounding, and a warrior with no more is dead.
pub const LAST_SLIVER: f32 = 1e-4;

// Entering the arena.

pub const RIVAL_RESPAWN_TICKS: u32 = 5 * SECOND;
/// How long a newcomer can neither strike nor be struck.
pub const PROTECTION_TICKS: u32 = 3 * SECOND;
/// The player's first protection lasts this long if they do not steer, to let them read the hint.
pub const OPENING_PROTECTION_TICKS: u32 = 10 * SECOND;
pub const SPAWN_WALL_MARGIN: f32 = 120.0;
/// The player's first life begins where the most dots are within this distance.
pub const OPENING_SIGHT: f32 = 450.0;
/// The chance in 100 that a rival first appears in each era. A later one would end a first
/// life in two or three blows.
pub const STARTING_ERA_WEIGHTS: [u32; ERAS] = [55, 29, 13, 3, 0, 0, 0];

// Dots and orbs.

/// The radius of a dot, and of an orb for the purpose of collecting it.
pub const DOT_RADIUS: f32 = 4.0;
/// How far pickups stay from the walls, so that the largest warrior reaches one in a corner.
pub const PICKUP_WALL_MARGIN: f32 = 24.0;
pub const DOT_RETURN_TICKS: RangeInclusive<u32> = 2 * SECOND..=3 * SECOND;
/// A dot returns to the barest of this many random places.
pub const DOT_ATTEMPTS: u32 = 8;
/// Dots return early rather than fall below this share of their number: 20 of 30.
pub const DOT_FLOOR: (u32, u32) = (2, 3);
/// A drop is split into orbs of about this much, or larger ones if there would be too many.
pub const ORB_XP: u32 = 10;
pub const MAX_ORBS_PER_DEATH: u32 = 12;
/// The least and the most that an orb flies.
pub const ORB_SCATTER: (f32, f32) = (50.0, 170.0);
pub const ORB_SCATTER_TICKS: u32 = SECOND / 3;
/// How long an orb is out of reach, so that it is seen to scatter.
pub const ORB_GRACE_TICKS: u32 = SECOND / 5;

// Crowds.

/// Warriors are parted by this much more than they overlap, or a crowd would never quite settle.
pub const SEPARATION_GAP: f32 = 0.5;

// Rivals. Only their tempers hold beyond Classic.

/// How readily rivals fight.
#[derive(Clone, Copy, Debug)]
pub struct Temper {
    /// How near a foe's edge must be to start a fight.
    pub detection_range: f32,
    /// How long it runs after foes before it tires.
    pub stamina_ticks: u32,
    /// How long it then ignores foes, unless the player hits it.
    pub rest_ticks: u32,
    /// How long a foe is in range before it swings. It plants its feet to swing, so with much
    /// less than 15 the player's first blow would knock it out of its own reach.
    pub reaction_ticks: u32,
}

/// Passive, balanced and aggressive.
pub const TEMPERS: [Temper; 3] = [
    Temper { detection_range: 150.0, stamina_ticks: 90, rest_ticks: 480, reaction_ticks: 24 },
    Temper { detection_range: 300.0, stamina_ticks: 210, rest_ticks: 300, reaction_ticks: 15 },
    Temper { detection_range: 500.0, stamina_ticks: 360, rest_ticks: 150, reaction_ticks: 15 },
];
/// A rival stops this far from its foe's edge, where weapons meet and bodies do not.
pub const STANDOFF: f32 = 70.0;
/// A rival will not face a foe if it has less than this share of the foe's health times damage.
pub const OUTMATCHED_MIGHT: f32 = 0.15;
/// Below this share of its health, a rival leaves a fight that it is losing.
pub const NERVE_HEALTH: f32 = 0.25;
/// Two rivals part when either is below this share of its health.
pub const SPARRING_HEALTH: f32 = 0.7;
/// How near a foe's edge must be for a rival to keep away from it.
pub const WARY_RANGE: f32 = 300.0;
/// How long a rival stays out of all fights after it last saw a foe that it fears.
pub const FRIGHT_TICKS: u32 = SECOND;
/// How much further a pickup seems when it lies straight toward a foe to be kept away from.
pub const SHUNNING_DETOUR: f32 = 600.0;
/// An orb worth several dots seems that many times nearer, up to this many.
pub const MAX_LURE: f32 = 4.0;
/// The most that a fighting rival strays from a straight line, in radians.
pub const FIGHTING_WEAVE: f32 = 0.5;
/// Wider, so that a fleeing rival can be caught and a collecting one does not outgrow the player.
pub const COLLECTING_WEAVE: f32 = 0.7;
/// The least and the most that a rival's weave advances in a second, in radians.
pub const WEAVE_RATE: (f32, f32) = (2.0, 4.0);
