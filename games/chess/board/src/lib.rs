//! The rules of chess, Chess960 and ChessChaos's 33 abilities. Nothing here allocates.
//!
//! ```
//! use pentacade_chess_board::Position;
//!
//! let position: Position = "4k3/8/8/8/8/8/8/RN2K3 w - - | a1=cannon b1=rider+sneaker".parse()?;
//! assert_eq!(position.moves().len(), 23);
//! let leap = position.find_move("b1e7").ok_or("the rider has three leaps in a row")?;
//! assert_eq!(position.notation(leap).as_str(), "Ne7+");
//! assert!(position.after(leap).in_check());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A [`Position`] is a plain board and, beside it, a bitboard for each ability. While no ability is
//! on the board, a generator that knows of none does the work.
#![no_std]

#[cfg(test)]
extern crate std;

mod abilities;
pub mod attacks;
mod bitboard;
mod board;
mod ending;
mod flaw;
mod generate;
mod layout;
mod modern;
mod moves;
mod perft;
mod piece;
mod play;
mod position;
mod square;
mod text;
mod zobrist;

pub use abilities::{Abilities, Ability, Trail};
pub use bitboard::Bitboard;
pub use ending::Ending;
pub use flaw::{Flaw, Quote};
pub use layout::Layout;
pub use modern::with_modern_instructions;
pub use moves::{Castling, MAX_MOVES, Move, MoveKind, MoveList};
pub use piece::{Kind, Piece, Side};
pub use position::Position;
pub use square::Square;
pub use text::MoveText;
