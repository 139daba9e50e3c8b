//! Era.io: collect XP, evolve through seven eras, fight automatically.
#![no_std]

extern crate alloc;
#[cfg(test)]
extern crate std;

mod bots;
mod rules;
mod settings;
mod sound;
mod view;

pub use rules::Arena;
pub use view::Era;
