//! A slow and obvious flood fill over the corners of the tiles.
//!
//! Clearance is interpolated between those corners, so it proves things about every point: a disc
//! that fits at two corners fits all along the side between them, and no open ground leads past
//! corners that are all in rock.

use super::*;
use crate::rules::tiles::{AROUND, TileSet};

pub struct Flood(TileSet);

impl Flood {
    /// No more than where the player can walk from `start`.
    pub fn walked(walls: &Walls, start: Vec2) -> Self {
        Self::fill(walls, start, PLAYER_RADIUS, &AROUND[..4])
    }

    /// No less than where a point can get to from `start`.
    pub fn seeped(walls: &Walls, start: Vec2) -> Self {
        Self::fill(walls, start, 0.0, &AROUND)
    }

    fn fill(walls: &Walls, start: Vec2, radius: f32, steps: &[(i32, i32)]) -> Self {
        let (mut reached, mut next) = (TileSet::new(), Vec::from([Tile::at(start)]));
        while let Some(tile) = next.pop() {
            for tile in steps.iter().map(|&step| tile.step(step)) {
                if !reached.has(tile) && walls.corners(tile)[0] > radius {
                    reached.set(tile, true);
                    next.push(tile);
                }
            }
        }
        Self(reached)
    }

    /// Whether it came to a corner of the tile under `point`.
    pub fn reaches(&self, point: Vec2) -> bool {
        [(0, 0), (1, 0), (0, 1), (1, 1)].iter().any(|&step| self.0.has(Tile::at(point).step(step)))
    }
}
