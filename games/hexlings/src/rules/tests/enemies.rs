//! What each kind of enemy does.

use super::combat::striker;
use super::*;

/// One enemy that is ready to attack, at `share` of its range from the player.
fn facing(kind: Kind, share: f32) -> Scene {
    let mut scene = Scene::bare();
    scene.put_foe(kind, right(breed(kind).range * share), Stance::Hunting, 0);
    scene
}

fn until_stance(scene: &mut Scene, stance: Stance) -> u32 {
    scene.until(30 * SECOND, |scene| scene.foe().stance == stance)
}

#[test]
fn the_story_has_at_least_five_kinds_and_begins_with_sentries() {
    let is_met = |kind: &&Kind| {
        LEVEL_PLANS.iter().flat_map(|plan| plan.fights).any(|fight| fight.kinds.contains(kind))
    };
    assert!(Kind::ALL.iter().filter(is_met).count() >= 5);
    assert_eq!(Scene::in_room(0, 0, 1, 0).foe().kind, Kind::Sentry);
}

#[test]
fn every_attack_is_wound_up_on_the_spot_and_followed_by_a_rest() {
    for &kind in Kind::ALL.iter().filter(|&&kind| !kind.is_boss() && kind != Kind::Mite) {
        let (mut scene, attack) = (facing(kind, 0.9), move_of(breed(kind).act));
        assert_eq!(until_stance(&mut scene, Stance::WindingUp), 1);
        let start = scene.foe().position;
        assert_eq!(until_stance(&mut scene, Stance::Attacking), attack.wind_up.into(), "{kind:?}");
        assert!(scene.foe().position.distance(start) < TILE);
        assert_eq!(until_stance(&mut scene, Stance::Resting), attack.ticks.into());
        assert_eq!(until_stance(&mut scene, Stance::Hunting), breed(kind).rest.into());
    }
}

#[test]
fn a_sentry_circles_its_post_until_the_player_comes_near() {
    let mut scene = Scene::bare();
    let post = MIDDLE + right(1000.0);
    scene.put_foe(Kind::Sentry, post - MIDDLE, Stance::Idle, 0);
    scene.pass(3 * SECOND);
    let mut turned = 0.0;
    for _ in 0..10 * SECOND {
        let before = scene.foe().position - post;
        scene.pass(1);
        turned += before.angle_to(scene.foe().position - post);
        assert!((0.5..1.7).contains(&(before.length() / SENTRY_CIRCLE)));
    }
    assert!(turned.abs() > pentacade_core::math::TAU && scene.foe().stance == Stance::Idle);
    scene.visit(post - right(breed(Kind::Sentry).range / 2.0));
    scene.until(10 * SECOND, |scene| scene.saw(Event::Hurt));
    assert_eq!(scene.count(|it| matches!(it, Event::Noticed { .. })), 1);
}

#[test]
fn a_sentry_attacks_hexlings_that_come_near_without_the_player() {
    let mut scene = Scene::bare();
    scene.put_foe(Kind::Sentry, right(1500.0), Stance::Idle, 0);
    scene.put(vec2(1500.0, 50.0), pinned(fresh()));
    scene.until(u8::MAX.into(), |scene| scene.foe().stance == Stance::WindingUp);
}

#[test]
fn a_dart_ploughs_through_hexlings_to_the_player_but_can_be_sidestepped() {
    let is_hit = |order| {
        let mut scene = facing(Kind::Dart, 0.5);
        scene.put(right(breed(Kind::Dart).range / 4.0), pinned(fresh()));
        until_stance(&mut scene, Stance::WindingUp);
        scene.give(order);
        until_stance(&mut scene, Stance::Resting);
        let left = hexlings(&scene.run).first().map_or(0.0, |hexling| hexling.health);
        assert!(left <= (1.001 - move_of(Act::Dash).harm).max(0.0));
        scene.saw(Event::Hurt)
    };
    assert_eq!([Command::Steer(0, 0), Command::Steer(0, 127)].map(is_hit), [true, false]);
}

#[test]
fn a_spire_backs_away_and_shoots() {
    let mut scene = facing(Kind::Spire, SPIRE_STANDOFF / 3.0);
    let start = scene.foe().position.distance(MIDDLE);
    until_stance(&mut scene, Stance::Attacking);
    assert_eq!(scene.run.foes.shots.len(), LEVEL_PLANS[0].shots.into());
    scene.pass(8 * SECOND);
    assert!(scene.foe().position.distance(MIDDLE) > start + TILE && scene.saw(Event::Hurt));
}

#[test]
fn a_pulsar_blasts_the_hexlings_in_its_reach_and_is_soft_only_afterwards() {
    let (mut scene, reach) = (Scene::bare(), move_of(Act::Blast).reach);
    scene.put_foe(Kind::Pulsar, right(1000.0), Stance::Hunting, 0);
    assert_near(scene.collide(striker(), Vec2::X).0, breed(Kind::Pulsar).guard);
    scene.run.cloud.clear();
    [0.4, 1.5].into_iter().for_each(|it| scene.put(vec2(1000.0, reach * it), pinned(fresh())));
    until_stance(&mut scene, Stance::Resting);
    let health: Vec<_> = hexlings(&scene.run).iter().map(|hexling| hexling.health).collect();
    assert_eq!(health.iter().filter(|&&it| it == 1.0).count(), 1);
    assert_near(scene.collide(striker(), Vec2::X).0, 1.0);
}

#[test]
fn a_shut_door_shelters_from_a_blast() {
    let is_hurt = |open_doors| {
        let mut scene = Scene::story(0, 0);
        scene.open_doors(open_doors);
        scene.run.foes.clear();
        let door = scene.run.level.doors[0];
        let half = door.along * (door.half_length + breed(Kind::Pulsar).radius);
        scene.run.player.position = door.center - half;
        scene.put(Vec2::ZERO, pinned(fresh()));
        scene.put_attacker(Kind::Pulsar, Act::Nova, 2.0 * half);
        scene.pass(1);
        [scene.saw(Event::Hurt), scene.run.cloud.census.health < 1.0]
    };
    assert_eq!([0, 1].map(is_hurt), [[false; 2], [true; 2]]);
}

#[test]
fn a_hive_lets_out_a_brood_of_mites() {
    let mut scene = facing(Kind::Hive, 0.9);
    until_stance(&mut scene, Stance::Resting);
    let mites = foes(&scene.run).iter().filter(|foe| foe.kind == Kind::Mite).count();
    assert_eq!(mites, LEVEL_PLANS[0].mites.into());
}

#[test]
fn a_mite_flies_at_the_player_and_dies_on_it() {
    let mut scene = facing(Kind::Mite, 2.0);
    scene.until(15 * SECOND, |scene| scene.run.foes.count() == 0);
    let damage = breed(Kind::Mite).damage * LEVEL_PLANS[0].ferocity;
    assert_near(PLAYER_HEALTH - scene.run.player.health, damage);
}

#[test]
fn a_leech_starves_hexlings_and_steals_their_cargo_and_heals_only_by_it() {
    let drain = |share: f32| {
        let mut scene = Scene::bare();
        scene.put_attacker(Kind::Leech, Act::Drain, right(1000.0));
        scene.run.foes.each(|foe| foe.health = 1.0);
        let laden = pinned(Hexling { cargo: 3, ..fresh() });
        scene.put(vec2(1000.0, move_of(Act::Drain).reach * share), laden);
        scene.pass(11);
        let is_starved = scene.hexling().hunger > 10.0 * move_of(Act::Drain).harm;
        (is_starved, scene.hexling().cargo, scene.foe().health > 1.0)
    };
    assert_eq!([0.8, 1.3].map(drain), [(true, 0, true), (false, 3, false)]);
}

#[test]
fn a_bulwark_turns_its_shield_to_the_player_and_is_hurt_only_from_behind() {
    let mut scene = Scene::bare();
    scene.put_foe(Kind::Bulwark, right(1500.0), Stance::Hunting, 0);
    scene.run.foes.each(|foe| foe.facing = Vec2::X);
    scene.until(10 * SECOND, |scene| scene.foe().facing.x < -0.99);
    let (dealt, lost) = scene.collide(striker(), Vec2::NEG_X);
    assert!(dealt == 0.0 && lost > 0.0);
    assert!(scene.collide(striker(), Vec2::X).0 > 0.0);
}

#[test]
fn enemies_in_one_place_part() {
    let mut scene = Scene::bare();
    [500.0, 501.0]
        .into_iter()
        .for_each(|x| scene.put_foe(Kind::Dart, right(x), Stance::Resting, 999));
    scene.pass(2 * SECOND);
    let pair = foes(&scene.run);
    assert!(pair[0].position.distance(pair[1].position) > 1.9 * pair[0].radius());
}

/// One that stuck on a pillar or a corner would have to be searched for in the fog.
#[test]
fn every_roused_walker_finds_the_player_in_the_room_before() {
    let is_walker = |kind: &&Kind| !kind.is_boss() && **kind != Kind::Hive;
    for (seed, &kind) in (0..).zip(Kind::ALL.iter().filter(is_walker).cycle().take(49)) {
        let mut scene = Scene::in_room(seed, seed as usize % LEVELS, 2, 0);
        let [before, here] = [1, 2].map(|room| scene.run.level.rooms[room]);
        scene.run.foes.clear();
        scene.run.player.position = before.entrance;
        scene.put_foe(kind, here.exit - before.entrance, Stance::Hunting, 0);
        let has_come = (0..240 * SECOND).any(|_| {
            scene.pass(1);
            scene.log.iter().any(|it| matches!(it, Event::WindUp { .. } | Event::Hurt))
        });
        assert!(has_come, "seed {seed}: {:?}", scene.foe());
    }
}
