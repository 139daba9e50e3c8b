//! The pairs of discs that touch. Whether two do is as good as a coin toss, so they are first
//! listed without a branch, and then visited in a batch.

use super::{Disc, LANES, SpatialHash};
use crate::math::vec2;
use core::ops::Range;

const BATCH: usize = 128;

/// For each set of lanes: its members, lowest first, and their number.
static MEMBERS: [([u32; LANES], usize); 1 << LANES] = {
    let (mut members, mut index) = ([([0; LANES], 0); 1 << LANES], 0);
    while index < LANES << LANES {
        let (set, lane) = (index / LANES, index % LANES);
        let (lanes, count) = &mut members[set];
        if set >> lane & 1 != 0 {
            lanes[*count] = lane as u32;
            *count += 1;
        }
        index += 1;
    }
    members
};

/// The two discs of each pair that has yet to be visited, and who visits them.
struct Batch<Visit> {
    firsts: [u32; BATCH + LANES],
    seconds: [u32; BATCH + LANES],
    visit: Visit,
}

impl<Id: Copy> SpatialHash<Id> {
    /// Visits, once, each pair of discs that touch or overlap.
    pub fn each_pair(&self, visit: impl FnMut(Disc<Id>, Disc<Id>)) {
        let (batch, mut listed) = (&mut Batch { firsts: [0; _], seconds: [0; _], visit }, 0);
        for (level, grid) in self.grids.iter().enumerate() {
            for index in self.discs_in(grid.cells()) {
                let center = vec2(self.xs[index], self.ys[index]);
                let disc = Disc { id: index as u32, center, radius: self.radii[index] };
                let [beside, below] = grid.cells_ahead(center);
                listed =
                    self.list(disc, index + 1..self.starts[beside.end] as usize, batch, listed);
                listed = self.list(disc, self.discs_in(below), batch, listed);
                for finer in &self.grids[..level] {
                    for cells in finer.cells_near(center, disc.radius) {
                        listed = self.list(disc, self.discs_in(cells), batch, listed);
                    }
                }
            }
        }
        self.visit(batch, listed);
    }

    /// Adds the pairs of `disc` and `others` to those `listed`, and returns how many now wait.
    #[inline(always)]
    fn list(
        &self,
        disc: Disc<u32>,
        mut others: Range<usize>,
        batch: &mut Batch<impl FnMut(Disc<Id>, Disc<Id>)>,
        mut listed: usize,
    ) -> usize {
        loop {
            let touching = self.touching(others.clone(), disc.center, disc.radius);
            let (lanes, count) = MEMBERS[touching as usize];
            let seconds = lanes.map(|lane| others.start as u32 + lane);
            batch.firsts[listed..listed + LANES].fill(disc.id);
            batch.seconds[listed..listed + LANES].copy_from_slice(&seconds);
            listed += count;
            if listed >= BATCH {
                self.visit(batch, listed);
                listed = 0;
            }
            others.start += LANES;
            if others.is_empty() {
                return listed;
            }
        }
    }

    #[inline(never)]
    fn visit(&self, batch: &mut Batch<impl FnMut(Disc<Id>, Disc<Id>)>, listed: usize) {
        for (&first, &second) in batch.firsts[..listed].iter().zip(&batch.seconds) {
            (batch.visit)(self.disc(first as usize), self.disc(second as usize));
        }
    }
}
