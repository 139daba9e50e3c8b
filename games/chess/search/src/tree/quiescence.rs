//! Past its depth, a search follows only captures, promotions and escapes from check, until the
//! position is calm enough to judge.

use super::frame::Frame;
use super::margins::{HOPELESS_MARGIN, LAST_DEPTH, MOVES_PER_NODE, NARROW_DEPTH, QUIESCENT_MOVES};
use super::node::{Node, Step};
use super::picker::is_forcing;
use crate::score::{self, DRAW};
use crate::{eval, exchange};

impl Node<'_> {
    /// Starts on a node at which the mover may settle for `estimate`, unless it is in check.
    #[inline]
    pub fn quiesce(&mut self, estimate: i32) -> Step {
        let frame = &mut *self.frame;
        let position = &frame.position;
        if frame.depth <= LAST_DEPTH {
            return Step::Return(eval::judge(position, &mut self.shared.network));
        }
        if frame.in_check {
            return self.expand();
        }
        if eval::officers(position, position.turn()).is_empty() && position.count_moves() == 0 {
            return Step::Return(DRAW);
        }
        frame.best_score = estimate;
        if estimate >= frame.beta {
            // So large a lead is seldom all real.
            frame.best_score =
                if score::is_mate(frame.beta) { estimate } else { estimate.midpoint(frame.beta) };
            return self.conclude();
        }
        frame.alpha = frame.alpha.max(estimate);
        let lists = &mut self.shared.lists;
        frame.picker =
            lists.list(frame.picker, |list| position.each_forcing_move(|legal| list.push(legal)));
        frame.picker.favour(lists, frame.stored.best());
        self.shared.nodes += (frame.picker.left() / MOVES_PER_NODE) as u64;
        self.advance()
    }

    /// Whether the current move does too little to be followed.
    #[inline(always)]
    pub fn is_idle(&mut self) -> bool {
        let Frame { ref position, current, depth, alpha, eval, tried, in_check, .. } = *self.frame;
        if score::is_mated(self.frame.best_score) {
            return false;
        }
        let most = if depth <= NARROW_DEPTH { 1 } else { QUIESCENT_MOVES };
        if tried >= most || self.frame.picker.picked_unsound(&self.shared.lists) {
            self.frame.picker.drop_all();
            return true;
        }
        if !is_forcing(position, current) {
            return true;
        }
        let hope = eval + exchange::gain(position, current) + HOPELESS_MARGIN;
        if !in_check && hope <= alpha {
            self.frame.best_score = self.frame.best_score.max(hope);
            return true;
        }
        !in_check && self.shared.whims.overlooks(position, current)
    }
}
