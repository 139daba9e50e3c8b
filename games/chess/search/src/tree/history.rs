//! What the search learns as it goes about which moves work.

use alloc::boxed::Box;
use alloc::vec;
use pentacade_chess_board::{Bitboard, Kind, Move, Position};

/// No tally grows beyond this.
const LIMIT: i32 = 16_000;
const BONUS_PER_DEPTH: i32 = 220;
const MAX_BONUS: i32 = 1800;
const BONUS_PER_GAIN: i32 = 10;
const MAX_GAIN_BONUS: i32 = 700;
/// How many deeds one side has.
pub const DEEDS: usize = 6 * 64;

/// A kind of piece and the square that it acts on.
#[derive(Clone, Copy, Default)]
pub struct Deed(pub u16);

impl Deed {
    #[inline]
    pub fn of(position: &Position, chosen: Move) -> Self {
        // No pawn ever moves to a1 without promoting, so a pass may count as that.
        let kind = position.kind_on(chosen.from()).filter(|_| chosen != Move::PASS);
        Self(kind.map_or(0, |kind| kind as u16 * 64 + chosen.to().index() as u16))
    }
}

/// What a position's moves are remembered under.
#[derive(Clone, Copy, Default)]
pub struct Context {
    /// The last two moves that led to it, the latest first.
    pub deeds: [Deed; 2],
    /// The squares that the enemy attacks. Only a node that tries quiet moves works them out.
    pub threats: Bitboard,
}

pub struct History {
    /// By side, both squares, and whether each is attacked.
    moves: Box<[i16]>,
    /// By how long ago an earlier deed was, that deed, then side and deed.
    sequels: Box<[i16]>,
    /// By side, deed and victim.
    captures: Box<[i16]>,
}

pub fn zeros(count: usize) -> Box<[i16]> {
    vec![0; count].into()
}

impl History {
    pub fn new() -> Self {
        Self {
            moves: zeros(2 * 64 * 64 * 4),
            sequels: zeros(2 * DEEDS * 2 * DEEDS),
            captures: zeros(2 * DEEDS * Kind::ALL.len()),
        }
    }

    pub fn clear(&mut self) {
        for tallies in [&mut self.moves, &mut self.sequels, &mut self.captures] {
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

    /// How well a forcing move has done.
    #[inline(always)]
    pub fn forcing_merit(&self, position: &Position, forcing: Move) -> i32 {
        self.captures[capture_place(position, forcing)].into()
    }

    /// Notes that a quiet move refuted a position at `depth`, or failed to if that is negative.
    pub fn credit(&mut self, position: &Position, context: Context, quiet: Move, depth: i32) {
        let (own, sequels) = places(position, context, quiet);
        nudge(&mut self.moves[own], bonus(depth));
        sequels.into_iter().for_each(|place| nudge(&mut self.sequels[place], bonus(depth)));
    }

    /// Notes that a quiet move changed the evaluation by `gain`.
    #[inline]
    pub fn note_gain(&mut self, position: &Position, context: Context, quiet: Move, gain: i32) {
        let bonus = (BONUS_PER_GAIN * gain).clamp(-MAX_GAIN_BONUS, MAX_GAIN_BONUS);
        nudge(&mut self.moves[places(position, context, quiet).0], bonus);
    }

    /// As [`credit`](Self::credit), for a forcing move.
    pub fn credit_forcing(&mut self, position: &Position, forcing: Move, depth: i32) {
        nudge(&mut self.captures[capture_place(position, forcing)], bonus(depth));
    }
}

fn bonus(depth: i32) -> i32 {
    (BONUS_PER_DEPTH * depth).clamp(-MAX_BONUS, MAX_BONUS)
}

#[inline(always)]
fn deed_place(position: &Position, chosen: Move) -> usize {
    position.turn() as usize * DEEDS + usize::from(Deed::of(position, chosen).0)
}

#[inline(always)]
fn places(position: &Position, context: Context, quiet: Move) -> (usize, [usize; 2]) {
    let (deed, [from, to]) = (deed_place(position, quiet), [quiet.from(), quiet.to()]);
    let threat = 2 * usize::from(context.threats.has(from)) + usize::from(context.threats.has(to));
    let own = ((position.turn() as usize * 64 + from.index()) * 64 + to.index()) * 4 + threat;
    let sequel = |ago: usize| (ago * DEEDS + usize::from(context.deeds[ago].0)) * 2 * DEEDS + deed;
    (own, [sequel(0), sequel(1)])
}

/// No king is ever captured, so that stands for a move onto an empty square.
#[inline(always)]
fn capture_place(position: &Position, forcing: Move) -> usize {
    let victim = position.kind_on(forcing.to()).unwrap_or(Kind::King);
    deed_place(position, forcing) * Kind::ALL.len() + victim as usize
}

/// The nearer a tally is to the limit, the less it moves that way.
pub fn nudge(tally: &mut i16, bonus: i32) {
    *tally += (bonus - i32::from(*tally) * bonus.abs() / LIMIT) as i16;
}
