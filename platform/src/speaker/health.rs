//! Notices, quietly, that there is no sound device.
//!
//! quad-snd has one way to report a device that is missing or has gone: its mixer's thread
//! panics. After that it prints a line for every call.

use std::panic;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, PoisonError};

static MIXER_ALIVE: AtomicBool = AtomicBool::new(true);
/// Held through each call to quad-snd. A dying mixer waits for it, so no call finds it gone.
static CALLING: Mutex<()> = Mutex::new(());

/// Starts listening for the mixer's panic. Every other panic is reported as before.
pub(super) fn watch() {
    #[cfg(target_os = "linux")]
    silence_alsa();
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        if panic.location().is_some_and(|location| is_device_code(location.file())) {
            MIXER_ALIVE.store(false, Ordering::Relaxed);
            drop(CALLING.lock());
        } else {
            report(panic);
        }
    }));
}

pub(super) fn mixer_is_alive() -> bool {
    MIXER_ALIVE.load(Ordering::Relaxed)
}

/// Makes a call to quad-snd, unless its mixer has died.
pub(super) fn with_mixer(call: impl FnOnce()) {
    let _calling = CALLING.lock().unwrap_or_else(PoisonError::into_inner);
    if mixer_is_alive() {
        call();
    }
}

/// Whether `file` is one of quad-snd's back ends. A panic in its decoder would be our bug.
fn is_device_code(file: &str) -> bool {
    file.contains("quad-snd") && file.ends_with("_snd.rs")
}

/// ALSA writes a dozen lines to standard error as it fails to find a device.
#[cfg(target_os = "linux")]
#[allow(unsafe_code)]
fn silence_alsa() {
    use std::ffi::{c_char, c_int};

    /// File, line, function, error and format. ALSA passes the format's arguments after them.
    type Handler = extern "C" fn(*const c_char, c_int, *const c_char, c_int, *const c_char);
    extern "C" fn ignore(_: *const c_char, _: c_int, _: *const c_char, _: c_int, _: *const c_char) {
    }
    unsafe extern "C" {
        fn snd_lib_error_set_handler(handler: Handler) -> c_int;
    }

    // SAFETY: ALSA only stores the pointer, and no thread is using ALSA yet. It calls the handler
    // as a variadic function, which stable Rust cannot define; but on Linux the caller removes
    // the arguments, and `ignore` reads none.
    unsafe { snd_lib_error_set_handler(ignore) };
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_back_end_counts_as_the_device() {
        assert!(is_device_code("registry/quad-snd-0.2.8/src/alsa_snd.rs"));
        assert!(is_device_code(r"registry\quad-snd-0.2.8\src\wasapi_snd.rs"));
        assert!(!is_device_code("registry/quad-snd-0.2.8/src/mixer.rs"));
        assert!(!is_device_code("platform/src/speaker/native.rs"));
    }
}
