//! The player: it flips with each order, and spins to spawn.

use super::{Frame, Scene};
use crate::rules::Event;
use crate::rules::gifts::Gift;
use crate::rules::tuning::PLAYER_RADIUS;
use crate::view::art::{self, DANGER, GOLD, SICKLY, VOID};
use pentacade_core::draw::{Color, DrawList, Paint};
use pentacade_core::math::{PI, TAU, approach, cos, ease, exp, sin, vec2};

const FLIP_SECONDS: f32 = 0.26;
/// Radians a second.
const IDLE_SPIN: f32 = 0.35;
const SPAWNING_SPIN: f32 = 15.0;
/// Its radius on screen is never less, however far the camera pulls back.
const MIN_RADIUS: f32 = 10.0;

#[derive(Default)]
pub struct Hexagon {
    angle: f32,
    spin: f32,
    /// The share of a flip that is left.
    flip: f32,
    /// Each fades from 1.
    pain: f32,
    shield_flash: f32,
}

impl Hexagon {
    pub fn event(&mut self, event: Event) {
        match event {
            Event::Flipped { .. } => self.flip = 1.0,
            Event::Hurt => self.pain = 1.0,
            Event::Shielded => self.shield_flash = 1.0,
            _ => {}
        }
    }

    pub fn animate(&mut self, seconds: f32, scene: &Scene<'_>) {
        let wanted = if scene.rules.orders.spawning { SPAWNING_SPIN } else { IDLE_SPIN };
        self.spin = approach(self.spin, wanted, 7.0, seconds);
        self.angle = (self.angle + self.spin * seconds) % TAU;
        self.flip = (self.flip - seconds / FLIP_SECONDS).max(0.0);
        self.pain *= exp(-5.0 * seconds);
        self.shield_flash *= exp(-5.0 * seconds);
    }

    pub fn draw(&self, draw: &mut DrawList, frame: Frame<'_>) {
        let (run, player) = (frame.scene.rules, &frame.scene.rules.player);
        if player.health <= 0.0 {
            return;
        }
        let (at, radius) = (
            player.position - player.velocity * frame.lag,
            PLAYER_RADIUS.max(MIN_RADIUS * frame.pixel),
        );
        let is_trapped = player.held > 0 || player.hushed || player.mired > 0.0;
        let color = art::state_color(art::mood(run), frame.scene.settings);
        // A dark ground keeps it in sight inside its own bright cloud.
        draw.circle(at, radius * 1.7, Paint::soft(VOID.faded(0.75), radius * 0.9));
        draw.glow(at, radius * (3.4 + 2.0 * self.flip), color.faded(0.25 + 0.3 * self.flip));
        if is_trapped {
            draw.circle(at, radius * 1.75, Paint::outline(SICKLY, 2.5 * frame.pixel));
        }
        let barrier = player.barrier / run.gifts.bonus(Gift::Aegis).max(1.0);
        if barrier > 0.0 || self.shield_flash > 0.05 {
            let paint =
                Paint::outline(GOLD.faded(0.6 * barrier + self.shield_flash), 2.0 * frame.pixel);
            draw.circle(at, radius * (1.45 + 0.4 * self.shield_flash), paint.glowing());
        }
        let squash = vec2(1.0, cos(PI * ease::smooth(1.0 - self.flip)).abs().max(0.12));
        let breath = 1.0 + 0.04 * sin(frame.time * 2.4);
        let angle = self.angle * (1.0 - sin(PI * self.flip));
        let body = art::PLAYER.at(at, radius * 3.2 * breath).turned(angle).stretched(squash);
        draw.sprite(body.tinted(color.lighter(0.15).mix(DANGER, self.pain)));
        draw.sprite(
            art::HEXLING.at(at, radius * 1.15).turned(angle).stretched(squash).tinted(Color::WHITE),
        );
    }
}
