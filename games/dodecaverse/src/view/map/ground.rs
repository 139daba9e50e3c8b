//! Water, land, what grows on it, and the fog.

use super::{Canvas, Roads, roads};
use crate::rules::data::Terrain;
use crate::rules::{Noise, Outlook, Pos};
use crate::view::art;
use crate::view::lens::{MAX_TILES, middle_of};
use alloc::vec::Vec;
use pentacade_core::draw::{Color, Sprite};
use pentacade_core::math::{Vec2, sin, vec2};

/// Over land that has not been scouted.
const HAZE: Color = art::FOG.faded(0.3);
/// Under trees and rocks, which joins them into woods and ranges.
const FOREST_FLOOR: Color = Color::hex(0x3F8350).faded(0.6);
const SCREE: Color = Color::hex(0x9A9478).faded(0.75);
/// The clouds on the rim of the fog, and the palest of those in its banks, which are so many tiles across.
const RIM_CLOUD: Color = Color::hex(0xBCC4F0);
const BANK_CLOUD: Color = Color::hex(0x6C75B8);
const BANK_WIDTH: f32 = 4.5;
/// One tile of the sea in this many glints, in three of so many frames.
const WAVE_RARITY: u32 = 5;
const WAVE_FRAMES: usize = 9;
/// One tile of the plains in this many is bare.
const BARE_RARITY: u32 = 2;
/// A fainter cloud cannot be told from the fog.
const LEAST_CLOUD_OPACITY: f32 = 0.1;
/// To a tile's neighbours. The second half is the first reversed.
const STEPS: [[i32; 2]; 8] = [[1, 0], [1, 1], [0, 1], [-1, 1], [-1, 0], [-1, -1], [0, -1], [1, -1]];
/// Of the trees or rocks that a road leaves on its tile.
const VERGE_SCALE: f32 = 0.7;

#[derive(Clone, Copy)]
struct Tile {
    pos: Pos,
    terrain: Option<Terrain>,
    is_scouted: bool,
    /// A bit for each of `STEPS` that a road takes.
    roads: u8,
}

impl Tile {
    fn is_land(self) -> bool {
        self.terrain.is_some_and(|terrain| terrain.data().firm)
    }

    fn is_ash(self) -> bool {
        matches!(self.terrain, Some(Terrain::Ash | Terrain::Volcano))
    }

    fn is_above_the_deep(self) -> bool {
        self.terrain.is_some_and(|terrain| terrain != Terrain::Sea)
    }
}

/// The tiles on screen in this frame, row by row.
pub struct Ground {
    tiles: Vec<Tile>,
    columns: usize,
    /// The middle of the first.
    first: Vec2,
}

impl Ground {
    pub fn new() -> Self {
        Self { tiles: Vec::with_capacity(MAX_TILES), columns: 1, first: Vec2::ZERO }
    }

    pub fn draw(&mut self, canvas: &mut Canvas<'_, '_>, roads: &Roads) {
        let (outlook, ((first, corner), [columns, rows])) = (canvas.outlook, canvas.lens.window());
        (self.columns, self.first) = (columns, corner + canvas.lens.side / 2.0);
        self.tiles.clear();
        self.tiles.extend((0..columns * rows).map(|index| {
            let pos =
                outlook.torus().offset(first, [(index % columns) as i32, (index / columns) as i32]);
            let is_scouted = outlook.survey(pos).is_some();
            Tile { pos, terrain: outlook.terrain(pos), is_scouted, roads: 0 }
        }));
        self.lay(roads, outlook);

        canvas.draw.set_background(art::SEA);
        self.layer(
            canvas,
            &art::SHALLOW_EDGES,
            Color::WHITE,
            &Tile::is_above_the_deep,
            &Tile::is_land,
        );
        self.layer(canvas, &art::LAND_EDGES, Color::WHITE, &Tile::is_land, &|_| false);
        self.layer(canvas, &art::ASH_EDGES, Color::WHITE, &Tile::is_ash, &|_| false);
        for (terrain, tint) in [(Terrain::Forest, FOREST_FLOOR), (Terrain::Mountain, SCREE)] {
            self.layer(
                canvas,
                &art::FOG_EDGES,
                tint,
                &|tile| tile.terrain == Some(terrain),
                &|_| false,
            );
        }
        for (index, &tile) in self.tiles.iter().enumerate() {
            draw_cover(canvas, tile, self.center(index, canvas.lens.side));
        }
        self.draw_roads(canvas);
        self.layer(
            canvas,
            &art::FOG_EDGES,
            HAZE,
            &|tile| tile.is_land() && !tile.is_scouted,
            &|_| false,
        );
        self.layer(canvas, &art::FOG_EDGES, art::FOG, &|tile| tile.terrain.is_none(), &|_| false);
        self.draw_clouds(canvas);
    }

    /// Marks the roads on their tiles, so that a stretch that many share is drawn once.
    fn lay(&mut self, roads: &Roads, outlook: Outlook<'_>) {
        let (torus, columns) = (outlook.torus(), self.columns);
        let (rows, is_dry) = (self.tiles.len() / columns, |pos| {
            outlook.terrain(pos).is_some_and(|it| it.data().firm)
        });
        let middle = self.tiles[rows / 2 * columns + columns / 2].pos;
        roads.steps(torus, |from, to| {
            for (pos, other) in [(from, to), (to, from)] {
                let [x, y] = torus.delta(middle, pos);
                let (column, row) = (x + columns as i32 / 2, y + rows as i32 / 2);
                if (0..columns as i32).contains(&column)
                    && (0..rows as i32).contains(&row)
                    && is_dry(pos)
                    && is_dry(other)
                    && let Some(bit) = STEPS.iter().position(|&it| it == torus.delta(pos, other))
                {
                    self.tiles[row as usize * columns + column as usize].roads |= 1 << bit;
                }
            }
        });
    }

    fn draw_roads(&self, canvas: &mut Canvas<'_, '_>) {
        for coat in roads::COATS {
            for (index, tile) in self.tiles.iter().enumerate().filter(|it| it.1.roads != 0) {
                let center = self.center(index, canvas.lens.side);
                for bit in (0..STEPS.len() / 2).filter(|bit| tile.roads >> bit & 1 == 1) {
                    roads::draw_step(canvas, center, STEPS[bit], coat);
                }
            }
        }
    }

    fn draw_clouds(&self, canvas: &mut Canvas<'_, '_>) {
        let (noise, columns) = (Noise::new(0), self.columns);
        for (index, tile) in self.tiles.iter().enumerate().filter(|it| it.1.terrain.is_none()) {
            let beside =
                [index + 1, index + columns, index.wrapping_sub(1), index.wrapping_sub(columns)];
            let is_rim =
                beside.iter().any(|&it| self.tiles.get(it).is_some_and(|it| it.terrain.is_some()));
            let height = noise.smooth(middle_of(tile.pos) + canvas.time * 0.12, BANK_WIDTH);
            let tint = if is_rim {
                BANK_CLOUD.mix(RIM_CLOUD, 0.4 + 0.6 * height)
            } else if height * height < LEAST_CLOUD_OPACITY {
                continue;
            } else {
                BANK_CLOUD.faded(height * height)
            };
            let bits = noise.bits(tile.pos.x, tile.pos.y);
            let sway = sin(canvas.time * 0.5 + f32::from(bits as u8)) * 1.5;
            let center = self.center(index, canvas.lens.side)
                + (scatter(bits) + vec2(sway, 0.0)) * canvas.texel();
            let cloud = art::CLOUDS[bits as usize % art::CLOUDS.len()];
            canvas.draw.pixel_sprite(canvas.standing(cloud, center).tinted(tint));
        }
    }

    fn center(&self, index: usize, side: f32) -> Vec2 {
        self.first + vec2((index % self.columns) as f32, (index / self.columns) as f32) * side
    }

    /// Draws one sprite where each four tiles meet, unless a later layer `hides` all four.
    fn layer(
        &self,
        canvas: &mut Canvas<'_, '_>,
        edges: &[Sprite; 15],
        tint: Color,
        covers: &dyn Fn(Tile) -> bool,
        hides: &dyn Fn(Tile) -> bool,
    ) {
        let (side, columns) = (canvas.lens.side, self.columns);
        for index in (0..self.tiles.len() - columns).filter(|index| index % columns + 1 < columns) {
            let four = [0, 1, columns, columns + 1].map(|step| self.tiles[index + step]);
            let mask =
                four.iter().rev().fold(0, |mask, &tile| mask << 1 | usize::from(covers(tile)));
            if mask > 0 && !four.into_iter().all(hides) {
                let center = self.center(index, side) + side / 2.0;
                canvas.draw.sprite(edges[mask - 1].at(center, side).tinted(tint));
            }
        }
    }
}

/// A few texels off a tile's middle, so that what grows there does not stand in rows.
fn scatter(bits: u32) -> Vec2 {
    vec2(((bits >> 16) % 5) as f32 - 2.0, ((bits >> 24) % 5) as f32 - 3.0)
}

fn draw_cover(canvas: &mut Canvas<'_, '_>, tile: Tile, center: Vec2) {
    let (outlook, bits) = (canvas.outlook, Noise::new(0).bits(tile.pos.x, tile.pos.y));
    let Some(terrain) = tile.terrain else { return };
    let is_rivals = || outlook.sighting_at(tile.pos).is_some_and(|it| !it.is_vehicle());
    if tile.is_scouted && outlook.building(tile.pos).is_some() || outlook.is_at_war() && is_rivals()
    {
        return;
    }
    let survey = outlook.survey(tile.pos).filter(|_| tile.is_scouted);
    let is_spent = survey.is_some_and(|survey| outlook.reserve(&survey, false) == 0);
    let any = |sprites: &[Sprite]| sprites[(bits >> 8) as usize % sprites.len()];
    let sprite = match terrain {
        Terrain::Sea | Terrain::Shallows if bits.is_multiple_of(WAVE_RARITY) => {
            let frame = (canvas.frame(WAVE_FRAMES, 2.5) + (bits >> 8) as usize) % WAVE_FRAMES;
            art::WAVES.get(frame).copied()
        }
        Terrain::Ford => Some(art::FORD),
        Terrain::Plains | Terrain::Isle if is_spent => Some(art::MEADOW_SPENT),
        Terrain::Forest if is_spent => Some(art::FOREST_SPENT),
        Terrain::Mountain if is_spent => Some(art::MOUNTAIN_SPENT),
        Terrain::Plains if !bits.is_multiple_of(BARE_RARITY) => Some(any(&art::MEADOWS)),
        Terrain::Forest => Some(any(&art::FORESTS)),
        Terrain::Mountain => Some(any(&art::MOUNTAINS)),
        Terrain::Isle => {
            Some(any(if bits.is_multiple_of(3) { &art::MEADOWS } else { &art::ISLES }))
        }
        Terrain::Volcano => {
            let sprite = [art::VOLCANO_0, art::VOLCANO_1][canvas.frame(2, 1.5)];
            return canvas.stand(sprite, center + vec2(0.0, canvas.texel() * 7.0));
        }
        _ => None,
    };
    let stray = scatter(bits) * canvas.texel() * f32::from(terrain != Terrain::Ford);
    match sprite {
        Some(sprite) if tile.roads == 0 => canvas.stand(sprite, center + stray),
        Some(sprite) if terrain != Terrain::Plains || is_spent => {
            let width = sprite.texels().x * canvas.texel() * VERGE_SCALE;
            let verge = center + vec2(-2.0, -5.0) * canvas.texel();
            canvas.draw.pixel_sprite(sprite.at(verge, canvas.draw.pixel_scale(sprite, width)));
        }
        _ => {}
    }
    if let Some(rare) = survey.and_then(|survey| survey.resource()?.rare()) {
        canvas.stand(art::RARES[rare], center + vec2(4.0, -1.0) * canvas.texel());
    }
}
