//! A rearrangement of the board that makes at least one group.

use super::cells::MAX_CELLS;
use super::{Board, Cell, Cells};
use arrayvec::ArrayVec;
use core::array;
use pentacade_core::rng::Rng;

pub(super) struct Shuffle {
    pub board: Board,
    /// For each cell, the cell whose contents it now has.
    pub from: [u8; MAX_CELLS],
}

impl Shuffle {
    /// Moves the contents of every cell at random. If that makes no group of `merge_count`, the
    /// lowest tier that has so many items is brought together.
    pub fn new(board: &Board, merge_count: usize, rng: &mut Rng) -> Self {
        let mut shuffle = Self { board: *board, from: array::from_fn(|cell| cell as u8) };
        let path = winding_path(board.side());
        for last in (1..path.len()).rev() {
            shuffle.swap(path[last], path[rng.below(last as u32 + 1) as usize]);
        }
        if shuffle.board.first_group(merge_count).is_none()
            && let Some(tier) = board.tier_with(merge_count)
        {
            let start = rng.below((path.len() - merge_count + 1) as u32) as usize;
            shuffle.gather(tier, &path[start..start + merge_count]);
        }
        shuffle
    }

    /// Swaps an item of `tier` onto each of `targets`.
    fn gather(&mut self, tier: usize, targets: &[Cell]) {
        let targets = targets.iter().fold(Cells::NONE, |all, &cell| all | cell.into());
        let items = self.board.items(tier);
        for (target, item) in (targets - items).iter().zip(items - targets) {
            self.swap(target, item);
        }
    }

    fn swap(&mut self, a: Cell, b: Cell) {
        let (on_a, on_b) = (self.board.get(a), self.board.get(b));
        self.board.set(a, on_b);
        self.board.set(b, on_a);
        self.from.swap(a.index(), b.index());
    }
}

/// Every cell, with alternate rows reversed so that each cell touches the next.
fn winding_path(side: usize) -> ArrayVec<Cell, MAX_CELLS> {
    let row = |y| (0..side).map(move |x| Cell::new(if y % 2 == 0 { x } else { side - 1 - x }, y));
    (0..side).flat_map(row).collect()
}
