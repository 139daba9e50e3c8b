//! A search, run a tick's share at a time.

use super::Battle;
use super::tuning::{
    GIFTED_NODES_PER_TICK, MAX_THINKING_TICKS, MIN_THINKING_TICKS, PLAIN_NODES_PER_TICK,
    TABLE_BYTES,
};
use pentacade_chess_board::Move;
use pentacade_chess_search::{Level, Searcher};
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
}

pub struct Thinker {
    searcher: Searcher,
    /// How long it has been at the present question.
    ticks: u16,
    answer: Option<Move>,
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
    pub fn think(&mut self, Question { battle, level, seed }: Question<'_>) -> Option<Move> {
        let position = battle.position();
        if self.ticks == 0 {
            let mut varied = StateHasher::default();
            varied.uint(seed);
            varied.uint(battle.plies().len() as u64);
            self.searcher.start(position, battle.earlier(), level, varied.finish());
        }
        self.ticks = self.ticks.saturating_add(1);
        if self.answer.is_none() {
            let nodes =
                if position.is_plain() { PLAIN_NODES_PER_TICK } else { GIFTED_NODES_PER_TICK };
            self.answer = self.searcher.think(nodes).map(|verdict| verdict.chosen);
        }
        self.answer.filter(|_| self.ticks >= MIN_THINKING_TICKS).inspect(|_| self.stop())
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
