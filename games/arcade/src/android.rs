//! The Pentacade program as the library of an Android app.
#![cfg(target_os = "android")]
#![allow(unsafe_code, reason = "these symbols are found by name")]

mod games;

use games::ARCADE;
use pentacade_core::shell::{Host, Shell};
use pentacade_platform::{BuildShell, CountingAllocator};

#[global_allocator]
static ALLOCATOR: CountingAllocator = CountingAllocator;

// SAFETY: no other symbol has this name, and the line below it holds it to the caller's signature.
#[unsafe(no_mangle)]
fn pentacade_build_shell(host: &mut dyn Host) -> Shell {
    ARCADE.shell(host)
}
const _: BuildShell = pentacade_build_shell;

/// Does what `pentacade replay --verify` does, so that the very code which ships can be checked on
/// another processor. Returns whether the replay holds.
///
/// # Safety
///
/// `file` must point to `length` bytes.
// SAFETY: no other symbol has this name.
#[unsafe(no_mangle)]
unsafe extern "C" fn pentacade_verify_replay(file: *const u8, length: usize) -> bool {
    // SAFETY: the caller's promise.
    let file = unsafe { std::slice::from_raw_parts(file, length) };
    match ARCADE.verify(file) {
        Ok((report, None)) => {
            println!("{report}");
            return true;
        }
        Ok((_, Some(divergence))) => eprintln!("{divergence}"),
        Err(error) => eprintln!("{error}"),
    }
    false
}
