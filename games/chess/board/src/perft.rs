//! Counting sequences of moves, which tests a generator and measures its speed.

use crate::board::Board;
use crate::generate::{self, Counter, Each};
use crate::{Bitboard, Move, Position, Side};

impl Position {
    /// How many sequences of `depth` legal moves start here. A pass or a declined move is one, and
    /// no draw ends a sequence. The last moves are counted without being played.
    pub fn perft(&self, depth: u8) -> u64 {
        match (depth, self.is_plain(), self.turn()) {
            (0, ..) => 1,
            (1, ..) => self.count_moves().into(),
            (_, true, Side::White) => plain::<true, false>(&self.board, depth),
            (_, true, Side::Black) => plain::<false, true>(&self.board, depth),
            _ => {
                let (mut nodes, mut next) = (0, self.clone());
                for &legal in &self.moves() {
                    self.play_into(legal, &mut next);
                    nodes +=
                        if depth == 2 { next.count_moves().into() } else { next.perft(depth - 1) };
                }
                nodes
            }
        }
    }
}

/// For a depth of two or more. `BLACK` is `!WHITE`, which a constant parameter cannot work out.
fn plain<const WHITE: bool, const BLACK: bool>(board: &Board, depth: u8) -> u64 {
    let mut nodes = 0;
    let visit = |legal| nodes += below::<WHITE, BLACK>(board, legal, depth - 1);
    generate::plain::<WHITE>(board, Bitboard::ALL, &mut Each(visit));
    nodes
}

#[inline(never)]
fn below<const WHITE: bool, const BLACK: bool>(board: &Board, legal: Move, depth: u8) -> u64 {
    let mut next = *board;
    next.play(Side::of(WHITE), legal);
    if depth > 1 {
        return plain::<BLACK, WHITE>(&next, depth);
    }
    let mut counter = Counter(0);
    generate::plain::<BLACK>(&next, Bitboard::ALL, &mut counter);
    counter.0.into()
}
