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

/// Two rivals in the given eras, with the player out of the way.
fn pair(eras: [usize; 2], distance: f32) -> Stage {
    let mut stage = Stage::empty(0, &[]);
    stage.shift(PLAYER, vec2(20.0, 20.0));
    stage.put(RIVAL, eras[0], MIDDLE);
    stage.put(2, eras[1], MIDDLE + vec2(distance, 0.0));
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
fn a_blow_from_another_rival_does_not_end_a_rest() {
    let mut stage = pair([0, 0], 100.0);
    stage.part::<Mind>(RIVAL).rest = 300;
    stage.run_until(|stage| stage.warrior(RIVAL).health < 100.0);
    stage.run(1);
    assert!(!is_fighting(&stage));
}

#[test]
fn a_rival_faces_the_player_unless_outmatched_or_hurt_and_losing() {
    let cases = [
        ([4, 0], [1.0, 1.0], true),
        ([5, 0], [1.0, 1.0], false),
        ([6, 2], [1.0, 1.0], true),
        ([6, 1], [1.0, 1.0], false),
        ([6, 1], [0.5, 1.0], true),
        ([0, 0], [1.0, 0.26], true),
        ([0, 0], [1.0, 0.24], false),
        ([0, 0], [0.2, 0.24], true),
    ];
    for (eras, health, fights) in cases {
        let mut stage = Stage::duel(0, eras, 200.0);
        stage.part::<Health>(PLAYER).fraction = health[0];
        stage.part::<Health>(RIVAL).fraction = health[1];
        stage.run(1);
        assert_eq!(is_fighting(&stage), fights, "{eras:?} {health:?}");
    }
}

#[test]
fn a_frightened_rival_fights_nobody_and_collects_away_from_the_foe() {
    let mut stage = Stage::duel(0, [6, 0], 280.0);
    stage.put(2, 0, MIDDLE + vec2(280.0, 250.0));
    stage.root(2);
    let behind = MIDDLE + vec2(500.0, 0.0);
    stage.put_dot(MIDDLE + vec2(200.0, 0.0));
    stage.put_dot(behind);
    stage.run_until(|stage| is_fighting(stage) || stage.warrior(RIVAL).position.x > 1350.0);
    assert!(!is_fighting(&stage) && stage.warrior(RIVAL).xp == 0);
}

#[test]
fn even_rivals_spar_and_part_long_before_a_death() {
    let mut stage = pair([2, 2], 200.0);
    stage.put_dot(MIDDLE - vec2(600.0, 0.0));
    stage.put_dot(MIDDLE + vec2(800.0, 0.0));
    stage.run(420);
    let [a, b] = [RIVAL, 2].map(|slot| stage.warrior(slot));
    assert!((64.0..112.0).contains(&a.health.min(b.health)), "{a:?} {b:?}");
    assert!(!a.fighting && !b.fighting && a.position.distance(b.position) > 300.0);
}

#[test]
fn a_rival_hunts_a_hurt_rival_only_if_it_is_much_weaker_or_in_the_last_era() {
    for (eras, fights) in [([2, 2], false), ([5, 5], false), ([4, 0], true), ([5, 6], true)] {
        let mut stage = pair(eras, 200.0);
        stage.part::<Health>(2).fraction = 0.6;
        stage.run(1);
        assert_eq!(is_fighting(&stage), fights, "{eras:?}");
    }
}

#[test]
fn a_rival_passes_over_a_dot_for_a_rich_orb_further_off() {
    let mut stage = Stage::duel(0, [0, 0], 800.0);
    stage.put_dot(vec2(1800.0, 850.0));
    let orb = (Place::at(vec2(1800.0, 1400.0)), Loot { xp: 40, age: 60 }, Scatter::default());
    stage.arena.world.spawn(orb);
    stage.run_until(|stage| stage.warrior(RIVAL).xp > 0);
    assert_eq!(stage.warrior(RIVAL).xp, 40);
}

#[test]
fn rivals_start_in_random_eras_up_to_the_fourth_weighted_toward_the_early_ones() {
    let mut counts = [0; 7];
    for seed in 0..300 {
        let stage = Stage::game(seed, &[("rivals", number(10))]);
        for rival in stage.warriors().iter().filter(|warrior| warrior.slot != PLAYER) {
            assert_eq!(rival.xp, [0, 100, 300, 600, 1000, 1500, 2200][rival.era]);
            counts[rival.era] += 1;
        }
    }
    assert!(counts[..5].is_sorted_by(|a, b| a > b) && counts[4..] == [0; 3], "{counts:?}");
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
