//! Amounts of goods, and arithmetic that cannot overflow.

use super::data::Good;
use alloc::vec::Vec;
use core::ops::{Index, IndexMut};
use nanoserde::{DeBin, DeBinErr, SerBin};

/// The most of anything in one place. Whatever would pass it is not made, or not moved.
pub const LIMIT: u32 = 1_000_000_000;

/// `value` times `percent`, up to [`LIMIT`].
pub fn scaled(value: u32, percent: u32) -> u32 {
    capped(u64::from(value) * u64::from(percent) / 100)
}

pub fn capped(value: u64) -> u32 {
    value.min(LIMIT.into()) as u32
}

/// The whole units that a `rate` in hundredths gives on `turn`. Over any hundred turns they add up
/// to `rate`, so nothing has to remember a fraction.
pub fn due(rate: u32, turn: u32) -> u32 {
    let (fraction, phase) = (rate % 100, turn % 100);
    rate / 100 + fraction * (phase + 1) / 100 - fraction * phase / 100
}

/// An amount of each good.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stock([u32; Good::COUNT]);

impl Stock {
    pub const EMPTY: Self = Self([0; Good::COUNT]);

    pub const fn of(amounts: &[(Good, u32)]) -> Self {
        let (mut stock, mut index) = (Self::EMPTY, 0);
        while index < amounts.len() {
            stock.0[amounts[index].0 as usize] = amounts[index].1;
            index += 1;
        }
        stock
    }

    /// The goods that there are any of.
    pub fn iter(self) -> impl Iterator<Item = (Good, u32)> + Clone {
        Good::all().zip(self.0).filter(|&(_, amount)| amount > 0)
    }

    /// Each amount times `percent`, rounded up.
    pub fn share(self, percent: u64) -> Self {
        Self(self.0.map(|amount| capped(percent.saturating_mul(amount.into()).div_ceil(100))))
    }

    /// The first good of which it has less than `price`, and how much less.
    pub fn shortfall(&self, price: Self) -> Option<(Good, u32)> {
        let short = price.iter().find(|&(good, amount)| self[good] < amount);
        short.map(|(good, amount)| (good, amount - self[good]))
    }

    /// For a tally, where reaching [`LIMIT`] loses nothing real.
    pub fn count(&mut self, good: Good, amount: u32) {
        self[good] = self[good].saturating_add(amount).min(LIMIT);
    }

    pub fn count_all(&mut self, other: &Self) {
        for (own, other) in self.0.iter_mut().zip(other.0) {
            *own = (*own + other).min(LIMIT);
        }
    }
}

impl Index<Good> for Stock {
    type Output = u32;

    fn index(&self, good: Good) -> &u32 {
        &self.0[good as usize]
    }
}

impl IndexMut<Good> for Stock {
    fn index_mut(&mut self, good: Good) -> &mut u32 {
        &mut self.0[good as usize]
    }
}

/// A bit for each good that there is any of, then those amounts, so that goods can be added later.
impl SerBin for Stock {
    fn ser_bin(&self, out: &mut Vec<u8>) {
        self.iter().fold(0_u32, |bits, (good, _)| bits | 1 << good as u32).ser_bin(out);
        self.iter().for_each(|(_, amount)| amount.ser_bin(out));
    }
}

impl DeBin for Stock {
    fn de_bin(offset: &mut usize, bytes: &[u8]) -> Result<Self, DeBinErr> {
        let (bits, mut stock) = (u32::de_bin(offset, bytes)?, Self::EMPTY);
        for good in Good::all().filter(|&good| bits >> good as u32 & 1 == 1) {
            stock[good] = u32::de_bin(offset, bytes)?;
        }
        let is_sound = bits >> Good::COUNT == 0 && stock.0.iter().all(|&amount| amount <= LIMIT);
        if is_sound { Ok(stock) } else { Err(DeBinErr::new(*offset, 0, 0)) }
    }
}
