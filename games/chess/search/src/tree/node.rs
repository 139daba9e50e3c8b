//! The stages of one node of a principal variation search.

use super::corrections::Likeness;
use super::frame::{Awaited, Frame};
use super::history::{Context, Deed};
use super::margins::{DEEPER_LEAD, MOVES_PER_NODE, SHALLOWER_LEAD, UNKNOWN_DEPTH};
use super::picker::{Hints, Lists, Picker};
use super::table::{Bound, Entry};
use super::{MAX_HEIGHT, Shared};
use crate::score::{self, DRAW, INFINITE};
use crate::{eval, join};
use pentacade_chess_board::{Move, with_modern_instructions};

/// What a node wants next.
pub enum Step {
    /// The score of the child that it has set up.
    Descend,
    /// Nothing: this is its score.
    Return(i32),
}

/// The top of the stack.
pub struct Node<'a> {
    pub above: &'a [Frame],
    pub frame: &'a mut Frame,
    pub child: &'a mut Frame,
    pub(super) shared: &'a mut Shared,
}

impl Node<'_> {
    #[inline]
    pub fn enter(&mut self) -> Step {
        self.reset();
        if let Some(score) = self.foregone_score() {
            return Step::Return(score);
        }
        let entry = self.shared.table.get(self.frame.hash);
        if let Some(score) = entry.and_then(|entry| self.stored_score(entry)) {
            return Step::Return(score);
        }
        if self.above.len() >= MAX_HEIGHT || !Lists::has_room(&self.frame.picker) {
            return Step::Return(eval::judge(&self.frame.position, &mut self.shared.network));
        }
        self.evaluate(entry);
        self.frame.stored = entry.unwrap_or_default();
        self.frame.was_principal = self.frame.is_principal || self.frame.stored.was_principal();
        let estimate = self.estimate();
        if self.frame.depth <= 0 {
            return self.quiesce(estimate);
        }
        self.look_back();
        self.shortcut(estimate).unwrap_or_else(|| self.expand())
    }

    /// Goes on, given the score that the child returned.
    #[inline]
    pub fn resume(&mut self, child_score: i32) -> Step {
        let is_ours = self.child.turns == self.frame.turns;
        let score = score::plus(if is_ours { child_score } else { -child_score }, self.liking());
        let Frame { alpha, beta, awaited, .. } = *self.frame;
        match awaited {
            Awaited::Null if score >= beta => {
                Step::Return(if score::is_mate(score) { beta } else { score })
            }
            Awaited::Null => self.expand(),
            Awaited::Alternatives => self.weigh_alternatives(score),
            Awaited::Reduced if score > alpha => {
                let (lead, depth) = (score - self.frame.best_score, self.child_depth());
                let deeper = lead > DEEPER_LEAD + 2 * depth && self.may_extend();
                let depth =
                    depth + i32::from(deeper) - i32::from(lead < SHALLOWER_LEAD && depth > 1);
                self.descend(Awaited::Scout, depth)
            }
            Awaited::Scout if score > alpha && self.frame.is_principal => {
                self.descend(Awaited::Final, self.child_depth())
            }
            _ => self.accept(score),
        }
    }

    #[inline]
    fn reset(&mut self) {
        let frame = &mut *self.frame;
        self.shared.nodes += 1;
        frame.is_principal = frame.beta - frame.alpha > 1;
        frame.picker = self.above.last().map_or_else(Picker::default, |parent| parent.picker);
        (frame.tried, frame.extension, frame.best, frame.best_score) = (0, 0, None, -INFINITE);
        frame.line.clear();
        frame.failed.clear();
        (self.child.killer, self.child.cuts) = (None, 0);
    }

    /// The score of a draw by rule, or of a position too far off to give a quicker mate.
    #[inline]
    fn foregone_score(&self) -> Option<i32> {
        let Frame { ref position, turns, alpha, beta, .. } = *self.frame;
        if !self.is_whole() {
            None
        } else if position.has_stalled() && position.count_moves() == 0 {
            Some(score::without_moves(position, turns))
        } else if position.has_stalled() || position.is_dead() || self.is_repetition() {
            Some(DRAW + self.shared.contempt * if turns % 2 == 0 { -1 } else { 1 })
        } else if score::mate_after(turns + 1) <= alpha {
            Some(alpha)
        } else {
            (-score::mate_after(turns) >= beta).then_some(beta)
        }
    }

    /// What could be repeated once in the search could be repeated again.
    #[inline]
    fn is_repetition(&self) -> bool {
        let mut later = &*self.frame;
        for earlier in self.above.iter().rev() {
            if later.follows_null || later.position.quiet_turns() == 0 {
                return false;
            }
            if earlier.hash == self.frame.hash {
                return true;
            }
            later = earlier;
        }
        self.shared.past.draws(self.frame.hash)
    }

    #[inline]
    fn stored_score(&self, entry: Entry) -> Option<i32> {
        let Frame { depth, alpha, beta, turns, is_principal, .. } = *self.frame;
        let score = score::nearer(entry.score.into(), -turns);
        let is_enough = i32::from(entry.depth) >= depth && entry.bound.settles(score, alpha, beta);
        (is_enough && !is_principal && self.is_whole()).then_some(score)
    }

    #[inline]
    fn evaluate(&mut self, entry: Option<Entry>) {
        let frame = &mut *self.frame;
        let position = &frame.position;
        frame.raw_eval = match entry {
            Some(entry) => entry.eval.into(),
            // Nothing is decided by the evaluation of a position in check.
            None if frame.in_check => DRAW,
            None => self
                .shared
                .verdicts
                .get(frame.hash, || eval::judge(position, &mut self.shared.network)),
        };
        frame.likeness = Likeness::of(position, frame.context);
        frame.eval =
            eval::faded(position, frame.raw_eval + self.shared.corrections.get(frame.likeness));
        let last_turn = self.above.iter().rfind(|earlier| earlier.turns + 2 == frame.turns);
        frame.is_improving = !frame.in_check
            && last_turn.is_none_or(|earlier| earlier.in_check || frame.eval > earlier.eval);
    }

    /// The evaluation, or the table's score where that is known to be nearer the truth.
    #[inline]
    fn estimate(&self) -> i32 {
        let Frame { eval, stored, .. } = *self.frame;
        let score = i32::from(stored.score);
        if !score::is_mate(score) && stored.bound.settles(score, eval, eval) { score } else { eval }
    }

    /// Lists all the moves, and starts on them.
    pub fn expand(&mut self) -> Step {
        let is_root = self.is_root();
        let (frame, Shared { lists, roots, best, nodes, .. }) =
            (&mut *self.frame, &mut *self.shared);
        frame.picker = lists.list(frame.picker, |list| match is_root {
            true => roots.iter().for_each(|&legal| list.push(legal)),
            false => frame.position.each_move(|legal| list.push(legal)),
        });
        if frame.picker.left() == 0 {
            return Step::Return(score::without_moves(&frame.position, frame.turns));
        }
        *nodes += (frame.picker.left() / MOVES_PER_NODE) as u64;
        if frame.depth > 0 {
            frame.context.threats = eval::attacked_by(&frame.position, !frame.position.turn());
        }
        let favourite = if is_root { best.line.first().copied() } else { frame.stored.best() };
        frame.depth -= i32::from(favourite.is_none() && frame.depth >= UNKNOWN_DEPTH);
        let is_listed = frame.picker.favour(lists, favourite);
        if is_listed && self.may_be_singular() { self.try_alternatives() } else { self.advance() }
    }

    /// Descends by the next move that is worth it.
    #[inline]
    pub fn advance(&mut self) -> Step {
        with_modern_instructions(
            #[inline(always)]
            || self.descend_by_next(),
        )
    }

    #[inline(always)]
    fn descend_by_next(&mut self) -> Step {
        while let Some(candidate) = self.pick() {
            self.frame.current = candidate;
            let is_quiescent = self.frame.depth <= 0;
            let is_skipped = if is_quiescent { self.is_idle() } else { self.is_pruned() };
            if is_skipped || self.frame.excluded == Some(candidate) {
                continue;
            }
            self.play(candidate);
            self.frame.tried += 1;
            let depth = self.child_depth();
            if is_quiescent || self.frame.tried == 1 {
                return self.descend(Awaited::Final, depth);
            }
            self.frame.reduction = self.reduction().min(depth - 1);
            return match self.frame.reduction {
                ..=0 => self.descend(Awaited::Scout, depth),
                reduction => self.descend(Awaited::Reduced, depth - reduction),
            };
        }
        self.conclude()
    }

    #[inline(always)]
    fn pick(&mut self) -> Option<Move> {
        let Frame { picker, position, context, killer, .. } = &mut *self.frame;
        let hints = Hints { history: &self.shared.history, context: *context, killer: *killer };
        picker.pick(&mut self.shared.lists, position, &hints)
    }

    #[inline(always)]
    pub fn play(&mut self, chosen: Move) {
        let (frame, child) = (&mut *self.frame, &mut *self.child);
        frame.current = chosen;
        frame.position.play_into(chosen, &mut child.position);
        child.hash = child.position.hash();
        self.shared.table.prefetch(child.hash);
        child.turns = frame.turns + i32::from(child.position.turn() != frame.position.turn());
        child.excluded = None;
        let deeds = [Deed::of(&frame.position, chosen), frame.context.deeds[0]];
        child.context = Context { deeds, ..Context::default() };
        child.in_check = child.position.in_check();
    }

    /// Asks for a search of the move just played.
    #[inline]
    pub fn descend(&mut self, awaited: Awaited, depth: i32) -> Step {
        let Frame { alpha, beta, turns, expects_cut, is_principal, .. } = *self.frame;
        let liking = self.liking();
        let alpha = score::plus(alpha, -liking);
        let beta = if awaited == Awaited::Final { score::plus(beta, -liking) } else { alpha + 1 };
        let child = &mut *self.child;
        let is_ours = child.turns == turns;
        (child.alpha, child.beta) = if is_ours { (alpha, beta) } else { (-beta, -alpha) };
        child.expects_cut = match awaited {
            Awaited::Reduced => !is_ours,
            Awaited::Final if is_principal => false,
            _ => expects_cut == is_ours,
        };
        (child.depth, child.follows_null) = (depth, awaited == Awaited::Null);
        self.frame.awaited = awaited;
        Step::Descend
    }

    /// Takes `score` as that of the current move.
    #[inline]
    fn accept(&mut self, score: i32) -> Step {
        let liking = self.liking();
        let frame = &mut *self.frame;
        frame.best_score = frame.best_score.max(score);
        if score > frame.alpha {
            (frame.alpha, frame.best) = (score, Some(frame.current));
            if frame.is_principal || self.above.is_empty() {
                join(&mut frame.line, frame.current, &self.child.line);
            }
            if self.above.is_empty() {
                self.shared.best.line.clone_from(&frame.line);
                self.shared.best.score = score::plus(score, -liking);
            }
        }
        if score >= frame.beta {
            if frame.depth > 0 {
                frame.cuts += 1;
                self.learn_from_cut();
            }
            return self.conclude();
        }
        if frame.depth > 0 && !frame.failed.is_full() {
            frame.failed.push(frame.current);
        }
        self.advance()
    }

    /// Stores what was found, and returns it.
    pub fn conclude(&mut self) -> Step {
        let Frame { best, best_score: score, depth, was_principal, .. } = *self.frame;
        let bound = match best {
            _ if score >= self.frame.beta => Bound::AtLeast,
            Some(_) => Bound::Exact,
            None => Bound::AtMost,
        };
        if !self.is_whole() {
            return Step::Return(if self.frame.tried == 0 { self.frame.alpha } else { score });
        }
        if depth > 0 {
            self.learn_from_score(bound);
        }
        let stored = score::nearer(score, self.frame.turns);
        let entry = Entry::new(best, stored, self.frame.raw_eval, depth, bound);
        self.shared.table.put(self.frame.hash, entry.principal(was_principal));
        Step::Return(score)
    }

    #[inline]
    pub fn is_root(&self) -> bool {
        self.above.is_empty()
    }

    /// Whether its score is that of its position. The root's has the level's whims in it, and may
    /// be of only some of the moves.
    #[inline]
    pub fn is_whole(&self) -> bool {
        !self.is_root() && self.frame.excluded.is_none()
    }

    /// The bonus that the level's taste gives the current move.
    #[inline]
    fn liking(&self) -> i32 {
        if self.is_root() { self.shared.whims.liking(self.frame.current) } else { 0 }
    }
}
