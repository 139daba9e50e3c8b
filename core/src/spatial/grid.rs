//! The geometry of one grid: which cell a point is in, and which cells a query must visit.

use crate::math::{Rect, Vec2, sqrt};
use core::ops::Range;

/// Cells widen until there are no more than this many for each disc, so that a sparse arena
/// costs no more to index than a full one.
const CELLS_PER_DISC: usize = 4;
/// The most cells across a grid. It keeps rounding in a cell's number well within [`SLACK`].
const MAX_SIDE: usize = 4096;
/// Enough halvings to bring [`MAX_SIDE`] down to one cell, which holds a disc of any size.
pub(super) const MAX_GRIDS: usize = MAX_SIDE.ilog2() as usize + 2;
/// Cells and searches are this much wider than exact arithmetic would need.
const SLACK: f32 = 1.01;

/// The most cells that all the grids for `discs` discs have together.
pub(super) fn max_cells(discs: usize) -> usize {
    let budget = cell_budget(discs);
    // The coarser grids add a third; the rest is each grid's partly covered and empty borders.
    budget + budget / 2 + 8 * budget.min(MAX_SIDE) + 8 * MAX_GRIDS
}

fn cell_budget(discs: usize) -> usize {
    CELLS_PER_DISC * discs.max(1)
}

/// Square cells over the bounds, numbered row by row.
///
/// Each row ends in an empty cell and the grid ends in an empty row, so every cell has a right
/// neighbour and three below it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Grid {
    bounds: Rect,
    cell_size: f32,
    cells_per_unit: f32,
    /// The last column and row that can hold a disc.
    last: (u32, u32),
    first_cell: usize,
    radius_limit: f32,
    /// The greatest radius admitted, or less than zero before the first.
    widest: f32,
}

impl Grid {
    /// The first grid for `discs` discs.
    pub fn finest(bounds: Rect, discs: usize, usual_radius: f32) -> Self {
        let (size, budget) = (bounds.size(), cell_budget(discs));
        let cell_size = (2.0 * usual_radius * SLACK * SLACK)
            .max(sqrt(size.x * size.y / budget as f32))
            .max(size.max_element() / budget.min(MAX_SIDE) as f32)
            .max(f32::MIN_POSITIVE);
        Self::new(bounds, cell_size, 0)
    }

    /// The next grid, whose cells are numbered on from this one's.
    pub fn coarser(&self) -> Self {
        Self::new(self.bounds, 2.0 * self.cell_size, self.cells().end)
    }

    fn new(bounds: Rect, cell_size: f32, first_cell: usize) -> Self {
        let cells_per_unit = 1.0 / cell_size;
        let across = bounds.size() * cells_per_unit;
        let last = (across.x as u32, across.y as u32);
        let radius_limit = if last == (0, 0) { f32::INFINITY } else { cell_size / (2.0 * SLACK) };
        Self { bounds, cell_size, cells_per_unit, last, first_cell, radius_limit, widest: -1.0 }
    }

    /// Whether two discs of `radius` can only touch from neighbouring cells.
    #[inline]
    pub fn holds(&self, radius: f32) -> bool {
        debug_assert!(radius >= 0.0, "a disc has radius {radius}");
        radius <= self.radius_limit
    }

    /// Notes a disc that it [holds](Self::holds).
    #[inline]
    pub fn admit(&mut self, radius: f32) {
        if radius > self.widest {
            self.widest = radius;
        }
    }

    pub fn is_used(&self) -> bool {
        self.widest >= 0.0
    }

    pub fn cell_size(&self) -> f32 {
        self.cell_size
    }

    /// The greater side of the bounds.
    pub fn span(&self) -> f32 {
        self.bounds.size().max_element()
    }

    /// All its cells, the empty border included.
    #[inline]
    pub fn cells(&self) -> Range<usize> {
        self.first_cell..self.first_cell + self.stride() * (self.last.1 as usize + 2)
    }

    /// The cells that, with those of the discs before it, pair a disc at `center` with each
    /// neighbour once: its own and the next, and the three below.
    #[inline]
    pub fn cells_ahead(&self, center: Vec2) -> [Range<usize>; 2] {
        let cell = self.cell_at(center) as usize;
        let below = cell + self.stride();
        [cell..cell + 2, below - 1..below + 2]
    }

    /// Row by row, the cells of every disc whose edge may be within `reach` of `point`.
    #[inline]
    pub fn cells_near(&self, point: Vec2, reach: f32) -> impl Iterator<Item = Range<usize>> {
        let reach = (reach + self.widest) * SLACK;
        let (left, top) = self.column_and_row(point - reach);
        let (right, bottom) = self.column_and_row(point + reach);
        let (first_cell, stride) = (self.first_cell, self.stride());
        (top..bottom + 1).map(move |row| {
            let row_start = first_cell + row as usize * stride;
            row_start + left as usize..row_start + right as usize + 1
        })
    }

    #[inline]
    pub fn cell_at(&self, point: Vec2) -> u32 {
        let (column, row) = self.column_and_row(point);
        self.first_cell as u32 + row * self.stride() as u32 + column
    }

    /// A point outside the bounds counts as in the nearest cell.
    #[inline]
    fn column_and_row(&self, point: Vec2) -> (u32, u32) {
        let cell = (point - self.bounds.min) * self.cells_per_unit;
        (whole_part(cell.x, self.last.0), whole_part(cell.y, self.last.1))
    }

    #[inline]
    fn stride(&self) -> usize {
        self.last.0 as usize + 2
    }
}

/// From 0 to `most`, and a whole number may come out one less. Unlike a cast, it vectorises.
#[inline]
fn whole_part(number: f32, most: u32) -> u32 {
    /// Floats from here up have no fraction, so adding it rounds.
    const ROUNDER: f32 = (1 << 23) as f32;
    let (centred, most) = (number - 0.5, most as f32);
    let raised = if centred > 0.0 { centred } else { 0.0 };
    (if raised < most { raised } else { most } + ROUNDER).to_bits() - ROUNDER.to_bits()
}
