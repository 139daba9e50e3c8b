//! The abilities that say where an army may start.

use super::Ability::{Commander, Explorer, Pioneer};
use crate::layout::BACK_RANK;
use crate::{Bitboard, Kind, Piece};

impl Piece {
    /// Where it may start a game, in the army of `king`.
    pub fn starting_squares(self, king: Self) -> Bitboard {
        let ranks =
            |last: u8| (1..=last).flat_map(|rank| Bitboard::rank(self.side, rank)).collect();
        let back_rank = Bitboard::rank(self.side, 0);
        match self.kind {
            Kind::Pawn if self.abilities.has(Pioneer) => ranks(5),
            Kind::Pawn if self.abilities.has(Explorer) => ranks(2),
            Kind::Pawn => ranks(1),
            _ if king.abilities.has(Commander) => back_rank,
            kind => {
                back_rank.into_iter().filter(|at| BACK_RANK[at.file() as usize] == kind).collect()
            }
        }
    }
}
