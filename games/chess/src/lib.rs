//! ChessChaos: chess in which every piece can have abilities.
//!
//! The rules of the board are in `pentacade-chess-board`, and the computer opponent is in
//! `pentacade-chess-search`. This crate makes a game of them.
#![no_std]

extern crate alloc;
#[cfg(test)]
extern crate std;

mod bots;
mod content;
mod foes;
mod rules;
mod settings;
mod sound;
mod view;

pub use rules::Table;
pub use view::ChessChaos;
