//! Commands in, events and refusals out.

use super::journey::{Denial, News, Order};
use alloc::vec::Vec;
use core::fmt;
use nanoserde::{DeBin, SerBin};
use pentacade_chess_board::{Abilities, Flaw, Kind, Piece, Side, Square};

/// How much of a position's text one command carries.
pub const SPELLED_BYTES: usize = 32;

/// What a player can ask for. Squares go by their numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, SerBin, DeBin)]
pub enum Command {
    /// Sets up fresh armies, as the settings say.
    Deal,
    /// Takes all but the kings off the board that is being set up.
    Clear,
    /// Puts a piece, or none, on a square.
    Put(u8, PieceCode),
    /// Gives the first move to the other side.
    SwapTurn,
    /// Gives the rook on a square the right to castle, or takes it away.
    SwapCastling(u8),
    /// Adds to a position's text, from the byte with this number. Zeros pad it.
    Spell(u16, [u8; SPELLED_BYTES]),
    /// Sets up the position that was spelled.
    Read,
    /// Starts a game from the board as it is set up.
    Begin,
    /// Plays the move with these bits.
    Move(u16),
    /// Undoes the player's last move, and the computer's answer.
    TakeBack,
    /// Asks the computer for a move.
    Hint,
    Resign,
    /// Returns to setting up, or to the campaign's map.
    Leave,
    Journey(Order),
}

impl Command {
    pub fn put(square: Square, piece: Option<Piece>) -> Self {
        Self::Put(square.index() as u8, PieceCode::of(piece))
    }
}

/// The square that a command or a save means by `number`, if any.
pub fn square(number: u8) -> Option<Square> {
    (number < 64).then(|| Square::new(number))
}

/// A piece or an empty square, as it is stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, SerBin, DeBin)]
pub struct PieceCode(pub u64);

impl PieceCode {
    const BLACK: u64 = 8;
    const UNMOVED: u64 = 16;
    const ABILITY_SHIFT: u32 = 5;

    pub fn of(piece: Option<Piece>) -> Self {
        Self(piece.map_or(0, |Piece { side, kind, abilities, unmoved }| {
            let flags = side as u64 * Self::BLACK + u64::from(unmoved) * Self::UNMOVED;
            (kind as u64 + 1) | flags | abilities.bits() << Self::ABILITY_SHIFT
        }))
    }

    /// What it stands for, unless it is no code at all.
    pub fn read(self) -> Option<Option<Piece>> {
        if self.0 == 0 {
            return Some(None);
        }
        let kind = *Kind::ALL.get((self.0 as usize & 7).checked_sub(1)?)?;
        let side = Side::BOTH[usize::from(self.0 & Self::BLACK != 0)];
        let abilities = Abilities::from_bits(self.0 >> Self::ABILITY_SHIFT)?;
        Some(Some(Piece { side, kind, abilities, unmoved: self.0 & Self::UNMOVED != 0 }))
    }
}

/// What happened. The state has the details.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// A whole new position has been set up.
    Arranged,
    /// Something was put on this square, or taken off it.
    Placed(Square),
    Begun,
    Moved,
    TookBack,
    Hinted,
    Ended,
    Journey(News),
}

/// Why a command was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    NoSuchSeat,
    Malformed,
    GameIsOn,
    NoGame,
    GameIsOver,
    NotYourTurn,
    IllegalMove,
    NothingToTakeBack,
    NoCastling,
    Flawed(Flaw),
    AlreadyDecided,
    Journey(Denial),
}

impl From<Denial> for Refusal {
    fn from(denial: Denial) -> Self {
        Self::Journey(denial)
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(match self {
            Self::NoSuchSeat => "Both players share the first seat.",
            Self::Malformed => "That command means nothing.",
            Self::GameIsOn => "The board cannot be set up during a game.",
            Self::NoGame => "The game has not begun.",
            Self::GameIsOver => "The game is over.",
            Self::NotYourTurn => "It is not your turn.",
            Self::IllegalMove => "That move is not legal.",
            Self::NothingToTakeBack => "There is no move to take back.",
            Self::NoCastling => {
                "Only the outermost rook on each side of a king can castle, on their back rank."
            }
            Self::Flawed(flaw) => return write!(out, "That position cannot be played: {flaw}."),
            Self::AlreadyDecided => "That position is already a mate or a draw.",
            Self::Journey(denial) => return denial.fmt(out),
        })
    }
}
