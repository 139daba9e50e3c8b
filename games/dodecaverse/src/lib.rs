//! Dodecaverse: haul, automate, and escape the world or conquer it.
#![no_std]

extern crate alloc;

mod bots;
mod rules;
mod settings;
mod sound;
mod view;

pub use rules::World;
#[cfg(feature = "scenes")]
#[doc(hidden)]
pub use rules::scenes;
pub use view::Dodecaverse;
