//! The overview: a minimap, and markers at the screen's edge for rivals out of sight.

use super::{MARGIN, Scene, draw_glass};
use crate::rules::PLAYER;
use crate::view::art::{GEM, GOLD, INK};
use crate::view::figure::portrait;
use crate::view::terrain::{Ground, Terrain};
use crate::view::world::threat;
use pentacade_core::draw::{Camera, Color, Icon, Paint};
use pentacade_core::game::PAUSE_CORNER;
use pentacade_core::math::{PI, Rect, Vec2, ease, lerp, vec2};
use pentacade_core::ui::Ui;

/// The minimap's side as a share of the screen's shorter one, and its limits.
const MAP_SHARE: f32 = 0.27;
const MAP_LIMITS: (f32, f32) = (96.0, 164.0);
/// How far inside the screen's edge a marker sits.
const MARKER_INSET: f32 = 38.0;
/// Rivals further than this beyond the edge get no marker.
const MARKER_RANGE: f32 = 620.0;

/// Draws the minimap in the bottom right corner, and returns its area.
pub fn draw_minimap(ui: &mut Ui, scene: &Scene<'_>, camera: &Camera, terrain: &Terrain) -> Rect {
    let side = (scene.area.size().min_element() * MAP_SHARE).clamp(MAP_LIMITS.0, MAP_LIMITS.1);
    let frame = Rect::new(scene.area.max - MARGIN - side, Vec2::splat(side));
    draw_map(ui, frame, scene, camera, terrain);
    frame
}

pub fn draw_map(ui: &mut Ui, frame: Rect, scene: &Scene<'_>, camera: &Camera, terrain: &Terrain) {
    let arena = scene.rules;
    draw_glass(ui, frame, 12.0);
    let (draw, map) = (&mut ui.draw, frame.inset(6.0));
    let on_map = |point: Vec2| map.min + point * map.width() / arena.size();
    let dim = |ground: Ground| ground.colors()[0].darker(0.48);
    draw.rect(map, 6.0, dim(Ground::Grass));
    // Each run of like cells along a row is one stroke.
    let (mut start, reach) = (Vec2::ZERO, terrain.cell_size() * map.width() / arena.size());
    for cell in terrain.cells_in(Rect::new(Vec2::ZERO, Vec2::splat(arena.size()))) {
        let last_column = cell.center.x + terrain.cell_size() > arena.size();
        if cell.column == 0 || terrain.at(cell.column - 1, cell.row) != cell.ground {
            start = cell.center;
        }
        if cell.ground != Ground::Grass
            && (last_column || terrain.at(cell.column + 1, cell.row) != cell.ground)
        {
            draw.line(on_map(start), on_map(cell.center), reach * 1.35, dim(cell.ground));
        }
    }

    let sight = camera.sees(ui.viewport.full);
    let sight = Rect { min: on_map(sight.min), max: on_map(sight.max) }.intersection(map);
    draw.rect(sight, 3.0, Paint::outline(Color::WHITE.faded(0.3), 1.0));
    arena.each_pickup(|pickup| {
        draw.circle(on_map(pickup.position), 1.4, if pickup.dropped { GEM } else { GOLD });
    });
    arena.each_warrior(|warrior| {
        if warrior.slot != PLAYER {
            let (color, roundness) = threat(warrior.era, arena);
            let blip = Rect::centered(on_map(warrior.position), Vec2::splat(9.0));
            draw.rect(blip, 4.5 * roundness, INK);
            draw.rect(blip.inset(1.2), 3.3 * roundness, color);
        }
    });
    if let Some(player) = arena.player() {
        for (size, color) in [(19.0, INK), (13.0, GOLD)] {
            draw.turned_icon(
                Icon::ARROW_UP,
                on_map(player.position),
                size,
                player.facing + PI / 2.0,
                color,
            );
        }
    }
}

/// Markers slide out from under `readouts`.
pub fn draw_edge_markers(ui: &mut Ui, scene: &Scene<'_>, camera: &Camera, readouts: [Rect; 2]) {
    let (track, sight) = (scene.area.inset(MARKER_INSET), camera.sees(ui.viewport.full));
    let mut area = scene.area;
    let pause_button = area.cut_top(PAUSE_CORNER).cut_right(PAUSE_CORNER);
    scene.rules.each_warrior(|rival| {
        let position = rival.previous.lerp(rival.position, scene.blend);
        let beyond = position.distance(position.clamp(sight.min, sight.max));
        if beyond <= 0.0 || beyond >= MARKER_RANGE {
            return;
        }
        let direction = (position - camera.focus).normalize_or(Vec2::X);
        let mut distance = exit(track, camera.anchor, direction);
        for covered in readouts.into_iter().chain([pause_button]) {
            distance =
                distance.min(entry(covered.inset(-MARKER_INSET * 0.85), camera.anchor, direction));
        }
        let at = camera.anchor + direction * distance;
        let radius = lerp(15.0, 10.0, beyond / MARKER_RANGE);
        let (color, roundness) = threat(rival.era, scene.rules);

        let pen = ui.draw.save();
        ui.draw.fade(ease::smooth(beyond / 30.0).min((MARKER_RANGE - beyond) / 120.0));
        let (tip, angle) = (at + direction * (radius + 13.0), direction.to_angle() + PI / 2.0);
        ui.draw.turned_icon(Icon::ARROW_UP, tip, 20.0, angle, INK);
        ui.draw.turned_icon(Icon::ARROW_UP, tip, 14.0, angle, color);
        let frame = Rect::centered(at, Vec2::splat(2.0 * radius + 7.0));
        ui.draw.rect(frame, (radius + 3.5) * roundness.max(0.45), INK);
        ui.draw.rect(frame.inset(1.5), (radius + 2.0) * roundness.max(0.42), color);
        ui.draw.sprite(portrait(rival.era, at, radius * 0.85, scene.settings));
        ui.draw.restore(pen);
    });
}

/// How far a ray goes before it has entered `area` along both axes, and before it leaves by one.
fn crossings(area: Rect, from: Vec2, direction: Vec2) -> Vec2 {
    let (to_min, to_max) = ((area.min - from) / direction, (area.max - from) / direction);
    vec2(to_min.min(to_max).max_element(), to_min.max(to_max).min_element())
}

fn exit(area: Rect, from: Vec2, direction: Vec2) -> f32 {
    crossings(area, from, direction).y
}

/// Infinite if the ray misses.
fn entry(area: Rect, from: Vec2, direction: Vec2) -> f32 {
    let [enters, leaves] = crossings(area, from, direction).to_array();
    if 0.0 < enters && enters < leaves { enters } else { f32::INFINITY }
}
