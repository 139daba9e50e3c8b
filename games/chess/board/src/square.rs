//! The 64 squares.

use crate::{Bitboard, Side};
use core::fmt;

/// A square, numbered from a1 along each rank to h8.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square(u8);

impl Square {
    /// The square numbered `index`, of which only the low six bits count.
    #[inline]
    pub const fn new(index: u8) -> Self {
        Self(index & 63)
    }

    /// The square on a file and rank, each from 0 to 7.
    #[inline]
    pub const fn at(file: u8, rank: u8) -> Self {
        Self::new(rank * 8 + file)
    }

    /// The square called `name`, such as `e4`.
    pub fn named(name: &str) -> Option<Self> {
        let &[file, rank] = name.as_bytes() else { return None };
        let (file, rank) = (file.to_ascii_lowercase().wrapping_sub(b'a'), rank.wrapping_sub(b'1'));
        (file < 8 && rank < 8).then(|| Self::at(file, rank))
    }

    /// Its number. The mask lets the compiler drop bounds checks.
    #[inline]
    pub const fn index(self) -> usize {
        (self.0 & 63) as usize
    }

    /// From 0 for a to 7 for h.
    #[inline]
    pub const fn file(self) -> u8 {
        self.0 & 7
    }

    /// From 0 for White's back rank to 7 for Black's.
    #[inline]
    pub const fn rank(self) -> u8 {
        self.0 >> 3 & 7
    }

    /// The same square with the ranks counted from `side`'s end.
    #[inline]
    pub const fn seen_by(self, side: Side) -> Self {
        Self(self.0 ^ (side as u8 * 56))
    }

    /// The square so many files and ranks away, if it is on the board.
    pub const fn offset(self, files: i8, ranks: i8) -> Option<Self> {
        let (file, rank) = (self.file() as i16 + files as i16, self.rank() as i16 + ranks as i16);
        match (file, rank) {
            (0..8, 0..8) => Some(Self::at(file as u8, rank as u8)),
            _ => None,
        }
    }

    /// The set of this square alone.
    #[inline]
    pub const fn bit(self) -> Bitboard {
        Bitboard(1 << self.index())
    }

    #[inline]
    pub(crate) const fn minus(self, step: i8) -> Self {
        Self::new(self.0.wrapping_sub(step as u8))
    }

    #[inline]
    pub(crate) const fn halfway_to(self, other: Self) -> Self {
        Self::new((self.0 + other.0) / 2)
    }

    pub(crate) fn file_letter(self) -> char {
        (b'a' + self.file()).into()
    }
}

impl fmt::Display for Square {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}{}", self.file_letter(), self.rank() + 1)
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, out)
    }
}
