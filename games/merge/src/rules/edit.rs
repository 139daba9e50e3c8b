//! Fitting a game in progress to new settings.

use super::cells::MAX_CELLS;
use super::{Board, Cell, Config, State};
use arrayvec::ArrayVec;
use core::cmp::Reverse;

impl State {
    /// Groups that the new rules allow merge and score as they do after a shuffle.
    pub(super) fn refit(&mut self, config: &Config) {
        self.luck.next = self.luck.next.clamp(config.dealt.start, config.dealt.end - 1);
        self.position.best_tier = self.position.best_tier.min(config.top_tier());
        self.position.board = refitted(&self.position.board, config);
        self.position = self.position.after(config, |turn| turn.settle());
    }
}

/// Items above the top tier sink to it. Those that a smaller grid cuts off move to its empty
/// cells, highest first, and it keeps one cell free so that shrinking never ends a game.
fn refitted(old: &Board, config: &Config) -> Board {
    let mut board = Board::new(config.side);
    let tier_on = |cell| old.get(cell).map(|tier| tier.min(config.top_tier()));
    for cell in board.cells() {
        board.set(cell, tier_on(cell));
    }

    let mut cut_off: ArrayVec<Cell, MAX_CELLS> = (old.occupied() - board.cells()).iter().collect();
    cut_off.sort_unstable_by_key(|&cell| Reverse(tier_on(cell)));
    for (home, item) in board.empty().iter().zip(cut_off) {
        board.set(home, tier_on(item));
    }

    if board.side() < old.side()
        && board.empty().is_empty()
        && let Some(lowest) = board.cells().iter().min_by_key(|&cell| board.get(cell))
    {
        board.set(lowest, None);
    }
    board
}
