//! From Android's key codes to the engine's keys.

use pentacade_core::input::Key::{self, *};

/// Runs of consecutive `KeyEvent.KEYCODE_` constants, each by its first.
#[rustfmt::skip]
const RUNS: &[(i32, &[Key])] = &[
    (7, &[Key0, Key1, Key2, Key3, Key4, Key5, Key6, Key7, Key8, Key9]),
    (19, &[Up, Down, Left, Right, Enter]),
    (29, &[A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R, S, T, U, V, W, X, Y, Z]),
    (55, &[Comma, Period]),
    (59, &[LeftShift, RightShift, Tab, Space]),
    (66, &[Enter, Backspace, GraveAccent, Minus, Equal, LeftBracket, RightBracket, Backslash]),
    (74, &[Semicolon, Apostrophe, Slash]),
    (92, &[PageUp, PageDown]),
    (111, &[Escape, Delete, LeftControl, RightControl]),
    (122, &[Home, End, Insert]),
    (133, &[F3]),
    (144, &[Kp0, Kp1, Kp2, Kp3, Kp4, Kp5, Kp6, Kp7, Kp8, Kp9]),
    (156, &[KpSubtract, KpAdd]),
    (160, &[Enter]),
];

/// `None` for a key that is the system's, such as Back or a volume key.
pub(super) fn translate(code: i32) -> Option<Key> {
    let (first, keys) = RUNS.iter().rfind(|(first, _)| *first <= code)?;
    keys.get((code - first) as usize).copied()
}
