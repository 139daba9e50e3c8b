//! Draws what weapons and power-ups leave in the air.

use super::actors::Actor;
use super::art::{self, COSTUMES, NEON_ERA};
use super::figure::Figure;
use crate::rules::{Arc, Arms, Pattern, Power, Warrior};
use pentacade_core::draw::{Color, DrawList, Paint};
use pentacade_core::math::{PI, TAU, Vec2, ease, lerp, sin, vec2};

/// How much of a swing its trail covers.
const TRAIL: f32 = 0.42;
const ARC_WIDTH: f32 = 52.0;
/// A power-up blinks for this last share of its time.
const WANING: f32 = 0.2;

/// The sweep of a blade, out to the edge of its reach.
pub fn draw_swing(draw: &mut DrawList, actor: &Actor, figure: &Figure, arms: &Arms, progress: f32) {
    // Only a fast blade leaves a trail; a short one would be all rounded end.
    let speed = sin(progress * PI);
    let color = COSTUMES[figure.era].color.lighter(0.45).faded(speed * speed * speed);
    let (at, ahead) = (figure.position, Vec2::from_angle(actor.facing()));
    let (reach, breadth) = match arms.pattern {
        _ if arms.is_continuous() => {
            return draw.glow(
                at + ahead * arms.reach * 0.9,
                46.0,
                COSTUMES[figure.era].color.faded(0.6),
            );
        }
        Pattern::Lunge => {
            for (width, strength) in [(26.0, 0.25), (11.0, 0.5), (4.0, 1.0)] {
                let tip = at + ahead * (arms.reach + 10.0 - width);
                draw.line(at - ahead * 50.0 * speed, tip, width, color.faded(strength));
            }
            return;
        }
        Pattern::Single => (arms.reach, 1.0),
        Pattern::Fan(_) => (arms.reach, 1.7),
        Pattern::Throw => (crate::rules::ATTACK_RANGE, 0.8),
    };
    let angles =
        [progress - TRAIL, progress].map(|t| actor.facing() + actor.swing_angle(t, arms.pattern));
    for (width, strength) in [(40.0, 0.35), (18.0, 0.55), (6.0, 1.0)] {
        let paint = Paint::gradient(color.faded(0.0), color.faded(strength));
        draw.arc(at, reach + 2.0, width * breadth, angles, paint);
    }
}

pub fn draw_arc(draw: &mut DrawList, arc: Arc, blend: f32) {
    let (at, color) = (arc.previous.lerp(arc.position, blend), COSTUMES[NEON_ERA].color);
    let (width, strength) = (
        ARC_WIDTH * lerp(0.6, 1.0, ease::out(arc.spent * 3.0)),
        ((1.0 - arc.spent) * 6.0).clamp(0.0, 1.0),
    );
    draw.glow(at, width * 1.4, color.faded(0.55 * strength));
    for (behind, opacity) in [(36.0, 0.18), (18.0, 0.4), (0.0, 1.0)] {
        let stamp =
            art::ARC.at(at - arc.direction * behind, width - behind * 0.3).pointing(arc.direction);
        draw.sprite(stamp.tinted(Color::WHITE.faded(opacity * strength)));
    }
}

/// The colour of `power` on a warrior who has it.
fn glimmer(warrior: Warrior, power: Power, time: f32) -> Option<Color> {
    let left = warrior.boosts.left(power);
    let blink = if left < WANING { 0.6 + 0.4 * sin(time * 16.0) } else { 1.0 };
    (left > 0.0).then(|| power.emblem().color.faded(blink))
}

/// What lies under a warrior with fury, speed or a magnet.
pub fn draw_auras(draw: &mut DrawList, warrior: Warrior, figure: &Figure, time: f32) {
    let (at, radius) = (figure.position, figure.radius);
    if let Some(color) = glimmer(warrior, Power::Fury, time) {
        draw.circle(at, radius * 1.9, Paint::soft(art::DANGER.faded(0.55), radius * 0.7));
        for flame in 0..10 {
            let outward = Vec2::from_angle(flame as f32 * TAU / 10.0 + time * 1.5);
            let length = radius * (2.05 + 0.3 * sin(time * 14.0 + flame as f32 * 2.4));
            draw.line(at, at + outward * length, radius * 0.34, color.mix(art::GOLD, 0.3));
        }
    }
    if let Some(color) = glimmer(warrior, Power::Speed, time) {
        let behind = (warrior.previous - warrior.position) * 9.0;
        draw.line(at, at + behind, radius * 1.9, Paint::soft(color.faded(0.5), radius * 0.5));
    }
    if let Some(color) = glimmer(warrior, Power::Magnet, time) {
        for wave in 0..2 {
            let share = (time * 0.9 + wave as f32 / 2.0) % 1.0;
            let ring = Paint::outline(color.faded(0.7 * sin(share * PI)), 3.0);
            draw.circle(at, lerp(radius * 7.0, radius, share), ring);
        }
    }
}

/// What lies over a warrior that is protected, shielded or mending.
pub fn draw_wards(draw: &mut DrawList, warrior: Warrior, figure: &Figure, time: f32) {
    let (at, radius) = (figure.position, figure.radius * (1.9 + 0.05 * sin(time * 9.0)));
    if warrior.protected {
        let sky = Color::hex(0xBDEBFF);
        draw.circle(at, radius, Paint::gradient(sky.faded(0.25), sky.faded(0.0)));
        draw.circle(at, radius, Paint::outline(sky.faded(0.85), 1.8));
    }
    if let Some(color) = glimmer(warrior, Power::Shield, time) {
        draw.circle(at, radius, color.faded(0.28));
        for plate in 0..3 {
            let start = time * 2.5 + plate as f32 * TAU / 3.0;
            draw.arc(at, radius + 5.5, 9.0, [start, start + 1.5], art::INK.faded(0.7));
            draw.arc(at, radius + 4.0, 6.0, [start, start + 1.5], color.lighter(0.3));
        }
    }
    if let Some(color) = glimmer(warrior, Power::Mend, time) {
        for cross in 0..3 {
            let share = (time * 1.2 + cross as f32 / 3.0) % 1.0;
            let rising =
                at + vec2((cross as f32 - 1.0) * radius * 0.8, radius * (0.6 - 1.5 * share));
            for arm in [Vec2::X, Vec2::Y] {
                draw.line(
                    rising - arm * 5.0,
                    rising + arm * 5.0,
                    4.0,
                    color.lighter(0.4).faded(sin(share * PI)),
                );
            }
        }
    }
}
