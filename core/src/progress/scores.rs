//! One game's score tables: one for each set of rules, and for each day of a daily game.

use crate::clock::Date;
use crate::file::{Damaged, FileError, FileKind, Writer};
use crate::settings::{Kind, Setting, Settings};
use alloc::vec::Vec;
use arrayvec::ArrayVec;

/// The places in a table.
pub(crate) const PLACES: usize = 10;
/// Over five years of daily games. Beyond that, the earliest day makes room.
const MAX_TABLES: usize = 2000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Entry {
    pub points: u32,
    pub details: [u32; 2],
    pub seed: u64,
    pub date: Date,
}

impl Entry {
    /// A finished attempt may be offered again on a later day, after a reload or an import.
    pub fn is_attempt(&self, points: u32, details: [u32; 2], seed: u64) -> bool {
        (self.points, self.details, self.seed) == (points, details, seed)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Table {
    pub rules: Settings,
    /// The seed, if it is a daily game's.
    pub day: Option<u64>,
    /// Best first. Of equal scores, the earlier.
    pub entries: ArrayVec<Entry, PLACES>,
}

impl Table {
    pub fn is_for(&self, rules: &Settings, day: Option<u64>) -> bool {
        self.day == day && self.rules.same_rules(rules)
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Scores(Vec<Table>);

impl Scores {
    pub fn tables(&self) -> &[Table] {
        &self.0
    }

    pub fn entries(&self, rules: &Settings, day: Option<u64>) -> &[Entry] {
        self.0.iter().find(|table| table.is_for(rules, day)).map_or(&[], |table| &table.entries)
    }

    /// Gives `entry` its place, if it earns one and is not there already.
    pub fn enter(&mut self, rules: &Settings, day: Option<u64>, entry: Entry) {
        let index = self.0.iter().position(|table| table.is_for(rules, day));
        let index = index.unwrap_or_else(|| self.add_table(rules, day));
        let entries = &mut self.0[index].entries;
        let place = entries.partition_point(|above| above.points >= entry.points);
        let Entry { points, details, seed, .. } = entry;
        if place < PLACES && !entries.iter().any(|known| known.is_attempt(points, details, seed)) {
            entries.truncate(PLACES - 1);
            entries.insert(place, entry);
        }
    }

    pub fn merge(&mut self, other: &Self) {
        for Table { rules, day, entries } in &other.0 {
            entries.iter().for_each(|&entry| self.enter(rules, *day, entry));
        }
    }

    fn add_table(&mut self, rules: &Settings, day: Option<u64>) -> usize {
        if self.0.len() == MAX_TABLES {
            // With no daily table to drop, an edited one goes before a standard one.
            let worth = |table: &Table| {
                let is_standard = table.rules.same_rules(&table.rules.with_standard_rules());
                (table.day.unwrap_or(u64::MAX), is_standard)
            };
            let least = (0..MAX_TABLES).min_by_key(|&index| worth(&self.0[index]));
            self.0.remove(least.unwrap_or(0));
        }
        self.0.push(Table { rules: rules.clone(), day, entries: ArrayVec::new() });
        self.0.len() - 1
    }

    pub(super) fn parse(table: &'static [Setting], file: &[u8]) -> Result<Self, FileError> {
        FileKind::Scores.read(file, |reader| {
            let mut tables = Vec::new();
            for _ in 0..reader.count(MAX_TABLES)? {
                let mut rules = Settings::new(table);
                reader.settings(&mut rules)?;
                let (day, mut entries) = (reader.value()?, ArrayVec::<Entry, PLACES>::new());
                for _ in 0..reader.count(PLACES)? {
                    let (points, details, seed, date) = reader.value()?;
                    let date = Date::from_number(date).ok_or(Damaged)?;
                    entries.push(Entry { points, details, seed, date });
                }
                Damaged::unless(entries.is_sorted_by(|a, b| a.points >= b.points))?;
                tables.push(Table { rules, day, entries });
            }
            Ok(Self(tables))
        })
    }

    pub(super) fn file(&self) -> Vec<u8> {
        // Defaults are stored too, so that a table keeps its rules if a release changes them.
        let counts = |setting: &Setting, values: &[i32]| match setting.kind {
            Kind::Text(_) => setting.length(values) < setting.capacity(),
            _ => !setting.cosmetic,
        };
        let mut out = Writer::default();
        out.count(self.0.len());
        for Table { rules, day, entries } in &self.0 {
            out.some_settings(rules, counts);
            out.value(day);
            out.count(entries.len());
            for &Entry { points, details, seed, date } in entries {
                out.value(&(points, details, seed, date.number()));
            }
        }
        FileKind::Scores.seal(&out.0)
    }
}
