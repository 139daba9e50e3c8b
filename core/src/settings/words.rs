//! Text that a player types, stored as character codes with zeros after them.

use crate::draw::can_draw;
use core::fmt::{self, Display, Formatter, Write};

/// The longest text of a [`Kind::Text`](super::Kind::Text).
pub(crate) const MAX_TEXT_CHARS: usize = 24;

pub(super) type Cells = [i32; MAX_TEXT_CHARS];

/// Why a text cannot be stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TextError {
    Empty,
    Length(usize),
    Character(char),
}

impl Display for TextError {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Empty => f.write_str("is empty"),
            Self::Length(length) => write!(f, "has {length} characters"),
            Self::Character(character) => write!(f, "has {character:?}, which cannot be shown"),
        }
    }
}

/// `text` without the spaces around it.
pub(super) fn encode(text: &str) -> Result<Cells, TextError> {
    let characters = text.trim().chars();
    if let Some(unknown) = characters.clone().find(|&character| !can_draw(character)) {
        return Err(TextError::Character(unknown));
    }
    match characters.clone().count() {
        0 => Err(TextError::Empty),
        length if length > MAX_TEXT_CHARS => Err(TextError::Length(length)),
        _ => {
            let mut codes = characters.map(|character| character as i32);
            Ok(core::array::from_fn(|_| codes.next().unwrap_or(0)))
        }
    }
}

/// Whether [`encode`] could have made `cells`.
pub(super) fn is_encoded(cells: &[i32]) -> bool {
    let text = crate::draw::format_into::<{ 4 * MAX_TEXT_CHARS }>(Decoded(cells));
    encode(&text).is_ok_and(|again| again == cells)
}

#[derive(Clone, Copy)]
pub(super) struct Decoded<'a>(pub &'a [i32]);

impl Decoded<'_> {
    pub fn characters(self) -> impl Iterator<Item = char> {
        self.0.iter().map_while(|&code| char::from_u32(code as u32).filter(|_| code != 0))
    }
}

impl Display for Decoded<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.characters().try_for_each(|character| f.write_char(character))
    }
}
