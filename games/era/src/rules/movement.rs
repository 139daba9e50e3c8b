//! Walking, being knocked back, and keeping out of walls and one another.

use super::Arena;
use super::components::{Build, Motion, Place, Weapon};
use super::conquest::Boosts;
use super::roster::Presence;
use super::tuning::SEPARATION_GAP;
use pentacade_core::clock::TICK_SECONDS;
use pentacade_core::math::Vec2;

/// The share of its remaining knockback that a warrior travels each tick.
const RECOIL_RATE: f32 = 0.2;
/// Knockback shorter than this is dropped.
const RECOIL_REST: f32 = 0.01;
/// Parting one pair can join another. Play needs a pass or two, and everyone in one corner dozens.
const MAX_SEPARATION_PASSES: u32 = 200;

impl Arena {
    pub(super) fn move_warriors(&mut self) {
        let walkers = self.world.query_mut::<(&mut Place, &mut Motion, &Build, &Weapon, &Boosts)>();
        for (place, motion, build, weapon, boosts) in walkers {
            let knock = motion.recoil * RECOIL_RATE;
            let step = motion.stride * (build.speed * boosts.haste() * TICK_SECONDS) + knock;
            place.previous = place.position;
            place.position = self.field.confine(place.position + step, build.radius);

            motion.recoil -= knock;
            if motion.recoil.length_squared() < RECOIL_REST * RECOIL_REST {
                motion.recoil = Vec2::ZERO;
            }
            if motion.stride != Vec2::ZERO && weapon.foe.is_none() && weapon.swing().is_none() {
                motion.gaze = motion.stride;
            }
        }
    }

    /// Ends every overlap with a warrior, a wall or an obstacle, and leaves the index of warriors
    /// up to date.
    pub(super) fn separate_warriors(&mut self) {
        for (place, build) in self.world.query_mut::<(&mut Place, &Build)>() {
            place.position = self.field.confine(place.position, build.radius);
        }
        self.index_warriors();
        if !self.config.is_classic() {
            return self.part_crowd();
        }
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
            let pair = [first, second].map(|disc| match self.roster[usize::from(disc.id.slot)] {
                Presence::Alive(entity) => entity,
                _ => unreachable!("a fresh index lists only the living"),
            });
            let places = self.world.query_disjoint_mut::<&mut Place, 2>(pair);
            let [a, b] = places.map(|place| place.expect("every warrior has a place"));
            let apart = b.position - a.position;
            let overlap = first.radius + second.radius - apart.length();
            if overlap > 0.0 {
                let direction = apart.try_normalize().unwrap_or_else(|| self.rng.direction());
                let push = direction * ((overlap + SEPARATION_GAP) / 2.0);
                a.position = self.field.confine(a.position - push, first.radius);
                b.position = self.field.confine(b.position + push, second.radius);
                moved = true;
            }
        });
        moved
    }
}
