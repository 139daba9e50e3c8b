//! What a finished node teaches the rest of the search.

use super::frame::{Awaited, Frame};
use super::margins::{CLEAR_SETBACK, RASH_REDUCTION, TEMPO};
use super::node::Node;
use super::picker::is_forcing;
use super::table::Bound;
use crate::score;
use pentacade_chess_board::Move;

impl Node<'_> {
    /// Judges the move that led here by how the evaluation has changed. If that was searched
    /// shallower, it may have been too much, or too little.
    #[inline]
    pub fn look_back(&mut self) {
        let frame = &mut *self.frame;
        let Some(parent) = self.above.last().filter(|it| it.turns != frame.turns) else { return };
        if frame.in_check || parent.in_check || parent.current == Move::PASS {
            return;
        }
        let gain = -frame.eval - parent.eval;
        if !is_forcing(&parent.position, parent.current) {
            let history = &mut self.shared.history;
            history.note_gain(&parent.position, parent.context, parent.current, gain + TEMPO);
        }
        if parent.awaited == Awaited::Reduced {
            frame.depth += i32::from(parent.reduction >= RASH_REDUCTION && gain > 0);
            frame.depth -= i32::from(frame.depth >= 2 && gain < -CLEAR_SETBACK);
        }
    }

    /// Credits the move that beat beta, and blames those that were tried before it.
    pub fn learn_from_cut(&mut self) {
        let Frame { ref position, ref failed, context, current, depth, .. } = *self.frame;
        let (history, is_quiet) = (&mut self.shared.history, !is_forcing(position, current));
        // A cut that the evaluation did not foresee says more.
        let depth = depth + i32::from(self.frame.eval < self.frame.beta);
        for (tried, depth) in failed.iter().map(|&tried| (tried, -depth)).chain([(current, depth)])
        {
            if is_forcing(position, tried) {
                history.credit_forcing(position, tried, depth);
            } else if is_quiet {
                history.credit(position, context, tried, depth);
            }
        }
        if is_quiet {
            self.frame.killer = Some(current);
        }
    }

    /// Corrects the evaluation, and credits the quiet move that led here if nothing answers it.
    #[inline]
    pub fn learn_from_score(&mut self, bound: Bound) {
        let Frame { ref position, best, best_score: score, depth, eval, .. } = *self.frame;
        let is_calm = !self.frame.in_check && !best.is_some_and(|best| is_forcing(position, best));
        if is_calm && !score::is_mate(score) && bound.settles(score, eval, eval) {
            self.shared.corrections.note(self.frame.likeness, score - eval, depth);
        }
        if let Some(parent) = self.above.last()
            && bound == Bound::AtMost
            && self.frame.expects_cut
            && parent.turns != self.frame.turns
            && parent.current != Move::PASS
            && !is_forcing(&parent.position, parent.current)
        {
            self.shared.history.credit(&parent.position, parent.context, parent.current, depth);
        }
    }
}
