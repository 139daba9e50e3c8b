//! Playing Era.io through its view.

use crate::rig::*;
use pentacade_core::input::InputEvent::*;
use pentacade_core::input::{Key, PointerId};
use pentacade_core::math::{Vec2, vec2};
use pentacade_core::session::Setup;
use pentacade_core::settings::Settings;
use pentacade_core::shell::Launch;

fn watching_the_bot() -> Rig {
    let mut launch = Launch::default();
    (launch.game, launch.bot, launch.seed) = (Some(0), Some("careful"), Some(5));
    Rig::new(desktop(), launch)
}

/// How far the player goes in the next half second.
fn walk(rig: &mut Rig) -> Vec2 {
    let start = rig.position();
    rig.wait(0.5);
    rig.position() - start
}

#[test]
fn letters_and_arrows_walk_200_units_a_second_in_eight_directions() {
    let diagonal = Vec2::splat(0.5_f32.sqrt());
    for (keys, direction) in [
        (&[Key::W][..], Vec2::NEG_Y),
        (&[Key::Down], Vec2::Y),
        (&[Key::A], Vec2::NEG_X),
        (&[Key::Right], Vec2::X),
        (&[Key::S, Key::D], diagonal),
        (&[Key::Up, Key::Left], -diagonal),
        (&[Key::A, Key::D], Vec2::ZERO),
    ] {
        let mut rig = Rig::playing_with(desktop(), &["Mode: Classic"]);
        keys.iter().for_each(|&key| rig.shell.input(KeyDown(key)));
        rig.wait(2.0 / 60.0);
        let walked = walk(&mut rig);
        assert!(walked.abs_diff_eq(direction * 100.0, 4.5), "{keys:?} walked {walked}");
    }
}

#[test]
fn a_thumb_steers_while_a_finger_taps_and_then_pauses() {
    let mut rig = Rig::playing_with(phone(), &["Mode: Classic"]);
    let base = vec2(300.0, 1800.0);
    rig.send(&[PointerDown(THUMB, base), PointerMove(THUMB, base - vec2(0.0, 45.0 * 3.0))]);
    rig.pointer = PointerId::Finger(7);
    rig.tap(vec2(200.0, 900.0));
    assert!(walk(&mut rig).abs_diff_eq(vec2(0.0, -50.0), 3.0), "half tilt is half speed");
    rig.click(&["Pause"]);
    assert_eq!(rig.screen(), "pause");
}

#[test]
fn losing_focus_pauses_and_lets_go_of_the_keys() {
    let mut rig = Rig::playing(desktop(), Launch::default());
    rig.send(&[KeyDown(Key::W), FocusLost]);
    let paused_at = rig.ticks();
    rig.wait(1.0);
    assert_eq!((rig.screen(), rig.ticks()), ("pause", paused_at));
    rig.click(&["Resume"]);
    assert_eq!(walk(&mut rig), Vec2::ZERO);
}

#[test]
fn the_game_is_the_same_at_30_60_and_144_hz_and_with_no_view_at_all() {
    for rate in [30, 60, 144] {
        let mut rig = watching_the_bot();
        let start = rig.ticks();
        (0..20 * rate).for_each(|_| rig.frame(1.0 / f64::from(rate)));
        assert!((rig.ticks() - start).abs_diff(1200) <= 1, "{} ticks at {rate} Hz", rig.ticks());
        let setup = Setup::new(5, Settings::new(ERA.rulebook.settings)).with_bot("careful");
        assert_eq!(rig.status().game, Some(ERA.rulebook.start(setup).run(rig.ticks(), || 0)));
    }
}

#[test]
fn there_is_no_rush_after_a_hidden_tab() {
    let mut rig = watching_the_bot();
    let start = rig.ticks();
    rig.frame(600.0);
    rig.frame(0.0);
    assert!((6..=7).contains(&(rig.ticks() - start)), "a tenth of a second, and what was owed");
}

#[test]
fn the_fallen_return_on_a_tap_or_key_but_not_by_accident() {
    let mut rig = Rig::playing(phone(), Launch::default());
    let ways: [fn(&mut Rig); 2] = [|rig| rig.press(&[Key::W]), |rig| rig.tap(vec2(300.0, 2200.0))];
    for way in ways {
        rig.wait_for_death();
        way(&mut rig);
        assert_eq!(rig.stat("alive"), 0, "still steering is not asking to return");
        rig.wait(1.5);
        way(&mut rig);
        assert_eq!((rig.stat("alive"), rig.stat("era")), (1, 1));
    }
    rig.wait_for_death();
    rig.press(&[Key::Space]);
    assert_eq!((rig.stat("alive"), rig.status().notice), (1, None));
}

#[test]
fn no_frame_allocates_on_the_way_to_the_last_era() {
    let mut rig = watching_the_bot();
    rig.press(&[Key::F3]);
    for _ in 0..1800 {
        if rig.stat("best_era") == 7 {
            break;
        }
        (0..20).for_each(|_| rig.frame(0.05));
    }
    rig.wait(5.0);
    let status = rig.status();
    assert_eq!(rig.stat("best_era"), 7);
    assert_eq!((status.draw_allocations, status.game.unwrap().allocations), (0, 0));
}

#[test]
fn turning_a_phone_pauses() {
    let mut rig = Rig::playing(phone(), Launch::default());
    rig.display = phone_on_its_side();
    rig.wait(0.1);
    assert_eq!(rig.screen(), "pause");
}

#[test]
fn someone_who_tries_to_play_a_bots_game_is_told_why_not() {
    let mut launch = Launch::default();
    (launch.game, launch.bot) = (Some(0), Some("idle"));
    let mut rig = Rig::new(desktop(), launch);
    rig.click(&["Pause", "Resume"]);
    assert_eq!(rig.status().notice, None);
    rig.tap(vec2(400.0, 400.0));
    assert_eq!(rig.status().notice.unwrap(), "A bot is playing.");
}
