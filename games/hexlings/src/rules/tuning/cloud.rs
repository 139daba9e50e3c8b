//! How hexlings fly, see, strike and eat.

use super::MAX_STEP;
use pentacade_core::clock::TICK_SECONDS;
use pentacade_core::math::{Vec2, vec2};

pub const MAX_HEXLINGS: u32 = 100_000;
/// In the first level. It shrinks with this power of the cloud's size.
pub const MAX_HEXLING_RADIUS: f32 = 5.0;
pub const RADIUS_EXPONENT: f32 = -0.21;
/// Along each axis.
pub const MAX_HEXLING_SPEED: f32 = 720.0;
const _: () = assert!((MAX_HEXLING_SPEED * TICK_SECONDS + MAX_HEXLING_RADIUS) * 1.42 < MAX_STEP);
pub const BIRTH_SPEED: f32 = 150.0;
/// Lanes differ in speed and agility by up to half of these each way.
pub const PACE_SPREAD: f32 = 0.5;
pub const AGILITY_SPREAD: f32 = 0.6;

pub const CHARGE_SPEED: f32 = 440.0;
pub const CHARGE_AGILITY: f32 = 0.06;
pub const RECALL_SPEED: f32 = 540.0;
pub const RECALL_AGILITY: f32 = 0.09;
/// In radians.
pub const BEND_ANGLE: f32 = 0.95;
/// A charge goes this far, and further for a wider cloud.
pub const LEASH: f32 = 480.0;
pub const LEASH_PER_ORBIT: f32 = 1.5;
/// The band at the end of the leash in which a charge turns.
pub const LEASH_STRETCH: f32 = 96.0;
/// From how far an enemy or food draws a charging hexling.
pub const LURE_RANGE: f32 = 190.0;
pub const AIMED_LURE_RANGE: f32 = 90.0;
/// Within this many orbit radii of its aim, a charge wheels round it, ever more sharply.
pub const WHEEL_RADIUS: f32 = 1.3;
pub const WHEEL_TURN: f32 = 3.0;

pub const INNER_ORBIT: f32 = 46.0;
/// The share of the orbit's area that hexlings cover, on average.
pub const ORBIT_COVER: f32 = 0.15;
pub const ORBIT_SPEED: f32 = 120.0;
pub const ORBIT_SPEED_PER_UNIT: f32 = 0.3;
pub const ORBIT_AGILITY: f32 = 0.1;
/// Speed back toward its lane, for each unit that a hexling is off it.
pub const ORBIT_PULL: f32 = 3.5;
/// In orbit radii: nearer than this, a hexling is home.
pub const HOME_RADIUS: f32 = 1.6;
/// A cloud that orbits no wider than this ducks in under the walls that lie this far ahead, as a
/// rotation. A wider one has the pressure to stream round them, where a few hexlings would jam.
pub const DUCKING_ORBIT: f32 = 140.0;
pub const DUCKING_LOOK: Vec2 = vec2(0.8, 0.6);
/// Hexlings this near the player are pushed out of its way, by this much speed a tick.
pub const SCATTER_RADIUS: f32 = 28.0;
pub const SCATTER_PUSH: f32 = 70.0;

/// One way in which the orbit's lanes are out of round.
pub struct Swell {
    /// A share of the lane's radius.
    pub size: f32,
    /// Radians between the innermost lane and the outermost.
    pub twist: f32,
    /// Radians a second.
    pub spin: f32,
    pub breath: f32,
}

/// With one, two and three lobes.
pub const SWELLS: [Swell; 3] = [
    Swell { size: 0.2, twist: 4.0, spin: 0.5, breath: 0.23 },
    Swell { size: 0.26, twist: 7.0, spin: 0.9, breath: 0.31 },
    Swell { size: 0.12, twist: -9.0, spin: 1.7, breath: 0.43 },
];
/// The direction and rate of each wave of eddies.
pub const EDDIES: [(Vec2, f32); 3] =
    [(vec2(0.9, 0.3), 0.9), (vec2(-0.5, 1.1), -1.3), (vec2(-0.7, -0.9), 1.7)];
/// Units to a radian of those waves, and more for a wider cloud.
pub const EDDY_SIZE: f32 = 40.0;
pub const EDDY_PER_ORBIT: f32 = 0.2;
pub const EDDY_STRENGTH: f32 = 6.0;
/// Swells and eddies start again after this long, before their angles lose precision.
pub const CLOCK_TICKS: u32 = 1 << 17;

/// The agility with which a hexling takes on its neighbours' velocity.
pub const ALIGNMENT: f32 = 0.06;
/// How hard two overlapping hexlings part in a tick, and how much of that they keep as speed.
pub const SEPARATION: f32 = 0.3;
pub const JOSTLE: f32 = 3.0;
/// Above this share of a tile covered, hexlings are pressed toward emptier tiles.
pub const EASY_COVER: f32 = 0.25;
pub const PRESSURE: f32 = 90.0;
pub const MAX_PRESSURE: f32 = 110.0;
/// Within this of a wall, hexlings lose this share a tick of their speed toward it.
pub const WALL_SHYNESS: f32 = 56.0;
pub const WALL_BRAKE: f32 = 0.25;
pub const WALL_BOUNCE: f32 = 0.3;

pub const HEXLING_SIGHT_TILES: usize = 3;
pub const PLAYER_SIGHT_TILES: usize = 5;
pub const MAX_SIGHT_TILES: i32 = 5;

/// A healthy hexling's strike in a charge does 1. These are the first strike after orbit, and one
/// made in orbit or on the way home.
pub const PRIMED_STRIKE: f32 = 3.5;
pub const ORBIT_STRIKE: f32 = 0.6;
pub const REBOUND_SPEED: f32 = 230.0;
/// The share of a blast, beam or breath that reaches a hexling in orbit.
pub const ORBIT_SHELTER: f32 = 0.3;

/// From fed to starving.
pub const ORBIT_HUNGER_SECONDS: f32 = 100.0;
pub const CHARGE_HUNGER_SECONDS: f32 = 40.0;
/// Above this hunger a hexling weakens, until it has lost these shares of speed and strike.
pub const HUNGRY: f32 = 0.5;
pub const STARVED_SLOWNESS: f32 = 0.25;
pub const STARVED_FEEBLENESS: f32 = 0.5;
/// From starving to dead.
pub const STARVATION_SECONDS: f32 = 25.0;
/// Below this hunger, a hexling picks food up to carry home.
pub const PECKISH: f32 = 0.1;

pub const FOOD_RADIUS: f32 = 40.0;
pub const FOOD_RADIUS_PER_ORBIT: f32 = 0.25;
/// Morsels in a usual cluster, for each hexling that the level is made for.
pub const FOOD_PER_HEXLING: f32 = 0.5;
pub const REGROWTH_SECONDS: f32 = 90.0;
/// With less than these shares left, a cluster cannot be eaten, and does not draw hexlings.
pub const CRUMBS: f32 = 0.02;
pub const WORTH_A_VISIT: f32 = 0.06;
/// How long it takes to eat away all hunger or all harm, and the morsels that each costs.
pub const MEAL_SECONDS: f32 = 2.0;
pub const MEAL_COST: f32 = 0.3;
pub const CURE_COST: f32 = 0.3;
/// A hexling carries this much, times the root of how much smaller the cloud is than it may be.
pub const REMNANT_LOAD: f32 = 0.8;
pub const MAX_LOAD: f32 = 24.0;
