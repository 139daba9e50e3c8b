//! Sides and pieces.

use crate::{Abilities, Ability, Square};
use core::fmt;
use core::ops::Not;

/// One of the two players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs)]
pub enum Side {
    White,
    Black,
}

impl Side {
    /// White, then Black.
    pub const BOTH: [Self; 2] = [Self::White, Self::Black];

    /// The way along a file that its pawns go: 1 or -1.
    #[inline]
    pub const fn forward(self) -> i8 {
        1 - 2 * self as i8
    }

    /// For code that is compiled once for each side.
    #[inline]
    pub(crate) const fn of(is_white: bool) -> Self {
        if is_white { Self::White } else { Self::Black }
    }
}

impl Not for Side {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self::of(self == Self::Black)
    }
}

impl fmt::Display for Side {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(["White", "Black"][*self as usize])
    }
}

/// A kind of piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[allow(missing_docs)]
pub enum Kind {
    Pawn,
    Knight,
    Bishop,
    Rook,
    Queen,
    King,
}

impl Kind {
    /// Every kind, in order.
    pub const ALL: [Self; 6] =
        [Self::Pawn, Self::Knight, Self::Bishop, Self::Rook, Self::Queen, Self::King];
    /// What a pawn may become, best first.
    pub const PROMOTIONS: [Self; 4] = [Self::Queen, Self::Rook, Self::Bishop, Self::Knight];

    /// Its name in lower case.
    pub const fn name(self) -> &'static str {
        ["pawn", "knight", "bishop", "rook", "queen", "king"][self as usize]
    }

    /// Its capital letter in notation.
    pub const fn letter(self) -> char {
        b"PNBRQK"[self as usize] as char
    }
}

/// A piece, with all that travels with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece {
    /// Whose it is.
    pub side: Side,
    /// What it is.
    pub kind: Kind,
    /// What it can do besides.
    pub abilities: Abilities,
    /// It is a pawn that has not moved. Kings and rooks have castling rights instead.
    pub unmoved: bool,
}

impl Piece {
    /// One without abilities. A pawn is unmoved.
    pub const fn new(side: Side, kind: Kind) -> Self {
        Self { side, kind, abilities: Abilities::NONE, unmoved: matches!(kind, Kind::Pawn) }
    }

    /// The same piece as it is assumed to be on `square`: a pawn is unmoved on its second rank.
    pub fn found_on(self, square: Square) -> Self {
        Self { unmoved: self.kind == Kind::Pawn && square.seen_by(self.side).rank() == 1, ..self }
    }

    /// Whether it can be given `ability`: one that it lacks, that suits its kind, and that would
    /// not be its second gait.
    pub fn admits(self, ability: Ability) -> bool {
        let clashes = |had: Ability| had == ability || had.is_unique() && ability.is_unique();
        ability.suits(self.kind) && !self.abilities.iter().any(clashes)
    }

    /// The same piece with one more ability.
    pub const fn with(self, ability: Ability) -> Self {
        Self { abilities: self.abilities.with(ability), ..self }
    }
}
