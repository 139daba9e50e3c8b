//! The random numbers whose exclusive-or is a position's hash.

use crate::{Ability, Bitboard, Kind, Side, Square};

/// What a number stands for. Each has its own range of inputs to [`mix`].
#[derive(Clone, Copy)]
pub(crate) enum Feature {
    Piece = 1,
    Ability,
    OddStep,
    Turn,
    Castling,
    Passant,
    Trail,
    SecondMove,
}

/// SplitMix64's finaliser: distinct inputs give distinct, well-stirred outputs.
#[inline]
pub(crate) const fn mix(input: u64) -> u64 {
    let value = (input ^ input >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    let value = (value ^ value >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
    value ^ value >> 31
}

#[inline]
pub(crate) const fn key(feature: Feature, value: u64) -> u64 {
    mix(value.wrapping_add(mix(feature as u64)))
}

static PIECES: [u64; 768] = {
    let (mut keys, mut index) = ([0; 768], 0);
    while index < keys.len() {
        keys[index] = key(Feature::Piece, index as u64);
        index += 1;
    }
    keys
};

#[inline]
pub(crate) fn piece(side: Side, kind: Kind, square: Square) -> u64 {
    PIECES[(side as usize * 6 + kind as usize) * 64 + square.index()]
}

#[inline]
pub(crate) fn ability(ability: Ability, square: Square) -> u64 {
    key(Feature::Ability, ability as u64 * 64 + square.index() as u64)
}

/// Zero for no squares, so that a feature that is absent leaves the hash alone.
#[inline]
pub(crate) fn squares(feature: Feature, squares: Bitboard) -> u64 {
    if squares.any() { key(feature, squares.0) } else { 0 }
}
