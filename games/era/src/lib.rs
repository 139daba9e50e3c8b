//! Era.io: collect XP, evolve through seven eras, fight automatically.
#![no_std]

extern crate alloc;

mod sound;
