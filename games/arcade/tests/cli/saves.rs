//! `sim --save` and `--load`.

use crate::support::{Folder, tamper};
use std::fs;

/// Each game with each of its bots, as `--help` lists them.
fn players(folder: &Folder) -> Vec<String> {
    let mut players = Vec::new();
    let help = folder.output("--help");
    for [game, line] in help.lines().collect::<Vec<_>>().array_windows() {
        if let Some((_, bots)) = line.split_once("Bots, best first: ") {
            let game = game.split_whitespace().next().unwrap();
            players.extend(bots.split(", ").map(|bot| format!("{game} --bot {bot}")));
        }
    }
    assert!(players.contains(&"era --bot random".into()));
    players
}

#[test]
fn saving_and_going_on_equals_never_stopping() {
    let folder = Folder::new();
    for player in players(&folder) {
        folder.output(&format!("sim {player} --seed 5 --ticks 0 --save game"));
        let mut total = 0;
        for ticks in [1, 0, 136, 700, 2500] {
            total += ticks;
            assert_eq!(
                folder.output(&format!("sim {player} --ticks {ticks} --load game --save game")),
                folder.output(&format!("sim {player} --ticks {total} --seed 5 --save whole")),
            );
            assert!(folder.read("game") == folder.read("whole"), "{player} at tick {total}");
        }
    }
    assert_eq!(folder.count_files(), 2);
}

#[test]
fn a_save_brings_its_settings_and_can_be_recorded_from() {
    let folder = Folder::new();
    folder.output("sim era --ticks 500 --set rivals=29 --save game");
    let played = folder.output("sim era --ticks 400 --load game --record rest");
    assert_eq!(played, folder.output("sim era --ticks 900 --set rivals=29"));
    assert_eq!(folder.output("replay rest --verify"), played);
}

#[test]
fn load_takes_no_other_seed_or_settings_and_shares_no_file_with_record() {
    let folder = Folder::new();
    folder.output("sim era --ticks 1 --save game");
    for flag in ["--seed 0", "--set rivals=2", "--config game"] {
        let name = flag.split(' ').next().unwrap();
        folder.assert_fails(&format!("sim era --load game {flag}"), 2, &["--load", name]);
    }
    for flags in ["--load game --record ./game", "--save new --record new"] {
        folder.assert_fails(&format!("sim era {flags}"), 2, &["a file of its own"]);
    }
}

#[test]
fn an_unusable_save_says_why_and_is_left_as_it_is() {
    let folder = Folder::new();
    folder.output("sim era --ticks 60 --save game --record film");
    let game = folder.read("game");
    for (bytes, reason) in [
        (game[..game.len() - 1].to_vec(), "truncated"),
        (Vec::new(), "truncated"),
        (b"GIF89a, not a save at all".to_vec(), "not a Pentacade saved game"),
        (folder.read("film"), "not a saved game but a replay"),
        ([&game[..99], &[!game[99]], &game[100..]].concat(), "damaged"),
        ([&game[..8], &[2], &game[9..]].concat(), "needs a newer release"),
        (tamper(game.clone(), b"era", b"ego"), "of another game, \"ego\""),
    ] {
        folder.write("bad", &bytes);
        folder.assert_fails("sim era --load bad --save bad", 1, &["bad: ", reason]);
        assert_eq!(folder.read("bad"), bytes);
    }
    fs::File::create(folder.path("bad")).unwrap().set_len(1 << 30).unwrap();
    for (name, reason) in [("bad", "at most 64 MiB"), ("none", "cannot read"), (".", "directory")] {
        folder.assert_fails(&format!("sim era --load {name}"), 1, &[name, reason]);
    }
    fs::remove_file(folder.path("bad")).unwrap();
}
