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
mod pairs;
mod query;
#[cfg(test)]
mod tests;

use crate::math::{Rect, Vec2};
use alloc::vec::Vec;
use arrayvec::ArrayVec;
use core::ops::Range;
use grid::{Grid, MAX_GRIDS};
use wide::f32x4;

/// So many discs are tested at once.
const LANES: usize = 4;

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
    /// These three end in [`LANES`] spare numbers.
    xs: Vec<f32>,
    ys: Vec<f32>,
    radii: Vec<f32>,
    /// Where each disc is in `given`.
    order: Vec<u32>,
    /// The discs as they were given, and the cell of each.
    given: Vec<Disc<Id>>,
    cells: Vec<u32>,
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
            xs: Vec::with_capacity(capacity + LANES),
            ys: Vec::with_capacity(capacity + LANES),
            radii: Vec::with_capacity(capacity + LANES),
            order: Vec::with_capacity(capacity),
            given: Vec::with_capacity(capacity),
            cells: Vec::with_capacity(capacity),
        }
    }

    /// Replaces the contents with `discs`. Those beyond the capacity are left out, and their
    /// number is returned.
    ///
    /// `bounds` may change from one call to the next. Discs outside it are still found, but crowd
    /// the cells on its edge.
    pub fn rebuild(&mut self, bounds: Rect, discs: impl IntoIterator<Item = Disc<Id>>) -> usize {
        let mut discs = discs.into_iter();
        self.given.clear();
        self.given.extend(discs.by_ref().take(self.capacity));
        self.assign_cells(bounds);
        self.sort_by_cell();
        discs.count()
    }

    /// How many discs it holds.
    pub fn len(&self) -> usize {
        self.given.len()
    }

    /// Whether it holds no disc.
    pub fn is_empty(&self) -> bool {
        self.given.is_empty()
    }

    fn assign_cells(&mut self, bounds: Rect) {
        let mut finest = Grid::finest(bounds, self.given.len(), self.usual_radius);
        self.cells.clear();
        self.cells.extend(self.given.iter().map(|disc| finest.cell_at(disc.center)));
        self.grids.clear();
        self.grids.push(finest);
        for (disc, cell) in self.given.iter().zip(&mut self.cells) {
            if finest.holds(disc.radius) {
                finest.admit(disc.radius);
                continue;
            }
            let mut level = 0;
            while !self.grids[level].holds(disc.radius) {
                level += 1;
                if level == self.grids.len() {
                    self.grids.push(self.grids[level - 1].coarser());
                }
            }
            self.grids[level].admit(disc.radius);
            *cell = self.grids[level].cell_at(disc.center);
        }
        self.grids[0] = finest;
        self.grids.retain(|grid| grid.is_used());
    }

    fn sort_by_cell(&mut self) {
        let (count, cells) = (self.len(), self.grids.last().map_or(0, |grid| grid.cells().end));
        self.starts.clear();
        self.starts.resize(cells + 1, 0);
        self.order.resize(count, 0);
        let (starts, order) = (&mut self.starts[..], &mut self.order[..]);
        self.cells.iter().for_each(|&cell| starts[cell as usize] += 1);
        let mut total = 0;
        for start in starts.iter_mut() {
            total += *start;
            *start = total;
        }
        // Each entry is now its cell's end. Filling backwards walks it down to the cell's start
        // and keeps a cell's discs in the order given.
        for (index, &cell) in self.cells.iter().enumerate().rev() {
            let start = &mut starts[cell as usize];
            *start -= 1;
            order[*start as usize] = index as u32;
        }

        for column in [&mut self.xs, &mut self.ys, &mut self.radii] {
            column.resize(count + LANES, 0.0);
        }
        // Scattered reads are cheaper than scattered writes.
        let places = self.xs.iter_mut().zip(&mut self.ys).zip(&mut self.radii);
        for (((x, y), radius), &index) in places.zip(&self.order) {
            let disc = &self.given[index as usize];
            (*x, *y, *radius) = (disc.center.x, disc.center.y, disc.radius);
        }
    }

    #[inline]
    fn disc(&self, index: usize) -> Disc<Id> {
        self.given[self.order[index] as usize]
    }

    #[inline]
    fn discs_in(&self, cells: Range<usize>) -> Range<usize> {
        self.starts[cells.start] as usize..self.starts[cells.end] as usize
    }

    /// A bit for each of the first [`LANES`] of `discs` that touches a circle.
    #[inline(always)]
    fn touching(&self, discs: Range<usize>, center: Vec2, radius: f32) -> u32 {
        let lanes = |column: &[f32]| {
            let lanes = &column[discs.start..discs.start + LANES];
            f32x4::from_array(lanes.try_into().expect("as many as were asked for"))
        };
        let (x, y) = (lanes(&self.xs) - center.x, lanes(&self.ys) - center.y);
        let reach = lanes(&self.radii) + radius;
        let in_use = [0b0, 0b1, 0b11, 0b111, 0b1111][(discs.end - discs.start).min(LANES)];
        (x * x + y * y).simd_le(reach * reach).to_bitmask() & in_use
    }
}
