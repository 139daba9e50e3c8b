//! A Cloud of Hexlings, played through its real view.

use crate::rig::*;
use crate::runs::{self, TITLE, begin, resume};
use pentacade_core::draw::MAX_QUADS;
use pentacade_core::input::InputEvent::*;
use pentacade_core::input::{Key, PointerId};
use pentacade_core::math::{Vec2, vec2};
use pentacade_core::progress::Memory;
use pentacade_core::rules::Outcome;
use pentacade_core::session::Simulation;
use pentacade_core::settings::{Settings, Value};
use pentacade_core::shell::Launch;

const OTHER_THUMB: PointerId = PointerId::Finger(7);

fn hold(rig: &mut Rig, key: Key, seconds: f64) {
    rig.send(&[KeyDown(key)]);
    rig.wait(seconds);
    rig.send(&[KeyUp(key)]);
}

fn wait_for(rig: &mut Rig, what: &str) {
    for _ in 0..300 {
        if rig.stat(what) > 0 {
            return;
        }
        rig.wait(0.1);
    }
    panic!("no {what} in half a minute: {}", rig.status());
}

/// Where the middle of the cloud is, seen from the player.
fn cloud_offset(rig: &Rig) -> Vec2 {
    vec2(rig.stat("cloud_x") as f32, rig.stat("cloud_y") as f32) - rig.position()
}

fn swarm_of(count: u32) -> Launch {
    let mut settings = Settings::new(HEXLINGS.rulebook.settings);
    settings.set("mode", &Value::Text("swarm".into())).unwrap();
    settings.set("hexlings", &Value::Number(count.into())).unwrap();
    let mut launch = Launch::default();
    (launch.game, launch.settings) = (Some(2), Some(settings));
    launch
}

fn small_swarm(display: pentacade_core::ui::Display) -> Rig {
    let mut rig = Rig::new(display, swarm_of(200));
    rig.click(&["Play"]);
    rig
}

#[test]
fn the_keyboard_alone_gets_out_of_the_first_room() {
    let mut rig = Rig::new(desktop(), Launch::default());
    rig.click(&[TITLE]);
    rig.press(&[Key::Space]);
    assert_eq!((rig.screen(), rig.stat("hexlings"), rig.stat("charging")), ("play", 0, 0));
    let start = rig.position();
    hold(&mut rig, Key::D, 0.2);
    hold(&mut rig, Key::W, 0.2);
    assert!(rig.position().x > start.x + 30.0 && rig.position().y < start.y - 30.0);
    hold(&mut rig, Key::LeftShift, 1.0);
    assert_eq!(rig.stat("hexlings"), 1, "only the first is free");
    for _ in 0..6 {
        rig.press(&[Key::Space]);
        wait_for(&mut rig, "carried");
        rig.wait(0.5);
        rig.press(&[Key::Space]);
        wait_for(&mut rig, "food");
        hold(&mut rig, Key::LeftShift, 1.5);
        if rig.stat("room") == 1 {
            return assert_eq!(rig.status().draw_allocations, 0);
        }
    }
    panic!("the door stayed shut: {}", rig.status());
}

#[test]
fn a_charge_spreads_until_the_mouse_moves_and_then_follows_it() {
    let mut rig = small_swarm(desktop());
    rig.press(&[Key::Space]);
    rig.wait(0.6);
    assert!(rig.stat("charging") == 1 && cloud_offset(&rig).length() < 90.0);
    rig.press(&[Key::Space]);
    rig.wait(1.0);
    rig.tap(vec2(640.0, 30.0));
    rig.wait(0.9);
    assert!(rig.stat("charging") == 1 && cloud_offset(&rig).y < -150.0);
}

#[test]
fn q_and_r_bend_a_charge_opposite_ways() {
    let drift = |key| {
        let mut rig = small_swarm(desktop());
        rig.send(&[KeyDown(key)]);
        rig.tap(vec2(640.0, 30.0));
        rig.wait(0.8);
        cloud_offset(&rig).x
    };
    let (left, right) = (drift(Key::Q), drift(Key::R));
    assert!(left < -60.0 && right > 60.0, "{left} and {right}");
}

#[test]
fn one_thumb_steers_while_the_other_spawns_and_taps_to_flip() {
    let mut rig = begin(phone(), "Story");
    let (start, spawn, charge) = (rig.position(), rig.find("Spawn"), rig.find("Charge"));
    let base = vec2(200.0, 1900.0);
    rig.send(&[PointerDown(OTHER_THUMB, base), PointerMove(OTHER_THUMB, base - vec2(0.0, 300.0))]);
    rig.send(&[PointerDown(THUMB, spawn)]);
    rig.wait(0.6);
    rig.send(&[PointerUp(THUMB, spawn)]);
    assert!(rig.position().y < start.y - 40.0 && rig.stat("hexlings") == 1);
    for charging in [1, 0, 1] {
        rig.tap(charge);
        assert_eq!(rig.stat("charging"), charging);
    }
}

#[test]
fn a_drag_from_the_charge_button_aims_until_it_is_let_go() {
    let mut rig = small_swarm(phone_on_its_side());
    let (charge, up) = (rig.find("Charge"), vec2(0.0, -200.0));
    rig.send(&[PointerDown(THUMB, charge), PointerMove(THUMB, charge + up)]);
    rig.wait(0.9);
    assert!(rig.stat("charging") == 1 && cloud_offset(&rig).y < -150.0);
    rig.send(&[PointerUp(THUMB, charge + up)]);
    assert_eq!(rig.stat("charging"), 0);
}

#[test]
fn a_held_charge_button_recalls_when_let_go_but_a_sloppy_tap_does_not() {
    let mut rig = small_swarm(phone());
    let (charge, slip) = (rig.find("Charge"), vec2(42.0, 0.0));
    rig.send(&[PointerDown(THUMB, charge)]);
    rig.wait(0.6);
    assert_eq!(rig.stat("charging"), 1);
    rig.send(&[PointerUp(THUMB, charge)]);
    assert_eq!(rig.stat("charging"), 0);
    rig.send(&[
        PointerDown(THUMB, charge),
        PointerMove(THUMB, charge + slip),
        PointerUp(THUMB, charge + slip),
    ]);
    assert_eq!(rig.stat("charging"), 1);
}

#[test]
fn a_gift_is_taken_by_number_by_arrows_or_by_a_click_but_not_in_haste() {
    let choices: [&dyn Fn(&mut Rig); 3] =
        [&|rig| rig.press(&[Key::Key3]), &|rig| rig.press(&[Key::Right, Key::Enter]), &|rig| {
            rig.click(&["Gift 3"])
        }];
    for choose in choices {
        let mut rig = resume(runs::before_first_offer(), desktop());
        rig.press(&[Key::Key1]);
        let before = rig.hash();
        rig.wait(1.0);
        rig.press(&[Key::Space, Key::Space]);
        assert_eq!((rig.stat("choosing"), rig.hash()), (1, before));
        choose(&mut rig);
        assert_eq!((rig.stat("choosing"), rig.stat("room")), (0, 2));
    }
}

#[test]
fn after_game_over_enter_restarts_and_escape_leaves() {
    for (key, screen, outcome) in
        [(Key::Enter, "play", Outcome::Playing), (Key::Escape, "title", Outcome::Lost)]
    {
        let mut rig = resume(runs::before_defeat(), desktop());
        rig.wait(1.2);
        assert_eq!(rig.status().game.unwrap().outcome, Outcome::Lost);
        rig.press(&[key]);
        assert_eq!((rig.screen(), rig.status().game.unwrap().outcome), (screen, outcome));
    }
}

#[test]
fn a_win_is_scored_and_its_feats_reach_the_runs_after_a_restart() {
    assert_eq!(begin(desktop(), "Story").stat("health"), 100);
    let mut rig = resume(&runs::before_victory(), desktop());
    rig.wait(1.2);
    assert_eq!(rig.status().game.unwrap().outcome, Outcome::Won);
    assert!(
        rig.has("Play again (Enter)") && rig.host.storage.files.contains_key("hexlings.scores")
    );

    let mut rig = rig.reopened();
    rig.click(&[TITLE, "Play"]);
    assert!(rig.stat("health") > 100, "Pathfinder gives Vigour");
    assert_eq!(rig.stat("choosing"), 1, "finishing the story gives a first choice");
}

#[test]
fn a_bots_boss_fight_is_drawn_without_allocating() {
    let mut launch = Launch::default();
    (launch.game, launch.bot, launch.seed) = (Some(2), Some("shepherd"), Some(1));
    let mut settings = Settings::new(HEXLINGS.rulebook.settings);
    settings.set("damage_percent", &Value::Number(0.0)).unwrap();
    launch.settings = Some(settings);
    let mut rig = Rig::new(desktop(), launch);
    let mut ticks = 0;
    while rig.stat("level") == 1 {
        ticks += 300;
        assert!(ticks < 60_000, "the bot is stuck: {}", rig.status());
        rig.shell.skip(ticks, rig.display, &mut |_| {});
        (0..4).for_each(|_| rig.frame(0.1));
        assert!(rig.shell.draw_list().batches().len() <= 12, "{}", rig.status());
    }
    assert_eq!(rig.status().draw_allocations, 0);
}

#[test]
fn a_cloud_of_100_000_is_drawn_autosaved_and_resumed() {
    let mut rig = Rig::new(desktop(), swarm_of(100_000));
    rig.click(&["Play"]);
    let saved = |storage: &Memory| storage.files["hexlings-swarm.save"].clone();
    let first = saved(&rig.host.storage);
    assert!(first.len() < 4 << 20, "a save takes {} bytes", first.len());
    (0..55).for_each(|_| rig.frame(0.1));
    assert!(rig.shell.draw_list().quads().len() < MAX_QUADS, "some of the picture was dropped");
    assert!(saved(&rig.host.storage) == first, "so large a game is saved less often");
    assert_eq!(rig.status().draw_allocations, 0);

    rig.send(&[FocusLost]);
    let resumed: Box<dyn Simulation> =
        HEXLINGS.rulebook.load(&saved(&rig.host.storage), None).unwrap();
    assert_eq!((resumed.report().hash, resumed.entities() > 100_000), (rig.hash(), true));
}
