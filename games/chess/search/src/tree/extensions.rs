//! The moves that are searched deeper: safe checks, and those that are the only good one.

use super::frame::{Awaited, Frame};
use super::margins::{FAR_BEHIND, SINGULAR_DEPTH, SINGULAR_MARGIN, SINGULAR_STALENESS};
use super::node::{Node, Step};
use super::table::Bound;
use crate::{exchange, score};

impl Node<'_> {
    /// How deep the move just played is searched in full.
    #[inline]
    pub fn child_depth(&self) -> i32 {
        let Frame { ref position, current, depth, tried, extension, .. } = *self.frame;
        if tried == 1 && extension != 0 {
            return depth - 1 + extension;
        }
        let checks = depth > 0
            && self.child.in_check
            && self.may_extend()
            && exchange::wins(position, current, 0);
        depth - i32::from(!checks)
    }

    /// Whether the table's move is trusted enough to ask if the others fall short of it.
    #[inline]
    pub fn may_be_singular(&self) -> bool {
        let Frame { depth, stored, .. } = *self.frame;
        depth >= SINGULAR_DEPTH
            && i32::from(stored.depth) + SINGULAR_STALENESS >= depth
            && stored.bound != Bound::AtMost
            && !score::is_mate(stored.score.into())
            && self.is_whole()
            && self.may_extend()
    }

    /// Asks for a shallow search of the other moves.
    pub fn try_alternatives(&mut self) -> Step {
        let (frame, child) = (&mut *self.frame, &mut *self.child);
        child.set_position(&frame.position);
        (child.turns, child.context, child.expects_cut) =
            (frame.turns, frame.context, frame.expects_cut);
        (child.excluded, child.follows_null) = (frame.stored.best(), false);
        child.depth = (frame.depth - 1) / 2;
        child.beta = i32::from(frame.stored.score) - SINGULAR_MARGIN * frame.depth;
        child.alpha = child.beta - 1;
        frame.awaited = Awaited::Alternatives;
        Step::Descend
    }

    /// Goes on, given the `score` of the other moves.
    pub fn weigh_alternatives(&mut self, score: i32) -> Step {
        let (frame, bar) = (&mut *self.frame, self.child.beta);
        if score < bar {
            frame.extension = 1 + i32::from(!frame.is_principal && score < bar - FAR_BEHIND);
        } else if bar >= frame.beta {
            // Two moves beat beta, and one of them will hold.
            return Step::Return(bar);
        } else if i32::from(frame.stored.score) >= frame.beta || frame.expects_cut {
            frame.extension = -1;
        }
        self.advance()
    }

    /// No line is drawn out to much more than twice the root's depth.
    #[inline]
    pub fn may_extend(&self) -> bool {
        let reach = self.above.len() as i32 + self.frame.depth;
        self.above.first().is_none_or(|root| reach <= 2 * root.depth)
    }
}
