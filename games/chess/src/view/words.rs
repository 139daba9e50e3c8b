//! Pieces of sentences.

use arrayvec::ArrayString;
use core::fmt::{Display, Write};
use pentacade_chess_board::{Ability, Kind};

/// Text for a widget's label, which is always short.
pub fn short(text: impl Display) -> ArrayString<48> {
    let mut short = ArrayString::new();
    let _ = write!(short, "{text}");
    short
}

pub fn capitalized(word: &str) -> ArrayString<48> {
    let mut word = short(word);
    word.get_mut(..1).into_iter().for_each(str::make_ascii_uppercase);
    word
}

pub fn ability(ability: Ability) -> ArrayString<48> {
    capitalized(ability.name())
}

/// How a piece moves without abilities.
pub fn ordinary_moves(kind: Kind) -> &'static str {
    match kind {
        Kind::Pawn => {
            "Steps ahead, or two squares at first. Captures diagonally, and promotes on the far rank."
        }
        Kind::Knight => "Leaps two squares one way and one across, over anything.",
        Kind::Bishop => "Slides along diagonals.",
        Kind::Rook => "Slides along ranks and files.",
        Kind::Queen => "Slides along ranks, files and diagonals.",
        Kind::King => "Steps one square any way, but never into check.",
    }
}
