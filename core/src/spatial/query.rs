//! The questions a [`SpatialHash`] answers.

use super::grid::Grid;
use super::{Disc, SpatialHash};
use crate::math::{Vec2, vec2};
use core::ops::Range;

impl<Id: Copy> SpatialHash<Id> {
    /// Visits each disc that touches or overlaps the circle of `radius` around `center`.
    pub fn each_within(&self, center: Vec2, radius: f32, mut visit: impl FnMut(Disc<Id>)) {
        self.each_touching_in(&self.grids, center, radius, &mut visit);
    }

    /// Visits, once, each pair of discs that touch or overlap.
    pub fn each_pair(&self, mut visit: impl FnMut(Disc<Id>, Disc<Id>)) {
        for (level, grid) in self.grids.iter().enumerate() {
            for index in self.discs_in(grid.cells()) {
                let disc = self.disc(index);
                let mut visit = |other| visit(disc, other);
                let [beside, below] = grid.cells_ahead(disc.center);
                for others in [index + 1..self.discs_in(beside).end, self.discs_in(below)] {
                    self.each_touching(others, disc.center, disc.radius, &mut visit);
                }
                self.each_touching_in(&self.grids[..level], disc.center, disc.radius, &mut visit);
            }
        }
    }

    /// Of the discs that `accept` lets through, the one whose edge is nearest to `point`, if that
    /// is at most `max_distance` (which may be infinite) away. The distance comes with it, and is
    /// negative from inside the disc. `accept` may be asked about a disc more than once.
    pub fn nearest(
        &self,
        point: Vec2,
        max_distance: f32,
        mut accept: impl FnMut(Disc<Id>) -> bool,
    ) -> Option<(Disc<Id>, f32)> {
        let finest = self.grids.first()?;
        // Each search has four times the area of the last, so the failed ones cost little.
        let mut reach = finest.cell_size();
        while reach < max_distance && reach < finest.span() {
            if let Some(found) = self.nearest_within(point, reach, &mut accept) {
                return Some(found);
            }
            reach *= 2.0;
        }
        self.nearest_within(point, max_distance, &mut accept)
    }

    fn nearest_within(
        &self,
        point: Vec2,
        reach: f32,
        accept: &mut impl FnMut(Disc<Id>) -> bool,
    ) -> Option<(Disc<Id>, f32)> {
        let mut nearest = None;
        self.each_within(point, reach, |disc| {
            let distance = disc.center.distance(point) - disc.radius;
            if nearest.is_none_or(|(_, least)| distance < least) && accept(disc) {
                nearest = Some((disc, distance));
            }
        });
        nearest
    }

    #[inline]
    fn each_touching_in(
        &self,
        grids: &[Grid],
        center: Vec2,
        radius: f32,
        visit: &mut impl FnMut(Disc<Id>),
    ) {
        for grid in grids {
            for cells in grid.cells_near(center, radius) {
                self.each_touching(self.discs_in(cells), center, radius, visit);
            }
        }
    }

    #[inline]
    fn each_touching(
        &self,
        discs: Range<usize>,
        center: Vec2,
        radius: f32,
        visit: &mut impl FnMut(Disc<Id>),
    ) {
        for index in discs {
            let reach = radius + self.radii[index];
            if center.distance_squared(vec2(self.xs[index], self.ys[index])) <= reach * reach {
                visit(self.disc(index));
            }
        }
    }

    #[inline]
    fn discs_in(&self, cells: Range<usize>) -> Range<usize> {
        self.starts[cells.start] as usize..self.starts[cells.end] as usize
    }
}
