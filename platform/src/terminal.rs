//! Printing on Windows, where a program that opens no console window is given no console at all.
#![allow(unsafe_code, reason = "this is the border")]

use std::io;
use std::os::windows::io::AsRawHandle;
use std::ptr;
use winapi::um::fileapi::GetFileType;
use winapi::um::processenv::{GetStdHandle, SetStdHandle};
use winapi::um::winbase::{
    FILE_TYPE_UNKNOWN, STD_ERROR_HANDLE, STD_INPUT_HANDLE, STD_OUTPUT_HANDLE,
};
use winapi::um::wincon::{ATTACH_PARENT_PROCESS, AttachConsole};
use winapi::um::winuser::{MB_ICONERROR, MessageBoxW};

/// Joins the terminal that started the program, if one did. Call it before anything is printed.
pub(crate) fn join() {
    let streams = [STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE];
    // SAFETY: these calls take no memory of ours and close no handle. `GetFileType` answers
    // "unknown" for a handle that is null or stale.
    unsafe {
        let redirections = streams.map(|stream| {
            Some(GetStdHandle(stream)).filter(|&handle| GetFileType(handle) != FILE_TYPE_UNKNOWN)
        });
        AttachConsole(ATTACH_PARENT_PROCESS);
        // Attaching may point every stream at the console, even one that was a pipe or a file.
        for (stream, redirection) in streams.into_iter().zip(redirections) {
            if let Some(handle) = redirection {
                SetStdHandle(stream, handle);
            }
        }
    }
}

/// Shows `error` in a dialog if standard error leads nowhere, as after a double click.
pub(crate) fn show_if_absent(error: &str) {
    if !io::stderr().as_raw_handle().is_null() {
        return;
    }
    let [text, title]: [Vec<u16>; 2] =
        [error, "Pentacade"].map(|text| text.encode_utf16().chain([0]).collect());
    // SAFETY: both strings end with a zero and outlive the call, and a dialog needs no owner.
    unsafe { MessageBoxW(ptr::null_mut(), text.as_ptr(), title.as_ptr(), MB_ICONERROR) };
}
