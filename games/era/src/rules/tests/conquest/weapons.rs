//! Each of the seven weapons plays differently.

use super::*;

/// The player, of `era`, among sturdy rivals at these offsets.
fn among(era: usize, offsets: &[(f32, f32)]) -> Stage {
    let mut stage = Stage::lists(era);
    (1..).zip(offsets).for_each(|(slot, &(x, y))| stage.dummy(slot, 5, vec2(x, y)));
    stage
}

/// Those whom the player's first swing hurts.
fn victims(era: usize, offsets: &[(f32, f32)]) -> Vec<u16> {
    let mut stage = among(era, offsets);
    stage.spar(if era == 5 { 12 } else { 45 });
    let mut victims: Vec<u16> = stage.blows(PLAYER).iter().map(|blow| blow.1).collect();
    victims.sort_unstable();
    victims.dedup();
    victims
}

/// Ahead, ahead and to the side, and behind.
const RING: [(f32, f32); 3] = [(70.0, 0.0), (70.0, 85.0), (-110.0, 0.0)];

#[test]
fn the_club_knocks_back_three_times_as_far_as_in_classic() {
    let mut stage = among(0, &[(100.0, 0.0)]);
    stage.spar(59);
    assert_near(stage.warrior(RIVAL).position.x - MIDDLE.x, 100.0 + 110.0);
    assert_eq!(victims(0, &RING), [1]);
}

#[test]
fn the_bronze_sword_strikes_more_than_twice_a_second() {
    let mut stage = among(1, &[(60.0, 0.0)]);
    stage.spar(100);
    let ticks: Vec<u32> = stage.blows(PLAYER).iter().map(|blow| blow.0).collect();
    assert_eq!(ticks, [10, 38, 66, 94]);
    assert_eq!(victims(1, &RING), [1]);
}

#[test]
fn the_iron_sword_cleaves_all_in_front() {
    assert_eq!(victims(2, &RING), [1, 2]);
}

#[test]
fn the_longsword_sweeps_all_round_and_further() {
    assert_eq!(victims(3, &RING), [1, 2, 3]);
    assert_eq!((victims(3, &[(0.0, 144.0)]), victims(2, &[(0.0, 144.0)])), ([1].into(), [].into()));
}

#[test]
fn the_rapier_lunges_and_pierces_along_a_line() {
    let mut stage = among(4, &[(180.0, 0.0)]);
    stage.spar(45);
    assert_eq!(stage.blows(PLAYER).len(), 1);
    assert_near(stage.warrior(PLAYER).position.x - MIDDLE.x, 80.0);
    assert_eq!(victims(4, &[(60.0, 0.0), (130.0, 0.0), (70.0, 85.0)]), [1, 2]);
}

#[test]
fn the_rapier_drags_nobody_back_who_is_walking_away() {
    let mut stage = among(4, &[(150.0, 0.0)]);
    stage.steer(Vec2::NEG_X);
    stage.spar(30);
    assert_near(stage.warrior(PLAYER).position.x, MIDDLE.x - 106.0);
    assert!(stage.blows(PLAYER).is_empty());
}

#[test]
fn the_saw_grinds_five_times_a_second_and_drags_its_victim_in() {
    let mut stage = among(5, &[(120.0, 0.0)]);
    stage.spar(60);
    let ticks: Vec<u32> = stage.blows(PLAYER).iter().map(|blow| blow.0).collect();
    assert_eq!(ticks, [10, 22, 34, 46, 58]);
    assert!(stage.warrior(RIVAL).position.x < MIDDLE.x + 75.0);
}

#[test]
fn the_energy_blade_throws_an_arc_that_takes_time_and_hurts_up_to_three_once_each() {
    let mut stage = among(6, &[(250.0, 0.0)]);
    stage.spar(59);
    assert_eq!(stage.blows(PLAYER), [(31, RIVAL, 48.0)]);
    assert_eq!(
        victims(6, &[(70.0, 0.0), (150.0, 30.0), (205.0, -30.0), (270.0, 0.0), (0.0, 90.0)]),
        [1, 2, 3]
    );
}

#[test]
fn a_stone_stops_an_arc() {
    let mut stage = Stage::empty(0, &conquest(&[]));
    let tower =
        obstacles(&stage.arena).into_iter().find(|it| it.kind == ObstacleKind::Tower).unwrap();
    stage.put(PLAYER, 6, tower.shape.from - vec2(110.0, 0.0));
    stage.dummy(RIVAL, 0, tower.shape.from + vec2(100.0, 0.0) - MIDDLE);
    stage.spar(59);
    assert!(stage.blows(PLAYER).is_empty());
    assert_eq!(stage.when(|event| matches!(event, Event::Shattered { .. })).len(), 1);
}

#[test]
fn up_to_the_saw_each_era_does_more_harm_in_a_second_than_the_last() {
    let arena = Stage::lists(0).arena;
    let rate =
        |era| arena.era_stats(era).damage * arena.arms(era).damage / arena.arms(era).period as f32;
    assert!((0..6).map(rate).is_sorted_by(|a, b| a < b));
}

#[test]
fn a_rival_swings_as_often_as_the_player() {
    for era in 0..7 {
        let mut stage = Stage::lists(era);
        stage.dummy(RIVAL, era, vec2(60.0, 0.0));
        for _ in 0..150 {
            [(PLAYER, 0.0), (RIVAL, 60.0)].into_iter().for_each(|(slot, x)| {
                stage.shift(slot, MIDDLE + vec2(x, 0.0));
                stage.wound(slot, 1.0);
            });
            stage.run(1);
        }
        let [mine, theirs] = [PLAYER, RIVAL]
            .map(|by| stage.when(|it| matches!(it, Event::Swung { slot, .. } if slot == by)));
        assert_eq!(mine[1] - mine[0], theirs[1] - theirs[0], "era {era}");
    }
}
