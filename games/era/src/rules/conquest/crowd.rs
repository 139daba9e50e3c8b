//! Parting warriors that overlap, at a cost that follows how many do and not how many there are.

use super::Field;
use super::tuning::BOSS_GIVE;
use crate::rules::components::{Build, Place, Slot};
use crate::rules::config::Config;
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

pub(super) struct Crowd {
    /// By slot.
    bodies: Vec<Body>,
    /// Those that have been pushed since they were last compared with their neighbours.
    unsettled: VecDeque<u16>,
    /// The furthest that anyone is from where the index has them.
    drift: f32,
}

impl Crowd {
    pub fn new(config: &Config) -> Self {
        let slots = if config.is_classic() { 0 } else { SLOTS };
        Self {
            bodies: vec![Body::default(); slots],
            unsettled: VecDeque::with_capacity(slots),
            drift: 0.0,
        }
    }

    fn part(&mut self, pair: [u16; 2], field: &Field, rng: &mut Rng) {
        let [a, b] = pair.map(|slot| self.bodies[usize::from(slot)]);
        let apart = b.position - a.position;
        let overlap = a.radius + b.radius - apart.length();
        if overlap > 0.0 {
            let push = apart.try_normalize().unwrap_or_else(|| rng.direction())
                * (overlap + SEPARATION_GAP);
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
        let Self { conquest, world, warriors, field, rng, .. } = self;
        let crowd = &mut conquest.crowd;
        for (slot, &Place { position, .. }, build) in world.query_mut::<(&Slot, &Place, &Build)>() {
            crowd.bodies[usize::from(slot.0)] =
                Body { position, indexed: position, radius: build.radius, waiting: false };
        }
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
