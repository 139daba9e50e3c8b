//! Logcat, since an app's standard error goes nowhere.
#![allow(unsafe_code, reason = "this is the border")]

use std::ffi::{CString, c_char, c_int};
use std::fmt::Display;

const ERROR: c_int = 6;

#[link(name = "log")]
unsafe extern "C" {
    fn __android_log_write(priority: c_int, tag: *const c_char, text: *const c_char) -> c_int;
}

pub(super) fn error(message: &impl Display) {
    let text = CString::new(message.to_string().replace('\0', "\\0")).unwrap_or_default();
    // SAFETY: both strings end in a zero, and are only read during the call.
    unsafe { __android_log_write(ERROR, c"Pentacade".as_ptr(), text.as_ptr()) };
}
