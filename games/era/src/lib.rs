//! Era.io: collect XP, evolve through seven eras, fight automatically.
#![no_std]

extern crate alloc;

mod bots;
mod rules;
mod settings;
mod sound;

pub use rules::Arena;
