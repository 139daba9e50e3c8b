//! A small neural network, which corrects the terms' verdict on a position without abilities.
//!
//! Each side sees the board from its own end, mirrored so that its king is on the left. Every piece
//! adds a row of weights to that side's sums. The squares of the sums, held between 0 and 1, are
//! weighted again, by one of a few sets that the number of pieces picks.

use alloc::boxed::Box;
use pentacade_chess_board::{Bitboard, Kind, Position, Side, Square};

/// How many sums each side has.
pub const WIDTH: usize = 64;
/// A row for each piece on each square.
pub const INPUTS: usize = 2 * 6 * 64;
const SETS: usize = 4;
/// After the inputs come the sums' start, and two rows for each set of second weights.
pub const ROWS: usize = INPUTS + 1 + 2 * SETS;
/// What stands for 1 among the sums.
pub const SUM_UNIT: i32 = 255;
/// The same among the second weights.
pub const OUTPUT_UNIT: i32 = 128;
/// An output of 1, in hundredths of a pawn.
pub const SCALE: i32 = 155;

/// Written by `make chess-tune`: the rows, of little-endian 16-bit numbers.
static FILE: &[u8; 2 * WIDTH * ROWS] = include_bytes!("network.bin");

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Row([i16; WIDTH]);

/// The sums for the pieces that were last seen. The next position differs by only a few, and whole
/// numbers add up the same in any order.
#[derive(Clone, Copy)]
struct Memory {
    sums: Row,
    pieces: [[Bitboard; 6]; 2],
}

pub struct Network {
    rows: Box<[Row]>,
    /// For each side, and each half of the board that its king may be in.
    memories: [[Memory; 2]; 2],
}

#[inline(always)]
pub fn is_mirrored(position: &Position, viewer: Side) -> bool {
    position.king(viewer).file() > 3
}

/// The row of a piece.
#[inline(always)]
pub fn input(viewer: Side, is_mirrored: bool, side: Side, kind: Kind, square: Square) -> usize {
    let square = square.seen_by(viewer).index() ^ if is_mirrored { 7 } else { 0 };
    (usize::from(side != viewer) * 6 + kind as usize) * 64 + square
}

/// The row of second weights for the mover's sums. That for the other side's follows it.
#[inline(always)]
pub fn output_row(position: &Position) -> usize {
    INPUTS + 1 + 2 * ((position.occupied().len() as usize - 1) / 8).min(SETS - 1)
}

impl Network {
    pub fn new() -> Self {
        let number = |bytes: &[u8], index: usize| i16::from_le_bytes(bytes.as_chunks().0[index]);
        let rows =
            FILE.chunks(2 * WIDTH).map(|row| Row(core::array::from_fn(|it| number(row, it))));
        let rows: Box<[Row]> = rows.collect();
        let empty = Memory { sums: rows[INPUTS], pieces: [[Bitboard::EMPTY; 6]; 2] };
        Self { rows, memories: [[empty; 2]; 2] }
    }

    /// What to add to the score for the mover.
    #[inline(always)]
    pub fn correction(&mut self, position: &Position) -> i32 {
        let (first_row, mut total) = (output_row(position), 0_i32);
        for (row, viewer) in [(first_row, position.turn()), (first_row + 1, !position.turn())] {
            let sums = self.sums(position, viewer);
            // In this order and these widths, it compiles to a few vector instructions.
            for (sum, weight) in sums.0.into_iter().zip(self.rows[row].0) {
                let held = sum.clamp(0, SUM_UNIT as i16);
                let term = i32::from(held.wrapping_mul(weight)).wrapping_mul(held.into());
                total = total.wrapping_add(term);
            }
        }
        total / SUM_UNIT * SCALE / (SUM_UNIT * OUTPUT_UNIT)
    }

    #[inline(always)]
    fn sums(&mut self, position: &Position, viewer: Side) -> Row {
        let is_mirrored = is_mirrored(position, viewer);
        let memory = &mut self.memories[viewer as usize][usize::from(is_mirrored)];
        let mut sums = memory.sums;
        for side in Side::BOTH {
            for kind in Kind::ALL {
                let now = position.pieces(side, kind);
                let before =
                    core::mem::replace(&mut memory.pieces[side as usize][kind as usize], now);
                for square in now ^ before {
                    let row = &self.rows[input(viewer, is_mirrored, side, kind, square)];
                    let sign = if now.has(square) { 1 } else { -1 };
                    for (sum, weight) in sums.0.iter_mut().zip(row.0) {
                        *sum = sum.wrapping_add(weight.wrapping_mul(sign));
                    }
                }
            }
        }
        memory.sums = sums;
        sums
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_it_saw_before_changes_nothing() {
        let (mut network, mut position, mut largest) = (Network::new(), Position::start(), 0);
        for ply in 0..150 {
            let correction = network.correction(&position);
            assert_eq!(correction, Network::new().correction(&position), "{position}");
            largest = largest.max(correction.abs());
            let moves = position.moves();
            let Some(&next) = moves.get(ply * 7 % moves.len().max(1)) else { break };
            position = position.after(next);
        }
        assert!((20..2000).contains(&largest), "{largest}");
    }
}
