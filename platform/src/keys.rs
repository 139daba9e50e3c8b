//! From miniquad's keys to the engine's.

use miniquad::KeyCode;
use pentacade_core::input::Key;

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
        Minus Equal LeftBracket RightBracket Backslash GraveAccent F3 F11
    }
}
