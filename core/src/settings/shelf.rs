//! The settings that are chosen on the title screen, and decide where a game is saved.

use super::{Kind, Setting, Settings};

const MODE: &str = "mode";
const SLOT: &str = "slot";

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

/// How many games of each mode can be saved.
pub(crate) fn slots(table: &[Setting]) -> usize {
    table.iter().find(|setting| setting.is_slot()).map_or(1, |slot| slot.kind.range().1 as usize)
}

impl Shelf {
    pub fn all(table: &[Setting]) -> impl Iterator<Item = Self> + use<> {
        let slots = slots(table);
        (0..modes(table).len())
            .flat_map(move |mode| (0..slots).map(move |slot| Self { mode, slot }))
    }
}

impl Setting {
    fn is_mode(&self) -> bool {
        self.key == MODE && matches!(self.kind, Kind::Choice(_))
    }

    fn is_slot(&self) -> bool {
        self.key == SLOT && matches!(self.kind, Kind::Whole { min: 1, .. })
    }

    pub(crate) fn picks_shelf(&self) -> bool {
        self.is_mode() || self.is_slot()
    }
}

impl Settings {
    pub(crate) fn shelf(&self) -> Shelf {
        let value = |is_it: fn(&Setting) -> bool| {
            self.iter().find(|(setting, _)| is_it(setting)).map(|(_, values)| values[0] as usize)
        };
        Shelf {
            mode: value(Setting::is_mode).unwrap_or(0),
            slot: value(Setting::is_slot).map_or(0, |number| number - 1),
        }
    }

    pub(crate) fn set_shelf(&mut self, Shelf { mode, slot }: Shelf) {
        if let Some(index) = self.table.iter().position(Setting::is_mode) {
            self.adjust(index, 0, mode as i32);
        }
        if let Some(index) = self.table.iter().position(Setting::is_slot) {
            self.adjust(index, 0, slot as i32 + 1);
        }
    }
}
