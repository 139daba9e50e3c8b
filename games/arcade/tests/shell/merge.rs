//! Pixel Merge Mania, played by taps and keys.

use crate::rig::*;
use pentacade_core::input::InputEvent::*;
use pentacade_core::input::{Key, PointerId};
use pentacade_core::math::vec2;
use pentacade_core::session::Setup;
use pentacade_core::settings::{Settings, Value};
use pentacade_core::shell::Launch;

#[test]
fn a_tap_places_an_item_and_an_occupied_cell_only_shakes() {
    let mut rig = Rig::merging(phone(), "Classic");
    rig.click(&["Cell 2,4"]);
    assert_eq!((rig.stat("moves"), rig.stat("items")), (1, 1));
    rig.wait(1.0);
    let placed = rig.status().game.unwrap().hash;
    rig.click(&["Cell 2,4"]);
    assert_eq!((rig.status().game.unwrap().hash, rig.status().notice), (placed, None));
}

#[test]
fn taps_faster_than_any_animation_give_the_same_game_as_slow_ones() {
    let [mut slow, mut fast] = [(); 2].map(|()| Rig::merging(phone(), "Garden"));
    let cells = slow.cells();
    for &cell in cells.iter().cycle().step_by(7).take(60) {
        slow.tap(cell);
        slow.wait(1.0);
        fast.shell.input(PointerDown(THUMB, cell));
        fast.shell.input(PointerUp(THUMB, cell));
    }
    fast.wait(1.1);
    assert!(slow.stat("score") > 0);
    assert_eq!(fast.hash(), slow.hash());
}

#[test]
fn two_thumbs_that_overlap_both_count() {
    let mut rig = Rig::merging(phone(), "Classic");
    let (left, right, other) = (rig.find("Cell 1,1"), rig.find("Cell 5,5"), PointerId::Finger(7));
    rig.send(&[
        PointerDown(THUMB, left),
        PointerDown(other, right),
        PointerUp(THUMB, left),
        PointerUp(other, right),
    ]);
    assert_eq!(rig.stat("moves"), 2);
}

#[test]
fn a_press_that_slides_off_the_grid_does_nothing() {
    let mut rig = Rig::merging(phone(), "Classic");
    let (cell, away) = (rig.find("Cell 1,1"), vec2(500.0, 20.0));
    rig.send(&[PointerDown(THUMB, cell), PointerMove(THUMB, away), PointerUp(THUMB, away)]);
    assert_eq!(rig.stat("moves"), 0);
}

#[test]
fn the_arrows_and_enter_reach_the_same_cell_as_a_tap() {
    let [mut keys, mut taps] = [(); 2].map(|()| Rig::merging(desktop(), "Classic"));
    keys.press(&[Key::Left, Key::Left, Key::Left, Key::Down, Key::Enter]);
    taps.click(&["Cell 1,4"]);
    assert_eq!((keys.stat("moves"), keys.hash()), (1, taps.hash()));
}

#[test]
fn r_asks_in_mid_game_and_escape_opens_the_menu() {
    let mut rig = Rig::merging(desktop(), "Classic");
    rig.press(&[Key::R]);
    assert_eq!(rig.screen(), "play");
    rig.press(&[Key::Enter, Key::R]);
    assert_eq!(rig.screen(), "restart");
    rig.press(&[Key::Escape]);
    assert_eq!((rig.screen(), rig.stat("moves")), ("play", 1));
    rig.press(&[Key::R, Key::Enter]);
    assert_eq!((rig.screen(), rig.stat("moves")), ("play", 0));
    rig.press(&[Key::Escape]);
    assert_eq!(rig.screen(), "pause");
}

#[test]
fn classic_has_no_tools() {
    let has_undo = |mode| Rig::merging(phone(), mode).has("Undo");
    assert_eq!(["Garden", "Classic", "Daily"].map(has_undo), [true, false, true]);
}

#[test]
fn undo_takes_a_move_back_and_a_missing_power_up_says_how_to_earn_one() {
    let mut rig = Rig::merging(phone(), "Garden");
    rig.play_merge(3);
    rig.click(&["Undo"]);
    assert_eq!(rig.stat("moves"), 2);
    rig.click(&["Magnet"]);
    assert!(rig.status().notice.unwrap().starts_with("Earn power-ups"));
}

#[test]
fn each_power_up_is_used_by_touch() {
    let settings = Settings::new(MERGE.rulebook.settings);
    let mut game = MERGE.rulebook.start(Setup::new(3, settings).with_bot("planner"));
    game.run(6000, || 0);
    for tool in ["Shovel", "Magnet", "Shuffle"] {
        let mut rig = Rig::new(phone(), Launch::default());
        rig.host.storage.files.insert("merge-garden.save".into(), game.save());
        rig.click(&["Pixel Merge Mania", "Continue"]);
        let (items, moves) = (rig.stat("items"), rig.stat("moves"));
        // One of several jars.
        rig.click(&[tool, "Cell 2,2"][..if tool == "Shuffle" { 1 } else { 2 }]);
        assert!(rig.stat("items") < items && rig.stat("moves") == moves + 1, "{tool}");
    }
}

#[test]
fn a_merge_vibrates_unless_that_is_switched_off() {
    for wanted in [true, false] {
        let mut rig = Rig::merging(phone(), "Garden");
        if !wanted {
            rig.click(&["Pause", "Options", "Vibration", "Close", "Resume"]);
        }
        rig.play_merge(20);
        assert!(rig.stat("score") > 0);
        assert_eq!(!rig.host.pulses.is_empty(), wanted);
    }
}

#[test]
fn a_whole_game_allocates_in_no_tick_or_frame_and_invites_another() {
    for mode in ["Garden", "Classic"] {
        let mut rig = Rig::merging(phone(), mode);
        rig.finish_merge();
        assert_eq!((rig.status().draw_allocations, rig.status().game.unwrap().allocations), (0, 0));
        rig.click(&["Play again"]);
        assert_eq!((rig.screen(), rig.stat("moves")), ("play", 0));
    }
}

#[test]
fn a_bot_is_watched_to_the_rainbow_and_a_jackpot_without_allocating() {
    let mut settings = Settings::new(MERGE.rulebook.settings);
    let five = ["a", "b", "c", "d", "e"].map(|name| Value::Text(name.into()));
    settings.set("tier_names", &Value::List(five.into())).unwrap();
    let mut launch = Launch::default();
    (launch.game, launch.bot, launch.settings) = (Some(1), Some("planner"), Some(settings));
    let mut rig = Rig::new(desktop(), launch);
    rig.wait(90.0);
    assert_eq!((rig.stat("top_tier"), rig.status().draw_allocations), (5, 0));
    assert_eq!(rig.host.storage.files.len(), 0, "a bot's game is not the player's");
}

#[test]
fn the_daily_board_is_the_dates_whatever_has_been_edited() {
    let plain = Rig::merging(phone(), "Daily");
    assert_eq!(plain.status().game.unwrap().seed, 20_261_201);

    let mut rig = Rig::new(phone(), Launch::default());
    rig.click(&[
        "Pixel Merge Mania",
        "Edit game",
        "Grid size more",
        "Apply",
        "Mode: Daily",
        "Play",
    ]);
    assert_eq!(rig.hash(), plain.hash());
    rig.host.days_passed = 1;
    rig.click(&["Pause", "Title screen", "Play today's", "New game"]);
    assert_eq!(rig.status().game.unwrap().seed, 20_261_202);
}

#[test]
fn passing_the_best_throws_confetti_once() {
    let mut rigs = [(); 2].map(|()| Rig::merging(phone(), "Daily"));
    rigs.iter_mut().for_each(|rig| rig.click(&["Skip the hints"]));
    rigs[1].play_merge(6);
    let best = rigs[1].stat("score");
    rigs[1].press(&[Key::R, Key::Enter]);

    // The same game with and without a best to beat differs by little but the confetti.
    let (mut showers, mut was_falling) = (0, false);
    for step in 0..16 * 4 {
        let [plain, chasing] = rigs.each_mut().map(|rig| {
            rig.play_merge(1 + step / 4);
            rig.wait(0.5);
            rig.shell.draw_list().quads().len()
        });
        let is_falling = chasing > plain + 100;
        assert!(!is_falling || rigs[1].stat("score") > best);
        showers += u32::from(is_falling && !was_falling);
        was_falling = is_falling;
    }
    assert_eq!(showers, 1);
}

#[test]
fn the_hints_are_given_once() {
    let mut rig = Rig::merging(phone(), "Garden");
    rig.wait(0.5);
    rig.click(&["Skip the hints"]);
    let mut rig = rig.reopened();
    rig.click(&["Pixel Merge Mania", "Continue"]);
    rig.wait(0.5);
    assert!(!rig.has("Skip the hints"));
}

#[test]
fn the_program_sleeps_while_the_player_thinks() {
    let mut rig = Rig::merging(phone(), "Classic");
    rig.wait(21.0);
    assert!(!rig.awake);
    rig.click(&["Cell 1,1"]);
    assert_eq!((rig.awake, rig.stat("moves")), (true, 1));
}

#[test]
fn enter_on_the_title_screen_plays() {
    let mut rig = Rig::new(desktop(), Launch::default());
    rig.press(&[Key::Right, Key::Enter, Key::Enter]);
    assert!(rig.screen() == "play" && rig.has("Undo"));
}
