//! The launcher, options and edit panel.

use crate::rig::*;
use pentacade_core::audio::NoSpeaker;
use pentacade_core::input::InputEvent::*;
use pentacade_core::input::Key::*;
use pentacade_core::shell::Launch;

#[test]
fn the_keyboard_alone_starts_edits_and_leaves_a_game() {
    let mut rig = Rig::new(desktop(), Launch::default());
    rig.press(&[Enter, Enter]);
    assert_eq!((rig.screen(), rig.stat("rivals")), ("play", 24));
    rig.press(&[Escape, Down, Right, Enter]);
    assert_eq!(rig.screen(), "edit");
    rig.press(&[Down, Right, Right, Up, Up, Up, Enter]);
    assert_eq!((rig.screen(), rig.stat("rivals")), ("pause", 26));
    rig.press(&[Down, Down, Enter, Escape]);
    assert_eq!(rig.screen(), "launcher");
    rig.press(&[Tab, Tab, Tab, Tab, Tab, Tab, Space]);
    assert!(rig.host.has_quit);
}

#[test]
fn an_edit_reaches_the_game_only_when_applied() {
    let mut rig = Rig::playing(phone(), Launch::default());
    rig.click(&["Pause"]);
    let before = rig.status().game;
    rig.click(&["Edit game", "Rivals more", "Close"]);
    assert_eq!(rig.screen(), "unapplied");
    rig.click(&["Discard"]);
    assert_eq!(rig.status().game, before);
    rig.click(&["Edit game", "Rivals less", "Close", "Apply"]);
    assert_eq!(rig.stat("rivals"), 23);
    rig.click(&["Restart", "New game"]);
    assert_eq!(rig.stat("rivals"), 23);
    rig.click(&["Pause", "Edit game", "Reset", "Apply"]);
    assert_eq!(rig.stat("rivals"), 24);
}

#[test]
fn the_edit_panel_keeps_between_1_and_10_rivals_in_classic() {
    let mut rig = Rig::playing_with(desktop(), &["Mode: Classic"]);
    rig.click(&["Pause"]);
    for (button, limit) in [("Rivals more", 10), ("Rivals less", 1)] {
        rig.click(&["Edit game"]);
        rig.click(&[button; 12]);
        rig.click(&["Apply"]);
        assert_eq!(rig.stat("rivals"), limit);
    }
}

#[test]
fn a_rebound_key_steers_and_the_old_one_does_not() {
    let mut rig = Rig::playing(desktop(), Launch::default());
    rig.click(&["Pause", "Options", "Keys for Era.io", "Right 1"]);
    rig.press(&[F3]);
    assert_eq!(rig.status().notice.unwrap(), "F3 is reserved. Choose another key.");
    rig.click(&["Right 1"]);
    rig.press(&[Enter, Escape, Escape, Escape]);
    assert_eq!(rig.screen(), "play");
    let start = rig.position();
    rig.send(&[KeyDown(D), KeyUp(D)]);
    assert_eq!(rig.position(), start);
    rig.send(&[KeyDown(Enter), KeyUp(Enter)]);
    assert!(rig.position().x > start.x);
}

#[test]
fn fullscreen_is_an_option_and_a_key() {
    let mut rig = Rig::new(desktop(), Launch::default());
    rig.click(&["Options", "Fullscreen"]);
    assert!(rig.host.fullscreen);
    rig.press(&[F11]);
    assert!(!rig.host.fullscreen);
}

#[test]
fn leaving_for_the_launcher_keeps_the_game() {
    let mut rig = Rig::playing(desktop(), Launch::default());
    rig.wait(2.0);
    rig.click(&["Pause"]);
    let left_at = rig.status().game;
    rig.click(&["Title screen", "All games", "Era.io"]);
    assert_eq!(rig.status().game, left_at);
    rig.click(&["Continue"]);
    assert!(rig.ticks() > 120);
}

#[test]
fn a_program_of_one_game_has_no_launcher() {
    let mut launch = Launch::default();
    launch.standalone = true;
    let mut rig = Rig::new(desktop(), launch);
    rig.press(&[Escape]);
    assert_eq!(rig.screen(), "title");
    rig.click(&["Quit"]);
    assert!(rig.host.has_quit);
}

#[test]
fn the_program_sleeps_when_idle_or_paused_but_not_in_play() {
    let mut rig = Rig::new(desktop(), Launch::default());
    for (click, seconds, awake) in
        [("Era.io", 21.0, false), ("Play", 21.0, true), ("Pause", 1.0, false)]
    {
        rig.click(&[click]);
        assert!(rig.awake);
        rig.wait(seconds);
        assert_eq!(rig.awake, awake, "after {click}");
    }
}

#[test]
fn a_missing_sound_device_is_mentioned_once() {
    let mut rig = Rig::new(desktop(), Launch::default());
    rig.host.broken_speaker = Some(NoSpeaker);
    rig.wait(0.1);
    assert!(rig.status().notice.unwrap().contains("No sound device"));
    rig.wait(10.0);
    rig.click(&["Era.io", "Play"]);
    assert_eq!(rig.status().notice, None);
}

#[test]
fn a_double_click_does_not_reach_the_next_page() {
    let mut rig = Rig::playing(desktop(), Launch::default());
    rig.click(&["Pause"]);
    let options = rig.find("Options");
    rig.tap(options);
    let close = rig.find("Close");
    rig.tap(close);
    assert_eq!(rig.screen(), "pause", "a quick click elsewhere counts");
    rig.click(&["Restart"]);
    let cancel = rig.find("Cancel");
    rig.tap(cancel);
    rig.tap(cancel);
    assert_eq!(rig.screen(), "pause");
    rig.wait(0.3);
    rig.tap(cancel);
    assert_ne!(rig.screen(), "pause", "there is a button under it");
}

#[test]
fn thresholds_that_a_drag_pushed_aside_spring_back() {
    let mut rig = Rig::playing(desktop(), Launch::default());
    rig.click(&["Pause", "Edit game", "Tab: Eras"]);
    let bar = rig.status().widgets.into_iter().find(|widget| widget.label == "Bronze Age").unwrap();
    let (mouse, knob) = (rig.pointer, bar.area.at(0.137, 0.8));
    rig.send(&[PointerDown(mouse, knob), PointerMove(mouse, bar.area.max), PointerUp(mouse, knob)]);
    rig.click(&["Close"]);
    assert_eq!(rig.screen(), "pause", "nothing is left to apply");
}
