//! What can be wrong with a position or its text.

use crate::{Ability, Kind, Side, Square};
use arrayvec::ArrayString;
use core::fmt;

/// How much of a wrong word is quoted.
const QUOTE_BYTES: usize = 24;

/// The start of a word that could not be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Quote(ArrayString<QUOTE_BYTES>);

impl From<&str> for Quote {
    fn from(word: &str) -> Self {
        let mut quote = ArrayString::new();
        quote.push_str(&word[..word.floor_char_boundary(QUOTE_BYTES)]);
        Self(quote)
    }
}

impl fmt::Display for Quote {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "'{}'", self.0)
    }
}

/// Why pieces or text make no position. It displays as a clause for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
#[non_exhaustive]
pub enum Flaw {
    NoKing(Side),
    SeveralKings(Side),
    /// The side that is not to move is in check.
    WaitingInCheck(Side),
    PawnOnBackRank(Square),
    /// This kind of piece may not carry this ability.
    Unsuited(Square, Kind, Ability),
    TwoUnique(Square, Ability, Ability),
    /// A castling right is given to a square without a rook beside its king.
    CannotCastle(Square),
    /// Two rooks on one side of a king both have the right.
    CastlingTwice(Side),
    /// The text stops before this field.
    Missing(&'static str),
    /// This field holds something else; it must be as the last part says.
    Malformed(&'static str, Quote, &'static str),
    RankCount(usize),
    /// A rank, by its name, does not have eight squares.
    RankLength(u8),
    UnknownAbility(Quote),
    /// Abilities or tags are given to an empty square.
    EmptySquare(Square),
    /// `moved` or `unmoved` is said of a piece that is no pawn.
    NotAPawn(Square),
    /// No rook stands where this letter of the castling field says.
    NoRook(char),
    /// No enemy pawn can just have skipped this square.
    NoDoubleStep(Square),
    /// No move can have left this pending effect.
    ImpossibleEffect(&'static str),
}

impl fmt::Display for Flaw {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::NoKing(side) => write!(out, "{side} has no king"),
            Self::SeveralKings(side) => write!(out, "{side} has more than one king"),
            Self::WaitingInCheck(side) => {
                write!(out, "{side} is in check, but it is {}'s move", !side)
            }
            Self::PawnOnBackRank(square) => write!(out, "the pawn on {square} is on a back rank"),
            Self::Unsuited(square, kind, ability) => {
                write!(
                    out,
                    "the {} on {square} cannot have {ability}, which is for: ",
                    kind.name()
                )?;
                let bearers = Kind::ALL.into_iter().filter(|&kind| ability.suits(kind));
                bearers.enumerate().try_for_each(|(index, kind)| {
                    write!(out, "{}{}", if index == 0 { "" } else { ", " }, kind.name())
                })
            }
            Self::TwoUnique(square, first, second) => write!(
                out,
                "the pawn on {square} has two unique abilities, {first} and {second}, and may have one"
            ),
            Self::CannotCastle(square) => {
                write!(out, "castling needs a rook on {square} and its king on the same back rank")
            }
            Self::CastlingTwice(side) => {
                write!(out, "{side} has two castling rights on one side of the king")
            }
            Self::Missing(field) => write!(out, "the {field} is missing"),
            Self::Malformed(field, found, allowed) => {
                write!(out, "{found} is no {field}: it must be {allowed}")
            }
            Self::RankCount(count) => {
                write!(out, "the board must have 8 ranks divided by '/', and has {count}")
            }
            Self::RankLength(rank) => write!(out, "rank {rank} does not have 8 squares"),
            Self::UnknownAbility(name) => write!(out, "there is no ability called {name}"),
            Self::EmptySquare(square) => {
                write!(out, "{square} is empty, so it cannot have an ability")
            }
            Self::NotAPawn(square) => {
                write!(out, "only a pawn is moved or unmoved, and {square} has none")
            }
            Self::NoRook(letter) => {
                write!(out, "the castling right '{letter}' has no king and rook on their back rank")
            }
            Self::NoDoubleStep(square) => {
                write!(out, "no pawn can just have skipped the en passant square {square}")
            }
            Self::ImpossibleEffect(name) => {
                write!(out, "no move can have left '{name}' in this position")
            }
        }
    }
}

impl core::error::Error for Flaw {}
