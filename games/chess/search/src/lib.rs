//! The computer opponent of ChessChaos: a search that can pause after any node, and an evaluation
//! that knows every ability. It uses integers only, so it plays alike on every platform.
//!
//! ```
//! use pentacade_chess_board::Position;
//! use pentacade_chess_search::{Level, Searcher};
//!
//! let position: Position = "6k1/5ppp/8/8/8/8/8/R3K3 w - -".parse()?;
//! let mut searcher = Searcher::new(1 << 20);
//! searcher.start(&position, &[], Level::STRONGEST, 7);
//! let verdict = loop {
//!     if let Some(verdict) = searcher.think(2500) {
//!         break verdict;
//!     }
//! };
//! assert_eq!(position.notation(verdict.chosen).as_str(), "Ra8#");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
#![no_std]

extern crate alloc;
#[cfg(test)]
extern crate std;

mod eval;
mod exchange;
mod level;
mod past;
mod prover;
mod score;
mod searcher;
mod tree;

#[doc(hidden)]
pub use eval::tuning;
pub use eval::worth;
pub use level::Level;
pub use searcher::{Limits, Searcher, Verdict};

/// The start of the play that a search expects.
type Line = arrayvec::ArrayVec<pentacade_chess_board::Move, 32>;

/// Makes `line` of `first` and as much of `rest` as fits.
fn join(line: &mut Line, first: pentacade_chess_board::Move, rest: &Line) {
    line.clear();
    line.push(first);
    line.extend(rest.iter().copied().take(line.remaining_capacity()));
}

/// Spreads every bit of `value` over the whole result.
fn scramble(value: u64) -> u64 {
    const ODD: u64 = 0x9E37_79B9_7F4A_7C15;
    (0..3).fold(value, |value, _| (value ^ value >> 29).wrapping_add(1).wrapping_mul(ODD))
}
