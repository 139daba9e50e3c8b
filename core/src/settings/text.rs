//! Settings written out for people.

use super::Settings;
use super::declare::{DECIMAL_ONE, Kind, ListRule, MAX_CELLS, Setting};
use super::words::{Decoded, MAX_TEXT_CHARS};
use arrayvec::ArrayVec;
use core::fmt::{self, Display, Formatter, Write};

/// Displays settings as commented TOML that reads back to the same values.
pub struct Toml<'a>(pub &'a Settings);

impl Display for Toml<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        for (index, (setting, values)) in self.0.in_force().enumerate() {
            if index > 0 {
                writeln!(f)?;
            }
            writeln!(f, "# {}", setting.help)?;
            writeln!(f, "# Allowed: {}.", Allowed(setting))?;
            if !setting.items.is_empty() {
                writeln!(f, "# In order: {}.", join(setting.items.iter()))?;
            }
            let items = values.chunks(setting.kind.width()).take(setting.length(values));
            let literals = join(items.map(|cells| Literal(setting.kind, cells)));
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
        write!(f, "{}{}", Literal(self.0.kind, &[self.1]), self.0.unit)
    }
}

/// How a set of rules differs from the defaults, apart from its mode.
pub(crate) struct Differences<'a>(pub &'a Settings);

impl Display for Differences<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let mut separator = "";
        let is_relevant = self.0.relevance();
        let is_rule = |it: &Setting| is_relevant(it) && (!it.picks_shelf() || it.counts_players());
        for (setting, values) in self.0.in_force().filter(|(setting, _)| is_rule(setting)) {
            let usual: ArrayVec<i32, MAX_CELLS> = setting.defaults().collect();
            if setting.plays_alike(values, &usual) {
                continue;
            }
            write!(f, "{}{} ", core::mem::replace(&mut separator, ", "), setting.label)?;
            match (setting.kind, values) {
                (Kind::Text(_), _) => write!(f, "{}", setting.length(values)),
                (Kind::Choice(words), &[index]) => f.write_str(words[index as usize]),
                (_, &[value]) => write!(f, "{}", Shown(setting, value)),
                (_, &[from, to]) => write!(f, "{}–{}", Shown(setting, from), Shown(setting, to)),
                _ => f.write_str("edited"),
            }?;
        }
        f.write_str(if separator.is_empty() { "Standard rules" } else { "" })
    }
}

/// A word that displays with a capital letter, as a choice does on screen.
#[derive(Clone, Copy, Debug)]
pub struct Capitalized<'a>(pub &'a str);

impl Display for Capitalized<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let mut rest = self.0.chars();
        rest.next().map_or(Ok(()), |first| write!(f, "{}{}", first.to_uppercase(), rest.as_str()))
    }
}

/// One item's stored values as TOML spells them.
struct Literal<'a>(Kind, &'a [i32]);

impl Display for Literal<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let (kind, value) = (self.0, self.1[0]);
        match kind {
            Kind::Whole { .. } => write!(f, "{value}"),
            Kind::Decimal { .. } => write!(f, "{:?}", f64::from(value) / f64::from(DECIMAL_ONE)),
            Kind::Choice(words) => write!(f, "\"{}\"", words[value as usize]),
            Kind::Color => write!(f, "\"#{value:06x}\""),
            Kind::Text(_) => {
                f.write_char('"')?;
                for character in Decoded(self.1).characters() {
                    let escape = if matches!(character, '"' | '\\') { "\\" } else { "" };
                    write!(f, "{escape}{character}")?;
                }
                f.write_char('"')
            }
        }
    }
}

/// A phrase that completes "it must be …".
pub(super) struct Allowed<'a>(pub &'a Setting);

impl Display for Allowed<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Setting { kind, items, rule, least, .. } = *self.0;
        match items.len() {
            0 => {}
            most if most == least => write!(f, "a list of {most} values, each ")?,
            most => write!(f, "a list of {least} to {most} values, each ")?,
        }
        let (min, max, _) = kind.range();
        let (min, max) = (Literal(kind, &[min]), Literal(kind, &[max]));
        match kind {
            Kind::Whole { min, max, .. } if min == max => write!(f, "{min}"),
            Kind::Whole { .. } => write!(f, "a whole number from {min} to {max}"),
            Kind::Decimal { .. } => write!(f, "a number from {min} to {max} (up to 3 decimals)"),
            Kind::Choice([only]) => f.write_str(only),
            Kind::Choice(words) => write!(f, "one of {}", join(words.iter())),
            Kind::Color => f.write_str("a colour such as \"#ff8800\""),
            Kind::Text(_) => {
                write!(f, "a text of 1 to {MAX_TEXT_CHARS} Latin letters, digits or signs")
            }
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
