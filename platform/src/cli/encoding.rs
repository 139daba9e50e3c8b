//! Text as editors save it.

use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use unicode_normalization::UnicodeNormalization;

/// Decodes UTF-8 or UTF-16, with or without a byte order mark, and otherwise Windows-1252, which
/// includes Latin-1. Every kind of line ending becomes `\n`, and the text is made [`plain`].
pub fn decode(bytes: &[u8]) -> String {
    // A mark overrules this. Without one, the zero half of the first character gives UTF-16 away.
    let encoding = match bytes {
        [_, 0, ..] => UTF_16LE,
        [0, _, ..] => UTF_16BE,
        _ if str::from_utf8(bytes).is_ok() => UTF_8,
        _ => WINDOWS_1252,
    };
    let (text, ..) = encoding.decode(bytes);
    plain(text.trim_start_matches('\u{FEFF}')).replace("\r\n", "\n").replace('\r', "\n")
}

/// Joins accents to their letters, and makes spaces of the no-break spaces in pasted text.
pub fn plain(text: &str) -> String {
    text.replace('\u{A0}', " ").nfc().collect()
}
