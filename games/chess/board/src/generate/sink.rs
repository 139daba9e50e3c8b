//! Where generated moves go. They arrive in sets, so that counting need not list them.

use crate::{Bitboard, Kind, Move, MoveKind, Square};

pub(crate) trait Sink {
    fn one(&mut self, legal: Move);

    /// Ordinary moves of one piece.
    #[inline(always)]
    fn piece(&mut self, from: Square, targets: Bitboard) {
        for to in targets {
            self.one(Move::new(from, to, MoveKind::Ordinary));
        }
    }

    /// Moves of pawns that each came `step` squares, by number.
    #[inline(always)]
    fn pawns(&mut self, targets: Bitboard, step: i8, kind: MoveKind) {
        for to in targets {
            self.one(Move::new(to.minus(step), to, kind));
        }
    }

    /// Steps ahead: the single and the double never end on the same square.
    #[inline(always)]
    fn advances(&mut self, singles: Bitboard, doubles: Bitboard, step: i8) {
        self.pawns(singles, step, MoveKind::Ordinary);
        self.pawns(doubles, 2 * step, MoveKind::DoubleStep);
    }

    #[inline(always)]
    fn promotions(&mut self, targets: Bitboard, step: i8, kind: MoveKind) {
        for to in targets {
            for promotion in Kind::PROMOTIONS {
                self.one(Move::new(to.minus(step), to, kind).promoting(promotion));
            }
        }
    }
}

pub(crate) struct Each<F>(pub F);

impl<F: FnMut(Move)> Sink for Each<F> {
    #[inline(always)]
    fn one(&mut self, legal: Move) {
        self.0(legal);
    }
}

pub(crate) struct Counter(pub u32);

impl Sink for Counter {
    #[inline(always)]
    fn one(&mut self, _: Move) {
        self.0 += 1;
    }

    #[inline(always)]
    fn piece(&mut self, _: Square, targets: Bitboard) {
        self.0 += targets.len();
    }

    #[inline(always)]
    fn pawns(&mut self, targets: Bitboard, _: i8, _: MoveKind) {
        self.0 += targets.len();
    }

    #[inline(always)]
    fn advances(&mut self, singles: Bitboard, doubles: Bitboard, _: i8) {
        self.0 += (singles | doubles).len();
    }

    #[inline(always)]
    fn promotions(&mut self, targets: Bitboard, _: i8, _: MoveKind) {
        self.0 += Kind::PROMOTIONS.len() as u32 * targets.len();
    }
}
