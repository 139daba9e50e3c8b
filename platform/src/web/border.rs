//! Every call between Rust and our own JavaScript, whose side is `platform/web/page/border.js`.
//!
//! No memory changes hands. JavaScript copies the text that it is shown, and to hand bytes over
//! it sets a *parcel* aside, which Rust then asks it to copy into a buffer of Rust's own.
#![allow(unsafe_code, reason = "this is the border")]

use super::requests;

// SAFETY: the signatures are those of border.js. The functions marked safe take and return plain
// numbers, and none of these calls back into the program.
#[link(wasm_import_module = "pentacade")]
unsafe extern "C" {
    /// Seconds on a clock that never goes back.
    pub(crate) safe fn now() -> f64;
    /// Pixels to a CSS pixel.
    pub(super) safe fn density() -> f32;
    /// CSS pixels lost to a notch at the left, top, right or bottom, counted from 0.
    pub(super) safe fn inset(side: u32) -> f32;
    pub(super) safe fn prefers_reduced_motion() -> bool;
    /// Browsers allow no sound before the player's first click, tap or key.
    pub(crate) safe fn may_sound() -> bool;
    pub(super) safe fn can_fill_screen() -> bool;
    pub(super) safe fn fills_screen() -> bool;
    pub(crate) safe fn set_fullscreen(on: bool);

    safe fn parcel_length() -> usize;
    /// Writes at most `capacity` bytes.
    fn unpack_parcel(into: *mut u8, capacity: usize);
    /// Reads `length` bytes of UTF-8.
    fn send_text(purpose: Purpose, text: *const u8, length: usize);
}

/// What a piece of text is for.
#[repr(u32)]
enum Purpose {
    Title,
    Panic,
    BadAddress,
    /// Asks for a query parameter. It arrives as the parcel, behind an `=` if it is there at all.
    Parameter,
    Answer,
    Refusal,
}

fn send(purpose: Purpose, text: &str) {
    // SAFETY: JavaScript reads exactly these bytes, and only during the call.
    unsafe { send_text(purpose, text.as_ptr(), text.len()) }
}

fn parcel() -> Vec<u8> {
    let mut bytes = vec![0; parcel_length()];
    // SAFETY: JavaScript writes no further than the length given, and only during the call.
    unsafe { unpack_parcel(bytes.as_mut_ptr(), bytes.len()) };
    bytes
}

pub(super) fn set_title(title: &str) {
    send(Purpose::Title, title);
}

pub(super) fn report_panic(message: &str) {
    send(Purpose::Panic, message);
}

pub(super) fn report_bad_address(reason: &str) {
    send(Purpose::BadAddress, reason);
}

pub(super) fn parameter(name: &str) -> Option<String> {
    send(Purpose::Parameter, name);
    parcel().strip_prefix(b"=").map(|value| String::from_utf8_lossy(value).into())
}

fn reply(outcome: Result<String, String>) {
    match outcome {
        Ok(answer) => send(Purpose::Answer, &answer),
        Err(reason) => send(Purpose::Refusal, &reason),
    }
}

// SAFETY: no other symbol has this name.
#[unsafe(no_mangle)]
extern "C" fn pentacade_status() {
    reply(requests::status());
}

// SAFETY: no other symbol has this name.
#[unsafe(no_mangle)]
extern "C" fn pentacade_verify_replay() {
    reply(replay_parcel().and_then(|file| requests::verify_replay(&file)));
}

// SAFETY: no other symbol has this name.
#[unsafe(no_mangle)]
extern "C" fn pentacade_watch_replay() {
    reply(replay_parcel().and_then(|file| requests::watch_replay(&file)).map(|()| String::new()));
}

/// Memory never shrinks here, so a file that is too large is refused before it is copied in.
fn replay_parcel() -> Result<Vec<u8>, String> {
    requests::check_replay_length(parcel_length()).map(|()| parcel())
}
