//! Where the bot steps: toward its goal, and out of the way of what it can see coming.

use super::senses::Senses;
use crate::rules::foes::{Act, Foe, beams};
use crate::rules::tuning::*;
use pentacade_core::clock::TICK_SECONDS;
use pentacade_core::math::{TAU, Vec2};

const DIRECTIONS: u8 = 12;
const LOOK_AHEAD_SECONDS: f32 = 0.4;
/// The room that it likes to have round a body, one that it is not watching, a shot, a wall and a trap.
const BODY_MARGIN: f32 = 110.0;
const CARELESS_MARGIN: f32 = 45.0;
const SHOT_MARGIN: f32 = 45.0;
const WALL_MARGIN: f32 = 60.0;
const TRAP_MARGIN: f32 = 55.0;
/// How much each counts against a step straight toward the goal, which is worth 1.
const DANGER_WEIGHT: f32 = 4.0;
const TRAP_WEIGHT: f32 = 2.0;
const WALL_WEIGHT: f32 = 1.0;
const TURN_WEIGHT: f32 = 0.2;
const EASING: f32 = 0.7;

/// The best tilt for one who would like to go along `wish`, of length 0 to 1.
pub fn step(senses: &Senses<'_>, wish: Vec2) -> Vec2 {
    let (run, player) = (senses.run, senses.run.player.position);
    let heading = Vec2::from(run.orders.tilt.map(f32::from)) / f32::from(i8::MAX);
    // A wish is taken up over a few decisions, so that the path curves.
    let eased = heading.lerp(wish, EASING);
    let ways = (0..DIRECTIONS)
        .map(|index| Vec2::from_angle(f32::from(index) * TAU / f32::from(DIRECTIONS)));
    let rated = [eased, wish].into_iter().chain(ways).map(|way| {
        let stride = run.walls.ray(player, way, PLAYER_SPEED * LOOK_AHEAD_SECONDS);
        let bother = way.distance_squared(wish) / 2.0 + TURN_WEIGHT * way.distance_squared(heading);
        (bother + risk(senses, player + way * stride), way)
    });
    rated.min_by(|a, b| a.0.total_cmp(&b.0)).map_or(wish, |(_, way)| way)
}

/// Turns `wish` to pass any known trap that lies between the player and `goal`.
pub fn skirt(senses: &Senses<'_>, wish: Vec2, goal: Vec2) -> Vec2 {
    let run = senses.run;
    senses.traps().fold(wish, |wish, trap| {
        let (inward, distance) = (trap.position - run.player.position).normalize_and_length();
        let is_in_the_way = distance < trap.radius + TRAP_MARGIN
            && wish.dot(inward) > 0.0
            && goal.distance(trap.position) > trap.radius
            && goal.distance(run.player.position) > distance;
        let along = inward.perp() * wish.dot(inward.perp()).signum();
        let has_room = run.walls.clearance(run.player.position + along * TILE) > PLAYER_RADIUS;
        if is_in_the_way && has_room { along * wish.length() } else { wish }
    })
}

fn risk(senses: &Senses<'_>, place: Vec2) -> f32 {
    let run = senses.run;
    let foes = senses.foes().map(|foe| threat(senses, foe, place));
    let shots = senses.shots().map(|shot| {
        let path = shot.velocity * 1.5 * LOOK_AHEAD_SECONDS;
        within(distance_to_path(place, shot.position, path), SHOT_MARGIN)
    });
    let traps =
        senses.traps().map(|trap| within(trap.position.distance(place), trap.radius + TILE));
    let shots = if senses.memory.is_distracted { 0.0 } else { shots.sum() };
    DANGER_WEIGHT * (foes.sum::<f32>() + shots)
        + TRAP_WEIGHT * traps.sum::<f32>()
        + WALL_WEIGHT * within(run.walls.clearance(place), WALL_MARGIN)
}

fn threat(senses: &Senses<'_>, foe: &Foe, place: Vec2) -> f32 {
    let (attack, distance) = (move_of(foe.act), place.distance(foe.position));
    if senses.memory.is_distracted {
        return within(distance - foe.radius(), CARELESS_MARGIN);
    }
    let body = within(distance - foe.radius(), BODY_MARGIN);
    if !senses.expects_attack(foe) {
        return body;
    }
    body + match foe.act {
        _ if attack.speed > 0.0 => {
            let path = foe.facing * attack.speed * f32::from(attack.ticks) * TICK_SECONDS;
            2.0 * within(
                distance_to_path(place, foe.position, path),
                foe.radius() + BODY_MARGIN / 2.0,
            )
        }
        Act::Blast | Act::Nova => 2.0 * within(distance, attack.reach + BODY_MARGIN / 2.0),
        Act::Inhale => within(distance, attack.reach),
        Act::Beams => beams(foe, &senses.run.walls)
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
