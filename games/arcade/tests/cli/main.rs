//! The command line, run as a user runs it but with no display.
#![cfg(feature = "era")]

#[cfg(feature = "chess")]
mod chess;
mod golden;
mod names;
mod progress;
mod replays;
mod saves;
mod settings;
mod sim;
mod support;
mod usage;
