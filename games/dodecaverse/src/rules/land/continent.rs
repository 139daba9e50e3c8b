//! The shape of one continent, in tiles from its middle. Changing it changes saved worlds.

use super::noise::Noise;
use crate::rules::data::Terrain;
use alloc::vec::Vec;
use pentacade_core::math::{TAU, Vec2, lerp, vec2};

const LOBES: usize = 5;
const RIVERS: i32 = 4;
const STEPS_BETWEEN_FORDS: i32 = 7;
/// The coast strays this far from the lobes' outline.
const ROUGHNESS: f32 = 4.5;
const SHALLOWS: f32 = 2.0;
/// Nothing of the continent lies further than this outside its lobes.
pub const FRINGE: f32 = ROUGHNESS + SHALLOWS;
/// Round the Castle: open plains, and land without water.
const CLEARING: f32 = 2.3;
const HOMELAND: f32 = 5.5;
/// How far from the Castle its wood and its mountain lie, and how large they are.
const PROVISIONS: [(Terrain, f32, f32); 2] =
    [(Terrain::Forest, 3.6, 1.7), (Terrain::Mountain, 4.4, 1.6)];

/// A round core with lobes for peninsulas, roughened by noise and cut by rivers.
#[derive(Clone)]
pub struct Continent {
    noise: Noise,
    /// Middles and radii, the core first.
    discs: [(Vec2, f32); LOBES + 1],
    /// Sorted, each with whether it is a ford.
    rivers: Vec<([i32; 2], bool)>,
    start: Vec2,
    provisions: [Vec2; 2],
}

impl Continent {
    pub fn new(noise: Noise, radius: f32) -> Self {
        let roll = |what, index: usize| noise.unit(what, index as i32);
        let bearing = roll(0, 0) * TAU;
        let discs = core::array::from_fn(|index| match index {
            0 => (Vec2::ZERO, radius * 0.62),
            _ => {
                let turn = (index as f32 - 1.0 + 0.6 * roll(1, index)) / LOBES as f32;
                let reach = radius * lerp(0.52, 0.8, roll(2, index));
                let size = radius * lerp(0.24, 0.4, roll(3, index));
                (Vec2::from_angle(bearing + turn * TAU) * reach, size)
            }
        });
        let (lobe, size) = discs[1];
        let outward = lobe.normalize();
        let start = (lobe + outward * (size - HOMELAND - 1.5)).round();
        let side = if roll(4, 0) < 0.5 { 1.0 } else { -1.0 };
        let provisions = [(0, 1.6), (1, -2.2)].map(|(index, angle): (usize, f32)| {
            start + outward.rotate(Vec2::from_angle(side * angle)) * PROVISIONS[index].1
        });
        let mut continent = Self { noise, discs, rivers: Vec::new(), start, provisions };
        for river in 0..RIVERS {
            // They keep to the side away from the Castle.
            let turn = 0.17 + 0.66 * (river as f32 + noise.unit(5, river)) / RIVERS as f32;
            continent.cut_river(outward.rotate(Vec2::from_angle(turn * TAU)), radius, river);
        }
        continent.rivers.sort_unstable();
        continent.rivers.dedup_by_key(|(tile, _)| *tile);
        continent
    }

    /// Never steps diagonally, or trucks could slip between its tiles.
    fn cut_river(&mut self, heading: Vec2, radius: f32, number: i32) {
        let mut tile = (heading * radius * 0.24).round();
        let (mut course, mut step) = (tile, 0);
        while self.inland(tile) > -FRINGE {
            let bend = self.noise.layer(6).smooth(vec2(step as f32, number as f32 * 40.0), 5.0);
            course += heading.rotate(Vec2::from_angle((bend - 0.5) * 2.2)) * 0.75;
            let gap = course - tile;
            let is_across = gap.x.abs() > gap.y.abs();
            tile += if is_across { vec2(gap.x.signum(), 0.0) } else { vec2(0.0, gap.y.signum()) };
            step += 1;
            self.rivers.push(([tile.x as i32, tile.y as i32], step % STEPS_BETWEEN_FORDS == 0));
        }
    }

    pub fn start(&self) -> [i32; 2] {
        [self.start.x as i32, self.start.y as i32]
    }

    /// How far inside the lobes' outline `point` is.
    pub fn inland(&self, point: Vec2) -> f32 {
        let depths = self.discs.iter().map(|&(middle, radius)| radius - point.distance(middle));
        depths.fold(f32::MIN, f32::max)
    }

    /// `None` for the open sea.
    pub fn terrain(&self, tile: [i32; 2]) -> Option<Terrain> {
        let point = vec2(tile[0] as f32, tile[1] as f32);
        let (inland, homeland) = (self.inland(point), HOMELAND - point.distance(self.start));
        if inland < -FRINGE {
            return None;
        }
        let coast = (self.noise.layer(7).rough(point, 7.0) - 0.5) * 2.0 * ROUGHNESS;
        let height = (inland + coast).max(homeland);
        if height < 0.0 {
            return (height > -SHALLOWS).then_some(Terrain::Shallows);
        }
        if homeland > HOMELAND - CLEARING {
            return Some(Terrain::Plains);
        }
        for (&middle, (terrain, _, radius)) in self.provisions.iter().zip(PROVISIONS) {
            if point.distance(middle) < radius {
                return Some(terrain);
            }
        }
        let water = if homeland < 0.0 { self.fresh_water(tile, point, height) } else { None };
        Some(water.unwrap_or_else(|| self.ground(point, height)))
    }

    fn fresh_water(&self, tile: [i32; 2], point: Vec2, height: f32) -> Option<Terrain> {
        if height > 4.0 && self.noise.layer(8).rough(point, 5.5) > 0.8 {
            return Some(Terrain::Lake);
        }
        let index = self.rivers.binary_search_by_key(&tile, |&(tile, _)| tile).ok()?;
        Some(if self.rivers[index].1 && height > 1.5 { Terrain::Ford } else { Terrain::River })
    }

    fn ground(&self, point: Vec2, height: f32) -> Terrain {
        // Ranges follow a contour of the noise, and another layer opens passes in them.
        let ridge = (self.noise.layer(9).rough(point, 13.0) - 0.5).abs();
        let width = 0.13 * self.noise.layer(10).smooth(point, 6.0) - 0.03;
        if height > 2.0 && ridge < width {
            Terrain::Mountain
        } else if height > 0.8 && self.noise.layer(11).rough(point, 6.0) > 0.55 {
            Terrain::Forest
        } else {
            Terrain::Plains
        }
    }
}
