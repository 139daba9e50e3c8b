//! What belongs to one seat but stands on no tile.

use super::data::{Good, Spell};
use super::land::Pos;
use super::ledger::{Drain, Ledger};
use super::list::List;
use super::protocol::Notice;
use super::research::Lore;
use super::seats::Standing;
use super::stock::capped;
use super::war::{Battle, Sighting};
use alloc::vec::Vec;
use nanoserde::{DeBin, SerBin};

/// Room for this many is made at the start. A seat that outgrows it allocates.
const RESERVED_SIGHTINGS: usize = 512;

/// A spell that lasts.
#[derive(Clone, Copy, Debug, Default, SerBin, DeBin)]
pub struct Aura {
    pub spell: Spell,
    pub last_turn: u32,
    /// In percent of the usual.
    pub strength: u32,
}

pub struct Player {
    /// Where it started, whoever holds that now.
    pub castle: Pos,
    pub standing: Standing,
    pub lore: Lore,
    pub ledger: Ledger,
    pub spells: List<Spell, 32>,
    pub auras: List<Aura, 16>,
    /// The volcanoes that it has sighted. Later ones show on the map, but in no list.
    pub volcanoes: List<Pos, 128>,
    /// What the last turn brought. When it is full, the least urgent makes way.
    pub report: List<Notice, 24>,
    pub(super) sightings: Vec<Sighting>,
    /// How many rival forces were in sight, and whether a Pylon was aimed at it.
    pub(super) alarms: (u32, bool),
    /// Its latest battles, oldest first.
    pub battles: List<Battle, 16>,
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
            standing: Standing::default(),
            sightings: Vec::with_capacity(RESERVED_SIGHTINGS),
            alarms: (0, false),
            battles: List::default(),
        }
    }

    pub(super) fn copy_from(&mut self, other: &Self) {
        let Self {
            castle,
            standing,
            lore,
            spells,
            auras,
            volcanoes,
            report,
            alarms,
            battles,
            ref ledger,
            ref sightings,
        } = *other;
        (self.standing, self.alarms, self.battles) = (standing, alarms, battles);
        self.sightings.clone_from(sightings);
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
        let urgency = |it: &Notice| it.news.urgency();
        let least = (0..self.report.len()).min_by_key(|&index| urgency(&self.report[index]));
        if let Some(least) = least
            .filter(|&it| self.report.is_full() && urgency(&self.report[it]) < urgency(&notice))
        {
            self.report.remove(least);
        }
        self.report.push(notice);
    }
}
