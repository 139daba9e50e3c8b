//! The abilities of kings.

use super::Ability::{
    self, Abomination, Barterer, Ghost, Grimace, Panic, Rapid, Sluggard, Stubborn,
};
use crate::{Bitboard, Castling, Kind, Position, Side, Square, attacks};

impl Position {
    #[inline(always)]
    fn king_is(&self, side: Side, ability: Ability) -> bool {
        (self.carriers(ability) & self.board.side(side)).any()
    }

    /// The lines along which `side`'s king attacks the other king, if they are open.
    #[inline(always)]
    pub(crate) fn glare(&self, side: Side) -> Bitboard {
        let king = self.board.king(side);
        if self.king_is(side, Abomination) {
            attacks::open_straights(king)
        } else {
            Bitboard::file(king.file()).when(self.king_is(side, Grimace))
        }
    }

    /// Whether the side to move, being mated, gets a draw by a check that ignores its own.
    pub(crate) fn barters(&self) -> bool {
        let (us, their_king) = (self.turn(), self.board.king(!self.turn()));
        self.king_is(us, Barterer)
            && self.reckless_moves().iter().any(|&reckless| {
                let after = self.after(reckless);
                // Kings never touch, so that is no way to give check.
                after.is_attacked(!us) && !attacks::king(their_king).has(after.board.king(us))
            })
    }

    /// Whether the side to move may pass, when not in check.
    #[inline(always)]
    pub(crate) fn may_pass(&self) -> bool {
        self.king_is(self.turn(), Sluggard)
    }

    /// Whether the turn that starts here has a second move, unless the first gives check.
    #[inline(always)]
    pub(crate) fn grants_two_moves(&self) -> bool {
        self.king_is(self.turn(), Rapid) || self.king_is(self.turn(), Panic) && self.in_check()
    }

    /// Whether the side to move may castle out of check and through it.
    #[inline(always)]
    pub(crate) fn castles_under_fire(&self) -> bool {
        self.king_is(self.turn(), Stubborn) || self.is_ghost()
    }

    #[inline(always)]
    pub(crate) fn is_ghost(&self) -> bool {
        self.king_is(self.turn(), Ghost)
    }

    /// How a ghost king could castle: with each rook that it sees over two empty squares or more.
    pub(crate) fn ghost_castlings(&self) -> impl Iterator<Item = Castling> + use<> {
        let king = self.board.king(self.turn());
        let rooks = attacks::rook(king, self.occupied()) & self.pieces(self.turn(), Kind::Rook);
        let far = rooks.into_iter().filter(move |&rook| attacks::between(king, rook).several());
        far.filter_map(move |rook: Square| {
            let toward = |from: u8, to: u8| (to as i8 - from as i8).signum();
            let (files, ranks) =
                (toward(king.file(), rook.file()), toward(king.rank(), rook.rank()));
            let (rook_to, king_to) =
                (king.offset(files, ranks)?, king.offset(2 * files, 2 * ranks)?);
            Some(Castling { king_to, rook_from: rook, rook_to })
        })
    }
}
