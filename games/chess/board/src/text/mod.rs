//! Positions and moves as text. `docs/chess-board.md` describes both.

mod effects;
mod notation;
mod read;
mod write;

pub use notation::MoveText;
