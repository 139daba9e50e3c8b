//! Where the pieces stand, how freely they move, and what they threaten.

use super::{Camp, Tally, Term, distance, officers, pawns, place, weights};
use pentacade_chess_board::{Bitboard, Kind, Position, Square, attacks};

/// Counts are taken from these, so that a piece's material stays its usual worth.
const USUAL_PAWNS: i32 = 5;
const USUAL_DISTANCE: i32 = 3;
const USUAL_ENEMY_DISTANCE: i32 = 5;

/// Also notes in `us` what its pieces attack.
#[inline(always)]
pub fn activity(position: &Position, us: &mut Camp, them: &Camp, tally: &mut impl Tally) {
    place(us.side, Kind::King, us.king, tally);
    of_kind(position, Kind::Knight, Term::KnightMobility, us, them, tally);
    of_kind(position, Kind::Bishop, Term::BishopMobility, us, them, tally);
    of_kind(position, Kind::Rook, Term::RookMobility, us, them, tally);
    of_kind(position, Kind::Queen, Term::QueenMobility, us, them, tally);

    let bishops = position.pieces(us.side, Kind::Bishop);
    let colours = [Bitboard::DARK, !Bitboard::DARK];
    for colour in colours {
        tally.each(Term::BishopPawns, 0, (us.pawns & colour).when((bishops & colour).any()));
    }
    if colours.iter().all(|&colour| (bishops & colour).any()) {
        tally.one(Term::BishopPair, 0);
    }
    for rook in position.pieces(us.side, Kind::Rook) {
        let file = Bitboard::file(rook.file());
        if (file & us.pawns).is_empty() {
            tally.one(Term::RookFile, (file & them.pawns).is_empty().into());
        }
    }
    let chased = them.by(Kind::Pawn) | pawns::ahead(them.side, them.by(Kind::Pawn));
    let beyond_home = pawns::ahead(us.side, Bitboard::rank(us.side, 2));
    let outposts = us.by(Kind::Pawn) & !chased & beyond_home;
    tally.each(Term::Outpost, 0, outposts & position.pieces(us.side, Kind::Knight));
    tally.each(Term::Outpost, 1, outposts & bishops);
    let minors = bishops | position.pieces(us.side, Kind::Knight);
    tally.each(Term::BehindPawn, 0, minors.shifted(0, us.side.forward()) & (us.pawns | them.pawns));
}

#[inline(always)]
fn of_kind(
    position: &Position,
    kind: Kind,
    mobility: Term,
    us: &mut Camp,
    them: &Camp,
    tally: &mut impl Tally,
) {
    let blocked = position.occupied().shifted(0, them.side.forward());
    let stuck = us.pawns & (blocked | Bitboard::rank(us.side, 1));
    // A piece supports the heavier ones in front of it on its line.
    let rooks = position.pieces(us.side, Kind::Rook).when(kind == Kind::Rook);
    let obstacles = position.occupied() ^ position.pieces(us.side, Kind::Queen) ^ rooks;
    let open = !(them.by(Kind::Pawn) | stuck | us.king.bit());
    for square in position.pieces(us.side, kind) {
        let reach = reach(position, kind, square, obstacles);
        place(us.side, kind, square, tally);
        tally.one(mobility, ((reach & open).len() as usize).min(weights::of(mobility).len() - 1));
        tally.add(Term::WithPawns, kind as usize, us.pawn_count - USUAL_PAWNS);
        tally.add(
            Term::FromOwnKing,
            kind as usize,
            i32::from(distance(square, us.king)) - USUAL_DISTANCE,
        );
        tally.add(
            Term::FromEnemyKing,
            kind as usize,
            i32::from(distance(square, them.king)) - USUAL_ENEMY_DISTANCE,
        );
        us.twice |= us.once & reach;
        us.once |= reach;
        us.by_kind[kind as usize] |= reach;
        us.pressure += u32::from((reach & them.zone).any()) + (reach & them.zone).len();
    }
}

#[inline(always)]
pub fn reach(position: &Position, kind: Kind, from: Square, occupied: Bitboard) -> Bitboard {
    match kind {
        _ if position.gifted().has(from) => position.attacks_from(from),
        Kind::Knight => attacks::knight(from),
        Kind::Bishop => attacks::bishop(from, occupied),
        Kind::Rook => attacks::rook(from, occupied),
        _ => attacks::bishop(from, occupied) | attacks::rook(from, occupied),
    }
}

#[inline(always)]
pub fn threats(position: &Position, us: &Camp, them: &Camp, tally: &mut impl Tally) {
    let row = usize::from(position.turn() == us.side) * Kind::ALL.len();
    let pieces = officers(position, them.side);
    let targets = pieces | them.pawns & !them.by(Kind::Pawn);
    let mut count = |term, victims: Bitboard| {
        for kind in victims.into_iter().filter_map(|victim| position.kind_on(victim)) {
            tally.one(term, row + kind as usize);
        }
    };
    count(Term::PawnThreat, pieces & us.by(Kind::Pawn));
    count(Term::MinorThreat, targets & (us.by(Kind::Knight) | us.by(Kind::Bishop)));
    count(Term::RookThreat, targets & us.by(Kind::Rook));
    count(Term::Hanging, targets & us.once & !them.once);

    let guarded = them.by(Kind::Pawn) | them.twice & !us.twice;
    tally.each(Term::Contested, 0, us.once & them.once & !guarded);
    let their_half = pawns::ahead(us.side, Bitboard::rank(us.side, 3));
    tally.each(Term::Space, 0, their_half & us.once & !them.by(Kind::Pawn));

    let steps = us.pawns.shifted(0, us.side.forward()) & !position.occupied();
    let safe = steps & !them.by(Kind::Pawn) & (us.once | !them.once);
    tally.each(Term::PushThreat, 0, attacks::pawns(us.side, safe) & pieces);
}
