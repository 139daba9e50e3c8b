//! Shrines, and what each power-up does.

use super::*;

fn with(power: Power) -> Stage {
    let mut stage = Stage::lists(0);
    stage.part::<Boosts>(PLAYER).grant(power);
    stage
}

#[test]
fn a_shrine_gives_its_power_at_a_touch_and_refills_after_20_seconds() {
    let mut stage = Stage::empty(0, &conquest(&[]));
    let Shrine { at, power, .. } = *stage.arena.field.shrines().next().unwrap();
    stage.shift(PLAYER, at + vec2(40.1, 0.0));
    stage.run(1);
    assert_eq!(stage.warrior(PLAYER).boosts, Boosts::default());
    stage.shift(PLAYER, at + vec2(39.9, 0.0));
    stage.run(1);
    assert!(stage.warrior(PLAYER).boosts.has(power));
    stage.run(1300);
    assert_eq!(
        stage.when(|event| matches!(event, Event::Empowered { slot: PLAYER, .. })),
        [2, 1202]
    );
}

#[test]
fn the_usual_arena_starts_with_all_five() {
    let arena = Stage::game(0, &conquest(&[])).arena;
    assert!(POWERS.iter().all(|&power| arena.field.shrines().any(|shrine| shrine.power == power)));
}

#[test]
fn each_wears_off_in_its_time() {
    for (power, seconds) in POWERS.into_iter().zip([8, 5, 12, 8, 4]) {
        assert_eq!(
            with(power).run_until(|stage| !stage.warrior(PLAYER).boosts.has(power)),
            60 * seconds
        );
    }
}

#[test]
fn speed_adds_45_percent() {
    let mut stage = with(Power::Speed);
    stage.steer(Vec2::X);
    stage.run(60);
    assert_near(stage.warrior(PLAYER).position.x - MIDDLE.x, 290.0);
}

#[test]
fn a_shield_stops_every_blow_and_its_bearer_still_strikes() {
    let mut stage = with(Power::Shield);
    stage.dummy(RIVAL, 3, vec2(45.0, 0.0));
    stage.part::<Weapon>(RIVAL).engaged = 60;
    stage.run(30);
    assert_eq!(stage.when(|event| matches!(event, Event::Blocked { victim: PLAYER, .. })).len(), 1);
    assert_eq!((stage.warrior(PLAYER).health, stage.blows(PLAYER).len()), (100.0, 1));
}

#[test]
fn a_magnet_draws_in_what_is_within_230() {
    let mut stage = with(Power::Magnet);
    stage.put_dot(MIDDLE + vec2(230.0, 0.0));
    stage.put_dot(MIDDLE - vec2(240.0, 0.0));
    stage.run(60);
    assert_eq!(stage.warrior(PLAYER).xp, 10);
    assert_eq!(stage.dots()[0].position, MIDDLE - vec2(240.0, 0.0));
}

#[test]
fn fury_doubles_damage() {
    let damage = |mut stage: Stage| {
        stage.dummy(RIVAL, 3, vec2(80.0, 0.0));
        stage.spar(10);
        stage.blows(PLAYER)[0].2
    };
    assert_eq!(damage(with(Power::Fury)), 2.0 * damage(Stage::lists(0)));
}

#[test]
fn mend_returns_60_percent_even_in_a_fight() {
    let mut stage = with(Power::Mend);
    stage.wound(PLAYER, 0.2);
    stage.run(290);
    assert_near(stage.warrior(PLAYER).health, 80.0);
}
