//! Sets of abilities.

use super::Ability;
use core::{fmt, iter};

/// A set of abilities.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Abilities(u64);

impl Abilities {
    /// No ability.
    pub const NONE: Self = Self(0);

    /// The set stored as `bits`, unless one of them stands for no ability.
    pub const fn from_bits(bits: u64) -> Option<Self> {
        if bits >> Ability::COUNT == 0 { Some(Self(bits)) } else { None }
    }

    /// Its stored form: a bit for each place in [`Ability::ALL`].
    pub const fn bits(self) -> u64 {
        self.0
    }

    /// Whether it has none.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// How many it has.
    #[inline]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether it has `ability`.
    #[inline]
    pub const fn has(self, ability: Ability) -> bool {
        self.0 >> ability as u8 & 1 != 0
    }

    /// The same and `ability`.
    #[inline]
    pub const fn with(self, ability: Ability) -> Self {
        Self(self.0 | 1 << ability as u8)
    }

    /// The same but for `ability`.
    #[inline]
    pub const fn without(self, ability: Ability) -> Self {
        Self(self.0 & !(1 << ability as u8))
    }

    /// Each of them, in order.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Ability> + Clone {
        let mut left = self.0;
        iter::from_fn(move || {
            let ability = *Ability::ALL.get(left.trailing_zeros() as usize)?;
            left &= left - 1;
            Some(ability)
        })
    }
}

impl FromIterator<Ability> for Abilities {
    #[inline]
    fn from_iter<T: IntoIterator<Item = Ability>>(abilities: T) -> Self {
        abilities.into_iter().fold(Self::NONE, Self::with)
    }
}

impl fmt::Debug for Abilities {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_set().entries(self.iter()).finish()
    }
}
