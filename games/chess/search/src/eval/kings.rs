//! The safety of kings.

use super::{Camp, Tally, Term};
use pentacade_chess_board::{Bitboard, Kind, Position, Side, attacks};

/// The lengths of the rows of these terms. The last weight stands for all beyond.
const SHELTER_ROW: usize = 6;
const DANGER_ROW: usize = 18;
/// Danger is the pressure, and so much for each weak square or missing pawn, and each kind of safe
/// check. They are worse together than apart, so their sum picks one weight.
const DANGER_PER_HOLE: u32 = 2;
const DANGER_PER_SAFE_CHECK: u32 = 5;
const DANGER_PER_STEP: u32 = 2;
const FULL_COVER: u32 = 3;

/// The pawns in front of our king.
#[inline(always)]
pub fn shelter(us: &Camp, them: &Camp, tally: &mut impl Tally) {
    // Both sides are seen from White's end, so that the nearest pawn is the lowest.
    let seen =
        |set: Bitboard| if us.side == Side::White { set } else { Bitboard(set.0.swap_bytes()) };
    let rank = us.king.seen_by(us.side).rank();
    let front = Bitboard(u64::MAX << (8 * rank));
    let middle = us.king.file().clamp(1, 6);
    for file in middle - 1..=middle + 1 {
        let row = usize::from(file == us.king.file()) * SHELTER_ROW;
        for (term, pawns) in [(Term::Shelter, us.pawns), (Term::Storm, them.pawns)] {
            let nearest = (seen(pawns) & front & Bitboard::file(file)).first();
            let gap = nearest.map_or(0, |pawn| usize::from(1 + pawn.rank() - rank));
            tally.one(term, row + gap.min(SHELTER_ROW - 1));
        }
    }
}

/// Our attack on their king.
#[inline(always)]
pub fn assault(position: &Position, us: &Camp, them: &Camp, tally: &mut impl Tally) {
    let queen = usize::from(position.pieces(us.side, Kind::Queen).any());
    let weak = !them.once | (them.by(Kind::King) | them.by(Kind::Queen)) & !them.twice;
    let holes = (them.zone & us.once & weak).len();
    tally.add(Term::WeakSquare, queen, holes as i32);

    let mut danger = us.pressure + DANGER_PER_HOLE * holes;
    let safe = !position.army(us.side) & (!them.once | weak & us.twice);
    let diagonals = attacks::bishop(them.king, position.occupied());
    let straights = attacks::rook(them.king, position.occupied());
    for (kind, checks) in [
        (Kind::Knight, attacks::knight(them.king)),
        (Kind::Bishop, diagonals),
        (Kind::Rook, straights),
        (Kind::Queen, diagonals | straights),
    ] {
        let is_safe = (checks & us.by(kind) & safe).any();
        tally.add(Term::SafeCheck, kind as usize, is_safe.into());
        danger += if is_safe { DANGER_PER_SAFE_CHECK } else { (checks & us.by(kind)).any().into() };
    }
    let cover = them.pawns & (them.zone | them.zone.shifted(0, them.side.forward()));
    danger += FULL_COVER.saturating_sub(cover.len()) * DANGER_PER_HOLE;
    let step = ((danger / DANGER_PER_STEP) as usize).min(DANGER_ROW - 1);
    tally.one(Term::Danger, queen * DANGER_ROW + step);
    let lines = (diagonals | straights) & !position.army(them.side) & !Bitboard::rank(them.side, 0);
    tally.each(Term::OpenLines, queen, lines);
}
