//! Lays out rooms and the corridors between them.

use super::{Level, MAX_ROOMS, Polygon, Purpose, Room, Shape, Slab};
use crate::rules::tiles::WORLD;
use crate::rules::tuning::*;
use arrayvec::ArrayVec;
use pentacade_core::math::{Rect, TAU, Vec2};
use pentacade_core::rng::Rng;

/// How many places are tried for a room before the whole level is begun again.
const TRIES: usize = 24;
/// A corridor claims its ground as this many discs along each of its two legs.
const CLAIMS_PER_LEG: usize = 3;

/// A circle of ground that nothing else may come near.
type Claim = (Vec2, f32);

struct Draft<'a> {
    level: Level,
    plan: &'a LevelPlan,
    rng: &'a mut Rng,
    corridor_claims: ArrayVec<Claim, { 2 * CLAIMS_PER_LEG * MAX_ROOMS }>,
}

impl Level {
    /// Level `index` of the story, counted from 0.
    pub fn story(seed: u64, index: usize) -> Self {
        let (plan, rng) = (&LEVEL_PLANS[index], &mut Rng::stream(seed, LEVEL_PLANS[index].name));
        let mut level = loop {
            let draft =
                Draft { level: Self::default(), plan, rng, corridor_claims: ArrayVec::new() };
            if let Some(level) = draft.complete() {
                break level;
            }
        };
        level.finish(plan, rng);
        level
    }

    /// The hall of Swarm, for a cloud that orbits out to `orbit_radius`.
    pub fn hall(seed: u64, orbit_radius: f32) -> Self {
        let (center, apothem) =
            (Vec2::splat(WORLD / 2.0), HALL_APOTHEM + HALL_PER_ORBIT * orbit_radius);
        let outline = Polygon { center, apothem, sides: 6, facing: Vec2::Y };
        let mut level = Self::default();
        level.rooms.push(Room { outline, purpose: Purpose::Hall, entrance: center, exit: center });
        level.finish(&LEVEL_PLANS[LEVELS - 1], &mut Rng::stream(seed, "hall"));
        level
    }

    fn finish(&mut self, plan: &LevelPlan, rng: &mut Rng) {
        let rooms = self.rooms.iter().map(|room| room.outline.bounds());
        let all = rooms.chain(self.bends.iter().map(Shape::bounds));
        let joined = all.reduce(|a, b| Rect { min: a.min.min(b.min), max: a.max.max(b.max) });
        self.bounds = joined.unwrap_or_default().inset(-TILE);
        (0..self.rooms.len()).for_each(|room| self.furnish(room, plan, rng));
    }
}

impl Draft<'_> {
    fn complete(mut self) -> Option<Level> {
        let center = Vec2::splat(WORLD / 2.0) + self.rng.direction() * WORLD / 5.0;
        let outline = self.outline(Purpose::Haven, center, Vec2::Y);
        let haven = Room { outline, purpose: Purpose::Haven, entrance: center, exit: center };
        self.level.rooms.push(haven);
        let fights = self.plan.fights.len();
        for from in 0..=fights {
            let purpose = if from < fights { Purpose::Fight } else { Purpose::Lair };
            (0..TRIES).find_map(|_| self.branch(from, purpose))?;
        }
        for _ in 0..self.plan.larders {
            (0..TRIES).find_map(|_| {
                let from = 1 + self.rng.below(fights as u32) as usize;
                self.branch(from, Purpose::Larder)
            })?;
        }
        Some(self.level)
    }

    fn outline(&mut self, purpose: Purpose, center: Vec2, facing: Vec2) -> Polygon {
        let LevelPlan { room_apothem: [least, most], room_sides, .. } = *self.plan;
        let (apothem, sides) = match purpose {
            Purpose::Lair => (self.plan.lair_apothem, self.plan.lair_sides),
            Purpose::Fight => (self.rng.between(least, most), *self.rng.pick(room_sides)),
            _ => (least * SMALL_ROOM, 6),
        };
        Polygon { center, apothem, sides, facing }
    }

    /// Adds a room, reached by a bent corridor from a side of room `from`, if there is space.
    fn branch(&mut self, from: usize, purpose: Purpose) -> Option<()> {
        let start = self.level.rooms[from].outline;
        let side = self.rng.below(start.sides.into()) as f32 * TAU / f32::from(start.sides);
        let out = start.facing.rotate(Vec2::from_angle(side));
        let onward = out.rotate(Vec2::from_angle(*self.rng.pick(&CORRIDOR_BENDS) * TAU));
        let [first, second] = [0; 2].map(|_| self.rng.between(CORRIDOR_LEG[0], CORRIDOR_LEG[1]));
        let mouth = start.center + out * start.radius();
        let bend = mouth + out * first;
        let mut outline = self.outline(purpose, bend, -onward);
        outline.center += onward * (second + outline.radius());

        let half_width = self.plan.corridor_half_width;
        let legs = [(mouth, bend), (bend, bend + onward * second)];
        let claims = legs.into_iter().flat_map(|(from, to)| {
            let share = |step| (step + 1) as f32 / CLAIMS_PER_LEG as f32;
            (0..CLAIMS_PER_LEG).map(move |step| (from.lerp(to, share(step)), half_width))
        });
        let fits = self.is_free((outline.center, outline.radius()), None)
            && claims.clone().all(|claim| self.is_free(claim, Some(from)));
        fits.then_some(())?;

        self.corridor_claims.extend(claims);
        let level = &mut self.level;
        let ends = [start.center, outline.center];
        level.corridors.extend(ends.map(|end| Slab::between(end, bend, half_width)));
        level.bends.push(Polygon {
            center: bend,
            apothem: half_width,
            sides: 6,
            facing: out.perp(),
        });
        let entrance = outline.center - onward * (outline.apothem - THRESHOLD);
        level.rooms.push(Room { outline, purpose, entrance, exit: outline.center });
        if purpose != Purpose::Larder {
            level.rooms[from].exit = start.center + out * (start.apothem - THRESHOLD);
            level.doors.push(Slab {
                center: start.center + out * (start.apothem + DOOR_RECESS),
                along: out,
                half_length: DOOR_HALF_THICKNESS,
                half_width: half_width + TILE,
            });
        }
        Some(())
    }

    /// Whether `claim` is inside the world and clear of all but room `beside`.
    fn is_free(&self, (center, radius): Claim, beside: Option<usize>) -> bool {
        let rooms = self.level.rooms.iter().enumerate().filter(|&(index, _)| Some(index) != beside);
        let rooms = rooms.map(|(_, room)| (room.outline.center, room.outline.radius()));
        let mut claims = rooms.chain(self.corridor_claims.iter().copied());
        let world = Rect::new(Vec2::ZERO, Vec2::splat(WORLD));
        world.inset(radius + WORLD_MARGIN).contains(center)
            && claims.all(|(other, reach)| center.distance(other) > radius + reach + THINNEST_ROCK)
    }
}
