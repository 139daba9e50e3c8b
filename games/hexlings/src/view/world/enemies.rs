//! Enemies, their warnings and their shots. An enemy in the fog is not drawn, but the light of its
//! attack is, so that no blow comes unannounced.

use super::{Frame, bosses};
use crate::rules::foes::{Act, Foe, Kind, Stance, beams};
use crate::rules::tuning::{BEAM_HALF_WIDTH, SHOT_RADIUS, move_of};
use crate::view::art::{self, DANGER, VOID};
use pentacade_core::clock::TICK_SECONDS;
use pentacade_core::draw::{Color, DrawList, Paint};
use pentacade_core::math::{TAU, Vec2, ease, lerp, sin, vec2};

/// A body fills this share of its sprite.
const BODY_SHARE: f32 = 2.0 / 3.0;
/// No shot is drawn with less than this radius on screen.
const MIN_RADIUS: f32 = 3.5;
/// From far off, a world unit of an enemy is still this many screen units wide.
const FAR_PIXEL: f32 = 0.7;
/// Streaks in a breath, for each unit of its reach.
const STREAKS_PER_UNIT: f32 = 0.1;
const FLASH_TICKS: f32 = 6.0;
/// A health bar stays this long after a strike.
const BAR_TICKS: u8 = 200;

pub fn draw_warnings(draw: &mut DrawList, frame: Frame<'_>) {
    frame.scene.rules.foes.inspect(|foes| {
        for foe in foes {
            let at = foe.position - foe.velocity * frame.lag;
            match foe.stance {
                Stance::Arriving => draw_rift(draw, frame, foe),
                Stance::WindingUp => draw_wind_up(draw, frame, foe, at),
                Stance::Attacking => draw_attack(draw, frame, foe, at),
                _ => {}
            }
        }
    });
}

pub fn draw(draw: &mut DrawList, frame: Frame<'_>, metagon: &bosses::Metagon) {
    let run = frame.scene.rules;
    run.foes.inspect(|foes| {
        let present = foes.iter().filter(|foe| {
            foe.stance != Stance::Arriving && frame.shows(foe.position, 2.0 * foe.radius())
        });
        for foe in present.filter(|foe| run.can_see(foe)) {
            let (pen, at) = (draw.save(), foe.position - foe.velocity * frame.lag);
            draw.fade(0.35 + frame.fog.light(at));
            match foe.kind.is_boss() {
                true => bosses::draw(draw, frame, foe, at, metagon),
                false => draw_body(draw, frame, foe, at),
            }
            draw.restore(pen);
        }
    });
    for shot in run.foes.shots.iter() {
        let (at, radius) =
            (shot.position - shot.velocity * frame.lag, SHOT_RADIUS.max(MIN_RADIUS * frame.pixel));
        draw.line(
            at,
            at - shot.velocity * 0.09,
            radius,
            Paint::soft(DANGER.faded(0.5), radius / 2.0).glowing(),
        );
        draw.circle(at, radius * 1.35, VOID.faded(0.6));
        draw.sprite(art::SHOT.at(at, radius * 4.2));
    }
}

/// White, as far as `foe` has just been hurt.
pub fn flash(foe: &Foe) -> Color {
    let strength = if foe.kind.is_boss() { 0.1 } else { 0.15 };
    Color::WHITE
        .faded((1.0 - f32::from(foe.unhurt) / FLASH_TICKS).max(0.0) * strength * foe.softness())
}

fn draw_body(draw: &mut DrawList, frame: Frame<'_>, foe: &Foe, at: Vec2) {
    let ((sprite, color), radius) =
        (art::costume(foe.kind), foe.radius() * (FAR_PIXEL * frame.pixel).max(1.0));
    let tension = if foe.stance == Stance::WindingUp { foe.progress() } else { 0.0 };
    let is_soft = foe.kind == Kind::Pulsar && foe.stance == Stance::Resting;
    let stretch = match foe.stance {
        Stance::Attacking if move_of(foe.act).speed > 0.0 => vec2(1.2, 0.85),
        _ if is_soft => Vec2::splat(0.85),
        _ if move_of(foe.act).speed > 0.0 => vec2(1.0 - 0.2 * tension, 1.0 + 0.15 * tension),
        _ => Vec2::splat(1.0 + 0.25 * tension),
    };
    let facing = match foe.kind {
        Kind::Pulsar | Kind::Hive => Vec2::from_angle(frame.time * 0.6 + 4.0 * tension * tension),
        _ => foe.facing,
    };
    if foe.kind != Kind::Mite {
        draw.circle(at, radius * 1.45, Paint::soft(VOID.faded(0.85), radius * 0.4));
        draw.glow(at, radius * (2.4 + tension), color.faded(0.2 + 0.4 * tension));
    }
    let stamp = sprite.at(at, 2.0 * radius / BODY_SHARE * 1.08).pointing(facing).stretched(stretch);
    draw.sprite(stamp.washed(flash(foe)));
    if foe.softness() < 1.0 {
        draw.circle(at, radius * 1.42, Paint::outline(Color::WHITE.faded(0.65), 2.0 * frame.pixel));
    }
    if foe.unhurt < BAR_TICKS && foe.kind != Kind::Mite {
        let (left, length) =
            (at + vec2(-radius, -radius - 12.0 * frame.pixel), vec2(2.0 * radius, 0.0));
        draw.line(left, left + length, 5.0 * frame.pixel, VOID.faded(0.85));
        draw.line(
            left,
            left + length * (foe.health / foe.max_health),
            3.0 * frame.pixel,
            color.lighter(0.2),
        );
    }
}

/// In the fog it is only a faint glow.
fn draw_rift(draw: &mut DrawList, frame: Frame<'_>, foe: &Foe) {
    let ((sprite, color), opened) = (art::costume(foe.kind), foe.progress());
    let light = frame.fog.light(foe.position);
    draw.glow(
        foe.position,
        foe.radius() * (5.0 - 2.5 * light),
        color.faded((0.1 + 0.35 * light) * opened),
    );
    let width = 2.0 * foe.radius() / BODY_SHARE * (2.2 - 1.2 * ease::out(opened));
    let ghost = sprite.at(foe.position, width).pointing(foe.facing);
    draw.sprite(ghost.tinted(Color::WHITE.faded(0.6 * opened * light)).glowing());
}

fn draw_wind_up(draw: &mut DrawList, frame: Frame<'_>, foe: &Foe, at: Vec2) {
    let (attack, walls, wound) = (move_of(foe.act), &frame.scene.rules.walls, foe.progress());
    let color = art::costume(foe.kind).1;
    let edge = |opacity: f32| Paint::outline(color.faded(opacity), 2.0 * frame.pixel).glowing();
    match foe.act {
        _ if attack.speed > 0.0 => {
            let length =
                walls.ray(at, foe.facing, attack.speed * f32::from(attack.ticks) * TICK_SECONDS);
            let path = foe.facing * (length - foe.radius()).max(0.0);
            draw.line(at, at + path, 2.0 * foe.radius(), edge(0.2 + 0.4 * wound));
            draw.line(
                at,
                at + path * ease::out(wound),
                2.0 * foe.radius(),
                Paint::from(color.faded(0.14)).glowing(),
            );
        }
        Act::Blast | Act::Nova => {
            draw.circle(at, attack.reach, edge(0.4 + 0.5 * wound));
            draw.circle(at, attack.reach * wound, Paint::from(color.faded(0.14)).glowing());
        }
        Act::Beams => {
            for (way, length) in beams(foe, walls) {
                draw.line(
                    at,
                    at + way * length * ease::out(2.0 * wound),
                    2.0 * frame.pixel,
                    color.faded(0.4 + 0.5 * wound),
                );
            }
        }
        Act::Inhale => {
            draw.circle(at, attack.reach, edge(0.7 * wound));
            draw_breath(draw, frame, foe, at, wound);
        }
        _ => draw.circle(at, foe.radius() * (2.4 - 1.3 * wound), edge(0.8 * wound)),
    }
}

fn draw_attack(draw: &mut DrawList, frame: Frame<'_>, foe: &Foe, at: Vec2) {
    let (attack, color) = (move_of(foe.act), art::costume(foe.kind).1);
    match foe.act {
        Act::Beams => {
            let width = 2.0 * BEAM_HALF_WIDTH * (1.0 + 0.1 * sin(frame.time * 30.0));
            for (way, length) in beams(foe, &frame.scene.rules.walls) {
                let end = at + way * length;
                draw.line(
                    at,
                    end,
                    width * 1.3,
                    Paint::soft(color.faded(0.75), width * 0.7).glowing(),
                );
                draw.line(at, end, width * 0.4, Paint::soft(Color::hex(0xFFF4DC), width * 0.15));
                draw.glow(end, width * 2.5, color);
            }
        }
        Act::Inhale | Act::Drain => draw_breath(draw, frame, foe, at, 1.0),
        _ if attack.speed > 0.0 => {
            let paint = Paint::soft(color.faded(0.3), foe.radius() * 0.5).glowing();
            draw.line(at, at - foe.velocity * 0.13, foe.radius(), paint);
        }
        _ => {}
    }
}

/// Streaks that close in on `foe` from as far as it reaches.
fn draw_breath(draw: &mut DrawList, frame: Frame<'_>, foe: &Foe, at: Vec2, strength: f32) {
    let (reach, color) = (move_of(foe.act).reach, art::costume(foe.kind).1);
    let seconds = frame.scene.rules.record.ticks as f32 * TICK_SECONDS;
    let count = (reach * STREAKS_PER_UNIT) as u8;
    draw.glow(at, foe.radius() * 2.4, color.faded(0.45 * strength));
    for streak in (0..count).map(f32::from) {
        let inward = (seconds * 1.1 + streak * 0.382) % 1.0;
        let place = |inward: f32| {
            let way = Vec2::from_angle(streak * TAU / f32::from(count) - 0.5 * inward);
            at + way * lerp(reach, foe.radius(), inward * inward)
        };
        let paint = Paint::from(color.faded(0.8 * strength * inward)).glowing();
        draw.line(place(inward), place((inward - 0.12).max(0.0)), 2.2 * frame.pixel, paint);
    }
}
