//! Every screen fits every device.

use crate::campaign::MIDWAY;
use crate::chess::{MATE_IN_ONE, SHOT};
use crate::conquest;
use crate::dodecaverse::REALM;
use crate::rig::*;
use crate::runs;
use pentacade_core::draw::MAX_QUADS;
use pentacade_core::input::Key;
use pentacade_core::math::{Rect, vec2};
use pentacade_core::replay::Replay;
use pentacade_core::shell::Launch;
use pentacade_core::ui::Display;

const MAX_DRAW_CALLS: usize = 10;

fn check(rig: &mut Rig, screen: &str) {
    rig.wait(0.5);
    let (status, Display { pixels, density, insets, .. }) = (rig.status(), rig.display);
    assert_eq!(status.screen, screen);
    let [left, top, right, bottom] = insets.map(|inset| inset * density);
    let safe = Rect { min: vec2(left, top), max: pixels - vec2(right, bottom) };
    let on = format!("on {screen} at {pixels}");
    assert!(!status.widgets.is_empty(), "no way out {on}");
    for (index, widget) in status.widgets.iter().enumerate() {
        let (label, side) = (&widget.label, widget.area.size().min_element() / density);
        assert!(side > 43.9, "{label} is only {side} across {on}");
        if widget.visible.height() == 0.0 {
            continue;
        }
        let inside = widget.visible.inset(0.1);
        assert!(safe.contains(inside.min) && safe.contains(inside.max), "{label} sticks out {on}");
        for other in status.widgets[..index].iter().filter(|other| other.visible.height() > 0.0) {
            let is_part = label.starts_with(&format!("{}: ", other.label));
            assert!(
                is_part || !inside.overlaps(other.visible),
                "{label} covers {} {on}",
                other.label
            );
        }
    }
    let draw_calls = rig.shell.draw_list().batches().len();
    assert!(draw_calls <= MAX_DRAW_CALLS, "{draw_calls} draw calls {on}");
    assert_eq!(status.draw_allocations, 0, "{on}");
}

fn displays() -> [Display; 6] {
    let monitor = Display::new(vec2(2560.0, 1440.0), 1.0);
    let small_phone = Display::new(vec2(640.0, 1136.0), 2.0);
    let small_window = Display::new(vec2(520.0, 330.0), 1.0);
    [desktop(), monitor, phone(), phone_on_its_side(), small_phone, small_window]
}

#[test]
fn targets_are_large_apart_and_clear_of_notches() {
    for display in displays() {
        let mut launch = Launch::default();
        launch.record = true;
        let mut rig = Rig::new(display, launch);
        check(&mut rig, "launcher");
        for (click, screen) in [
            ("Options", "options"),
            ("Keys for Era.io", "keys"),
            ("Close", "options"),
            ("Close", "launcher"),
            ("Era.io", "title"),
            ("How to play", "help"),
            ("Close", "title"),
            ("Edit game", "edit"),
            ("Tab: Eras", "edit"),
            ("Tab: Arena", "edit"),
            ("Tab: Look", "edit"),
            ("Dirt more", "edit"),
            ("Close", "unapplied"),
            ("Discard", "title"),
            ("Play", "play"),
            ("Pause", "pause"),
            ("Title screen", "title"),
            ("New game", "restart"),
            ("Cancel", "title"),
            ("Continue", "play"),
        ] {
            rig.click(&[click]);
            check(&mut rig, screen);
        }
        rig.wait_for_death();
        rig.wait(1.0);
        check(&mut rig, "play");
        rig.click(&["Rise again"]);
        let replay = Replay::parse(&rig.host.recordings[&1]).unwrap();
        rig.shell.watch(replay, &mut rig.host).unwrap();
        check(&mut rig, "play");
    }
}

#[test]
fn so_are_those_of_a_shared_screen_with_both_players_fallen() {
    let mut rig = conquest::duo_fallen();
    for display in displays() {
        rig.display = display;
        rig.wait(0.1);
        rig.click(&["Resume"][..usize::from(rig.has("Resume"))]);
        check(&mut rig, "play");
        assert!(rig.has("Rise, player 1") && rig.has("Rise, player 2"));
    }
}

#[test]
fn so_are_those_of_merge_and_the_screens_it_adds() {
    for display in displays() {
        let mut rig = Rig::merging(display, "Garden");
        check(&mut rig, "play");
        rig.play_merge(20);
        for (click, screen) in [
            ("Pause", "pause"),
            ("Options", "options"),
            ("Your progress", "progress"),
            ("Export", "progress"),
            ("Import", "import"),
            ("Import", "title"),
            ("Continue", "play"),
            ("Pause", "pause"),
            ("Edit game", "edit"),
            ("Items to merge more", "edit"),
            ("Tab: Items", "edit"),
            ("Tier 8 name", "text"),
            ("Close", "edit"),
            ("Tab: Look", "edit"),
            ("Cells colour", "color"),
            ("Done", "edit"),
            ("Apply", "new_rules"),
            ("New game", "play"),
        ] {
            rig.click(&[click]);
            check(&mut rig, screen);
        }
        rig.finish_merge();
        check(&mut rig, "play");
        rig.click(&["Scores"]);
        check(&mut rig, "scores");
    }
}

#[test]
fn so_are_those_of_the_hexlings() {
    for display in displays() {
        let mut rig = runs::resume(runs::before_first_offer(), display);
        rig.pointer = THUMB;
        rig.click(&["Pause", "Resume"]);
        check(&mut rig, "play");
        rig.click(&["Gift 1"]);
        assert!(rig.has("Charge") && rig.has("Spawn"));
        check(&mut rig, "play");
        for (click, screen) in [("Pause", "pause"), ("Edit game", "edit"), ("Tab: Danger", "edit")]
        {
            rig.click(&[click]);
            check(&mut rig, screen);
        }
        let mut rig = runs::resume(runs::before_defeat(), display);
        rig.wait(1.0);
        assert!(rig.has("Pathfinder"));
        check(&mut rig, "play");
    }
}

#[test]
fn so_are_those_of_chess() {
    for display in displays() {
        let mut rig = Rig::at_chess(display);
        check(&mut rig, "play");
        for click in ["Opponent", "A friend", "Abilities", "Ghost", "Close", "Close", "Editor"] {
            rig.click(&[click]);
            check(&mut rig, "play");
        }
        rig.tap_squares("a1");
        check(&mut rig, "play");

        let mut rig = Rig::from_position(display, &format!("{SHOT} e1=sluggard"), true);
        for square in ["b3", "d5"] {
            rig.tap_squares(square);
            check(&mut rig, "play");
        }
        let mut rig = Rig::from_position(display, MATE_IN_ONE, false);
        rig.tap_squares("a1 a8");
        rig.wait(2.0);
        check(&mut rig, "play");
        for click in ["Close", "More"] {
            rig.click(&[click]);
            check(&mut rig, "play");
        }
    }
}

#[test]
fn every_grid_size_can_be_tapped_on_a_phone() {
    for display in [desktop(), phone(), phone_on_its_side()] {
        for (mode, side) in ["Garden", "Classic"].into_iter().cycle().zip(3..=8) {
            let mut rig = Rig::merging(display, mode);
            rig.click(&["Pause", "Edit game", "Grid size less", "Grid size less"]);
            rig.click(&vec!["Grid size more"; side - 3]);
            rig.click(&["Apply"]);
            rig.click(&["Resume"][..usize::from(side == 5)]);
            check(&mut rig, "play");
            assert_eq!(rig.cells().len(), side * side);
        }
    }
}

#[test]
fn the_last_of_five_games_can_be_reached() {
    let mut last = ERA;
    last.info = Box::leak(Box::new(pentacade_core::game::GameInfo { title: "Fifth", ..*ERA.info }));
    for display in [desktop(), phone(), phone_on_its_side()] {
        let mut rig = Rig::with_games(
            &[ERA, ERA, ERA, ERA, last],
            Default::default(),
            display,
            Launch::default(),
        );
        check(&mut rig, "launcher");
        rig.click(&["Fifth"]);
        assert_eq!(rig.screen(), "title");
    }
}

#[test]
fn so_are_those_of_the_chess_campaign() {
    for display in displays() {
        let mut rig = Rig::new(display, Launch::default());
        for (click, screen) in [("ChessChaos", "title"), ("Play", "play"), ("Skip", "play")] {
            rig.click(&[click]);
            check(&mut rig, screen);
        }
        let mut rig = Rig::abroad(MIDWAY, display);
        for click in [
            "Wick's Punt",
            "Buy 1",
            "Not now",
            "Trade: Sell",
            "Mire's Hut",
            "Spooky",
            "Close",
            "The Cauldron",
            "Drowned Chapel",
            "The Mists",
            "Black Manor",
            "Army",
            "Quests",
            "Close",
            "Medals",
            "Close",
            "World",
            "Go to Pawnshire",
            "World",
            "Go to Castling Coast",
            "World",
            "Go to Tempo Town",
            "Scrapyard",
            "Troopers",
            "More",
            "Resign",
            "Resign",
        ] {
            // On a phone, a site hides the others.
            rig.click(&["Leave"][..usize::from(!rig.has(click))]);
            rig.click(&[click]);
            rig.wait(1.5);
            while let Some(answer) = ["I will", "Thank you"].into_iter().find(|&it| rig.has(it)) {
                check(&mut rig, "play");
                rig.click(&[answer]);
            }
            check(&mut rig, "play");
        }
        assert!(rig.has("Go on"));
    }
}

#[test]
fn so_are_those_of_dodecaverse() {
    for display in displays() {
        let mut rig = Rig::settling(display);
        check(&mut rig, "play");
        for click in ["Goal: Scout a forest", "Send scouts", "From"] {
            rig.click(&[click]);
            check(&mut rig, "play");
        }
        let mut rig = Rig::in_realm(REALM, display);
        let pages: [&[&str]; 6] = [
            &["Report", "Realm: Ledger", "Food", "Back", "Realm: Book", "Spells", "Realm: Roster"],
            &["Castle", "Rules", "Rule 1", "Add a test", "Do"],
            &["University 1", "Choose a project", "Subject"],
            &["Port 1", "Container ship", "Back", "Ship once", "Back", "Supply with…", "Good"],
            &["Truck ship", "Move", "Back", "Route", "Add an order", "Order", "Jump"],
            &["Station 1"],
        ];
        for clicks in pages {
            if clicks[0] != "Report" {
                rig.click(&["Report", "Realm: Roster"]);
            }
            for start in clicks {
                rig.click_in_panel(start);
                check(&mut rig, "play");
            }
            rig.click(&["Close"]);
        }
        // The widest view of the map.
        rig.press(&[Key::Minus, Key::Minus, Key::F]);
        check(&mut rig, "play");
        assert!(rig.shell.draw_list().quads().len() < MAX_QUADS);
    }
}

#[test]
fn so_are_those_of_its_conquest() {
    for display in displays() {
        let mut rig = Rig::at_war(display);
        check(&mut rig, "play");
        rig.click(&["Play as Wave"]);
        let pages: [&[&str]; 4] = [
            &["The war", "Flame, a person", "Army", "Target"],
            &["Realm: Roster", "Port 1", "Raise an army"],
            &["The war", "Army 62", "Split off", "Back", "Guard", "Back", "Join", "Join"],
            &["The war", "Battleship 61", "Invade"],
        ];
        for clicks in pages {
            rig.click(&["Report"]);
            for start in clicks {
                rig.click_in_panel(start);
                check(&mut rig, "play");
            }
            rig.click(&["Close"]);
        }
        rig.click(&["Pause", "Edit game", "Tab: Conquest"]);
        check(&mut rig, "edit");
    }
}
