//! `pentacade perft` and `pentacade uci`. `docs/chess-engine.md` is their manual.

mod go;
mod input;
mod options;
mod perft;
mod uci;

pub use perft::{Perft, perft};
pub use uci::uci;

use pentacade_chess_board::{Flaw, Position};

/// How much of a wrong word is quoted.
const QUOTED_CHARACTERS: usize = 32;

/// Position text, in which `startpos` may stand for the FEN.
fn read_position(text: &str) -> Result<Position, Flaw> {
    match text.trim_start().strip_prefix("startpos") {
        Some(entries) => format!("{}{entries}", Position::start()).parse(),
        None => text.parse(),
    }
}

fn quoted(word: &str) -> String {
    let start: String = word.chars().take(QUOTED_CHARACTERS).collect();
    format!("'{start}{}'", if start.len() < word.len() { "..." } else { "" })
}
