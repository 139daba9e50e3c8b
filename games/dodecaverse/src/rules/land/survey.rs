//! What scouting tells of a tile, and the generated resources of a world.

use super::chart::{Chart, point};
use super::noise::Noise;
use super::torus::Pos;
use crate::rules::data::*;
use core::fmt::Display;
use pentacade_core::draw::phrase;
use pentacade_core::math::lerp;

/// Of the tiles with a resource's terrains, and of islands, one in this many has it.
const RARITY: [u32; 2] = [5, 2];
/// Traits come in patches of this side.
const PATCH: i32 = 2;

/// A generated resource lies on the first terrain where it touches the second.
const HABITATS: [[[Terrain; 2]; 2]; 3] = {
    use Terrain::{Forest, Mountain, Plains, River, Shallows};
    [
        [[Mountain, Forest], [Mountain, River]],
        [[Forest, River], [Forest, Mountain]],
        [[Plains, River], [Plains, Shallows]],
    ]
};

const STEMS: [&str; 12] =
    ["vel", "or", "quin", "az", "myr", "thal", "ely", "zin", "cor", "ish", "lum", "bra"];
const LINKS: [&str; 6] = ["an", "er", "ov", "il", "ad", "ur"];
const ENDINGS: [[&str; 3]; 3] =
    [["ite", "yst", "ium"], ["amber", "gild", "resin"], ["leaf", "moss", "wort"]];

/// The name of a good in one world. For a generated resource that comes from the seed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Names([u32; 3]);

impl Names {
    pub fn of(noise: Noise) -> Self {
        Self([0, 1, 2].map(|rare| noise.layer(20).bits(rare, 0)))
    }

    pub fn good(self, good: Good) -> impl Display + Copy {
        phrase(move |f| match good.rare() {
            None => f.write_str(good.data().name),
            Some(rare) => {
                let bits = self.0[rare] as usize;
                let (stem, link) = (STEMS[bits % STEMS.len()], LINKS[(bits >> 8) % LINKS.len()]);
                write!(f, "{stem}{link}{}", ENDINGS[rare][(bits >> 16) % 3])
            }
        })
    }
}

/// A tile's qualities. Each is worked out when asked for.
#[derive(Clone, Copy)]
pub struct Survey<'a> {
    pub(super) chart: &'a Chart,
    pub pos: Pos,
    pub terrain: Terrain,
    pub wear: u32,
}

impl Survey<'_> {
    /// In percent.
    pub fn yield_of(&self, good: Good) -> u32 {
        let base = match good.rare() {
            Some(_) if self.resource() == Some(good) => 100,
            _ => self.terrain.data().yields[good],
        };
        if base == 0 {
            return 0;
        }
        let layer = self.chart.noise.layer(30 + good as u32);
        let luck =
            lerp(layer.smooth(point(self.pos), 4.0), layer.unit(self.pos.x, !self.pos.y), 0.35);
        base * lerp(LEAST_YIELD as f32, MOST_YIELD as f32, luck) as u32 * self.richness(good)
            / 10_000
    }

    /// In percent.
    fn richness(&self, good: Good) -> u32 {
        let at_home = match good {
            _ if self.terrain == Terrain::Isle => return 100,
            Good::Oil | Good::Crystals => DEEP_YIELD_AT_HOME,
            _ => YIELD_AT_HOME,
        };
        let distance = self.chart.remoteness(self.pos).min(RICH_DISTANCE);
        at_home + (YIELD_FAR_AWAY - at_home) * distance / RICH_DISTANCE
    }

    /// The kind of building that its trait favours, and by how many percent.
    pub fn boon(&self) -> Option<(Kind, u32)> {
        use Kind::*;
        let bits = self.chart.noise.layer(21).bits(self.pos.x / PATCH, self.pos.y / PATCH);
        let kinds: &[Kind] = match self.terrain {
            Terrain::Plains => &[Farm, Farm, Village, Village, Factory, University],
            Terrain::Forest => &[Sawmill, Sawmill, Sawmill, Village, Pylon],
            Terrain::Mountain => &[Quarry, Quarry, Quarry, Outpost, Pylon],
            Terrain::Isle => &[Colony, Colony, Pylon],
            _ => return None,
        };
        let grades = (MOST_TRAIT_BONUS - LEAST_TRAIT_BONUS) / 10 + 1;
        let bonus = LEAST_TRAIT_BONUS + (bits >> 20) % grades * 10;
        (bits % 100 < TRAIT_CHANCE).then(|| (kinds[(bits >> 10) as usize % kinds.len()], bonus))
    }

    /// In percent: 100 unless its trait favours `kind`.
    pub fn favour(&self, kind: Kind) -> u32 {
        100 + self.boon().filter(|&(favoured, _)| favoured == kind).map_or(0, |(_, bonus)| bonus)
    }

    /// The generated resource that lies here.
    pub fn resource(&self) -> Option<Good> {
        let bits = self.chart.noise.layer(22).bits(self.pos.x, self.pos.y);
        if self.terrain == Terrain::Isle {
            return bits.is_multiple_of(RARITY[1]).then(|| Good::RARE[(bits >> 8) as usize % 3]);
        }
        let lies_here = |&good: &Good| {
            let [own, beside] = self.chart.habitat(good);
            let mut about = self.chart.torus.neighbours(self.pos);
            own == self.terrain && about.any(|pos| self.chart.terrain(pos) == beside)
        };
        Good::RARE.into_iter().filter(|_| bits.is_multiple_of(RARITY[0])).find(lies_here)
    }
}

impl Chart {
    /// The terrain that a generated resource lies on, and the one that must touch it.
    pub fn habitat(&self, good: Good) -> [Terrain; 2] {
        let rare = good.rare().unwrap_or(0);
        HABITATS[rare][self.noise.layer(23).bits(rare as i32, 0) as usize % 2]
    }
}
