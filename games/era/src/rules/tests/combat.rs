//! Swings, blows and healing.

use super::*;

fn swings(stage: &Stage, by: u16) -> Vec<u32> {
    stage.when(|event| matches!(event, Event::Swung { slot, .. } if slot == by))
}

fn hits(stage: &Stage, by: u16) -> Vec<u32> {
    stage.when(|event| matches!(event, Event::Hit { attacker, .. } if attacker == by))
}

/// A duel with a rival that does not walk.
fn standing(eras: [usize; 2], distance: f32) -> Stage {
    let mut stage = Stage::duel(0, eras, distance);
    stage.root(RIVAL);
    stage
}

#[test]
fn range_is_100_from_the_centre_to_the_targets_edge() {
    for (era, distance, reaches) in [(0, 120.0, 1), (0, 120.1, 0), (6, 126.0, 1), (6, 126.1, 0)] {
        let mut stage = standing([0, era], distance);
        stage.run(30);
        assert_eq!(hits(&stage, PLAYER).len(), reaches, "era {era} at {distance}");
    }
}

#[test]
fn a_swing_lasts_18_ticks_hurts_at_its_midpoint_and_repeats_each_second() {
    let mut stage = standing([0, 0], 100.0);
    for tick in 0..150 {
        stage.shift(PLAYER, MIDDLE);
        stage.shift(RIVAL, MIDDLE + vec2(60.0, 0.0));
        stage.run(1);
        assert_eq!(stage.warrior(PLAYER).swing, Some(tick % 60).filter(|&ticks| ticks < 18));
    }
    assert_eq!(swings(&stage, PLAYER), [1, 61, 121]);
    assert_eq!(hits(&stage, PLAYER), [10, 70, 130]);
}

#[test]
fn a_hit_takes_the_attackers_damage_and_knocks_the_victim_back() {
    let mut stage = standing([3, 0], 112.0);
    stage.run(59);
    let (at, direction) = (MIDDLE + vec2(112.0, 0.0), Vec2::X);
    let hit = Event::Hit { attacker: PLAYER, victim: RIVAL, at, direction, damage: 30.0, era: 3 };
    assert_eq!(stage.when(|event| event == hit), [10]);
    assert_near(stage.warrior(RIVAL).health, 70.0);
    assert_near(stage.warrior(RIVAL).position.x, at.x + 36.0);
}

#[test]
fn a_swing_misses_if_its_target_has_left_even_with_another_in_range() {
    let mut stage = standing([0, 0], 100.0);
    stage.run(5);
    stage.shift(RIVAL, MIDDLE + vec2(121.0, 0.0));
    stage.put(2, 0, MIDDLE - vec2(60.0, 0.0));
    stage.run(30);
    assert_eq!((swings(&stage, PLAYER).len(), hits(&stage, PLAYER).len()), (1, 0));
}

#[test]
fn a_swing_hurts_only_the_nearest_foe() {
    let mut stage = standing([0, 0], 100.0);
    stage.put(2, 0, MIDDLE - vec2(90.0, 0.0));
    stage.root(2);
    stage.run(10);
    assert_near(stage.warrior(RIVAL).health, 100.0);
    assert_near(stage.warrior(2).health, 85.0);
}

#[test]
fn blows_that_add_up_to_exactly_full_health_kill() {
    let mut stage = Stage::empty(0, &[("health_multipliers", list([1.35; 7]))]);
    stage.put(RIVAL, 0, MIDDLE + vec2(60.0, 0.0));
    while stage.is_alive(RIVAL) {
        stage.shift(RIVAL, stage.warrior(PLAYER).position + vec2(60.0, 0.0));
        stage.run(1);
    }
    assert_eq!(hits(&stage, PLAYER).len(), 9);
    assert_eq!((stage.arena.life().kills, stage.stat("kills")), (1, 1));
}

#[test]
fn an_even_duel_has_one_winner_and_the_seed_picks_it() {
    let first_wins = (0..100).filter(|&seed| {
        let mut stage = Stage::empty(seed, &[]);
        stage.shift(PLAYER, vec2(20.0, 20.0));
        for (slot, x) in [(1, 0.0), (2, 80.0)] {
            stage.put(slot, 0, MIDDLE + vec2(x, 0.0));
            stage.part::<Health>(slot).fraction = 0.05;
        }
        stage.run(60);
        assert_ne!(stage.is_alive(1), stage.is_alive(2));
        stage.is_alive(1)
    });
    assert!((35..=65).contains(&first_wins.count()));
}

#[test]
fn health_returns_slowly_after_5_seconds_out_of_combat() {
    let mut stage = standing([0, 0], 110.0);
    stage.run_until(|stage| stage.warrior(RIVAL).health < 100.0);
    stage.run(300);
    assert_near(stage.warrior(RIVAL).health, 85.0);
    stage.run(60);
    assert_near(stage.warrior(RIVAL).health, 87.5);
    stage.run(600);
    assert_eq!(stage.warrior(RIVAL).health, 100.0);
}

#[test]
fn a_newcomer_neither_strikes_nor_is_struck_for_3_seconds() {
    let mut stage = Stage::duel(0, [0, 6], 100.0);
    stage.slay(PLAYER);
    stage.give(Command::Respawn).unwrap();
    stage.shift(PLAYER, MIDDLE);
    stage.put(RIVAL, 0, MIDDLE + vec2(60.0, 0.0));
    stage.root(RIVAL);
    stage.log.clear();
    let start = stage.arena.ticks();
    stage.run(179);
    assert!(swings(&stage, PLAYER).is_empty() && swings(&stage, RIVAL).is_empty());
    stage.run(30);
    assert_eq!(swings(&stage, PLAYER), [start + 180]);
    assert_eq!(swings(&stage, RIVAL), [start + 195]);
}

#[test]
fn the_opening_protection_lasts_until_3_seconds_after_the_first_steer_and_10_at_most() {
    for (wait, lasts) in [(0, 180), (240, 420), (540, 600)] {
        let mut stage = Stage::game(0, &[]);
        stage.steer(Vec2::ZERO);
        stage.run(wait);
        stage.steer(Vec2::X);
        stage.run(1);
        stage.steer(Vec2::ZERO);
        stage.run_until(|stage| !stage.warrior(PLAYER).protected);
        assert_eq!(stage.arena.ticks(), lasts);
    }
    assert_eq!(Stage::game(0, &[]).run_until(|stage| !stage.warrior(PLAYER).protected), 600);
}
