//! Refusals, and settings edited in mid-game.

use super::combat::striker;
use super::feeding::{appetite, regrowth};
use super::*;

#[track_caller]
fn assert_refused(scene: &mut Scene, command: Command, refusal: Refusal) {
    let before = (hash_of(&scene.run), scene.log.len());
    assert_eq!(scene.try_to(command), Err(refusal));
    assert_eq!((hash_of(&scene.run), scene.log.len()), before);
}

#[test]
fn a_refused_command_changes_nothing() {
    let mut scene = story::at_an_offer(0);
    assert_refused(&mut scene, Command::Choose(3), Refusal::NoSuchGift);
    assert_refused(&mut scene, Command::Inherit(1), Refusal::AlreadyBegun);

    let mut scene = Scene::bare();
    assert_refused(&mut scene, Command::Choose(0), Refusal::NoSuchGift);
    scene.give(Command::Inherit(1));
    assert_refused(&mut scene, Command::Inherit(2), Refusal::AlreadyBegun);
    scene.put_trap(TrapKind::Hush, Vec2::ZERO);
    scene.pass(1);
    assert_refused(&mut scene, Command::Charge, Refusal::Hushed);
}

#[test]
fn a_second_seat_is_refused() {
    let mut run = Scene::bare().run;
    let result = run.apply(Seat(1), Command::Charge, &mut Queue::new(1));
    assert_eq!((result, run.orders.charging), (Err(Refusal::NoSuchSeat), false));
}

#[test]
fn each_percentage_takes_effect_in_mid_game() {
    type Measure = fn(Scene) -> f32;
    let measures: [(&str, Measure); 4] = [
        ("hunger_percent", |scene| appetite(scene, Command::Recall)),
        ("regrowth_percent", |mut scene| regrowth(&mut scene, 0)),
        ("damage_percent", |mut scene| scene.shoot_player()),
        ("toughness_percent", |mut scene| 1.0 / scene.strike(striker()).0),
    ];
    for (key, measure) in measures {
        let [usual, doubled] = [100, 200].map(|percent| {
            let mut scene = Scene::bare();
            scene.put_food(right(-1000.0));
            scene.pass(1);
            scene.edit(key, percent);
            measure(scene)
        });
        assert_near(doubled / usual, 2.0);
    }
}

#[test]
fn the_settings_of_a_new_game_leave_this_one_and_its_save_alone() {
    let mut scene = Scene::in_room(0, 1, 1, 20);
    let before = hash_of(&scene.run);
    scene.settings.set("mode", &Value::Text("swarm".into())).unwrap();
    scene.edit("hexlings", 7);
    scene.edit("first_level", 3);
    assert_eq!(hash_of(&scene.run), before);
    let loaded = scene.session(None);
    let run = loaded.rules();
    assert_eq!((run.mode, run.quest.level, run.cloud.count()), (Mode::Story, 1, 20));
}
