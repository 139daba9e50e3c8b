//! A small neural network, which corrects the terms' verdict on a position without abilities.
//!
//! Each side sees the board from its own end, mirrored so that its king is on the left. Every piece
//! adds a row of weights to that side's sums. The squares of the sums, held between 0 and 1, are
//! weighted again, by one of a few sets that the number of pieces picks.

use alloc::boxed::Box;
use alloc::vec;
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

/// What stands on each square, as four bits: one for Black, and three for 1 + the kind.
type Planes = [u64; 4];

/// Both sides' sums for the pieces that were last seen. The next position differs by only a few,
/// and whole numbers add up the same in any order.
#[derive(Clone, Copy)]
struct Memory {
    sums: [Row; 2],
    planes: Planes,
}

pub struct Network {
    /// By the four bits of a square as White would see them, and the square. No piece adds nothing.
    by_piece: Box<[[Row; 64]]>,
    outputs: [Row; 2 * SETS],
    /// For each half of the board that each king may be in.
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

#[inline(always)]
fn planes(position: &Position) -> Planes {
    let [pawns, knights, bishops, rooks, queens, kings] = [0, 1, 2, 3, 4, 5].map(
        #[inline(always)]
        |kind| {
            let of = |side| position.pieces(side, Kind::ALL[kind]).0;
            of(Side::White) | of(Side::Black)
        },
    );
    let black = position.army(Side::Black).0;
    [black, pawns | bishops | queens, knights | bishops | kings, rooks | queens | kings]
}

#[inline(always)]
fn bits_on(planes: &Planes, square: usize) -> usize {
    let bit = |plane: usize| (planes[plane] >> square & 1) << plane;
    (bit(0) | bit(1) | bit(2) | bit(3)) as usize
}

fn row(index: usize) -> Row {
    let numbers = FILE[2 * WIDTH * index..].as_chunks().0;
    Row(core::array::from_fn(|it| i16::from_le_bytes(numbers[it])))
}

impl Network {
    pub fn new() -> Self {
        let mut by_piece: Box<[[Row; 64]]> = vec![[Row([0; WIDTH]); 64]; 16].into();
        for (side, kind) in Side::BOTH.into_iter().flat_map(|side| Kind::ALL.map(|it| (side, it))) {
            for (square, place) in (0..).zip(&mut by_piece[2 * (1 + kind as usize) + side as usize])
            {
                *place = row(input(Side::White, false, side, kind, Square::new(square)));
            }
        }
        let empty = Memory { sums: [row(INPUTS); 2], planes: [0; 4] };
        let outputs = core::array::from_fn(|index| row(INPUTS + 1 + index));
        Self { by_piece, outputs, memories: [[empty; 2]; 2] }
    }

    /// What to add to the score for the mover.
    #[inline(always)]
    pub fn correction(&mut self, position: &Position) -> i32 {
        let (first_row, mut total) = (output_row(position) - (INPUTS + 1), 0_i32);
        let (white, black) =
            (is_mirrored(position, Side::White), is_mirrored(position, Side::Black));
        let memory = &mut self.memories[usize::from(white)][usize::from(black)];
        memory.see(
            position,
            &self.by_piece[..16],
            [7 * usize::from(white), 56 + 7 * usize::from(black)],
        );
        for (row, viewer) in [(first_row, position.turn()), (first_row + 1, !position.turn())] {
            // In this order and these widths, it compiles to a few vector instructions.
            for (sum, weight) in memory.sums[viewer as usize].0.iter().zip(&self.outputs[row].0) {
                let held = (*sum).clamp(0, SUM_UNIT as i16);
                let term = i32::from(held.wrapping_mul(*weight)).wrapping_mul(held.into());
                total = total.wrapping_add(term);
            }
        }
        total / SUM_UNIT * SCALE / (SUM_UNIT * OUTPUT_UNIT)
    }
}

impl Memory {
    /// `flips` turn a square into the one that each side sees.
    #[inline(always)]
    fn see(&mut self, position: &Position, by_piece: &[[Row; 64]], flips: [usize; 2]) {
        let now = planes(position);
        let before = core::mem::replace(&mut self.planes, now);
        let changed = (0..4).fold(0, |changed, plane| changed | now[plane] ^ before[plane]);
        let mut both = self.sums;
        for square in Bitboard(changed).into_iter().map(Square::index) {
            let (came, went) = (bits_on(&now, square), bits_on(&before, square));
            for (viewer, sums) in both.iter_mut().enumerate() {
                let seen = (square ^ flips[viewer]) & 63;
                let (came, went) = (&by_piece[came ^ viewer][seen], &by_piece[went ^ viewer][seen]);
                for (index, sum) in sums.0.iter_mut().enumerate() {
                    *sum = sum.wrapping_add(came.0[index]).wrapping_sub(went.0[index]);
                }
            }
        }
        self.sums = both;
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
