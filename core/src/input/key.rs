//! The keys that games can bind.

macro_rules! keys {
    ($($key:ident $name:literal)*) => {
        /// A key. On X11 letters follow the layout; elsewhere they are US positions.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[allow(missing_docs)]
        #[non_exhaustive]
        pub enum Key { $($key),* }

        impl Key {
            /// Every key.
            pub const ALL: &[Self] = &[$(Self::$key),*];

            /// What is printed on it.
            pub fn name(self) -> &'static str {
                match self { $(Self::$key => $name),* }
            }
        }
    };
}

keys! {
    A "A" B "B" C "C" D "D" E "E" F "F" G "G" H "H" I "I" J "J" K "K" L "L" M "M"
    N "N" O "O" P "P" Q "Q" R "R" S "S" T "T" U "U" V "V" W "W" X "X" Y "Y" Z "Z"
    Key0 "0" Key1 "1" Key2 "2" Key3 "3" Key4 "4" Key5 "5" Key6 "6" Key7 "7" Key8 "8" Key9 "9"
    Kp0 "Num 0" Kp1 "Num 1" Kp2 "Num 2" Kp3 "Num 3" Kp4 "Num 4"
    Kp5 "Num 5" Kp6 "Num 6" Kp7 "Num 7" Kp8 "Num 8" Kp9 "Num 9"
    KpAdd "Num +" KpSubtract "Num -"
    Up "↑" Down "↓" Left "←" Right "→"
    Space "Space" Enter "Enter" Escape "Esc" Tab "Tab" Backspace "Backspace"
    Insert "Insert" Delete "Delete" Home "Home" End "End" PageUp "Page Up" PageDown "Page Down"
    LeftShift "Left Shift" RightShift "Right Shift" LeftControl "Left Ctrl" RightControl "Right Ctrl"
    Comma "," Period "." Slash "/" Semicolon ";" Apostrophe "'" Minus "-" Equal "="
    LeftBracket "[" RightBracket "]" Backslash "\\" GraveAccent "`"
    F3 "F3" F11 "F11"
}

const _: () = assert!(Key::ALL.len() <= 128, "held keys are bits of a u128");

impl Key {
    /// Whether the engine keeps it for itself in every game.
    pub fn is_reserved(self) -> bool {
        matches!(self, Self::Escape | Self::F3 | Self::F11)
    }

    pub(super) fn bit(self) -> u128 {
        1 << self as u32
    }
}
