//! The account of every unit of every good: what is held equals what was made less what was used.

use super::data::Good;
use super::stock::{LIMIT, Stock};
use alloc::vec::Vec;
use nanoserde::{DeBin, SerBin};

/// How many turns the graphs go back.
pub const HISTORY: usize = 100;

/// The rules by which goods appear.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Start,
    Foraged,
    Gathered,
    Produced,
    Refunded,
    Conjured,
    Captured,
}

/// The rules by which goods vanish.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Drain {
    Eaten,
    Starved,
    Refined,
    Buildings,
    Vehicles,
    Research,
    Magic,
    Escaped,
    Fallen,
    /// To the seat that [captured](Source::Captured) it.
    Lost,
}

impl Source {
    pub const ALL: [Self; 7] = [
        Self::Start,
        Self::Foraged,
        Self::Gathered,
        Self::Produced,
        Self::Refunded,
        Self::Conjured,
        Self::Captured,
    ];
}

impl Drain {
    pub const ALL: [Self; 10] = [
        Self::Eaten,
        Self::Starved,
        Self::Refined,
        Self::Buildings,
        Self::Vehicles,
        Self::Research,
        Self::Magic,
        Self::Escaped,
        Self::Fallen,
        Self::Lost,
    ];
}

/// One good's totals since the start.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, SerBin, DeBin)]
pub struct Account {
    made: [u64; 7],
    used: [u64; 10],
}

impl Account {
    pub fn made(&self, source: Source) -> u64 {
        self.made[source as usize]
    }

    pub fn used(&self, drain: Drain) -> u64 {
        self.used[drain as usize]
    }
}

/// One turn of the graphs. Vehicles' prices and refunds are left out of its flows.
#[derive(Clone, Copy, Debug, Default, SerBin, DeBin)]
pub struct Sample {
    pub held: Stock,
    pub made: Stock,
    pub used: Stock,
}

pub struct Ledger {
    pub(super) accounts: [Account; Good::COUNT],
    pub(super) this_turn: Sample,
    /// Oldest first.
    pub(super) history: Vec<Sample>,
}

impl Ledger {
    pub(super) fn new() -> Self {
        let (accounts, history) = ([Account::default(); Good::COUNT], Vec::with_capacity(HISTORY));
        Self { accounts, this_turn: Sample::default(), history }
    }

    pub(super) fn copy_from(&mut self, other: &Self) {
        (self.accounts, self.this_turn) = (other.accounts, other.this_turn);
        self.history.clone_from(&other.history);
    }

    pub fn account(&self, good: Good) -> &Account {
        &self.accounts[good as usize]
    }

    pub fn history(&self) -> &[Sample] {
        &self.history
    }

    /// Adds as much of `amount` to `stock` as [`LIMIT`] allows.
    pub(super) fn make(&mut self, stock: &mut Stock, good: Good, amount: u32, source: Source) {
        let amount = amount.min(LIMIT - stock[good]);
        stock[good] += amount;
        let total = &mut self.accounts[good as usize].made[source as usize];
        *total = total.saturating_add(amount.into());
        if !matches!(source, Source::Start | Source::Refunded) {
            self.this_turn.made.count(good, amount);
        }
    }

    /// Takes as much of `amount` as `stock` has, and returns that.
    pub(super) fn spend(
        &mut self,
        stock: &mut Stock,
        good: Good,
        amount: u32,
        drain: Drain,
    ) -> u32 {
        let amount = amount.min(stock[good]);
        stock[good] -= amount;
        let total = &mut self.accounts[good as usize].used[drain as usize];
        *total = total.saturating_add(amount.into());
        if drain != Drain::Vehicles {
            self.this_turn.used.count(good, amount);
        }
        amount
    }

    pub(super) fn make_all(&mut self, stock: &mut Stock, goods: Stock, source: Source) {
        goods.iter().for_each(|(good, amount)| self.make(stock, good, amount, source));
    }

    pub(super) fn spend_all(&mut self, stock: &mut Stock, goods: Stock, drain: Drain) {
        for (good, amount) in goods.iter() {
            self.spend(stock, good, amount, drain);
        }
    }

    pub(super) fn close_turn(&mut self, held: Stock) {
        if self.history.len() == HISTORY {
            self.history.remove(0);
        }
        self.history.push(Sample { held, ..core::mem::take(&mut self.this_turn) });
    }
}
