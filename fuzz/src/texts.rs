//! Text that people and other programs write.

use crate::{GAMES, chess};
use pentacade_chess_board::Position;
use pentacade_chess_search::{Limits, Searcher};
use pentacade_core::settings::Toml;
use pentacade_platform::cli::read_settings;
use std::path::Path;
use std::sync::mpsc;

const TABLE_BYTES: usize = 1 << 12;
const SEARCHED_NODES: u32 = 100;

/// As a file, and line by line as `--set`. What is accepted prints as a file that reads the same.
pub fn settings(input: &[u8]) {
    let text = String::from_utf8_lossy(input);
    let assignments = text.lines().filter_map(|line| line.split_once('='));
    let set: Vec<_> = assignments.map(|(key, value)| (key.trim().into(), value.into())).collect();
    for game in GAMES.map(|game| game.rulebook) {
        let read = |file: &[u8]| read_settings(&game, Some((Path::new("file"), file)), &[]);
        for settings in [read(input), read_settings(&game, None, &set)].into_iter().flatten() {
            let printed = Toml(&settings).to_string();
            let again = read(printed.as_bytes()).expect("what `config` prints must read");
            assert_eq!(Toml(&again).to_string(), printed);
        }
    }
}

/// What is accepted prints as the same position, also after any move, and can be searched.
pub fn position(input: &[u8]) {
    let Ok(position) = String::from_utf8_lossy(input).parse::<Position>() else { return };
    for position in position.moves().iter().map(|&it| position.after(it)).chain([position.clone()])
    {
        let again: Position = position.to_string().parse().expect("a printed position must read");
        assert_eq!((again.hash(), again.count_moves()), (position.hash(), position.count_moves()));
    }
    let mut searcher = Searcher::new(TABLE_BYTES);
    searcher.start_within(&position, &[], &Limits::default());
    searcher.think(SEARCHED_NODES);
}

/// Each line is followed by `stop`, since a search may rightly last for ever.
pub fn uci(input: &[u8]) {
    let (text, (sender, receiver)) = (String::from_utf8_lossy(input), mpsc::channel());
    // A table of up to a gibibyte is the GUI's to ask for.
    let is_large = |word: &str| word.parse().is_ok_and(|size: u16| (17..=1024).contains(&size));
    let asks_for_memory =
        |line: &&str| line.to_lowercase().contains("hash") && line.split_whitespace().any(is_large);
    for line in text.lines().filter(|line| !asks_for_memory(line)).flat_map(|line| [line, "stop"]) {
        sender.send(Ok(line.into())).expect("the receiver is here");
    }
    drop(sender);
    chess::uci::serve(receiver).expect("only a failed write is an error");
}
