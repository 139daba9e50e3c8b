//! The safety of kings.

use super::{Camp, Tally, Term};
use pentacade_chess_board::{Bitboard, Kind, Position, Side, attacks};

/// The lengths of the rows of these terms. The last weight stands for all beyond.
const SHELTER_ROW: usize = 6;
const PRESSURE_ROW: usize = 14;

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
    tally.one(Term::Pressure, queen * PRESSURE_ROW + (us.pressure as usize).min(PRESSURE_ROW - 1));
    let weak = !them.once | them.by(Kind::King) & !them.twice;
    tally.each(Term::WeakSquare, queen, them.zone & us.once & weak);

    let safe = !position.army(us.side) & (!them.once | weak & us.twice);
    let diagonals = attacks::bishop(them.king, position.occupied());
    let straights = attacks::rook(them.king, position.occupied());
    for (kind, checks) in [
        (Kind::Knight, attacks::knight(them.king)),
        (Kind::Bishop, diagonals),
        (Kind::Rook, straights),
        (Kind::Queen, diagonals | straights),
    ] {
        tally.add(Term::SafeCheck, kind as usize, (checks & safe & us.by(kind)).any().into());
    }
    tally.each(
        Term::OpenLines,
        queen,
        (diagonals | straights) & !position.army(them.side) & !Bitboard::rank(them.side, 0),
    );
}
