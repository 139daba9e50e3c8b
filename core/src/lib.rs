//! The Pentacade engine: everything that needs no machine.
//!
//! ```text
//! device → Input → view → Command → rules.tick → Events → view → draw list, sounds → platform
//!                   bot ↗      ↘ replay
//! ```
//!
//! The crate is `no_std`, so neither it nor a game built on it can reach a clock, a file, a
//! thread or the platform's trigonometry.
#![no_std]

extern crate alloc;
#[cfg(test)]
extern crate std;

pub mod audio;
pub mod clock;
pub mod draw;
pub mod file;
pub mod flourish;
pub mod game;
pub mod hash;
pub mod input;
pub mod math;
pub mod particles;
pub mod prelude;
#[doc(hidden)]
pub mod progress;
pub mod queue;
pub mod replay;
pub mod rng;
pub mod rules;
pub mod session;
pub mod settings;
pub mod shell;
pub mod spatial;
pub mod ui;

pub use libm;

include_art!(mod art = "sprites");
