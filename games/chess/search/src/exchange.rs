//! What a move wins or loses if both sides go on capturing on its square.

use crate::worth;
use pentacade_chess_board::{
    Ability, Bitboard, Kind, Move, MoveKind, Position, Side, Square, with_modern_instructions,
};

/// Round figures, so that an even trade comes to nothing.
const PLAIN_VALUES: [i32; 6] = [100, 330, 330, 520, 1000, 0];

/// The value of the piece on `square`.
#[inline(always)]
pub fn value_on(position: &Position, square: Square) -> i32 {
    if position.gifted().has(square) {
        gifted_value_on(position, square)
    } else {
        position.kind_on(square).map_or(0, |kind| PLAIN_VALUES[kind as usize])
    }
}

#[inline(never)]
fn gifted_value_on(position: &Position, square: Square) -> i32 {
    position.piece_on(square).filter(|piece| piece.kind != Kind::King).map_or(0, worth)
}

/// What a move wins at once. It is negative for the capture of one's own pawn.
#[inline(always)]
pub fn gain(position: &Position, candidate: Move) -> i32 {
    let captured = position.victim(candidate).map_or(0, |victim| {
        let value = value_on(position, victim);
        if position.army(position.turn()).has(victim) { -value } else { value }
    });
    captured + candidate.promotion().map_or(0, |kind| PLAIN_VALUES[kind as usize] - PLAIN_VALUES[0])
}

/// Whether the exchange that a move starts wins at least `threshold`. Pins are ignored.
#[inline]
pub fn wins(position: &Position, candidate: Move, threshold: i32) -> bool {
    with_modern_instructions(
        #[inline(always)]
        || play_out(position, candidate, threshold),
    )
}

#[inline(always)]
fn play_out(position: &Position, candidate: Move, threshold: i32) -> bool {
    let (us, from, to) = (position.turn(), candidate.from(), candidate.to());
    let mut balance = gain(position, candidate) - threshold;
    if balance < 0 || is_out_of_reach(position, candidate) {
        return balance >= 0;
    }
    let mut stake = candidate
        .promotion()
        .map_or_else(|| value_on(position, from), |kind| PLAIN_VALUES[kind as usize]);
    let victim = position.victim(candidate).map_or(Bitboard::EMPTY, Square::bit);
    let mut occupied = position.occupied() & !(from.bit() | to.bit() | victim);
    let (mut side, mut exposed) = (!us, from);
    // `side` is behind, and must capture to change that.
    loop {
        balance += if side == us { stake } else { -stake };
        if (balance >= 0) != (side == us) {
            return side != us;
        }
        let attackers = position.attackers(to, occupied) & occupied;
        let takers = attackers & position.army(side) & !barred(position, side, exposed);
        if (takers & position.carriers(Ability::Ranger)).any() {
            return side == us;
        }
        let cheapest = Kind::ALL.iter().find_map(|&k| (takers & position.pieces(side, k)).first());
        match cheapest {
            None => return side != us,
            Some(king) if king == position.king(side) => {
                return (attackers & position.army(!side)).is_empty() == (side == us);
            }
            Some(taker) => (exposed, stake) = (taker, value_on(position, taker)),
        }
        occupied ^= exposed.bit();
        side = !side;
    }
}

/// Whether the mover lands nowhere new, or can move on before the enemy replies.
#[inline]
fn is_out_of_reach(position: &Position, candidate: Move) -> bool {
    use MoveKind::{Castle, GhostCastle, Pass, Shot};
    matches!(candidate.kind(), Castle | GhostCastle | Pass | Shot)
        || position.carriers(Ability::Rapid).has(position.king(position.turn()))
            && !position.is_second_move()
}

/// Those of `side` that may not take the piece that came from `origin`.
#[inline]
fn barred(position: &Position, side: Side, origin: Square) -> Bitboard {
    if position.gifted().is_empty() {
        return Bitboard::EMPTY;
    }
    let has = |ability| position.carriers(ability).has(origin);
    let pawns = position.pieces(side, Kind::Pawn);
    let is_pawn = position.kind_on(origin) == Some(Kind::Pawn);
    position.king(side).bit().when(has(Ability::Spooky) || has(Ability::Shock))
        | pawns.when(has(Ability::Chivalry) || has(Ability::Pacifist))
        | (pawns & position.carriers(Ability::Pacifist)).when(is_pawn)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn exchanges_come_to_what_a_player_would_count() {
        for (text, played, result) in [
            ("4k3/8/8/3p4/8/8/8/3RK3 w - -", "d1d5", 100),
            ("4k3/8/4p3/3p4/8/8/8/3RK3 w - -", "d1d5", -420),
            ("3rk3/8/8/3p4/8/8/3R4/3RK3 w - -", "d2d5", 100),
            ("8/8/4k3/3p4/8/8/3R4/3RK3 w - -", "d2d5", 100),
            ("8/8/4k3/3p4/8/8/8/3RK3 w - -", "d1d5", -420),
            ("4k3/8/4p3/8/8/2N5/8/4K3 w - -", "c3d5", -330),
            ("8/8/4k3/3p4/8/8/8/3RK3 w - - | d1=spooky", "d1d5", 100),
            ("4k3/8/4p3/3p4/8/8/8/3RK3 w - - | d1=chivalry", "d1d5", 100),
            ("4k3/8/4p3/3p4/8/8/8/3RK3 w - - | d1=ranger", "d1d5s", 100),
            ("3rk3/8/8/3p4/8/8/3R4/3RK3 w - - | d8=ranger", "d2d5", -420),
        ] {
            let position: Position = text.parse().unwrap();
            let played = position.find_move(played).unwrap();
            assert!(wins(&position, played, result), "{text}");
            assert!(!wins(&position, played, result + 1), "{text}");
        }
    }
}
