//! The upgrades that a run gathers.

use super::legacy::{Feat, Feats};
use super::store::{stored_enum, stored_struct};
use super::tuning::{MAX_RANK, gift_step};
use arrayvec::ArrayVec;
use pentacade_core::rng::Rng;

stored_enum!(Gift {
    Firepower,
    Shield,
    Aegis,
    TrapSense,
    Swift,
    FarSight,
    Lean,
    Brood,
    Harvest,
    Vigour,
    Halo,
    Reach,
    Mend,
    Siphon,
    Riptide,
    SecondWind,
});

const GIFTS: usize = Gift::ALL.len();
pub type Offer = [Gift; 3];

impl Gift {
    pub fn max_rank(self) -> u8 {
        match self {
            Self::SecondWind | Self::Riptide => 1,
            Self::FarSight | Self::TrapSense => 2,
            _ => MAX_RANK,
        }
    }

    /// The feat of an earlier run without which it is never offered.
    pub fn unlocked_by(self) -> Option<Feat> {
        match self {
            Self::Siphon => Some(Feat::Destroyer),
            Self::Riptide => Some(Feat::Orofice),
            Self::SecondWind => Some(Feat::Heptarch),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Gifts {
    ranks: [u8; GIFTS],
}
stored_struct!(Gifts { ranks });

impl Gifts {
    pub fn rank(&self, gift: Gift) -> u8 {
        self.ranks[gift as usize]
    }

    /// What its ranks add up to, in the gift's own unit.
    pub fn bonus(&self, gift: Gift) -> f32 {
        f32::from(self.rank(gift)) * gift_step(gift)
    }

    pub fn grant(&mut self, gift: Gift) {
        self.ranks[gift as usize] = (self.rank(gift) + 1).min(gift.max_rank());
    }

    pub fn is_sound(&self) -> bool {
        Gift::ALL.iter().all(|&gift| self.rank(gift) <= gift.max_rank())
    }

    /// Three different gifts that can still be raised, if there are as many.
    pub fn draw(&self, inherited: Feats, rng: &mut Rng) -> Option<Offer> {
        let is_open = |gift: &Gift| {
            self.rank(*gift) < gift.max_rank()
                && gift.unlocked_by().is_none_or(|it| inherited.has(it))
        };
        let mut open: ArrayVec<Gift, GIFTS> = Gift::ALL.iter().copied().filter(is_open).collect();
        rng.shuffle(&mut open);
        open.first_chunk().copied()
    }
}
