//! Markers at the screen's edge, for those who matter and are out of sight.

use crate::rules::{Mode, Warrior};
use crate::view::Viewpoint;
use crate::view::art::{DANGER, INK};
use crate::view::plates::{draw_badge, threat};
use pentacade_core::draw::{Camera, Color, DrawList, Icon, Paint};
use pentacade_core::math::{PI, Rect, Vec2};
use pentacade_core::ui::Ui;

/// How far inside the screen's edge a marker sits.
const MARKER_INSET: f32 = 28.0;
const MARKER_CLEARANCE: f32 = 16.0;
/// Rivals further than this beyond the edge get no marker, in Classic and in other modes.
const MARKER_RANGE: (f32, f32) = (620.0, 260.0);
const BOSS_RADIUS: f32 = 19.0;

/// Marks the boss, the other player and some of the rivals. In Classic those are each that could
/// hurt the player and the nearest that could not; in Conquest, those of a later era; and in any
/// mode, those who are after the player. `covered` are the corners that readouts take, and
/// `message` is a hint or a piece of news.
pub fn draw(
    ui: &mut Ui,
    view: &Viewpoint<'_>,
    camera: &Camera,
    covered: [Rect; 3],
    message: Option<Rect>,
) {
    let (arena, sight, era) = (view.rules, camera.sees(view.frame), view.hero().life.era);
    let beyond = |at: Vec2| at.distance(at.clamp(sight.min, sight.max));
    let range = if arena.mode() == Mode::Classic { MARKER_RANGE.0 } else { MARKER_RANGE.1 };
    let reach = sight.size().length() / 2.0 + range;
    let mut nearest_prey = f32::INFINITY;
    arena.each_warrior_near(sight.center(), reach, |rival| {
        if rival.era < era && rival.target != Some(view.slot) && beyond(rival.position) > 0.0 {
            nearest_prey = nearest_prey.min(beyond(rival.position));
        }
    });
    let matters = |rival: Warrior| match arena.mode() {
        _ if rival.target == Some(view.slot) => true,
        Mode::Classic => rival.era >= era || beyond(rival.position) <= nearest_prey,
        Mode::Conquest => rival.era > era,
        Mode::Horde => false,
    };

    let mut mark =
        |warrior: Warrior, range: f32, radius: f32, color, face: &dyn Fn(&mut DrawList, Vec2)| {
            let (distance, position) =
                (beyond(warrior.position), warrior.previous.lerp(warrior.position, view.blend));
            let direction = (position - camera.focus).normalize_or(Vec2::X);
            let track = view.area.inset(MARKER_INSET + radius - 9.5);
            let at =
                on_edge(track, camera.anchor, direction, covered.map(|it| it.inset(9.5 - radius)));
            let at =
                message.map_or(at, |card| inside_of(card.inset(9.5 - radius), camera.anchor, at));
            let pen = ui.draw.save();
            ui.draw.fade((distance / 30.0).min((range - distance) / 40.0));
            let (tip, angle) = (at + direction * (radius + 7.5), direction.to_angle() + PI / 2.0);
            ui.draw.turned_icon(Icon::ARROW_UP, tip, 19.0, angle, INK);
            ui.draw.turned_icon(Icon::ARROW_UP, tip, 12.0, angle, color);
            face(&mut ui.draw, at);
            ui.draw.restore(pen);
        };
    let mut badge = |warrior: Warrior, range| {
        let look = threat(warrior, view);
        mark(warrior, range, 9.5, look.0, &|draw, at| draw_badge(draw, at, warrior.era, look));
    };
    arena.each_warrior_near(sight.center(), reach, |rival| {
        if !arena.is_player(rival.slot) && matters(rival) {
            badge(rival, range);
        }
    });
    let others = (0..arena.players()).filter(|&slot| slot != view.slot);
    others.filter_map(|slot| arena.warrior(slot)).for_each(|other| badge(other, f32::INFINITY));
    if let Some(boss) = arena.boss() {
        mark(boss.body, f32::INFINITY, BOSS_RADIUS, DANGER, &|draw, at| {
            draw.circle(at, BOSS_RADIUS + 2.0, INK);
            draw.circle(at, BOSS_RADIUS, Paint::gradient(DANGER.mix(Color::WHITE, 0.3), DANGER));
            draw.sprite(boss.kind.emblem().sprite.at(at, BOSS_RADIUS * 2.1).turned(PI / 2.0));
        });
    }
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

/// `at`, or if `card` covers it, the place straight above or below that is on the `player`'s side.
fn inside_of(card: Rect, player: Vec2, at: Vec2) -> Vec2 {
    let card = card.inset(-MARKER_CLEARANCE);
    let edge = if card.center().y > player.y { card.min.y } else { card.max.y };
    if card.contains(at) { at.with_y(edge) } else { at }
}

#[cfg(test)]
mod tests {
    use super::*;
    use pentacade_core::math::vec2;

    #[test]
    fn a_marker_comes_out_from_under_a_message() {
        let player = vec2(400.0, 200.0);
        for (y, expected) in [(340.0, 294.0), (40.0, 86.0)] {
            let card = Rect::centered(vec2(400.0, y), vec2(240.0, 60.0));
            assert_eq!(inside_of(card, player, vec2(350.0, y)), vec2(350.0, expected));
            assert_eq!(inside_of(card, player, vec2(100.0, y)), vec2(100.0, y));
        }
    }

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
