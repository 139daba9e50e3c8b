//! Finds the discs near a point, and the discs that touch, without comparing them all.
//!
//! ```
//! use pentacade_core::math::{Rect, Vec2, vec2};
//! use pentacade_core::spatial::{Disc, SpatialHash};
//!
//! let arena = Rect::new(Vec2::ZERO, vec2(100.0, 100.0));
//! let mut hash = SpatialHash::new(16, 5.0);
//! hash.rebuild(arena, [
//!     Disc { id: 'a', center: vec2(10.0, 10.0), radius: 5.0 },
//!     Disc { id: 'b', center: vec2(18.0, 10.0), radius: 5.0 },
//!     Disc { id: 'c', center: vec2(80.0, 80.0), radius: 40.0 },
//! ]);
//!
//! let mut pairs = Vec::new();
//! hash.each_pair(|first, second| pairs.push((first.id, second.id)));
//! assert_eq!(pairs, [('a', 'b')]);
//!
//! let nearest = hash.nearest(vec2(0.0, 10.0), 50.0, |disc| disc.id != 'a');
//! assert_eq!(nearest.map(|(disc, distance)| (disc.id, distance)), Some(('b', 13.0)));
//! ```

mod grid;
mod query;
#[cfg(test)]
mod tests;

use crate::math::{Rect, Vec2, vec2};
use alloc::vec::Vec;
use arrayvec::ArrayVec;
use grid::{Grid, MAX_GRIDS};

/// A circle, and what the caller knows it by.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Disc<Id> {
    /// Handed back by queries and never looked at.
    pub id: Id,
    /// Anywhere, inside the bounds or not.
    pub center: Vec2,
    /// Zero or more.
    pub radius: f32,
}

/// An index of discs, rebuilt whenever they move. Only [`new`](Self::new) allocates.
///
/// It is a stack of grids, each with cells twice as wide as the last. A disc goes in the finest
/// grid whose cells hold it, so a few huge discs do not coarsen the cells of the rest. One counting
/// sort orders the discs by grid, row and column, which makes any run of cells in a row one slice.
///
/// Queries report in an order that depends only on what was given to [`rebuild`](Self::rebuild).
#[derive(Debug)]
pub struct SpatialHash<Id> {
    capacity: usize,
    usual_radius: f32,
    /// The grids that hold a disc, finest first.
    grids: ArrayVec<Grid, MAX_GRIDS>,
    /// Cell `c` holds the discs `starts[c]..starts[c + 1]`.
    starts: Vec<u32>,
    xs: Vec<f32>,
    ys: Vec<f32>,
    radii: Vec<f32>,
    ids: Vec<Id>,
    /// The discs as they were given, each with its cell.
    unsorted: Vec<(Disc<Id>, u32)>,
}

impl<Id: Copy> SpatialHash<Id> {
    /// An empty index for up to `capacity` discs. It is fastest when most discs are about
    /// `usual_radius` and few are larger; answers do not depend on it.
    pub fn new(capacity: usize, usual_radius: f32) -> Self {
        Self {
            capacity,
            usual_radius,
            grids: ArrayVec::new(),
            starts: Vec::with_capacity(grid::max_cells(capacity) + 1),
            xs: Vec::with_capacity(capacity),
            ys: Vec::with_capacity(capacity),
            radii: Vec::with_capacity(capacity),
            ids: Vec::with_capacity(capacity),
            unsorted: Vec::with_capacity(capacity),
        }
    }

    /// Replaces the contents with `discs`. Those beyond the capacity are left out, and their
    /// number is returned.
    ///
    /// `bounds` may change from one call to the next. Discs outside it are still found, but crowd
    /// the cells on its edge.
    pub fn rebuild(&mut self, bounds: Rect, discs: impl IntoIterator<Item = Disc<Id>>) -> usize {
        let mut discs = discs.into_iter();
        self.unsorted.clear();
        self.unsorted.extend(discs.by_ref().take(self.capacity).map(|disc| (disc, 0)));
        self.assign_cells(bounds);
        self.sort_by_cell();
        discs.count()
    }

    /// How many discs it holds.
    pub fn len(&self) -> usize {
        self.ids.len()
    }

    /// Whether it holds no disc.
    pub fn is_empty(&self) -> bool {
        self.ids.is_empty()
    }

    fn assign_cells(&mut self, bounds: Rect) {
        self.grids.clear();
        self.grids.push(Grid::finest(bounds, self.unsorted.len(), self.usual_radius));
        for (disc, cell) in &mut self.unsorted {
            let mut level = 0;
            while !self.grids[level].holds(disc.radius) {
                level += 1;
                if level == self.grids.len() {
                    self.grids.push(self.grids[level - 1].coarser());
                }
            }
            *cell = self.grids[level].admit(disc.center, disc.radius);
        }
        self.grids.retain(|grid| grid.is_used());
    }

    fn sort_by_cell(&mut self) {
        let cells = self.grids.last().map_or(0, |grid| grid.cells().end);
        self.starts.clear();
        self.starts.resize(cells + 1, 0);
        for &(_, cell) in &self.unsorted {
            self.starts[cell as usize] += 1;
        }
        let mut total = 0;
        for start in &mut self.starts {
            total += *start;
            *start = total;
        }

        let count = self.unsorted.len();
        for column in [&mut self.xs, &mut self.ys, &mut self.radii] {
            column.resize(count, 0.0);
        }
        match self.unsorted.first() {
            Some((filler, _)) => self.ids.resize(count, filler.id),
            None => self.ids.clear(),
        }
        // Each entry is now its cell's end. Filling backwards walks it down to the cell's start
        // and keeps a cell's discs in the order given.
        for &(disc, cell) in self.unsorted.iter().rev() {
            let start = &mut self.starts[cell as usize];
            *start -= 1;
            let index = *start as usize;
            self.xs[index] = disc.center.x;
            self.ys[index] = disc.center.y;
            self.radii[index] = disc.radius;
            self.ids[index] = disc.id;
        }
    }

    #[inline]
    fn disc(&self, index: usize) -> Disc<Id> {
        let center = vec2(self.xs[index], self.ys[index]);
        Disc { id: self.ids[index], center, radius: self.radii[index] }
    }
}
