//! `pentacade perft` and `pentacade uci`. `docs/chess-engine.md` is their manual.

mod go;
pub mod input;
mod options;
mod perft;
pub mod uci;

use pentacade_chess_board::{Flaw, Position};
use pentacade_platform::cli::Failure;

/// How much of a wrong word is quoted.
const QUOTED_CHARACTERS: usize = 32;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Count the sequences of legal chess moves from a position, which may have abilities
    Perft(perft::Perft),
    /// Be a chess engine for a GUI, by the Universal Chess Interface on standard input and output
    Uci,
}

impl Command {
    pub fn run(self) -> Result<(), Failure> {
        match self {
            Self::Perft(arguments) => perft::perft(arguments),
            Self::Uci => uci::serve(input::lines()),
        }
    }
}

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
