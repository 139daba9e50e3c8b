//! Cells and sets of them. Every grid is the top left corner of the same 8×8 square.

use crate::settings::MAX_SIDE;
use alloc::vec::Vec;
use core::ops::{BitAnd, BitOr, Sub};
use nanoserde::{DeBin, SerBin};

/// How many cells the largest grid has: one for each bit of a [`Cells`].
pub(crate) const MAX_CELLS: usize = MAX_SIDE * MAX_SIDE;
const _: () = assert!(MAX_CELLS == u64::BITS as usize);

const LEFT_COLUMN: u64 = 0x0101_0101_0101_0101;
const RIGHT_COLUMN: u64 = LEFT_COLUMN << (MAX_SIDE - 1);

/// A place on the grid: `y * 8 + x`, whatever the grid's size. Cells sort in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, SerBin, DeBin)]
pub struct Cell(pub(crate) u8);

impl Cell {
    /// The cell in column `x` and row `y`, both below 8.
    pub const fn new(x: usize, y: usize) -> Self {
        Self((y * MAX_SIDE + x) as u8)
    }

    /// Its column, from the left.
    pub const fn x(self) -> usize {
        self.index() % MAX_SIDE
    }

    /// Its row, from the top.
    pub const fn y(self) -> usize {
        self.index() / MAX_SIDE
    }

    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }
}

/// A set of cells, one bit each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cells(pub(crate) u64);

impl Cells {
    pub(crate) const NONE: Self = Self(0);
    /// The light squares of a chessboard, no two of which touch.
    pub(super) const CHEQUERED: Self = Self(0xAA55_AA55_AA55_AA55);

    /// Every cell of a grid with `side` cells along each edge.
    pub(super) const fn square(side: usize) -> Self {
        let row = (1 << side) - 1;
        Self((row * LEFT_COLUMN) >> (MAX_SIDE * (MAX_SIDE - side)))
    }

    /// Whether `cell` is one of them.
    pub fn contains(self, cell: Cell) -> bool {
        !(self & cell.into()).is_empty()
    }

    /// How many there are.
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether there are none.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Each of them, in reading order.
    pub const fn iter(self) -> Iter {
        Iter(self.0)
    }

    /// Every cell that shares an edge with one of these.
    pub(crate) const fn neighbours(self) -> Self {
        let sideways = (self.0 & !RIGHT_COLUMN) << 1 | (self.0 & !LEFT_COLUMN) >> 1;
        Self(sideways | self.0 << MAX_SIDE | self.0 >> MAX_SIDE)
    }

    /// `start`, and all of these that can be reached from it without leaving them.
    pub(super) fn connected_to(self, start: Cell) -> Self {
        let mut reached = Self::from(start);
        loop {
            let grown = reached | (reached.neighbours() & self);
            if grown == reached {
                return reached;
            }
            reached = grown;
        }
    }
}

impl From<Cell> for Cells {
    /// Empty for a cell beyond the largest grid, which a command may well name.
    fn from(cell: Cell) -> Self {
        Self(1_u64.unbounded_shl(cell.0.into()))
    }
}

impl BitAnd for Cells {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Cells {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Sub for Cells {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl IntoIterator for Cells {
    type Item = Cell;
    type IntoIter = Iter;

    fn into_iter(self) -> Iter {
        self.iter()
    }
}

/// The members of a [`Cells`], in reading order.
#[derive(Clone, Debug)]
pub struct Iter(u64);

impl Iterator for Iter {
    type Item = Cell;

    fn next(&mut self) -> Option<Cell> {
        (self.0 != 0).then(|| {
            let first = Cell(self.0.trailing_zeros() as u8);
            self.0 &= self.0 - 1;
            first
        })
    }
}
