//! The squares that each way of moving reaches, up to and including the first piece in its way.
//!
//! Sliding uses kindergarten bitboards: a multiplication gathers a line's occupants into an index.
//! Their tables take 8 kB, where magic bitboards would add 800 kB to a web page.

use crate::{Bitboard, Side, Square};

type Step = (i8, i8);

const LEAPS: [Step; 8] = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)];
const STEPS: [Step; 8] = [(0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1)];
const FILE_A: u64 = Bitboard::file(0).0;
const FILE_B: u64 = Bitboard::file(1).0;
/// The a-file without its ends, which block nothing.
const INNER_FILE_A: u64 = FILE_A & (FILE_A << 8) & (FILE_A >> 8);
/// Times this, the a-file lands in the top bits.
const DIAGONAL_C2_H7: u64 = 0x0080_4020_1008_0400;
/// From no square does a rider reach more than this many beyond a knight's.
const MAX_FAR_LEAPS: usize = 5;

/// Fills an array in a constant, where closures cannot be called.
macro_rules! table {
    ($length:literal, $zero:expr, |$index:ident| $value:expr) => {{
        let (mut table, mut next) = ([$zero; $length], 0);
        while next < $length {
            let $index = next as u8;
            table[next] = $value;
            next += 1;
        }
        table
    }};
}

/// Walks each of `steps` up to `most` times. Slow, and only for building tables.
const fn walk(from: Square, steps: &[Step], most: u8, occupied: u64) -> u64 {
    let (mut reached, mut index) = (0, 0);
    while index < steps.len() {
        let (mut here, mut taken) = (from, 0);
        while let Some(next) = here.offset(steps[index].0, steps[index].1) {
            (reached, here, taken) = (reached | next.bit().0, next, taken + 1);
            if taken == most || occupied & next.bit().0 != 0 {
                break;
            }
        }
        index += 1;
    }
    reached
}

const fn open_lines(steps: &[Step], most: u8) -> [u64; 64] {
    table!(64, 0, |square| walk(Square::new(square), steps, most, 0))
}

static KNIGHT: [u64; 64] = open_lines(&LEAPS, 1);
static KING: [u64; 64] = open_lines(&STEPS, 1);
static OPEN_RIDER: [u64; 64] = open_lines(&LEAPS, 7);
static OPEN_STRAIGHT: [u64; 64] = open_lines(&[(0, 1), (0, -1), (1, 0), (-1, 0)], 7);
static RISING: [u64; 64] = open_lines(&[(1, 1), (-1, -1)], 7);
static FALLING: [u64; 64] = open_lines(&[(1, -1), (-1, 1)], 7);

/// By file and by the occupants of files b to g: the files reached, on every rank.
static ACROSS: [[u64; 64]; 8] = table!(8, [0; 64], |file| table!(64, 0, |inner| {
    walk(Square::at(file, 0), &[(1, 0), (-1, 0)], 7, (inner as u64) << 1) * FILE_A
}));

/// By rank and by [`file_index`]: the squares reached on the a-file.
static ALONG: [[u64; 64]; 8] = table!(8, [0; 64], |rank| {
    let (mut row, mut occupied) = ([0; 64], 0_u64);
    loop {
        row[file_index(occupied)] = walk(Square::at(0, rank), &[(0, 1), (0, -1)], 7, occupied);
        occupied = occupied.wrapping_sub(INNER_FILE_A) & INNER_FILE_A;
        if occupied == 0 {
            break row;
        }
    }
});

static BETWEEN: [[u64; 64]; 64] = table!(64, [0; 64], |from| {
    let (mut row, mut index) = ([0; 64], 0);
    while index < 16 {
        let (files, ranks) = if index < 8 { STEPS[index] } else { LEAPS[index - 8] };
        let (mut here, mut passed) = (Square::new(from), 0);
        while let Some(next) = here.offset(files, ranks) {
            row[next.index()] = passed;
            (here, passed) = (next, passed | next.bit().0);
        }
        index += 1;
    }
    row
});

/// Each square that a rider reaches by two leaps or three, and the squares it lands on first.
static FAR_LEAPS: [[(u64, u64); MAX_FAR_LEAPS]; 64] = table!(64, [(0, 0); MAX_FAR_LEAPS], |from| {
    let (from, mut leaps, mut index) = (from as usize, [(0, 0); MAX_FAR_LEAPS], 0);
    let mut far = OPEN_RIDER[from] & !KNIGHT[from];
    while far != 0 {
        let to = far.trailing_zeros() as usize;
        leaps[index] = (1 << to, BETWEEN[from][to]);
        (far, index) = (far & (far - 1), index + 1);
    }
    leaps
});

#[inline]
const fn file_index(occupied: u64) -> usize {
    ((occupied & INNER_FILE_A).wrapping_mul(DIAGONAL_C2_H7) >> 58) as usize
}

/// A knight's leaps.
#[inline]
pub fn knight(from: Square) -> Bitboard {
    Bitboard(KNIGHT[from.index()])
}

/// A king's steps.
#[inline]
pub fn king(from: Square) -> Bitboard {
    Bitboard(KING[from.index()])
}

/// The captures of all of `side`'s plain `pawns`.
#[inline(always)]
pub fn pawns(side: Side, pawns: Bitboard) -> Bitboard {
    pawns.shifted(-1, side.forward()) | pawns.shifted(1, side.forward())
}

/// A bishop's lines.
#[inline]
pub fn bishop(from: Square, occupied: Bitboard) -> Bitboard {
    let along = |line: u64| {
        line & ACROSS[from.file() as usize]
            [((occupied.0 & line).wrapping_mul(FILE_B) >> 58) as usize]
    };
    Bitboard(along(RISING[from.index()]) | along(FALLING[from.index()]))
}

/// A rook's lines.
#[inline]
pub fn rook(from: Square, occupied: Bitboard) -> Bitboard {
    let (file, rank) = (from.file() as usize, from.rank() as usize);
    let across = ACROSS[file][(occupied.0 >> (8 * rank + 1) & 63) as usize] & 0xFF << (8 * rank);
    Bitboard(across | ALONG[rank][file_index(occupied.0 >> file)] << file)
}

/// A knight's leap, repeated in one direction while it lands on empty squares.
#[inline]
pub fn rider(from: Square, occupied: Bitboard) -> Bitboard {
    let far = FAR_LEAPS[from.index()].iter();
    far.fold(knight(from), |set, &(to, way)| set | Bitboard(to).when(way & occupied.0 == 0))
}

/// The `lines` of a bishop or rook, carried on over the first piece in each direction.
#[inline(always)]
pub fn cannon(
    lines: impl Fn(Square, Bitboard) -> Bitboard,
    from: Square,
    occupied: Bitboard,
) -> Bitboard {
    lines(from, occupied & !lines(from, occupied))
}

/// What a slider or rider passes on its way from one square to another, if it has a way.
#[inline]
pub fn between(from: Square, to: Square) -> Bitboard {
    Bitboard(BETWEEN[from.index()][to.index()])
}

#[inline]
pub(crate) fn open_diagonals(from: Square) -> Bitboard {
    Bitboard(RISING[from.index()] | FALLING[from.index()])
}

#[inline]
pub(crate) fn open_straights(from: Square) -> Bitboard {
    Bitboard(OPEN_STRAIGHT[from.index()])
}

#[inline]
pub(crate) fn open_rides(from: Square) -> Bitboard {
    Bitboard(OPEN_RIDER[from.index()])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::zobrist::mix;

    #[test]
    fn the_tables_agree_with_walking() {
        for trial in 0..64_000 {
            let (from, occupied) = (Square::new(trial as u8), mix(trial) & mix(!trial));
            let walked = |steps: &[Step]| Bitboard(walk(from, steps, 7, occupied));
            let occupied = Bitboard(occupied);
            assert_eq!(bishop(from, occupied), walked(&[(1, 1), (1, -1), (-1, 1), (-1, -1)]));
            assert_eq!(rook(from, occupied), walked(&[(1, 0), (-1, 0), (0, 1), (0, -1)]));
            assert_eq!(rider(from, occupied), walked(&LEAPS));
        }
    }
}
