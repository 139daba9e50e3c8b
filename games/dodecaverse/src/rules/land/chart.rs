//! The world as the seed makes it, tile by tile and in any order. Changing it changes saved worlds.
//!
//! The world is a row of strips, each with one continent and nothing but sea along its edges. The
//! first is as wide as the world is high.

use super::continent::{Continent, FRINGE};
use super::noise::Noise;
use super::torus::{Pos, Torus};
use crate::rules::data::{Spell, Terrain};
use crate::rules::seats::Mode;
use alloc::vec::Vec;
use pentacade_core::math::{Vec2, lerp, vec2};

/// A continent and the sea about it take a square of at most this side.
pub const MAX_REALM: i32 = 144;
/// From this side on, the continent always leaves room for three volcanoes.
const ROOMY_REALM: i32 = 96;
/// The sea is divided into squares of this side, each with at most one island or volcano.
const PLOT: i32 = 12;
/// How far an island's shallows reach.
const ISLAND_REACH: f32 = 4.0;
/// The sure Dodecaverse is on one of this many volcanoes that follow the nearest.
const SURE_AMONG: usize = 3;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Feature {
    Volcano,
    Island,
}

#[derive(Clone)]
pub struct Chart {
    pub torus: Torus,
    pub noise: Noise,
    realm: i32,
    continents: Vec<Continent>,
    /// The volcano nearest the first Castle, and one that is sure to hold the Dodecaverse.
    nearest: Pos,
    sure: Pos,
}

impl Chart {
    pub fn new(seed: u64, size: i32, continents: usize) -> Self {
        let (noise, realm) = (Noise::new(seed), size.min(MAX_REALM));
        let torus = Torus { width: size + (continents as i32 - 1) * realm, height: size };
        let (continents, nowhere) =
            ((0..continents).map(|index| shape(noise, realm, index)).collect(), Pos::default());
        let mut chart = Self { torus, noise, realm, continents, nearest: nowhere, sure: nowhere };

        // Measured in the first strip alone, so that adding another changes no spell.
        let (start, alone) = (chart.start(0), Torus { width: size, height: size });
        let mut volcanoes: Vec<_> = chart.volcanoes_near(start, realm as u32, alone).collect();
        volcanoes.sort_by_key(|&pos| {
            let [x, y] = alone.delta(start, pos);
            (x * x + y * y, pos.x, pos.y)
        });
        volcanoes.dedup();
        let others = (volcanoes.len() - 1).min(SURE_AMONG);
        chart.nearest = volcanoes[0];
        chart.sure = volcanoes[1 + noise.layer(1).bits(0, 0) as usize % others];
        chart
    }

    /// The same world, with another strip at its eastern edge.
    pub fn widened(&self) -> Self {
        let mut wider = self.clone();
        wider.torus.width += self.realm;
        wider.continents.push(shape(self.noise, self.realm, self.continents.len()));
        wider
    }

    pub fn continents(&self) -> usize {
        self.continents.len()
    }

    pub fn continent_of(&self, pos: Pos) -> usize {
        self.strip(pos.x.clamp(0, self.torus.width - 1)).0
    }

    /// The last seam that a voyage to `pos` crosses.
    pub fn seam_short_of(&self, pos: Pos, is_eastward: bool) -> Pos {
        let (_, left, width) = self.strip(pos.x);
        Pos { x: if is_eastward { left } else { left + width - 1 }, ..pos }
    }

    /// The continent of the strip that holds column `x`, and the strip's left edge and width.
    fn strip(&self, x: i32) -> (usize, i32, i32) {
        let size = self.torus.height;
        if x < size {
            return (0, 0, size);
        }
        let later = (x - size) / self.realm;
        (later as usize + 1, size + later * self.realm, self.realm)
    }

    /// The middle of a continent, and how far its realm reaches from there.
    pub fn realm(&self, continent: usize) -> (Pos, u32) {
        let left = match continent as i32 {
            0 => 0,
            later => self.torus.height + (later - 1) * self.realm,
        };
        (Pos { x: left + self.realm / 2, y: self.realm / 2 }, (self.realm as u32 - 1) / 2)
    }

    pub fn start(&self, continent: usize) -> Pos {
        self.torus.offset(self.realm(continent).0, self.continents[continent].start())
    }

    /// How far `pos` is from the start of its own continent.
    pub fn remoteness(&self, pos: Pos) -> u32 {
        let start = self.start(self.strip(pos.x).0);
        start.x.abs_diff(pos.x).max(start.y.abs_diff(pos.y))
    }

    /// The terrain at `pos` if that belongs to a continent or its shallows.
    pub fn mainland(&self, pos: Pos) -> Option<Terrain> {
        let continent = self.strip(pos.x).0;
        let middle = self.realm(continent).0;
        self.continents[continent].terrain([pos.x - middle.x, pos.y - middle.y])
    }

    /// `pos` must be in the world.
    pub fn terrain(&self, pos: Pos) -> Terrain {
        self.mainland(pos).or_else(|| self.offshore(pos)).unwrap_or(Terrain::Sea)
    }

    fn offshore(&self, pos: Pos) -> Option<Terrain> {
        let (feature, middle) = self.feature(pos)?;
        let (away, steps) = (point(pos).distance(point(middle)), self.torus.distance(pos, middle));
        if feature == Feature::Volcano {
            return match steps {
                0 => Some(Terrain::Volcano),
                1 => Some(Terrain::Ash),
                _ => (away < 2.6).then_some(Terrain::Shallows),
            };
        }
        let shore = lerp(1.3, 3.2, self.noise.layer(2).smooth(point(pos), 3.0));
        let shallows = (shore + 1.3).min(ISLAND_REACH);
        (away < shallows).then_some(if away < shore { Terrain::Isle } else { Terrain::Shallows })
    }

    /// What stands in the plot of sea that holds `pos`, and where.
    fn feature(&self, pos: Pos) -> Option<(Feature, Pos)> {
        let (continent, left, width) = self.strip(pos.x);
        let (column, row) = ((pos.x - left) / PLOT, pos.y / PLOT);
        if (column + 1) * PLOT > width || (row + 1) * PLOT > self.torus.height {
            return None;
        }
        let (x, y) = (left + column * PLOT, row * PLOT);
        let bits = self.noise.layer(3).bits(x, y) as i32;
        // Every third plot has a volcano. In a small world the continent may cover all but one of
        // those, so two corners that it cannot reach have one as well.
        let last = self.realm / PLOT - 1;
        let is_spare_corner =
            self.realm < ROOMY_REALM && [[0, last], [last, 0]].contains(&[column, row]);
        let feature = match (column + row) % 3 {
            0 => Feature::Volcano,
            _ if is_spare_corner => Feature::Volcano,
            _ if bits >> 8 & 1 == 0 => Feature::Island,
            _ => return None,
        };
        let middle = Pos { x: x + 4 + (bits & 3), y: y + 4 + (bits >> 2 & 3) };
        let inland =
            self.continents[continent].inland(point(middle) - point(self.realm(continent).0));
        (inland < -FRINGE - ISLAND_REACH).then_some((feature, middle))
    }

    /// Some come more than once.
    pub fn volcanoes_near(&self, pos: Pos, reach: u32, torus: Torus) -> impl Iterator<Item = Pos> {
        let plots = reach as i32 / PLOT + 1;
        let steps = (-plots..=plots).flat_map(move |y| (-plots..=plots).map(move |x| [x, y]));
        steps
            .filter_map(move |step| self.feature(torus.offset(pos, step.map(|it| it * PLOT))))
            .filter(move |&(it, at)| it == Feature::Volcano && torus.distance(pos, at) <= reach)
            .map(|(_, at)| at)
    }

    pub fn spell(&self, volcano: Pos, mode: Mode) -> Spell {
        let bits = self.noise.layer(4).bits(volcano.x, volcano.y) as usize;
        if mode == Mode::Conquest && bits & 1 == 0 {
            WAR_SPELLS[(bits >> 1) % WAR_SPELLS.len()]
        } else if mode == Mode::Escape
            && (volcano == self.sure || volcano != self.nearest && bits & 1 == 0)
        {
            Spell::Dodecaverse
        } else {
            Spell::ALL[1 + (bits >> 1) % USEFUL_SPELLS]
        }
    }
}

/// Fixed, so that a spell added later changes no volcano of a saved world.
const USEFUL_SPELLS: usize = 12;
const WAR_SPELLS: [Spell; 4] = [Spell::Shatter, Spell::Firestorm, Spell::Valour, Spell::Aegis];

fn shape(noise: Noise, realm: i32, index: usize) -> Continent {
    Continent::new(noise.layer(100 + index as u32), realm as f32 / 4.0)
}

pub fn point(pos: Pos) -> Vec2 {
    vec2(pos.x as f32, pos.y as f32)
}
