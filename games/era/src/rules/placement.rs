//! Where things appear.

use super::Arena;
use super::tuning::*;
use pentacade_core::math::{Vec2, vec2};

impl Arena {
    /// For a dot: anywhere at all.
    pub(super) fn any_spot(&mut self) -> Vec2 {
        self.random_spot(PICKUP_WALL_MARGIN)
    }

    /// For a dot: somewhere with no warrior or pickup near, so that it has to be walked to.
    pub(super) fn bare_spot(&mut self) -> Vec2 {
        self.best_spot(DOT_ATTEMPTS, PICKUP_WALL_MARGIN, f32::INFINITY, |arena, spot| {
            let pickup = arena.pickups.nearest(spot, f32::INFINITY, |_| true);
            pickup.map_or(f32::INFINITY, |(_, distance)| distance).min(arena.elbow_room(spot))
        })
    }

    /// For a warrior: somewhere away from the others.
    pub(super) fn roomy_spot(&mut self) -> Vec2 {
        self.best_spot(SPAWN_ATTEMPTS, SPAWN_WALL_MARGIN, SPAWN_CLEARANCE, Self::elbow_room)
    }

    /// For the player's first life: somewhere with plenty of dots in sight.
    pub(super) fn rich_spot(&mut self) -> Vec2 {
        self.best_spot(SPAWN_ATTEMPTS, SPAWN_WALL_MARGIN, f32::INFINITY, |arena, spot| {
            let mut dots = 0.0;
            arena.pickups.each_within(spot, OPENING_SIGHT, |_| dots += 1.0);
            dots
        })
    }

    fn elbow_room(&self, spot: Vec2) -> f32 {
        let warrior = self.warriors.nearest(spot, f32::INFINITY, |_| true);
        warrior.map_or(f32::INFINITY, |(_, distance)| distance)
    }

    /// The first random spot that scores `enough`, or else the one that scores most.
    fn best_spot(
        &mut self,
        attempts: u32,
        margin: f32,
        enough: f32,
        score_at: fn(&Self, Vec2) -> f32,
    ) -> Vec2 {
        let (mut best, mut most) = (Vec2::ZERO, f32::NEG_INFINITY);
        for _ in 0..attempts {
            let spot = self.random_spot(margin);
            let score = score_at(self, spot);
            if score >= enough {
                return spot;
            }
            if score > most {
                (best, most) = (spot, score);
            }
        }
        best
    }

    fn random_spot(&mut self, margin: f32) -> Vec2 {
        let far = self.config.size - margin;
        vec2(self.rng.between(margin, far), self.rng.between(margin, far))
    }
}
