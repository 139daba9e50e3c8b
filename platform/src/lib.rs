//! The only code that knows a machine: the window, the renderer, sound, storage, the command line
//! and the web page.
//!
//! [`main!`] makes a program of one game, and [`Program`] one of several. What these pages leave
//! out serves the arcade and its tests, and may change in any release.

mod allocator;
#[cfg(not(target_os = "android"))]
mod keys;
mod machine;
mod program;
mod renderer;
#[cfg(not(target_os = "android"))]
mod running;
mod speaker;
#[cfg(windows)]
mod terminal;
#[cfg(not(target_os = "android"))]
mod window;

#[cfg(target_os = "android")]
mod android;
#[cfg(not(any(target_arch = "wasm32", target_os = "android")))]
#[doc(hidden)]
pub mod cli;
#[cfg(not(any(target_arch = "wasm32", target_os = "android")))]
mod desktop;
#[cfg(not(target_arch = "wasm32"))]
#[doc(hidden)]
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
#[doc(hidden)]
pub use android::BuildShell;
#[doc(no_inline)]
pub use pentacade_core::shell::Cabinet;
pub use program::Program;
#[cfg(not(any(target_arch = "wasm32", target_os = "android")))]
#[doc(hidden)]
pub use screenshot::screenshot;

use std::fmt::{self, Display, Formatter};

/// Why there is no window or picture. It displays as one line.
#[derive(Clone, Debug)]
#[doc(hidden)]
pub struct Error(String);

impl Display for Error {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Error {}
