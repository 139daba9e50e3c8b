//! Feeds one of the program's readers, named by `READER`. `docs/testing.md` describes `make fuzz`.
//!
//! Built without libFuzzer, it feeds the files that are its arguments, to reproduce a finding.
#![cfg_attr(fuzzing, no_main)]

mod files;
mod texts;

// The real readers of the arcade's program, and the machine that its tests play on.
#[allow(dead_code)]
#[path = "../../games/arcade/src/chess/mod.rs"]
mod chess;
#[allow(dead_code)]
#[path = "../../games/arcade/tests/shell/ear.rs"]
mod ear;
#[allow(dead_code)]
#[path = "../../games/arcade/tests/shell/rig.rs"]
mod rig;

use pentacade_core::shell::Cabinet;
use rig::{CHESS, DODECAVERSE, ERA, HEXLINGS, MERGE};
use std::env;

const GAMES: [Cabinet; 5] = [ERA, MERGE, HEXLINGS, CHESS, DODECAVERSE];

/// Panics if the reader misbehaves.
fn feed(reader: &str, input: &[u8]) {
    let game = |name| GAMES.iter().find(|game| game.rulebook.name == name).expect("no such game");
    match reader.split_once('-').unwrap_or((reader, "")) {
        ("save", name) => files::save(game(name), input),
        ("replay", name) => files::replay(game(name), input),
        ("import", "") => files::import(input),
        ("settings", "") => texts::settings(input),
        ("position", "") => texts::position(input),
        ("uci", "") => texts::uci(input),
        _ => panic!("there is no reader {reader:?}"),
    }
}

fn reader() -> String {
    env::var("READER").expect("READER must name a reader")
}

#[cfg(fuzzing)]
libfuzzer_sys::fuzz_target!(|input: &[u8]| feed(&reader(), input));

#[cfg(not(fuzzing))]
fn main() -> std::io::Result<()> {
    for path in env::args_os().skip(1) {
        feed(&reader(), &std::fs::read(path)?);
    }
    Ok(())
}

#[cfg(test)]
#[test]
fn no_seed_or_past_finding_breaks_its_reader() {
    let entries = |folder: std::path::PathBuf| {
        std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path())
    };
    let mut count = 0;
    for folder in entries(concat!(env!("CARGO_MANIFEST_DIR"), "/seeds").into()) {
        for file in entries(folder.clone()) {
            println!("{}", file.display());
            feed(folder.file_name().unwrap().to_str().unwrap(), &std::fs::read(file).unwrap());
            count += 1;
        }
    }
    assert!(count > 0);
}
