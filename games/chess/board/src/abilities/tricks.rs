//! The abilities that capture in odd ways, or that bind the enemy's next turn.

use super::Ability::{Chivalry, Nostalgic, PoiScent, Ranger, Shadow, Shock, Spooky};
use crate::zobrist::{self, Feature, mix};
use crate::{Bitboard, Position, Square};

/// What a side's latest move means for the enemy's next turn. It is empty unless an ability
/// on the board gives it a meaning.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Trail {
    /// The piece that the king may not capture.
    pub shock: Bitboard,
    /// The piece that pawns may not capture.
    pub chivalry: Bitboard,
    /// Where no move may end.
    pub scent: Bitboard,
    /// Where the king may not step.
    pub shadow: Bitboard,
    /// The square that a piece left, and where it stands: a nostalgic piece can take it from afar.
    pub memory: Option<(Square, Square)>,
}

impl Trail {
    pub(crate) const NONE: Self = Self {
        shock: Bitboard::EMPTY,
        chivalry: Bitboard::EMPTY,
        scent: Bitboard::EMPTY,
        shadow: Bitboard::EMPTY,
        memory: None,
    };

    #[inline]
    pub(crate) fn key(&self) -> u64 {
        if *self == Self::NONE {
            return 0;
        }
        let memory = self.memory.map_or(0, |(left, piece)| left.index() * 64 + piece.index());
        let sets = [self.shock, self.chivalry, self.scent, self.shadow];
        sets.iter().fold(zobrist::key(Feature::Trail, memory as u64), |key, set| mix(key ^ set.0))
    }

    /// Adds what comes of the piece on `from` ending its move on `to`, which for a shot is the same
    /// square. The position is the one `before` the move, and `occupied` is as after it.
    #[inline(always)]
    pub(crate) fn mark(&mut self, before: &Position, from: Square, to: Square, occupied: Bitboard) {
        let left = from.bit() & !occupied;
        if before.extras.carriers.all.has(from) {
            self.shock |= to.bit().when(before.carriers(Shock).has(from));
            self.chivalry |= to.bit().when(before.carriers(Chivalry).has(from));
            self.scent |= left & before.carriers(PoiScent);
            if before.carriers(Shadow).has(from) {
                self.shadow = before.attacks_from(from);
            }
        }
        let is_missed = (before.nostalgics() & before.board.side(!before.turn())).any();
        if is_missed && left.any() && from != before.board.king(before.turn()) {
            self.memory = Some((from, to));
        }
    }
}

impl Position {
    /// The pieces that may capture without leaving their square.
    #[inline(always)]
    pub(crate) fn rangers(&self) -> Bitboard {
        self.carriers(Ranger)
    }

    /// The pieces that capture by moving to a [memory](Trail::memory).
    #[inline(always)]
    pub(crate) fn nostalgics(&self) -> Bitboard {
        self.carriers(Nostalgic)
    }

    /// The enemies that the king of the side to move may not capture.
    #[inline(always)]
    pub(crate) fn safe_from_king(&self) -> Bitboard {
        self.carriers(Spooky) | self.trail().shock
    }
}
