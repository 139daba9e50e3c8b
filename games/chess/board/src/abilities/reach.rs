//! The abilities that lend a piece more ways of moving.

use super::Ability::{Cannon, Leaper, Rider, Ruthless, Shifty, Sneaker};
use crate::attacks::{bishop, cannon, king, knight, rider, rook};
use crate::{Bitboard, Kind, Position, Square};

/// The pieces of both sides that have each way of moving. Pawns have [gaits](super::Gaits).
#[derive(Clone, Copy)]
pub(crate) struct Reach {
    pub steps: Bitboard,
    /// Without the riders, whose moves include these.
    pub leaps: Bitboard,
    pub rides: Bitboard,
    pub diagonals: Bitboard,
    pub straights: Bitboard,
    /// These also capture over one piece. Each slides along the same lines.
    pub diagonal_cannons: Bitboard,
    pub straight_cannons: Bitboard,
}

impl Position {
    #[inline(always)]
    pub(crate) fn reach(&self) -> Reach {
        let (board, has) = (&self.board, &self.extras.carriers);
        Reach {
            steps: board.all(Kind::King) | has[Sneaker],
            leaps: (board.all(Kind::Knight) | has[Leaper]) & !has[Rider],
            rides: has[Rider],
            diagonals: board.diagonal_sliders() | has[Shifty],
            straights: board.straight_sliders() | has[Ruthless],
            // Only the lines of its kind: not those that another ability lends it.
            diagonal_cannons: board.diagonal_sliders() & has[Cannon],
            straight_cannons: board.straight_sliders() & has[Cannon],
        }
    }
}

impl Reach {
    /// Where the piece on `from` could go, whatever stands there.
    #[inline]
    pub fn moves(&self, from: Square, occupied: Bitboard) -> Bitboard {
        let mut moves =
            king(from).when(self.steps.has(from)) | knight(from).when(self.leaps.has(from));
        if self.rides.has(from) {
            moves |= rider(from, occupied);
        }
        if self.diagonals.has(from) {
            moves |= bishop(from, occupied);
        }
        if self.straights.has(from) {
            moves |= rook(from, occupied);
        }
        moves
    }

    /// Where it could capture.
    #[inline]
    pub fn attacks(&self, from: Square, occupied: Bitboard) -> Bitboard {
        let mut attacks = self.moves(from, occupied);
        if self.diagonal_cannons.has(from) {
            attacks |= cannon(bishop, from, occupied);
        }
        if self.straight_cannons.has(from) {
            attacks |= cannon(rook, from, occupied);
        }
        attacks
    }

    /// Who could capture on `square`. Every way of moving is its own reverse.
    #[inline]
    pub fn attackers(&self, square: Square, occupied: Bitboard) -> Bitboard {
        let mut attackers = king(square) & self.steps
            | knight(square) & self.leaps
            | bishop(square, occupied) & self.diagonals
            | rook(square, occupied) & self.straights;
        if self.rides.any() {
            attackers |= rider(square, occupied) & self.rides;
        }
        if (self.diagonal_cannons | self.straight_cannons).any() {
            attackers |= cannon(bishop, square, occupied) & self.diagonal_cannons
                | cannon(rook, square, occupied) & self.straight_cannons;
        }
        attackers
    }
}
