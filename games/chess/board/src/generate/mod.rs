//! Legal moves. They are made legal by masks of checks and pins, not by trying them.

mod castling;
mod gifted;
mod guard;
mod pawns;
mod plain;
mod sink;

pub(crate) use gifted::generate as gifted;
pub(crate) use plain::generate as plain;
pub(crate) use sink::{Counter, Each, Sink};

use crate::{Bitboard, Move, MoveList, Position, Side, with_modern_instructions};

impl Position {
    /// Every legal move, in no particular order. The rules of draws are not applied.
    pub fn moves(&self) -> MoveList {
        let mut moves = MoveList::new();
        self.each_move(|legal| moves.push(legal));
        moves
    }

    /// Hands each of the [moves](Self::moves) to `visit`.
    #[inline]
    pub fn each_move(&self, visit: impl FnMut(Move)) {
        self.generate(Bitboard::ALL, &mut Each(visit));
    }

    /// Hands each capture of an enemy, and each promotion, to `visit`.
    #[inline]
    pub fn each_forcing_move(&self, visit: impl FnMut(Move)) {
        self.generate(self.army(!self.turn()), &mut Each(visit));
    }

    /// How many [moves](Self::moves) there are, without listing them.
    pub fn count_moves(&self) -> u32 {
        let mut counter = Counter(0);
        self.generate(Bitboard::ALL, &mut counter);
        counter.0
    }

    /// Whether `candidate`, which may be any bits, is one of the [moves](Self::moves).
    pub fn allows(&self, candidate: Move) -> bool {
        self.moves().contains(&candidate)
    }

    /// The moves that would be legal if the mover's king did not matter.
    pub(crate) fn reckless_moves(&self) -> MoveList {
        let mut moves = MoveList::new();
        gifted::reckless(self, &mut Each(|reckless| moves.push(reckless)));
        moves
    }

    /// `wanted` is every square, or else the enemy's, for forcing moves only.
    #[inline]
    fn generate(&self, wanted: Bitboard, sink: &mut impl Sink) {
        with_modern_instructions(
            #[inline(always)]
            || match (self.is_plain(), self.turn()) {
                (true, Side::White) => plain::<true>(&self.board, wanted, sink),
                (true, Side::Black) => plain::<false>(&self.board, wanted, sink),
                (false, Side::White) => gifted::<true>(self, wanted, sink),
                (false, Side::Black) => gifted::<false>(self, wanted, sink),
            },
        );
    }
}
