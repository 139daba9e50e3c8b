//! What each ability allows and forbids, in positions worked out from `docs/chess-rules.md`.

mod castling;
mod effects;
mod kings;
mod pawns;
mod placing;
mod reach;
mod tricks;
mod turns;
