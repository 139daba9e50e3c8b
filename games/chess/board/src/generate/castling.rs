//! The conditions of castling.

use super::Sink;
use crate::attacks::between;
use crate::{Bitboard, Castling, Move, MoveKind, Position, Square};

/// The squares that the king crosses and lands on.
#[inline(always)]
pub(super) fn king_path(king: Square, way: Castling) -> Bitboard {
    between(king, way.king_to) | way.king_to.bit()
}

/// Whether no third piece is in the way of the two.
#[inline(always)]
pub(super) fn is_clear(king: Square, way: Castling, occupied: Bitboard) -> bool {
    let paths = king_path(king, way) | between(way.rook_from, way.rook_to) | way.rook_to.bit();
    (paths & (occupied ^ king.bit() ^ way.rook_from.bit())).is_empty()
}

#[inline(always)]
pub(super) fn occupied_after(king: Square, way: Castling, occupied: Bitboard) -> Bitboard {
    occupied ^ king.bit() ^ way.rook_from.bit() | way.king_to.bit() | way.rook_to.bit()
}

/// Castling among abilities. `danger` is where the king would be in check, and `lands_safely` has
/// the last word.
#[inline(always)]
pub(super) fn generate(
    position: &Position,
    danger: Bitboard,
    lands_safely: impl Fn(Castling) -> bool,
    sink: &mut impl Sink,
) {
    let (us, trail) = (position.turn(), position.trail());
    let (king, rooks) = (position.king(us), position.board.castling & position.army(us));
    let may_land = |way: Castling| {
        ((way.king_to.bit() | way.rook_to.bit()) & trail.scent).is_empty()
            && !(trail.shadow.has(way.king_to) && way.king_to != king)
            && lands_safely(way)
    };
    for rook in rooks {
        let way = Castling::with_rook(king, rook);
        if is_clear(king, way, position.occupied())
            && (((king_path(king, way) | king.bit()) & danger).is_empty()
                || position.castles_under_fire())
            && may_land(way)
        {
            sink.one(Move::new(king, rook, MoveKind::Castle));
        }
    }
    if position.is_ghost() {
        for way in position.ghost_castlings() {
            let is_ordinary =
                rooks.has(way.rook_from) && way == Castling::with_rook(king, way.rook_from);
            if !is_ordinary && may_land(way) {
                sink.one(Move::new(king, way.king_to, MoveKind::GhostCastle));
            }
        }
    }
}
