//! A Cloud of Hexlings: lead an ever-growing swarm through the geometric dark.
#![no_std]

extern crate alloc;

mod bots;
mod rules;
mod settings;
mod sound;
mod view;

pub use rules::{Command, Run};
pub use view::Hexlings;
