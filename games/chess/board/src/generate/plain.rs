//! The moves of chess and Chess960.

use super::Sink;
use super::castling::{is_clear, king_path, occupied_after};
use crate::attacks::{self, between, bishop, knight, rook};
use crate::board::Board;
use crate::{Bitboard, Castling, Kind, Move, MoveKind, Side, Square};

/// What the king's safety asks of the other pieces.
struct Masks {
    /// Where a move must end: anywhere, unless there is a check to answer.
    answers: Bitboard,
    /// The lines of pins, each from beside the king up to and including the enemy.
    diagonal_pins: Bitboard,
    straight_pins: Bitboard,
}

#[inline(always)]
pub(crate) fn generate<const WHITE: bool>(board: &Board, wanted: Bitboard, sink: &mut impl Sink) {
    let us = Side::of(WHITE);
    let (ours, occupied, king) = (board.side(us), board.occupied(), board.king(us));
    let masks = masks(board, us, king);
    king_moves(board, us, wanted, masks.answers == Bitboard::ALL, sink);

    let Masks { answers, diagonal_pins, straight_pins } = masks;
    let targets = answers & wanted & !ours;
    for from in board.all(Kind::Knight) & ours & !(diagonal_pins | straight_pins) {
        sink.piece(from, knight(from) & targets);
    }
    // A slider on one pin's line cannot reach another's, so one mask serves them all.
    let along = |pins: Bitboard, from| if pins.has(from) { targets & pins } else { targets };
    for from in board.diagonal_sliders() & ours & !straight_pins {
        sink.piece(from, bishop(from, occupied) & along(diagonal_pins, from));
    }
    for from in board.straight_sliders() & ours & !diagonal_pins {
        sink.piece(from, rook(from, occupied) & along(straight_pins, from));
    }
    pawn_moves(board, us, wanted, &masks, sink);
}

#[inline(always)]
fn masks(board: &Board, us: Side, king: Square) -> Masks {
    let (theirs, occupied) = (board.side(!us), board.occupied());
    let near = theirs
        & (attacks::pawns(us, king.bit()) & board.all(Kind::Pawn)
            | knight(king) & board.all(Kind::Knight));
    let mut answers = if near.is_empty() { Bitboard::ALL } else { near.when(!near.several()) };
    let mut pins_by = |sliders: Bitboard| {
        let mut pins = Bitboard::EMPTY;
        for slider in sliders & theirs {
            let way = between(king, slider);
            if (way & occupied).is_empty() {
                answers &= way | slider.bit();
            } else if !(way & occupied).several() && (way & theirs).is_empty() {
                pins |= way | slider.bit();
            }
        }
        pins
    };
    let diagonal_pins = pins_by(attacks::open_diagonals(king) & board.diagonal_sliders());
    let straight_pins = pins_by(attacks::open_straights(king) & board.straight_sliders());
    Masks { answers, diagonal_pins, straight_pins }
}

#[inline(always)]
fn king_moves(board: &Board, us: Side, wanted: Bitboard, is_calm: bool, sink: &mut impl Sink) {
    let (king, occupied) = (board.king(us), board.occupied());
    let steps = attacks::king(king) & wanted & !board.side(us);
    // In Chess960 a king with no step can still castle, but only with a rook beside it.
    let rooks = (board.castling & board.side(us)).when(is_calm && wanted == Bitboard::ALL);
    if (steps | rooks & attacks::king(king)).is_empty() {
        return;
    }
    let danger = danger(board, !us, occupied ^ king.bit());
    sink.piece(king, steps & !danger);
    for rook_square in rooks {
        let way = Castling::with_rook(king, rook_square);
        if is_clear(king, way, occupied) && (king_path(king, way) & danger).is_empty() {
            // The rook may have stood between the king's new square and an enemy.
            let revealed = rook(way.king_to, occupied_after(king, way, occupied));
            if (revealed & board.straight_sliders() & board.side(!us)).is_empty() {
                sink.one(Move::new(king, rook_square, MoveKind::Castle));
            }
        }
    }
}

/// Every square that `side` attacks.
#[inline(always)]
fn danger(board: &Board, side: Side, occupied: Bitboard) -> Bitboard {
    let theirs = board.side(side);
    let mut danger =
        attacks::pawns(side, board.all(Kind::Pawn) & theirs) | attacks::king(board.king(side));
    for from in board.all(Kind::Knight) & theirs {
        danger |= knight(from);
    }
    for from in board.diagonal_sliders() & theirs {
        danger |= bishop(from, occupied);
    }
    for from in board.straight_sliders() & theirs {
        danger |= rook(from, occupied);
    }
    danger
}

#[inline(always)]
fn pawn_moves(board: &Board, us: Side, wanted: Bitboard, masks: &Masks, sink: &mut impl Sink) {
    let Masks { answers, diagonal_pins, straight_pins } = *masks;
    let (pawns, empty) = (board.all(Kind::Pawn) & board.side(us), !board.occupied());
    let (ahead, last_rank) = (us.forward(), Bitboard::rank(us, 7));
    // Pinned pawns keep to their lines.
    let shifted = |pawns: Bitboard, files, pins: Bitboard| {
        (pawns & !pins).shifted(files, ahead) | (pawns & pins).shifted(files, ahead) & pins
    };
    let steps = shifted(pawns & !diagonal_pins, 0, straight_pins) & empty;
    let doubles = (steps & Bitboard::rank(us, 2)).shifted(0, ahead) & empty & answers;
    let [left, right] = [-1, 1].map(|files| {
        shifted(pawns & !straight_pins, files, diagonal_pins) & board.side(!us) & answers
    });
    let steps = steps & answers;

    sink.advances(steps & wanted & !last_rank, doubles & wanted, 8 * ahead);
    sink.pawns(left & !last_rank, 8 * ahead - 1, MoveKind::Ordinary);
    sink.pawns(right & !last_rank, 8 * ahead + 1, MoveKind::Ordinary);
    if ((steps | left | right) & last_rank).any() {
        for (targets, files) in [(steps, 0), (left, -1), (right, 1)] {
            sink.promotions(targets & last_rank, 8 * ahead + files, MoveKind::Ordinary);
        }
    }
    if let Some(passant) = board.passant {
        for from in board.passant_takers(us, passant) {
            sink.one(Move::new(from, passant.skipped, MoveKind::EnPassant));
        }
    }
}
