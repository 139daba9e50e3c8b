//! Walls, as the distance to the nearest one, sampled at the corners of the tiles.
//!
//! Nothing tunnels, for two reasons: a move is only ever accepted if it ends in the open, and no
//! move is as long as the thinnest wall is thick.

use super::Level;
use super::shape::Shape;
use crate::rules::tiles::{AROUND, Tile, TileSet, Tiles};
use crate::rules::tuning::{DOOR_HALF_THICKNESS, MAX_HEXLING_RADIUS, MAX_STEP, TILE};
use pentacade_core::math::{Rect, Vec2, lerp, vec2};

const _: () = assert!(MAX_STEP < DOOR_HALF_THICKNESS, "a step must not reach a door's far half");

/// Rock counts as no deeper than this.
const DEEPEST: f32 = -2.0 * TILE;
/// Pillars and doors are felt from this far away, so no clearance may claim to be greater.
const FELT_FROM: f32 = 8.0 * TILE;
/// A route may cross a tile whose middle is this far from a wall.
const PASSABLE: f32 = 6.0;
/// A ray advances at least this much at a time, and stops this near a wall.
const RAY_STEP: f32 = 6.0;
const RAY_CONTACT: f32 = 0.5;
/// It strides this much less than it may. A stride that ended on a wall would be lost whole.
const RAY_CAUTION: f32 = TILE / 4.0;

pub struct Walls {
    /// At each tile's top left corner; negative in rock.
    field: Tiles<f32>,
    passable: TileSet,
    /// Tiles anywhere in which a hexling is clear of every wall.
    roomy: TileSet,
    /// The far half of the first shut door, and the ground just behind it.
    far_side: TileSet,
}

impl Walls {
    pub fn new() -> Self {
        let [passable, roomy, far_side] = [(); 3].map(|()| TileSet::new());
        Self { field: Tiles::new(DEEPEST), passable, roomy, far_side }
    }

    /// Carves `level`, with its first `open_doors` doors open.
    pub fn build(&mut self, level: &Level, open_doors: usize) {
        self.field.fill(DEEPEST);
        level.rooms.iter().for_each(|room| self.carve(&room.outline));
        level.bends.iter().for_each(|bend| self.carve(bend));
        level.corridors.iter().for_each(|corridor| self.carve(corridor));
        level.pillars.iter().for_each(|pillar| self.raise(pillar));
        level.doors.iter().skip(open_doors).for_each(|door| self.raise(door));
        self.passable.clear();
        self.roomy.clear();
        for tile in Tile::all_in(level.bounds) {
            self.passable.set(tile, self.clearance_of(tile) > PASSABLE);
            self.roomy.set(tile, self.corners(tile).iter().all(|&it| it > MAX_HEXLING_RADIUS));
        }
        self.far_side.clear();
        if let Some(door) = level.doors.get(open_doors) {
            for tile in Tile::all_in(door.bounds().inset(-TILE)) {
                self.far_side.set(tile, (tile.center() - door.center).dot(door.along) > 0.0);
            }
        }
    }

    fn carve(&mut self, shape: &impl Shape) {
        let depth = shape.depth();
        self.redo(shape.bounds().inset(DEEPEST), |point, old| old.max(depth(point).min(FELT_FROM)));
    }

    fn raise(&mut self, shape: &impl Shape) {
        let depth = shape.depth();
        self.redo(shape.bounds().inset(-FELT_FROM), |point, old| old.min(-depth(point)));
    }

    fn redo(&mut self, area: Rect, change: impl Fn(Vec2, f32) -> f32) {
        for tile in Tile::all_in(area) {
            self.field[tile] = change(tile.corner(), self.field[tile]);
        }
    }

    /// The clearance at a tile's top left, top right, bottom left and bottom right.
    #[inline]
    pub fn corners(&self, tile: Tile) -> [f32; 4] {
        let at = |right, down| self.field[tile.step((right, down))];
        [at(0, 0), at(1, 0), at(0, 1), at(1, 1)]
    }

    /// The clearance at a tile's middle.
    #[inline]
    pub fn clearance_of(&self, tile: Tile) -> f32 {
        let [a, b, c, d] = self.corners(tile);
        (a + b + c + d) / 4.0
    }

    /// About how far `point` is from the nearest wall; negative inside one.
    #[inline]
    pub fn clearance(&self, point: Vec2) -> f32 {
        self.sample(point).0
    }

    /// The way out from the nearest wall.
    #[inline]
    pub fn normal(&self, point: Vec2) -> Vec2 {
        self.sample(point).1.normalize_or_zero()
    }

    /// The clearance, and its change across a tile.
    #[inline]
    fn sample(&self, point: Vec2) -> (f32, Vec2) {
        let tile = Tile::at(point);
        let [a, b, c, d] = self.corners(tile);
        let within = (point - tile.corner()) / TILE;
        let (top, bottom) = (lerp(a, b, within.x), lerp(c, d, within.x));
        (lerp(top, bottom, within.y), vec2(lerp(b - a, d - c, within.y), bottom - top))
    }

    #[inline]
    pub fn is_passable(&self, tile: Tile) -> bool {
        self.passable.has(tile)
    }

    #[inline]
    pub fn is_roomy(&self, point: Vec2) -> bool {
        self.roomy.has(Tile::under(point))
    }

    /// `tile` if a route may cross it, or else the nearest on this side of the wall that one may.
    pub fn open_near(&self, mut tile: Tile) -> Tile {
        for _ in 0..2 {
            if self.is_passable(tile) {
                break;
            }
            let around = AROUND.map(|step| tile.step(step)).into_iter();
            // The tile that a hexling is counted in can be past the middle of a door.
            let merit = |it| if self.far_side.has(it) { f32::MIN } else { self.clearance_of(it) };
            let clearer = |a, b| if merit(b) > merit(a) { b } else { a };
            tile = around.fold(tile, clearer);
        }
        tile
    }

    /// Where a disc of `radius` ends that tries to move by `step`, and the normal of the wall it
    /// met, if any.
    #[inline]
    pub fn slide(&self, from: Vec2, step: Vec2, radius: f32) -> (Vec2, Option<Vec2>) {
        let wanted = from + step.clamp_length_max(MAX_STEP);
        let (clearance, slope) = self.sample(wanted);
        if clearance >= radius {
            return (wanted, None);
        }
        let normal = slope.normalize_or_zero();
        let freed = wanted + normal * (radius - clearance).min(MAX_STEP);
        // In a corner one push can lead into the other wall.
        let end = if self.clearance(freed) > radius / 4.0 { freed } else { from };
        (end, Some(normal))
    }

    /// How far a ray gets along the unit vector `direction`, up to `length`.
    pub fn ray(&self, from: Vec2, direction: Vec2, length: f32) -> f32 {
        let (mut reached, mut next) = (0.0, 0.0);
        loop {
            let clearance = self.clearance(from + direction * next);
            if clearance < RAY_CONTACT {
                return reached;
            } else if next >= length || next + clearance >= length + TILE {
                // Clearance is only about right, so an end near a wall is looked at itself.
                return length;
            }
            reached = next;
            next = (next + (clearance - RAY_CAUTION).max(RAY_STEP)).min(length);
        }
    }

    /// Whether no wall stands between two points.
    pub fn is_clear(&self, from: Vec2, to: Vec2) -> bool {
        let (direction, length) = (to - from).normalize_and_length();
        self.ray(from, direction, length) == length
    }
}
