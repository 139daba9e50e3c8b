//! The only code that knows a machine: the window, the renderer, sound, storage and the web page.
//!
//! [`play`] opens a window and runs a [`Shell`](pentacade_core::shell::Shell) in it.

mod allocator;
mod keys;
mod machine;
mod program;
mod renderer;
mod speaker;
#[cfg(windows)]
pub mod terminal;
mod window;

#[cfg(not(target_arch = "wasm32"))]
mod desktop;
#[cfg(not(target_arch = "wasm32"))]
pub mod disk;
#[cfg(not(target_arch = "wasm32"))]
mod screenshot;
#[cfg(target_arch = "wasm32")]
mod web;

#[cfg(not(target_arch = "wasm32"))]
use desktop as system;
#[cfg(target_arch = "wasm32")]
use web as system;

pub use allocator::{CountingAllocator, allocations};
#[cfg(not(target_arch = "wasm32"))]
pub use desktop::usual_data_folder;
pub use machine::KeepRecording;
#[cfg(not(target_arch = "wasm32"))]
pub use screenshot::screenshot;
#[cfg(target_arch = "wasm32")]
pub use web::page;
pub use window::{Config, play};

use std::fmt::{self, Display, Formatter};

/// Why there is no window or picture. It displays as one line.
#[derive(Clone, Debug)]
pub struct Error(String);

impl Display for Error {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Error {}
