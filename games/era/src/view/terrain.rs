//! Which ground lies where. It is only decoration: the rules never see it.

use super::Scene;
use alloc::vec::Vec;
use pentacade_core::hash::StateHasher;
use pentacade_core::math::{Rect, Vec2, ceil, ease, lerp, vec2};

/// About how wide a cell is; the arena holds a whole number of them.
const CELL: f32 = 64.0;
/// The most cells along a side of the pattern, which holds the usual horde. A larger arena repeats
/// it, mirrored.
const MAX_SIDE: usize = 94;
/// How many cells across a patch of dirt or stone tends to be.
const PATCH_CELLS: f32 = 5.5;
/// The noise is turned this way, or its patches would be boxes that line up with the walls.
const GRAIN: Vec2 = vec2(0.8, 0.6);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ground {
    Grass,
    Dirt,
    Stone,
}

pub struct Terrain {
    seed: u64,
    /// Cells along a wall.
    across: usize,
    /// Cells along a side of the pattern.
    side: usize,
    cell_size: f32,
    cells: Vec<Ground>,
    /// Scratch for ranking cells.
    ranked: Vec<(f32, u32)>,
}

/// One cell on screen.
#[derive(Clone, Copy)]
pub struct Cell {
    pub column: i32,
    pub row: i32,
    pub center: Vec2,
    pub ground: Ground,
}

impl Terrain {
    pub fn new(scene: &Scene<'_>) -> Self {
        let most = MAX_SIDE * MAX_SIDE;
        let (cells, ranked) = (Vec::with_capacity(most), Vec::with_capacity(most));
        let mut terrain =
            Self { seed: scene.rules.seed(), across: 0, side: 0, cell_size: CELL, cells, ranked };
        terrain.lay(scene);
        terrain
    }

    /// Lays the ground afresh for the scene's settings.
    pub fn lay(&mut self, scene: &Scene<'_>) {
        self.lay_mix(scene.rules.size(), scene.settings.list("ground_mix"));
    }

    /// Stone takes the peaks of one noise and dirt those of another, each for exactly its share.
    fn lay_mix(&mut self, size: f32, mix: &[i32]) {
        self.across = ceil(size / CELL) as usize;
        self.side = self.across.min(MAX_SIDE);
        self.cell_size = size / self.across as f32;
        let count = self.side * self.side;
        self.cells.clear();
        self.cells.resize(count, Ground::Grass);
        let total = mix.iter().sum::<i32>() as usize;
        let share = |parts: i32| count * parts as usize / total;
        let stone = share(mix[2]);
        for (ground, wanted) in
            [(Ground::Stone, stone), (Ground::Dirt, share(mix[1] + mix[2]) - stone)]
        {
            self.ranked.clear();
            for index in (0..count).filter(|&index| self.cells[index] == Ground::Grass) {
                let at = vec2((index % self.side) as f32, (index / self.side) as f32) / PATCH_CELLS;
                let at = GRAIN.rotate(at);
                let salt = 10 * ground as u32;
                let height = self.noise(at, salt) + 0.35 * self.noise(at * 2.3, salt + 1);
                self.ranked.push((-height, index as u32));
            }
            self.ranked.sort_unstable_by(|a, b| a.0.total_cmp(&b.0));
            self.ranked[..wanted]
                .iter()
                .for_each(|&(_, index)| self.cells[index as usize] = ground);
        }
    }

    pub fn cell_size(&self) -> f32 {
        self.cell_size
    }

    /// The ground of a cell; beyond the walls, that of the nearest cell inside.
    pub fn at(&self, column: i32, row: i32) -> Ground {
        let inside = |index: i32| {
            let folded = index.clamp(0, self.across as i32 - 1) as usize % (2 * self.side);
            folded.min(2 * self.side - 1 - folded)
        };
        self.cells[inside(row) * self.side + inside(column)]
    }

    /// The cells that touch `area`, row by row.
    pub fn cells_in(&self, area: Rect) -> impl Iterator<Item = Cell> + Clone {
        let index = |at: f32| ((at / self.cell_size) as i32).clamp(0, self.across as i32 - 1);
        let columns = index(area.min.x)..=index(area.max.x);
        (index(area.min.y)..=index(area.max.y)).flat_map(move |row| {
            columns.clone().map(move |column| {
                let center = (vec2(column as f32, row as f32) + 0.5) * self.cell_size;
                Cell { column, row, center, ground: self.at(column, row) }
            })
        })
    }

    /// Four fixed numbers in `0..1` for each place and `salt`.
    pub fn luck(&self, column: i32, row: i32, salt: u32) -> [f32; 4] {
        let mut hasher = StateHasher::default();
        hasher.uint(self.seed);
        hasher.int(column);
        hasher.int(row);
        hasher.uint(salt);
        let bits = hasher.finish();
        [0, 16, 32, 48].map(|shift| f32::from((bits >> shift) as u16) / 65_536.0)
    }

    fn noise(&self, at: Vec2, salt: u32) -> f32 {
        let (corner, within) = (at.floor(), (at - at.floor()).map(ease::smooth));
        let value = |x, y| self.luck(corner.x as i32 + x, corner.y as i32 + y, salt)[0];
        let along = |y| lerp(value(0, y), value(1, y), within.x);
        lerp(along(0), along(1), within.y)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_ground_follows_its_ratio_in_any_arena() {
        let (cells, ranked) = (Vec::new(), Vec::new());
        let mut terrain = Terrain { seed: 3, across: 0, side: 0, cell_size: CELL, cells, ranked };
        for size in [1000.0, 2000.0, 20_000.0] {
            for mix in [[70, 20, 10], [0, 100, 0], [0, 5, 5], [5, 0, 0]] {
                terrain.lay_mix(size, &mix);
                assert!(terrain.cell_size <= CELL);
                for ground in [Ground::Grass, Ground::Dirt, Ground::Stone] {
                    let found = terrain.cells.iter().filter(|&&cell| cell == ground).count();
                    let wanted = mix[ground as usize] as f32 / mix.iter().sum::<i32>() as f32;
                    assert!((found as f32 / terrain.cells.len() as f32 - wanted).abs() < 0.01);
                }
            }
        }
    }
}
