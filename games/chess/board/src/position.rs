//! A position, and what can be asked of it.

use crate::abilities::Carriers;
use crate::board::{Board, Passant};
use crate::zobrist::{self, Feature};
use crate::{
    Abilities, Ability, Bitboard, Castling, Kind, Layout, Move, MoveKind, Piece, Side, Square,
    Trail, attacks,
};
use core::fmt;

/// All that decides which moves are legal. It is always one that can be played from.
#[derive(PartialEq, Eq)]
pub struct Position {
    pub(crate) board: Board,
    pub(crate) extras: Extras,
}

/// What plain chess has no need of.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Extras {
    pub carriers: Carriers,
    /// Pawns that have moved yet stand on their second rank, or have not and stand elsewhere.
    pub odd_steps: Bitboard,
    /// What the enemy's latest move left.
    pub trail: Trail,
    /// In the middle of a two-move turn, what the first move leaves if the second is declined.
    pub first_move: Option<(Trail, Option<Passant>)>,
}

impl Extras {
    pub const NONE: Self = Self {
        carriers: Carriers::NONE,
        odd_steps: Bitboard::EMPTY,
        trail: Trail::NONE,
        first_move: None,
    };
}

impl Position {
    /// Where a game of chess starts.
    pub fn start() -> Self {
        Self::unchecked(&Layout::standard())
    }

    /// Whether this is chess or Chess960 and nothing more.
    #[inline]
    pub fn is_plain(&self) -> bool {
        (self.extras.carriers.all | self.extras.odd_steps).is_empty()
    }

    /// Whose move it is. After the first move of a two-move turn, that is the same side again.
    #[inline]
    pub fn turn(&self) -> Side {
        self.board.turn
    }

    /// Whether the side to move has already made one move of this turn.
    #[inline]
    pub fn is_second_move(&self) -> bool {
        self.extras.first_move.is_some()
    }

    /// The number of the move, which rises after each of Black's turns.
    pub fn move_number(&self) -> u16 {
        self.board.move_number
    }

    /// How many turns, of either side, have had no capture and no pawn's advance.
    #[inline]
    pub fn quiet_turns(&self) -> u16 {
        self.board.quiet_turns
    }

    /// The squares with a piece on them.
    #[inline]
    pub fn occupied(&self) -> Bitboard {
        self.board.occupied()
    }

    /// The squares of all `side`'s pieces.
    #[inline]
    pub fn army(&self, side: Side) -> Bitboard {
        self.board.side(side)
    }

    /// The squares of `side`'s pieces of a kind.
    #[inline]
    pub fn pieces(&self, side: Side, kind: Kind) -> Bitboard {
        self.board.side(side) & self.board.all(kind)
    }

    /// The square of `side`'s king.
    #[inline]
    pub fn king(&self, side: Side) -> Square {
        self.board.king(side)
    }

    /// The squares of the pieces, of either side, that have `ability`.
    #[inline]
    pub fn carriers(&self, ability: Ability) -> Bitboard {
        self.extras.carriers[ability]
    }

    /// The squares of the pieces that have any ability.
    #[inline]
    pub fn gifted(&self) -> Bitboard {
        self.extras.carriers.all
    }

    /// The abilities that are on the board.
    #[inline]
    pub fn abilities(&self) -> Abilities {
        self.extras.carriers.present
    }

    /// The kind of piece on `square`.
    #[inline]
    pub fn kind_on(&self, square: Square) -> Option<Kind> {
        self.occupied().has(square).then(|| self.board.kind_on(square))
    }

    /// The piece on `square`.
    pub fn piece_on(&self, square: Square) -> Option<Piece> {
        let (side, kind) = (self.board.side_on(square), self.kind_on(square)?);
        let abilities = self.extras.carriers.on(square);
        Some(Piece { side, kind, abilities, unmoved: self.unmoved_pawns(side).has(square) })
    }

    /// What the enemy's latest move means for this turn.
    #[inline]
    pub fn trail(&self) -> &Trail {
        &self.extras.trail
    }

    /// A hash of all but the two counters. It is the same on every platform.
    #[inline]
    pub fn hash(&self) -> u64 {
        let (board, extras) = (&self.board, &self.extras);
        let plain = board.key
            ^ zobrist::key(Feature::Turn, board.turn as u64)
            ^ zobrist::squares(Feature::Castling, board.castling)
            ^ Passant::key(board.passant);
        if self.is_plain() {
            return plain;
        }
        let first_move = extras.first_move.map_or(0, |(trail, passant)| {
            zobrist::key(Feature::SecondMove, trail.key() ^ Passant::key(passant))
        });
        let odd_steps = zobrist::squares(Feature::OddStep, extras.odd_steps);
        plain ^ extras.carriers.key ^ odd_steps ^ extras.trail.key() ^ first_move
    }

    /// Whether the king of the side to move is in check.
    #[inline]
    pub fn in_check(&self) -> bool {
        self.is_attacked(self.turn())
    }

    /// The pieces that give check.
    pub fn checkers(&self) -> Bitboard {
        self.threats_to(self.turn(), self.king(self.turn()), self.occupied())
    }

    /// The pieces of both sides whose moves reach `square`, were only `occupied` in their way.
    /// Whether they may take what stands there is another matter.
    #[inline(always)]
    pub fn attackers(&self, square: Square, occupied: Bitboard) -> Bitboard {
        match self.is_plain() {
            true => self.board.attackers(square, occupied),
            false => self.gifted_attackers(square, occupied),
        }
    }

    fn gifted_attackers(&self, square: Square, occupied: Bitboard) -> Bitboard {
        let gaits = self.gaits();
        let pawns = |side| gaits.attackers(side, square.bit()) & self.army(side);
        self.reach().attackers(square, occupied) | pawns(Side::White) | pawns(Side::Black)
    }

    /// Where the piece on `square` could capture, if an enemy stood there.
    #[inline]
    pub fn attacks_from(&self, square: Square) -> Bitboard {
        if self.board.all(Kind::Pawn).has(square) {
            self.gaits().attacks(self.board.side_on(square), square.bit())
        } else {
            self.reach().attacks(square, self.occupied())
        }
    }

    /// Where `side`'s pawns could capture.
    #[inline]
    pub fn pawn_attacks(&self, side: Side) -> Bitboard {
        let pawns = self.pieces(side, Kind::Pawn);
        if self.is_plain() {
            attacks::pawns(side, pawns)
        } else {
            self.gaits().attacks(side, pawns)
        }
    }

    /// The square of the piece that a legal move captures.
    #[inline]
    pub fn victim(&self, chosen: Move) -> Option<Square> {
        match chosen.kind() {
            MoveKind::Ordinary | MoveKind::Shot => {
                Some(chosen.to()).filter(|&to| self.occupied().has(to))
            }
            MoveKind::EnPassant => self.board.passant.map(|passant| passant.victim),
            MoveKind::Haunt => self.trail().memory.map(|(_, piece)| piece),
            _ => None,
        }
    }

    /// Where the king and rook go, if a legal move is castling of either sort.
    #[inline]
    pub fn castling(&self, chosen: Move) -> Option<Castling> {
        match chosen.kind() {
            MoveKind::Castle => Some(Castling::with_rook(chosen.from(), chosen.to())),
            MoveKind::GhostCastle => self.ghost_castlings().find(|way| way.king_to == chosen.to()),
            _ => None,
        }
    }

    #[inline(always)]
    pub(crate) fn unmoved_pawns(&self, side: Side) -> Bitboard {
        self.pieces(side, Kind::Pawn) & (Bitboard::rank(side, 1) ^ self.extras.odd_steps)
    }

    #[inline]
    pub(crate) fn is_attacked(&self, side: Side) -> bool {
        self.threats_to(side, self.king(side), self.occupied()).any()
    }

    /// The enemies that would check `side`'s king on `square`, were only `occupied` in their way.
    #[inline]
    pub(crate) fn threats_to(&self, side: Side, square: Square, occupied: Bitboard) -> Bitboard {
        let threats = self.attackers(square, occupied) & self.army(!side);
        if self.is_plain() || !self.glare(!side).has(square) {
            return threats;
        }
        let glaring = self.king(!side);
        threats | glaring.bit().when((attacks::between(glaring, square) & occupied).is_empty())
    }
}

impl Clone for Position {
    #[inline]
    fn clone(&self) -> Self {
        Self { board: self.board, extras: self.extras }
    }

    /// Between plain positions, this copies a fifth as much.
    #[inline]
    fn clone_from(&mut self, source: &Self) {
        self.board = source.board;
        if !(self.is_plain() && source.is_plain()) {
            self.extras = source.extras;
        }
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, out)
    }
}
