//! What a move scatters over the grid: particles, rings, points and the rainbow.

use super::Scene;
use super::art::{self, GOLD, INK, RAINBOW};
use super::layout::{Grid, PITCH, spot};
use crate::rules::{Cell, Event, Mode};
use pentacade_core::draw::{Color, DrawList, Paint, TextStyle, grouped};
use pentacade_core::math::{PI, TAU, Vec2, ease, exp, lerp, sin, vec2};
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
const GOLDS: [Color; 3] = [GOLD, Color::hex(0xFFA51F), Color::hex(0xFFF3B0)];
const ICES: [Color; 3] = [Color::hex(0x55B8FF), Color::hex(0xB5E6FF), Color::WHITE];
const SOIL: Color = Color::hex(0x8A5A3A);

static CHIPS: Burst = Burst {
    speck: Speck::Square,
    count: 4,
    spread: TAU,
    speed: [260.0, 640.0],
    drag: 4.2,
    seconds: [0.5, 0.85],
    size: [9.0, 16.0],
    growth: 0.45,
};
static DUST: Burst = Burst {
    count: 7,
    speed: [90.0, 190.0],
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
    quake: f32,
}

impl Effects {
    pub fn new(seed: u64) -> Self {
        let particles =
            Particles::new(MAX_PARTICLES, Rng::stream(seed, "view")).with_gravity(GRAVITY);
        Self { particles, marks: Queue::new(MAX_MARKS), rainbow: RAINBOW_SECONDS, quake: 0.0 }
    }

    pub fn event(&mut self, event: Event, scene: &Scene<'_>) {
        let top = scene.rules.tiers() - 1;
        match event {
            Event::Placed { cell, .. } => {
                self.emit(
                    &DUST,
                    spot(cell) + vec2(0.0, 28.0),
                    art::color(scene.settings, "border_color"),
                    scene,
                );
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
                self.quake = 12.0;
            }
            Event::Removed { cell, .. } => {
                (0..4).for_each(|_| self.emit(&CHIPS, spot(cell), SOIL, scene));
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
        self.quake *= exp(-9.0 * seconds);
    }

    /// How far the grid has been shaken from its place.
    pub fn jolt(&self, grid: &Grid, scene: &Scene<'_>) -> Vec2 {
        let reach = if scene.comfort.shake && self.quake > 0.3 { self.quake } else { 0.0 };
        vec2(sin(self.rainbow * 71.0), sin(self.rainbow * 53.0)) * reach * grid.pitch / PITCH
    }

    pub fn draw(&self, draw: &mut DrawList, grid: &Grid, scene: &Scene<'_>) {
        let (pen, side) = (draw.save(), scene.rules.board().side() as f32 * PITCH);
        draw.look_through(&grid.camera());
        if self.rainbow < RAINBOW_SECONDS && !scene.comfort.reduced_motion {
            draw_rainbow(draw, side, self.rainbow / RAINBOW_SECONDS);
        }
        for mark in self.marks.iter().filter(|mark| mark.age < RING_SECONDS) {
            let t = mark.age / RING_SECONDS;
            let ring = Paint::outline(mark.color.faded(1.0 - t * t), 12.0 * (1.0 - t) + 1.0);
            draw.circle(
                mark.at,
                lerp(35.0, 72.0 + 7.0 * mark.link.min(6) as f32, ease::out(t)),
                ring,
            );
        }
        self.particles.draw(draw);
        draw.restore(pen);
        self.marks.iter().for_each(|mark| draw_points(draw, grid, mark, scene));
    }

    fn merge(&mut self, cell: Cell, tier: usize, link: u32, points: u32, scene: &Scene<'_>) {
        let (at, color) = (spot(cell), art::tier_color(scene.settings, tier));
        let own = [color, color.mix(INK, 0.25), color.lighter(0.4)];
        let scheme =
            [&own[..], &RAINBOW, &GOLDS, &ICES][scene.settings.whole("particles") as usize];
        for &color in scheme.iter().cycle().skip(tier).take(3 + tier / 2 + link.min(6) as usize) {
            self.emit(&CHIPS, at, color, scene);
        }
        (0..link.min(5)).for_each(|_| self.emit(&SPARKLES, at, GOLD, scene));
        // The chain's running total takes the place of its last link's points.
        let mut total = points;
        self.marks.retain(|mark| {
            let is_earlier_link = mark.link + 1 == link && mark.at == at;
            total = total.saturating_add(if is_earlier_link { mark.points } else { 0 });
            mark.at != at
        });
        self.marks.push(Mark { at, points: total, link, color: scheme[0], age: 0.0 });
        self.quake = self.quake.max((link as f32 - 2.0).clamp(0.0, 4.0) * 1.6);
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
    let size = (grid.pitch * 0.24).max(17.0) * (1.0 + 0.1 * (mark.link.min(6) - 1) as f32);
    let size = size * lerp(0.5, 1.0, ease::pop(mark.age / 0.18));
    let rise =
        if scene.comfort.reduced_motion { 0.0 } else { ease::out(mark.age / POINTS_SECONDS) };
    let mut at = grid.camera().to_screen(mark.at - vec2(0.0, 48.0 + 30.0 * rise));
    let (lowest, highest) = (scene.area.min + size * vec2(2.6, 1.8), scene.area.max - size * 2.6);
    at = at.min(highest).max(lowest);

    let pen = draw.save();
    draw.fade((POINTS_SECONDS - mark.age) / 0.25);
    let style = |size, color| TextStyle::bold(size, color).centered().outlined(INK);
    draw.text(format_args!("+{}", grouped(mark.points)), at, style(size, Color::WHITE));
    if mark.link > 1 && scene.rules.mode() != Mode::Classic {
        let above = at - vec2(0.0, size * 0.95);
        draw.text(format_args!("Combo ×{}", mark.link), above, style(size * 0.78, GOLD));
    }
    draw.restore(pen);
}

/// It sweeps over a grid of `side`, then fades.
fn draw_rainbow(draw: &mut DrawList, side: f32, t: f32) {
    let (band, opacity) = (side * 0.035, 0.8 * ((1.0 - t) * 3.0).min(1.0));
    for (index, color) in RAINBOW.into_iter().enumerate() {
        let sweep = PI * ease::out(t * 3.0 - index as f32 * 0.05);
        let radius = side * 0.52 - band * index as f32;
        draw.arc(vec2(0.5, 0.62) * side, radius, band, [PI, PI + sweep], color.faded(opacity));
    }
}
