//! What answers an event on the map: rising figures, rings and sparks.

use super::Canvas;
use crate::rules::data::Good;
use crate::rules::{Deed, News, Pos, Torus};
use crate::view::lens::{Lens, middle_of};
use crate::view::{art, words};
use pentacade_core::draw::{Camera, Color, Paint, TextStyle};
use pentacade_core::math::{TAU, Vec2, ease, vec2};
use pentacade_core::particles::{Burst, Particles, Speck};
use pentacade_core::queue::Queue;
use pentacade_core::rng::Rng;

/// When either is full, new ones do not appear.
const MAX_FLOURISHES: usize = 96;
const MAX_PARTICLES: usize = 400;
const SECONDS: f32 = 1.1;
/// A delivery is shown once its vehicle has arrived.
const ARRIVAL_SECONDS: f32 = 0.25;
/// With smaller tiles, no figures rise.
const FIGURE_SIDE: f32 = 40.0;
/// The rings of the finale: how many tiles they spread, and the seconds between them.
const FINALE_RADIUS: f32 = 9.0;
const FINALE_BEAT: f32 = 0.2;

// In tiles.
static DUST: Burst = Burst {
    speck: Speck::Square,
    count: 12,
    spread: TAU,
    speed: [0.8, 2.2],
    drag: 4.0,
    seconds: [0.35, 0.7],
    size: [0.08, 0.16],
    growth: 0.5,
};
static SPARKS: Burst =
    Burst { count: 36, speed: [1.5, 5.5], drag: 2.5, seconds: [0.7, 1.4], ..DUST };
static FIREWORK: Burst = Burst { drag: 1.4, seconds: [1.4, 2.4], size: [0.12, 0.22], ..SPARKS };

#[derive(Clone, Copy)]
enum Look {
    /// A good, a sign and an amount.
    Figure(Good, char, u32, Color),
    Ring(f32, Color),
    Flash,
}

#[derive(Clone, Copy)]
struct Flourish {
    at: Pos,
    look: Look,
    age: f32,
}

pub struct Effects {
    flourishes: Queue<Flourish>,
    particles: Particles,
}

impl Effects {
    pub fn new() -> Self {
        let particles = Particles::new(MAX_PARTICLES, Rng::stream(0, "view"));
        Self { flourishes: Queue::new(MAX_FLOURISHES), particles }
    }

    /// Figures on one tile take turns, and a building's own output gives way to a delivery.
    fn add(&mut self, at: Pos, look: Look, delay: f32) {
        let is_fresh = |it: &&Flourish| {
            it.at == at && matches!(it.look, Look::Figure(..)) && it.age < SECONDS * 0.4
        };
        if !matches!(look, Look::Figure(..)) || !self.flourishes.iter().any(|it| is_fresh(&it)) {
            self.flourishes.push(Flourish { at, look, age: -delay });
        }
    }

    fn burst(&mut self, burst: &'static Burst, at: Pos, color: Color, is_calm: bool) {
        if !is_calm {
            self.particles.emit(burst, middle_of(at), Vec2::NEG_Y, color);
        }
    }

    pub fn deed(&mut self, at: Pos, deed: Deed, lens: &Lens, is_calm: bool) {
        if !lens.shows(lens.center(at)) {
            return;
        }
        match deed {
            Deed::Delivered(good, amount) => {
                self.add(at, Look::Figure(good, '+', amount, art::GREEN), ARRIVAL_SECONDS)
            }
            Deed::Made(good, amount) => {
                self.add(at, Look::Figure(good, '+', amount, Color::WHITE), ARRIVAL_SECONDS)
            }
            Deed::Fought { fallen } => {
                self.burst(
                    &DUST,
                    at,
                    if fallen > 0 { art::RED } else { Color::hex(0xD5D2DE) },
                    is_calm,
                );
                if fallen > 0 {
                    self.add(
                        at,
                        Look::Figure(Good::Soldiers, '-', fallen, art::RED),
                        ARRIVAL_SECONDS,
                    );
                }
            }
            Deed::Surveyed => self.add(at, Look::Flash, 0.0),
            Deed::ScoutsSent => self.add(at, Look::Ring(1.0, Color::WHITE), 0.0),
            Deed::Launched(_) | Deed::SiteOpened => {
                self.burst(&DUST, at, Color::hex(0xF1DFB4), is_calm)
            }
            Deed::Enchanted { radius } => {
                self.add(at, Look::Ring(radius as f32 + 1.5, art::VIOLET), 0.0);
                self.burst(&SPARKS, at, art::VIOLET, is_calm);
            }
        }
    }

    pub fn news(&mut self, at: Pos, news: News, is_calm: bool) {
        let color = match news {
            News::Built(_) | News::Researched { .. } | News::Captured(_) => art::GOLD,
            News::Lost(_) | News::Smitten { .. } => art::RED,
            News::Learned(_)
            | News::Upgraded { .. }
            | News::Escaped(_)
            | News::VolcanoReached(_) => art::VIOLET,
            News::OutOfFood(_) | News::Starved { .. } | News::Sighted { .. } => {
                return self.add(at, Look::Ring(1.2, art::RED), 0.0);
            }
            _ => return,
        };
        self.add(at, Look::Ring(1.5, color), 0.0);
        self.burst(&SPARKS, at, color, is_calm);
    }

    /// Rings that spread from where the game was decided, and sparks all round if it was won.
    pub fn finale(&mut self, at: Pos, torus: Torus, is_won: bool, is_calm: bool) {
        let color = if is_won { art::GOLD } else { art::RED };
        for ring in [0.0, 1.0, 2.0] {
            self.add(at, Look::Ring(FINALE_RADIUS, color), FINALE_BEAT * (1.0 + ring));
        }
        for (index, pos) in torus.ring(at, 3).step_by(3).enumerate().filter(|_| is_won) {
            self.burst(&FIREWORK, pos, [art::GOLD, art::VIOLET, Color::WHITE][index % 3], is_calm);
        }
    }

    pub fn clear(&mut self) {
        self.animate(2.0 * SECONDS);
    }

    pub fn animate(&mut self, seconds: f32) {
        self.particles.update(seconds);
        self.flourishes.retain(|flourish| {
            flourish.age += seconds;
            flourish.age < SECONDS
        });
    }

    pub fn draw(&self, canvas: &mut Canvas<'_, '_>, is_calm: bool) {
        let (lens, pen) = (canvas.lens, canvas.draw.save());
        for &Flourish { at, look, age } in self.flourishes.iter().filter(|it| it.age >= 0.0) {
            let (center, share) = (lens.center(at), age / SECONDS);
            let grown = if is_calm { 1.0 } else { ease::out(share) };
            canvas.draw.fade(2.5 * (1.0 - share));
            match look {
                Look::Figure(good, sign, amount, color) if lens.side >= FIGURE_SIDE => {
                    let spot = center - vec2(2.0, lens.side * (0.3 + 0.5 * grown));
                    canvas.token(art::good(good), spot - vec2(12.0, 0.0));
                    let style = TextStyle::bold(14.0, color).outlined(art::INK);
                    canvas.draw.text(
                        format_args!("{sign}{}", words::short(amount)),
                        spot + vec2(2.0, 0.0),
                        style,
                    );
                }
                Look::Figure(..) => {}
                Look::Ring(radius, color) => canvas.draw.circle(
                    center,
                    lens.side * radius * grown,
                    Paint::outline(color, 3.0),
                ),
                Look::Flash => {
                    canvas.draw.rect(lens.area(at), 4.0, Color::WHITE.faded(0.6 * (1.0 - share)))
                }
            }
            canvas.draw.restore(pen);
        }
        canvas.draw.look_through(&Camera {
            focus: lens.focus(),
            anchor: lens.project(lens.focus()),
            zoom: lens.side,
        });
        self.particles.draw(canvas.draw);
        canvas.draw.restore(pen);
    }
}
