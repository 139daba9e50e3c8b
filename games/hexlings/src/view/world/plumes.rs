//! Drive plumes. Every hexling streaks into one picture of the ground on screen, which fades a
//! little in each tick, so a long trail costs no more than a short one.
//!
//! The picture is a raster and not a texture on the GPU. It so fades at the same rate on any
//! display, survives a lost graphics context, and is there in a screenshot of a single frame.

use super::Scene;
use super::hexlings::Palette;
use crate::rules::tuning::{CHARGE_SPEED, TILE};
use alloc::vec;
use alloc::vec::Vec;
use pentacade_core::clock::TICK_SECONDS;
use pentacade_core::draw::{Color, DrawList, Raster};
use pentacade_core::math::{Rect, Vec2, ceil, lerp, sqrt, vec2};

const MAX_TEXELS: usize = 640_000;
/// A small screen needs no more than this many for each of its square units.
const TEXELS_PER_UNIT: f32 = 1.7;
/// A new picture takes this share of the texels, and is kept until the view outgrows it or has
/// shrunk to the second share of it.
const FILL: f32 = 0.9;
const SHRUNK: f32 = 0.6;
/// The share of its light that a plume keeps in a tick, behind a few hexlings and behind very many.
const PERSISTENCE: [f32; 2] = [0.945, 0.87];
/// How bright a lone plume is, and how bright a patch of orbit.
const LONE_GAIN: f32 = 1.3;
const CROWD_GAIN: f32 = 0.55;
/// How much brighter a plume is one way than another.
const SHIMMER: f32 = 0.4;
/// One lane in this many burns brighter, which keeps single trails visible in a large cloud.
const LEADERS: u8 = 32;
const LEADER_GAIN: f32 = 7.0;
/// Streaks are drawn with up to this many dots in all, for each tick.
const DOT_BUDGET: usize = 60_000;
const MAX_DOTS: usize = 24;
/// Beyond this many ticks in one frame, the picture is only faded.
const MAX_TICKS: u32 = 8;

pub struct Plumes {
    texels: Vec<[u8; 4]>,
    spare: Vec<[u8; 4]>,
    sheet: Sheet,
    /// The tick that it shows.
    tick: u32,
}

/// Where the picture lies in the world.
#[derive(Clone, Copy, PartialEq)]
struct Sheet {
    origin: Vec2,
    /// The side of a texel.
    texel: f32,
    width: usize,
    height: usize,
}

impl Sheet {
    fn covering(seen: Rect, texels: usize) -> Self {
        let size = seen.size().max(Vec2::splat(seen.size().max_element() / 8.0));
        let texel = sqrt(size.x * size.y / (texels as f32 * FILL)).max(f32::EPSILON);
        let [width, height] = (size / (texel * sqrt(FILL))).to_array().map(|side| side as usize);
        Self { origin: Vec2::ZERO, texel, width, height: height.min(MAX_TEXELS / width.max(1)) }
            .centered_on(seen)
    }

    /// Moved by whole texels, so that scrolling does not blur.
    fn centered_on(self, seen: Rect) -> Self {
        let corner = seen.center() - self.area().size() / 2.0;
        Self { origin: (corner / self.texel).round() * self.texel, ..self }
    }

    fn area(self) -> Rect {
        Rect::new(self.origin, vec2(self.width as f32, self.height as f32) * self.texel)
    }

    fn suits(self, seen: Rect) -> bool {
        let size = self.area().size();
        seen.size().cmple(size).all()
            && seen.size().element_product() > size.element_product() * SHRUNK
    }
}

impl Plumes {
    pub fn new() -> Self {
        let sheet = Sheet { origin: Vec2::ZERO, texel: 1.0, width: 0, height: 0 };
        Self { texels: vec![[0; 4]; MAX_TEXELS], spare: vec![[0; 4]; MAX_TEXELS], sheet, tick: 0 }
    }

    pub fn clear(&mut self) {
        self.texels.fill([0; 4]);
    }

    /// Catches up with the ticks that have passed.
    pub fn follow(&mut self, scene: &Scene<'_>, seen: Rect) {
        let run = scene.rules;
        let ticks =
            run.record.ticks.wrapping_sub(core::mem::replace(&mut self.tick, run.record.ticks));
        if ticks == 0 {
            return;
        }
        let budget =
            ((scene.area.size().element_product() * TEXELS_PER_UNIT) as usize).clamp(1, MAX_TEXELS);
        let sheet = if self.sheet.suits(seen) && self.sheet.width * self.sheet.height > budget / 2 {
            self.sheet.centered_on(seen)
        } else {
            Sheet::covering(seen, budget)
        };
        // Hexlings to a texel, where there are any.
        let ground = run.cloud.occupied().len().max(1) as f32 * TILE * TILE;
        let density = run.cloud.count() as f32 * sheet.texel * sheet.texel / ground;
        let persistence = lerp(PERSISTENCE[0], PERSISTENCE[1], (density * 8.0).min(1.0));
        self.fade_onto(
            sheet,
            (0..ticks.min(4 * MAX_TICKS)).fold(1.0, |kept, _| kept * persistence),
        );
        if ticks <= MAX_TICKS {
            // Like an eye, it adapts to how much light the cloud lays down.
            let speed = if run.orders.charging { CHARGE_SPEED } else { CHARGE_SPEED / 2.0 };
            let light =
                density * (speed * TICK_SECONDS / sheet.texel).max(1.0) / (1.0 - persistence);
            let gain = (CROWD_GAIN / light.max(f32::EPSILON)).min(LONE_GAIN);
            self.streak(scene, ticks, gain);
        }
    }

    pub fn draw(&self, draw: &mut DrawList) {
        let Sheet { width, height, .. } = self.sheet;
        let raster =
            Raster { size: [width as u16, height as u16], texels: &self.texels[..width * height] };
        draw.raster(raster, self.sheet.area());
    }

    /// Moves the picture to `new`, keeping the share `kept` of its light.
    fn fade_onto(&mut self, new: Sheet, kept: f32) {
        let (old, kept) = (core::mem::replace(&mut self.sheet, new), (kept * 256.0) as u32);
        core::mem::swap(&mut self.texels, &mut self.spare);
        // Two channels to a multiplication.
        let fade = |texel: [u8; 4]| {
            const EVEN: u32 = 0x00FF_00FF;
            let bits = u32::from_le_bytes(texel);
            let [even, odd] = [bits & EVEN, (bits >> 8) & EVEN].map(|it| it.wrapping_mul(kept));
            ((even >> 8) & EVEN | odd & !EVEN).to_le_bytes()
        };
        let (first, stride) = ((new.origin - old.origin) / old.texel + 0.5, new.texel / old.texel);
        for (row, target) in
            self.texels.chunks_exact_mut(new.width.max(1)).take(new.height).enumerate()
        {
            let source_row = Some(first.y + row as f32 * stride)
                .filter(|it| (0.0..old.height as f32).contains(it));
            let source = source_row
                .map_or(&[][..], |row| &self.spare[row as usize * old.width..][..old.width]);
            if stride == 1.0 {
                let shift = pentacade_core::math::floor(first.x) as isize;
                let source = source.get(shift.max(0) as usize..).unwrap_or_default();
                let (before, rest) = target.split_at_mut(((-shift).max(0) as usize).min(new.width));
                let (kept, after) = rest.split_at_mut(source.len().min(rest.len()));
                kept.iter_mut().zip(source).for_each(|(to, &from)| *to = fade(from));
                before.fill([0; 4]);
                after.fill([0; 4]);
            } else {
                for (column, to) in target.iter_mut().enumerate() {
                    let at = Some(first.x + column as f32 * stride).filter(|&at| at >= 0.0);
                    *to = at
                        .and_then(|at| source.get(at as usize))
                        .map_or([0; 4], |&from| fade(from));
                }
            }
        }
    }

    fn streak(&mut self, scene: &Scene<'_>, ticks: u32, gain: f32) {
        let (cloud, palette) = (&scene.rules.cloud, Palette::new(scene.settings));
        let Sheet { origin, texel, width, height } = self.sheet;
        let inside = Rect::new(Vec2::ZERO, vec2(width as f32 - 1.0, height as f32 - 1.0));
        let budget = DOT_BUDGET * ticks as usize / cloud.count().max(1) as usize;
        let (per_unit, seconds) = (1.0 / texel, ticks as f32 * TICK_SECONDS);
        cloud.inspect(|bodies, hexlings| {
            for (body, hexling) in bodies.iter().zip(hexlings) {
                let (end, path) = (
                    (body.position - origin) * per_unit - 0.5,
                    body.velocity * (seconds * per_unit),
                );
                let color = palette.plume(hexling);
                // Light catches a flock that turns, as it does starlings.
                let across = path * path;
                let gain =
                    gain * (1.0 + SHIMMER * (across.x - across.y) / (across.x + across.y + 0.01));
                let is_leader = hexling.lane % LEADERS == 0;
                let length = path.length().max(ticks as f32);
                if budget < 2 && !is_leader {
                    if inside.contains(end) {
                        let at = (end.y + 0.5) as usize * width + (end.x + 0.5) as usize;
                        lighten(&mut self.texels[at], color, gain * length);
                    }
                    continue;
                }
                let gain = if is_leader { (gain * LEADER_GAIN).min(LONE_GAIN) } else { gain };
                let dots = (ceil(length) as usize).min(budget.clamp(2, MAX_DOTS));
                let (step, gain) = (path / dots as f32, gain * length / dots as f32);
                // A tick behind, so that a plume never runs ahead of its hexling between ticks.
                let start = end - path / ticks as f32;
                for point in
                    (0..dots).map(|dot| start - step * dot as f32).filter(|&it| inside.contains(it))
                {
                    let (column, row) = (point.x as usize, point.y as usize);
                    let (at, within) =
                        (row * width + column, point - vec2(column as f32, row as f32));
                    for (at, share) in [(at, 1.0 - within.y), (at + width, within.y)] {
                        lighten(&mut self.texels[at], color, gain * share * (1.0 - within.x));
                        lighten(&mut self.texels[at + 1], color, gain * share * within.x);
                    }
                }
            }
        });
    }
}

/// Adds light in a way that nears white without clipping.
#[inline]
fn lighten(texel: &mut [u8; 4], color: Color, gain: f32) {
    let gain = ((gain * 256.0) as u32).min(256);
    for (channel, &light) in texel.iter_mut().zip(&color.0[..3]) {
        *channel += (((255 - u32::from(*channel)) * u32::from(light) * gain + 0x8000) >> 16) as u8;
    }
}
