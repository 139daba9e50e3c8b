//! From miniquad's keys to the engine's.

use miniquad::{KeyCode, KeyMods};
use pentacade_core::input::Key;
use std::ops::RangeInclusive;

/// macOS reports its arrow and function keys as these characters.
const FUNCTION_KEYS: RangeInclusive<char> = '\u{F700}'..='\u{F8FF}';

pub(crate) fn translate(code: KeyCode) -> Option<Key> {
    macro_rules! same_name {
        ($($key:ident)*) => {
            match code {
                $(KeyCode::$key => Some(Key::$key),)*
                KeyCode::KpEnter => Some(Key::Enter),
                KeyCode::Back => Some(Key::Escape),
                _ => None,
            }
        };
    }
    same_name! {
        A B C D E F G H I J K L M N O P Q R S T U V W X Y Z
        Key0 Key1 Key2 Key3 Key4 Key5 Key6 Key7 Key8 Key9 Kp0 Kp1 Kp2 Kp3 Kp4 Kp5 Kp6 Kp7 Kp8 Kp9
        Up Down Left Right Space Enter Escape Tab Backspace Insert Delete Home End PageUp PageDown
        LeftShift RightShift LeftControl RightControl Comma Period Slash Semicolon Apostrophe
        KpAdd KpSubtract Minus Equal LeftBracket RightBracket Backslash GraveAccent F3 F11
    }
}

/// Whether a character was typed as text, and is not a shortcut or a key such as Enter.
pub(crate) fn is_text(character: char, mods: KeyMods) -> bool {
    // Windows reports AltGr as Ctrl and Alt.
    let alt_gr = cfg!(windows) && mods.ctrl && mods.alt;
    let is_shortcut = mods.logo || mods.ctrl && !alt_gr;
    !is_shortcut && !character.is_control() && !FUNCTION_KEYS.contains(&character)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_keypad_has_its_own_plus_and_minus() {
        let keys = [KeyCode::KpAdd, KeyCode::KpSubtract].map(translate);
        assert_eq!(keys, [Some(Key::KpAdd), Some(Key::KpSubtract)]);
    }

    #[test]
    fn shortcuts_and_editing_keys_are_not_text() {
        let none = KeyMods::default();
        assert!(" '/é€".chars().all(|typed| is_text(typed, KeyMods { shift: true, ..none })));
        assert!(!"\r\t\u{8}\u{1b}\u{7f}\u{F700}".chars().any(|typed| is_text(typed, none)));
        assert!(!is_text('c', KeyMods { ctrl: true, ..none }));
        assert!(!is_text('c', KeyMods { logo: true, ..none }));
    }
}
