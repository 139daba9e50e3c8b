//! What the search learns as it goes about where the evaluation errs.

use super::history::{Context, nudge, zeros};
use alloc::boxed::Box;
use pentacade_chess_board::{Kind, Position, Side};

const KEY_BITS: u32 = 12;
/// Errors are tallied by the pawns, by each side's other pieces, and by the last two moves.
const WAYS: usize = 4;
/// What each tally counts for, out of [`WHOLE`].
const SHARES: [i32; WAYS] = [5, 4, 4, 3];
const WHOLE: i32 = 1400;
const ERROR_PER_DEPTH: i32 = 4;
const MAX_ERROR: i32 = 3500;

/// Where the errors of one position are tallied.
#[derive(Clone, Copy, Default)]
pub struct Likeness([u16; WAYS]);

impl Likeness {
    #[inline]
    pub fn of(position: &Position, context: Context) -> Self {
        const ODD: u64 = 0x9E37_79B9_7F4A_7C15;
        let stir =
            |key: u64, bits: u64| (key.rotate_left(23) ^ bits ^ bits >> 31).wrapping_mul(ODD);
        let pawns = |side| position.pieces(side, Kind::Pawn).0;
        let others = |side| {
            Kind::ALL[1..].iter().fold(0, |key, &kind| stir(key, position.pieces(side, kind).0))
        };
        let [last, before] = context.deeds.map(|deed| u64::from(deed.0));
        let keys = [
            stir(stir(0, pawns(Side::White)), pawns(Side::Black)),
            others(Side::White),
            others(Side::Black),
            stir(0, last << 16 | before),
        ];
        Self(keys.map(|key| 2 * (key >> (64 - KEY_BITS)) as u16 + position.turn() as u16))
    }

    #[inline]
    fn places(self) -> impl Iterator<Item = usize> {
        self.0.into_iter().enumerate().map(|(way, key)| way << (KEY_BITS + 1) | usize::from(key))
    }
}

pub struct Corrections(Box<[i16]>);

impl Corrections {
    pub fn new() -> Self {
        Self(zeros(WAYS << (KEY_BITS + 1)))
    }

    pub fn clear(&mut self) {
        self.0.fill(0);
    }

    /// What to add to the evaluation, going by searches of like positions.
    #[inline]
    pub fn get(&self, likeness: Likeness) -> i32 {
        let tallies = likeness.places().map(|place| i32::from(self.0[place]));
        tallies.zip(SHARES).map(|(tally, share)| tally * share).sum::<i32>() / WHOLE
    }

    /// Notes that a search to `depth` found `error` more than the corrected evaluation.
    pub fn note(&mut self, likeness: Likeness, error: i32, depth: i32) {
        let bonus = (ERROR_PER_DEPTH * error * depth).clamp(-MAX_ERROR, MAX_ERROR);
        likeness.places().for_each(|place| nudge(&mut self.0[place], bonus));
    }
}
