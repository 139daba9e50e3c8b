//! Walking, evolving, dying and coming back.

use super::*;

fn walked_in_a_second(era: usize, steer: Command) -> Vec2 {
    let mut stage = Stage::empty(0, &[]);
    stage.put(PLAYER, era, MIDDLE);
    stage.give(steer).unwrap();
    stage.run(60);
    stage.warrior(PLAYER).position - MIDDLE
}

#[test]
fn a_game_starts_with_a_caveman_40_across_and_four_rivals_in_an_arena_of_2000() {
    let stage = Stage::game(0, &[]);
    let player = stage.warrior(PLAYER);
    assert_eq!((player.era, player.xp, 2.0 * player.radius, player.health), (0, 0, 40.0, 100.0));
    assert_eq!((stage.warriors().len(), stage.arena.size()), (5, 2000.0));
}

#[test]
fn a_caveman_walks_200_a_second_and_no_faster_on_a_diagonal() {
    assert_near(walked_in_a_second(0, Command::steer(Vec2::X)).x, 200.0);
    for (x, y) in [(127, 127), (-128, -128), (0, -128), (90, -90)] {
        assert_near(walked_in_a_second(0, Command::Steer { x, y }).length(), 200.0);
    }
}

#[test]
fn steering_is_analog() {
    let walked = walked_in_a_second(0, Command::steer(vec2(0.3, -0.4)));
    assert!(walked.distance(vec2(60.0, -80.0)) < 1.0, "{walked}");
    assert_eq!(Command::steer(vec2(0.0, 9.0)), Command::Steer { x: 0, y: 127 });
    assert_eq!(Command::steer(Vec2::NAN), Command::Steer { x: 0, y: 0 });
}

#[test]
fn each_era_is_a_little_larger_and_faster() {
    let arena = Stage::game(0, &[]).arena;
    for (era, across) in [40.0, 42.0, 44.0, 46.0, 48.0, 50.0, 52.0].into_iter().enumerate() {
        assert_near(2.0 * arena.era_stats(era).radius, across);
    }
    assert_near(walked_in_a_second(1, Command::steer(Vec2::Y)).y, 203.0);
    assert_near(walked_in_a_second(6, Command::steer(Vec2::Y)).y, 218.0);
}

#[test]
fn multipliers_scale_health_and_damage() {
    let arena = Stage::game(0, &[]).arena;
    for (era, multiplier) in [1.0, 1.3, 1.6, 2.0, 2.5, 3.0, 4.0].into_iter().enumerate() {
        assert_near(arena.era_stats(era).max_health, 100.0 * multiplier);
        assert_near(arena.era_stats(era).damage, 15.0 * multiplier);
    }
}

#[test]
fn reaching_a_threshold_exactly_evolves() {
    let mut stage = Stage::empty(0, &[]);
    for (era, threshold) in (1..).zip([100, 300, 600, 1000, 1500, 2200]) {
        assert_eq!(stage.arena.threshold(era), threshold);
        stage.set_xp(PLAYER, threshold - 1);
        assert_eq!(stage.warrior(PLAYER).era, era - 1);
        stage.set_xp(PLAYER, threshold);
        assert_eq!(stage.log.last().unwrap().1, Event::Evolved { slot: PLAYER, at: MIDDLE, era });
    }
    stage.set_xp(PLAYER, u32::MAX);
    stage.put_dot(MIDDLE);
    stage.run(1);
    assert_eq!((stage.warrior(PLAYER).era, stage.warrior(PLAYER).xp), (6, u32::MAX));
    assert_eq!(stage.arena.outcome(), pentacade_core::rules::Outcome::Playing);
}

#[test]
fn evolving_keeps_the_share_of_health() {
    let mut stage = Stage::empty(0, &[]);
    stage.part::<Health>(PLAYER).fraction = 0.5;
    stage.set_xp(PLAYER, 100);
    assert_near(stage.warrior(PLAYER).health, 65.0);
}

#[test]
fn walls_stop_a_warrior() {
    let mut stage = Stage::empty(0, &[]);
    stage.steer(vec2(-1.0, 1.0));
    stage.run(600);
    assert_eq!(stage.warrior(PLAYER).position, vec2(20.0, 1980.0));
    assert_eq!((stage.stat("x"), stage.stat("y"), stage.stat("distance")), (20, 1980, 1385));
}

#[test]
fn a_warrior_faces_the_foe_in_range_or_else_the_way_it_walks() {
    let mut stage = Stage::duel(0, [0, 0], 200.0);
    stage.root(RIVAL);
    stage.steer(Vec2::Y * 0.01);
    stage.run(1);
    assert_near(stage.warrior(PLAYER).facing.to_degrees(), 90.0);
    assert_eq!(stage.warrior(PLAYER).previous, MIDDLE);
    stage.shift(RIVAL, MIDDLE + vec2(100.0, 0.0));
    stage.run(1);
    assert_near(stage.warrior(PLAYER).facing, 0.0);
    assert_eq!(stage.warrior(PLAYER).target, Some(RIVAL));
}

#[test]
fn warriors_start_at_random_and_out_of_sight_of_each_other() {
    for (rivals, seed) in [4, 10].into_iter().flat_map(|n| (0..100).map(move |seed| (n, seed))) {
        let warriors = Stage::game(seed, &[("rivals", number(rivals))]).warriors();
        for (index, a) in warriors.iter().enumerate() {
            let mut gaps = warriors[..index].iter().map(|b| a.position.distance(b.position));
            assert!(gaps.all(|gap| gap > 300.0), "seed {seed}");
        }
    }
    let start = |seed| Stage::game(seed, &[]).warrior(PLAYER).position;
    assert_ne!(start(1), start(2));
}

#[test]
fn the_player_starts_with_dots_in_sight() {
    for seed in 0..100 {
        let stage = Stage::game(seed, &[]);
        let start = stage.warrior(PLAYER).position;
        assert!(
            stage.dots().iter().filter(|dot| dot.position.distance(start) < 460.0).count() >= 5
        );
    }
}

#[test]
fn the_player_returns_on_request_as_a_protected_caveman_away_from_others() {
    let mut stage = Stage::duel(0, [0, 6], 100.0);
    stage.set_xp(PLAYER, 350);
    assert_eq!(stage.give(Command::Respawn), Err(Refusal::StillAlive));
    stage.slay(PLAYER);
    let ended = Life { ticks: stage.arena.ticks(), kills: 0, dots: 0, xp: 350, era: 2 };
    stage.run(600);
    assert_eq!((stage.arena.player(), stage.arena.life()), (None, ended));
    assert_eq!(["alive", "deaths", "era"].map(|name| stage.stat(name)), [0, 1, 3]);

    stage.give(Command::Respawn).unwrap();
    let player = stage.warrior(PLAYER);
    assert_eq!((player.era, player.xp, player.health, player.protected), (0, 0, 100.0, true));
    assert_eq!((player.previous, stage.arena.life()), (player.position, Life::default()));
    assert!(player.position.distance(stage.warrior(RIVAL).position) > 600.0);
    assert_eq!(["alive", "best_era", "era"].map(|name| stage.stat(name)), [1, 3, 1]);
}

#[test]
fn a_steer_given_while_dead_holds_after_respawning() {
    let mut stage = Stage::duel(0, [0, 6], 100.0);
    stage.slay(PLAYER);
    stage.steer(Vec2::X);
    stage.give(Command::Respawn).unwrap();
    stage.run(1);
    assert_eq!(stage.arena.hero(PLAYER).steering(), Command::Steer { x: 127, y: 0 });
    assert!(stage.warrior(PLAYER).position.x > stage.warrior(PLAYER).previous.x);
}

#[test]
fn another_seat_is_refused_and_changes_nothing() {
    let mut stage = Stage::game(0, &[]);
    let before = stage.hash();
    let result = stage.act(|arena, events| arena.apply(Seat(1), Command::steer(Vec2::X), events));
    assert_eq!((result, stage.hash()), (Err(Refusal::NoSuchSeat), before));
}
