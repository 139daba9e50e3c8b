//! The moves of pawns among abilities, for all pawns at once.

use super::Sink;
use crate::abilities::Gaits;
use crate::board::Passant;
use crate::{Bitboard, Kind, MoveKind, Position, Side};

/// The pawns of one side, and where they may end.
struct March<'a> {
    position: &'a Position,
    us: Side,
    pawns: Bitboard,
    allowed: Bitboard,
    /// Of those, where they may end without promoting.
    wanted: Bitboard,
}

impl Position {
    /// The pawns of the side to move that could take en passant, their king aside.
    #[inline(always)]
    pub(crate) fn passant_candidates(&self, passant: Passant) -> Bitboard {
        let near = self.gaits().attackers(self.turn(), passant.skipped.bit());
        near & self.army(self.turn()) & !self.peaceful_pawns()
    }
}

/// The moves of `pawns` that end on `allowed` squares, but for those en passant.
#[inline(always)]
pub(super) fn generate(
    position: &Position,
    us: Side,
    gaits: &Gaits,
    [pawns, allowed, wanted]: [Bitboard; 3],
    sink: &mut impl Sink,
) {
    let march = March { position, us, pawns, allowed: allowed & !position.trail().scent, wanted };
    march.direction((0, us.forward()), gaits.step_ahead, gaits.take_ahead, sink);
    march.direction((-1, us.forward()), gaits.step_aslant, gaits.take_aslant, sink);
    march.direction((1, us.forward()), gaits.step_aslant, gaits.take_aslant, sink);
    if (gaits.sideways & pawns).any() {
        march.direction((-1, 0), gaits.sideways, gaits.sideways, sink);
        march.direction((1, 0), gaits.sideways, gaits.sideways, sink);
    }
}

impl March<'_> {
    #[inline(always)]
    fn direction(
        &self,
        (files, ranks): (i8, i8),
        steppers: Bitboard,
        takers: Bitboard,
        sink: &mut impl Sink,
    ) {
        let Self { position, us, pawns, .. } = *self;
        let (steppers, takers, empty) = (steppers & pawns, takers & pawns, !position.occupied());
        let (shifted, step) = (|set: Bitboard| set.shifted(files, ranks), 8 * ranks + files);
        let (peaceful, early) = (position.peaceful_pawns(), shifted(position.early_promoters()));

        let enemy_pawns = position.pieces(!us, Kind::Pawn);
        let spared = enemy_pawns & (peaceful | shifted(peaceful)) | position.trail().chivalry;
        let captures = shifted(takers) & position.prey(us) & !spared;
        // A pawn that both steps and captures onto a skipped square takes en passant.
        let skipped =
            position.board.passant.map_or(Bitboard::EMPTY, |passant| passant.skipped.bit());
        let steps = shifted(steppers) & empty & !(skipped & shifted(takers & !peaceful));
        self.emit(steps | captures, early, step, MoveKind::Ordinary, sink);

        if ranks != 0 && steppers.any() {
            let doubles = shifted(shifted(steppers & position.double_steppers(us)) & empty) & empty;
            self.emit(doubles, shifted(early), 2 * step, MoveKind::DoubleStep, sink);
        }
    }

    /// `early` is where the pawns that promote early would arrive.
    #[inline(always)]
    fn emit(
        &self,
        targets: Bitboard,
        early: Bitboard,
        step: i8,
        kind: MoveKind,
        sink: &mut impl Sink,
    ) {
        let targets = targets & self.allowed;
        let promoting = targets & (Bitboard::rank(self.us, 7) | Bitboard::rank(self.us, 6) & early);
        sink.pawns(targets & self.wanted & !promoting, step, kind);
        if promoting.any() {
            sink.promotions(promoting, step, kind);
        }
    }
}
