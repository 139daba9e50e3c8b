//! Every call between Rust and our own JavaScript, whose side is `platform/web/page/border.js`.
//!
//! No memory changes hands. Bytes cross as *parcels*, which queue up on JavaScript's side: it
//! copies each one out of, or into, a buffer of Rust's own while Rust waits.
#![allow(unsafe_code, reason = "this is the border")]

use super::requests;
use pentacade_core::file::FileKind;
use pentacade_core::shell::Delivery;

/// Memory never shrinks here, and no game has a use for more.
const MAX_PASTED_BYTES: usize = 1 << 20;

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
    /// True once after a lost GL context has come back, with nothing left in it.
    pub(crate) safe fn take_restored_context() -> bool;
    /// The local date as `YYYYMMDD`.
    pub(crate) safe fn today() -> u32;
    pub(crate) safe fn can_vibrate() -> bool;
    pub(crate) safe fn vibrate(milliseconds: u32);
    pub(super) safe fn storage_is_busy() -> bool;
    /// Opens the file picker, if the browser allows that now.
    pub(super) safe fn choose_file() -> bool;

    /// Acts on the parcels that were packed, and leaves its answer in their place. Returns
    /// whether there is one.
    safe fn call(purpose: Purpose) -> bool;
    /// Adds a parcel of `length` bytes.
    fn pack_parcel(from: *const u8, length: usize);
    /// Of the first parcel.
    safe fn parcel_length() -> usize;
    /// Takes the first parcel, and writes at most `capacity` bytes of it.
    fn unpack_parcel(into: *mut u8, capacity: usize);
}

/// What a call is for.
#[repr(u32)]
enum Purpose {
    Title,
    Panic,
    BadAddress,
    Parameter,
    Answer,
    Refusal,
    Download,
    ReadFile,
    WriteFile,
    RenameFile,
    StorageObstacle,
    StorageFailure,
    Copy,
    Paste,
}

/// Returns whether parcels have come back.
fn send<const N: usize>(purpose: Purpose, parcels: [impl AsRef<[u8]>; N]) -> bool {
    for parcel in parcels.iter().map(AsRef::as_ref) {
        // SAFETY: JavaScript reads exactly these bytes, and only during the call.
        unsafe { pack_parcel(parcel.as_ptr(), parcel.len()) };
    }
    call(purpose)
}

/// The first `limit` bytes of the next parcel.
fn parcel(limit: usize) -> Vec<u8> {
    let mut bytes = vec![0; parcel_length().min(limit)];
    // SAFETY: JavaScript writes no further than the length given, and only during the call.
    unsafe { unpack_parcel(bytes.as_mut_ptr(), bytes.len()) };
    bytes
}

fn text_parcel() -> String {
    String::from_utf8_lossy(&parcel(usize::MAX)).into()
}

fn file_parcel(kind: FileKind) -> Result<Vec<u8>, String> {
    requests::check_length(kind, parcel_length()).map(|()| parcel(usize::MAX))
}

pub(super) fn set_title(title: &str) {
    send(Purpose::Title, [title]);
}

pub(super) fn report_panic(message: &str) {
    send(Purpose::Panic, [message]);
}

pub(super) fn report_bad_address(reason: &str) {
    send(Purpose::BadAddress, [reason]);
}

pub(super) fn parameter(name: &str) -> Option<String> {
    send(Purpose::Parameter, [name]).then(text_parcel)
}

pub(super) fn download(name: &str, file: &[u8]) {
    send(Purpose::Download, [name.as_bytes(), file]);
}

pub(crate) fn copy(text: &str) {
    send(Purpose::Copy, [text]);
}

/// The text comes later, through [`pentacade_pasted`].
pub(crate) fn ask_for_clipboard() -> Option<String> {
    call(Purpose::Paste);
    None
}

pub(super) fn stored_file(name: &str, limit: usize) -> Option<Vec<u8>> {
    send(Purpose::ReadFile, [name]).then(|| parcel(limit))
}

pub(super) fn store_file(name: &str, previous: &str, file: &[u8]) {
    send(Purpose::WriteFile, [name.as_bytes(), previous.as_bytes(), file]);
}

pub(super) fn rename_stored_file(from: &str, to: &str) {
    send(Purpose::RenameFile, [from, to]);
}

/// Why storage could not be read at the start.
pub(super) fn storage_obstacle() -> Option<String> {
    call(Purpose::StorageObstacle).then(text_parcel)
}

/// The name of a write that failed, and why.
pub(super) fn storage_failure() -> Option<(String, String)> {
    call(Purpose::StorageFailure).then(|| (text_parcel(), text_parcel()))
}

fn reply(outcome: Result<String, String>) {
    match outcome {
        Ok(answer) => send(Purpose::Answer, [answer]),
        Err(reason) => send(Purpose::Refusal, [reason]),
    };
}

fn acknowledge(outcome: Result<(), String>) {
    reply(outcome.map(|()| String::new()));
}

// SAFETY: no other symbol has this name.
#[unsafe(no_mangle)]
extern "C" fn pentacade_status() {
    reply(requests::status());
}

// SAFETY: no other symbol has this name.
#[unsafe(no_mangle)]
extern "C" fn pentacade_verify_replay() {
    reply(file_parcel(FileKind::Replay).and_then(|file| requests::verify_replay(&file)));
}

// SAFETY: no other symbol has this name.
#[unsafe(no_mangle)]
extern "C" fn pentacade_save() {
    acknowledge(requests::save());
}

/// Takes a file's length, in decimal, and refuses a file that is not worth reading.
// SAFETY: no other symbol has this name.
#[unsafe(no_mangle)]
extern "C" fn pentacade_expect_file() {
    let length = text_parcel().parse().unwrap_or(usize::MAX);
    acknowledge(requests::check_length(FileKind::Export, length));
}

/// Takes a name and a file.
// SAFETY: no other symbol has this name.
#[unsafe(no_mangle)]
extern "C" fn pentacade_chosen_file() {
    acknowledge(requests::deliver(delivery()));
}

/// Takes a name and a file.
// SAFETY: no other symbol has this name.
#[unsafe(no_mangle)]
extern "C" fn pentacade_dropped_file() {
    acknowledge(delivery().and_then(requests::take_drop));
}

/// Takes a sentence for the player.
// SAFETY: no other symbol has this name.
#[unsafe(no_mangle)]
extern "C" fn pentacade_unreadable_file() {
    acknowledge(requests::deliver(Err(text_parcel())));
}

/// Takes the clipboard's text.
// SAFETY: no other symbol has this name.
#[unsafe(no_mangle)]
extern "C" fn pentacade_pasted() {
    acknowledge(requests::paste(String::from_utf8_lossy(&parcel(MAX_PASTED_BYTES)).into()));
}

fn delivery() -> Result<Delivery, String> {
    Ok(Delivery { name: text_parcel(), bytes: file_parcel(FileKind::Export)? })
}
