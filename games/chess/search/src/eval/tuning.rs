//! The evaluation as a linear sum, for the `chess-tune` example, which fits its weights.

pub use super::terms::Term;

use super::{OPENING_PHASE, Tally, endings, judge, phase, survey, weights};
use alloc::vec::Vec;
use pentacade_chess_board::Position;

/// What the evaluation counts in a position.
pub struct Trace {
    /// A weight, by its term and index, and how often it counts for White. One may come twice.
    pub counts: Vec<(Term, usize, i32)>,
    /// The shares, in 768ths, of the weights for the middle game and for the ending.
    pub shares: (i32, i32),
    /// What it all comes to for White.
    pub score: i32,
}

impl Tally for Vec<(Term, usize, i32)> {
    fn add(&mut self, term: Term, index: usize, count: i32) {
        self.push((term, index, count));
    }
}

/// The trace of a position, unless it is judged without weights.
pub fn trace(position: &Position) -> Option<Trace> {
    endings::hunt(position).is_none().then(|| {
        let [mut counts, black]: [Vec<_>; 2] = survey(position);
        counts.extend(black.into_iter().map(|(term, index, count)| (term, index, -count)));
        let score = judge(position) * i32::from(position.turn().forward());
        let (phase, share) = (phase(position), endings::winnability(position, score));
        Trace { counts, shares: (phase * share, (OPENING_PHASE - phase) * share), score }
    })
}

/// A term's weights, for the middle game and the ending.
pub fn weights(term: Term) -> &'static [(i16, i16)] {
    weights::of(term)
}
