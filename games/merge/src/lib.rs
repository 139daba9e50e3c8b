//! Pixel Merge Mania: place items on a grid, and merge equal neighbours up eight tiers.
#![no_std]

extern crate alloc;

mod bots;
mod rules;
mod settings;
mod sound;
mod view;

pub use rules::Garden;
pub use view::Merge;
