//! The data folder on a real disk, with real processes that are killed, crowded and refused.
#![cfg(all(feature = "era", target_os = "linux"))]

mod damage;
mod kills;
mod refusals;
mod saver;
mod sharing;
mod support;
