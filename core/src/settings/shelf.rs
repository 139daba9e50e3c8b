//! The settings that are chosen on the title screen, and decide where a game is saved.

use super::{Kind, Setting, Settings};

const MODE: &str = "mode";
const SLOT: &str = "slot";
/// It stands in for a slot: a game for two is saved apart from a game for one.
const PLAYERS: &str = "players";

/// A place for one saved game. Both count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Shelf {
    pub mode: usize,
    pub slot: usize,
}

/// The names of a game's modes. A game without a `mode` setting has one.
pub(crate) fn modes(table: &[Setting]) -> &'static [&'static str] {
    match table.iter().find(|setting| setting.is_mode()) {
        Some(Setting { kind: Kind::Choice(words), .. }) => words,
        _ => &["game"],
    }
}

/// Whether any mode can have more than one saved game.
pub(crate) fn has_slots(table: &[Setting]) -> bool {
    table.iter().any(|setting| setting.is_slot() && setting.slots() > 1)
}

fn slot_in(table: &[Setting], mode: usize) -> Option<usize> {
    table.iter().rposition(|it| it.is_slot() && it.mode.is_none_or(|only| only == mode))
}

impl Shelf {
    pub fn all(table: &'static [Setting]) -> impl Iterator<Item = Self> {
        (0..modes(table).len()).flat_map(move |mode| {
            let slots = slot_in(table, mode).map_or(1, |index| table[index].slots());
            (0..slots).map(move |slot| Self { mode, slot })
        })
    }
}

impl Setting {
    fn is_mode(&self) -> bool {
        self.key == MODE && matches!(self.kind, Kind::Choice(_))
    }

    fn is_slot(&self) -> bool {
        matches!(self.key, SLOT | PLAYERS) && matches!(self.kind, Kind::Whole { min: 1, .. })
    }

    pub(crate) fn counts_players(&self) -> bool {
        self.is_slot() && self.key == PLAYERS
    }

    /// How many saved games a slot setting chooses among.
    pub(crate) fn slots(&self) -> usize {
        self.kind.range().1 as usize
    }

    pub(crate) fn picks_shelf(&self) -> bool {
        self.is_mode() || self.is_slot()
    }
}

impl Settings {
    pub(super) fn mode(&self) -> usize {
        let index = self.table.iter().position(Setting::is_mode);
        index.map_or(0, |index| self.values[self.span(index).start] as usize)
    }

    /// The setting that picks among the present mode's saved games.
    pub(crate) fn slot_setting(&self) -> Option<&'static Setting> {
        slot_in(self.table, self.mode()).map(|index| &self.table[index])
    }

    pub(crate) fn shelf(&self) -> Shelf {
        let slot = self.slot_setting().map_or(0, |setting| self.whole(setting.key) as usize - 1);
        Shelf { mode: self.mode(), slot }
    }

    pub(crate) fn set_shelf(&mut self, Shelf { mode, slot }: Shelf) {
        if let Some(index) = self.table.iter().position(Setting::is_mode) {
            self.adjust(index, 0, mode as i32);
        }
        if let Some(index) = slot_in(self.table, self.mode()) {
            self.adjust(index, 0, slot as i32 + 1);
        }
    }
}
