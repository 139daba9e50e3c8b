//! What goes into the rules and what comes out.

use super::cells::MAX_CELLS;
use super::{Cell, Cells};
use alloc::vec::Vec;
use core::fmt::{self, Display, Formatter};
use nanoserde::{DeBin, SerBin};

/// A power-up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Power {
    /// See [`Command::Shuffle`].
    Shuffle,
    /// See [`Command::Remove`].
    Remove,
    /// See [`Command::Force`].
    Force,
}

impl Power {
    /// Each of them, in the order declared.
    pub(crate) const ALL: [Self; 3] = [Self::Shuffle, Self::Remove, Self::Force];
}

/// What the player can ask for. All but `Undo` are moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, SerBin, DeBin)]
#[non_exhaustive]
pub enum Command {
    /// Put the next item on an empty cell.
    Place(Cell),
    /// Take back the last move.
    Undo,
    /// Rearrange the items so that at least one group merges.
    Shuffle,
    /// Take an item away.
    Remove(Cell),
    /// Merge every item of this one's tier into it, wherever they lie.
    Force(Cell),
}

/// Why a command was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Refusal {
    /// Only the first seat plays.
    NoSuchSeat,
    /// The game has ended.
    Over,
    /// The cell is not part of the grid.
    OffGrid,
    /// An item can only be placed on an empty cell.
    Occupied,
    /// A power-up was aimed at an empty cell.
    NoItem,
    /// Classic has neither undo nor power-ups.
    NotInClassic,
    /// The player has none of this power-up.
    NotHeld(Power),
    /// No other item is of the tier to be forced.
    NoTwin,
    /// No tier has enough items for a shuffle to make a group.
    NothingToMatch,
    /// No earlier move is remembered.
    NothingToUndo,
    /// The game's undos are used up.
    NoUndosLeft,
}

impl Display for Refusal {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::NoSuchSeat => "This garden is for one player.",
            Self::Over => "This game is over.",
            Self::OffGrid => "That is outside the garden.",
            Self::Occupied => "That spot is taken.",
            Self::NoItem => "Pick an item to use it on.",
            Self::NotInClassic => "Classic has no undo or power-ups.",
            Self::NotHeld(_) => "Earn power-ups with chains of four and rare new items.",
            Self::NoTwin => "The magnet needs another item like that one.",
            Self::NothingToMatch => "Too few items are alike for a shuffle to help.",
            Self::NothingToUndo => "There is no move to take back.",
            Self::NoUndosLeft => "You have used all your undos.",
        })
    }
}

/// What happened. In order, a move's events turn the board before it into the board after it.
/// Tiers count from 0, and the links of a chain from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// An item was put on an empty cell.
    Placed { cell: Cell, tier: usize },
    /// The `members`, which include `into`, became one item of `tier` there.
    Merged { into: Cell, members: Cells, tier: usize, link: u32, points: u32 },
    /// The `members`, which include `at`, were of the top tier and are gone.
    Jackpot { at: Cell, members: Cells, link: u32, points: u32 },
    /// A tier above those dealt was made for the first time in this game.
    Discovered { tier: usize },
    /// The merge `at` a cell earned a power-up.
    Earned { power: Power, at: Cell },
    /// An item was taken away.
    Removed { cell: Cell, tier: usize },
    /// Each cell now has what was on the cell `from[cell]`, be that an item or nothing.
    Shuffled { from: [u8; MAX_CELLS] },
    /// A power-up was spent. What it did follows.
    Used(Power),
    /// A move was taken back: anything may have changed.
    Undone,
    /// The settings changed: anything may have changed.
    Edited,
    /// The game is over.
    Ended,
}
