//! The two-state mind of a rival.

use super::*;

fn is_fighting(stage: &Stage) -> bool {
    stage.warrior(RIVAL).fighting
}

/// The player runs from a rival that is just out of reach.
fn chase() -> Stage {
    let mut stage = Stage::duel(0, [0, 0], 0.0);
    stage.shift(PLAYER, vec2(300.0, 1000.0));
    stage.shift(RIVAL, vec2(100.0, 1000.0));
    stage.steer(Vec2::X);
    stage
}

#[test]
fn a_rival_makes_for_the_nearest_dot_but_not_in_a_straight_line() {
    let mut stage = Stage::duel(0, [0, 0], 800.0);
    let near = vec2(1800.0, 1400.0);
    stage.put_dot(vec2(1800.0, 550.0));
    stage.put_dot(near);
    let mut strayed = 0.0f32;
    while stage.warrior(RIVAL).xp == 0 {
        stage.run(1);
        strayed = strayed.max((stage.warrior(RIVAL).position.x - near.x).abs());
    }
    assert!(stage.warrior(RIVAL).position.distance(near) < 30.0 && stage.arena.ticks() < 140);
    assert!((5.0..80.0).contains(&strayed), "{strayed}");
}

#[test]
fn a_rival_evolves_as_the_player_does() {
    let mut stage = Stage::duel(0, [0, 0], 800.0);
    stage.set_xp(RIVAL, 90);
    stage.put_dot(vec2(1800.0, 1100.0));
    stage.run(60);
    assert_eq!(stage.warrior(RIVAL).era, 1);
}

#[test]
fn a_rival_fights_within_300_and_collects_beyond() {
    let mut stage = Stage::duel(0, [0, 0], 320.1);
    stage.run(1);
    assert!(!is_fighting(&stage));
    stage.shift(RIVAL, MIDDLE + vec2(320.0, 0.0));
    stage.run(1);
    assert!(is_fighting(&stage) && stage.warrior(RIVAL).target == Some(PLAYER));
    stage.shift(PLAYER, MIDDLE - vec2(10.0, 0.0));
    stage.run(1);
    assert!(!is_fighting(&stage));
}

#[test]
fn aggression_sets_how_far_a_rival_looks() {
    for (aggression, range) in [("passive", 150.0), ("balanced", 300.0), ("aggressive", 500.0)] {
        for (beyond, fights) in [(0.0, true), (0.1, false)] {
            let mut stage = Stage::empty(0, &[("aggression", Value::Text(aggression.into()))]);
            stage.put(RIVAL, 0, MIDDLE + vec2(20.0 + range + beyond, 0.0));
            stage.run(1);
            assert_eq!(is_fighting(&stage), fights, "{aggression}");
        }
    }
}

#[test]
fn a_fighting_rival_ignores_dots_and_attacks_the_nearest_foe_player_or_not() {
    let mut stage = Stage::duel(0, [0, 0], 290.0);
    stage.put(2, 0, MIDDLE + vec2(540.0, 0.0));
    stage.put_dot(MIDDLE + vec2(290.0, 60.0));
    stage.run(60);
    let hits = stage.when(|event| matches!(event, Event::Hit { attacker: RIVAL, victim: 2, .. }));
    assert_eq!((hits.len(), stage.dots().len()), (1, 1));
}

#[test]
fn a_rival_tires_of_a_long_chase_and_rests() {
    let mut stage = chase();
    assert_eq!(stage.run_until(|stage| !is_fighting(stage)), 211);
    stage.steer(Vec2::ZERO);
    stage.shift(PLAYER, stage.warrior(RIVAL).position + vec2(200.0, 0.0));
    assert_eq!(stage.run_until(is_fighting), 299);
}

#[test]
fn a_resting_rival_fights_back() {
    let mut stage = chase();
    stage.run_until(|stage| !is_fighting(stage));
    stage.steer(Vec2::ZERO);
    stage.shift(PLAYER, stage.warrior(RIVAL).position + vec2(100.0, 0.0));
    assert_eq!(stage.run_until(is_fighting), 11);
}

#[test]
fn rivals_start_in_random_eras_weighted_toward_the_early_ones() {
    let mut counts = [0; 7];
    for seed in 0..300 {
        let stage = Stage::game(seed, &[("rivals", number(10))]);
        for rival in stage.warriors().iter().filter(|warrior| warrior.slot != PLAYER) {
            assert_eq!(rival.xp, [0, 100, 300, 600, 1000, 1500, 2200][rival.era]);
            counts[rival.era] += 1;
        }
    }
    assert!(counts[..6].is_sorted_by(|a, b| a > b) && counts[6] > 0, "{counts:?}");
}

#[test]
fn a_fallen_rival_returns_after_5_seconds_as_a_protected_caveman() {
    let mut stage = Stage::duel(0, [0, 4], 100.0);
    stage.slay(RIVAL);
    assert_eq!(stage.run_until(|stage| stage.is_alive(RIVAL)), 300);
    let rival = stage.warrior(RIVAL);
    assert_eq!((rival.era, rival.xp, rival.health, rival.protected), (0, 0, 100.0, true));
    assert!(rival.position.distance(stage.warrior(PLAYER).position) > 600.0);
    assert_eq!(stage.log.last().unwrap().1, Event::Spawned { slot: RIVAL, at: rival.position });
}
