//! The overview: a minimap, and markers at the screen's edge for rivals out of sight.

use super::{MARGIN, Scene};
use crate::rules::{PLAYER, Warrior};
use crate::view::art::{GEM, GOLD, INK};

use crate::view::terrain::{Ground, Terrain};
use crate::view::world::{draw_badge, threat};
use pentacade_core::draw::{Camera, Color, Icon, Paint};
use pentacade_core::game::PAUSE_CORNER;
use pentacade_core::math::{PI, Rect, Vec2};
use pentacade_core::ui::Ui;

/// The minimap's side as a share of the screen's shorter one, and its limits.
const MAP_SHARE: f32 = 0.27;
const MAP_LIMITS: (f32, f32) = (96.0, 164.0);
/// How far inside the screen's edge a marker sits.
const MARKER_INSET: f32 = 28.0;
const MARKER_CLEARANCE: f32 = 16.0;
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
    ui.glass(frame, 12.0);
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

/// Marks each unseen rival that could hurt the player, and the nearest of those that could not.
pub fn draw_edge_markers(ui: &mut Ui, scene: &Scene<'_>, camera: &Camera, readouts: [Rect; 2]) {
    let (arena, sight) = (scene.rules, camera.sees(ui.viewport.full));
    let beyond = |at: Vec2| at.distance(at.clamp(sight.min, sight.max));
    let is_prey = |rival: Warrior| rival.era < arena.life().era && rival.target != Some(PLAYER);
    let mut nearest_prey = f32::INFINITY;
    arena.each_warrior(|rival| {
        if is_prey(rival) && beyond(rival.position) > 0.0 {
            nearest_prey = nearest_prey.min(beyond(rival.position));
        }
    });
    let mut area = scene.area;
    let covered = [readouts[0], readouts[1], area.cut_top(PAUSE_CORNER).cut_right(PAUSE_CORNER)];

    arena.each_warrior(|rival| {
        let distance = beyond(rival.position);
        if distance <= 0.0 || distance >= MARKER_RANGE || is_prey(rival) && distance > nearest_prey
        {
            return;
        }
        let position = rival.previous.lerp(rival.position, scene.blend);
        let direction = (position - camera.focus).normalize_or(Vec2::X);
        let at = on_edge(scene.area.inset(MARKER_INSET), camera.anchor, direction, covered);
        let look = threat(rival.era, arena);
        let pen = ui.draw.save();
        ui.draw.fade((distance / 30.0).min((MARKER_RANGE - distance) / 40.0));
        let (tip, angle) = (at + direction * 17.0, direction.to_angle() + PI / 2.0);
        ui.draw.turned_icon(Icon::ARROW_UP, tip, 19.0, angle, INK);
        ui.draw.turned_icon(Icon::ARROW_UP, tip, 12.0, angle, look.0);
        draw_badge(&mut ui.draw, at, rival.era, look);
        ui.draw.restore(pen);
    });
}

/// Where a ray leaves `track`, moved along that edge until it is clear of the `covered` corners.
fn on_edge(track: Rect, from: Vec2, direction: Vec2, covered: [Rect; 3]) -> Vec2 {
    let exits = ((track.min - from) / direction).max((track.max - from) / direction);
    let mut at = from + direction * exits.min_element();
    let along = usize::from(exits.x < exits.y);
    for corner in covered.map(|corner| corner.inset(-MARKER_CLEARANCE)) {
        if corner.contains(at) {
            let toward_max = corner.center()[along] < track.center()[along];
            at[along] = if toward_max { corner.max[along] } else { corner.min[along] };
            // A readout that spans the whole edge leaves only the way round its inner side.
            if covered.iter().any(|other| other.contains(at)) || !track.inset(-1.0).contains(at) {
                at = (from + direction * exits.min_element()).with_y(corner.max.y);
            }
        }
    }
    at
}

#[cfg(test)]
mod tests {
    use super::*;
    use pentacade_core::math::vec2;

    #[test]
    fn markers_keep_clear_of_the_readouts_and_the_player() {
        for size in
            [vec2(1280.0, 720.0), vec2(568.0, 320.0), vec2(390.0, 844.0), vec2(320.0, 568.0)]
        {
            let screen = Rect::new(Vec2::ZERO, size);
            let covered = [
                Rect::new(Vec2::splat(12.0), vec2((size.x - 84.0).min(350.0), 100.0)),
                Rect::new(size - 117.0, Vec2::splat(105.0)),
                Rect::new(vec2(size.x - 72.0, 0.0), Vec2::splat(72.0)),
            ];
            for degree in 0..360 {
                let direction = Vec2::from_angle((degree as f32).to_radians());
                let at = on_edge(screen.inset(MARKER_INSET), screen.center(), direction, covered);
                let clear = covered.iter().all(|corner| !corner.contains(at));
                assert!(
                    clear && screen.contains(at) && at.distance(screen.center()) > 100.0,
                    "{at} in {size}"
                );
            }
        }
    }
}
