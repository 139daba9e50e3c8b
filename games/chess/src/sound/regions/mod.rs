//! The songs of the campaign. Each has D for its home, and bends the knight's move its own way.

mod boss;
mod chaos;
mod coast;
mod fen;
mod foundry;
mod meadow;
mod ossuary;

pub use boss::BOSS;
pub use chaos::CHAOS;
pub use coast::COAST;
pub use fen::FEN;
pub use foundry::FOUNDRY;
pub use meadow::MEADOW;
pub use ossuary::OSSUARY;
