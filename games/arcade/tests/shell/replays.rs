//! Recording a game and watching it again.

use crate::rig::*;
use pentacade_core::input::InputEvent::{KeyDown, KeyUp};
use pentacade_core::input::Key;
use pentacade_core::replay::Replay;
use pentacade_core::shell::Launch;

fn recording() -> Rig {
    let mut launch = Launch::default();
    launch.record = true;
    let mut rig = Rig::playing(desktop(), launch);
    rig.send(&[KeyDown(Key::D)]);
    rig.wait(3.0);
    rig.send(&[KeyUp(Key::D)]);
    rig
}

#[test]
fn a_recording_with_a_live_edit_is_watched_with_pause_and_speed_control() {
    let mut rig = recording();
    rig.click(&["Pause", "Edit game", "Rivals more", "Apply", "Carry on", "Resume"]);
    rig.wait(3.0);
    rig.click(&["Pause"]);
    let (played, played_ticks) = (rig.status().game, rig.ticks());

    let replay = Replay::parse(&rig.host.recordings[&1]).unwrap();
    rig.shell.watch(replay, &mut rig.host).unwrap();
    rig.wait(0.1);
    for (button, ticks_in_a_second) in [("Stop replay", 0), ("Play replay", 60), ("Speed", 120)] {
        rig.click(&[button]);
        let start = rig.ticks();
        rig.wait(1.0);
        assert!((rig.ticks() - start).abs_diff(ticks_in_a_second) <= 1, "after {button}");
    }
    rig.wait(5.0);
    assert_eq!((rig.status().game, rig.awake), (played, false));
    rig.click(&["Watch again"]);
    assert!(rig.ticks() < 20);
    rig.click(&["Stop replay", "Seek"]);
    assert!(rig.ticks().abs_diff(played_ticks / 2) <= 1, "the middle of the timeline");
}

#[test]
fn a_new_game_does_not_overwrite_the_last_ones_recording() {
    let mut rig = recording();
    rig.click(&["Pause", "Restart", "New game"]);
    rig.wait(6.0);
    let length = |number| {
        let replay = Replay::parse(&rig.host.recordings[&number]).unwrap();
        ERA.rulebook.replay(replay).unwrap().replay_ticks().unwrap().end
    };
    assert!((180..200).contains(&length(1)));
    assert_eq!(length(2), 300, "a running game is written every five seconds");
}

#[test]
fn a_recording_that_cannot_be_written_gives_a_notice_and_play_goes_on() {
    let mut rig = recording();
    rig.host.disk_full = true;
    rig.wait(3.0);
    assert_eq!(rig.status().notice.unwrap(), "The recording could not be written.");
    assert!(rig.screen() == "play" && rig.ticks() > 360);
}
