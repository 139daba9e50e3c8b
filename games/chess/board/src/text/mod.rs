//! Positions and moves as text. `docs/chess-engine.md` describes both.

mod effects;
mod notation;
mod read;
mod write;

pub use notation::MoveText;
