//! The order in which moves are tried: the table's move, sound captures, the killer, quiet moves
//! by their history, and last the captures that lose material.

use super::history::{Context, History};
use crate::exchange;
use alloc::vec::Vec;
use pentacade_chess_board::{Kind, MAX_MOVES, Move, Position};

/// Room for the moves of all the positions on the stack.
const CAPACITY: usize = 4 * MAX_MOVES;
const SOUND: i32 = 1 << 24;
const KILLER: i32 = 1 << 20;
const UNSOUND: i32 = -SOUND;
/// The rank of a quiet move until the sound captures have failed.
const WAITING: i32 = KILLER + 1;

#[derive(Clone, Copy)]
struct Ranked {
    candidate: Move,
    rank: i32,
}

/// The moves of every position on the stack, one list after another.
pub struct Lists(Vec<Ranked>);

/// One position's place in the [`Lists`]. The moves before `next` have been handed out.
#[derive(Clone, Copy, Default)]
pub struct Picker {
    next: usize,
    end: usize,
    /// Ranking waits until the table's move has failed.
    has_ranked_forcing: bool,
    has_favourite: bool,
}

/// What ranks the quiet moves.
pub struct Hints<'a> {
    pub history: &'a History,
    pub context: Context,
    pub killer: Option<Move>,
}

/// Whether a move takes an enemy or makes a queen.
#[inline(always)]
pub fn is_forcing(position: &Position, candidate: Move) -> bool {
    position.victim(candidate).is_some_and(|victim| position.army(!position.turn()).has(victim))
        || candidate.promotion() == Some(Kind::Queen)
}

impl Lists {
    pub fn new() -> Self {
        Self(Vec::with_capacity(CAPACITY))
    }

    /// Whether any list would fit after that of `parent`.
    pub fn has_room(parent: &Picker) -> bool {
        parent.end + MAX_MOVES <= CAPACITY
    }

    /// Starts a list after that of `parent`, with what `fill` pushes.
    #[inline]
    pub fn list(&mut self, parent: Picker, fill: impl FnOnce(&mut Self)) -> Picker {
        self.0.truncate(parent.end);
        let next = self.0.len();
        fill(self);
        Picker { next, end: self.0.len(), ..Picker::default() }
    }

    #[inline]
    pub fn push(&mut self, candidate: Move) {
        self.0.push(Ranked { candidate, rank: 0 });
    }
}

impl Picker {
    pub fn left(&self) -> usize {
        self.end - self.next
    }

    /// Puts `favourite` first, and says whether it is in the list.
    #[inline]
    pub fn favour(&mut self, lists: &mut Lists, favourite: Option<Move>) -> bool {
        let moves = &mut lists.0[self.next..self.end];
        let find = |favourite| moves.iter().position(|ranked| ranked.candidate == favourite);
        if let Some(index) = favourite.and_then(find) {
            moves.swap(0, index);
            self.has_favourite = true;
        }
        self.has_favourite
    }

    pub fn drop_all(&mut self) {
        self.end = self.next;
    }

    /// Drops the moves that are not [forcing](is_forcing).
    pub fn drop_quiet(&mut self, lists: &mut Lists, position: &Position) {
        let mut kept = self.next;
        for index in self.next..self.end {
            if is_forcing(position, lists.0[index].candidate) {
                lists.0[kept] = lists.0[index];
                kept += 1;
            }
        }
        self.end = kept;
    }

    #[inline(always)]
    pub fn pick(&mut self, lists: &mut Lists, position: &Position, hints: &Hints) -> Option<Move> {
        let moves = &mut lists.0[self.next..self.end];
        if !core::mem::take(&mut self.has_favourite) {
            if !core::mem::replace(&mut self.has_ranked_forcing, true) {
                rank_forcing(moves, position, hints);
            }
            bring_best_forward(moves, position, hints)?;
        }
        self.next += 1;
        Some(moves[0].candidate)
    }

    /// Whether the move just picked is a capture that loses material.
    #[inline]
    pub fn picked_unsound(&self, lists: &Lists) -> bool {
        lists.0[self.next - 1].rank < -KILLER
    }
}

#[inline(always)]
fn rank_forcing(moves: &mut [Ranked], position: &Position, hints: &Hints) {
    for Ranked { candidate, rank } in moves {
        *rank = if is_forcing(position, *candidate) {
            SOUND
                + 16 * exchange::gain(position, *candidate)
                + hints.history.forcing_merit(position, *candidate) / 2
        } else {
            WAITING
        };
    }
}

#[inline(always)]
fn rank_quiet(moves: &mut [Ranked], position: &Position, hints: &Hints) {
    for Ranked { candidate, rank } in moves.iter_mut().filter(|each| each.rank == WAITING) {
        let merit = hints.history.merit(position, hints.context, *candidate);
        *rank = if Some(*candidate) == hints.killer { KILLER } else { merit };
    }
}

/// A capture is taken for sound until its turn comes, since most never do.
#[inline(always)]
fn bring_best_forward(moves: &mut [Ranked], position: &Position, hints: &Hints) -> Option<()> {
    loop {
        let (mut index, mut rank) = (0, moves.first()?.rank);
        for (other, ranked) in moves.iter().enumerate().skip(1) {
            if ranked.rank > rank {
                (index, rank) = (other, ranked.rank);
            }
        }
        if rank == WAITING {
            rank_quiet(moves, position, hints);
        } else if rank <= KILLER || exchange::wins(position, moves[index].candidate, 0) {
            moves.swap(0, index);
            return Some(());
        } else {
            moves[index].rank += UNSOUND - SOUND;
        }
    }
}
