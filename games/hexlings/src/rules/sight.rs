//! The fog: which tiles are seen now, and which have been.
//!
//! Sight is worked out for each tile that holds a hexling, not for each hexling, and what a tile
//! can see is remembered until the walls change.

use super::level::Walls;
use super::tiles::{Tile, TileSet, Tiles};
use super::tuning::{MAX_SIGHT_TILES, TILE};
use pentacade_core::math::Vec2;

/// A view has a bit for each tile of a square this wide, row by row.
const WIDTH: i32 = 2 * MAX_SIGHT_TILES + 1;
const _: () = assert!(WIDTH * WIDTH <= u128::BITS as i32);
/// The view across an empty floor, for each range.
const DISCS: [u128; MAX_SIGHT_TILES as usize + 1] = discs();
/// A wall's tile is seen if the point this far in front of it is.
const WALL_FACE: f32 = 4.0;

pub struct Sight {
    pub lit: TileSet,
    pub explored: TileSet,
    /// 0 until it is first needed.
    views: Tiles<u128>,
}

impl Sight {
    pub fn new() -> Self {
        Self { lit: TileSet::new(), explored: TileSet::new(), views: Tiles::new(0) }
    }

    pub fn sees(&self, point: Vec2) -> bool {
        self.lit.has(Tile::at(point))
    }

    /// Call it when the walls change.
    pub fn forget_views(&mut self) {
        self.views.fill(0);
    }

    /// Lights what can be seen from each of `eyes`, a tile and a range in tiles, and nothing else.
    pub fn look(&mut self, eyes: impl Iterator<Item = (Tile, usize)>, walls: &Walls) {
        self.lit.clear();
        for (tile, range) in eyes {
            let tile = walls.open_near(tile);
            if self.views[tile] == 0 {
                self.views[tile] = view_from(tile, walls);
            }
            let mut view = self.views[tile] & DISCS[range];
            for row in -MAX_SIGHT_TILES..=MAX_SIGHT_TILES {
                let bits = view as u16 & ((1 << WIDTH) - 1);
                self.lit.add_run(tile.step((-MAX_SIGHT_TILES, row)), bits);
                view >>= WIDTH;
            }
        }
        self.explored.add_all(&self.lit);
    }
}

fn view_from(tile: Tile, walls: &Walls) -> u128 {
    let (eye, whole) = (tile.center(), DISCS[MAX_SIGHT_TILES as usize]);
    if walls.clearance_of(tile) > (MAX_SIGHT_TILES + 1) as f32 * TILE {
        return whole;
    }
    let is_seen = |bit: &i32| {
        let target = tile.step(step_of(*bit)).center();
        let depth = (WALL_FACE - walls.clearance(target)).max(0.0);
        depth < TILE && walls.is_clear(eye, target + walls.normal(target) * depth)
    };
    let bits = (0..WIDTH * WIDTH).filter(|bit| whole >> bit & 1 == 1).filter(is_seen);
    // The eye stands for hexlings in the tiles round it too, whose middles may be in a wall.
    bits.fold(DISCS[1], |view, bit| view | 1 << bit)
}

const fn step_of(bit: i32) -> (i32, i32) {
    (bit % WIDTH - MAX_SIGHT_TILES, bit / WIDTH - MAX_SIGHT_TILES)
}

const fn discs<const N: usize>() -> [u128; N] {
    let (mut discs, mut index) = ([0; N], 0);
    while index < N as i32 * WIDTH * WIDTH {
        let (range, bit) = (index / (WIDTH * WIDTH), index % (WIDTH * WIDTH));
        let (right, down) = step_of(bit);
        discs[range as usize] |=
            ((right * right + down * down <= range * (range + 1)) as u128) << bit;
        index += 1;
    }
    discs
}
