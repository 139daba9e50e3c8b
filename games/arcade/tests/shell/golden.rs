//! A player's files in the first formats. Never write them again: every release must open them.

use crate::rig::*;
use pentacade_core::input::{InputEvent, Key};
use pentacade_core::progress::Memory;
use pentacade_core::shell::{Cabinet, Delivery, Launch};
use std::fs;

pub const EXPORT: &[u8] = include_bytes!("../golden/progress-1.pentacade");

pub fn data_folder() -> Memory {
    folder("progress-1")
}

fn folder(name: &str) -> Memory {
    let mut storage = Memory::default();
    for file in fs::read_dir(format!("{}/tests/golden/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
    {
        let file = file.unwrap();
        storage
            .files
            .insert(file.file_name().into_string().unwrap(), fs::read(file.path()).unwrap());
    }
    storage
}

fn assert_whole(mut rig: Rig) {
    rig.click(&["Era.io", "Mode: Classic", "Scores"]);
    assert_eq!((rig.status().scores, rig.ticks(), rig.stat("xp")), (vec![10], 9138, 10));
    rig.click(&["Close", "New game", "New game"]);
    let start = rig.position();
    rig.press(&[Key::L]);
    assert!(rig.position().x > start.x && rig.stat("rivals") == 5);

    rig.click(&["Pause", "Title screen", "All games", "Pixel Merge Mania", "Scores"]);
    for table in [[2700], [3160], [2340]] {
        assert_eq!(rig.status().scores, table);
        rig.click(&["Next table"]);
    }
    rig.click(&["Close"]);
    for (mode, game) in
        [("Classic", [260, 12, 8]), ("Daily", [220, 7, 8]), ("Garden", [3280, 40, 19])]
    {
        rig.click(&[&format!("Mode: {mode}")]);
        assert_eq!(["score", "moves", "items"].map(|name| rig.stat(name)), game);
    }
    rig.click(&["Continue", "Undo"]);
    assert_eq!(rig.stat("moves"), 39);

    rig.click(&["Restart", "New game"]);
    rig.play_merge(25);
    let game = MERGE.rulebook.load(&rig.host.storage.files["merge-garden.save"], None).unwrap();
    let settings = game.settings();
    assert_eq!(settings.text("tier_names", 0).to_string(), "Gland \"doré\"");
    assert_eq!((settings.length("tier_names"), settings.whole("cell_color")), (7, 0xC4F2D2));
    assert_eq!((rig.cells().len(), rig.has("Skip the hints")), (36, false));
    assert_eq!((rig.status().notice, rig.host.pulses), (None, vec![]));
}

#[test]
fn a_data_folder_in_format_1_opens_whole() {
    let rig = Rig::on(data_folder(), desktop(), Launch::default());
    assert!(rig.host.fullscreen);
    assert_whole(rig);
}

#[test]
fn an_export_in_format_1_imports_whole() {
    let mut rig = Rig::new(desktop(), Launch::default());
    rig.host.delivery = Some(Ok(Delivery { name: "old".into(), bytes: EXPORT.into() }));
    rig.wait(0.1);
    rig.click(&["Import"]);
    assert_whole(rig.reopened());
}

/// Each has a changed setting and a rebound key.
#[test]
fn the_other_games_profiles_in_format_1_open_whole() {
    let mut rig = Rig::on(folder("profiles-1"), desktop(), Launch::default());
    let setting = |rig: &Rig, game: Cabinet, file: &str, key| {
        game.rulebook.load(&rig.host.storage.files[file], None).unwrap().settings().whole(key)
    };
    rig.click(&["A Cloud of Hexlings", "Mode: Swarm", "Scores"]);
    rig.click(&["Next table"]);
    assert_eq!(rig.status().scores, [220]);
    rig.click(&["Close", "Mode: Story", "Play"]);
    let start = rig.position();
    rig.send(&[InputEvent::KeyDown(Key::L)]);
    rig.wait(0.5);
    assert!(rig.position().x > start.x);
    assert_eq!(setting(&rig, HEXLINGS, "hexlings-story.save", "hunger_percent"), 125);

    rig.click(&["Pause", "Title screen", "All games", "ChessChaos", "Play", "Start"]);
    rig.tap_squares("e2 e4");
    assert_eq!((rig.stat("plies"), setting(&rig, CHESS, "chess-free.save", "opponent")), (1, 1));
    rig.press(&[Key::K]);
    assert_eq!(rig.stat("plies"), 0);

    rig.click(&["Pause", "Title screen", "All games", "Dodecaverse", "Play"]);
    let turn = rig.stat("turn");
    rig.press(&[Key::K]);
    assert_eq!(rig.stat("turn"), turn + 1);
    assert_eq!(setting(&rig, DODECAVERSE, "dodecaverse-escape.save", "escapees"), 210);
    assert_eq!(rig.status().notice, None);
}
