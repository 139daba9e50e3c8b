//! The player: it flips with each order, spins to spawn, and wears two gauges in a fight.

use super::{Frame, Scene};
use crate::rules::Event;
use crate::rules::cloud::State;
use crate::rules::gifts::Gift;
use crate::rules::tuning::PLAYER_RADIUS;
use crate::view::art::{self, DANGER, GOLD, ROSE, SICKLY, VOID};
use pentacade_core::draw::{Color, DrawList, Paint};
use pentacade_core::game::Role;
use pentacade_core::math::{PI, TAU, Vec2, approach, cos, ease, exp, sin, vec2};

const FLIP_SECONDS: f32 = 0.26;
/// Radians a second.
const IDLE_SPIN: f32 = 0.35;
const SPAWNING_SPIN: f32 = 15.0;
/// Its radius on screen is never less, however far the camera pulls back.
const MIN_RADIUS: f32 = 13.0;
/// At the end of the story its light reaches this many radii further.
const DAWN_AURA: f32 = 9.0;
/// The angle that each gauge spans.
const GAUGE_SWEEP: f32 = 2.0;

#[derive(Default)]
pub struct Hexagon {
    angle: f32,
    spin: f32,
    /// The share of a flip that is left.
    flip: f32,
    /// Each fades from 1.
    pain: f32,
    shield_flash: f32,
    /// How far the gauges have faded in.
    gauges: f32,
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
        let is_fighting = scene.rules.foes.count() > 0 && scene.role != Role::Backdrop;
        self.gauges = approach(self.gauges, is_fighting.into(), 4.0, seconds);
    }

    pub fn draw(&self, draw: &mut DrawList, frame: Frame<'_>) {
        let (run, player) = (frame.scene.rules, &frame.scene.rules.player);
        if player.health <= 0.0 {
            let hollow = art::CELL.at(player.position, 3.0 * MIN_RADIUS * frame.pixel);
            return draw.sprite(hollow.turned(self.angle).tinted(art::CYAN.faded(0.7)));
        }
        let dawn = crate::view::dawn(run);
        let (at, radius) = (
            player.position - player.velocity * frame.lag,
            PLAYER_RADIUS.max(MIN_RADIUS * frame.pixel) * (1.0 + 0.6 * ease::smooth(dawn)),
        );
        let is_trapped = player.held > 0 || player.hushed || player.mired > 0.0;
        let color = art::state_color(art::mood(run), frame.scene.settings).mix(GOLD, dawn);
        // A dark ground keeps it in sight inside its own bright cloud.
        draw.circle(at, radius * 2.1, Paint::soft(VOID.faded(0.75), radius * 0.9));
        let aura = radius * (3.4 + 2.0 * self.flip + DAWN_AURA * dawn);
        draw.glow(at, aura, color.faded(0.25 + 0.3 * self.flip.max(dawn)));
        if is_trapped {
            draw.circle(at, radius * 1.75, Paint::outline(SICKLY, 2.5 * frame.pixel));
        }
        let barrier = player.barrier / run.gifts.bonus(Gift::Aegis).max(1.0);
        let shield = art::CELL.at(at, radius * (3.1 + 0.8 * self.shield_flash)).turned(self.angle);
        draw.sprite(shield.tinted(GOLD.faded(0.7 * barrier + self.shield_flash)));
        self.draw_gauges(draw, frame, at, radius * 2.15);
        let squash = vec2(1.0, cos(PI * ease::smooth(1.0 - self.flip)).abs().max(0.12));
        let breath = 1.0 + 0.04 * sin(frame.time * 2.4);
        let angle = self.angle * (1.0 - sin(PI * self.flip));
        let body = art::PLAYER.at(at, radius * 3.2 * breath).turned(angle).stretched(squash);
        draw.sprite(body.tinted(color.lighter(0.15).mix(DANGER, self.pain)));
        draw.sprite(
            art::HEXLING.at(at, radius * 1.15).turned(angle).stretched(squash).tinted(Color::WHITE),
        );
    }

    /// Above, the share of the cloud whose next strike is a first. Below, health.
    fn draw_gauges(&self, draw: &mut DrawList, frame: Frame<'_>, at: Vec2, radius: f32) {
        let (run, width) = (frame.scene.rules, 3.0 * frame.pixel);
        let primed = run.cloud.census.primed as f32 / run.cloud.count().max(1) as f32;
        let charge = art::state_color(State::Charge, frame.scene.settings);
        for (middle, share, color) in
            [(-PI / 2.0, primed, charge), (PI / 2.0, run.player.health / run.max_health(), ROSE)]
        {
            for (share, opacity) in [(1.0, 0.22), (share.min(1.0), f32::from(share > 0.0))] {
                let half = share * GAUGE_SWEEP / 2.0;
                draw.arc(
                    at,
                    radius,
                    width,
                    [middle - half, middle + half],
                    color.faded(opacity * self.gauges),
                );
            }
        }
    }
}
