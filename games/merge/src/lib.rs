//! Pixel Merge Mania: place items on a grid, and merge equal neighbours up eight tiers.
#![no_std]

extern crate alloc;

mod settings;

mod sound;
