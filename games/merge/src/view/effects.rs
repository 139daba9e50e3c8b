//! What a move scatters over the grid: particles, rings, points and the rainbow.

use super::art::{self, GOLD, INK, RAINBOW};
use super::layout::{Grid, PITCH, spot};
use super::{Scene, scenery};
use crate::rules::{Cell, Event};
use core::fmt::Arguments;
use pentacade_core::draw::{Color, DrawList, Paint, TextStyle, grouped};
use pentacade_core::flourish::Shake;
use pentacade_core::math::{Rect, TAU, Vec2, ease, lerp, vec2};
use pentacade_core::particles::{Burst, Particles, Speck};
use pentacade_core::queue::Queue;
use pentacade_core::rng::Rng;

const MAX_PARTICLES: usize = 900;
/// The most merges whose points show at once. More show none.
const MAX_MARKS: usize = 16;
const GRAVITY: Vec2 = vec2(0.0, 620.0);
const RING_SECONDS: f32 = 0.36;
const POINTS_SECONDS: f32 = 1.0;
const RAINBOW_SECONDS: f32 = 2.2;
/// What a chain is called, from its second link.
const PRAISE: [&str; 3] = ["Nice", "Great", "Amazing"];
const GOLDS: [Color; 3] = [GOLD, Color::hex(0xFFA51F), Color::hex(0xFFF3B0)];
const ICES: [Color; 3] = [Color::hex(0x55B8FF), Color::hex(0xB5E6FF), Color::WHITE];
const SOIL: Color = Color::hex(0x8A5A3A);

static CHIPS: Burst = Burst {
    speck: Speck::Square,
    count: 3,
    spread: 1.4,
    speed: [160.0, 520.0],
    drag: 4.2,
    seconds: [0.5, 0.85],
    size: [9.0, 16.0],
    growth: 0.45,
};
static DUST: Burst = Burst {
    count: 9,
    spread: TAU,
    speed: [280.0, 460.0],
    drag: 7.0,
    seconds: [0.2, 0.34],
    size: [5.0, 9.0],
    ..CHIPS
};
static SPARKLES: Burst =
    Burst { speck: Speck::Sprite(art::SPARKLE), count: 2, size: [24.0, 38.0], ..CHIPS };
static CONFETTI: Burst = Burst {
    count: 16,
    spread: 1.5,
    speed: [500.0, 1600.0],
    drag: 1.9,
    seconds: [1.2, 2.2],
    growth: 0.8,
    ..CHIPS
};
static PETALS: Burst =
    Burst { speck: Speck::Sprite(art::PETAL), count: 10, size: [16.0, 22.0], ..CONFETTI };
static LEAVES: Burst =
    Burst { speck: Speck::Sprite(art::LEAF), count: 5, size: [15.0, 20.0], ..CHIPS };

/// One merge's ring and points.
struct Mark {
    at: Vec2,
    points: u32,
    link: u32,
    color: Color,
    age: f32,
}

pub struct Effects {
    particles: Particles,
    marks: Queue<Mark>,
    /// Seconds since the rainbow began.
    rainbow: f32,
    /// How hard the grid is shaking, in the units of [`spot`].
    quake: Shake,
}

impl Effects {
    pub fn new(seed: u64) -> Self {
        let particles =
            Particles::new(MAX_PARTICLES, Rng::stream(seed, "view")).with_gravity(GRAVITY);
        Self {
            particles,
            marks: Queue::new(MAX_MARKS),
            rainbow: RAINBOW_SECONDS,
            quake: Shake::default(),
        }
    }

    pub fn event(&mut self, event: Event, scene: &Scene<'_>) {
        let top = scene.rules.tiers() - 1;
        match event {
            Event::Placed { cell, .. } => {
                self.emit(&DUST, spot(cell), Color::WHITE, scene);
            }
            Event::Merged { into, tier, link, points, .. } => {
                self.merge(into, tier, link, points, scene);
                if tier == top {
                    self.celebrate(scene);
                }
            }
            Event::Jackpot { at, link, points, .. } => {
                self.merge(at, top, link, points, scene);
                GOLDS.into_iter().for_each(|gold| self.emit(&CONFETTI, spot(at), gold, scene));
                self.celebrate(scene);
                self.quake.jolt(12.0);
            }
            Event::Removed { cell, .. } => {
                (0..5).for_each(|_| self.emit(&CHIPS, spot(cell), SOIL, scene));
                self.emit(&LEAVES, spot(cell), Color::WHITE, scene);
            }
            Event::Undone => self.marks.clear(),
            _ => {}
        }
    }

    /// Confetti from both bottom corners.
    pub fn cheer(&mut self, scene: &Scene<'_>) {
        let side = scene.rules.board().side() as f32 * PITCH;
        for corner in [vec2(0.1, 0.95) * side, vec2(0.9, 0.95) * side] {
            RAINBOW.into_iter().for_each(|color| self.emit(&CONFETTI, corner, color, scene));
            self.emit(&PETALS, corner, Color::WHITE, scene);
        }
    }

    pub fn animate(&mut self, seconds: f32) {
        self.particles.update(seconds);
        self.marks.retain(|mark| {
            mark.age += seconds;
            mark.age < POINTS_SECONDS
        });
        self.rainbow += seconds;
        self.quake.update(seconds);
    }

    /// How far the grid has been shaken from its place.
    pub fn jolt(&self, grid: &Grid, scene: &Scene<'_>) -> Vec2 {
        self.quake.offset(scene) * grid.pitch / PITCH
    }

    pub fn draw(&self, draw: &mut DrawList, grid: &Grid, scene: &Scene<'_>) {
        let pen = draw.save();
        if self.rainbow < RAINBOW_SECONDS && !scene.comfort.reduced_motion {
            let (foot, radius) = (grid.area.at(0.5, 0.6), grid.area.width() * 0.53);
            let (sweep, opacity) =
                (ease::out(self.rainbow), (RAINBOW_SECONDS - self.rainbow).min(0.8));
            scenery::draw_rainbow(draw, foot, radius, sweep, opacity);
        }
        draw.look_through(&grid.camera());
        for mark in self.marks.iter().filter(|mark| mark.age < RING_SECONDS) {
            let t = mark.age / RING_SECONDS;
            let ring = Paint::outline(mark.color.faded(1.0 - t * t), 12.0 * (1.0 - t) + 1.0);
            let spread = if scene.comfort.reduced_motion { 0.0 } else { ease::out(t) };
            let reach = lerp(50.0, 72.0 + 7.0 * mark.link.min(6) as f32, spread);
            draw.rect(Rect::centered(mark.at, Vec2::splat(2.0 * reach)), reach - 36.0, ring);
        }
        self.particles.draw(draw);
        draw.restore(pen);
        self.marks.iter().for_each(|mark| draw_points(draw, grid, mark, scene));
    }

    fn merge(&mut self, cell: Cell, tier: usize, link: u32, points: u32, scene: &Scene<'_>) {
        let (at, color) = (spot(cell), art::tier_color(scene.settings, tier));
        let own = [color, art::tile_color(scene.settings, tier).darker(0.1), Color::WHITE];
        let scheme =
            [&own[..], &RAINBOW, &GOLDS, &ICES][scene.settings.whole("particles") as usize];
        // From the edge of the square, so as not to hide what was made.
        let jets =
            if scene.comfort.reduced_motion { 0 } else { 6 + tier + 2 * link.min(6) as usize };
        for (jet, &color) in scheme.iter().cycle().take(jets).enumerate() {
            let outward = Vec2::from_angle(jet as f32 * TAU / jets as f32);
            let (burst, color) = if jet % 4 == 3 { (&SPARKLES, GOLD) } else { (&CHIPS, color) };
            self.particles.emit(burst, at + outward * PITCH * 0.45, outward, color);
        }
        // The chain's running total takes the place of its last link's points.
        let mut total = points;
        self.marks.retain(|mark| {
            let is_earlier_link = mark.link + 1 == link && mark.at == at;
            total = total.saturating_add(if is_earlier_link { mark.points } else { 0 });
            mark.at != at
        });
        self.marks.push(Mark { at, points: total, link, color: scheme[0], age: 0.0 });
        self.quake.jolt((link as f32 - 2.0).clamp(0.0, 4.0) * 1.6);
    }

    fn celebrate(&mut self, scene: &Scene<'_>) {
        self.rainbow = 0.0;
        self.cheer(scene);
    }

    fn emit(&mut self, burst: &'static Burst, at: Vec2, color: Color, scene: &Scene<'_>) {
        if !scene.comfort.reduced_motion {
            self.particles.emit(burst, at, Vec2::NEG_Y, color);
        }
    }
}

fn draw_points(draw: &mut DrawList, grid: &Grid, mark: &Mark, scene: &Scene<'_>) {
    let size = (grid.pitch * 0.19).max(16.0) * (1.0 + 0.1 * (mark.link.min(6) - 1) as f32);
    let (pop, rise) = match scene.comfort.reduced_motion {
        true => (1.0, 0.0),
        false => (ease::pop(mark.age / 0.18), ease::out(mark.age / POINTS_SECONDS)),
    };
    let size = size * lerp(0.5, 1.0, pop);
    let mut at = grid.camera().to_screen(mark.at - vec2(0.0, 52.0 + 22.0 * rise));
    let (lowest, highest) = (scene.area.min + size * vec2(2.8, 1.8), scene.area.max - size * 2.8);
    at = at.min(highest).max(lowest);

    let pen = draw.save();
    draw.fade((POINTS_SECONDS - mark.age) / 0.2);
    draw_chip(draw, format_args!("+{}", grouped(mark.points)), at, size, [INK, Color::WHITE]);
    if mark.link > 1 {
        let praise = PRAISE[(mark.link as usize - 2).min(PRAISE.len() - 1)];
        let above = at - vec2(0.0, size * 1.08);
        draw_chip(draw, format_args!("{praise}! ×{}", mark.link), above, size * 0.72, [GOLD, INK]);
    }
    draw.restore(pen);
}

/// Words on a plate, which can be read over any item.
fn draw_chip(
    draw: &mut DrawList,
    text: Arguments<'_>,
    at: Vec2,
    size: f32,
    [plate, ink]: [Color; 2],
) {
    let style = TextStyle::bold(size, ink).centered();
    let area = Rect::centered(at, vec2(style.width(text) + 0.8 * size, 1.3 * size));
    draw.rect(area.inset(-2.0), size, ink);
    draw.rect(area, size, plate);
    draw.text(text, at, style);
}
