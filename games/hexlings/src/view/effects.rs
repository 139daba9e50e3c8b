//! Sparks, fragments, rings and the figures that rise from a gain.

use super::Scene;
use super::art::{self, CYAN, DANGER, GOLD, GREEN, GREY, SICKLY, VOID};
use crate::rules::cloud::State;
use crate::rules::foes::Kind;
use crate::rules::tuning::breed;
use crate::rules::{Event, Run};
use pentacade_core::draw::{Color, DrawList, Paint, TextStyle, grouped};
use pentacade_core::math::{TAU, Vec2, ease, lerp};
use pentacade_core::particles::{Burst, Particles, Speck};
use pentacade_core::queue::Queue;
use pentacade_core::rng::Rng;

const MAX_PARTICLES: usize = 2400;
const MAX_RINGS: usize = 48;
const RING_SECONDS: f32 = 0.55;
const MAX_GAINS: usize = 12;
const GAIN_SECONDS: f32 = 1.1;
/// The share of its life after which a gain fades.
const GAIN_FADES: f32 = 0.5;
/// A gain takes in others of its colour from this near, so that figures do not overlap.
const GAIN_REACH: f32 = 130.0;
/// The share of ticks at which feeding throws up a crumb.
const CRUMB_CHANCE: f32 = 0.35;

static SPARKS: Burst = Burst {
    speck: Speck::Streak,
    count: 2,
    spread: TAU,
    speed: [160.0, 420.0],
    drag: 5.0,
    seconds: [0.12, 0.3],
    size: [1.5, 3.0],
    growth: 0.4,
};
static CRUMB: Burst = Burst {
    speck: Speck::Sprite(art::FOOD),
    count: 1,
    speed: [70.0, 220.0],
    drag: 2.5,
    seconds: [0.3, 0.6],
    size: [8.0, 15.0],
    ..SPARKS
};
static ASH: Burst = Burst {
    speck: Speck::Sprite(art::HEXLING),
    count: 1,
    speed: [10.0, 50.0],
    drag: 1.0,
    seconds: [0.5, 0.9],
    size: [6.0, 10.0],
    ..SPARKS
};
static SPLINTERS: Burst = Burst {
    speck: Speck::Sprite(art::SHARD),
    count: 5,
    speed: [60.0, 240.0],
    drag: 3.0,
    seconds: [0.3, 0.6],
    size: [8.0, 15.0],
    ..SPARKS
};
static FRAGMENTS: Burst =
    Burst { count: 30, speed: [60.0, 460.0], seconds: [0.5, 1.3], size: [12.0, 32.0], ..SPLINTERS };
static WRECK: Burst = Burst {
    count: 260,
    speed: [60.0, 900.0],
    drag: 1.5,
    seconds: [1.0, 2.8],
    size: [14.0, 56.0],
    ..SPLINTERS
};
static GLITTER: Burst =
    Burst { count: 46, speed: [120.0, 520.0], drag: 3.0, seconds: [0.4, 0.9], ..SPARKS };

struct Ring {
    center: Vec2,
    /// At birth and at death.
    radii: [f32; 2],
    color: Color,
    /// From 0 to 1.
    age: f32,
}

/// Points or food, just won.
struct Gain {
    at: Vec2,
    amount: u32,
    color: Color,
    /// From 0 to 1.
    age: f32,
}

pub struct Effects {
    particles: Particles,
    rings: Queue<Ring>,
    gains: Queue<Gain>,
    /// The points that have been shown.
    points: u32,
    rng: Rng,
}

impl Effects {
    pub fn new(run: &Run) -> Self {
        Self {
            particles: Particles::new(MAX_PARTICLES, Rng::stream(run.seed, "particles")),
            rings: Queue::new(MAX_RINGS),
            gains: Queue::new(MAX_GAINS),
            points: run.record.points,
            rng: Rng::stream(run.seed, "effects"),
        }
    }

    pub fn event(&mut self, event: Event, scene: &Scene<'_>) {
        let (player, orbit) = (scene.rules.player.position, scene.rules.cloud.orbit_radius());
        let color = |state| art::state_color(state, scene.settings);
        match event {
            Event::Flipped { charging: true } => {
                self.ring(player, [20.0, orbit + 70.0], color(State::Charge).faded(0.6))
            }
            Event::Flipped { charging: false } => {
                self.ring(player, [orbit + 110.0, 20.0], color(State::Recall).faded(0.6))
            }
            Event::Fed { at } if self.rng.chance(CRUMB_CHANCE) => {
                self.burst(&CRUMB, at, Color::WHITE)
            }
            Event::Spawned if self.rings.len() < 3 => {
                self.ring(player, [18.0, 64.0], color(State::Orbit).lighter(0.4))
            }
            Event::Banked { morsels } => {
                self.gain(player, morsels, GREEN);
                if self.rings.len() < 2 {
                    self.ring(player, [70.0, 16.0], GREEN.faded(0.7));
                }
            }
            Event::Withered { at } => self.burst(&ASH, at, GREY),
            Event::Struck { at, glancing } => {
                self.burst(&SPARKS, at, if glancing { GREY } else { GOLD })
            }
            Event::ShotSpent { at } => self.burst(&SPARKS, at, DANGER),
            Event::Blast { at, radius } => {
                self.ring(at, [radius * 0.3, radius], Color::WHITE);
                self.ring(at, [radius * 0.7, radius * 1.15], DANGER);
                self.burst(&GLITTER, at, DANGER);
            }
            Event::Destroyed { kind, at } => {
                self.shatter(kind, at);
                self.gain(at, scene.rules.record.points.saturating_sub(self.points), GOLD);
                self.points = scene.rules.record.points;
            }
            Event::BossWoke(kind) => {
                let at = scene.rules.foes.boss().map_or(player, |boss| boss.position);
                self.ring(at, [80.0, 900.0], art::costume(kind).1);
            }
            Event::BossPhase { kind, at, .. } => {
                self.ring(at, [80.0, 620.0], art::costume(kind).1);
                self.burst(&FRAGMENTS, at, art::costume(kind).1);
            }
            Event::Sprung { at, .. } => self.ring(at, [130.0, 50.0], SICKLY),
            Event::Hurt => self.burst(&SPLINTERS, player, color(State::Orbit)),
            Event::Died => {
                self.burst(&WRECK, player, color(State::Orbit));
                self.ring(player, [10.0, 500.0], Color::WHITE);
            }
            Event::Revived => self.celebrate(player, GOLD),
            Event::Gifted(gift) => self.celebrate(player, art::gift_color(gift)),
            Event::DoorOpened { at } => self.celebrate(at, GOLD),
            Event::LevelBegan => self.celebrate(player, CYAN),
            Event::Cleared => self.ring(player, [40.0, 900.0], GOLD.faded(0.6)),
            _ => {}
        }
    }

    fn shatter(&mut self, kind: Kind, at: Vec2) {
        let (color, radius) = (art::costume(kind).1, breed(kind).radius);
        if kind == Kind::Mite {
            return self.burst(&SPLINTERS, at, color);
        }
        self.burst(if kind.is_boss() { &WRECK } else { &FRAGMENTS }, at, color);
        self.ring(at, [radius, radius * 5.0], color.lighter(0.4));
        self.ring(at, [radius, radius * if kind.is_boss() { 12.0 } else { 2.5 }], Color::WHITE);
    }

    fn gain(&mut self, at: Vec2, amount: u32, color: Color) {
        let is_near = |it: &&mut Gain| it.color == color && it.at.distance(at) < GAIN_REACH;
        match self.gains.iter_mut().find(is_near) {
            _ if amount == 0 => {}
            Some(gain) => {
                (gain.amount, gain.age) =
                    (gain.amount.saturating_add(amount), gain.age.min(GAIN_FADES))
            }
            None => self.gains.push(Gain { at, amount, color, age: 0.0 }),
        }
    }

    fn celebrate(&mut self, at: Vec2, color: Color) {
        self.burst(&GLITTER, at, color);
        self.ring(at, [20.0, 240.0], color);
    }

    fn burst(&mut self, burst: &'static Burst, at: Vec2, color: Color) {
        self.particles.emit(burst, at, Vec2::X, color);
    }

    fn ring(&mut self, center: Vec2, radii: [f32; 2], color: Color) {
        self.rings.push(Ring { center, radii, color, age: 0.0 });
    }

    pub fn animate(&mut self, seconds: f32, run: &Run) {
        self.points = run.record.points;
        self.gains.retain(|gain| {
            gain.age += seconds / GAIN_SECONDS;
            gain.age < 1.0
        });
        self.particles.update(seconds);
        self.rings.retain(|ring| {
            ring.age += seconds / RING_SECONDS;
            ring.age < 1.0
        });
    }

    /// A screen unit is `pixel` wide in the world.
    pub fn draw(&self, draw: &mut DrawList, pixel: f32) {
        for &Ring { center, radii: [from, to], color, age } in self.rings.iter() {
            let paint = Paint::outline(color.faded((1.0 - age) * (1.0 - age)), lerp(7.0, 2.0, age));
            draw.circle(center, lerp(from, to, ease::out(age)), paint.blurred(2.0).glowing());
        }
        self.particles.draw(draw);
        for &Gain { at, amount, color, age } in self.gains.iter() {
            let (pen, style) = (draw.save(), TextStyle::bold(17.0 * pixel, color));
            draw.fade(ease::out((1.0 - age) / (1.0 - GAIN_FADES)));
            let at = at - Vec2::Y * pixel * (36.0 + 26.0 * ease::out(age));
            draw.text(
                format_args!("+{}", grouped(amount)),
                at,
                style.centered().gliding().outlined(VOID),
            );
            draw.restore(pen);
        }
    }
}
