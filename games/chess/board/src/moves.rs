//! A move, in sixteen bits.

use crate::{Kind, Square};
use arrayvec::ArrayVec;
use core::fmt;

/// More than any position has. A square is reached from at most 24 others (eight lines, eight
/// cannon shots, eight rides), each by moving or shooting, which makes 3,072. Promotions, castling
/// and shots at a memory add under 500.
pub const MAX_MOVES: usize = 3584;

/// Room for the moves of any position.
pub type MoveList = ArrayVec<Move, MAX_MOVES>;

/// What sort of move it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveKind {
    /// To an empty square, or capturing what stands there.
    Ordinary,
    /// A pawn goes two squares.
    DoubleStep,
    /// A pawn takes the one that skipped the square it moves to.
    EnPassant,
    /// Castling. It is written as the king's move to the square of its rook.
    Castle,
    /// A ghost king's castling, where ordinary castling would not do the same. It is written as
    /// the king's own two steps.
    GhostCastle,
    /// A ranger takes the piece on the other square, and stays where it is.
    Shot,
    /// A nostalgic piece takes the one that left the square it moves to.
    Haunt,
    /// A sluggard passes, or a second move is declined.
    Pass,
}

/// A move. It means something only in the position that listed it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Move(u16);

/// Where the two pieces go in castling.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Castling {
    pub king_to: Square,
    pub rook_from: Square,
    pub rook_to: Square,
}

/// The top four bits are the kind, or this, a bit for a double step, and the new piece.
const PROMOTES: u16 = 8;

impl Move {
    /// Passing, or declining a second move.
    pub const PASS: Self = Self::new(Square::new(0), Square::new(0), MoveKind::Pass);

    #[inline]
    pub(crate) const fn new(from: Square, to: Square, kind: MoveKind) -> Self {
        Self(from.index() as u16 | (to.index() as u16) << 6 | (kind as u16) << 12)
    }

    /// This single or double step, ending in promotion to `kind`.
    #[inline]
    pub(crate) const fn promoting(self, kind: Kind) -> Self {
        Self(self.0 & 0xFFF | (PROMOTES | (self.0 >> 12) << 2 | (kind as u16 - 1)) << 12)
    }

    /// The move stored as `bits`. Look for it among a position's moves before playing it.
    #[inline]
    pub const fn from_bits(bits: u16) -> Self {
        Self(bits)
    }

    /// Its stored form, which is never 0.
    #[inline]
    pub const fn bits(self) -> u16 {
        self.0
    }

    /// The square of the piece that acts.
    #[inline]
    pub const fn from(self) -> Square {
        Square::new(self.0 as u8)
    }

    /// The square that it acts on: see [`MoveKind`].
    #[inline]
    pub const fn to(self) -> Square {
        Square::new((self.0 >> 6) as u8)
    }

    /// What sort of move it is.
    #[inline]
    pub const fn kind(self) -> MoveKind {
        match self.0 >> 12 {
            1 | 12.. => MoveKind::DoubleStep,
            2 => MoveKind::EnPassant,
            3 => MoveKind::Castle,
            4 => MoveKind::GhostCastle,
            5 => MoveKind::Shot,
            6 => MoveKind::Haunt,
            7 => MoveKind::Pass,
            _ => MoveKind::Ordinary,
        }
    }

    /// What the pawn becomes.
    #[inline]
    pub const fn promotion(self) -> Option<Kind> {
        let flags = self.0 >> 12;
        if flags >= PROMOTES { Some(Kind::ALL[(flags & 3) as usize + 1]) } else { None }
    }

    /// Whether it is ordinary and no promotion, as most moves are.
    #[inline]
    pub(crate) const fn is_simple(self) -> bool {
        self.0 >> 12 == 0
    }
}

impl Castling {
    /// Ordinary castling, by the rules of Chess960.
    #[inline]
    pub(crate) fn with_rook(king: Square, rook: Square) -> Self {
        let (king_file, rook_file) = if rook > king { (6, 5) } else { (2, 3) };
        let [king_to, rook_to] = [king_file, rook_file].map(|file| Square::at(file, king.rank()));
        Self { king_to, rook_from: rook, rook_to }
    }
}

/// Both squares, then the letter of a promotion or `s` for a shot. Passing is `0000`.
impl fmt::Display for Move {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (from, to) = (self.from(), self.to());
        match (self.kind(), self.promotion()) {
            (MoveKind::Pass, _) => out.write_str("0000"),
            (MoveKind::Shot, _) => write!(out, "{from}{to}s"),
            (_, Some(kind)) => write!(out, "{from}{to}{}", kind.letter().to_ascii_lowercase()),
            _ => write!(out, "{from}{to}"),
        }
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, out)
    }
}
