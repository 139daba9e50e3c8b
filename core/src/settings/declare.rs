//! How a game describes one setting.

/// The stored form of 1.0 in a [`Kind::Decimal`].
pub(super) const DECIMAL_ONE: i32 = 1000;
/// The longest list a setting can be.
pub(crate) const MAX_ITEMS: usize = 16;

/// A setting's type and range. `step` is how far the edit panel moves it; typed values may fall
/// between steps.
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs)]
pub enum Kind {
    /// An integer.
    Whole { min: i32, max: i32, step: i32 },
    /// A number stored in thousandths: 1.3 is 1300.
    Decimal { min: i32, max: i32, step: i32 },
    /// One of these words, stored as its index. Replays store that too, so only append.
    Choice(&'static [&'static str]),
    /// A colour, stored as `0xRRGGBB`.
    Color,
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
        }
    }
}

/// What the items of a list must satisfy together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    pub(crate) label: &'static str,
    pub(crate) kind: Kind,
    pub(crate) default: &'static [i32],
    pub(crate) help: &'static str,
    pub(crate) group: &'static str,
    pub(crate) unit: &'static str,
    pub(crate) items: &'static [&'static str],
    pub(crate) rule: ListRule,
}

impl Setting {
    /// `key` is its name in files, `label` its name on screen, and `default` holds one stored
    /// value, or one for each item of a [list](Self::list).
    pub const fn new(
        key: &'static str,
        label: &'static str,
        kind: Kind,
        default: &'static [i32],
    ) -> Self {
        let rule = ListRule::Any;
        Self { key, label, kind, default, help: "", group: "", unit: "", items: &[], rule }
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
        assert!(items.len() == self.default.len() && items.len() <= MAX_ITEMS);
        Self { items, rule, ..self }
    }

    /// Its name in files and on the command line.
    pub fn key(&self) -> &'static str {
        self.key
    }

    pub(super) fn accepts(&self, values: &[i32]) -> bool {
        let (min, max, _) = self.kind.range();
        values.len() == self.items.len().max(1)
            && values.iter().all(|value| (min..=max).contains(value))
            && match self.rule {
                ListRule::Any => true,
                ListRule::Rising => values.is_sorted_by(|a, b| a < b),
                ListRule::NotAllZero => values.iter().any(|&value| value != 0),
            }
    }
}
