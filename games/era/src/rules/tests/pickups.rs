//! Dots and orbs.

use super::*;

fn xp_in(pickups: &[Pickup]) -> u32 {
    pickups.iter().map(|pickup| pickup.xp).sum()
}

/// The moment the player kills a rival that has `xp`.
fn after_a_kill(xp: u32, changes: &[(&str, Value)]) -> Stage {
    let mut stage = Stage::empty(0, changes);
    stage.put(RIVAL, 0, MIDDLE + vec2(100.0, 0.0));
    stage.root(RIVAL);
    stage.set_xp(RIVAL, xp);
    stage.slay(RIVAL);
    stage
}

/// How many ticks a collected dot stays away.
fn absence(seed: u64, changes: &[(&str, Value)]) -> u32 {
    let mut stage = Stage::empty(seed, changes);
    stage.put_dot(MIDDLE);
    stage.run(1);
    stage.run_until(|stage| !stage.dots().is_empty())
}

#[test]
fn a_dot_8_across_is_collected_at_a_touch_for_10_xp() {
    let mut stage = Stage::empty(0, &[]);
    let at = MIDDLE + vec2(24.0, 0.0);
    stage.put_dot(at);
    stage.put_dot(MIDDLE - vec2(24.1, 0.0));
    stage.run(1);
    assert_eq!(stage.log, [(1, Event::Collected { slot: PLAYER, at, xp: 10, dropped: false })]);
    assert_eq!((stage.warrior(PLAYER).xp, stage.dots().len()), (10, 1));
    assert_eq!((stage.arena.life().dots, stage.stat("dots_collected")), (1, 1));
}

#[test]
fn a_dot_that_two_warriors_touch_counts_once() {
    let mut stage = Stage::duel(0, [0, 0], 44.0);
    stage.put_dot(MIDDLE + vec2(22.0, 0.0));
    stage.run(1);
    assert_eq!(stage.warrior(PLAYER).xp + stage.warrior(RIVAL).xp, 10);
}

#[test]
fn a_collected_dot_returns_after_2_to_3_seconds() {
    let waits: Vec<u32> = (0..400).map(|seed| absence(seed, &[])).collect();
    assert_eq!((waits.iter().min(), waits.iter().max()), (Some(&120), Some(&180)));
}

#[test]
fn the_spawn_rate_scales_the_wait() {
    for seed in 0..20 {
        assert!((60..=90).contains(&absence(seed, &[("dot_spawn_rate", number(2))])));
        assert!((480..=720).contains(&absence(seed, &[("dot_spawn_rate", number(0.25))])));
    }
}

#[test]
fn there_are_20_to_30_dots_even_if_all_are_taken_at_once() {
    let mut stage = Stage::game(0, &[]);
    assert_eq!(stage.dots().len(), 30);
    let player = stage.warrior(PLAYER).position;
    for place in stage.arena.world.query_mut::<hecs::With<&mut Place, &Loot>>() {
        *place = Place::at(player);
    }
    stage.arena.settle();
    stage.run(1);
    assert_eq!((stage.warrior(PLAYER).xp, stage.dots().len()), (300, 20));
}

#[test]
fn dots_appear_all_over_the_arena() {
    let mut stage = Stage::game(0, &[]);
    let mut squares = [[0; 5]; 5];
    for _ in 0..10_000 {
        stage.run(1);
        for dot in stage.dots().iter().filter(|dot| dot.age == 0) {
            squares[dot.position.x as usize / 400][dot.position.y as usize / 400] += 1;
        }
    }
    assert!(squares.as_flattened().iter().all(|&dots| dots >= 3), "{squares:?}");
}

#[test]
fn a_death_drops_exactly_its_share_rounded_down_once() {
    for (xp, dropped) in [(0, 0), (1, 0), (75, 37), (2201, 1100), (u32::MAX, u32::MAX / 2)] {
        assert_eq!(xp_in(&after_a_kill(xp, &[]).orbs()), dropped);
    }
    for (percent, dropped) in [(0, 0), (33, 329), (100, 999)] {
        let stage = after_a_kill(999, &[("xp_drop_percent", number(percent))]);
        assert_eq!(xp_in(&stage.orbs()), dropped);
    }
}

#[test]
fn orbs_scatter_from_the_death_for_a_third_of_a_second() {
    let mut stage = after_a_kill(1000, &[]);
    let death = MIDDLE + vec2(100.0, 0.0);
    assert!(stage.orbs().iter().all(|orb| orb.position == death));
    stage.shift(PLAYER, vec2(20.0, 20.0));
    stage.run(20);
    assert!(stage.orbs().iter().all(|orb| orb.position.distance(death) > 40.0));
    assert!(stage.orbs().iter().any(|orb| orb.position != orb.previous));
    stage.run(1);
    assert!(stage.orbs().iter().all(|orb| orb.position == orb.previous));
}

#[test]
fn an_orb_is_out_of_reach_at_first_and_is_not_a_dot() {
    let mut stage = after_a_kill(20, &[]);
    let mut ticks = 0;
    while let [orb] = stage.orbs()[..] {
        stage.shift(PLAYER, orb.position);
        stage.run(1);
        ticks += 1;
    }
    assert_eq!((ticks, stage.warrior(PLAYER).xp, stage.arena.life().dots), (13, 10, 0));
    stage.run(200);
    assert!(stage.dots().is_empty());
}

#[test]
fn a_full_pool_of_orbs_loses_no_xp_and_crowds_out_no_dot() {
    let mut stage = Stage::game(0, &[]);
    (0..50).for_each(|_| stage.arena.drop_orbs(MIDDLE, 1001));
    stage.run(1);
    assert_eq!((stage.orbs().len(), xp_in(&stage.orbs())), (CLASSIC.orbs, 50_050));
    assert!(stage.dots().len() >= 29);
}
