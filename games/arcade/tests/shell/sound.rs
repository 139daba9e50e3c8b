//! The sound keys and the hard pause, on a copy of Era.io that asks for them.

use crate::ear::Ear;
use crate::rig::*;
use pentacade_core::game::{GameInfo, Pause};
use pentacade_core::input::InputEvent::{KeyDown, KeyUp};
use pentacade_core::input::{Action, Key};
use pentacade_core::progress::Memory;
use pentacade_core::shell::Launch;

/// The gain of music and effects under the usual options.
const USUAL: f32 = 0.81;

fn at_title(storage: Memory, pause: Pause, standalone: bool) -> Rig {
    let actions = [ERA.info.actions, &[Action::MUSIC, Action::LOUDER, Action::QUIETER]].concat();
    let mut game = ERA;
    game.info = Box::leak(Box::new(GameInfo { actions: actions.leak(), pause, ..*ERA.info }));
    let mut launch = Launch::default();
    (launch.game, launch.standalone) = (Some(0), standalone);
    Rig::with_games(&[game], storage, desktop(), launch)
}

fn playing(pause: Pause) -> Rig {
    let mut rig = at_title(Memory::default(), pause, false);
    rig.click(&["Play"]);
    rig
}

fn listening(mut rig: Rig) -> Rig {
    rig.host.ear = Some(Ear::default());
    rig.wait(6.0);
    rig
}

#[track_caller]
fn assert_music(rig: &mut Rig, gain: f32) {
    rig.wait(1.0);
    let heard = rig.host.ear.as_ref().unwrap().music();
    assert!((heard - gain).abs() < 0.001, "{heard}");
}

fn notice(rig: &Rig) -> String {
    rig.status().notice.unwrap_or_default()
}

#[test]
fn m_toggles_the_music_and_the_volume_scales_everything() {
    let mut rig = listening(playing(Pause::Hard));
    rig.press(&[Key::M]);
    assert_eq!(notice(&rig), "Music off");
    assert_music(&mut rig, 0.0);
    rig.press(&[Key::M]);
    assert_eq!(notice(&rig), "Music on");
    assert_music(&mut rig, USUAL);

    rig.press(&[Key::Minus, Key::KpSubtract, Key::Minus, Key::Minus, Key::Minus]);
    assert_music(&mut rig, USUAL / 4.0);
    rig.press(&[Key::Escape]);
    rig.wait(1.0);
    rig.host.ear.as_mut().unwrap().effects.clear();
    rig.press(&[Key::KpAdd]);
    let ticks = &rig.host.ear.as_ref().unwrap().effects;
    assert!(matches!(ticks[..], [gain] if (gain - USUAL * 0.36).abs() < 0.001), "{ticks:?}");
}

#[test]
fn a_held_key_repeats_to_the_end_under_one_toast_without_allocating() {
    let mut rig = playing(Pause::Hard);
    for (key, end) in [(Key::Minus, "Volume 0%"), (Key::Equal, "Volume 100%")] {
        rig.shell.input(KeyDown(key));
        let before = pentacade_platform::allocations();
        rig.wait(1.2);
        assert_eq!(pentacade_platform::allocations(), before);
        assert_eq!(notice(&rig), end);
        rig.send(&[KeyUp(key)]);
    }
    rig.wait(2.6);
    assert_eq!(notice(&rig), "");
}

#[test]
fn what_the_keys_set_is_stored_and_another_game_can_undo_it() {
    let mut rig = at_title(Memory::default(), Pause::Hard, false);
    rig.press(&[Key::M, Key::Minus]);
    let mut rig = listening(rig.reopened());
    assert_music(&mut rig, 0.0);
    rig.click(&["Options", "Soundtrack"]);
    assert_music(&mut rig, USUAL * 0.81);
    rig.click(&["Volume more", "Volume more"]);
    assert_music(&mut rig, USUAL);
}

#[test]
fn options_stored_without_them_play_at_full_volume() {
    let mut rig = at_title(crate::golden::data_folder(), Pause::Hard, false);
    rig.press(&[Key::Minus]);
    assert_eq!(notice(&rig), "Volume 90%");
    rig.press(&[Key::M]);
    assert_eq!(notice(&rig), "Music off");
}

#[test]
fn the_keys_can_be_rebound_and_do_nothing_meanwhile() {
    let mut rig = at_title(Memory::default(), Pause::Hard, false);
    rig.click(&["Options", "Keys for Era.io", "Music on or off 1"]);
    rig.press(&[Key::Minus, Key::M, Key::Escape, Key::Escape]);
    assert_eq!((rig.screen(), notice(&rig).as_str()), ("title", ""));
    rig.press(&[Key::Minus]);
    assert_eq!(notice(&rig), "Music off");
    rig.press(&[Key::M]);
    assert_eq!(notice(&rig), "Volume 90%");
}

#[test]
fn a_game_that_does_not_list_the_keys_is_left_alone() {
    let mut rig = Rig::playing(desktop(), Launch::default());
    rig.press(&[Key::M, Key::Minus]);
    assert_eq!(notice(&rig), "");
}

#[test]
fn a_hard_pause_stops_the_music_except_where_its_volume_is_set() {
    let mut rig = listening(playing(Pause::Hard));
    for (clicks, gain) in [
        (&["Pause"][..], 0.0),
        (&["How to play"], 0.0),
        (&["Close", "Options"], USUAL),
        (&["Close"], 0.0),
        (&["Resume"], USUAL),
    ] {
        rig.click(clicks);
        assert_music(&mut rig, gain);
    }
}

#[test]
fn a_soft_pause_ducks_the_music_and_escape_resumes() {
    let mut rig = listening(playing(Pause::Soft));
    rig.press(&[Key::Escape]);
    assert_music(&mut rig, USUAL * 0.55 * 0.55);
    rig.press(&[Key::Escape]);
    assert_eq!(rig.screen(), "play");
}

#[test]
fn space_resumes_a_hard_pause_wherever_the_focus_is_and_escape_leads_out() {
    let mut rig = playing(Pause::Hard);
    rig.press(&[Key::Escape, Key::Down, Key::Space]);
    assert_eq!(rig.screen(), "play");
    for screen in ["pause", "title", "launcher", "launcher"] {
        rig.press(&[Key::Escape]);
        assert_eq!((rig.screen(), rig.host.has_quit), (screen, false));
    }
}

#[test]
fn escape_quits_a_game_built_alone_only_if_it_pauses_hard() {
    for (pause, quits) in [(Pause::Hard, true), (Pause::Soft, false)] {
        let mut rig = at_title(Memory::default(), pause, true);
        rig.press(&[Key::Escape]);
        assert_eq!(rig.host.has_quit, quits);
    }
}
