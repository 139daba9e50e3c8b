//! The three bosses' bodies.

use super::{Frame, enemies};
use crate::rules::Run;
use crate::rules::foes::{Act, Foe, Kind, Stance};
use crate::view::art::{self, GOLD, VOID};
use pentacade_core::draw::{Color, DrawList, Paint};
use pentacade_core::math::{TAU, Vec2, approach, ceil, ease, sin};

/// A body fills this share of its sprite.
const BODY_SHARE: f32 = 5.0 / 6.0;
const METAGON_RINGS: u8 = 5;

/// The Metagon's number of sides as it is drawn, which is seldom a whole one.
#[derive(Default)]
pub struct Metagon {
    sides: f32,
}

impl Metagon {
    pub fn animate(&mut self, seconds: f32, run: &Run) {
        let sides = run.foes.boss().map_or(self.sides, |boss| boss.sides.into());
        self.sides = approach(self.sides, sides, 4.0, seconds);
    }
}

pub fn draw(draw: &mut DrawList, frame: Frame<'_>, boss: &Foe, at: Vec2, metagon: &Metagon) {
    let ((sprite, color), radius) = (art::costume(boss.kind), boss.radius());
    let tension = if boss.stance == Stance::WindingUp { boss.progress() } else { 0.0 };
    // It opens to rest, which is when to strike.
    let open = match boss.stance {
        Stance::Resting => {
            ease::out(8.0 * boss.progress()) * ease::out(8.0 * (1.0 - boss.progress()))
        }
        _ => 0.0,
    };
    let width = 2.0 * radius / BODY_SHARE * (1.04 + 0.08 * tension);
    draw.glow(at, radius * (2.6 + tension), color.faded(0.3 + 0.3 * tension));
    draw.circle(at, radius, Paint::soft(VOID.faded(0.92), radius * 0.12));
    match boss.kind {
        Kind::Orofice => {
            draw.sprite(sprite.at(at, width).pointing(boss.facing).washed(enemies::flash(boss)));
            let is_inhaling = boss.act == Act::Inhale && boss.stance == Stance::Attacking;
            let gape = open.max(f32::from(is_inhaling)).max(0.6 * tension);
            draw.glow(at, radius * 0.6, GOLD.faded(open));
            for tooth in 0..8_u8 {
                let way =
                    boss.facing.rotate(Vec2::from_angle((f32::from(tooth) + 0.5) * TAU / 8.0));
                let out = 0.12 + 0.11 * gape + 0.008 * sin(frame.time * 5.0 + f32::from(tooth));
                draw.sprite(
                    art::OROFICE_TOOTH.at(at + way * width * out, width * 0.2).pointing(-way),
                );
            }
        }
        Kind::Heptarch => {
            draw.sprite(sprite.at(at, width).pointing(boss.facing).washed(enemies::flash(boss)));
            draw.glow(at, radius * 0.8, GOLD.faded(open));
        }
        _ => {
            draw_rings(draw, frame, at, radius * (1.0 + 0.1 * tension), metagon.sides, color);
            let gaze = (frame.scene.rules.player.position - at).normalize_or_zero() * radius * 0.08;
            let lid = Vec2::new(1.0, 0.55 + 0.45 * open.max(tension));
            draw.glow(at, radius * 0.7, GOLD.faded(0.8 * open));
            draw.sprite(
                sprite.at(at + gaze, radius * 1.05).stretched(lid).tinted(color.lighter(0.75)),
            );
        }
    }
    // The guard that turns strikes aside.
    let (reach, closed) = (radius * (1.34 + 0.3 * open), 1.0 - open);
    draw.circle(
        at,
        reach + 3.0 * frame.pixel,
        Paint::outline(VOID.faded(0.7 * closed), 10.0 * frame.pixel),
    );
    draw.circle(at, reach, Paint::outline(Color::WHITE.faded(0.85 * closed), 4.0 * frame.pixel));
}

/// Nested polygons, each with a slightly different and never quite whole number of sides.
fn draw_rings(
    draw: &mut DrawList,
    frame: Frame<'_>,
    at: Vec2,
    radius: f32,
    sides: f32,
    color: Color,
) {
    for ring in 0..METAGON_RINGS {
        let depth = f32::from(ring);
        let sides =
            (sides + (0.18 + 0.5 * depth) * sin(frame.time * (1.1 + 0.3 * depth) + depth)).max(3.0);
        let (reach, turn) = (
            radius * (1.14 - 0.14 * depth),
            frame.time * 0.3 * (1.0 + depth) * if ring % 2 == 0 { 1.0 } else { -1.0 },
        );
        let corner =
            |index: f32| at + Vec2::from_angle(turn + TAU * (index / sides).min(1.0)) * reach;
        let color = color.mix(art::DANGER, depth / 4.0).lighter(0.3 - 0.06 * depth);
        for side in 0..ceil(sides) as u8 {
            let [from, to] = [f32::from(side), f32::from(side) + 1.0].map(corner);
            draw.line(from, to, 9.0 - depth, Paint::soft(color.faded(0.35), 7.0).glowing());
            draw.line(from, to, 4.5 - 0.7 * depth, color);
        }
    }
}
