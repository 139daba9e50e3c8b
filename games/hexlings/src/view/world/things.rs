//! What stands in a level: doors, traps, food, the sigil and the portal.

use super::Frame;
use crate::rules::food::Food;
use crate::rules::level::Purpose;
use crate::rules::quest::Stage;
use crate::rules::tiles::Tile;
use crate::rules::traps::{Trap, TrapKind};
use crate::rules::tuning::{DOOR_HALF_THICKNESS, HAVEN_CLOUD, PICKUP_RADIUS, PORTAL_RADIUS, TILE};
use crate::view::art::{self, CYAN, GOLD, GREEN, SICKLY, VOID};
use pentacade_core::draw::{Color, DrawList, Paint};
use pentacade_core::math::{PI, Vec2, ease, sin, sqrt};

/// Triangles in a full cluster, for each unit of its radius.
const TRIANGLES_PER_UNIT: f32 = 0.18;
const MAX_TRIANGLES: f32 = 60.0;
const GOLDEN_ANGLE: f32 = 2.399_963;
/// How bright a thing stays once it has been seen.
const REMEMBERED: f32 = 0.3;
/// How much shows of a trap that has been neither sprung nor sensed.
const SHIMMER: f32 = 0.1;
const BEACON_SECONDS: f32 = 1.6;

pub fn draw(draw: &mut DrawList, frame: Frame<'_>) {
    let run = frame.scene.rules;
    run.level.traps.iter().for_each(|trap| draw_trap(draw, frame, trap));
    run.level.food.iter().for_each(|food| draw_food(draw, frame, food));
    draw_door(draw, frame);
    if let Some(at) = run.quest.sigil {
        let width = 2.0 * PICKUP_RADIUS * (1.0 + 0.06 * sin(frame.time * 3.0));
        draw.glow(at, width * 1.3, GOLD.faded(0.3));
        let pulse = frame.time / BEACON_SECONDS % 1.0;
        let beacon = art::CELL.at(at, width * (0.7 + 1.6 * ease::out(pulse)));
        draw.sprite(
            beacon.turned(frame.time * 0.5 + PI / 6.0).tinted(GOLD.faded(0.7 * (1.0 - pulse))),
        );
        draw.sprite(art::SIGIL.at(at, width).turned(frame.time * 0.5).tinted(GOLD));
    }
    if let Some(at) = run.quest.portal {
        draw.glow(at, 220.0, CYAN.faded(0.35));
        for (width, spin, color) in [(2.3, 0.4, CYAN), (1.4, -0.9, GOLD)] {
            draw.sprite(
                art::PORTAL
                    .at(at, width * PORTAL_RADIUS)
                    .turned(frame.time * spin)
                    .tinted(color)
                    .glowing(),
            );
        }
    }
}

/// From 0 for what has never been seen to 1 for what is lit.
fn visibility(frame: Frame<'_>, point: Vec2) -> f32 {
    let remembered = REMEMBERED * f32::from(frame.scene.rules.sight.explored.has(Tile::at(point)));
    frame.fog.light(point).max(remembered)
}

fn draw_trap(draw: &mut DrawList, frame: Frame<'_>, trap: &Trap) {
    if !frame.shows(trap.position, trap.radius) {
        return;
    }
    let spin = match trap.kind {
        TrapKind::Mire => 0.15,
        TrapKind::Snare => -0.1,
        TrapKind::Hush => 0.0,
    };
    let light = frame.fog.light(trap.position);
    let opacity = match trap.known {
        true if trap.kind == TrapKind::Snare && trap.resetting > 0 => 0.2,
        true => 0.35 + 0.35 * light,
        false => SHIMMER * light * (1.0 + 0.5 * sin(frame.time * 2.0)),
    };
    draw.sprite(
        art::trap(trap.kind)
            .at(trap.position, 2.0 * trap.radius)
            .turned(frame.time * spin)
            .tinted(SICKLY.faded(opacity)),
    );
}

fn draw_food(draw: &mut DrawList, frame: Frame<'_>, food: &Food) {
    let radius = frame.scene.rules.food_radius() * sqrt(food.richness).min(1.3);
    if !frame.shows(food.position, 2.0 * radius) {
        return;
    }
    let (shown, most) = (
        visibility(frame, food.position),
        (radius * TRIANGLES_PER_UNIT * sqrt(food.richness)).min(MAX_TRIANGLES),
    );
    if shown == 0.0 {
        return;
    }
    draw.glow(food.position, radius * 1.9, GREEN.faded(0.16 * shown * sqrt(food.stock)));
    for index in 0..most as u8 {
        let (rank, phase) = (f32::from(index), f32::from(index) * GOLDEN_ANGLE);
        let at = food.position
            + Vec2::from_angle(phase + frame.time * 0.12)
                * radius
                * 0.85
                * sqrt((rank + 0.4) / most);
        // An eaten triangle leaves a seed, which shows where food will grow again.
        let ripeness = ease::smooth(food.stock * most - rank);
        let width = radius * 1.6 / sqrt(most)
            * (0.3 + 0.7 * ripeness)
            * (1.0 + 0.1 * sin(frame.time * 2.0 + phase));
        let tint = Color::WHITE.faded(shown * (0.3 + 0.7 * ripeness));
        draw.sprite(art::FOOD.at(at, width).turned(phase + frame.time * 0.4).tinted(tint));
    }
}

/// A gate of six cells, which light up as the room is won.
fn draw_door(draw: &mut DrawList, frame: Frame<'_>) {
    let run = frame.scene.rules;
    let Some(door) = run.level.doors.get(run.quest.room()) else { return };
    let face = door.center - door.along * DOOR_HALF_THICKNESS;
    let shown = visibility(frame, face - door.along * TILE / 2.0);
    if shown == 0.0 || !frame.shows(face, 200.0) {
        return;
    }
    let won = match (run.level.rooms[run.quest.room()].purpose, run.quest.stage) {
        (Purpose::Haven, _) => run.cloud.count(),
        (_, Stage::Cleared) => HAVEN_CLOUD,
        _ => HAVEN_CLOUD * run.quest.wave.saturating_sub(1) / run.waves_here().max(1),
    };
    let (across, color) = (door.along.perp() * (door.half_width - TILE), GOLD.faded(shown));
    let (sill, width) = (face + door.along * 12.0, 2.0 * across.length() / HAVEN_CLOUD as f32);
    draw.line(sill - across, sill + across, 40.0, Paint::soft(color.faded(0.3), 24.0).glowing());
    draw.line(sill - across, sill + across, width + 8.0, VOID.mix(GOLD, 0.1).faded(4.0 * shown));
    for side in [-1.0, 1.0] {
        let rail = sill + door.along * side * (width / 2.0 + 4.0);
        draw.line(rail - across, rail + across, 2.5, color);
        let (post, half) = (sill + side * (across + door.along.perp() * 7.0), door.along * width);
        draw.line(post - half, post + half, 10.0, color);
    }
    for cell in 0..HAVEN_CLOUD {
        let at = sill + across * ((2 * cell + 1) as f32 / HAVEN_CLOUD as f32 - 1.0);
        let (sprite, size) = if cell < won { (art::HEXLING, 1.5) } else { (art::CELL, 1.0) };
        draw.sprite(sprite.at(at, width * size).pointing(door.along).tinted(color));
    }
    draw.sprite(art::LOCK.at(sill + door.along * (width + 26.0), 28.0).tinted(color));
}
