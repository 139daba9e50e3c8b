//! A search, run a tick's share at a time.

use super::Battle;
use super::tuning::{
    GIFTED_NODES_PER_TICK, MAX_THINKING_TICKS, MIN_THINKING_TICKS, PLAIN_NODES_PER_TICK,
    TABLE_BYTES,
};
use pentacade_chess_board::{Move, Position};
use pentacade_chess_search::{Level, Limits, Searcher, Verdict};
use pentacade_core::file::{Damaged, Reader, Writer};
use pentacade_core::hash::StateHasher;

/// What a search is asked. Its answer depends on nothing else, so a save needs only the count of
/// ticks to get back to where it was.
#[derive(Clone, Copy)]
pub struct Question<'a> {
    /// A game that is not over.
    pub battle: &'a Battle,
    pub level: Level,
    pub seed: u64,
    /// Whatever its level, it does not allow a mate in one move if it can help it.
    pub is_wary: bool,
}

pub struct Thinker {
    searcher: Searcher,
    /// How long it has been at the present question.
    ticks: u16,
    answer: Option<Verdict>,
}

impl Thinker {
    pub fn new() -> Self {
        Self { searcher: Searcher::new(TABLE_BYTES), ticks: 0, answer: None }
    }

    /// Drops the question. Call it whenever that changes.
    pub fn stop(&mut self) {
        (self.ticks, self.answer) = (0, None);
    }

    /// Thinks for a tick. Once it gives an answer, it is ready for another question.
    pub fn think(
        &mut self,
        Question { battle, level, seed, is_wary }: Question<'_>,
    ) -> Option<Verdict> {
        let position = battle.position();
        if self.ticks == 0 {
            let mut varied = StateHasher::default();
            varied.uint(seed);
            varied.uint(battle.plies().len() as u64);
            let mut moves = position.moves();
            moves.retain(|&mut chosen| is_wary && !allows_mate(position, chosen));
            if moves.is_empty() {
                self.searcher.start(position, battle.earlier(), level, varied.finish());
            } else {
                let limits = Limits {
                    level: Some(level),
                    seed: varied.finish(),
                    moves: &moves,
                    ..Limits::default()
                };
                self.searcher.forget();
                self.searcher.start_within(position, battle.earlier(), &limits);
            }
        }
        self.ticks = self.ticks.saturating_add(1);
        if self.answer.is_none() {
            let nodes =
                if position.is_plain() { PLAIN_NODES_PER_TICK } else { GIFTED_NODES_PER_TICK };
            self.answer = self.searcher.think(nodes);
        }
        self.answer.filter(|_| self.ticks >= MIN_THINKING_TICKS).inspect(|_| self.stop())
    }

    /// How much better for the mover a search of `nodes` finds `position` than it looks. It takes
    /// the place of any question.
    pub fn surprise(&mut self, position: &Position, nodes: u32) -> i32 {
        self.stop();
        self.searcher.forget();
        let limits = Limits { nodes: Some(nodes.into()), ..Limits::default() };
        self.searcher.start_within(position, &[], &limits);
        let looks = self.searcher.verdict().score;
        self.searcher.think(nodes).map_or(0, |verdict| verdict.score - looks)
    }

    pub fn ticks(&self) -> u16 {
        self.ticks
    }

    pub fn save(&self, out: &mut Writer) {
        out.value(&self.ticks);
    }

    /// Thinks again as far as it had, short of answering.
    pub fn load(
        &mut self,
        question: Option<Question<'_>>,
        reader: &mut Reader<'_>,
    ) -> Result<(), Damaged> {
        let ticks = reader.within(..=MAX_THINKING_TICKS)?;
        if let Some(question) = question {
            // A later release may answer sooner. It then starts over.
            (0..ticks).find_map(|_| self.think(question));
        }
        Ok(())
    }
}

fn allows_mate(position: &Position, chosen: Move) -> bool {
    let after = position.after(chosen);
    let is_mate = |end: Position| end.in_check() && end.count_moves() == 0;
    after.turn() != position.turn()
        && after.moves().iter().any(|&reply| is_mate(after.after(reply)))
}
