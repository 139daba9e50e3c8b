//! The items on the grid, as one set of cells for each tier.

use super::{Cell, Cells};
use crate::settings::MAX_TIERS;

/// A square grid of items. Tiers count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    side: u8,
    tiers: [Cells; MAX_TIERS],
}

impl Board {
    pub(crate) const fn new(side: usize) -> Self {
        Self { side: side as u8, tiers: [Cells::NONE; MAX_TIERS] }
    }

    /// How many cells there are along each edge.
    pub const fn side(&self) -> usize {
        self.side as usize
    }

    /// Every cell of the grid.
    pub const fn cells(&self) -> Cells {
        Cells::square(self.side())
    }

    /// The cells that hold nothing.
    pub fn empty(&self) -> Cells {
        self.cells() - self.occupied()
    }

    /// The tier of the item on `cell`.
    pub fn get(&self, cell: Cell) -> Option<usize> {
        self.tiers.iter().position(|items| items.contains(cell))
    }

    /// Replaces whatever is on `cell`. A cell off the grid stays empty.
    pub(crate) fn set(&mut self, cell: Cell, tier: Option<usize>) {
        let cell = self.cells() & cell.into();
        self.tiers = self.tiers.map(|items| items - cell);
        if let Some(tier) = tier {
            self.add(tier, cell);
        }
    }

    pub(crate) fn occupied(&self) -> Cells {
        self.tiers.iter().fold(Cells::NONE, |all, &items| all | items)
    }

    /// The cells that hold an item of `tier`.
    pub(crate) fn items(&self, tier: usize) -> Cells {
        self.tiers[tier]
    }

    /// Puts items of `tier` on `cells`, which must be empty.
    pub(super) fn add(&mut self, tier: usize, cells: Cells) {
        self.tiers[tier] = self.tiers[tier] | cells;
    }

    /// Takes away the items of `tier` on `cells`.
    pub(super) fn take(&mut self, tier: usize, cells: Cells) {
        self.tiers[tier] = self.tiers[tier] - cells;
    }

    /// The group of at least `size` touching items that merges first: that of the lowest tier, and
    /// then the first in reading order.
    pub(super) fn first_group(&self, size: usize) -> Option<Group> {
        self.tiers.iter().enumerate().find_map(|(tier, &items)| {
            let touching = items & items.neighbours();
            let mut groups = touching.iter().map(|at| self.group(at, tier));
            groups.find(|group| group.members.len() >= size)
        })
    }

    /// The item of `tier` on `at`, and all like it that it is connected to.
    pub(super) fn group(&self, at: Cell, tier: usize) -> Group {
        Group { at, tier, members: self.tiers[tier].connected_to(at) }
    }

    /// The lowest tier that has at least `count` items.
    pub(super) fn tier_with(&self, count: usize) -> Option<usize> {
        self.tiers.iter().position(|items| items.len() >= count)
    }
}

/// Items of one tier, and the one among them that they would merge into.
#[derive(Clone, Copy, Debug)]
pub(super) struct Group {
    pub at: Cell,
    pub tier: usize,
    pub members: Cells,
}
