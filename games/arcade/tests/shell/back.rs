//! A phone's Back button.

use crate::rig::*;
use pentacade_core::input::InputEvent::Back;
use pentacade_core::shell::Launch;

#[test]
fn back_pauses_and_then_leads_out_one_page_at_a_time() {
    let mut rig = Rig::playing(phone(), Launch::default());
    rig.send(&[Back]);
    assert_eq!(rig.screen(), "pause");
    let game = rig.status().game;
    rig.click(&["Options", "Your progress"]);
    for screen in ["options", "pause", "title", "launcher"] {
        assert!(rig.shell.can_go_back());
        rig.send(&[Back]);
        assert_eq!(rig.screen(), screen);
    }
    assert!(!rig.shell.can_go_back());
    rig.send(&[Back]);
    assert_eq!((rig.screen(), rig.status().game), ("launcher", game));
}

#[test]
fn presses_within_one_frame_each_count() {
    let mut rig = Rig::playing(phone(), Launch::default());
    rig.shell.input(Back);
    rig.send(&[Back]);
    assert_eq!(rig.screen(), "title");
}

#[test]
fn a_game_alone_is_left_from_its_title_screen() {
    let mut launch = Launch::default();
    launch.standalone = true;
    let rig = Rig::new(phone(), launch);
    assert_eq!((rig.screen(), rig.shell.can_go_back()), ("title", false));
}
