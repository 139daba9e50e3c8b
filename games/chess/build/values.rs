//! One value of the campaign's files as a Rust expression. The compiler checks the names of
//! pictures, songs, kinds, abilities and measures.

use crate::schema::Type;
use std::collections::BTreeMap;
use toml::de::DeValue;

type Expression = Result<String, String>;

/// The ids of each table's records, in order.
#[derive(Default)]
pub struct Ids(BTreeMap<&'static str, Vec<String>>);

pub fn camel_case(words: &str) -> String {
    let capitalized = |word: &str| {
        let mut letters = word.chars();
        letters.next().map(|first| first.to_ascii_uppercase()).into_iter().chain(letters).collect()
    };
    words.split(['_', '-']).map(capitalized).collect::<Vec<String>>().concat()
}

impl Ids {
    pub fn add<'a>(
        &mut self,
        table: &'static str,
        ids: impl Iterator<Item = &'a String>,
    ) -> Result<(), String> {
        let known = self.0.entry(table).or_default();
        for id in ids {
            if known.contains(id) {
                return Err(format!("two records are called {id}"));
            }
            known.push(id.clone());
        }
        Ok(())
    }

    pub fn value(&self, kind: Type, value: &DeValue<'_>) -> Expression {
        let text = || value.as_str().ok_or("it must be text");
        let items = |kind: Type| -> Result<Vec<String>, String> {
            let list = value.as_array().ok_or("it must be a list")?;
            list.iter().map(|item| self.value(kind, item.get_ref())).collect()
        };
        let words = || -> Result<Vec<&str>, &str> {
            let list = value.as_array().ok_or("it must be a list")?;
            list.iter().map(|item| item.get_ref().as_str().ok_or("it must list words")).collect()
        };
        let exactly = |kind, count: usize| match items(kind)? {
            items if items.len() == count => Ok(items.join(", ")),
            _ => Err(format!("it must list {count}")),
        };
        Ok(match kind {
            Type::Text => format!("{:?}", text()?),
            Type::Number => value.as_integer().ok_or("it must be a whole number")?.to_string(),
            Type::Color => color(text()?)?,
            Type::Place => format!("place({})", exactly(Type::Number, 2)?),
            Type::Sprite => format!("art::{}", text()?.to_uppercase()),
            Type::Song => format!("&sound::{}", text()?.to_uppercase()),
            Type::Id(table) => self.id(table, text()?)?,
            Type::Unit => unit(text()?),
            Type::Post => {
                let (square, rest) =
                    text()?.split_once(' ').ok_or("it needs a square and a kind")?;
                format!("(Square::new({}), {})", index(square)?, unit(rest))
            }
            Type::Abilities => format!("Abilities::NONE{}", with(words()?)),
            Type::Muster if words()? == ["all"] => "Bitboard(0xFFFF)".into(),
            Type::Muster => {
                let bits = words()?.into_iter().map(|square| Ok(1 << index(square)?));
                format!("Bitboard({:#X})", bits.sum::<Result<u64, String>>()?)
            }
            Type::Goal => self.goal(text()?)?,
            Type::Array(kind, count) => format!("[{}]", exactly(*kind, count)?),
            Type::List(kind) => format!("&[{}]", items(*kind)?.join(", ")),
            Type::Record(name, fields) => {
                let record = value.as_table().ok_or("it must be a table")?;
                format!("{name} {{ {} }}", self.fields(fields, record)?)
            }
            Type::Optional(kind) => format!("Some({})", self.value(*kind, value)?),
            Type::Or(kind, _) => self.value(*kind, value)?,
        })
    }

    fn id(&self, table: &str, id: &str) -> Expression {
        let index = self.0[table].iter().position(|known| known == id);
        let index = index.ok_or(format!("there is no {table} called {id}"))?;
        Ok(format!("{}Id({index})", camel_case(table)))
    }

    fn goal(&self, text: &str) -> Expression {
        const NOT_DEEDS: [&str; 6] = ["power", "known", "gifted", "doubled", "mob_kinds", "quests"];
        let (measure, amount) = text.rsplit_once(' ').ok_or("it needs a measure and an amount")?;
        let amount: u32 = amount.parse().map_err(|_| format!("{amount} is no amount"))?;
        let measure = match measure.split_once(' ') {
            Some(("beaten", mob)) => format!("Beaten({})", self.id("mob", mob)?),
            Some(("knows", ability)) => format!("Knows(Ability::{})", camel_case(ability)),
            Some((name, region)) => format!("{}({})", camel_case(name), self.id("region", region)?),
            None if NOT_DEEDS.contains(&measure) => camel_case(measure),
            None => format!("Deed(Deed::{})", camel_case(measure)),
        };
        Ok(format!("Goal {{ measure: Measure::{measure}, amount: {amount} }}"))
    }
}

fn color(text: &str) -> Expression {
    let digits = text.strip_prefix('#').filter(|digits| digits.len() == 6);
    let rgb = digits.and_then(|digits| u32::from_str_radix(digits, 16).ok());
    Ok(format!("Color::hex({:#08X})", rgb.ok_or(format!("{text} is not #rrggbb"))?))
}

fn index(square: &str) -> Result<u8, String> {
    match *square.as_bytes() {
        [file @ b'a'..=b'h', rank @ b'1'..=b'8'] => Ok(8 * (rank - b'1') + file - b'a'),
        _ => Err(format!("{square} is no square")),
    }
}

fn unit(text: &str) -> String {
    let mut words = text.split_whitespace();
    let kind = camel_case(words.next().unwrap_or_default());
    format!("Piece::new(Side::White, Kind::{kind}){}", with(words))
}

fn with<'a>(abilities: impl IntoIterator<Item = &'a str>) -> String {
    abilities.into_iter().map(|name| format!(".with(Ability::{})", camel_case(name))).collect()
}
