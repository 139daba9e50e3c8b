//! The only code that knows a machine: the window, the renderer, sound, storage and the web page.
//!
//! [`play`] opens a window and runs a [`Shell`](pentacade_core::shell::Shell) in it. On Android
//! the system opens the window, and calls in through the `android` module.

mod allocator;
#[cfg(not(target_os = "android"))]
mod keys;
mod machine;
#[cfg(not(target_os = "android"))]
mod program;
mod renderer;
mod speaker;
#[cfg(windows)]
pub mod terminal;
#[cfg(not(target_os = "android"))]
mod window;

#[cfg(target_os = "android")]
mod android;
#[cfg(not(any(target_arch = "wasm32", target_os = "android")))]
mod desktop;
#[cfg(not(target_arch = "wasm32"))]
pub mod disk;
#[cfg(not(any(target_arch = "wasm32", target_os = "android")))]
mod screenshot;
#[cfg(target_arch = "wasm32")]
mod web;

#[cfg(target_os = "android")]
use android as system;
#[cfg(not(any(target_arch = "wasm32", target_os = "android")))]
use desktop as system;
#[cfg(target_arch = "wasm32")]
use web as system;

pub use allocator::{CountingAllocator, allocations};
#[cfg(target_os = "android")]
pub use android::BuildShell;
#[cfg(not(any(target_arch = "wasm32", target_os = "android")))]
pub use desktop::usual_data_folder;
pub use machine::KeepRecording;
#[cfg(not(any(target_arch = "wasm32", target_os = "android")))]
pub use screenshot::screenshot;
#[cfg(target_arch = "wasm32")]
pub use web::page;
#[cfg(not(target_os = "android"))]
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
