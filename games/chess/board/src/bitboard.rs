//! Sets of squares.

use crate::{Side, Square};
use core::fmt;
use core::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Not};

/// A set of squares: a bit for each, by its number.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Bitboard(pub u64);

impl Bitboard {
    /// No square.
    pub const EMPTY: Self = Self(0);
    /// Every square.
    pub const ALL: Self = Self(!0);
    /// The squares of a1's colour.
    pub const DARK: Self = Self(0xAA55_AA55_AA55_AA55);

    /// A whole file, from 0 to 7.
    #[inline]
    pub const fn file(file: u8) -> Self {
        Self(0x0101_0101_0101_0101 << file)
    }

    /// A whole rank, from 0 to 7, counted from `side`'s end.
    #[inline]
    pub const fn rank(side: Side, rank: u8) -> Self {
        Self(0xFF << (8 * (rank ^ (side as u8 * 7))))
    }

    /// Whether it has no square.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether it has a square.
    #[inline]
    pub const fn any(self) -> bool {
        self.0 != 0
    }

    /// Whether it has two squares or more.
    #[inline]
    pub const fn several(self) -> bool {
        self.0 & self.0.wrapping_sub(1) != 0
    }

    /// Whether it has `square`.
    #[inline]
    pub const fn has(self, square: Square) -> bool {
        self.0 >> square.index() & 1 != 0
    }

    /// How many squares it has.
    #[inline]
    pub const fn len(self) -> u32 {
        self.0.count_ones()
    }

    /// Its lowest square.
    #[inline]
    pub const fn first(self) -> Option<Square> {
        if self.any() { Some(self.only()) } else { None }
    }

    /// The square of a set known to have one.
    #[inline]
    pub(crate) const fn only(self) -> Square {
        Square::new(self.0.trailing_zeros() as u8)
    }

    /// Every square moved by -1, 0 or 1 files and ranks. Those that leave the board are lost.
    #[inline(always)]
    pub const fn shifted(self, files: i8, ranks: i8) -> Self {
        let kept = match files {
            1 => self.0 & !Self::file(7).0,
            -1 => self.0 & !Self::file(0).0,
            _ => self.0,
        };
        let step = ranks * 8 + files;
        Self(if step >= 0 { kept << step } else { kept >> -step })
    }

    /// The squares to the left and the right of these.
    #[inline]
    pub const fn beside(self) -> Self {
        Self(self.shifted(-1, 0).0 | self.shifted(1, 0).0)
    }

    /// Itself if `condition` holds, or else nothing.
    #[inline]
    pub const fn when(self, condition: bool) -> Self {
        if condition { self } else { Self::EMPTY }
    }
}

macro_rules! operators {
    ($($plain:ident $method:ident $assign:ident $assign_method:ident),*) => {$(
        impl $plain for Bitboard {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                Self(self.0.$method(other.0))
            }
        }

        impl $assign for Bitboard {
            #[inline]
            fn $assign_method(&mut self, other: Self) {
                self.0.$assign_method(other.0);
            }
        }
    )*};
}

operators!(
    BitAnd bitand BitAndAssign bitand_assign,
    BitOr bitor BitOrAssign bitor_assign,
    BitXor bitxor BitXorAssign bitxor_assign
);

impl Not for Bitboard {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self(!self.0)
    }
}

/// The squares of a [`Bitboard`], lowest first.
#[derive(Clone)]
pub struct Squares(u64);

impl Iterator for Squares {
    type Item = Square;

    #[inline]
    fn next(&mut self) -> Option<Square> {
        let square = Bitboard(self.0).first()?;
        self.0 &= self.0 - 1;
        Some(square)
    }
}

impl IntoIterator for Bitboard {
    type Item = Square;
    type IntoIter = Squares;

    #[inline]
    fn into_iter(self) -> Squares {
        Squares(self.0)
    }
}

impl FromIterator<Square> for Bitboard {
    #[inline]
    fn from_iter<T: IntoIterator<Item = Square>>(squares: T) -> Self {
        squares.into_iter().fold(Self::EMPTY, |set, square| set | square.bit())
    }
}

impl fmt::Debug for Bitboard {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_set().entries(*self).finish()
    }
}
