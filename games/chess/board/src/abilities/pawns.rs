//! The abilities that change how a pawn walks, fights and promotes.

use super::Ability::{
    Berserker, Charger, Coward, Drunkard, Eagle, Expendable, Pacifist, Sergeant, Soldier,
};
use crate::{Bitboard, Kind, Position, Side, attacks};

/// The pawns of both sides that step or capture in each direction.
#[derive(Clone, Copy)]
pub(crate) struct Gaits {
    pub step_ahead: Bitboard,
    pub take_ahead: Bitboard,
    pub step_aslant: Bitboard,
    pub take_aslant: Bitboard,
    /// These both step and capture.
    pub sideways: Bitboard,
}

impl Gaits {
    /// Where `side`'s `pawns` could capture.
    #[inline(always)]
    pub fn attacks(&self, side: Side, pawns: Bitboard) -> Bitboard {
        attacks::pawns(side, pawns & self.take_aslant)
            | (pawns & self.take_ahead).shifted(0, side.forward())
            | Bitboard::beside(pawns & self.sideways)
    }

    /// The pawns that could capture on `target`, if they were `side`'s.
    #[inline(always)]
    pub fn attackers(&self, side: Side, target: Bitboard) -> Bitboard {
        attacks::pawns(!side, target) & self.take_aslant
            | target.shifted(0, -side.forward()) & self.take_ahead
            | target.beside() & self.sideways
    }
}

impl Position {
    #[inline(always)]
    pub(crate) fn gaits(&self) -> Gaits {
        let [charger, drunkard, soldier, sergeant, berserker] =
            [Charger, Drunkard, Soldier, Sergeant, Berserker].map(|gait| self.carriers(gait));
        let unique = charger | drunkard | soldier | sergeant | berserker;
        let plain = self.board.all(Kind::Pawn) & !unique;
        Gaits {
            step_ahead: plain | charger | soldier | sergeant | berserker,
            take_ahead: unique,
            step_aslant: drunkard | sergeant | berserker,
            take_aslant: plain | sergeant | berserker,
            sideways: soldier | berserker,
        }
    }

    /// `side`'s pawns that may step twice: the unmoved, and cowards.
    #[inline(always)]
    pub(crate) fn double_steppers(&self, side: Side) -> Bitboard {
        self.unmoved_pawns(side) | self.carriers(Coward) & self.board.side(side)
    }

    /// The pawns that promote a rank early.
    #[inline(always)]
    pub(crate) fn early_promoters(&self) -> Bitboard {
        self.carriers(Eagle)
    }

    /// The pawns that take no enemy pawn, and that no enemy pawn takes.
    #[inline(always)]
    pub(crate) fn peaceful_pawns(&self) -> Bitboard {
        self.carriers(Pacifist)
    }

    /// What `side` may capture: any enemy but the king, and its own expendable pawns.
    #[inline(always)]
    pub(crate) fn prey(&self, side: Side) -> Bitboard {
        self.board.side(!side) & !self.board.all(Kind::King) | self.carriers(Expendable)
    }
}
