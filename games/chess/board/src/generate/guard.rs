//! What the king's safety asks of a side, among abilities.

use crate::abilities::{Gaits, Reach};
use crate::attacks::{self, between, bishop, cannon, knight, rider, rook};
use crate::{Bitboard, Position, Side, Square};

pub(super) struct Guard {
    /// Where a move must end: anywhere, unless there is a check to answer.
    pub answers: Bitboard,
    /// Pieces that alone stand between the king and an enemy, and the lines they stand on.
    pub pinned: Bitboard,
    pub pin_lines: Bitboard,
    /// Pieces that are one of at most two between the king and a cannon.
    pub screens: Bitboard,
}

impl Guard {
    #[inline(always)]
    pub fn of(position: &Position, us: Side, reach: &Reach, gaits: &Gaits) -> Self {
        let (ours, theirs) = (position.army(us), position.army(!us));
        let (king, occupied) = (position.king(us), ours | theirs);
        let (diagonals, straights) = (attacks::open_diagonals(king), attacks::open_straights(king));
        let near = theirs
            & (attacks::king(king) & reach.steps
                | knight(king) & reach.leaps
                | gaits.attackers(!us, king.bit()));
        let mut answers = if near.is_empty() { Bitboard::ALL } else { near.when(!near.several()) };
        let (mut pinned, mut pin_lines, mut screens) = Default::default();

        let aimed = diagonals & reach.diagonals
            | straights & reach.straights
            | attacks::open_rides(king) & reach.rides
            | position.king(!us).bit().when(position.glare(!us).has(king));
        let cannons = diagonals & reach.diagonal_cannons | straights & reach.straight_cannons;
        for enemy in aimed & theirs {
            let (way, blockers) = (between(king, enemy), between(king, enemy) & occupied);
            if cannons.has(enemy) {
                // It checks over one piece as over none, so a block takes two.
                match blockers.len() {
                    0 => answers &= enemy.bit(),
                    1 => answers &= way & !occupied | enemy.bit(),
                    2 => {}
                    _ => continue,
                }
                screens |= blockers & ours;
            } else if blockers.is_empty() {
                answers &= way | enemy.bit();
            } else if !blockers.several() && (blockers & ours).any() {
                pinned |= blockers;
                pin_lines |= way | enemy.bit();
            }
        }
        Self { answers, pinned, pin_lines, screens }
    }
}

/// Where `us`'s king would be in check.
#[inline(always)]
pub(super) fn danger(position: &Position, us: Side, reach: &Reach, gaits: &Gaits) -> Bitboard {
    let (theirs, occupied) = (position.army(!us), position.occupied() ^ position.king(us).bit());
    let mut danger = gaits.attacks(!us, theirs);
    for from in reach.steps & theirs {
        danger |= attacks::king(from);
    }
    for from in reach.leaps & theirs {
        danger |= knight(from);
    }
    for from in reach.rides & theirs {
        danger |= rider(from, occupied);
    }
    for from in reach.diagonals & theirs {
        danger |= bishop(from, occupied);
    }
    for from in reach.straights & theirs {
        danger |= rook(from, occupied);
    }
    for from in reach.diagonal_cannons & theirs {
        danger |= cannon(bishop, from, occupied);
    }
    for from in reach.straight_cannons & theirs {
        danger |= cannon(rook, from, occupied);
    }
    let glare = position.glare(!us);
    if glare.any() {
        danger |= glare & rook(position.king(!us), occupied);
    }
    danger
}

impl Position {
    /// Whether the mover's king is out of check once the piece on `from` stands on `to` and
    /// whatever is `taken` has gone. It is for the few moves that masks cannot judge.
    pub(crate) fn is_safe(&self, from: Square, to: Square, taken: Bitboard) -> bool {
        let king = self.king(self.turn());
        let occupied = self.occupied() & !(from.bit() | taken) | to.bit();
        (self.threats_to(self.turn(), if from == king { to } else { king }, occupied) & !taken)
            .is_empty()
    }
}
