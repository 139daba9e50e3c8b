//! Pawn structure and passed pawns. Every gait is judged as if it were the ordinary one, but for
//! the squares it attacks.

use super::{Camp, Tally, Term, distance, officers, place};
use pentacade_chess_board::{Bitboard, Kind, Position, Side, Square};

/// The squares in front of `squares`, as `side` sees them.
#[inline(always)]
pub fn ahead(side: Side, squares: Bitboard) -> Bitboard {
    let spread =
        |bits: u64, by: u32| bits | if side == Side::White { bits << by } else { bits >> by };
    Bitboard([8, 16, 32].into_iter().fold(squares.0, spread)).shifted(0, side.forward())
}

#[inline(always)]
pub fn structure(position: &Position, us: &Camp, them: &Camp, tally: &mut impl Tally) {
    let (front, back) = (ahead(us.side, us.pawns), ahead(them.side, us.pawns));
    let opposed = ahead(them.side, them.pawns);
    let isolated = us.pawns & !Bitboard::beside(front | back | us.pawns);
    let held = them.by(Kind::Pawn).shifted(0, them.side.forward());
    let backward = us.pawns & !isolated & !Bitboard::beside(front | us.pawns) & held;
    for (term, weak) in [(Term::Isolated, isolated), (Term::Backward, backward)] {
        tally.each(term, 0, weak & opposed);
        tally.each(term, 1, weak & !opposed);
    }
    tally.each(Term::Doubled, 0, us.pawns & back);

    let rank = |pawn: Square| usize::from(pawn.seen_by(us.side).rank());
    us.pawns.into_iter().for_each(|pawn| place(us.side, Kind::Pawn, pawn, tally));
    for pawn in us.pawns & us.by(Kind::Pawn) {
        tally.one(Term::Guarded, rank(pawn));
    }
    for pawn in us.pawns & us.pawns.shifted(1, 0) {
        tally.one(Term::Abreast, rank(pawn));
    }
    let backed = us.by(Kind::Pawn) | us.pawns.beside();
    for pawn in us.pawns & backed & opposed.beside() & !(opposed | back) {
        tally.one(Term::Candidate, rank(pawn));
    }
    for pawn in us.pawns & !(opposed | opposed.beside() | back) {
        passer(position, pawn, us, them, tally);
    }
}

#[inline(always)]
fn passer(position: &Position, pawn: Square, us: &Camp, them: &Camp, tally: &mut impl Tally) {
    let rank = pawn.seen_by(us.side).rank();
    let on_file = |rank| Square::at(pawn.file(), rank).seen_by(us.side);
    let next = on_file(rank + 1);
    tally.one(Term::Passer, rank.into());
    if position.occupied().has(next) {
        tally.one(Term::BlockedPasser, rank.into());
    } else if !them.once.has(next) {
        tally.one(Term::FreePasser, rank.into());
    }
    let progress = i32::from(rank.saturating_sub(2));
    let (path, trail) = (ahead(us.side, pawn.bit()), ahead(them.side, pawn.bit()));
    let is_clear = (path & (position.army(them.side) | them.once & !us.once)).is_empty();
    tally.add(Term::ClearPath, 0, progress * i32::from(is_clear));
    for (index, side) in [us.side, them.side].into_iter().enumerate() {
        let is_behind = (trail & position.pieces(side, Kind::Rook)).any();
        tally.add(Term::RookBehind, index, progress * i32::from(is_behind));
    }
    tally.add(Term::PasserEscort, distance(us.king, next).into(), progress);
    tally.add(Term::PasserPursuit, distance(them.king, next).into(), progress);

    let steps = (7 - rank).min(5) + u8::from(position.turn() == them.side);
    if officers(position, them.side).is_empty()
        && distance(them.king, on_file(7)) > steps
        && (path & position.occupied()).is_empty()
    {
        tally.one(Term::Runaway, 0);
    }
}
