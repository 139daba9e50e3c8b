//! Parting warriors that overlap, at a cost that follows how many do and not how many there are.

use super::Field;
use super::tuning::BOSS_GIVE;
use crate::rules::components::{Place, Slot};
use crate::rules::roster::FIRST_BOSS;
use crate::rules::tuning::SEPARATION_GAP;
use crate::rules::{Arena, SLOTS};
use alloc::collections::VecDeque;
use alloc::vec;
use alloc::vec::Vec;
use pentacade_core::math::Vec2;
use pentacade_core::rng::Rng;

/// After this many comparisons a heap is left for the next tick. Play needs about a hundredth.
const MAX_COMPARISONS: u32 = 400_000;

#[derive(Clone, Copy, Default)]
struct Body {
    position: Vec2,
    /// Where the index has it.
    indexed: Vec2,
    radius: f32,
    /// Whether it is in [`Crowd::unsettled`].
    waiting: bool,
}

/// Where the indexed warriors are, by slot.
pub(in crate::rules) struct Crowd {
    bodies: Vec<Body>,
    /// Those that have been pushed since they were last compared with their neighbours.
    unsettled: VecDeque<u16>,
    /// The furthest that anyone is from where the index has them.
    drift: f32,
}

impl Default for Crowd {
    fn default() -> Self {
        Self {
            bodies: vec![Body::default(); SLOTS],
            unsettled: VecDeque::with_capacity(SLOTS),
            drift: 0.0,
        }
    }
}

impl Crowd {
    /// Notes a warrior as it is indexed.
    pub fn note(&mut self, slot: u16, position: Vec2, radius: f32) {
        self.bodies[usize::from(slot)] =
            Body { position, indexed: position, radius, waiting: false };
    }

    /// The centre and radius that `slot` was last indexed with.
    pub fn outline(&self, slot: u16) -> (Vec2, f32) {
        let Body { indexed, radius, .. } = self.bodies[usize::from(slot)];
        (indexed, radius)
    }

    fn part(&mut self, pair: [u16; 2], field: &Field, rng: &mut Rng) {
        let [a, b] = pair.map(|slot| self.bodies[usize::from(slot)]);
        let apart = b.position - a.position;
        let overlap = a.radius + b.radius - apart.length();
        if overlap > 0.0 {
            // A row along a wall would never buckle, and two on one spot have no way apart.
            let in_line = apart.x == 0.0 || apart.y == 0.0;
            let way = if in_line { apart + rng.direction() * SEPARATION_GAP } else { apart };
            let push = way.normalize_or(Vec2::X) * (overlap + SEPARATION_GAP);
            let share = match pair.map(|slot| slot >= FIRST_BOSS) {
                [true, _] => BOSS_GIVE,
                [_, true] => 1.0 - BOSS_GIVE,
                _ => 0.5,
            };
            self.push(pair[0], -push * share, field);
            self.push(pair[1], push * (1.0 - share), field);
        }
    }

    fn push(&mut self, slot: u16, by: Vec2, field: &Field) {
        let body = &mut self.bodies[usize::from(slot)];
        body.position = field.confine(body.position + by, body.radius);
        self.drift = self.drift.max(body.position.distance(body.indexed));
        if !core::mem::replace(&mut body.waiting, true) {
            self.unsettled.push_back(slot);
        }
    }
}

impl Arena {
    /// Takes a fresh index of warriors, and leaves one. In between, searches are widened by the
    /// drift, which spares an index for every round of pushing.
    pub(in crate::rules) fn part_crowd(&mut self) {
        let Self { crowd, world, warriors, field, rng, .. } = self;
        crowd.unsettled.clear();
        crowd.drift = 0.0;
        warriors.each_pair(|a, b| crowd.part([a.id.slot, b.id.slot], field, rng));
        if crowd.unsettled.is_empty() {
            return;
        }

        let mut comparisons = 0;
        while comparisons < MAX_COMPARISONS
            && let Some(slot) = crowd.unsettled.pop_front()
        {
            let body = &mut crowd.bodies[usize::from(slot)];
            body.waiting = false;
            warriors.each_within(body.position, body.radius + crowd.drift, |other| {
                comparisons += 1;
                if other.id.slot != slot {
                    crowd.part([slot, other.id.slot], field, rng);
                }
            });
        }
        for (slot, place) in world.query_mut::<(&Slot, &mut Place)>() {
            place.position = crowd.bodies[usize::from(slot.0)].position;
        }
        self.index_warriors();
    }
}
