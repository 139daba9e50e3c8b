//! Puts pillars, food and traps in a room.

use super::{Level, Polygon, Purpose, Shape};
use crate::rules::food::Food;
use crate::rules::traps::Trap;
use crate::rules::tuning::*;
use pentacade_core::math::{TAU, Vec2};
use pentacade_core::rng::Rng;

/// How many places are tried for a thing. A pillar or trap that fits nowhere is left out.
const TRIES: usize = 40;

impl Level {
    pub(super) fn furnish(&mut self, index: usize, plan: &LevelPlan, rng: &mut Rng) {
        let room = self.rooms[index];
        let Furniture { food, food_ring, richness, regrowth, pillars, traps } =
            furniture(room.purpose);
        // Food comes first and in a ring, so that no room can be left without it.
        let first = rng.unit() * TAU;
        for step in 0..food {
            let outward = Vec2::from_angle(first + TAU * step as f32 / food as f32);
            let position = room.outline.center + outward * room.outline.apothem * food_ring;
            self.food.push(Food { position, richness, regrowth, stock: 1.0 });
        }
        for _ in 0..rng.below(pillars[1] - pillars[0] + 1) + pillars[0] {
            let apothem = rng.between(PILLAR_APOTHEM[0], PILLAR_APOTHEM[1]);
            let (sides, facing) = (*rng.pick(plan.room_sides), rng.direction());
            let pillar = Polygon { center: Vec2::ZERO, apothem, sides, facing };
            let center = self.free_place(index, pillar.radius(), PILLAR_GAP, rng);
            self.pillars.extend(center.map(|center| Polygon { center, ..pillar }));
        }
        // The first fight of the story is lesson enough.
        let is_gentle = plan.traps.len() == 1 && index == 1;
        for _ in 0..if is_gentle { 0 } else { traps } {
            let (kind, radius) = (*rng.pick(plan.traps), plan.trap_radius);
            let position = self.free_place(index, radius, 0.0, rng);
            self.traps.extend(position.map(|position| Trap::new(kind, position, radius)));
        }
    }

    /// Somewhere in room `index` for a disc, `gap` clear of walls and of everything else.
    fn free_place(&self, index: usize, radius: f32, gap: f32, rng: &mut Rng) -> Option<Vec2> {
        let room = &self.rooms[index];
        let depth = room.outline.depth();
        let landmarks = [room.entrance, room.exit].map(|point| (point, LANDMARK_CLEARING));
        let middle = if room.purpose == Purpose::Hall { room.outline.apothem / 3.0 } else { 0.0 };
        let taken = (landmarks.into_iter().chain([(room.outline.center, middle)]))
            .chain(self.food.iter().map(|food| (food.position, FOOD_RADIUS)))
            .chain(self.pillars.iter().map(|pillar| (pillar.center, pillar.radius())))
            .chain(self.traps.iter().map(|trap| (trap.position, trap.radius)));
        let offers = core::iter::repeat_with(|| {
            room.outline.center + rng.direction() * rng.between(0.2, 1.0) * room.outline.apothem
        });
        offers.take(TRIES).find(|&point| {
            let is_apart =
                |(other, reach): (Vec2, f32)| point.distance(other) > radius + reach + gap;
            depth(point) > radius + gap && taken.clone().all(is_apart)
        })
    }
}
