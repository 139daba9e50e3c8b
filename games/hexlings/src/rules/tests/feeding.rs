//! Hunger, food, and carrying it home.

use super::*;
use pentacade_core::session::Simulation;

const TABLE: Vec2 = vec2(300.0, 0.0);

/// One hexling, held on a cluster of food during a charge.
pub fn meal(mut scene: Scene, hexling: Hexling) -> Scene {
    scene.put_food(TABLE);
    scene.put(TABLE, pinned(hexling));
    scene.give(Command::Charge);
    scene
}

/// The hunger of a hexling after a second under `order`.
pub fn appetite(mut scene: Scene, order: Command) -> f32 {
    scene.put(right(INNER_ORBIT), fresh());
    scene.give(order);
    scene.pass(SECOND);
    scene.hexling().hunger
}

/// What grows back of the first cluster in `room` in a second.
pub fn regrowth(scene: &mut Scene, room: usize) -> f32 {
    let level = &mut scene.run.level;
    let index = level.food.iter().position(|it| level.rooms[room].holds(it.position)).unwrap();
    level.food[index].stock = 0.0;
    scene.pass(SECOND);
    scene.run.level.food[index].stock
}

fn needy() -> Hexling {
    Hexling { health: 0.3, hunger: 0.8, ..fresh() }
}

#[test]
fn hunger_grows_in_orbit_and_in_a_charge_each_at_its_rate() {
    assert_near(appetite(Scene::bare(), Command::Recall), 1.0 / ORBIT_HUNGER_SECONDS);
    assert_near(appetite(Scene::bare(), Command::Charge), 1.0 / CHARGE_HUNGER_SECONDS);
}

#[test]
fn a_hungry_hexling_strikes_more_feebly_and_flies_more_slowly() {
    let dealt = |hunger| Scene::bare().strike(Hexling { hunger, ..fresh() }).0;
    assert_eq!(dealt(HUNGRY), dealt(0.0));
    assert_near(dealt(1.0), dealt(0.0) * (1.0 - STARVED_FEEBLENESS));
    let flown = |hunger| {
        let mut scene = Scene::bare();
        scene.put(right(1500.0), Hexling { hunger, ..fresh() });
        scene.pass(SECOND);
        1500.0 - scene.farthest()
    };
    assert!(flown(1.0) < flown(0.0) * (1.0 - STARVED_SLOWNESS / 2.0));
}

#[test]
fn hunger_costs_no_health_until_it_is_whole_and_then_kills() {
    let mut scene = Scene::bare();
    scene.put(right(INNER_ORBIT), Hexling { hunger: 1.0 - 2.0 / ORBIT_HUNGER_SECONDS, ..fresh() });
    scene.pass(SECOND);
    assert_eq!(scene.hexling().health, 1.0);
    let lived =
        scene.until(ticks_in(2.0 * STARVATION_SECONDS), |scene| scene.run.cloud.count() == 0);
    assert_near(lived as f32 * TICK_SECONDS, 1.0 + STARVATION_SECONDS);
    assert_eq!(scene.count(|it| matches!(it, Event::Withered { .. })), 1);
}

#[test]
fn feeding_sates_and_heals_and_uses_the_food_up() {
    let mut scene = meal(Scene::bare(), needy());
    scene.pass(ticks_in(MEAL_SECONDS) + 1);
    assert!(scene.hexling().hunger < 0.01 && scene.hexling().health == 1.0);
    assert!(scene.run.level.food[0].stock < 1.0 && scene.saw(Event::Fed { at: MIDDLE + TABLE }));
}

#[test]
fn nothing_is_eaten_without_a_charge_or_out_of_reach_or_from_crumbs() {
    let spoilers: [fn(&mut Scene); 3] = [
        |scene| scene.give(Command::Recall),
        |scene| scene.run.level.food[0].position.y += scene.run.food_radius() + TILE,
        |scene| scene.run.level.food[0].stock = 0.0,
    ];
    for spoil in spoilers {
        let mut scene = meal(Scene::bare(), needy());
        spoil(&mut scene);
        scene.pass(5);
        assert!(scene.hexling().hunger > needy().hunger);
        assert_eq!(scene.hexling().health, needy().health);
    }
}

#[test]
fn a_starving_cloud_can_eat_a_cluster_bare() {
    let mut scene = meal(Scene::bare(), needy());
    (0..LEVEL_PLANS[0].cloud).for_each(|_| scene.put(TABLE, needy()));
    let is_bare = (0..60 * SECOND).any(|_| {
        scene.run.cloud.each(|_, hexling| *hexling = pinned(needy()));
        scene.pass(1);
        scene.run.level.food[0].stock < CRUMBS
    });
    assert!(is_bare);
}

#[test]
fn food_is_carried_and_is_banked_only_in_orbit() {
    let mut scene = Scene::bare().with_cloud(1);
    scene.put_food(TABLE);
    scene.give(Command::aim(TABLE));
    scene.give(Command::Charge);
    scene.until(5 * SECOND, |scene| scene.hexling().cargo > 0);
    let morsels = scene.hexling().cargo.into();
    scene.give(Command::Recall);
    scene.until(5 * SECOND, |scene| scene.run.player.larder > 0.0);
    assert!(scene.all_are(State::Orbit) && scene.saw(Event::Banked { morsels }));
    assert_eq!((scene.run.player.larder, scene.hexling().cargo), (morsels as f32, 0));
}

#[test]
fn a_hexling_eats_before_it_carries() {
    let mut scene = meal(Scene::bare(), needy());
    scene.until(ticks_in(MEAL_SECONDS) + 1, |scene| scene.hexling().cargo > 0);
    assert!(scene.hexling().hunger < PECKISH + 0.01);
}

#[test]
fn a_full_larder_takes_no_more_and_nothing_is_picked_up_for_it() {
    let mut scene = meal(Scene::bare(), fresh());
    scene.run.player.larder = scene.run.larder_size();
    scene.pass(SECOND);
    assert_eq!(scene.hexling().cargo, 0);
    scene.give(Command::Recall);
    scene.put(right(INNER_ORBIT), Hexling { cargo: 9, ..fresh() });
    scene.until(SECOND, |scene| scene.saw(Event::Banked { morsels: 9 }));
    assert_eq!(scene.run.player.larder, scene.run.larder_size());
}

#[test]
fn food_regrows_until_it_is_whole_and_faster_in_a_lair() {
    for level in 0..LEVELS {
        let mut scene = Scene::story(0, level);
        scene.run.cloud.clear();
        let (usual, lair) = (regrowth(&mut scene, 1), scene.run.level.last_room());
        assert_near(usual, furniture(Purpose::Fight).regrowth / REGROWTH_SECONDS);
        assert!(regrowth(&mut scene, lair) > usual * 1.1);
        assert_eq!(scene.run.level.food[0].stock, 1.0);
    }
}

#[test]
fn the_player_heals_while_the_cloud_feeds_and_only_then() {
    let mut scene = meal(Scene::bare(), fresh());
    scene.run.player.health = 1.0;
    scene.pass(SECOND);
    assert_near(scene.run.player.health, 1.0 + HEAL_RATE);
    scene.give(Command::Recall);
    scene.pass(SECOND);
    assert_near(scene.run.player.health, 1.0 + HEAL_RATE);
    scene.run.player.health = PLAYER_HEALTH - HEAL_RATE / 4.0;
    scene.give(Command::Charge);
    scene.pass(SECOND);
    assert_eq!(scene.run.player.health, PLAYER_HEALTH);
}

#[test]
fn a_wiped_out_cloud_is_rebuilt_from_eaten_food() {
    let mut scene = Scene::story(0, 0);
    scene.run.level.food.iter_mut().for_each(|food| food.stock = 0.0);
    let mut game = scene.session(Some("shepherd"));
    let is_rebuilt = (0..ticks_in(2.0 * REGROWTH_SECONDS)).any(|_| {
        game.step();
        game.rules().cloud.count() >= HAVEN_CLOUD
    });
    assert!(is_rebuilt);
}
