//! The Pentacade program: a command line on the desktop, a page on the web.

// Without this, Windows opens a console window beside the game's.
#![windows_subsystem = "windows"]

#[cfg(all(feature = "chess", not(target_arch = "wasm32")))]
mod chess;
mod games;

use games::ARCADE;
use pentacade_platform::CountingAllocator;

#[global_allocator]
static ALLOCATOR: CountingAllocator = CountingAllocator;

fn main() -> std::process::ExitCode {
    #[cfg(all(feature = "chess", not(target_arch = "wasm32")))]
    return pentacade_platform::cli::run(ARCADE, chess::Command::run);
    #[cfg(not(all(feature = "chess", not(target_arch = "wasm32"))))]
    ARCADE.run()
}
