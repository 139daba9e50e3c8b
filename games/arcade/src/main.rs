//! The Pentacade program: a command line on the desktop, a page on the web.

// Without this, Windows opens a console window beside the game's.
#![windows_subsystem = "windows"]

mod games;

#[cfg(not(target_arch = "wasm32"))]
mod cli;
#[cfg(target_arch = "wasm32")]
mod web;

use pentacade_platform::CountingAllocator;

#[global_allocator]
static ALLOCATOR: CountingAllocator = CountingAllocator;

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    #[cfg(windows)]
    pentacade_platform::terminal::join();
    cli::run()
}

#[cfg(target_arch = "wasm32")]
fn main() {
    web::run();
}
