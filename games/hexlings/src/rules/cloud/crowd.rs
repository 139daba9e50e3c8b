//! A fine grid over the cloud, which finds hexlings near a point and pushes apart those that touch.
//!
//! It differs from the engine's spatial hash in two ways that a packed cloud needs. Its cells wrap
//! round a table of fixed size, so they stay one hexling wide however far the stragglers are. And
//! a hexling meets at most [`LANES`] others from each of three rows of cells, so a crush costs no
//! more than open flight.

use super::Body;
use crate::rules::tiles::nearest_whole;
use crate::rules::tuning::SEPARATION;
use alloc::vec;
use alloc::vec::Vec;
use pentacade_core::math::{Vec2, vec2};
use wide::f32x4;

pub const LANES: usize = 4;
const CELLS_PER_HEXLING: usize = 2;
const MIN_SIDE: usize = 64;
/// The cells of a row that can hold a neighbour. A run is cut short at the end of the table, which
/// costs a few of its thousands of cells a neighbour.
const RUN: usize = 3;
/// For each number of candidates, 1 in the lanes that hold one.
const IN_USE: [[f32; LANES]; LANES + 1] =
    [[0.0; 4], [1.0, 0.0, 0.0, 0.0], [1.0, 1.0, 0.0, 0.0], [1.0, 1.0, 1.0, 0.0], [1.0; 4]];
/// Keeps the push between two hexlings in nearly the same place finite. A share of a diameter².
const SOFTENING: f32 = 0.1;

pub struct Crowd {
    /// Cells in a row of the table, which has as many rows. A power of two.
    side: usize,
    diameter: f32,
    /// Cell `c` holds the entries `starts[c]..starts[c + 1]`.
    starts: Vec<u32>,
    /// The cell of each hexling, in the order given.
    cells: Vec<u32>,
    /// The entries, sorted by cell. The coordinates end in spare lanes.
    xs: Vec<f32>,
    ys: Vec<f32>,
    indices: Vec<u32>,
}

impl Crowd {
    pub fn new(capacity: usize) -> Self {
        let side = side_for(capacity);
        Self {
            side,
            diameter: 1.0,
            starts: vec![0; side * side + 1],
            cells: Vec::with_capacity(capacity),
            xs: vec![0.0; capacity + LANES],
            ys: vec![0.0; capacity + LANES],
            indices: vec![0; capacity],
        }
    }

    /// Indexes discs of `radius`, which are known from then on by their place among `bodies`.
    pub fn rebuild(&mut self, radius: f32, bodies: &[Body]) {
        (self.side, self.diameter) = (side_for(bodies.len()), 2.0 * radius);
        let (grid, used) = (self.grid(), self.side * self.side);
        let starts = &mut self.starts[..=used];
        starts.fill(0);
        self.cells.clear();
        self.cells.extend(bodies.iter().map(|body| grid.cell_at(body.position) as u32));
        self.cells.iter().for_each(|&cell| starts[cell as usize + 1] += 1);
        // Each cell's start is kept one place on, where filling the cell walks it up to its end.
        let mut total = 0;
        for start in &mut starts[1..] {
            (*start, total) = (total, total + *start);
        }
        for (index, &cell) in (0..).zip(&self.cells) {
            let next = &mut starts[cell as usize + 1];
            self.indices[*next as usize] = index;
            *next += 1;
        }
        // Scattered reads are cheaper than scattered writes.
        let coordinates = self.xs.iter_mut().zip(&mut self.ys);
        for ((x, y), &index) in coordinates.zip(&self.indices[..bodies.len()]) {
            (*x, *y) = bodies[index as usize].position.into();
        }
    }

    /// Writes, for each disc, how far those that it overlaps push it.
    pub fn separate(&self, pushes: &mut [Vec2]) {
        let grid = self.grid();
        let touching = f32x4::splat(self.diameter * self.diameter);
        let softening = touching * SOFTENING;
        for (entry, &index) in self.indices[..self.cells.len()].iter().enumerate() {
            let center = vec2(self.xs[entry], self.ys[entry]);
            let left = grid.cell_at(center).wrapping_sub(1);
            let (mut push_x, mut push_y) = (f32x4::ZERO, f32x4::ZERO);
            for first in [left.wrapping_sub(self.side), left, left.wrapping_add(self.side)] {
                let first = first & grid.mask;
                let start = self.starts[first] as usize;
                let count = self.starts[(first + RUN).min(grid.mask + 1)] as usize - start;
                // The middle of a longer run, rounded each way in turn, so as to favour no side.
                let start = start + (count.saturating_sub(LANES) + entry % 2) / 2;
                let lanes = |values: &[f32]| {
                    f32x4::from_array(*values[start..].first_chunk().expect("spare lanes"))
                };
                let away_x = f32x4::splat(center.x) - lanes(&self.xs);
                let away_y = f32x4::splat(center.y) - lanes(&self.ys);
                let apart = away_x * away_x + away_y * away_y;
                let strength = (touching - apart).fast_max(f32x4::ZERO) / (apart + softening)
                    * f32x4::from_array(IN_USE[count.min(LANES)]);
                push_x += away_x * strength;
                push_y += away_y * strength;
            }
            // Summed by hand, since the order of a vector's own sum differs between processors.
            let sum = |lanes: f32x4| {
                let [a, b, c, d] = lanes.to_array();
                (a + c) + (b + d)
            };
            pushes[index as usize] = vec2(sum(push_x), sum(push_y)) * SEPARATION;
        }
    }

    /// Visits, once, each disc whose centre is within `reach` of `point`.
    #[inline]
    pub fn each_within(&self, point: Vec2, reach: f32, mut visit: impl FnMut(usize)) {
        let mut search = |entries: core::ops::Range<usize>| {
            for entry in entries {
                if point.distance_squared(vec2(self.xs[entry], self.ys[entry])) <= reach * reach {
                    visit(self.indices[entry] as usize);
                }
            }
        };
        let grid = self.grid();
        let across = (2.0 * reach * grid.cells_per_unit) as usize + 2;
        if across >= self.side {
            return search(0..self.cells.len());
        }
        let (corner, start_of) = (grid.cell_at(point - reach), |cell| self.starts[cell] as usize);
        for row in 0..across {
            let first = (corner + row * self.side) & grid.mask;
            let end = (first + across).min(grid.mask + 1);
            search(start_of(first)..start_of(end));
            search(0..start_of(first + across - end));
        }
    }

    fn grid(&self) -> Grid {
        let (row_shift, mask) = (self.side.ilog2(), self.side * self.side - 1);
        Grid { cells_per_unit: 1.0 / self.diameter, row_shift, mask }
    }
}

#[derive(Clone, Copy)]
struct Grid {
    cells_per_unit: f32,
    row_shift: u32,
    mask: usize,
}

impl Grid {
    #[inline]
    fn cell_at(self, point: Vec2) -> usize {
        let [column, row] = (point * self.cells_per_unit).to_array().map(nearest_whole);
        (row << self.row_shift).wrapping_add(column) as usize & self.mask
    }
}

fn side_for(count: usize) -> usize {
    (count * CELLS_PER_HEXLING).isqrt().next_power_of_two().max(MIN_SIDE)
}
