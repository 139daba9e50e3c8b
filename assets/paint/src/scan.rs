//! Turns edges into runs of texels, each with the share of it that they enclose.
//!
//! An edge adds its signed area to the cells that it crosses, so that the sum along a row is the
//! coverage. A bit marks each such cell, and the runs between them cost nothing.

use crate::geometry::{Area, Edge, Point};
use std::mem::take;
use std::ops::Range;

const WORD: usize = u64::BITS as usize;

pub struct Scanner {
    /// Cells in a row: a multiple of [`WORD`], with room for an edge on the right border.
    stride: usize,
    cells: Vec<f32>,
    marks: Vec<u64>,
    touched: Area,
}

impl Default for Scanner {
    fn default() -> Self {
        Self { stride: 0, cells: Vec::new(), marks: Vec::new(), touched: Area::EMPTY }
    }
}

impl Scanner {
    pub fn resize(&mut self, [width, height]: [usize; 2]) {
        self.stride = (width + 2).next_multiple_of(WORD);
        if self.cells.len() < self.stride * height {
            self.cells = vec![0.0; self.stride * height];
            self.marks = vec![0; self.stride * height / WORD];
        }
    }

    /// Adds the part of an edge that bears on `window`.
    pub fn add(&mut self, [from, to]: Edge, window: Area) {
        let (sign, upper, lower) = if from.y < to.y { (1.0, from, to) } else { (-1.0, to, from) };
        let (top, bottom) =
            (greater(upper.y, float(window.top)), lesser(lower.y, float(window.bottom)));
        if top >= bottom {
            return;
        }
        let slope = (lower.x - upper.x) / (lower.y - upper.y);
        let at = |y: f32| Point { x: upper.x + (y - upper.y) * slope, y };
        let (mut start, mut row) = (at(top), whole(top));
        while start.y < bottom {
            let end = at(lesser(bottom, float(row + 1)));
            let (left, right) = if start.x < end.x { (start.x, end.x) } else { (end.x, start.x) };
            self.add_to_row(row, left..right, (end.y - start.y) * sign, window);
            (start, row) = (end, row + 1);
        }
    }

    /// Adds a piece of edge that falls by `fall` over `span`.
    fn add_to_row(&mut self, row: usize, span: Range<f32>, mut fall: f32, window: Area) {
        let (near, far) = (float(window.left), float(window.right));
        let inside = |x| lesser(greater(x, near), far);
        let (mut x, end) = (inside(span.start), inside(span.end));
        let (first, mut column) = (whole(x), whole(x));
        if x < end {
            let steepness = fall / (span.end - span.start);
            // What lies to the left of the window covers all of it.
            let mut outside = (x - span.start) * steepness;
            while x < end {
                let next = lesser(end, float(column + 1));
                let part = (next - x) * steepness;
                let beyond = part * ((x + next) / 2.0 - float(column));
                fall -= part + outside;
                self.add_to_cell(row, column, part + take(&mut outside), beyond);
                (x, column) = (next, column + 1);
            }
            if span.end > far {
                self.add_to_cell(row, window.right, fall, 0.0);
            }
        } else {
            self.add_to_cell(row, column, fall, fall * (x - float(column)));
        }
        self.touched.include(Area { left: first, top: row, right: column + 2, bottom: row + 1 });
    }

    /// Of `fall`, the part `beyond` only starts to count in the next cell.
    fn add_to_cell(&mut self, row: usize, column: usize, fall: f32, beyond: f32) {
        let index = row * self.stride + column;
        for (index, change) in [(index, fall - beyond), (index + 1, beyond)] {
            self.cells[index] += change;
            self.marks[index / WORD] |= 1 << (index % WORD);
        }
    }

    /// Gives `paint` the row, columns and coverage of each run, and forgets the edges. Returns an
    /// area that holds the runs.
    pub fn sweep(
        &mut self,
        even_odd: bool,
        window: Area,
        mut paint: impl FnMut(usize, Range<usize>, u8),
    ) -> Area {
        let touched = std::mem::replace(&mut self.touched, Area::EMPTY);
        let words = touched.left / WORD..touched.right.min(self.stride).div_ceil(WORD);
        for row in touched.top..touched.bottom {
            let (mut winding, mut start) = (0.0, 0);
            for word in words.clone() {
                let mut marks = take(&mut self.marks[row * self.stride / WORD + word]);
                while marks != 0 {
                    let column = word * WORD + marks.trailing_zeros() as usize;
                    marks &= marks - 1;
                    let (coverage, end) = (coverage(winding, even_odd), column.min(window.right));
                    if coverage > 0 && start < end {
                        paint(row, start..end, coverage);
                    }
                    winding += take(&mut self.cells[row * self.stride + column]);
                    start = column;
                }
            }
        }
        let area = Area { right: touched.right.min(window.right), ..touched };
        if area.is_empty() { Area::EMPTY } else { area }
    }
}

fn coverage(winding: f32, even_odd: bool) -> u8 {
    const FULL: u32 = u8::MAX as u32;
    let level = (winding.abs() * FULL as f32 + 0.5) as u32;
    (if even_odd { FULL - FULL.abs_diff(level % (2 * FULL)) } else { level.min(FULL) }) as u8
}

// The usual forms of these four allow for NaN and for 64 bits, at several instructions each.

fn lesser(a: f32, b: f32) -> f32 {
    if a < b { a } else { b }
}

fn greater(a: f32, b: f32) -> f32 {
    if a > b { a } else { b }
}

fn float(place: usize) -> f32 {
    place as i32 as f32
}

fn whole(place: f32) -> usize {
    place as i32 as usize
}
