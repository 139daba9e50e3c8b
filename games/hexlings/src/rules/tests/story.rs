//! Doors, waves, sigils, portals and the two endings.

use super::*;

/// Destroys every wave of the room that the player is in, as it comes.
pub fn clear(scene: &mut Scene) {
    let is_clear = (0..60 * SECOND).any(|_| {
        scene.slay_all();
        scene.run.quest.stage == Stage::Cleared
    });
    assert!(is_clear);
}

pub fn at_an_offer(seed: u64) -> Scene {
    let mut scene = Scene::in_room(seed, 0, 1, 10);
    clear(&mut scene);
    scene.visit(scene.run.quest.sigil.unwrap());
    scene
}

pub fn at_a_portal(level: usize, count: u32) -> Scene {
    let mut scene = Scene::in_lair(0, level, count);
    clear(&mut scene);
    scene.visit(scene.run.quest.sigil.unwrap());
    assert_eq!(scene.run.quest.portal, None);
    scene.give(Command::Choose(0));
    scene
}

#[test]
fn the_first_door_opens_for_a_large_enough_cloud() {
    let mut scene = Scene::story(0, 0);
    scene.hatch(HAVEN_CLOUD - 1);
    scene.pass(SECOND);
    assert_eq!((scene.run.quest.frontier, scene.run.foes.count()), (0, 0));
    scene.hatch(1);
    scene.pass(1);
    assert!(scene.saw(Event::DoorOpened { at: scene.run.level.doors[0].center }));
    let (garrison, room) = (foes(&scene.run), scene.run.level.rooms[1]);
    assert!(!garrison.is_empty() && garrison.iter().all(|foe| room.holds(foe.position)));
}

#[test]
fn a_door_stops_the_player_until_it_is_open() {
    for (seed, open_doors) in (0..10).flat_map(|seed| [(seed, 0), (seed, 1)]) {
        let mut scene = Scene::story(seed, 0);
        scene.open_doors(open_doors);
        let door = scene.run.level.doors[0];
        scene.run.player.position = scene.run.level.rooms[0].exit;
        scene.give(Command::steer(door.along));
        scene.pass(3 * SECOND);
        let is_through = (scene.run.player.position - door.center).dot(door.along) > 0.0;
        assert_eq!(is_through, open_doors == 1);
    }
}

#[test]
fn waves_wait_for_the_player_and_for_the_last_enemy_before() {
    let mut scene = Scene::in_room(0, 0, 1, 0);
    scene.edit("damage_percent", 0);
    let entrance = scene.run.player.position;
    scene.visit(scene.run.level.start());
    scene.slay_all();
    scene.pass(2 * WAVE_LULL_TICKS);
    assert!(!scene.saw(Event::Entered) && !scene.saw(Event::Rift));
    scene.visit(entrance);
    assert_eq!(scene.until(60 * SECOND, |scene| scene.saw(Event::Rift)), WAVE_LULL_TICKS);
    assert!(foes(&scene.run).iter().all(|foe| foe.stance == Stance::Arriving));
    scene.pass(2 * WAVE_LULL_TICKS);
    assert_eq!(scene.count(|it| *it == Event::Rift), 1);
}

#[test]
fn the_last_wave_leaves_a_sigil_whose_gift_opens_the_door() {
    let mut scene = at_an_offer(0);
    let rifts = scene.count(|it| *it == Event::Rift) as u32;
    assert_eq!((rifts + 1, scene.run.record.rooms), (LEVEL_PLANS[0].fights[0].waves, 1));
    let (offer, door) = (scene.run.quest.offer.unwrap(), scene.run.level.doors[1].center);
    assert!(scene.saw(Event::Offered) && scene.run.walls.clearance(door) < 0.0);
    scene.give(Command::Choose(2));
    assert_eq!(offer.map(|gift| scene.run.gifts.rank(gift)), [0, 0, 1]);
    assert!(scene.run.walls.clearance(door) > 0.0 && scene.run.quest.sigil.is_none());
}

#[test]
fn the_world_stands_still_during_an_offer() {
    let mut scene = at_an_offer(0);
    scene.give(Command::Steer(127, 0));
    let before = hash_of(&scene.run);
    scene.pass(SECOND);
    assert_eq!(hash_of(&scene.run), before);
    scene.give(Command::Choose(0));
    scene.until(1, |scene| scene.run.player.velocity != Vec2::ZERO);
}

#[test]
fn with_no_gifts_left_to_offer_the_sigil_opens_the_door_by_itself() {
    let mut scene = Scene::in_room(0, 0, 1, 0);
    (0..MAX_RANK).flat_map(|_| Gift::ALL).for_each(|&gift| scene.run.grant(gift));
    clear(&mut scene);
    scene.visit(scene.run.quest.sigil.unwrap());
    assert_eq!((scene.run.quest.offer, scene.run.quest.frontier), (None, 2));
}

#[test]
fn a_portal_heals_the_player_and_splits_the_cloud_and_keeps_the_gifts() {
    for (level, count) in [(0, 20), (1, 0)] {
        let mut scene = at_a_portal(level, count);
        scene.run.player.health = 1.0;
        scene.visit(scene.run.quest.portal.unwrap());
        let run = &scene.run;
        assert!(scene.saw(Event::LevelBegan) && usize::from(run.quest.level) == level + 1);
        assert_eq!((run.player.position, run.player.health), (run.level.start(), run.max_health()));
        assert_eq!(run.cloud.count(), (count * PORTAL_SPLIT).max(HAVEN_CLOUD));
        assert_eq!(Gift::ALL.iter().map(|&gift| run.gifts.rank(gift)).sum::<u8>(), 1);
    }
}

#[test]
fn the_third_boss_falling_wins_the_run_whatever_comes_after() {
    let mut scene = Scene::in_lair(0, 2, 0);
    scene.slay_all();
    assert!(scene.saw(Event::Won) && scene.run.record.points > VICTORY_POINTS);
    scene.kill_player();
    scene.until(VICTORY_TICKS.into(), |scene| scene.run.outcome() == Outcome::Won);
    assert_eq!(scene.run.score().map(|score| (score.details[0], score.over)), Some((3, true)));
    assert!(!scene.saw(Event::Died));
}

#[test]
fn death_withers_the_cloud_and_ends_the_run_for_good() {
    let mut scene = Scene::bare().with_cloud(10);
    scene.kill_player();
    assert!(scene.saw(Event::Died) && scene.run.outcome() == Outcome::Playing);
    scene.give(Command::Spawn(true));
    scene.until(DEFEAT_TICKS.into(), |scene| scene.run.outcome() == Outcome::Lost);
    assert_eq!(scene.run.cloud.count(), 0);
    let end = hash_of(&scene.run);
    scene.give(Command::Charge);
    scene.pass(SECOND);
    assert_eq!(hash_of(&scene.run), end);
}

#[test]
fn a_boss_that_falls_after_the_player_wins_nothing() {
    let mut scene = Scene::in_lair(0, 2, 0);
    scene.kill_player();
    scene.slay_all();
    scene.until(DEFEAT_TICKS.into(), |scene| scene.run.outcome() == Outcome::Lost);
    assert!(!scene.run.achieved.has(Feat::Metagon));
}
