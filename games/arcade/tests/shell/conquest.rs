//! Era.io's Conquest and Horde through the view, for one player and for two.

use crate::rig::*;
use pentacade_core::draw::MAX_QUADS;
use pentacade_core::input::InputEvent::*;
use pentacade_core::input::{Key, PointerId};
use pentacade_core::math::{Vec2, vec2};
use pentacade_core::ui::Display;

fn duo(display: Display) -> Rig {
    Rig::playing_with(display, &["Players: 2 players"])
}

/// A game for two in which both have stood still until they fell.
pub fn duo_fallen() -> Rig {
    let mut rig = Rig::playing_with(desktop(), &["Mode: Horde", "Players: 2 players"]);
    rig.click(&["Pause", "Edit game", "Aggression: Aggressive"]);
    rig.click(&["Rivals less"; 9]);
    rig.click(&["Apply", "Resume"]);
    let fallen = (0..1200).any(|_| {
        rig.frame(0.1);
        rig.stat("alive") + rig.stat("second_alive") == 0
    });
    assert!(fallen, "an idle player outlived two minutes of a horde");
    rig.wait(1.5);
    rig
}

/// The way that each player goes in the next tenth of a second.
fn headings(rig: &mut Rig) -> [Vec2; 2] {
    let second = |rig: &Rig| vec2(rig.stat("second_x") as f32, rig.stat("second_y") as f32);
    let before = [rig.position(), second(rig)];
    rig.wait(0.1);
    [rig.position() - before[0], second(rig) - before[1]].map(|way| way.normalize_or_zero().round())
}

#[test]
fn one_player_has_wasd_and_the_other_the_arrows() {
    let mut rig = duo(desktop());
    rig.send(&[KeyDown(Key::D)]);
    assert_eq!(headings(&mut rig), [Vec2::X, Vec2::ZERO]);
    rig.send(&[KeyDown(Key::Up)]);
    assert_eq!(headings(&mut rig), [Vec2::X, Vec2::NEG_Y]);
    rig.send(&[KeyUp(Key::D), KeyDown(Key::Left)]);
    assert_eq!(headings(&mut rig), [Vec2::ZERO, Vec2::NEG_ONE]);
}

#[test]
fn each_has_a_joystick_on_their_half_of_a_touch_screen() {
    for (display, halves) in
        [(phone(), [(0.7, 0.3), (0.3, 0.8)]), (phone_on_its_side(), [(0.2, 0.6), (0.7, 0.6)])]
    {
        let mut rig = duo(display);
        for (finger, ((x, y), way)) in (1..).zip(halves.into_iter().zip([Vec2::NEG_X, Vec2::Y])) {
            let (finger, base) = (PointerId::Finger(finger), display.pixels * vec2(x, y));
            rig.send(&[PointerDown(finger, base), PointerMove(finger, base + way * 240.0)]);
        }
        assert_eq!(headings(&mut rig), [Vec2::NEG_X, Vec2::Y]);
    }
}

#[test]
fn each_rises_by_their_own_keys_or_button() {
    let fallen = duo_fallen();
    type Way = fn(&mut Rig);
    let ways: [(Way, [i64; 2]); 6] = [
        (|rig| rig.press(&[Key::W]), [1, 0]),
        (|rig| rig.press(&[Key::Space]), [1, 0]),
        (|rig| rig.click(&["Rise, player 1"]), [1, 0]),
        (|rig| rig.press(&[Key::Left]), [0, 1]),
        (|rig| rig.press(&[Key::Enter]), [0, 1]),
        (|rig| rig.click(&["Rise, player 2"]), [0, 1]),
    ];
    for (way, alive) in ways {
        let mut rig = fallen.reopened();
        rig.click(&["Era.io", "Continue"]);
        rig.wait(1.5);
        way(&mut rig);
        assert_eq!(
            (["alive", "second_alive"].map(|name| rig.stat(name)), rig.status().notice),
            (alive, None)
        );
    }
}

#[test]
fn a_new_game_enters_the_life_of_one_who_has_outlived_the_other() {
    let mut rig = Rig::playing_with(desktop(), &["Mode: Horde", "Players: 2 players"]);
    rig.send(&[KeyDown(Key::D), KeyDown(Key::Left)]);
    let living = |rig: &Rig| rig.stat("alive") + rig.stat("second_alive");
    let one_fell = (0..1200).any(|_| {
        rig.frame(0.1);
        living(&rig) == 1
    });
    assert!(one_fell && living(&rig) == 1, "{}", rig.status());
    let first_xp = rig.stat("xp") as u32;
    rig.click(&["Pause", "Restart", "New game", "Pause", "Scores"]);
    let scores = rig.status().scores;
    assert!(scores.len() == 2 && scores.contains(&first_xp), "{scores:?}");
}

/// A paused game in which both live and have scored, and their XP, best first.
fn duo_with_xp() -> (Rig, Vec<u32>) {
    let mut rig = Rig::playing_with(desktop(), &["Mode: Horde", "Players: 2 players"]);
    rig.send(&[KeyDown(Key::D), KeyDown(Key::Left)]);
    let xp = |rig: &Rig| ["xp", "second_xp"].map(|name| rig.stat(name) as u32);
    let have_scored = (0..300).any(|_| {
        rig.frame(0.1);
        let [first, second] = xp(&rig);
        first.min(second) > 0 && first != second
    });
    rig.click(&["Pause"]);
    assert!(have_scored && rig.stat("alive") + rig.stat("second_alive") == 2, "{}", rig.status());
    let [first, second] = xp(&rig);
    (rig, vec![first.max(second), first.min(second)])
}

#[test]
fn a_new_game_enters_both_living_players() {
    let (mut rig, xp) = duo_with_xp();
    rig.click(&["Restart", "New game", "Pause", "Scores"]);
    assert_eq!(rig.status().scores, xp);
}

#[test]
fn new_rules_enter_both_lives_under_the_old_and_rank_neither_after_a_restart() {
    let (mut rig, xp) = duo_with_xp();
    rig.click(&["Edit game", "Aggression: Aggressive", "Apply", "Carry on"]);
    let mut rig = rig.reopened();
    rig.click(&["Era.io", "Continue", "Pause", "Restart", "New game", "Pause", "Scores"]);
    assert!(rig.status().scores.is_empty());
    rig.click(&["Next table"]);
    assert_eq!(rig.status().scores, xp);
}

#[test]
fn each_mode_and_number_of_players_keeps_its_own_game_and_rivals() {
    let mut rig = duo(desktop());
    rig.click(&["Pause", "Edit game", "Rivals more", "Apply", "Title screen"]);
    let game = rig.status().game;
    for (choice, rivals) in [("Players: 1 player", 25), ("Mode: Classic", 4), ("Mode: Horde", 1000)]
    {
        rig.click(&[choice, "Play", "Pause", "Title screen"]);
        assert_eq!(rig.stat("rivals"), rivals);
    }
    let mut rig = rig.reopened();
    rig.click(&["Era.io", "Mode: Conquest", "Players: 2 players"]);
    assert_eq!(rig.status().game, game);
    assert!(rig.host.storage.files.contains_key("era-conquest-2.save"));
}

#[test]
fn a_horde_of_5000_is_drawn_for_two_without_allocating_and_resumed() {
    let mut rig = Rig::playing_with(desktop(), &["Mode: Horde", "Players: 2 players"]);
    rig.click(&["Pause", "Edit game"]);
    let more = rig.find("Rivals more");
    // All in a few frames, since the preview beside the panel is a horde too.
    (0..40).for_each(|_| {
        rig.shell.input(PointerDown(rig.pointer, more));
        rig.shell.input(PointerUp(rig.pointer, more));
        rig.frame(0.0);
    });
    rig.click(&["Apply", "Resume"]);
    rig.wait(4.0);
    let (status, draw) = (rig.status(), rig.shell.draw_list());
    assert!(draw.quads().len() < MAX_QUADS / 16 && draw.batches().len() < 48);
    assert_eq!(
        (rig.stat("rivals"), status.draw_allocations, status.game.unwrap().allocations),
        (5000, 0, 0)
    );

    rig.click(&["Pause"]);
    let mut again = rig.reopened();
    again.click(&["Era.io"]);
    assert_eq!(again.hash(), rig.hash());
}
