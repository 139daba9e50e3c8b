//! ChessChaos: chess in which every piece can have abilities.
#![no_std]

pub mod sound;
