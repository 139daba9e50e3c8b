//! What belongs to one seat but stands on no tile.

use super::data::{Good, Spell};
use super::land::Pos;
use super::ledger::{Drain, Ledger};
use super::list::List;
use super::protocol::Notice;
use super::research::Lore;
use super::stock::capped;
use alloc::vec::Vec;
use nanoserde::{DeBin, SerBin};

/// A spell that lasts.
#[derive(Clone, Copy, Debug, Default, SerBin, DeBin)]
pub struct Aura {
    pub spell: Spell,
    pub last_turn: u32,
    /// In percent of the usual.
    pub strength: u32,
}

pub struct Player {
    pub castle: Pos,
    pub lore: Lore,
    pub ledger: Ledger,
    pub spells: List<Spell, 32>,
    pub auras: List<Aura, 16>,
    /// The volcanoes that it has sighted. Later ones show on the map, but in no list.
    pub volcanoes: List<Pos, 128>,
    /// What the last turn brought. When it is full, only what needs the player gets in.
    pub report: List<Notice, 24>,
}

impl Player {
    pub(super) fn new(castle: Pos) -> Self {
        Self {
            castle,
            lore: Lore::NONE,
            ledger: Ledger::new(),
            spells: List::default(),
            auras: List::default(),
            volcanoes: List::default(),
            report: List::default(),
        }
    }

    pub(super) fn copy_from(&mut self, other: &Self) {
        let Self { castle, lore, spells, auras, volcanoes, report, ref ledger } = *other;
        (self.castle, self.lore, self.spells) = (castle, lore, spells);
        (self.auras, self.volcanoes, self.report) = (auras, volcanoes, report);
        self.ledger.copy_from(ledger);
    }

    /// In percent: 100 unless `spell` is in force.
    pub fn aura(&self, spell: Spell) -> u32 {
        self.auras.iter().find(|aura| aura.spell == spell).map_or(100, |aura| aura.strength)
    }

    pub fn escaped(&self) -> u32 {
        capped(self.ledger.account(Good::People).used(Drain::Escaped))
    }

    pub(super) fn note(&mut self, notice: Notice) {
        if self.report.is_full()
            && notice.news.needs_player()
            && let Some(minor) = self.report.iter().position(|it| !it.news.needs_player())
        {
            self.report.remove(minor);
        }
        self.report.push(notice);
    }
}
