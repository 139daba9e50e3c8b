//! Settings written out for people.

use super::Settings;
use super::declare::{DECIMAL_ONE, Kind, ListRule, Setting};
use core::fmt::{self, Display, Formatter};

/// Displays settings as commented TOML that reads back to the same values.
pub struct Toml<'a>(pub &'a Settings);

impl Display for Toml<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        for (index, (setting, values)) in self.0.iter().enumerate() {
            if index > 0 {
                writeln!(f)?;
            }
            writeln!(f, "# {}", setting.help)?;
            writeln!(f, "# Allowed: {}.", Allowed(setting))?;
            if !setting.items.is_empty() {
                writeln!(f, "# In order: {}.", join(setting.items.iter()))?;
            }
            let literals = join(values.iter().map(|&value| Literal(setting.kind, value)));
            match setting.items {
                [] => writeln!(f, "{} = {literals}", setting.key)?,
                _ => writeln!(f, "{} = [{literals}]", setting.key)?,
            }
        }
        Ok(())
    }
}

/// A number as the edit panel shows it, with its unit.
pub(crate) struct Shown<'a>(pub &'a Setting, pub i32);

impl Display for Shown<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", Literal(self.0.kind, self.1), self.0.unit)
    }
}

/// A choice as the edit panel shows it.
pub(crate) struct Capitalized<'a>(pub &'a str);

impl Display for Capitalized<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let mut rest = self.0.chars();
        rest.next().map_or(Ok(()), |first| write!(f, "{}{}", first.to_uppercase(), rest.as_str()))
    }
}

/// One stored value as TOML spells it.
struct Literal(Kind, i32);

impl Display for Literal {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Self(kind, value) = *self;
        match kind {
            Kind::Whole { .. } => write!(f, "{value}"),
            Kind::Decimal { .. } => write!(f, "{:?}", f64::from(value) / f64::from(DECIMAL_ONE)),
            Kind::Choice(words) => write!(f, "\"{}\"", words[value as usize]),
            Kind::Color => write!(f, "\"#{value:06x}\""),
        }
    }
}

/// A phrase that completes "it must be …".
pub(super) struct Allowed<'a>(pub &'a Setting);

impl Display for Allowed<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Setting { kind, items, rule, .. } = *self.0;
        if !items.is_empty() {
            write!(f, "a list of {} values, each ", items.len())?;
        }
        let (min, max, _) = kind.range();
        let (min, max) = (Literal(kind, min), Literal(kind, max));
        match kind {
            Kind::Whole { .. } => write!(f, "a whole number from {min} to {max}"),
            Kind::Decimal { .. } => write!(f, "a number from {min} to {max} (up to 3 decimals)"),
            Kind::Choice([only]) => f.write_str(only),
            Kind::Choice(words) => write!(f, "one of {}", join(words.iter())),
            Kind::Color => f.write_str("a colour such as \"#ff8800\""),
        }?;
        f.write_str(match rule {
            ListRule::Any => "",
            ListRule::Rising => " and greater than the one before",
            ListRule::NotAllZero => ", not all zero",
        })
    }
}

/// Displays `items` with commas between them.
pub(super) fn join(items: impl Iterator<Item: Display> + Clone) -> impl Display {
    fmt::from_fn(move |f| {
        items
            .clone()
            .enumerate()
            .try_for_each(|(index, item)| write!(f, "{}{item}", if index == 0 { "" } else { ", " }))
    })
}
