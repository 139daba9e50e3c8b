//! What stands in a level: doors, traps, food, the sigil and the portal.

use super::Frame;
use crate::rules::food::Food;
use crate::rules::tiles::Tile;
use crate::rules::traps::{Trap, TrapKind};
use crate::rules::tuning::{DOOR_HALF_THICKNESS, PICKUP_RADIUS, PORTAL_RADIUS, TILE};
use crate::view::art::{self, CYAN, GOLD, GREEN, SICKLY};
use pentacade_core::draw::{DrawList, Paint};
use pentacade_core::math::{Vec2, ease, sin, sqrt};

/// Triangles in a full cluster, for each unit of its radius.
const TRIANGLES_PER_UNIT: f32 = 0.18;
const MAX_TRIANGLES: f32 = 60.0;
const GOLDEN_ANGLE: f32 = 2.399_963;
/// How bright a thing stays once it has been seen.
const REMEMBERED: f32 = 0.3;
/// How much shows of a trap that has been neither sprung nor sensed.
const SHIMMER: f32 = 0.1;
const DOOR_BARS: usize = 5;

pub fn draw(draw: &mut DrawList, frame: Frame<'_>) {
    let run = frame.scene.rules;
    run.level.traps.iter().for_each(|trap| draw_trap(draw, frame, trap));
    run.level.food.iter().for_each(|food| draw_food(draw, frame, food));
    draw_door(draw, frame);
    if let Some(at) = run.quest.sigil {
        let width = 2.0 * PICKUP_RADIUS * (1.0 + 0.06 * sin(frame.time * 3.0));
        draw.glow(at, width * 1.3, GOLD.faded(0.3));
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
    let (sprite, spin) = match trap.kind {
        TrapKind::Mire => (art::MIRE, 0.15),
        TrapKind::Snare => (art::SNARE, -0.1),
        TrapKind::Hush => (art::HUSH, 0.0),
    };
    let light = frame.fog.light(trap.position);
    let opacity = match trap.known {
        true if trap.kind == TrapKind::Snare && trap.resetting > 0 => 0.2,
        true => 0.35 + 0.35 * light,
        false => SHIMMER * light * (1.0 + 0.5 * sin(frame.time * 2.0)),
    };
    draw.sprite(
        sprite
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
        let tint = pentacade_core::draw::Color::WHITE.faded(shown * (0.3 + 0.7 * ripeness));
        draw.sprite(art::FOOD.at(at, width).turned(phase + frame.time * 0.4).tinted(tint));
    }
}

fn draw_door(draw: &mut DrawList, frame: Frame<'_>) {
    let run = frame.scene.rules;
    let Some(door) = run.level.doors.get(run.quest.room()) else { return };
    let face = door.center - door.along * DOOR_HALF_THICKNESS;
    let shown = visibility(frame, face - door.along * TILE / 2.0);
    if shown == 0.0 || !frame.shows(face, 200.0) {
        return;
    }
    let (across, color) = (door.along.perp() * (door.half_width - TILE), GOLD.faded(shown));
    draw.line(face - across, face + across, 14.0, Paint::soft(color.faded(0.4), 14.0).glowing());
    draw.line(face - across, face + across, 5.0, color);
    for bar in 0..DOOR_BARS {
        let foot = face + across * (2.0 * bar as f32 / (DOOR_BARS - 1) as f32 - 1.0);
        let length = if bar == DOOR_BARS / 2 { 10.0 } else { 2.0 * DOOR_HALF_THICKNESS - 10.0 };
        draw.line(foot, foot + door.along * length, 3.0, color.faded(0.5));
    }
    draw.sprite(art::LOCK.at(door.center + door.along * 4.0, 34.0).tinted(color));
}
