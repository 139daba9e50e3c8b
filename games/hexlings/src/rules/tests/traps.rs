//! Traps that slow, hold or disarm.

use super::combat::striker;
use super::*;

const FAR: Vec2 = vec2(1000.0, 0.0);

fn trapped(kind: TrapKind, offset: Vec2) -> Scene {
    let mut scene = Scene::bare();
    scene.put_trap(kind, offset);
    scene
}

#[test]
fn the_story_has_every_kind_of_trap() {
    let is_set = |kind: &TrapKind| {
        let mut levels = (0..LEVELS).map(|level| Level::story(0, level));
        levels.any(|level| level.traps.iter().any(|trap| trap.kind == *kind))
    };
    assert!(TrapKind::ALL.iter().all(is_set));
}

#[test]
fn a_trap_is_unknown_until_sprung_and_counts_once() {
    let mut scene = trapped(TrapKind::Mire, FAR);
    scene.visit(MIDDLE + FAR + right(LEVEL_PLANS[0].trap_radius + 1.0));
    assert!(!scene.run.level.traps[0].known);
    scene.visit(MIDDLE + FAR);
    scene.pass(TRAP_RESET_TICKS.into());
    assert_eq!(scene.count(|it| matches!(it, Event::Sprung { .. })), 2);
    assert!(scene.run.level.traps[0].known && scene.run.record.traps == 1);
}

#[test]
fn a_stray_from_a_large_cloud_springs_nothing() {
    let mut scene = trapped(TrapKind::Snare, FAR);
    scene.hatch((2.0 / TRIP_SHARE) as u32);
    scene.put(FAR, fresh());
    scene.pass(1);
    assert!(!scene.run.level.traps[0].known);
    (0..3).for_each(|_| scene.put(FAR, fresh()));
    scene.until(1, |scene| scene.run.level.traps[0].known);
}

#[test]
fn a_mire_slows_the_player_while_it_is_inside() {
    let mut scene = trapped(TrapKind::Mire, Vec2::ZERO);
    scene.give(Command::Steer(127, 0));
    (0..SECOND).for_each(|_| scene.visit(MIDDLE));
    assert_near(scene.run.player.velocity.x, PLAYER_SPEED * (1.0 - MIRE_SLOWNESS));
    scene.pass(4 * SECOND);
    assert_near(scene.run.player.velocity.x, PLAYER_SPEED);
}

#[test]
fn a_mire_slows_hexlings() {
    let [mired, free] = [FAR, -FAR].map(|place| {
        let mut scene = trapped(TrapKind::Mire, place);
        scene.put(FAR, fresh());
        scene.pass(SECOND / 4);
        FAR.x - scene.farthest()
    });
    assert!(0.0 < mired && mired < free * 0.9);
}

#[test]
fn a_snare_holds_the_player_and_then_lets_it_walk_out() {
    let mut scene = trapped(TrapKind::Snare, Vec2::ZERO);
    scene.pass(1);
    scene.give(Command::Steer(127, 0));
    let held = scene.until(10 * SECOND, |scene| scene.run.player.position != MIDDLE);
    assert_eq!(held, u32::from(PLAYER_SNARE_TICKS) + 1);
    scene.until(2 * SECOND, |scene| scene.run.player.position.x > MIDDLE.x + 150.0);
}

#[test]
fn a_snare_holds_hexlings_and_then_lets_them_fly_home() {
    let mut scene = trapped(TrapKind::Snare, FAR);
    scene.put(FAR, fresh());
    let held = scene.until(10 * SECOND, |scene| scene.offsets()[0] != FAR);
    assert_eq!(held, u32::from(SNARE_TICKS) + 1);
    scene.until(10 * SECOND, |scene| scene.all_are(State::Orbit));
}

#[test]
fn a_hush_disarms_the_hexlings_that_cross_it_for_a_while() {
    let mut scene = trapped(TrapKind::Hush, FAR);
    scene.put(FAR, striker());
    scene.pass(1);
    let hushed = Hexling { state: State::Charge, ..scene.hexling() };
    assert_eq!(scene.strike(hushed).0, 0.0);
    scene.run.foes.clear();
    scene.pass(HUSH_TICKS.into());
    assert!(scene.strike(scene.hexling()).0 > 0.0);
}

#[test]
fn a_player_in_a_hush_can_neither_charge_nor_spawn_until_it_steps_out() {
    let mut scene = trapped(TrapKind::Hush, Vec2::ZERO);
    scene.pass(1);
    scene.give(Command::Spawn(true));
    scene.pass(ticks_in(3.0 / SPAWN_RATE));
    assert_eq!((scene.try_to(Command::Charge), scene.run.cloud.count()), (Err(Refusal::Hushed), 0));
    scene.visit(MIDDLE + FAR);
    scene.give(Command::Charge);
    scene.until(ticks_in(3.0 / SPAWN_RATE), |scene| scene.run.cloud.count() == 1);
}
