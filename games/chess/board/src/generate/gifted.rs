//! The moves of positions with abilities.
//!
//! Most pieces are handled a way of moving at a time, under masks. The few whose moves a mask
//! cannot judge, such as a pinned piece or a ranger, have each move tested.

use super::guard::{Guard, danger};
use super::{Each, Sink, castling, pawns};
use crate::abilities::Reach;
use crate::attacks::{self, bishop, cannon, knight, rider, rook};
use crate::{Bitboard, Castling, Kind, Move, MoveKind, Position, Side, Square};

#[inline(always)]
pub(crate) fn generate<const WHITE: bool>(
    position: &Position,
    wanted: Bitboard,
    sink: &mut impl Sink,
) {
    let us = Side::of(WHITE);
    let (ours, king) = (position.army(us), position.king(us));
    let (reach, gaits) = (position.reach(), position.gaits());
    let guard = Guard::of(position, us, &reach, &gaits);
    let landings = landings(position, us) & wanted;

    let hunters = hunters(position, &reach);
    let tested = guard.pinned | guard.screens | hunters;
    let free = ours & !tested & !king.bit();
    pieces(&reach, free, position.occupied(), landings & guard.answers, sink);
    pawns::generate(position, us, &gaits, [free, guard.answers, wanted], sink);

    let steps = (attacks::king(king) & landings & king_limits(position)).when(!hunters.has(king));
    let may_castle =
        wanted == Bitboard::ALL && ((position.board.castling & ours).any() || position.is_ghost());
    let is_hemmed_in =
        (attacks::king(king) & (!position.occupied() | position.board.castling)).is_empty();
    if steps.any() || may_castle && !is_hemmed_in {
        let danger = danger(position, us, &reach, &gaits);
        sink.piece(king, steps & !danger);
        if may_castle {
            castling::generate(position, danger, |way| lands_safely(position, way), sink);
        }
    }

    if (tested | position.rangers() & ours).any() || position.board.passant.is_some() {
        let within = |from| match from == king {
            true => Bitboard::ALL,
            false if guard.pinned.has(from) => guard.answers & guard.pin_lines,
            false => guard.answers,
        };
        one_by_one(position, tested, &within, wanted, &mut |candidate| {
            if is_legal(position, candidate) {
                sink.one(candidate);
            }
        });
    }
    let is_calm = guard.answers == Bitboard::ALL;
    if wanted == Bitboard::ALL && (position.is_second_move() || is_calm && position.may_pass()) {
        sink.one(Move::PASS);
    }
}

/// The moves of a side in check that ignores it.
pub(super) fn reckless(position: &Position, sink: &mut impl Sink) {
    let ours = position.army(position.turn());
    one_by_one(position, ours, &|_| Bitboard::ALL, Bitboard::ALL, &mut |any| sink.one(any));
    castling::generate(position, Bitboard::ALL, |_| true, sink);
}

/// Where a piece may end its move.
#[inline(always)]
fn landings(position: &Position, us: Side) -> Bitboard {
    !(position.occupied() | position.trail().scent) | position.prey(us)
}

/// Of those, where the king may.
#[inline(always)]
fn king_limits(position: &Position) -> Bitboard {
    !(position.safe_from_king() | position.trail().shadow)
}

/// The nostalgic pieces that reach the square that an enemy left, and may capture that enemy.
#[inline(always)]
fn hunters(position: &Position, reach: &Reach) -> Bitboard {
    let Some((left, piece)) = position.trail().memory else { return Bitboard::EMPTY };
    let (us, occupied) = (position.turn(), position.occupied());
    let barred = position.king(us).bit().when(position.safe_from_king().has(piece));
    let able = position.nostalgics() & position.army(us) & !barred;
    able.into_iter().filter(|&from| reach.moves(from, occupied).has(left)).collect()
}

/// The ordinary moves of `movers`, pawns aside. No two loops give the same move.
#[inline(always)]
fn pieces(
    reach: &Reach,
    movers: Bitboard,
    occupied: Bitboard,
    targets: Bitboard,
    sink: &mut impl Sink,
) {
    for from in reach.leaps & movers {
        sink.piece(from, knight(from) & targets);
    }
    for from in reach.rides & movers {
        sink.piece(from, rider(from, occupied) & targets);
    }
    for from in reach.diagonals & movers {
        sink.piece(from, bishop(from, occupied) & targets);
    }
    for from in reach.straights & movers {
        sink.piece(from, rook(from, occupied) & targets);
    }
    for from in reach.steps & movers {
        let slid = attacks::open_diagonals(from).when(reach.diagonals.has(from))
            | attacks::open_straights(from).when(reach.straights.has(from));
        sink.piece(from, attacks::king(from) & !slid & targets);
    }
    let beyond = |near: Bitboard, far: Bitboard| far & !near & occupied & targets;
    for from in reach.diagonal_cannons & movers {
        sink.piece(from, beyond(bishop(from, occupied), cannon(bishop, from, occupied)));
    }
    for from in reach.straight_cannons & movers {
        sink.piece(from, beyond(rook(from, occupied), cannon(rook, from, occupied)));
    }
}

/// Whatever their king's safety: the ordinary moves of `movers` that end `within` each one's
/// squares, and every capture that takes a piece from a square other than the one it ends on.
#[inline(never)]
fn one_by_one(
    position: &Position,
    movers: Bitboard,
    within: &dyn Fn(Square) -> Bitboard,
    wanted: Bitboard,
    visit: &mut dyn FnMut(Move),
) {
    let (us, occupied, reach) = (position.turn(), position.occupied(), position.reach());
    let (king, hunters, memory) =
        (position.king(us), hunters(position, &reach), position.trail().memory);
    let sink = &mut Each(visit);
    for from in movers {
        if position.pieces(us, Kind::Pawn).has(from) {
            pawns::generate(
                position,
                us,
                &position.gaits(),
                [from.bit(), within(from), wanted],
                sink,
            );
            continue;
        }
        let mut targets = reach.moves(from, occupied) | reach.attacks(from, occupied) & occupied;
        if from == king {
            targets &= king_limits(position);
        }
        // A scent bars the move there, though not the shot below.
        if let Some((left, _)) = memory.filter(|_| hunters.has(from))
            && !position.trail().scent.has(left)
        {
            targets &= !left.bit();
            sink.one(Move::new(from, left, MoveKind::Haunt));
        }
        sink.piece(from, targets & landings(position, us) & within(from) & wanted);
    }
    for from in position.rangers() & position.army(us) {
        let remembered =
            memory.map_or(Bitboard::EMPTY, |(_, piece)| piece.bit().when(hunters.has(from)));
        let victims = (reach.attacks(from, occupied) & position.prey(us) | remembered) & wanted;
        for victim in victims & !position.safe_from_king().when(from == king) {
            sink.one(Move::new(from, victim, MoveKind::Shot));
        }
    }
    if let Some(passant) = position.board.passant {
        for from in position.passant_candidates(passant) {
            sink.one(Move::new(from, passant.skipped, MoveKind::EnPassant));
        }
    }
}

fn is_legal(position: &Position, candidate: Move) -> bool {
    let ends_on =
        if candidate.kind() == MoveKind::Shot { candidate.from() } else { candidate.to() };
    position.is_safe(candidate.from(), ends_on, position.victim(candidate).into_iter().collect())
}

fn lands_safely(position: &Position, way: Castling) -> bool {
    let us = position.turn();
    let occupied = castling::occupied_after(position.king(us), way, position.occupied());
    position.threats_to(us, way.king_to, occupied).is_empty()
}
