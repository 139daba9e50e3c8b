//! The inside of the evaluation, for the `chess-tune` example, which fits its weights. It is no
//! part of the API, and changes with the evaluation.

pub use super::network::{INPUTS, OUTPUT_UNIT, ROWS, SCALE, SUM_UNIT, WIDTH};
pub use super::terms::Term;

use super::{
    OPENING_PHASE, Tally, by_terms, endings, is_corrected, network, phase, survey, weights,
};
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
        if count != 0 {
            self.push((term, index, count));
        }
    }
}

/// The trace of a position, unless it is judged without weights.
pub fn trace(position: &Position) -> Option<Trace> {
    endings::hunt(position).is_none().then(|| {
        let [mut counts, black]: [Vec<_>; 2] = survey(position);
        counts.extend(black.into_iter().map(|(term, index, count)| (term, index, -count)));
        let ((score, share), phase) = (by_terms(position), phase(position));
        Trace { counts, shares: (phase * share, (OPENING_PHASE - phase) * share), score }
    })
}

/// What the network is given of a position.
pub struct Sight {
    /// The rows of the pieces, as the mover sees them and as the other side does.
    pub inputs: [Vec<usize>; 2],
    /// The row that weighs the mover's sums. That for the other side's follows it.
    pub output_row: usize,
    /// The score for the mover that it corrects.
    pub terms: i32,
}

/// The sight of a position, unless it is judged without the network.
pub fn sight(position: &Position) -> Option<Sight> {
    let (for_white, share) = by_terms(position);
    let inputs = [position.turn(), !position.turn()].map(|viewer| {
        let is_mirrored = network::is_mirrored(position, viewer);
        let row = |square| {
            let piece = position.piece_on(square)?;
            Some(network::input(viewer, is_mirrored, piece.side, piece.kind, square))
        };
        position.occupied().into_iter().filter_map(row).collect()
    });
    let terms = for_white * i32::from(position.turn().forward());
    (is_corrected(position, share) && endings::hunt(position).is_none()).then(|| Sight {
        inputs,
        output_row: network::output_row(position),
        terms,
    })
}

/// A term's weights, for the middle game and the ending.
pub fn weights(term: Term) -> &'static [(i16, i16)] {
    weights::of(term)
}
