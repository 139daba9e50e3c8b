//! All the state of plain chess, and how a move changes it.

use crate::zobrist::{self, Feature};
use crate::{Bitboard, Castling, Kind, Move, MoveKind, Side, Square, attacks};

/// A capture en passant that is on offer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Passant {
    pub skipped: Square,
    pub victim: Square,
}

impl Passant {
    pub fn of(double_step: Move) -> Self {
        Self { skipped: double_step.from().halfway_to(double_step.to()), victim: double_step.to() }
    }

    pub fn key(passant: Option<Self>) -> u64 {
        passant.map_or(0, |Self { skipped, victim }| {
            zobrist::key(Feature::Passant, (skipped.index() * 64 + victim.index()) as u64)
        })
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Board {
    pub kinds: [Bitboard; 6],
    pub sides: [Bitboard; 2],
    /// The rooks that may still castle.
    pub castling: Bitboard,
    /// The hash of the pieces alone.
    pub key: u64,
    pub turn: Side,
    pub passant: Option<Passant>,
    /// Turns since a capture or a pawn's advance.
    pub quiet_turns: u16,
    pub move_number: u16,
}

impl Board {
    pub const fn empty(turn: Side) -> Self {
        Self {
            kinds: [Bitboard::EMPTY; 6],
            sides: [Bitboard::EMPTY; 2],
            castling: Bitboard::EMPTY,
            key: 0,
            turn,
            passant: None,
            quiet_turns: 0,
            move_number: 1,
        }
    }

    #[inline]
    pub fn all(&self, kind: Kind) -> Bitboard {
        self.kinds[kind as usize]
    }

    #[inline]
    pub fn side(&self, side: Side) -> Bitboard {
        self.sides[side as usize]
    }

    #[inline]
    pub fn occupied(&self) -> Bitboard {
        self.sides[0] | self.sides[1]
    }

    #[inline]
    pub fn king(&self, side: Side) -> Square {
        (self.all(Kind::King) & self.side(side)).only()
    }

    #[inline]
    pub fn diagonal_sliders(&self) -> Bitboard {
        self.all(Kind::Bishop) | self.all(Kind::Queen)
    }

    #[inline]
    pub fn straight_sliders(&self) -> Bitboard {
        self.all(Kind::Rook) | self.all(Kind::Queen)
    }

    /// The kind on an occupied square, put together bit by bit so that nothing branches.
    #[inline]
    pub fn kind_on(&self, square: Square) -> Kind {
        use Kind::*;
        let [_, knights, bishops, rooks, queens, kings] = self.kinds;
        let bit = |set: Bitboard| usize::from(set.has(square));
        let index =
            bit(knights | rooks | kings) | bit(bishops | rooks) << 1 | bit(queens | kings) << 2;
        [Pawn, Knight, Bishop, Rook, Queen, King, King, King][index]
    }

    #[inline]
    pub fn side_on(&self, square: Square) -> Side {
        Side::of(self.side(Side::White).has(square))
    }

    /// The pieces of both sides that attack `square` by their ordinary moves.
    #[inline(always)]
    pub fn attackers(&self, square: Square, occupied: Bitboard) -> Bitboard {
        let pawns = |side: Side| attacks::pawns(!side, square.bit()) & self.side(side);
        (pawns(Side::White) | pawns(Side::Black)) & self.all(Kind::Pawn)
            | attacks::knight(square) & self.all(Kind::Knight)
            | attacks::king(square) & self.all(Kind::King)
            | attacks::bishop(square, occupied) & self.diagonal_sliders()
            | attacks::rook(square, occupied) & self.straight_sliders()
    }

    /// Puts a piece on an empty square, or takes that same piece off.
    #[inline]
    pub fn toggle(&mut self, side: Side, kind: Kind, square: Square) {
        self.kinds[kind as usize] ^= square.bit();
        self.sides[side as usize] ^= square.bit();
        self.key ^= zobrist::piece(side, kind, square);
    }

    #[inline]
    pub fn capture(&mut self, square: Square) {
        self.toggle(self.side_on(square), self.kind_on(square), square);
        self.castling &= !square.bit();
        self.quiet_turns = 0;
    }

    /// The piece on `square` acts, and gives up whatever castling it had a part in.
    #[inline]
    pub fn forfeit_castling(&mut self, side: Side, kind: Kind, square: Square) {
        self.castling &= !(square.bit() | Bitboard::rank(side, 0).when(kind == Kind::King));
    }

    #[inline]
    pub fn castle(&mut self, side: Side, king: Square, castling: Castling) {
        self.toggle(side, Kind::King, king);
        self.toggle(side, Kind::Rook, castling.rook_from);
        self.toggle(side, Kind::King, castling.king_to);
        self.toggle(side, Kind::Rook, castling.rook_to);
    }

    #[inline]
    pub fn end_turn(&mut self) {
        self.move_number = self.move_number.saturating_add(self.turn as u16);
        self.turn = !self.turn;
    }

    /// Plays a legal move of plain chess for `side`, whose turn it is.
    #[inline(always)]
    pub fn play(&mut self, side: Side, chosen: Move) {
        let (from, to) = (chosen.from(), chosen.to());
        let (kind, passant) = (self.kind_on(from), self.passant.take());
        self.quiet_turns = if kind == Kind::Pawn { 0 } else { self.quiet_turns.saturating_add(1) };
        self.forfeit_castling(side, kind, from);
        if self.side(!side).has(to) {
            self.capture(to);
        }
        if chosen.is_simple() {
            self.toggle(side, kind, from);
            self.toggle(side, kind, to);
        } else if chosen.kind() == MoveKind::Castle {
            self.castle(side, from, Castling::with_rook(from, to));
        } else {
            self.toggle(side, kind, from);
            self.toggle(side, chosen.promotion().unwrap_or(kind), to);
            match (chosen.kind(), passant) {
                (MoveKind::EnPassant, Some(passant)) => self.capture(passant.victim),
                (MoveKind::DoubleStep, _) => self.offer(!side, Passant::of(chosen)),
                _ => {}
            }
        }
        self.end_turn();
    }

    /// An offer that cannot be taken is not kept, or equal positions would differ in their hash.
    #[inline]
    fn offer(&mut self, taker: Side, passant: Passant) {
        if self.passant_takers(taker, passant).any() {
            self.passant = Some(passant);
        }
    }

    /// The pawns of `side` that may take en passant in plain chess.
    #[inline]
    pub fn passant_takers(&self, side: Side, Passant { skipped, victim }: Passant) -> Bitboard {
        let near = attacks::pawns(!side, skipped.bit()) & self.all(Kind::Pawn) & self.side(side);
        let is_safe = |from: &Square| {
            let occupied = self.occupied() ^ from.bit() ^ victim.bit() | skipped.bit();
            (self.attackers(self.king(side), occupied) & self.side(!side) & occupied).is_empty()
        };
        near.into_iter().filter(is_safe).collect()
    }
}
