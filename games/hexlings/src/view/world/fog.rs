//! The fog, as one raster over the floor. It also carries the glow of the cloud and of the walls.

use super::Scene;
use super::noise::Noise;
use crate::rules::tiles::{AROUND, Tile, Tiles, WORLD, nearest_whole};
use crate::rules::tuning::TILE;
use crate::view::art::{self, VOID};
use alloc::vec::Vec;
use pentacade_core::draw::{Color, DrawList, Raster};
use pentacade_core::game::Role;
use pentacade_core::math::{Rect, Vec2, ceil, ease, exp, lerp, sqrt, vec2};
use pentacade_core::rng::Rng;
use wide::f32x4;

const MAX_TEXELS: usize = 20_000;
/// Texels are a whole number of these wide, so that their grid seldom shifts under a zoom.
const TEXEL_STEP: f32 = 4.0;
/// How quickly the fog lifts and closes, and the cloud's glow follows it, per second.
const LIFT_RATE: f32 = 12.0;
const CLOSE_RATE: f32 = 1.8;
const GLOW_RATE: f32 = 9.0;
/// How much of an explored floor shows through.
const MEMORY: f32 = 0.26;
/// World units to a sample of noise, and its drift in samples a second, for each of two layers.
const WISPS: [(f32, Vec2); 2] = [(30.0, vec2(0.7, 0.25)), (13.0, vec2(-0.6, 1.3))];
/// The edge of the light wanders by up to half of this.
const BILLOW: f32 = 64.0;
/// The drift starts again after this long, while it is still precise.
const DRIFT_SECONDS: f32 = 1280.0;
/// Behind the title screen, this much of all the floor shows through.
const TITLE_MEMORY: f32 = 0.75;
/// How far a wall's glow reaches onto the floor and into the rock.
const WALL_GLOW: [f32; 2] = [44.0, 30.0];

#[derive(Clone, Copy, Default)]
struct Cell {
    light: f32,
    /// The share of the tile that hexlings cover.
    cover: f32,
}

/// A cell blended with its neighbours.
#[derive(Clone, Copy, Default)]
struct Blend {
    light: f32,
    cover: f32,
    known: f32,
}

pub struct Fog {
    cells: Tiles<Cell>,
    blends: Tiles<Blend>,
    /// The colour of the cloud's glow.
    glow: Color,
    noise: Noise,
    texels: Vec<[u8; 4]>,
}

impl Fog {
    pub fn new(scene: &Scene<'_>) -> Self {
        let mut cells = Tiles::new(Cell::default());
        for tile in Tile::all_in(scene.rules.level.bounds) {
            cells[tile].light = f32::from(scene.rules.sight.lit.has(tile));
        }
        Self {
            cells,
            blends: Tiles::new(Blend::default()),
            glow: art::state_color(art::mood(scene.rules), scene.settings),
            noise: Noise::new(&mut Rng::stream(scene.rules.seed, "fog")),
            texels: Vec::with_capacity(MAX_TEXELS),
        }
    }

    pub fn darken(&mut self) {
        self.cells.fill(Cell::default());
    }

    pub fn animate(&mut self, seconds: f32, scene: &Scene<'_>, seen: Rect) {
        let run = scene.rules;
        let [lift, close, follow] =
            [LIFT_RATE, CLOSE_RATE, GLOW_RATE].map(|rate| 1.0 - exp(-rate * seconds));
        let cover_of_one = run.cloud.cover_of_one();
        for tile in Tile::all_in(seen.inset(-4.0 * TILE)) {
            let (cell, is_lit) = (&mut self.cells[tile], run.sight.lit.has(tile));
            // Snapped to nothing at last, since floats are slow just above it.
            let fade = |value: f32| if value < 1e-3 { 0.0 } else { value };
            cell.light =
                fade(if is_lit { lerp(cell.light, 1.0, lift) } else { cell.light * (1.0 - close) });
            cell.cover =
                fade(lerp(cell.cover, run.cloud.crowding(tile) as f32 * cover_of_one, follow));
        }
        self.glow = self.glow.mix(art::state_color(art::mood(run), scene.settings), follow);
    }

    /// How well `point` is lit, from 0 to 1. It holds for what the latest frame showed.
    pub fn light(&self, point: Vec2) -> f32 {
        ease::smooth(self.blend_at(point).light * 1.3)
    }

    /// How much of the ground round `point` has been explored, from 0 to 1.
    pub fn known(&self, point: Vec2) -> f32 {
        self.blend_at(point).known
    }

    pub fn draw(&mut self, draw: &mut DrawList, scene: &Scene<'_>, seen: Rect, time: f32) {
        self.blend(scene, seen);
        let mut texel = TEXEL_STEP
            * ceil(sqrt(seen.width() * seen.height() / MAX_TEXELS as f32) / TEXEL_STEP).max(2.0);
        let size = |texel: f32| {
            (seen.size() / texel).to_array().map(|side| (side as u16).saturating_add(3))
        };
        while size(texel).into_iter().map(usize::from).product::<usize>() > MAX_TEXELS {
            texel += TEXEL_STEP;
        }
        let (size, origin) = (size(texel), ((seen.min / texel).floor() - 1.0) * texel);
        let mut texels = core::mem::take(&mut self.texels);
        texels.clear();
        let painter = Painter::new(self, scene, time);
        for row in 0..size[1] {
            let place = |column: u16| origin + (vec2(column.into(), row.into()) + 0.5) * texel;
            texels.extend((0..size[0]).map(|column| painter.paint(place(column))));
        }
        let area = Rect::new(origin, Vec2::from(size.map(f32::from)) * texel);
        draw.raster(Raster { size, texels: &texels }, area);
        self.texels = texels;
    }

    fn blend(&mut self, scene: &Scene<'_>, seen: Rect) {
        let explored = &scene.rules.sight.explored;
        for tile in Tile::all_in(seen.inset(-4.0 * TILE)) {
            let mut sum = Blend::default();
            for step in AROUND.into_iter().chain([(0, 0)]) {
                let Cell { light, cover } = self.cells[tile.step(step)];
                sum.light += light / 9.0;
                sum.cover += cover / 9.0;
                sum.known += f32::from(explored.has(tile.step(step))) / 9.0;
            }
            self.blends[tile] = sum;
        }
    }

    #[inline]
    fn blend_at(&self, point: Vec2) -> Blend {
        let point = point - TILE / 2.0;
        let tile = Tile::at(point);
        let within = ((point - tile.corner()) / TILE).clamp(Vec2::ZERO, Vec2::ONE);
        let blend = |right, down| self.blends[tile.step((right, down))];
        let (a, b, c, d) = (blend(0, 0), blend(1, 0), blend(0, 1), blend(1, 1));
        let mix = |a, b, c, d| lerp(lerp(a, b, within.x), lerp(c, d, within.x), within.y);
        Blend {
            light: mix(a.light, b.light, c.light, d.light),
            cover: mix(a.cover, b.cover, c.cover, d.cover),
            known: mix(a.known, b.known, c.known, d.known),
        }
    }
}

/// What stays the same from texel to texel.
struct Painter<'a> {
    fog: &'a Fog,
    scene: &'a Scene<'a>,
    drifts: [Vec2; 2],
    /// How much of an unexplored floor shows through.
    unexplored: f32,
    dawn: f32,
    /// The void, which covers, and the mist, walls and cloud, which only shine.
    colors: [f32x4; 4],
}

impl<'a> Painter<'a> {
    fn new(fog: &'a Fog, scene: &'a Scene<'a>, time: f32) -> Self {
        let decor = art::decor(scene.rules);
        let lights = [VOID, decor.mist.faded(0.0), decor.wall.faded(0.0), fog.glow.faded(0.0)];
        let colors = lights.map(|color| f32x4::from_array(color.0.map(f32::from)));
        let drifts = WISPS.map(|(_, drift)| drift * (time % DRIFT_SECONDS) + WORLD);
        let unexplored = TITLE_MEMORY * f32::from(scene.role == Role::Backdrop);
        Self { fog, scene, drifts, unexplored, dawn: crate::view::dawn(scene.rules), colors }
    }

    #[inline]
    fn paint(&self, point: Vec2) -> [u8; 4] {
        let noise =
            |layer: usize| self.fog.noise.at(point * (1.0 / WISPS[layer].0) + self.drifts[layer]);
        let (broad, fine) = (noise(0), noise(1));
        let wisp = ease::smooth((broad * 0.65 + fine * 0.35 - 0.28) * 2.2);
        let Blend { light, cover, known } =
            self.fog.blend_at(point + (vec2(broad, fine) - 0.5) * BILLOW);
        let (mut shown, mut mist, mut wall, mut glow) = (0.0, 0.02 + 0.38 * wisp, 0.0, 0.0);
        if known > 0.0 {
            let clearance = self.scene.rules.walls.clearance(point);
            let open = (clearance / 12.0 + 0.5).clamp(0.0, 1.0);
            let lit = ease::smooth(light * 1.55 - wisp * 0.55);
            shown = open * lit.max(MEMORY * known * (1.0 - 0.6 * wisp));
            // The fog's edge catches the light, and known rock is blacker than fog.
            mist *= (1.0 - lit) * (1.0 + 4.0 * light * open) * (1.0 - 0.85 * known * (1.0 - open));
            let nearness =
                (1.0 - clearance.abs() / WALL_GLOW[usize::from(clearance < 0.0)]).max(0.0);
            wall = nearness * nearness * (0.3 * lit + 0.06 * known);
            glow = open * (0.06 * lit * light + 0.34 * cover / (cover + 0.25));
        }
        let [void, mists, walls, cloud] = self.colors;
        let shown = f32::max(shown, self.unexplored * (1.0 - wisp));
        let mixed = void * (1.0 - shown) + mists * mist + walls * wall + cloud * glow;
        let mixed = mixed * (1.0 - ease::smooth(self.dawn * 2.5 - 0.5 * wisp));
        let channels = mixed.fast_min(f32x4::splat(255.0)).to_array();
        core::array::from_fn(|channel| nearest_whole(channels[channel]) as u8)
    }
}
