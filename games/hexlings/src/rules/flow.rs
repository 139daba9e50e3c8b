//! A flow field: from any tile, the way round the walls to one goal.

use super::level::Walls;
use super::tiles::{AROUND, TILE_COUNT, Tile, Tiles};
use super::tuning::TILE;
use alloc::vec::Vec;
use pentacade_core::math::{Vec2, vec2};

const UNREACHED: u16 = u16::MAX;
/// 1 / sin 22.5°: times this, the parts of a direction that reach 1 name its nearest of the eight.
const OCTANT: f32 = 2.613;

/// A breadth-first search that goes only as far as it is asked about. Its answers depend on the
/// goal and the walls alone, so it is not part of a saved game.
pub struct Flow {
    goal: Option<Tile>,
    steps: Tiles<u16>,
    /// Every tile reached, nearest first. Those from `frontier` on have not been looked round.
    reached: Vec<Tile>,
    frontier: usize,
}

/// The way to the goal from one tile.
#[derive(Clone, Copy, Debug)]
pub struct Route {
    /// Of length 1, or 0 at the goal.
    pub direction: Vec2,
    pub distance: f32,
}

impl Flow {
    pub fn new() -> Self {
        let reached = Vec::with_capacity(TILE_COUNT);
        Self { goal: None, steps: Tiles::new(UNREACHED), reached, frontier: 0 }
    }

    /// Call it when the walls change.
    pub fn forget(&mut self) {
        self.reached.drain(..).for_each(|tile| self.steps[tile] = UNREACHED);
        (self.goal, self.frontier) = (None, 0);
    }

    pub fn lead_to(&mut self, goal: Vec2, walls: &Walls) {
        let goal = walls.open_near(Tile::at(goal));
        if self.goal != Some(goal) {
            self.forget();
            (self.goal, self.steps[goal]) = (Some(goal), 0);
            self.reached.push(goal);
        }
    }

    /// `None` where a wall or a shut door cuts `point` off.
    pub fn route_from(&mut self, point: Vec2, walls: &Walls) -> Option<Route> {
        self.route(walls.open_near(Tile::at(point)), walls)
    }

    pub fn route(&mut self, tile: Tile, walls: &Walls) -> Option<Route> {
        if !walls.is_passable(tile) {
            return None;
        }
        // The slope needs the neighbours as well, and a diagonal one can be two steps further.
        while let Some(&next) = self.reached.get(self.frontier)
            && self.steps[next] < self.steps[tile].saturating_add(2)
        {
            self.look_round(next, walls);
        }
        let here = Some(self.steps[tile]).filter(|&steps| steps != UNREACHED)?;
        let (mut slope, mut any_way_down) = (Vec2::ZERO, Vec2::ZERO);
        for step in AROUND.into_iter().rev() {
            let (there, toward) = (self.steps[tile.step(step)], vec2(step.0 as f32, step.1 as f32));
            // A wall counts as slightly uphill, which keeps routes off it.
            slope +=
                toward * if there == UNREACHED { -0.5 } else { f32::from(here) - f32::from(there) };
            if there < here {
                any_way_down = toward;
            }
        }
        // On the ridge behind a pillar the two ways round cancel, and what is left of the slope
        // can point to a tile that points back.
        let slope = slope.normalize_or_zero();
        let [right, down] = (slope * OCTANT).to_array().map(|part| (part as i32).signum());
        let leads_down = self.steps[tile.step((right, down))] < here;
        let direction = if leads_down { slope } else { any_way_down.normalize_or_zero() };
        Some(Route { direction, distance: f32::from(here) * TILE })
    }

    /// Diagonal steps are taken only every other time, which makes distances nearly round.
    fn look_round(&mut self, tile: Tile, walls: &Walls) {
        let steps = self.steps[tile];
        self.frontier += 1;
        for &step in &AROUND[..if steps.is_multiple_of(2) { 4 } else { 8 }] {
            let next = tile.step(step);
            if self.steps[next] == UNREACHED && walls.is_passable(next) {
                self.steps[next] = steps + 1;
                self.reached.push(next);
            }
        }
    }
}
