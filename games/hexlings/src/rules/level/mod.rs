//! A level's fixed layout. It follows from the seed, and so is never saved.

mod furnish;
mod layout;
mod shape;
mod walls;

pub use shape::{Polygon, Shape, Slab};
pub use walls::Walls;

use super::food::Food;
use super::traps::Trap;
use arrayvec::ArrayVec;
use pentacade_core::math::{Rect, Vec2};

pub const MAX_ROOMS: usize = 10;
pub const MAX_FOOD: usize = 4 * MAX_ROOMS;
pub const MAX_TRAPS: usize = 4 * MAX_ROOMS;
const MAX_PILLARS: usize = 6 * MAX_ROOMS;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// Where a level begins, with food and no enemy.
    Haven,
    Fight,
    Lair,
    /// A dead end off the way, rich in food and in traps.
    Larder,
    /// The one room of Swarm.
    Hall,
}

#[derive(Clone, Copy, Debug)]
pub struct Room {
    pub outline: Polygon,
    pub purpose: Purpose,
    /// Just inside the way in.
    pub entrance: Vec2,
    /// Just inside the way on.
    pub exit: Vec2,
}

impl Room {
    pub fn holds(&self, point: Vec2) -> bool {
        self.outline.depth()(point) > 0.0
    }
}

#[derive(Clone, Debug, Default)]
pub struct Level {
    /// The rooms on the way to the boss, in order, and then the larders.
    pub rooms: ArrayVec<Room, MAX_ROOMS>,
    /// Door `n` leads out of room `n`, and lies across its corridor.
    pub doors: ArrayVec<Slab, MAX_ROOMS>,
    corridors: ArrayVec<Slab, { 2 * MAX_ROOMS }>,
    bends: ArrayVec<Polygon, MAX_ROOMS>,
    pillars: ArrayVec<Polygon, MAX_PILLARS>,
    /// As they stand when the level begins.
    pub food: ArrayVec<Food, MAX_FOOD>,
    pub traps: ArrayVec<Trap, MAX_TRAPS>,
    /// Holds every open tile.
    pub bounds: Rect,
}

impl Level {
    pub fn start(&self) -> Vec2 {
        self.rooms[0].outline.center
    }

    /// The bend of the corridor that leads to `room`, which is not the first.
    pub fn bend_before(&self, room: usize) -> Vec2 {
        self.bends[room - 1].center
    }

    /// The index of the boss's room.
    pub fn last_room(&self) -> usize {
        self.doors.len()
    }
}
