//! That skill pays for a player with a keyboard who sees rivals a quarter of a second late.

use super::*;
use alloc::collections::VecDeque;
use pentacade_core::math::{TAU, round};

const SEEDS: u64 = 40;
const REACTION_TICKS: usize = 15;

/// Which way to go, from the player and where the rival was last seen.
type Tactic = fn(me: Warrior, rival: Vec2) -> Vec2;

fn stand(_: Warrior, _: Vec2) -> Vec2 {
    Vec2::ZERO
}

fn run(me: Warrior, rival: Vec2) -> Vec2 {
    me.position - rival
}

/// Waits for the rival and backs off as it arrives, curving away from the walls.
fn kite(me: Warrior, rival: Vec2) -> Vec2 {
    let (away, distance) = (me.position - rival).normalize_and_length();
    let curve = away.perp() * away.perp().dot(MIDDLE - me.position).signum();
    let curve = curve * me.position.distance(MIDDLE) / 2000.0;
    if distance < 160.0 { away + curve } else { Vec2::ZERO }
}

/// Plays until someone falls or `ticks` are up, running after a rival that has lost its nerve.
fn play(mut stage: Stage, ticks: u32, tactic: Tactic) -> Stage {
    let mut seen = VecDeque::new();
    while stage.is_alive(PLAYER) && stage.is_alive(RIVAL) && stage.arena.ticks() < ticks {
        seen.push_back(stage.warrior(RIVAL));
        if seen.len() > REACTION_TICKS {
            let (me, rival) = (stage.warrior(PLAYER), seen.pop_front().unwrap());
            let fleeing = !rival.fighting && rival.health < rival.max_health / 4.0;
            let wanted =
                if fleeing { rival.position - me.position } else { tactic(me, rival.position) };
            let keys = Vec2::from_angle(round(wanted.to_angle() / TAU * 8.0) * TAU / 8.0);
            stage.steer(if wanted == Vec2::ZERO { wanted } else { keys });
        }
        stage.run(1);
    }
    stage
}

/// In how many of the seeds a caveman beats a rival of `era` that has this share of its health.
fn wins(era: usize, health: f32, tactic: Tactic) -> usize {
    let won = |&seed: &u64| {
        let mut stage = Stage::duel(seed, [0, era], 300.0);
        stage.part::<Health>(RIVAL).fraction = health;
        !play(stage, 3600, tactic).is_alive(RIVAL)
    };
    (0..SEEDS).filter(won).count()
}

#[test]
fn running_escapes_a_rival_of_any_era() {
    for (era, seed) in (0..7).flat_map(|era| (0..SEEDS).map(move |seed| (era, seed))) {
        let stage = play(Stage::duel(seed, [0, era], 300.0), 240, run);
        assert!(stage.warrior(PLAYER).health == 100.0 && !stage.warrior(RIVAL).fighting);
    }
}

#[test]
fn kiting_beats_a_rival_that_standing_still_does_not() {
    assert_eq!((wins(1, 1.0, stand), wins(1, 1.0, kite)), (0, 40));
}

#[test]
fn the_wounded_of_a_much_later_era_can_be_finished() {
    assert_eq!((wins(3, 1.0, stand), wins(3, 0.25, stand)), (0, 40));
}

#[test]
fn a_fleeing_rival_of_the_same_era_can_be_run_down() {
    let caught = |&seed: &u64| {
        let mut stage = Stage::duel(seed, [3, 3], 150.0);
        stage.arena.config.dots = 30;
        stage.arena.match_dot_count(Arena::any_spot);
        *stage.part(RIVAL) = Health { fraction: 0.2, heal_delay: 300, protection: 0 };
        !play(stage, 900, stand).is_alive(RIVAL)
    };
    assert_eq!((0..SEEDS).filter(caught).count(), 40);
}
