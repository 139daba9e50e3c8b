//! Where things appear.

use super::Arena;
use super::conquest::tuning::HALF_LANE;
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

    /// For the warrior in `slot`: somewhere away from the others.
    pub(super) fn roomy_spot(&mut self, slot: u16) -> Vec2 {
        let Scale { spawn_clearance, spawn_attempts, .. } = *self.config.scale();
        let attempts = spawn_attempts[usize::from(!self.is_player(slot))];
        self.best_spot(attempts, SPAWN_WALL_MARGIN, spawn_clearance, Self::elbow_room)
    }

    /// For the player's first life: somewhere with plenty of dots in sight.
    pub(super) fn rich_spot(&mut self) -> Vec2 {
        let [attempts, _] = self.config.scale().spawn_attempts;
        self.best_spot(attempts, SPAWN_WALL_MARGIN, f32::INFINITY, |arena, spot| {
            let mut dots = 0.0;
            arena.pickups.each_within(spot, OPENING_SIGHT, |_| dots += 1.0);
            dots
        })
    }

    /// How far `spot` is from the nearest warrior's edge.
    pub(super) fn elbow_room(&self, spot: Vec2) -> f32 {
        let indexed = self.warriors.nearest(spot, f32::INFINITY, |_| true);
        let arrivals = self.arrivals.iter().map(|at| at.distance(spot) - BASE_RADIUS);
        arrivals.fold(indexed.map_or(f32::INFINITY, |(_, distance)| distance), f32::min)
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
        let spot = vec2(self.rng.between(margin, far), self.rng.between(margin, far));
        self.field.confine(spot, margin.min(HALF_LANE))
    }
}
