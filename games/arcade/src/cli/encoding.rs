//! Text as editors save it.

/// Decodes UTF-8 or UTF-16, with or without a byte order mark, and otherwise Latin-1. Every kind
/// of line ending becomes `\n`, and the no-break spaces of text pasted from a page become spaces.
pub fn decode(bytes: &[u8]) -> String {
    let text = match bytes {
        // Without a mark, the zero half of the first character gives UTF-16 away.
        [0xFF, 0xFE, ..] | [_, 0, ..] => from_utf16(bytes, u16::from_le_bytes),
        [0xFE, 0xFF, ..] | [0, _, ..] => from_utf16(bytes, u16::from_be_bytes),
        _ => str::from_utf8(bytes)
            .map_or_else(|_| bytes.iter().copied().map(char::from).collect(), String::from),
    };
    let text = text.trim_start_matches('\u{FEFF}').replace('\u{A0}', " ");
    text.replace("\r\n", "\n").replace('\r', "\n")
}

fn from_utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> String {
    let (pairs, odd_byte) = bytes.as_chunks();
    let mut text = String::from_utf16_lossy(&pairs.iter().copied().map(unit).collect::<Vec<_>>());
    // Dropping half a character could turn 100 into 10.
    text.extend(odd_byte.first().map(|_| char::REPLACEMENT_CHARACTER));
    text
}
