//! How good a position is, judged without moving: a sum of [terms](Term), each with one weight for
//! the middle game and one for the ending, and without abilities a [network](Network)'s correction.

mod endings;
mod kings;
mod network;
mod pawns;
mod pieces;
mod terms;
#[doc(hidden)]
pub mod tuning;
#[rustfmt::skip]
mod weights;

pub use network::Network;

use crate::score::MAX_EVAL;
use pentacade_chess_board::{
    Ability, Bitboard, Kind, Piece, Position, Side, Square, attacks, with_modern_instructions,
};
use terms::Term;

/// What each kind adds to the phase, which is this at the start and 0 with only pawns left.
const PHASES: [i32; 6] = [0, 1, 1, 2, 4, 0];
const OPENING_PHASE: i32 = 24;
/// An advantage would fade to nothing over so many turns without progress.
const FADING_TURNS: i32 = 220;
/// However much its abilities hinder it, a piece is worth this.
const LEAST_WORTH: i32 = 20;

/// Takes the terms of one side.
trait Tally {
    fn add(&mut self, term: Term, index: usize, count: i32);

    #[inline(always)]
    fn one(&mut self, term: Term, index: usize) {
        self.add(term, index, 1);
    }

    #[inline(always)]
    fn each(&mut self, term: Term, index: usize, squares: Bitboard) {
        self.add(term, index, squares.len() as i32);
    }
}

#[derive(Default)]
struct Sum {
    middle: i32,
    end: i32,
}

impl Tally for Sum {
    #[inline(always)]
    fn add(&mut self, term: Term, index: usize, count: i32) {
        let (middle, end) = weights::of(term)[index];
        self.middle += i32::from(middle) * count;
        self.end += i32::from(end) * count;
    }
}

/// One side, and the squares that it attacks.
struct Camp {
    side: Side,
    king: Square,
    pawns: Bitboard,
    pawn_count: i32,
    /// The king's square, and those around it.
    zone: Bitboard,
    by_kind: [Bitboard; 6],
    once: Bitboard,
    twice: Bitboard,
    /// How many of its pieces attack the enemy's zone, and how many attacks they make there.
    pressure: u32,
}

impl Camp {
    #[inline(always)]
    fn new(position: &Position, side: Side) -> Self {
        let king = position.king(side);
        let (by_pawns, by_king) = (position.pawn_attacks(side), attacks::king(king));
        let mut by_kind = [Bitboard::EMPTY; 6];
        (by_kind[Kind::Pawn as usize], by_kind[Kind::King as usize]) = (by_pawns, by_king);
        let centre = Square::at(king.file().clamp(1, 6), king.rank().clamp(1, 6));
        Self {
            side,
            king,
            pawns: position.pieces(side, Kind::Pawn),
            pawn_count: position.pieces(side, Kind::Pawn).len() as i32,
            zone: attacks::king(centre) | centre.bit(),
            by_kind,
            once: by_pawns | by_king,
            twice: by_pawns & by_king,
            pressure: 0,
        }
    }

    #[inline(always)]
    fn by(&self, kind: Kind) -> Bitboard {
        self.by_kind[kind as usize]
    }
}

/// The score for the side to move.
#[inline]
pub fn judge(position: &Position, network: &mut Network) -> i32 {
    with_modern_instructions(
        #[inline(always)]
        || weigh(position, network),
    )
}

#[inline(always)]
fn weigh(position: &Position, network: &mut Network) -> i32 {
    let forward = i32::from(position.turn().forward());
    let score = if let Some(for_white) = endings::hunt(position) {
        forward * for_white
    } else {
        let (for_white, share) = by_terms(position);
        forward * for_white
            + if is_corrected(position, share) { network.correction(position) } else { 0 }
    };
    score.clamp(-MAX_EVAL, MAX_EVAL)
}

/// The network has seen no abilities, and has nothing to add to an ending that cannot be won.
#[inline(always)]
fn is_corrected(position: &Position, share: i32) -> bool {
    position.gifted().is_empty() && share > endings::HARDLY_WINNABLE
}

/// White's score, and the [share](endings::winnability) of the terms' sum that it is.
#[inline(always)]
fn by_terms(position: &Position) -> (i32, i32) {
    let [white, black] = survey::<Sum>(position);
    let (middle, end) = (white.middle - black.middle, white.end - black.end);
    let phase = phase(position);
    let blend = (middle * phase + end * (OPENING_PHASE - phase)) / OPENING_PHASE;
    let share = endings::winnability(position, blend);
    (blend * share / endings::WINNABLE, share)
}

/// A score that shrinks as the fifty-move rule draws near.
#[inline]
pub fn faded(position: &Position, score: i32) -> i32 {
    score * (FADING_TURNS - i32::from(position.quiet_turns()).min(100)) / FADING_TURNS
}

/// What a piece with its abilities is worth, in hundredths of a pawn. A plain king is worth 0.
pub fn worth(piece: Piece) -> i32 {
    let mut sum = Sum::default();
    sum.one(Term::Material, piece.kind as usize);
    for ability in piece.abilities.iter() {
        sum.one(Term::Ability, ability_index(ability, piece.kind));
    }
    ((sum.middle + sum.end) / 2).max(if piece.kind == Kind::King { 0 } else { LEAST_WORTH })
}

/// A side's pieces other than pawns and the king.
#[inline]
pub fn officers(position: &Position, side: Side) -> Bitboard {
    position.army(side) ^ position.pieces(side, Kind::Pawn) ^ position.pieces(side, Kind::King)
}

/// Every square that `side` attacks.
#[inline]
pub fn attacked_by(position: &Position, side: Side) -> Bitboard {
    let mut attacked = position.pawn_attacks(side) | attacks::king(position.king(side));
    for kind in Kind::PROMOTIONS {
        for square in position.pieces(side, kind) {
            attacked |= pieces::reach(position, kind, square, position.occupied());
        }
    }
    attacked
}

#[inline]
pub fn has_bare_king(position: &Position, side: Side) -> bool {
    !position.army(side).several()
}

/// The terms of White and of Black.
#[inline(always)]
fn survey<T: Tally + Default>(position: &Position) -> [T; 2] {
    let (mut white, mut black) =
        (Camp::new(position, Side::White), Camp::new(position, Side::Black));
    let (mut of_white, mut of_black) = (T::default(), T::default());
    pieces::activity(position, &mut white, &black, &mut of_white);
    pieces::activity(position, &mut black, &white, &mut of_black);
    relations(position, &white, &black, &mut of_white);
    relations(position, &black, &white, &mut of_black);
    [of_white, of_black]
}

/// The terms that need the attacks of both sides.
#[inline(always)]
fn relations(position: &Position, us: &Camp, them: &Camp, tally: &mut impl Tally) {
    pawns::structure(position, us, them, tally);
    pieces::threats(position, us, them, tally);
    kings::shelter(us, them, tally);
    kings::assault(position, us, them, tally);
    if position.turn() == us.side {
        tally.one(Term::Tempo, 0);
    }
    if position.gifted().any() {
        abilities(position, us.side, tally);
    }
}

fn abilities(position: &Position, side: Side, tally: &mut impl Tally) {
    for ability in position.abilities().iter() {
        let carriers = position.carriers(ability) & position.army(side);
        for kind in carriers.into_iter().filter_map(|square| position.kind_on(square)) {
            tally.one(Term::Ability, ability_index(ability, kind));
        }
    }
}

fn ability_index(ability: Ability, kind: Kind) -> usize {
    ability as usize * Kind::ALL.len() + kind as usize
}

#[inline(always)]
fn phase(position: &Position) -> i32 {
    let of = |kind: Kind| {
        let pieces = position.pieces(Side::White, kind) | position.pieces(Side::Black, kind);
        PHASES[kind as usize] * pieces.len() as i32
    };
    Kind::PROMOTIONS.into_iter().map(of).sum::<i32>().min(OPENING_PHASE)
}

/// How many steps a king needs.
#[inline(always)]
fn distance(from: Square, to: Square) -> u8 {
    static STEPS: [[u8; 64]; 64] = {
        let (mut steps, mut pair) = ([[0; 64]; 64], 0_usize);
        while pair < 64 * 64 {
            let (from, to) = (pair / 64, pair % 64);
            let (files, ranks) = ((from % 8).abs_diff(to % 8), (from / 8).abs_diff(to / 8));
            steps[from][to] = if files > ranks { files } else { ranks } as u8;
            pair += 1;
        }
        steps
    };
    STEPS[from.index()][to.index()]
}

/// Counts the piece of a kind on `square`. The two wings are alike.
#[inline(always)]
fn place(side: Side, kind: Kind, square: Square, tally: &mut impl Tally) {
    let (file, rank) = (square.file().min(7 - square.file()), square.seen_by(side).rank());
    tally.one(Term::Material, kind as usize);
    tally.one(Term::Placement, kind as usize * 32 + usize::from(rank * 4 + file));
}
