//! Walking, being knocked back, and keeping out of walls and one another.

use super::components::{Health, Motion, Place, Rank};
use super::protocol::stride_of;
use super::tuning::PROTECTION_TICKS;
use super::{Arena, PLAYER};
use pentacade_core::clock::TICK_SECONDS;
use pentacade_core::math::Vec2;

/// The share of its remaining knockback that a warrior travels each tick.
const RECOIL_RATE: f32 = 0.2;
/// Knockback shorter than this is dropped.
const RECOIL_REST: f32 = 0.01;
/// Warriors are parted by this much more than they overlap, or a crowd would never quite settle.
const SEPARATION_GAP: f32 = 0.5;
/// Parting one pair can join another. Play needs a pass or two, and everyone in one corner dozens.
const MAX_SEPARATION_PASSES: u32 = 200;

impl Arena {
    pub(super) fn steer_player(&mut self) {
        let stride = stride_of(self.steer);
        if let Some((motion, health)) = self.parts::<(&mut Motion, &mut Health)>(PLAYER) {
            motion.stride = stride;
            // Setting off cuts the opening's long protection to the usual, counting this tick.
            if stride != Vec2::ZERO {
                health.protection = health.protection.min(PROTECTION_TICKS - 1);
            }
        }
    }

    pub(super) fn move_warriors(&mut self) {
        for (place, motion, rank) in self.world.query_mut::<(&mut Place, &mut Motion, &Rank)>() {
            let stats = self.config.eras[rank.era];
            let knock = motion.recoil * RECOIL_RATE;
            let step = motion.stride * (stats.speed * TICK_SECONDS) + knock;
            place.previous = place.position;
            place.position = self.config.confine(place.position + step, stats.radius);

            motion.recoil -= knock;
            if motion.recoil.length_squared() < RECOIL_REST * RECOIL_REST {
                motion.recoil = Vec2::ZERO;
            }
            if motion.stride != Vec2::ZERO {
                motion.gaze = motion.stride;
            }
        }
    }

    /// Ends every overlap with a warrior or a wall, and leaves the index of warriors up to date.
    pub(super) fn separate_warriors(&mut self) {
        for (place, rank) in self.world.query_mut::<(&mut Place, &Rank)>() {
            place.position = self.config.confine(place.position, self.config.eras[rank.era].radius);
        }
        self.index_warriors();
        for _ in 0..MAX_SEPARATION_PASSES {
            if !self.part_overlapping_pairs() {
                break;
            }
            self.index_warriors();
        }
    }

    /// Returns whether it moved anyone.
    fn part_overlapping_pairs(&mut self) -> bool {
        let mut moved = false;
        self.warriors.each_pair(|first, second| {
            // An earlier pair may have moved either since they were indexed.
            let pair = [first.id.entity, second.id.entity];
            let [Ok(a), Ok(b)] = self.world.query_disjoint_mut::<&mut Place, 2>(pair) else {
                unreachable!("the index lists only the living");
            };
            let apart = b.position - a.position;
            let overlap = first.radius + second.radius - apart.length();
            if overlap > 0.0 {
                let direction = apart.try_normalize().unwrap_or_else(|| self.rng.direction());
                let push = direction * ((overlap + SEPARATION_GAP) / 2.0);
                a.position = self.config.confine(a.position - push, first.radius);
                b.position = self.config.confine(b.position + push, second.radius);
                moved = true;
            }
        });
        moved
    }
}
