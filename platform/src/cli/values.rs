//! A setting's value, from TOML or from what a shell has left of it.

use super::encoding;
use pentacade_core::settings::Value;
use toml::Spanned;
use toml::de::DeValue;

/// Two readings of one value, since only the setting knows whether `1.50` is a number or a name.
pub struct Readings {
    /// With numbers as they are spelled.
    pub spelled: Value,
    /// With numbers as TOML understands them.
    pub typed: Value,
}

impl Readings {
    /// Of a value that stands in `source`.
    pub fn of_toml(value: &Spanned<DeValue<'_>>, source: &str) -> Self {
        Self { spelled: convert(value, source, |_| None), typed: convert(value, source, number) }
    }

    /// A TOML value, or else a bare word, or a list of them: shells take quotes away.
    pub fn of_argument(text: &str) -> Self {
        let text = encoding::plain(text);
        let text = text.trim();
        if let Ok(value) = DeValue::parse(text) {
            return Self::of_toml(&value, text);
        }
        let value = match text.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')) {
            Some(items) => Value::List(split(items)),
            None if text.contains(',') => Value::List(split(text)),
            None => Value::Text(text.into()),
        };
        Self { spelled: value.clone(), typed: value }
    }
}

/// What is not a string, a list or a `number` is kept as it stands in `source`, for the setting to
/// take or to refuse in its own words.
fn convert(
    value: &Spanned<DeValue<'_>>,
    source: &str,
    number: fn(&DeValue<'_>) -> Option<f64>,
) -> Value {
    match value.get_ref() {
        // An escape can spell what decoding has not seen.
        DeValue::String(text) => Value::Text(encoding::plain(text)),
        DeValue::Array(items) => {
            Value::List(items.iter().map(|item| convert(item, source, number)).collect())
        }
        other => number(other).map_or_else(
            || Value::Text(source.get(value.span()).unwrap_or_default().into()),
            Value::Number,
        ),
    }
}

fn number(value: &DeValue<'_>) -> Option<f64> {
    match value {
        DeValue::Integer(integer) => {
            i64::from_str_radix(integer.as_str(), integer.radix()).ok().map(|whole| whole as f64)
        }
        DeValue::Float(float) => float.as_str().parse().ok(),
        _ => None,
    }
}

/// Items between commas, each bare or in quotes. A last comma ends nothing, as in TOML.
fn split(list: &str) -> Vec<Value> {
    let (mut items, mut rest) = (Vec::new(), list.trim());
    while !rest.is_empty() {
        let (item, after) = quoted(rest).unwrap_or_else(|| {
            let (word, after) = rest.split_once(',').unwrap_or((rest, ""));
            (Value::Text(word.trim().into()), after)
        });
        items.push(item);
        rest = after.trim_start();
    }
    items
}

/// The TOML string that is the first item of `list`, and what follows its comma.
fn quoted(list: &str) -> Option<(Value, &str)> {
    let quote = list.chars().next().filter(|first| matches!(first, '"' | '\''))?;
    let mut escaped = false;
    let closing = 1 + list[1..].find(|character| {
        let closes = character == quote && !escaped;
        escaped = character == '\\' && quote == '"' && !escaped;
        closes
    })?;
    let (string, after) = list.split_at(closing + 1);
    let after = after.trim_start();
    let after = after.strip_prefix(',').or(after.is_empty().then_some(after))?;
    Some((convert(&DeValue::parse(string).ok()?, string, number), after))
}
