//! Which pieces carry which abilities.

use super::{Abilities, Ability};
use crate::{Bitboard, Square, zobrist};
use core::ops::Index;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Carriers {
    by_ability: [Bitboard; Ability::COUNT],
    /// The squares of the pieces that have any.
    pub all: Bitboard,
    /// The abilities that any piece has.
    pub present: Abilities,
    pub key: u64,
}

impl Carriers {
    pub const NONE: Self = Self {
        by_ability: [Bitboard::EMPTY; Ability::COUNT],
        all: Bitboard::EMPTY,
        present: Abilities::NONE,
        key: 0,
    };

    #[inline]
    pub fn on(&self, square: Square) -> Abilities {
        if !self.all.has(square) {
            return Abilities::NONE;
        }
        self.present.iter().filter(|&ability| self[ability].has(square)).collect()
    }

    #[inline]
    pub fn put(&mut self, square: Square, abilities: Abilities) {
        for ability in abilities.iter() {
            self.by_ability[ability as usize] |= square.bit();
            self.all |= square.bit();
            self.present = self.present.with(ability);
            self.key ^= zobrist::ability(ability, square);
        }
    }

    #[inline]
    pub fn take(&mut self, square: Square) -> Abilities {
        let abilities = self.on(square);
        self.all &= !square.bit();
        for ability in abilities.iter() {
            self.by_ability[ability as usize] ^= square.bit();
            self.key ^= zobrist::ability(ability, square);
            if self[ability].is_empty() {
                self.present = self.present.without(ability);
            }
        }
        abilities
    }
}

impl Index<Ability> for Carriers {
    type Output = Bitboard;

    #[inline]
    fn index(&self, ability: Ability) -> &Bitboard {
        &self.by_ability[ability as usize]
    }
}
