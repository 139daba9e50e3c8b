//! The rules written a second time, slowly and plainly, sharing no code with the real ones. Tiers
//! count from 1, and 0 is an empty cell. The benchmarks use it as their peer.

/// Indexed by row, then column.
pub type Grid = [[usize; 8]; 8];
type Marks = [[bool; 8]; 8];

pub const SHUFFLE: usize = 0;
pub const REMOVE: usize = 1;
pub const FORCE: usize = 2;

#[derive(Clone, Debug, Default)]
pub struct Reference {
    pub side: usize,
    pub merge_count: usize,
    pub tiers: usize,
    pub highest_dealt: usize,
    pub classic: bool,

    pub grid: Grid,
    pub points: u32,
    pub best_tier: usize,
    pub best_chain: u32,
    pub held: [u32; 3],
    pub rewards: usize,
}

impl Reference {
    pub fn place(&mut self, x: usize, y: usize, tier: usize) {
        self.grid[y][x] = tier;
        self.best_tier = self.best_tier.max(tier);
        self.chain(x, y, 1);
    }

    pub fn remove(&mut self, x: usize, y: usize) {
        self.held[REMOVE] -= 1;
        self.grid[y][x] = 0;
    }

    pub fn force(&mut self, x: usize, y: usize) {
        self.held[FORCE] -= 1;
        let alike = self.grid.map(|row| row.map(|tier| tier == self.grid[y][x]));
        self.merge(x, y, &alike, 1);
        self.chain(x, y, 2);
    }

    /// `from[y * 8 + x]` is where the contents of each cell come from, numbered the same way.
    pub fn shuffle(&mut self, from: &[u8; 64]) {
        self.held[SHUFFLE] -= 1;
        let before = self.grid;
        for (x, y) in self.cells() {
            let source = usize::from(from[y * 8 + x]);
            self.grid[y][x] = before[source / 8][source % 8];
        }
        while let Some((x, y)) = self.first_group() {
            self.chain(x, y, 1);
        }
    }

    pub fn is_over(&self) -> bool {
        if self.count(0) > 0 {
            return false;
        }
        let most_alike = (1..=self.tiers).map(|tier| self.count(tier)).max().unwrap();
        let can_shuffle = self.held[SHUFFLE] > 0 && most_alike >= self.merge_count;
        let can_force = self.held[FORCE] > 0 && most_alike >= 2;
        !(can_shuffle || can_force || self.held[REMOVE] > 0)
    }

    pub fn first_group(&self) -> Option<(usize, usize)> {
        let ripe = self.cells().filter(|&(x, y)| self.group(x, y).is_some());
        ripe.min_by_key(|&(x, y)| (self.grid[y][x], y, x))
    }

    fn cells(&self) -> impl Iterator<Item = (usize, usize)> + use<> {
        let side = self.side;
        (0..side).flat_map(move |y| (0..side).map(move |x| (x, y)))
    }

    fn count(&self, tier: usize) -> usize {
        self.cells().filter(|&(x, y)| self.grid[y][x] == tier).count()
    }

    /// The group of the item at a cell, if it is large enough to merge.
    fn group(&self, x: usize, y: usize) -> Option<Marks> {
        let (tier, mut marks) = (self.grid[y][x], Marks::default());
        (tier != 0 && self.flood(x, y, tier, &mut marks) >= self.merge_count).then_some(marks)
    }

    /// Marks the connected items of `tier`, and counts them.
    fn flood(&self, x: usize, y: usize, tier: usize, marks: &mut Marks) -> usize {
        if x >= self.side || y >= self.side || marks[y][x] || self.grid[y][x] != tier {
            return 0;
        }
        marks[y][x] = true;
        let around = [(x + 1, y), (x.wrapping_sub(1), y), (x, y + 1), (x, y.wrapping_sub(1))];
        1 + around.into_iter().map(|(x, y)| self.flood(x, y, tier, marks)).sum::<usize>()
    }

    fn chain(&mut self, x: usize, y: usize, link: u32) {
        if let Some(members) = self.group(x, y) {
            self.merge(x, y, &members, link);
            self.chain(x, y, link + 1);
        }
    }

    fn merge(&mut self, x: usize, y: usize, members: &Marks, link: u32) {
        let (made, mut size) = (self.grid[y][x] + 1, 0);
        for (x, y) in self.cells().filter(|&(x, y)| members[y][x]) {
            self.grid[y][x] = 0;
            size += 1;
        }

        let worth = |tier: usize| 10 * tier as u32 * 2_u32.pow(tier as u32 - 2);
        let worth = if made > self.tiers { 4 * worth(self.tiers) } else { worth(made) };
        self.points += worth * link * (size - self.merge_count as i32 + 1).max(1) as u32;
        self.best_chain = self.best_chain.max(link);

        if made <= self.tiers {
            self.grid[y][x] = made;
            if made > self.best_tier && made > self.highest_dealt && made > self.tiers - 3 {
                self.reward();
            }
            self.best_tier = self.best_tier.max(made);
        }
        if link == 4 {
            self.reward();
        }
    }

    fn reward(&mut self) {
        let power = [REMOVE, FORCE, SHUFFLE][self.rewards % 3];
        self.rewards += 1;
        if !self.classic && self.held[power] < 2 {
            self.held[power] += 1;
        }
    }
}
