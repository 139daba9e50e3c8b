//! Spinning out hexlings, and paying for them.

use super::*;

fn spinning(larder: f32) -> Scene {
    let mut scene = Scene::bare();
    scene.run.player.larder = larder;
    scene.give(Command::Spawn(true));
    scene
}

#[test]
fn a_story_begins_with_no_hexling_and_the_first_is_free_but_not_the_second() {
    let mut scene = Scene::story(0, 0);
    assert_eq!((scene.run.cloud.count(), scene.run.player.larder), (0, 0.0));
    scene.give(Command::Spawn(true));
    scene.pass(ticks_in(5.0 / SPAWN_RATE));
    assert_eq!((scene.run.cloud.count(), scene.count(|it| *it == Event::Spawned)), (1, 1));
    assert!(scene.saw(Event::CannotSpawn { is_full: false }));
}

#[test]
fn a_player_with_no_hexling_and_no_food_can_always_make_one() {
    let mut scene = spinning(0.0);
    for _ in 0..3 {
        scene.until(ticks_in(2.0 / SPAWN_RATE), |scene| scene.run.cloud.count() == 1);
        scene.run.cloud.each(|_, hexling| hexling.health = 0.0);
        scene.until(1, |scene| scene.run.cloud.count() == 0);
    }
}

#[test]
fn each_further_hexling_costs_a_morsel() {
    let mut scene = spinning(4.5);
    scene.pass(ticks_in(10.0 / SPAWN_RATE));
    assert_eq!((scene.run.cloud.count(), scene.run.player.larder), (5, 0.5));
}

#[test]
fn nothing_is_spawned_once_the_spinning_stops() {
    let mut scene = spinning(4.0);
    scene.until(SECOND * 5, |scene| scene.run.cloud.count() == 2);
    scene.give(Command::Spawn(false));
    scene.pass(ticks_in(3.0 / SPAWN_RATE));
    assert_eq!(scene.run.cloud.count(), 2);
}

#[test]
fn the_cloud_stops_growing_at_its_limit_and_the_food_is_kept() {
    let mut scene = spinning(5.0);
    scene.hatch(scene.run.limit() - 2);
    scene.pass(ticks_in(5.0 / SPAWN_RATE));
    assert_eq!((scene.run.cloud.count(), scene.run.player.larder), (LEVEL_PLANS[0].cloud, 3.0));
    assert!(scene.saw(Event::CannotSpawn { is_full: true }));
}

#[test]
fn the_limit_is_tens_then_hundreds_then_thousands() {
    let digits = [0, 1, 2].map(|level| Scene::story(0, level).run.limit().ilog10());
    assert_eq!(digits, [1, 2, 3]);
}

#[test]
fn each_door_raises_the_limit() {
    for (level, plan) in LEVEL_PLANS.iter().enumerate() {
        let mut scene = Scene::story(0, level);
        assert_eq!(scene.run.limit(), plan.first_cloud);
        for _ in 0..=plan.fights.len() {
            let before = scene.run.limit();
            scene.open_doors(1);
            assert!(scene.run.limit() > before);
        }
        assert_eq!(scene.run.limit(), plan.cloud);
    }
}

#[test]
fn no_hexling_is_born_in_a_wall_wherever_the_player_stands() {
    for level in 0..LEVELS {
        let (mut scene, mut rng) = (Scene::story(3, level), Rng::stream(0, "test"));
        scene.open_doors(3);
        for _ in 0..300 {
            let run = &mut scene.run;
            let room = run.level.rooms[1 + rng.below(3) as usize];
            let way = rng.direction();
            let reach = run.walls.ray(room.entrance, way, 1000.0) - PLAYER_RADIUS;
            run.player.position = room.entrance + way * reach * rng.unit();
            run.cloud.clear();
            run.hatch(500, 300.0);
            assert!(bodies(run).iter().all(|body| run.walls.clearance(body.position) > 0.0));
        }
    }
}
