//! The map: the tiles that anyone has seen, and what has become of them.

mod chart;
mod continent;
mod noise;
mod path;
pub(super) mod pocket;
mod save;
mod survey;
mod torus;

pub use chart::{Chart, MAX_REALM};
pub use noise::Noise;
pub use path::{Finder, Goal, Mover, Trail, Way};
pub use survey::{Names, Survey};
pub use torus::{DIRECTIONS, Pos, Torus};

use super::data::Terrain;
use super::unit::UnitId;
use alloc::rc::Rc;
use alloc::vec;
use alloc::vec::Vec;
use pentacade_core::rules::Seat;

const SIDE: i32 = 16;
const CELLS: usize = (SIDE * SIDE) as usize;
/// Room for this many chunks is made at the start, or for all of a world of several continents.
/// A world that outgrows it allocates.
const RESERVED_CHUNKS: usize = 256;
/// Four million tiles. After that, no more of the world can be seen or entered.
const MAX_CHUNKS: usize = 16_384;
const VACANT: u32 = u32::MAX;

/// One tile.
#[derive(Clone, Copy, Default)]
pub struct Cell {
    pub terrain: Terrain,
    /// A spell has changed the terrain, so a save must hold it.
    reshaped: bool,
    /// A bit for each seat.
    seen: u8,
    scouted: u8,
    /// For each seat that knows of a rival here.
    barred: u8,
    /// The seat that has the building.
    holder: u8,
    pub wear: u32,
    /// An index into the state's buildings.
    pub building: Option<u16>,
    pub unit: Option<UnitId>,
}

impl Cell {
    pub fn is_seen_by(&self, seat: Seat) -> bool {
        self.seen >> seat.0 & 1 == 1
    }

    pub fn is_scouted_by(&self, seat: Seat) -> bool {
        self.scouted >> seat.0 & 1 == 1
    }

    pub fn is_barred_to(&self, seat: Seat) -> bool {
        self.barred >> seat.0 & 1 == 1
    }

    pub fn has_building_of(&self, seat: Seat) -> bool {
        self.building.is_some() && self.holder == seat.0
    }

    pub fn build(&mut self, index: usize, seat: Seat) {
        (self.building, self.holder) = (Some(index as u16), seat.0);
    }

    pub fn is_free(&self) -> bool {
        self.building.is_none() && self.unit.is_none()
    }

    /// The new ground is unworn.
    pub fn reshape(&mut self, terrain: Terrain) {
        (self.terrain, self.reshaped, self.wear) = (terrain, true, 0);
    }
}

#[derive(Clone, Copy)]
struct Chunk {
    corner: Pos,
    cells: [Cell; CELLS],
}

/// Chunks of tiles, each made from the chart when first touched.
pub struct Map {
    pub torus: Torus,
    pub chart: Rc<Chart>,
    chunks: Vec<Chunk>,
    /// A hash table of indices into `chunks`, never more than half full.
    slots: Vec<u32>,
}

fn corner(pos: Pos) -> Pos {
    Pos { x: pos.x & -SIDE, y: pos.y & -SIDE }
}

fn index_in_chunk(pos: Pos) -> usize {
    ((pos.y & (SIDE - 1)) * SIDE + (pos.x & (SIDE - 1))) as usize
}

impl Map {
    pub fn new(chart: Rc<Chart>) -> Self {
        let Torus { width, height } = chart.torus;
        let whole = || ((width / SIDE + 1) * (height / SIDE + 1)) as usize;
        let room =
            if chart.continents() > 1 { whole().next_power_of_two() } else { RESERVED_CHUNKS };
        let (chunks, slots) = (Vec::with_capacity(room), vec![VACANT; 2 * room]);
        Self { torus: chart.torus, chart, chunks, slots }
    }

    /// Takes on a chart that has one more strip, and keeps every tile of the old.
    pub fn widen(&mut self, chart: Rc<Chart>) {
        let old = core::mem::replace(self, Self::new(chart));
        for chunk in &old.chunks {
            let index = self.add_chunk(chunk.corner).expect("as much room as before");
            let columns = (old.torus.width - chunk.corner.x).min(SIDE) as usize;
            let rows = self.chunks[index].cells.chunks_mut(SIDE as usize);
            for (new, old) in rows.zip(chunk.cells.chunks(SIDE as usize)) {
                new[..columns].copy_from_slice(&old[..columns]);
            }
        }
    }

    pub fn copy_from(&mut self, other: &Self) {
        self.chunks.clone_from(&other.chunks);
        self.slots.clone_from(&other.slots);
    }

    /// The slot that holds the chunk at `corner`, or that would.
    #[inline]
    fn slot(&self, corner: Pos) -> usize {
        let key = (corner.x as u32).wrapping_mul(0x9E37_79B1)
            ^ (corner.y as u32).wrapping_mul(0x85EB_CA6B);
        let mut slot = (key >> 14) as usize;
        loop {
            slot &= self.slots.len() - 1;
            match self.chunks.get(self.slots[slot] as usize) {
                Some(chunk) if chunk.corner != corner => slot += 1,
                _ => return slot,
            }
        }
    }

    #[inline]
    pub fn cell(&self, pos: Pos) -> Option<&Cell> {
        let chunk = self.chunks.get(self.slots[self.slot(corner(pos))] as usize)?;
        Some(&chunk.cells[index_in_chunk(pos)])
    }

    /// The tile at `pos`, made if need be. `None` outside the world, or once the map is full.
    pub fn touch(&mut self, pos: Pos) -> Option<&mut Cell> {
        if !self.torus.holds(pos) {
            return None;
        }
        let index = match self.slots[self.slot(corner(pos))] {
            VACANT => self.add_chunk(corner(pos))?,
            index => index as usize,
        };
        Some(&mut self.chunks[index].cells[index_in_chunk(pos)])
    }

    fn add_chunk(&mut self, corner: Pos) -> Option<usize> {
        let count = self.chunks.len();
        if count == MAX_CHUNKS {
            return None;
        }
        let cells = core::array::from_fn(|index| {
            let pos = self.torus.offset(corner, [index as i32 % SIDE, index as i32 / SIDE]);
            Cell { terrain: self.chart.terrain(pos), ..Cell::default() }
        });
        self.chunks.push(Chunk { corner, cells });
        let outgrown = 2 * self.chunks.len() > self.slots.len();
        if outgrown {
            self.slots = vec![VACANT; 2 * self.slots.len()];
        }
        for index in if outgrown { 0 } else { count }..=count {
            let slot = self.slot(self.chunks[index].corner);
            self.slots[slot] = index as u32;
        }
        Some(count)
    }

    /// The tile at `pos`, if `seat` has seen it.
    #[inline]
    pub fn known(&self, seat: Seat, pos: Pos) -> Option<&Cell> {
        self.cell(pos).filter(|cell| cell.is_seen_by(seat))
    }

    pub fn reveal(&mut self, seat: Seat, pos: Pos) {
        if let Some(cell) = self.touch(pos) {
            cell.seen |= 1 << seat.0;
        }
    }

    /// Marks whether `seat` knows of a rival on a tile. Returns whether that changed anything.
    pub fn bar(&mut self, seat: Seat, pos: Pos, is_barred: bool) -> bool {
        let cell = self.touch(pos).filter(|cell| cell.is_barred_to(seat) != is_barred);
        cell.map(|cell| cell.barred ^= 1 << seat.0).is_some()
    }

    /// Returns whether that told `seat` anything new.
    pub fn scout(&mut self, seat: Seat, pos: Pos) -> bool {
        self.touch(pos).is_some_and(|cell| {
            let is_news = !cell.is_scouted_by(seat);
            cell.seen |= 1 << seat.0;
            cell.scouted |= 1 << seat.0;
            is_news
        })
    }

    /// What `seat` knows of a tile that it has scouted.
    pub fn survey(&self, seat: Seat, pos: Pos) -> Option<Survey<'_>> {
        let cell = self.cell(pos).filter(|cell| cell.is_scouted_by(seat))?;
        Some(Survey { chart: &self.chart, pos, terrain: cell.terrain, wear: cell.wear })
    }

    /// Heals every tile that `seat` has scouted.
    pub fn regrow(&mut self, seat: Seat, amount: u32) {
        let cells = self.chunks.iter_mut().flat_map(|chunk| &mut chunk.cells);
        for cell in cells.filter(|cell| cell.is_scouted_by(seat)) {
            cell.wear = cell.wear.saturating_sub(amount);
        }
    }
}
