//! How a game describes one setting.

use super::words::{self, MAX_TEXT_CHARS};

/// The stored form of 1.0 in a [`Kind::Decimal`].
pub(super) const DECIMAL_ONE: i32 = 1000;
/// The most stored values that one setting can have, since files count them in a byte.
pub(crate) const MAX_CELLS: usize = u8::MAX as usize;

/// A setting's type and range. `step` is how far the edit panel moves it; typed values may fall
/// between steps.
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs)]
#[non_exhaustive]
pub enum Kind {
    /// An integer.
    Whole { min: i32, max: i32, step: i32 },
    /// A number stored in thousandths: 1.3 is 1300.
    Decimal { min: i32, max: i32, step: i32 },
    /// One of these words, stored as its index. Replays store that too, so only append.
    Choice(&'static [&'static str]),
    /// A colour, stored as `0xRRGGBB`.
    Color,
    /// Up to 24 characters that the typeface has. It carries its defaults, one for each item.
    Text(&'static [&'static str]),
}

impl Kind {
    /// An integer from `min` to `max`.
    pub const fn whole(min: i32, max: i32, step: i32) -> Self {
        Self::Whole { min, max, step }
    }

    /// A decimal; all three arguments are in thousandths.
    pub const fn decimal(min: i32, max: i32, step: i32) -> Self {
        Self::Decimal { min, max, step }
    }

    /// The least and greatest stored value, and the step.
    pub(crate) fn range(self) -> (i32, i32, i32) {
        match self {
            Self::Whole { min, max, step } | Self::Decimal { min, max, step } => (min, max, step),
            Self::Choice(words) => (0, words.len() as i32 - 1, 1),
            Self::Color => (0, 0xFF_FFFF, 1),
            Self::Text(_) => (0, char::MAX as i32, 1),
        }
    }

    /// How many stored values make one item.
    pub(crate) const fn width(self) -> usize {
        if matches!(self, Self::Text(_)) { MAX_TEXT_CHARS } else { 1 }
    }
}

/// What the items of a list must satisfy together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ListRule {
    /// Nothing.
    Any,
    /// Each is greater than the one before.
    Rising,
    /// At least one is not zero, as for the parts of a ratio.
    NotAllZero,
}

/// One entry of a game's table of settings.
#[derive(Clone, Copy, Debug)]
pub struct Setting {
    pub(crate) key: &'static str,
    /// Its name in saved files, where each mode's value needs one of its own.
    pub(crate) stored_as: &'static str,
    /// The one mode that it is for, if it is not for all.
    pub(super) mode: Option<usize>,
    /// The one mode in which it makes a difference, though all can read it.
    pub(super) only_in: Option<usize>,
    pub(crate) label: &'static str,
    pub(crate) kind: Kind,
    default: &'static [i32],
    pub(crate) help: &'static str,
    pub(crate) group: &'static str,
    pub(crate) unit: &'static str,
    pub(crate) items: &'static [&'static str],
    pub(crate) rule: ListRule,
    /// The fewest items that a person may give.
    pub(crate) least: usize,
    pub(crate) cosmetic: bool,
}

impl Setting {
    /// `key` is its name in files, `label` its name on screen, and `default` holds one stored
    /// value, or one for each item of a [list](Self::list). For a text it is empty.
    pub const fn new(
        key: &'static str,
        label: &'static str,
        kind: Kind,
        default: &'static [i32],
    ) -> Self {
        let (help, group, unit, rule, least, cosmetic) = ("", "", "", ListRule::Any, 1, false);
        let (stored_as, mode, items) = (key, None, &[]);
        Self {
            key,
            stored_as,
            mode,
            only_in: None,
            label,
            kind,
            default,
            help,
            group,
            unit,
            items,
            rule,
            least,
            cosmetic,
        }
    }

    /// The same setting with the range and default that it has in one mode, which then keeps a
    /// value of its own, saved under `stored_as`. List it after the setting that it stands in for.
    pub const fn in_mode(
        self,
        mode: usize,
        stored_as: &'static str,
        kind: Kind,
        default: &'static [i32],
    ) -> Self {
        Self { mode: Some(mode), stored_as, kind, default, ..self }
    }

    /// Says that it makes no difference in any other mode. There the edit panel leaves it out, and
    /// games that differ only here share a score table.
    pub const fn only_in(self, mode: usize) -> Self {
        Self { only_in: Some(mode), ..self }
    }

    /// One sentence on what it does.
    pub const fn help(self, help: &'static str) -> Self {
        Self { help, ..self }
    }

    /// The tab of the edit panel that shows it. A group's settings stand together in the table.
    pub const fn group(self, group: &'static str) -> Self {
        Self { group, ..self }
    }

    /// What follows the number on screen, such as `"%"` or `" s"`.
    pub const fn unit(self, unit: &'static str) -> Self {
        Self { unit, ..self }
    }

    /// Makes it a list with one value for each of the named `items`.
    pub const fn list(self, items: &'static [&'static str], rule: ListRule) -> Self {
        assert!(items.len() * self.kind.width() <= MAX_CELLS);
        Self { items, rule, least: items.len(), ..self }
    }

    /// Lets a list be given with as few as `least` items. A list of texts is then that much
    /// shorter; any other keeps its defaults for the rest.
    pub const fn at_least(self, least: usize) -> Self {
        Self { least, ..self }
    }

    /// Says that the rules do not read it, so that games which differ only here share a score
    /// table. The wording of a text never counts, though the length of a list of them does.
    pub const fn cosmetic(self) -> Self {
        Self { cosmetic: true, ..self }
    }

    /// Its name in files and on the command line.
    pub fn key(&self) -> &'static str {
        self.key
    }

    /// What the edit panel calls one of its items.
    pub(crate) fn item_label(&self, item: usize) -> &'static str {
        self.items.get(item).unwrap_or(&self.label)
    }

    /// How many items it has room for.
    pub(crate) fn capacity(&self) -> usize {
        self.items.len().max(1)
    }

    /// How many stored values it has.
    pub(super) fn cells(&self) -> usize {
        self.capacity() * self.kind.width()
    }

    /// How many items `values` holds. Only a list of texts can fall short of its capacity.
    pub(crate) fn length(&self, values: &[i32]) -> usize {
        match self.kind {
            Kind::Text(_) => values.chunks(MAX_TEXT_CHARS).take_while(|text| text[0] != 0).count(),
            _ => values.len(),
        }
    }

    /// Its stored values by default.
    pub(crate) fn defaults(&self) -> impl Iterator<Item = i32> {
        let texts = if let Kind::Text(texts) = self.kind { texts } else { &[] };
        let encoded = texts.iter().flat_map(|text| words::encode(text).expect("a valid default"));
        self.default.iter().copied().chain(encoded)
    }

    pub(super) fn accepts(&self, values: &[i32]) -> bool {
        if values.len() != self.cells() {
            return false;
        }
        if let Kind::Text(_) = self.kind {
            let (texts, blanks) = values.split_at(self.length(values) * MAX_TEXT_CHARS);
            return self.length(values) >= self.least
                && texts.chunks(MAX_TEXT_CHARS).all(words::is_encoded)
                && blanks.iter().all(|&cell| cell == 0);
        }
        let (min, max, _) = self.kind.range();
        values.iter().all(|value| (min..=max).contains(value))
            && match self.rule {
                ListRule::Any => true,
                ListRule::Rising => values.is_sorted_by(|a, b| a < b),
                ListRule::NotAllZero => values.iter().any(|&value| value != 0),
            }
    }
}
