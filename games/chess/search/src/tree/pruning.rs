//! The guesses that keep the tree small: what is skipped, and what is searched less deep.

use super::frame::{Awaited, Frame};
use super::margins::*;
use super::node::{Node, Step};
use super::picker::is_forcing;
use super::table::Bound;
use crate::{eval, exchange, score};
use pentacade_chess_board::Move;

impl Node<'_> {
    /// A way to settle a node without trying all its moves, given an `estimate` of its score.
    #[inline]
    pub fn shortcut(&mut self, estimate: i32) -> Option<Step> {
        let Frame { ref position, depth, alpha, beta, is_improving, .. } = *self.frame;
        if self.frame.is_principal
            || self.frame.in_check
            || !self.is_whole()
            || score::is_mate(beta)
        {
            return None;
        }
        let lead = estimate - beta;
        if depth <= STANDING_DEPTH && lead >= STANDING_MARGIN * (depth - i32::from(is_improving)) {
            return Some(Step::Return(beta + lead / 2));
        }
        let stored = self.frame.stored;
        if i32::from(stored.depth) + STALE_DEPTH >= depth
            && matches!(stored.bound, Bound::AtLeast | Bound::Exact)
            && i32::from(stored.score) >= beta + STALE_MARGIN
            && !score::is_mate(stored.score.into())
        {
            return Some(Step::Return(beta + STALE_MARGIN));
        }
        let is_mating = eval::has_bare_king(position, !position.turn());
        if depth <= RAZOR_DEPTH && estimate + RAZOR_MARGIN * depth < alpha && !is_mating {
            self.frame.depth = 0;
            return Some(self.quiesce(estimate));
        }
        // Without pieces, or against a bare king, having to move is often what decides.
        let may_pass = !self.frame.follows_null
            && !position.is_second_move()
            && !is_mating
            && eval::officers(position, position.turn()).any();
        (depth >= NULL_DEPTH && lead >= 0 && may_pass).then(|| {
            self.play(Move::PASS);
            let reduction = NULL_REDUCTION + depth / 4 + (lead / NULL_LEAD).min(3);
            self.descend(Awaited::Null, (depth - reduction).max(0))
        })
    }

    /// Whether the current move is not worth a search. Some move that avoids mate always is.
    #[inline(always)]
    pub fn is_pruned(&mut self) -> bool {
        let Frame { ref position, current, depth, alpha, eval, tried, in_check, .. } = *self.frame;
        let is_desperate = score::is_mated(self.frame.best_score);
        if !in_check && self.shared.whims.overlooks(position, current) {
            return !is_desperate || tried == 0 && self.frame.picker.left() > 0;
        }
        if is_desperate || self.is_root() || score::is_mate(alpha) {
            return false;
        }
        if is_forcing(position, current) {
            return depth <= LOSING_DEPTH
                && self.frame.picker.picked_unsound(&self.shared.lists)
                && !exchange::wins(position, current, -LOSING_CAPTURE * depth);
        }
        let is_late =
            tried >= (LATE_MOVES + depth * depth) / (2 - i32::from(self.frame.is_improving));
        let merit = self.shared.history.merit(position, self.frame.context, current);
        let reduction = base_reduction(depth, tried) - 256 * merit / HISTORY_PER_MOVE;
        let reduced = (depth - reduction / 256).max(0);
        let is_futile =
            reduced <= FUTILE_DEPTH && eval + FUTILE_BASE + FUTILE_MARGIN * reduced <= alpha;
        let is_mating = eval::has_bare_king(position, !position.turn());
        if (is_late || is_futile) && !in_check && !is_mating {
            self.frame.picker.drop_quiet(&mut self.shared.lists, &self.frame.position);
            return true;
        }
        depth <= DISCREDITED_DEPTH && merit < -DISCREDITED * depth
            || depth <= LOSING_DEPTH && !exchange::wins(position, current, -LOSING_QUIET * reduced)
    }

    /// How much shallower the move just played is searched at first.
    #[inline(always)]
    pub fn reduction(&self) -> i32 {
        let frame = &*self.frame;
        let Frame { ref position, current, depth, tried, .. } = *frame;
        if depth < REDUCTION_DEPTH || tried <= 1 + i32::from(frame.is_principal) {
            return 0;
        }
        let history = &self.shared.history;
        let (base, merit) = if !is_forcing(position, current) {
            (base_reduction(depth, tried), history.merit(position, frame.context, current))
        } else if frame.was_principal && !frame.picker.picked_unsound(&self.shared.lists) {
            return 0;
        } else {
            (
                base_reduction(depth, tried) - FORCING_RELIEF,
                history.forcing_merit(position, current),
            )
        };
        let best_is_forcing = frame.stored.best().is_some_and(|best| is_forcing(position, best));
        let changes = [
            (frame.expects_cut, EXPECTED_CUT),
            (!frame.is_improving, NOT_IMPROVING),
            (best_is_forcing, FORCING_BEST),
            (self.child.cuts > MANY_CUTS, OFTEN_REFUTED),
            (frame.was_principal, -WAS_PRINCIPAL),
            (self.child.in_check, -GIVES_CHECK),
            (frame.killer == Some(current), -IS_KILLER),
        ];
        let change: i32 = changes.into_iter().map(|(applies, by)| i32::from(applies) * by).sum();
        (base + change - 256 * merit / HISTORY_PER_MOVE) / 256
    }
}

/// In 256ths of a move.
#[inline]
fn base_reduction(depth: i32, tried: i32) -> i32 {
    REDUCTION_BASE + REDUCTION_FACTOR * logarithm(depth) * logarithm(tried) / 256
}

/// Sixteen times the binary logarithm, with straight lines between the powers of two.
#[inline]
fn logarithm(number: i32) -> i32 {
    let whole = number.max(1).ilog2();
    16 * whole as i32 + ((16 * number.max(1)) >> whole) - 16
}
