//! A game's loop over discs in hecs: move, index, find the pairs, and push them apart.

use crate::contenders::{Contender, Tally};
use crate::scene::{RADIUS, Scene};
use hecs::World;
use pentacade_core::math::{Rect, Vec2};
use pentacade_core::rng::Rng;
use pentacade_core::spatial::Disc;

struct Body {
    center: Vec2,
    radius: f32,
}

struct Velocity(Vec2);

/// Where a disc's tick ends. No tick starts from there, so that the discs never spread out and
/// every tick has as many pairs.
struct Outcome(Vec2);

pub struct Crowd {
    world: World,
    bounds: Rect,
    pushes: Vec<Vec2>,
}

impl Crowd {
    pub fn new(scene: &Scene) -> Self {
        let (mut world, mut rng) = (World::new(), Rng::stream(0, "velocities"));
        world.spawn_batch(scene.discs.iter().map(|&Disc { center, radius, .. }| {
            (Body { center, radius }, Velocity(rng.direction() * RADIUS), Outcome(center))
        }));
        Self { world, bounds: scene.bounds, pushes: vec![Vec2::ZERO; scene.discs.len()] }
    }

    pub fn tick(&mut self, contender: &mut impl Contender) -> Tally {
        let (bounds, pushes, mut tally) = (self.bounds, &mut self.pushes[..], Tally::default());
        let moving = self.world.query_mut::<(&Body, &Velocity, &mut Outcome)>().into_iter();
        let moved = moving.zip(0..).map(|((body, velocity, outcome), id)| {
            outcome.0 = (body.center + velocity.0).clamp(bounds.min, bounds.max);
            Disc { id, center: outcome.0, radius: body.radius }
        });
        contender.pairs(bounds, moved, |a, b| {
            let (away, distance) = (a.center - b.center).normalize_and_length();
            let push = away * ((a.radius + b.radius - distance) / 2.0);
            pushes[a.id as usize] += push;
            pushes[b.id as usize] -= push;
            tally.add(a.id, b.id);
        });
        for (outcome, push) in self.world.query_mut::<&mut Outcome>().into_iter().zip(pushes) {
            outcome.0 += std::mem::take(push);
        }
        tally
    }

    pub fn outcomes(&mut self) -> Vec<Vec2> {
        self.world.query_mut::<&Outcome>().into_iter().map(|outcome| outcome.0).collect()
    }
}
