//! Endings that a sum of terms misjudges: those that cannot be won, and the hunt of a bare king.

use super::{has_bare_king, officers, worth};
use pentacade_chess_board::{Bitboard, Kind, Position, Side, Square};

/// The share of an advantage that counts is out of this.
pub const WINNABLE: i32 = 32;
pub const HARDLY_WINNABLE: i32 = 3;
const OPPOSITE_BISHOPS: i32 = 16;
/// Otherwise it is this, and so much for each pawn of the leader.
const WITHOUT_PAWNS: i32 = 24;
const PER_PAWN: i32 = 2;

/// For being sure to win, and for each step of the prey from the centre, of the hunter toward it,
/// of the prey toward a corner that a lone bishop covers, and of a pawn.
const HUNT: i32 = 700;
const OUTWARD: i32 = 24;
const CLOSER: i32 = 14;
const CORNERED: i32 = 40;
const ADVANCED: i32 = 20;

/// How much of a score, which is White's, its leader can hope to turn into a win.
#[inline]
pub fn winnability(position: &Position, for_white: i32) -> i32 {
    let leader = if for_white > 0 { Side::White } else { Side::Black };
    if (position.gifted() & position.army(leader)).any() {
        return WINNABLE;
    }
    let pawns = position.pieces(leader, Kind::Pawn);
    let (ours, theirs) = (officers(position, leader), officers(position, !leader));
    let bishops = position.pieces(leader, Kind::Bishop) | position.pieces(!leader, Kind::Bishop);
    let is_one_each = ours.any() && theirs.any() && !ours.several() && !theirs.several();
    if pawns.is_empty() && !has_mating_lead(position, leader) || is_held_corner(position, leader) {
        HARDLY_WINNABLE
    } else if is_one_each && ours | theirs == bishops && (bishops & Bitboard::DARK).len() == 1 {
        OPPOSITE_BISHOPS
    } else {
        (WITHOUT_PAWNS + PER_PAWN * pawns.len() as i32).min(WINNABLE)
    }
}

/// Whether plain pieces, without pawns, are far enough ahead to force mate.
fn has_mating_lead(position: &Position, leader: Side) -> bool {
    let force = |side| {
        let count = |kind| position.pieces(side, kind).len() as i32;
        3 * (count(Kind::Knight) + count(Kind::Bishop))
            + 5 * count(Kind::Rook)
            + 9 * count(Kind::Queen)
    };
    let knights = position.pieces(leader, Kind::Knight);
    let is_two_knights = officers(position, leader) == knights && knights.len() == 2;
    force(leader) - force(!leader) > 3 && !is_two_knights
}

/// Whether the leader has only rook's pawns, whose corner the enemy king holds for good.
#[inline]
fn is_held_corner(position: &Position, leader: Side) -> bool {
    let pawns = position.pieces(leader, Kind::Pawn);
    [0, 7].into_iter().filter(|&file| pawns.any() && pawns & Bitboard::file(file) == pawns).any(
        |file| {
            let corner = Square::at(file, 7).seen_by(leader);
            let other_colour =
                if Bitboard::DARK.has(corner) { !Bitboard::DARK } else { Bitboard::DARK };
            officers(position, leader) == position.pieces(leader, Kind::Bishop) & other_colour
                && super::distance(position.king(!leader), corner) <= 1
        },
    )
}

/// White's score, if one side has a bare king and the other the pieces to mate it.
#[inline]
pub fn hunt(position: &Position) -> Option<i32> {
    let hunter = Side::BOTH.into_iter().find(|&side| has_bare_king(position, !side))?;
    let pieces = officers(position, hunter);
    if (pieces & position.gifted()).is_empty() && !has_mating_lead(position, hunter) {
        return None;
    }
    let (king, prey) = (position.king(hunter), position.king(!hunter));
    let outward = |line: u8| i32::from(line.max(7 - line)) - 4;
    let gap = i32::from(king.file().abs_diff(prey.file()) + king.rank().abs_diff(prey.rank()));
    let army = position.army(hunter).into_iter().filter_map(|square| position.piece_on(square));
    let pawns = position.pieces(hunter, Kind::Pawn).into_iter();
    let score = HUNT
        + army.map(worth).sum::<i32>()
        + OUTWARD * (outward(prey.file()) + outward(prey.rank()))
        + CLOSER * (14 - gap)
        + CORNERED * cornering(position, hunter)
        + ADVANCED * pawns.map(|pawn| i32::from(pawn.seen_by(hunter).rank())).sum::<i32>();
    Some(score * i32::from(hunter.forward()))
}

/// With only bishop and knight, how far the prey is from the diagonal between the wrong corners.
fn cornering(position: &Position, hunter: Side) -> i32 {
    let (bishop, knight) =
        (position.pieces(hunter, Kind::Bishop), position.pieces(hunter, Kind::Knight));
    if bishop.len() != 1 || knight.len() != 1 || officers(position, hunter) != bishop | knight {
        return 0;
    }
    let prey = position.king(!hunter);
    let file = if (bishop & Bitboard::DARK).any() { 7 - prey.file() } else { prey.file() };
    file.abs_diff(prey.rank()).into()
}
