//! Where the bot steps: toward its goal, and out of the way of what it can see coming.

use crate::rules::Run;
use crate::rules::foes::{Act, Foe, Stance, beams};
use crate::rules::tuning::*;
use pentacade_core::math::{TAU, Vec2};

const DIRECTIONS: u8 = 12;
const LOOK_AHEAD_SECONDS: f32 = 0.4;
/// The room that it likes to have round a body, a shot and a wall.
const BODY_MARGIN: f32 = 110.0;
const SHOT_MARGIN: f32 = 45.0;
const WALL_MARGIN: f32 = 50.0;
/// How much each counts against a step straight toward the goal, which is worth 1.
const DANGER_WEIGHT: f32 = 4.0;
const TRAP_WEIGHT: f32 = 1.2;
const WALL_WEIGHT: f32 = 0.8;

/// The best tilt for one who would like to go along `wish`, of length 0 to 1.
pub fn step(run: &Run, foes: &[Foe], wish: Vec2) -> Vec2 {
    let ways = (0..DIRECTIONS)
        .map(|index| Vec2::from_angle(f32::from(index) * TAU / f32::from(DIRECTIONS)));
    let rated = [wish, Vec2::ZERO].into_iter().chain(ways).map(|way| {
        let stride = run.walls.ray(run.player.position, way, PLAYER_SPEED * LOOK_AHEAD_SECONDS);
        let place = run.player.position + way * stride;
        (way.distance_squared(wish) / 2.0 + risk(run, foes, place), way)
    });
    rated.min_by(|a, b| a.0.total_cmp(&b.0)).map_or(wish, |(_, way)| way)
}

fn risk(run: &Run, foes: &[Foe], place: Vec2) -> f32 {
    let seen = foes.iter().filter(|foe| run.can_see(foe));
    let shots = run.foes.shots.iter().filter(|shot| run.sight.sees(shot.position)).map(|shot| {
        let path = shot.velocity * 1.5 * LOOK_AHEAD_SECONDS;
        within(distance_to_path(place, shot.position, path), SHOT_MARGIN)
    });
    let traps = run.level.traps.iter().filter(|trap| trap.known);
    let in_traps =
        traps.filter(|trap| trap.position.distance(place) < trap.radius + PLAYER_RADIUS).count();
    DANGER_WEIGHT * (seen.map(|foe| threat(run, foe, place)).sum::<f32>() + shots.sum::<f32>())
        + TRAP_WEIGHT * in_traps as f32
        + WALL_WEIGHT * within(run.walls.clearance(place), WALL_MARGIN)
}

fn threat(run: &Run, foe: &Foe, place: Vec2) -> f32 {
    let (attack, distance) = (move_of(foe.act), place.distance(foe.position));
    let body = within(distance - foe.radius(), BODY_MARGIN);
    if !matches!(foe.stance, Stance::WindingUp | Stance::Attacking) {
        return body;
    }
    body + match foe.act {
        _ if attack.speed > 0.0 => {
            let path = foe.facing * attack.speed * f32::from(attack.ticks) / 60.0;
            2.0 * within(
                distance_to_path(place, foe.position, path),
                foe.radius() + BODY_MARGIN / 2.0,
            )
        }
        Act::Blast | Act::Nova => 2.0 * within(distance, attack.reach + BODY_MARGIN / 2.0),
        Act::Inhale => within(distance, attack.reach),
        Act::Beams => beams(foe, &run.walls)
            .map(|(way, length)| {
                within(distance_to_path(place, foe.position, way * length), BODY_MARGIN)
            })
            .sum(),
        _ => 0.0,
    }
}

/// 1 at no distance, falling to 0 at `margin`.
fn within(distance: f32, margin: f32) -> f32 {
    (1.0 - distance / margin).max(0.0)
}

fn distance_to_path(point: Vec2, start: Vec2, path: Vec2) -> f32 {
    let along = (point - start).dot(path) / path.length_squared().max(1.0);
    point.distance(start + path * along.clamp(0.0, 1.0))
}
