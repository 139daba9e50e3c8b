//! The shape of the orbit. Each lane is a lobed loop, turned a little from the lane inside it and
//! slowly changing, so that lanes crowd together in arms and folds that drift round the player.

use crate::rules::tuning::*;
use pentacade_core::clock::TICK_SECONDS;
use pentacade_core::math::{Vec2, lerp, sin, sqrt};

const LANES: usize = 256;

#[derive(Clone, Copy)]
pub(super) struct Lane {
    radius: f32,
    /// The size and phase of its one-, two- and three-lobed swells.
    swells: [Vec2; 3],
    /// Multiples of the usual speed and agility.
    pub pace: f32,
    pub agility: f32,
}

pub(super) struct Orbit {
    lanes: [Lane; LANES],
    /// Along the orbit.
    speed: f32,
}

impl Orbit {
    pub fn new(outer_radius: f32, tick: u32) -> Self {
        let seconds = (tick % CLOCK_TICKS) as f32 * TICK_SECONDS;
        let mut swells = SWELLS.each_ref().map(|swell| {
            let size = swell.size * (0.65 + 0.35 * sin(seconds * swell.breath));
            Vec2::from_angle(seconds * swell.spin) * size
        });
        let twists = SWELLS.each_ref().map(|swell| {
            Vec2::from_angle(swell.twist * sin(seconds * swell.breath * 0.7 + 1.0) / LANES as f32)
        });
        let (inner, outer) = (INNER_ORBIT * INNER_ORBIT, outer_radius * outer_radius);
        let lanes = core::array::from_fn(|lane| {
            swells = [0, 1, 2].map(|index| swells[index].rotate(twists[index]));
            // Neighbouring lanes differ in temper, so that a charge strings out.
            let temper = |stride: usize| (lane * stride % LANES) as f32 / LANES as f32 - 0.5;
            Lane {
                radius: sqrt(lerp(inner, outer, lane as f32 / LANES as f32)),
                swells,
                pace: 1.0 + PACE_SPREAD * temper(99),
                agility: 1.0 + AGILITY_SPREAD * temper(157),
            }
        });
        Self { lanes, speed: ORBIT_SPEED + ORBIT_SPEED_PER_UNIT * outer_radius }
    }

    #[inline]
    pub fn lane(&self, lane: u8) -> &Lane {
        &self.lanes[usize::from(lane)]
    }

    /// The velocity that keeps to `lane`, for a hexling with the player `distance` away along
    /// `inward`. It goes no further out than `ceiling`.
    #[inline]
    pub fn velocity(&self, lane: &Lane, inward: Vec2, distance: f32, ceiling: f32) -> Vec2 {
        let twice = inward.rotate(inward);
        let [one, two, three] = lane.swells;
        let swell = one.dot(inward) + two.dot(twice) + three.dot(twice.rotate(inward));
        let astray = (distance - (lane.radius * (1.0 + swell)).min(ceiling)) * ORBIT_PULL;
        // Steering lags, so a hexling has to aim inside the curve that it wants to fly.
        let lean =
            self.speed * self.speed * (TICK_SECONDS / ORBIT_AGILITY) / (distance + INNER_ORBIT);
        inward * (astray + lean).clamp(-RECALL_SPEED, RECALL_SPEED) - inward.perp() * self.speed
    }
}
