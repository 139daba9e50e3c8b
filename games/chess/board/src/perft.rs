//! Counting sequences of moves, which tests a generator and measures its speed.

use crate::board::Board;
use crate::generate::{self, Counter, Each, Sink};
use crate::{Bitboard, Move, Position, Side, with_modern_instructions};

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
    if depth == 2 {
        let mut replies = Replies::<BLACK> { board, count: 0 };
        with_modern_instructions(
            #[inline(always)]
            || generate::plain::<WHITE>(board, Bitboard::ALL, &mut replies),
        );
        return replies.count.into();
    }
    let mut nodes = 0;
    let visit = |legal| nodes += below::<WHITE, BLACK>(board, legal, depth - 1);
    generate::plain::<WHITE>(board, Bitboard::ALL, &mut Each(visit));
    nodes
}

#[inline(never)]
fn below<const WHITE: bool, const BLACK: bool>(board: &Board, legal: Move, depth: u8) -> u64 {
    let mut next = *board;
    next.play(Side::of(WHITE), legal);
    plain::<BLACK, WHITE>(&next, depth)
}

/// Counts the replies to each move that it is given. `WHITE` says who replies.
struct Replies<'a, const WHITE: bool> {
    board: &'a Board,
    count: u32,
}

impl<const WHITE: bool> Sink for Replies<'_, WHITE> {
    #[inline(always)]
    fn one(&mut self, legal: Move) {
        let board = self.board;
        self.count += with_modern_instructions(
            #[inline(always)]
            move || {
                let mut next = *board;
                next.play(!Side::of(WHITE), legal);
                count::<WHITE>(&next)
            },
        );
    }
}

#[inline(always)]
fn count<const WHITE: bool>(board: &Board) -> u32 {
    let mut counter = Counter(0);
    generate::plain::<WHITE>(board, Bitboard::ALL, &mut counter);
    counter.0
}
