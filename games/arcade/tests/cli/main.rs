//! The command line, run as a user runs it but with no display.
#![cfg(feature = "era")]

mod golden;
mod replays;
mod settings;
mod sim;
mod support;
mod usage;
