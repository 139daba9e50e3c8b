//! How a game ends on the board.

use crate::{Ability, Bitboard, Kind, Position};

/// Fifty turns of each side.
const MAX_QUIET_TURNS: u16 = 100;

/// These cover no square and hinder no king, so they make no mate that could not be made without.
const NO_HELP_TO_MATE: [Ability; 10] = {
    use Ability::*;
    [Ranger, Chivalry, Nostalgic, Commander, Barterer, Sluggard, Panic, Rapid, Stubborn, Ghost]
};

/// Why a game is over. All but the first are draws.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ending {
    /// The side to move has lost.
    Checkmate,
    /// It is not in check and has no move.
    Stalemate,
    /// It is mated, but has a barterer and a check of its own.
    Barter,
    /// Neither side could ever mate.
    DeadMaterial,
    /// Fifty moves of each side had no capture and no pawn's advance.
    FiftyMoves,
    /// The position has stood three times.
    Repetition,
}

impl Position {
    /// Why the game is over, if it is. `earlier` has the [hashes](Self::hash) of its positions
    /// before this one.
    pub fn ending(&self, earlier: &[u64]) -> Option<Ending> {
        let hash = self.hash();
        if self.count_moves() == 0 {
            Some(self.ending_without_moves())
        } else if self.is_dead() {
            Some(Ending::DeadMaterial)
        } else if self.has_stalled() {
            Some(Ending::FiftyMoves)
        } else {
            (earlier.iter().filter(|&&other| other == hash).count() >= 2)
                .then_some(Ending::Repetition)
        }
    }

    /// How the game has ended, given that there is no legal move.
    pub fn ending_without_moves(&self) -> Ending {
        match self.in_check() {
            false => Ending::Stalemate,
            true if self.barters() => Ending::Barter,
            true => Ending::Checkmate,
        }
    }

    /// Whether the fifty-move rule has run out. It lets a turn finish, and a mate comes before it.
    #[inline]
    pub fn has_stalled(&self) -> bool {
        self.quiet_turns() >= MAX_QUIET_TURNS && !self.is_second_move()
    }

    /// Whether the pieces left can never mate. Where an ability might help to, play goes on.
    #[inline]
    pub fn is_dead(&self) -> bool {
        let board = &self.board;
        let (knights, bishops) = (board.all(Kind::Knight), board.all(Kind::Bishop));
        let others = self.occupied() ^ board.all(Kind::King);
        if others != knights | bishops {
            return false;
        }
        let on_one_colour =
            (bishops & Bitboard::DARK).is_empty() || (bishops & !Bitboard::DARK).is_empty();
        let is_too_little = !others.several() || knights.is_empty() && on_one_colour;
        others.is_empty()
            || is_too_little
                && self.abilities().iter().all(|ability| NO_HELP_TO_MATE.contains(&ability))
    }
}
