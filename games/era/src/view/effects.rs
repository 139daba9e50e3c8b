//! Things that appear in the arena for a moment. When a pool is full, new ones do not appear.

use super::Scene;
use super::art::{self, INK};
use super::figure::Figure;
use super::giant::Pose;
use pentacade_core::draw::{Color, DrawList, Paint, Sprite, TextStyle};
use pentacade_core::game::Role;
use pentacade_core::math::{TAU, Vec2, ease, lerp, vec2};
use pentacade_core::particles::{Burst, Particles, Speck};
use pentacade_core::queue::Queue;
use pentacade_core::rng::Rng;

const MAX_SPARKS: usize = 1536;
const MAX_DUST: usize = 768;
const MAX_FLOURISHES: usize = 256;
/// Figures that appear within this distance of each other add up.
const MERGING_DISTANCE: f32 = 110.0;

pub static DUST: Burst = Burst {
    speck: Speck::Sprite(art::PUFF),
    count: 1,
    spread: 1.6,
    speed: [10.0, 30.0],
    drag: 3.0,
    seconds: [0.3, 0.5],
    size: [9.0, 13.0],
    growth: 1.9,
};
pub static SMOKE: Burst = Burst {
    count: 12,
    spread: TAU,
    speed: [70.0, 190.0],
    drag: 4.5,
    seconds: [0.45, 0.8],
    size: [18.0, 30.0],
    ..DUST
};
pub static SPARKS: Burst = Burst {
    speck: Speck::Streak,
    count: 9,
    spread: 1.9,
    speed: [260.0, 620.0],
    drag: 8.0,
    seconds: [0.18, 0.36],
    size: [2.5, 4.5],
    growth: 0.3,
};
pub static SLIPSTREAM: Burst =
    Burst { count: 3, spread: 0.7, speed: [280.0, 460.0], drag: 5.0, ..SPARKS };
pub static GLINTS: Burst = Burst {
    speck: Speck::Sprite(art::SPARK),
    count: 5,
    spread: TAU,
    speed: [50.0, 140.0],
    drag: 5.0,
    seconds: [0.25, 0.45],
    size: [9.0, 15.0],
    growth: 0.2,
};
pub static STARS: Burst = Burst {
    count: 26,
    speed: [140.0, 480.0],
    drag: 3.5,
    seconds: [0.6, 1.1],
    size: [14.0, 28.0],
    ..GLINTS
};
pub static SHARDS: Burst =
    Burst { speck: Speck::Disc, count: 16, size: [5.0, 10.0], seconds: [0.4, 0.7], ..STARS };

pub static RUBBLE: Burst = Burst {
    speck: Speck::Square,
    count: 9,
    speed: [160.0, 420.0],
    size: [6.0, 13.0],
    growth: 0.6,
    ..SHARDS
};

#[derive(Clone, Copy)]
pub enum Flourish {
    /// Spreads out to this radius.
    Ring(f32),
    /// Light of this radius.
    Flare(f32),
    /// Rays that spread out to this radius.
    Rays(f32),
    /// This many kills in quick succession.
    Spree(usize),
    /// XP gained, floating up.
    Gain(u32),
    /// Damage done, floating up.
    Damage(u32),
    /// A pickup drawn in to the warrior in this slot.
    Swallowed(Sprite, u16),
    /// A fallen warrior, fading.
    Ghost(Figure),
    /// A boss that has fallen or left, fading.
    Wraith(Pose),
    /// A word, floating up.
    Word(&'static str),
}

impl Flourish {
    fn seconds(&self) -> f32 {
        match self {
            Self::Swallowed(..) => 0.12,
            Self::Ring(radius) | Self::Flare(radius) => 0.22 + radius / 450.0,
            Self::Gain(_) | Self::Damage(_) | Self::Ghost(_) => 0.8,
            Self::Wraith(_) | Self::Word(_) | Self::Rays(_) | Self::Spree(_) => 1.2,
        }
    }
}

struct Live {
    flourish: Flourish,
    /// The player that it keeps pace with, from whom `at` is then measured.
    bearer: Option<u16>,
    at: Vec2,
    color: Color,
    /// From 0 to 1.
    age: f32,
}

pub struct Effects {
    /// Under the warriors.
    pub dust: Particles,
    /// Over them.
    pub sparks: Particles,
    flourishes: Queue<Live>,
}

impl Effects {
    pub fn new(seed: u64) -> Self {
        Self {
            dust: Particles::new(MAX_DUST, Rng::stream(seed, "dust")),
            sparks: Particles::new(MAX_SPARKS, Rng::stream(seed, "sparks")),
            flourishes: Queue::new(MAX_FLOURISHES),
        }
    }

    pub fn add(&mut self, flourish: Flourish, at: Vec2, color: Color) {
        self.add_borne(flourish, None, at, color);
    }

    /// Adds words that stay at `offset` from a player, who would otherwise walk under them.
    pub fn add_beside(&mut self, slot: u16, flourish: Flourish, offset: Vec2, color: Color) {
        self.add_borne(flourish, Some(slot), offset, color);
    }

    fn add_borne(&mut self, flourish: Flourish, bearer: Option<u16>, at: Vec2, color: Color) {
        if matches!(flourish, Flourish::Spree(_)) {
            self.flourishes.retain(|live| {
                live.bearer != bearer || !matches!(live.flourish, Flourish::Spree(_))
            });
        }
        // A handful of gems, or the bites of a saw, read better as one growing number.
        for live in self.flourishes.iter_mut().filter(|live| live.age < 0.4) {
            let flourish = match (live.flourish, flourish) {
                _ if live.bearer != bearer || live.at.distance(at) > MERGING_DISTANCE => continue,
                (Flourish::Gain(earlier), Flourish::Gain(xp)) => {
                    Flourish::Gain(earlier.saturating_add(xp))
                }
                (Flourish::Damage(earlier), Flourish::Damage(more)) if live.color == color => {
                    Flourish::Damage(earlier.saturating_add(more))
                }
                _ => continue,
            };
            *live = Live { flourish, bearer, at, color, age: 0.0 };
            return;
        }
        self.flourishes.push(Live { flourish, bearer, at, color, age: 0.0 });
    }

    pub fn animate(&mut self, seconds: f32) {
        self.dust.update(seconds);
        self.sparks.update(seconds);
        self.flourishes.retain(|live| {
            live.age += seconds / live.flourish.seconds();
            live.age < 1.0
        });
    }

    pub fn draw(&self, draw: &mut DrawList, scene: &Scene<'_>) {
        self.sparks.draw(draw);
        for &Live { flourish, bearer, at, color, age } in self.flourishes.iter() {
            let is_text = matches!(
                flourish,
                Flourish::Gain(_) | Flourish::Damage(_) | Flourish::Word(_) | Flourish::Spree(_)
            );
            if is_text && scene.role == Role::Backdrop {
                continue;
            }
            let at = match bearer.map(|slot| scene.rules.warrior(slot)) {
                None => at,
                Some(Some(player)) => at + player.previous.lerp(player.position, scene.blend),
                Some(None) => continue,
            };
            let pen = draw.save();
            let float = |size: f32| {
                let style = TextStyle::bold(size * lerp(0.6, 1.0, ease::pop(age * 5.0)), color);
                (at - vec2(0.0, 34.0 * ease::out(age)), style.centered().outlined(INK))
            };
            draw.fade(match flourish {
                _ if is_text => (1.0 - age) * 4.0,
                Flourish::Swallowed(..) => 1.0,
                _ => 1.0 - age,
            });
            match flourish {
                Flourish::Ring(radius) => {
                    let width = lerp(radius * 0.07, 1.0, age);
                    draw.circle(
                        at,
                        radius * lerp(0.2, 1.0, ease::out(age)),
                        Paint::outline(color, width),
                    );
                }
                Flourish::Flare(radius) => draw.glow(at, radius, color),
                Flourish::Rays(radius) => {
                    let turn = if scene.comfort.reduced_motion { 0.0 } else { age };
                    let rays = art::RAYS.at(at, 2.0 * radius * ease::out(age * 2.0));
                    draw.sprite(rays.turned(turn).tinted(color).glowing());
                }
                Flourish::Spree(kills) => {
                    let (at, style) = float(28.0);
                    match kills {
                        2 => draw.text("Double kill!", at, style),
                        3 => draw.text("Triple kill!", at, style),
                        _ => draw.text(format_args!("Rampage ×{kills}"), at, style),
                    }
                }
                Flourish::Gain(xp) => {
                    let (at, style) = float(20.0);
                    draw.text(format_args!("+{xp}"), at, style);
                }
                Flourish::Damage(damage) => {
                    let (at, style) = float(22.0);
                    draw.text(damage, at, style);
                }
                Flourish::Word(word) => {
                    let (at, style) = float(22.0);
                    draw.text(word, at, style);
                }
                Flourish::Wraith(pose) => {
                    Pose { scale: 1.0 + 0.25 * age, flash: 1.0 - ease::out(age), ..pose }
                        .draw(draw);
                }
                Flourish::Swallowed(sprite, slot) => {
                    let mouth = scene.rules.warrior(slot).map_or(at, |warrior| warrior.position);
                    draw.sprite(sprite.at(at.lerp(mouth, age), 14.0 * (1.0 - age)));
                }
                Flourish::Ghost(figure) => {
                    let (radius, facing) =
                        (figure.radius * (1.0 + 0.3 * age), figure.facing + 2.0 * ease::out(age));
                    Figure { radius, facing, flash: 1.0 - ease::out(age), ..figure }
                        .draw(draw, scene.settings);
                    draw.sprite(art::SKULL.at(at - vec2(0.0, 60.0 * ease::out(age)), 36.0));
                }
            }
            draw.restore(pen);
        }
    }
}
