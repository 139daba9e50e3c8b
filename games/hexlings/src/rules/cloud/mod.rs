//! The hexlings: one hecs entity each.
//!
//! A tick [indexes](Cloud::index) them, lets the world [touch](Cloud::each_within) them, works out
//! the [currents](currents) of each occupied tile, and then [flies](Cloud::fly) them.

mod crowd;
mod currents;
mod flight;
mod orbit;

pub use currents::{Bidding, Lures};
pub use flight::Conditions;

use super::store::{Sink, Stored, stored_enum, stored_struct};
use super::tiles::{Tile, square};
use super::tuning::*;
use alloc::vec;
use alloc::vec::Vec;
use crowd::Crowd;
use currents::Currents;
use hecs::{Archetype, Entity, World};
use pentacade_core::math::{PI, Vec2, sqrt};

stored_enum!(State { Orbit, Charge, Recall });

#[derive(Clone, Copy, Debug)]
pub struct Body {
    pub position: Vec2,
    pub velocity: Vec2,
}
stored_struct!(Body { position, velocity });

#[derive(Clone, Copy, Debug)]
pub struct Hexling {
    /// From 1 down to death at 0.
    pub health: f32,
    /// From 0 up to starvation at 1.
    pub hunger: f32,
    pub state: State,
    /// How far out it orbits, and so also how quickly it flies and turns.
    pub lane: u8,
    /// Morsels of food that it is carrying home.
    pub cargo: u8,
    /// It has been in orbit since it last struck, and so its next strike is a hard one.
    pub primed: bool,
    /// Ticks for which a snare still holds it.
    pub held: u8,
    /// Ticks for which it cannot strike.
    pub hushed: u8,
}
stored_struct!(Hexling { health, hunger, state, lane, cargo, primed, held, hushed });

impl Hexling {
    pub fn newborn(lane: u8) -> Self {
        let (health, hunger, state) = (1.0, 0.0, State::Orbit);
        Self { health, hunger, state, lane, cargo: 0, primed: true, held: 0, hushed: 0 }
    }

    /// From 0 while it is fed to 1 when it starves.
    #[inline]
    pub fn weakness(&self) -> f32 {
        let beyond = (self.hunger - HUNGRY) / (1.0 - HUNGRY);
        if beyond > 0.0 { beyond } else { 0.0 }
    }
}

/// The cloud as a whole, after the latest tick.
#[derive(Clone, Copy, Debug, Default)]
pub struct Census {
    /// Averages.
    pub health: f32,
    pub hunger: f32,
    pub center: Vec2,
    pub orbiting: u32,
    pub primed: u32,
    /// Morsels on their way home.
    pub cargo: u32,
}
stored_struct!(Census { health, hunger, center, orbiting, primed, cargo });

pub struct Cloud {
    /// It has one archetype, so a hexling's row there indexes every table here.
    world: World,
    /// The most that there is room for. Beyond it, none is born.
    capacity: usize,
    pub radius: f32,
    pub census: Census,
    crowd: Crowd,
    currents: Currents,
    pushes: Vec<Vec2>,
    dead: Vec<Entity>,
}

impl Cloud {
    pub fn new(capacity: usize) -> Self {
        let mut world = World::new();
        // hecs cannot reserve its list of freed ids, except by using it.
        let body = Body { position: Vec2::ZERO, velocity: Vec2::ZERO };
        let mut dead: Vec<_> =
            world.spawn_batch((0..capacity).map(|_| (body, Hexling::newborn(0)))).collect();
        dead.drain(..).for_each(|entity| _ = world.despawn(entity));
        world.clear();
        Self {
            world,
            capacity,
            radius: MAX_HEXLING_RADIUS,
            census: Census::default(),
            crowd: Crowd::new(capacity),
            currents: Currents::new(capacity),
            pushes: vec![Vec2::ZERO; capacity],
            dead,
        }
    }

    pub fn count(&self) -> u32 {
        self.world.len()
    }

    pub fn capacity(&self) -> usize {
        self.capacity
    }

    /// How far out a cloud of `count` orbits.
    pub fn orbit_radius_of(count: u32, radius: f32) -> f32 {
        sqrt(INNER_ORBIT * INNER_ORBIT + count as f32 * radius * radius / ORBIT_COVER)
    }

    pub fn orbit_radius(&self) -> f32 {
        Self::orbit_radius_of(self.count(), self.radius)
    }

    /// The share of a tile that one hexling covers.
    pub fn cover_of_one(&self) -> f32 {
        PI * self.radius * self.radius / (TILE * TILE)
    }

    pub fn add(&mut self, body: Body, hexling: Hexling) {
        if (self.count() as usize) < self.capacity {
            self.world.spawn((body, hexling));
        }
    }

    pub fn clear(&mut self) {
        self.world.clear();
    }

    /// Lends every hexling, in an order that saving and loading keep.
    pub fn inspect<T>(&self, look: impl FnOnce(&[Body], &[Hexling]) -> T) -> T {
        let table = table(&self.world);
        look(&table.get::<&Body>().expect(SHAPE), &table.get::<&Hexling>().expect(SHAPE))
    }

    /// Changes every hexling.
    #[cfg(test)]
    pub fn each(&mut self, mut change: impl FnMut(&mut Body, &mut Hexling)) {
        for (body, hexling) in self.world.query_mut::<(&mut Body, &mut Hexling)>() {
            change(body, hexling);
        }
    }

    /// Notes where every hexling is. None may be added or moved from then until it has flown.
    pub fn index(&mut self, tick: u32) {
        let bodies = table(&self.world).get::<&Body>().expect(SHAPE);
        self.crowd.rebuild(self.radius, &bodies);
        self.currents.count(&bodies, tick);
    }

    /// The tiles that hold a hexling.
    pub fn occupied(&self) -> &[Tile] {
        self.currents.occupied()
    }

    /// About how many hexlings are in `tile`.
    pub fn crowding(&self, tile: Tile) -> u32 {
        self.currents.crowding(tile)
    }

    /// Changes each hexling that touches the circle of `radius` round `center`.
    #[inline]
    pub fn each_within(
        &mut self,
        center: Vec2,
        radius: f32,
        mut change: impl FnMut(&mut Body, &mut Hexling),
    ) {
        let reach = radius + self.radius;
        if Tile::all_in(square(center, reach + TILE / 2.0))
            .all(|it| self.currents.crowding(it) == 0)
        {
            return;
        }
        let table = table(&self.world);
        let mut bodies = table.get::<&mut Body>().expect(SHAPE);
        let mut hexlings = table.get::<&mut Hexling>().expect(SHAPE);
        self.crowd.each_within(center, reach, |row| change(&mut bodies[row], &mut hexlings[row]));
    }

    /// About how many hexlings are within `radius` of `center`, and where their middle is.
    pub fn mass_near(&self, center: Vec2, radius: f32) -> Option<(u32, Vec2)> {
        let tiles = Tile::all_in(square(center, radius));
        let near = tiles.filter(|tile| tile.center().distance_squared(center) < radius * radius);
        let (count, offset) = near.fold((0, Vec2::ZERO), |(count, offset), tile| {
            let here = self.currents.crowding(tile);
            (count + here, offset + (tile.center() - center) * here as f32)
        });
        (count > 0).then(|| (count, center + offset / count as f32))
    }

    pub fn put(&self, out: &mut impl Sink) {
        self.census.put(out);
        out.word(self.count());
        self.inspect(|bodies, hexlings| {
            for (body, hexling) in bodies.iter().zip(hexlings) {
                body.put(out);
                hexling.put(out);
            }
        });
    }
}

const SHAPE: &str = "every hexling has the same components";

fn table(world: &World) -> &Archetype {
    world.archetypes().find(|archetype| archetype.has::<Hexling>()).expect(SHAPE)
}
