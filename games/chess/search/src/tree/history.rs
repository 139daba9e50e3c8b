//! What the search learns as it goes: which quiet moves work, and where the evaluation errs.

use alloc::boxed::Box;
use alloc::vec;
use pentacade_chess_board::{Kind, Move, Position, Side};

/// No tally grows beyond this.
const LIMIT: i32 = 16_000;
const BONUS_PER_DEPTH: i32 = 220;
const MAX_BONUS: i32 = 1800;
/// How many deeds one side has.
const DEEDS: usize = 6 * 64;
const PAWN_STRUCTURE_BITS: u32 = 12;
/// A tally of errors is this many times the correction, and takes errors up to this size.
const ERROR_SCALE: i32 = 200;
const MAX_ERROR: i32 = 3000;

/// A kind of piece and the square that it acts on.
#[derive(Clone, Copy, Default)]
pub struct Deed(u16);

impl Deed {
    #[inline]
    pub fn of(position: &Position, chosen: Move) -> Self {
        // No pawn ever moves to a1 without promoting, so a pass may count as that.
        let kind = position.kind_on(chosen.from()).filter(|_| chosen != Move::PASS);
        Self(kind.map_or(0, |kind| kind as u16 * 64 + chosen.to().index() as u16))
    }
}

/// The last two moves that led to a position, the latest first.
pub type Context = [Deed; 2];

pub struct History {
    /// By side and both squares.
    moves: Box<[i16]>,
    /// By how long ago an earlier deed was, that deed, then side and deed.
    sequels: Box<[i16]>,
    /// By side and pawn structure.
    errors: Box<[i16]>,
}

impl History {
    pub fn new() -> Self {
        let zeros = |count| vec![0; count].into_boxed_slice();
        Self {
            moves: zeros(2 * 64 * 64),
            sequels: zeros(2 * DEEDS * 2 * DEEDS),
            errors: zeros(2 << PAWN_STRUCTURE_BITS),
        }
    }

    pub fn clear(&mut self) {
        for tallies in [&mut self.moves, &mut self.sequels, &mut self.errors] {
            tallies.fill(0);
        }
    }

    /// How well a quiet move has done.
    #[inline(always)]
    pub fn merit(&self, position: &Position, context: Context, quiet: Move) -> i32 {
        let (own, [reply, follow_up]) = places(position, context, quiet);
        i32::from(self.moves[own])
            + i32::from(self.sequels[reply])
            + i32::from(self.sequels[follow_up])
    }

    /// Notes that a quiet move refuted a position at `depth`, or failed to if that is negative.
    pub fn credit(&mut self, position: &Position, context: Context, quiet: Move, depth: i32) {
        let bonus = (BONUS_PER_DEPTH * depth).clamp(-MAX_BONUS, MAX_BONUS);
        let (own, sequels) = places(position, context, quiet);
        nudge(&mut self.moves[own], bonus);
        sequels.into_iter().for_each(|place| nudge(&mut self.sequels[place], bonus));
    }

    /// What to add to the evaluation, going by searches of positions with the same pawns.
    #[inline]
    pub fn correction(&self, position: &Position) -> i32 {
        i32::from(self.errors[structure(position)]) / ERROR_SCALE
    }

    /// Notes that a search to `depth` found `error` more than the corrected evaluation.
    pub fn correct(&mut self, position: &Position, error: i32, depth: i32) {
        let bonus = (2 * error * depth).clamp(-MAX_ERROR, MAX_ERROR);
        nudge(&mut self.errors[structure(position)], bonus);
    }
}

#[inline]
fn places(position: &Position, context: Context, quiet: Move) -> (usize, [usize; 2]) {
    let side = position.turn() as usize;
    let deed = side * DEEDS + usize::from(Deed::of(position, quiet).0);
    let own = (side * 64 + quiet.from().index()) * 64 + quiet.to().index();
    (own, [0, 1].map(|ago| (ago * DEEDS + usize::from(context[ago].0)) * 2 * DEEDS + deed))
}

#[inline]
fn structure(position: &Position) -> usize {
    let [white, black] = Side::BOTH.map(|side| position.pieces(side, Kind::Pawn).0);
    let key = crate::scramble(white ^ black.rotate_left(29)) >> (64 - PAWN_STRUCTURE_BITS);
    2 * key as usize + position.turn() as usize
}

/// The nearer a tally is to the limit, the less it moves that way.
fn nudge(tally: &mut i16, bonus: i32) {
    *tally += (bonus - i32::from(*tally) * bonus.abs() / LIMIT) as i16;
}
