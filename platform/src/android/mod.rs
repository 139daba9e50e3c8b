//! What differs on Android. Its other half is the Java in `platform/android`.
//!
//! As in a browser, the system owns the loop: everything here runs on the app's main thread, when
//! Java calls. So a pause has saved, and a lost surface is let go, by the time the call returns.
//! miniquad only draws. Its own Android loop waits for neither, and spins without a surface.

mod app;
mod border;
mod files;
mod keys;
mod log;
mod requests;
mod screen;

pub use border::BuildShell;

use requests::Request;
use std::cell::Cell;
use std::sync::LazyLock;
use std::time::Instant;

/// The system's Back and Home leave the app.
pub(crate) const CAN_QUIT: bool = false;

thread_local! {
    static CAN_VIBRATE: Cell<bool> = const { Cell::new(false) };
}

pub(crate) fn now() -> f64 {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed().as_secs_f64()
}

/// The local date as `YYYYMMDD`.
#[allow(unsafe_code, reason = "std knows no time zones")]
pub(crate) fn today() -> u32 {
    // SAFETY: all zeros is a valid `tm`, and both pointers are good for the length of the call.
    let libc::tm { tm_year, tm_mon, tm_mday, .. } = unsafe {
        let mut local = std::mem::zeroed();
        libc::localtime_r(&libc::time(std::ptr::null_mut()), &mut local);
        local
    };
    ((tm_year + 1900) * 10_000 + (tm_mon + 1) * 100 + tm_mday.max(1)).unsigned_abs()
}

pub(crate) fn can_vibrate() -> bool {
    CAN_VIBRATE.get()
}

pub(crate) fn vibrate(milliseconds: u32) {
    requests::post(Request::Vibrate(milliseconds));
}

pub(crate) fn copy(text: &str) {
    requests::post(Request::Copy(text.into()));
}

/// The text comes later, through `Engine.paste`.
pub(crate) fn ask_for_clipboard() -> Option<String> {
    requests::post(Request::Paste);
    None
}

pub(crate) fn may_sound() -> bool {
    true
}

/// The app always fills the screen, so there is no option to show.
pub(crate) fn fullscreen() -> Option<bool> {
    None
}

pub(crate) fn set_fullscreen(_on: bool) {}
