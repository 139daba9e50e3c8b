//! The map in a save: runs of tiles that are alike in what the chart cannot tell.

use super::{CELLS, Cell, MAX_CHUNKS, Map, Pos, corner};
use crate::rules::data::Terrain;
use crate::rules::save::Sink;
use pentacade_core::file::{Damaged, Reader};

type Changes = (Option<Terrain>, u8, u8, u32);

fn changes(cell: &Cell) -> Changes {
    (cell.reshaped.then_some(cell.terrain), cell.seen, cell.scouted, cell.wear)
}

impl Map {
    pub fn write(&self, out: &mut impl Sink) {
        out.count(self.chunks.len());
        for chunk in &self.chunks {
            out.put(&chunk.corner);
            for run in chunk.cells.chunk_by(|one, next| changes(one) == changes(next)) {
                out.put(&((run.len() - 1) as u8, changes(&run[0])));
            }
        }
    }

    /// Fills an empty map.
    pub fn read(&mut self, reader: &mut Reader<'_>) -> Result<(), Damaged> {
        for _ in 0..reader.count(MAX_CHUNKS)? {
            let at: Pos = reader.value()?;
            Damaged::unless(self.torus.holds(at) && corner(at) == at && self.cell(at).is_none())?;
            let (chunk, mut filled) = (self.add_chunk(at).ok_or(Damaged)?, 0);
            while filled < CELLS {
                let (more, (terrain, seen, scouted, wear)): (u8, Changes) = reader.value()?;
                let run = self.chunks[chunk].cells.get_mut(filled..=filled + usize::from(more));
                for cell in run.ok_or(Damaged)? {
                    terrain.into_iter().for_each(|terrain| cell.reshape(terrain));
                    (cell.seen, cell.scouted, cell.wear) = (seen, scouted, wear);
                    filled += 1;
                }
            }
        }
        Ok(())
    }
}
