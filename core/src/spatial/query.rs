//! The discs near one point.

use super::{Disc, LANES, SpatialHash};
use crate::math::Vec2;

impl<Id: Copy> SpatialHash<Id> {
    /// Visits each disc that touches or overlaps the circle of `radius` around `center`.
    pub fn each_within(&self, center: Vec2, radius: f32, mut visit: impl FnMut(Disc<Id>)) {
        for grid in &self.grids {
            for cells in grid.cells_near(center, radius) {
                let discs = self.discs_in(cells);
                for first in discs.clone().step_by(LANES) {
                    let mut touching = self.touching(first..discs.end, center, radius);
                    while touching != 0 {
                        visit(self.disc(first + touching.trailing_zeros() as usize));
                        touching &= touching - 1;
                    }
                }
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
}
