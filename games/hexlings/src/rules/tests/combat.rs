//! Blows given and taken.

use super::*;

/// One whose strike does 1.
pub fn striker() -> Hexling {
    Hexling { state: State::Charge, primed: false, ..fresh() }
}

#[test]
fn a_collision_hurts_both_sides_once() {
    let mut scene = Scene::bare();
    let (dealt, lost) = scene.strike(striker());
    assert_near(dealt, 1.0);
    assert_near(lost, breed(Kind::Sentry).thorns);
    scene.pass(1);
    assert_eq!(scene.count(|it| matches!(it, Event::Struck { glancing: false, .. })), 1);
}

#[test]
fn a_strike_follows_health() {
    for health in [0.5, 0.75] {
        assert_near(Scene::bare().strike(Hexling { health, ..striker() }).0, health);
    }
}

#[test]
fn orbit_primes_one_hard_strike() {
    let mut scene = Scene::bare();
    assert_near(scene.strike(Hexling { primed: true, ..striker() }).0, PRIMED_STRIKE);
    scene.run.foes.clear();
    assert!(!scene.hexling().primed);
    scene.until(5 * SECOND, |scene| scene.hexling().primed);
    assert!(scene.all_are(State::Orbit));
}

#[test]
fn a_hexling_that_is_not_charging_strikes_softly() {
    for state in [State::Orbit, State::Recall] {
        assert_near(Scene::bare().strike(Hexling { state, ..fresh() }).0, ORBIT_STRIKE);
    }
}

#[test]
fn a_destroyed_enemy_is_gone_and_counted() {
    let mut scene = Scene::bare().with_cloud(LEVEL_PLANS[0].cloud);
    scene.put_foe(Kind::Sentry, right(300.0), Stance::Resting, u16::MAX);
    scene.give(Command::Aim(300, 0));
    scene.give(Command::Charge);
    scene.until(20 * SECOND, |scene| scene.run.foes.count() == 0);
    assert!(scene.saw(Event::Destroyed { kind: Kind::Sentry, at: MIDDLE + right(300.0) }));
    assert_eq!((scene.run.record.kills, scene.run.record.points), (1, breed(Kind::Sentry).points));
}

#[test]
fn touching_an_enemy_hurts_the_player_and_knocks_it_back() {
    let mut scene = Scene::bare();
    scene.put_foe(Kind::Sentry, right(PLAYER_RADIUS), Stance::Resting, u16::MAX);
    scene.pass(2);
    let damage = breed(Kind::Sentry).damage * LEVEL_PLANS[0].ferocity;
    assert_near(PLAYER_HEALTH - scene.run.player.health, damage);
    assert!(scene.saw(Event::Hurt) && scene.run.player.position.x < MIDDLE.x);
}

#[test]
fn after_a_blow_nothing_hurts_for_a_moment() {
    let mut scene = Scene::bare();
    assert!(scene.shoot_player() > 0.0);
    assert!((1..GRACE_TICKS).all(|_| scene.shoot_player() == 0.0));
    assert!(scene.shoot_player() > 0.0);
}

#[test]
fn an_arriving_enemy_neither_hurts_nor_is_hurt() {
    let mut scene = Scene::bare();
    scene.put_foe(Kind::Sentry, right(PLAYER_RADIUS), Stance::Arriving, 10);
    assert_eq!(scene.collide(striker(), Vec2::X), (0.0, 0.0));
    assert_eq!(scene.run.player.health, PLAYER_HEALTH);
    scene.until(10, |scene| scene.saw(Event::Hurt));
}

#[test]
fn hexlings_stop_a_shot_and_are_hurt_by_it() {
    let is_hit = |guards: u8| {
        let mut scene = Scene::bare();
        (0..guards).for_each(|it| scene.put(right(60.0 + 20.0 * f32::from(it)), pinned(fresh())));
        let (position, velocity) = (MIDDLE + right(120.0), right(-SHOT_SPEED));
        scene.run.foes.shots.push(Shot { position, velocity, power: 2.0 });
        scene.until(3 * SECOND, |scene| scene.run.foes.shots.is_empty());
        assert_eq!(hexlings(&scene.run).iter().any(|it| it.health < 1.0), guards > 0);
        scene.saw(Event::Hurt)
    };
    assert_eq!([0, 2].map(is_hit), [true, false]);
}

#[test]
fn a_shut_door_stops_a_shot() {
    let mut scene = Scene::story(0, 0);
    let door = scene.run.level.doors[0];
    let position = door.center + door.along * 2.0 * door.half_length;
    scene.run.player.position = scene.run.level.rooms[0].exit;
    scene.run.foes.shots.push(Shot { position, velocity: door.along * -1e6, power: 1.0 });
    scene.until(SECOND, |scene| scene.run.foes.shots.is_empty());
    assert!(!scene.saw(Event::Hurt));
}
