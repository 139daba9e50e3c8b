//! All that is left to chance. The bots cannot see it.

use super::cells::MAX_CELLS;
use super::{Board, Cell, Cells, Config};
use arrayvec::ArrayVec;
use pentacade_core::rng::Rng;

/// Items and shuffles have a stream each, so that a seed deals the same items however it is played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Luck {
    /// The tier of the item to be placed next.
    pub next: usize,
    pub items: Rng,
    pub shuffles: Rng,
}

impl Luck {
    pub fn new(seed: u64, config: &Config) -> Self {
        let mut items = Rng::stream(seed, "items");
        Self { next: draw(&mut items, config), items, shuffles: Rng::stream(seed, "shuffles") }
    }

    /// Hands over the next item, and draws the one after it.
    pub fn deal(&mut self, config: &Config) -> usize {
        core::mem::replace(&mut self.next, draw(&mut self.items, config))
    }
}

fn draw(rng: &mut Rng, config: &Config) -> usize {
    config.dealt.start + rng.below(config.dealt.len() as u32) as usize
}

/// Outside classic, one item of each tier dealt, none touching: the first move can make a pair.
pub(super) fn opening_board(seed: u64, config: &Config) -> Board {
    let mut board = Board::new(config.side);
    if config.mode.has_extras() {
        let mut cells: ArrayVec<Cell, MAX_CELLS> =
            (board.cells() & Cells::CHEQUERED).iter().collect();
        Rng::stream(seed, "opening").shuffle(&mut cells);
        for (cell, tier) in cells.into_iter().zip(config.dealt.clone()) {
            board.set(cell, Some(tier));
        }
    }
    board
}
