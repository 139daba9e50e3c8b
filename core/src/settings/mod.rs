//! Settings, declared once a game. The one table drives the edit panel, validation, the command
//! line, settings files and replays.
//!
//! ```
//! use pentacade_core::settings::{Kind, Setting, Settings, Value};
//!
//! const TABLE: &[Setting] = &[Setting::new("lives", "Lives", Kind::whole(1, 9, 1), &[3])];
//!
//! let mut settings = Settings::new(TABLE);
//! settings.set("lives", &Value::Number(5.0)).unwrap();
//! assert_eq!(settings.whole("lives"), 5);
//!
//! let refusal = settings.set("lives", &Value::Number(0.0)).unwrap_err();
//! assert_eq!(refusal.to_string(), "lives cannot be 0: it must be a whole number from 1 to 9");
//! ```

mod declare;
mod parse;
mod rule_set;
mod shelf;
#[cfg(test)]
mod tests;
mod text;
mod words;

pub use declare::{Kind, ListRule, Setting};
pub use parse::{SettingError, Value};
pub use text::Toml;

pub(crate) use declare::MAX_CELLS;
pub(crate) use shelf::{Shelf, has_slots, modes};
pub use text::Capitalized;
pub(crate) use text::{Differences, Shown};
pub(crate) use words::{MAX_TEXT_CHARS, TextError};

use alloc::vec::Vec;
use core::fmt::Display;
use core::ops::Range;
use declare::DECIMAL_ONE;

/// A valid value for every setting of one game.
///
/// Values are held as integers (see [`Kind`]), so they compare and store exactly. The getters
/// panic on a key that is not in the table, which is a bug in the game.
#[derive(Clone, Debug)]
pub struct Settings {
    table: &'static [Setting],
    values: Vec<i32>,
}

impl PartialEq for Settings {
    fn eq(&self, other: &Self) -> bool {
        self.values == other.values
    }
}

impl Settings {
    /// The defaults of `table`.
    pub fn new(table: &'static [Setting]) -> Self {
        let settings = Self { table, values: table.iter().flat_map(Setting::defaults).collect() };
        debug_assert!(settings.iter().all(|(setting, values)| setting.accepts(values)));
        settings
    }

    /// The declarations.
    pub fn table(&self) -> &'static [Setting] {
        self.table
    }

    /// The stored values of `key`: one, or one for each item of a list.
    pub fn list(&self, key: &str) -> &[i32] {
        &self.values[self.span(self.declared(key))]
    }

    /// How many items a list has.
    pub fn length(&self, key: &str) -> usize {
        self.table[self.declared(key)].length(self.list(key))
    }

    /// Item `index` of a text setting; empty beyond the list's [length](Self::length).
    pub fn text(&self, key: &str, index: usize) -> impl Display + Copy + use<'_> {
        words::Decoded(self.list(key).chunks(MAX_TEXT_CHARS).nth(index).unwrap_or_default())
    }

    /// A whole number, or the index of a choice.
    pub fn whole(&self, key: &str) -> i32 {
        self.list(key)[0]
    }

    /// Item `index` of a decimal setting; 0 if it is not a list.
    pub fn decimal(&self, key: &str, index: usize) -> f32 {
        self.list(key)[index] as f32 / DECIMAL_ONE as f32
    }

    /// The setting that a person means by `key`.
    pub fn find(&self, key: &str) -> Result<&'static Setting, SettingError> {
        parse::find_key(self.table, key).map(|key| &self.table[self.declared(key)])
    }

    /// Sets `key` from what a person typed, or changes nothing and says what is allowed. Set
    /// `mode` first, since it decides the range of any setting that is [its own](Setting::in_mode).
    pub fn set(&mut self, key: &str, value: &Value) -> Result<(), SettingError> {
        let key = parse::find_key(self.table, key)?;
        let index = self.declared(key);
        let by_mode = self.table.iter().any(|other| other.key == key && other.mode.is_some());
        let mode = by_mode.then(|| modes(self.table)[self.mode()]);
        let values = parse::read(&self.table[index], value, mode)?;
        self.values_mut(index).copy_from_slice(&values);
        Ok(())
    }

    /// Each setting of every mode, with its stored values.
    pub(crate) fn iter(&self) -> impl Iterator<Item = (&'static Setting, &[i32])> {
        self.table.iter().enumerate().map(|(i, setting)| (setting, &self.values[self.span(i)]))
    }

    /// The same, leaving out what only other modes use.
    pub(crate) fn in_force(&self) -> impl Iterator<Item = (&'static Setting, &[i32])> {
        self.iter().enumerate().filter(|&(index, _)| self.is_in_force(index)).map(|(_, it)| it)
    }

    pub(crate) fn is_in_force(&self, index: usize) -> bool {
        self.index_of(self.table[index].key) == Some(index)
    }

    /// Stores `values` for the table's entry `index` if they are valid there.
    pub(crate) fn store(&mut self, index: usize, values: &[i32]) -> bool {
        let valid = self.table[index].accepts(values);
        if valid {
            self.values_mut(index).copy_from_slice(values);
        }
        valid
    }

    /// Sets one item as nearly to `wanted` as is allowed. In a rising list its neighbours give way.
    pub(crate) fn adjust(&mut self, index: usize, item: usize, wanted: i32) {
        let setting = &self.table[index];
        let (min, max, step) = setting.kind.range();
        let values = self.values_mut(index);
        values[item] = wanted.clamp(min, max);
        match setting.rule {
            ListRule::Any => {}
            ListRule::NotAllZero if values.iter().any(|&value| value != 0) => {}
            ListRule::NotAllZero => values[item] = step,
            ListRule::Rising => {
                let (before, after) = (item as i32, (values.len() - 1 - item) as i32);
                values[item] = wanted.clamp(min + before * step, max - after * step);
                for later in item + 1..values.len() {
                    if values[later] <= values[later - 1] {
                        values[later] = values[later - 1] + step;
                    }
                }
                for earlier in (0..item).rev() {
                    if values[earlier] >= values[earlier + 1] {
                        values[earlier] = values[earlier + 1] - step;
                    }
                }
            }
        }
    }

    /// Sets one item of a text setting.
    pub(crate) fn set_text(
        &mut self,
        index: usize,
        item: usize,
        text: &str,
    ) -> Result<(), TextError> {
        let cells = words::encode(text)?;
        self.values_mut(index)[item * MAX_TEXT_CHARS..][..MAX_TEXT_CHARS].copy_from_slice(&cells);
        Ok(())
    }

    /// Shortens a list of texts, or lengthens it with its defaults.
    pub(crate) fn resize(&mut self, index: usize, length: usize) {
        let setting = &self.table[index];
        let values = self.values_mut(index);
        let end = length.clamp(setting.least, setting.capacity()) * MAX_TEXT_CHARS;
        let kept = setting.length(values) * MAX_TEXT_CHARS;
        values.iter_mut().zip(setting.defaults()).skip(kept).for_each(|(cell, code)| *cell = code);
        values[end..].fill(0);
    }

    /// Takes the values of `other`, which has the same table, without allocating.
    pub(crate) fn copy_from(&mut self, other: &Self) {
        self.values.copy_from_slice(&other.values);
    }

    /// Takes those values of `after` that differ from `before`.
    pub(crate) fn copy_changes(&mut self, before: &Self, after: &Self) {
        for (index, ((_, old), (_, new))) in before.iter().zip(after.iter()).enumerate() {
            if old != new {
                self.values_mut(index).copy_from_slice(new);
            }
        }
    }

    /// Returns to the defaults without allocating, but keeps the shelf and what other modes use.
    pub(crate) fn reset(&mut self) {
        for (index, setting) in self.table.iter().enumerate() {
            if self.is_in_force(index) && !setting.picks_shelf() {
                let values = self.values_mut(index).iter_mut();
                values.zip(setting.defaults()).for_each(|(value, default)| *value = default);
            }
        }
    }

    /// Where `key` stands in the table, for the present mode.
    pub(crate) fn index_of(&self, key: &str) -> Option<usize> {
        self.table.iter().rposition(|setting| {
            setting.key == key && setting.mode.is_none_or(|mode| mode == self.mode())
        })
    }

    fn declared(&self, key: &str) -> usize {
        self.index_of(key).unwrap_or_else(|| panic!("the setting {key} is not declared"))
    }

    fn values_mut(&mut self, index: usize) -> &mut [i32] {
        let span = self.span(index);
        &mut self.values[span]
    }

    fn span(&self, index: usize) -> Range<usize> {
        let start = self.table[..index].iter().map(Setting::cells).sum();
        start..start + self.table[index].cells()
    }
}
