//! From what people type to stored values.

use super::declare::{DECIMAL_ONE, Kind, Setting};
use super::text::{Allowed, join};
use super::words::{self, TextError};
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt::{self, Display, Formatter};

/// The most characters of a person's text that an error repeats.
const MAX_ECHO_CHARS: usize = 80;

/// A value as a file or command line gave it.
#[derive(Clone, Debug, PartialEq)]
#[allow(missing_docs)]
#[non_exhaustive]
pub enum Value {
    Number(f64),
    Text(String),
    List(Vec<Value>),
}

impl Display for Value {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => write!(f, "{number}"),
            Self::Text(text) => write!(f, "{text:?}"),
            Self::List(items) => write!(f, "[{}]", join(items.iter())),
        }
    }
}

/// Why a setting was refused. It displays as one line that says what is allowed.
#[derive(Clone, Debug)]
pub struct SettingError(Cause);

#[derive(Clone, Debug)]
enum Cause {
    UnknownKey { key: String, table: &'static [Setting] },
    BadValue { value: String, setting: &'static Setting, mode: Option<&'static str> },
    BadText { item: usize, error: TextError, setting: &'static Setting },
}

impl Display for SettingError {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Cause::UnknownKey { key, table } => {
                let keys = join(table.iter().filter(|it| it.mode.is_none()).map(Setting::key));
                write!(f, "there is no setting {key:?}; the settings are {keys}")
            }
            Cause::BadValue { value, setting, mode } => {
                write!(f, "{} cannot be {value}: it must be {}", setting.key, Allowed(setting))?;
                mode.map_or(Ok(()), |mode| write!(f, " in {mode} mode"))
            }
            Cause::BadText { item, error, setting } => {
                if !setting.items.is_empty() {
                    write!(f, "item {} of ", item + 1)?;
                }
                write!(f, "{} {error}: it must be {}", setting.key, Allowed(setting))
            }
        }
    }
}

impl core::error::Error for SettingError {}

/// Finds a key whatever its letter case, and with `-` for `_`.
pub(super) fn find_key(table: &'static [Setting], key: &str) -> Result<&'static str, SettingError> {
    let plain = key.trim().replace('-', "_");
    table
        .iter()
        .map(Setting::key)
        .find(|known| known.eq_ignore_ascii_case(&plain))
        .ok_or_else(|| SettingError(Cause::UnknownKey { key: echo(key), table }))
}

/// `mode` is for the refusal to name, if other modes allow other values.
pub(super) fn read(
    setting: &'static Setting,
    value: &Value,
    mode: Option<&'static str>,
) -> Result<Vec<i32>, SettingError> {
    let items = match value {
        Value::List(items) if !setting.items.is_empty() => items.as_slice(),
        single => core::slice::from_ref(single),
    };
    let refusal =
        || SettingError(Cause::BadValue { value: echo(&value.to_string()), setting, mode });
    if !(setting.least..=setting.capacity()).contains(&items.len()) {
        return Err(refusal());
    }
    let mut values = Vec::new();
    for (item, value) in items.iter().enumerate() {
        let text = match (setting.kind, value) {
            (Kind::Text(_), Value::Text(text)) => words::encode(text),
            (Kind::Text(_), Value::Number(number)) => words::encode(&number.to_string()),
            (kind, _) => {
                values.push(read_item(kind, value).ok_or_else(refusal)?);
                continue;
            }
        };
        values.extend(text.map_err(|error| SettingError(Cause::BadText { item, error, setting }))?);
    }
    match setting.kind {
        Kind::Text(_) => values.resize(setting.cells(), 0),
        _ => values.extend(setting.defaults().skip(items.len())),
    }
    if setting.accepts(&values) { Ok(values) } else { Err(refusal()) }
}

fn read_item(kind: Kind, value: &Value) -> Option<i32> {
    match (kind, value) {
        (Kind::Whole { .. }, _) => read_number(value, 1),
        (Kind::Decimal { .. }, _) => read_number(value, DECIMAL_ONE),
        (Kind::Choice(words), Value::Text(text)) => {
            words.iter().position(|word| word.eq_ignore_ascii_case(text.trim())).map(|i| i as i32)
        }
        (Kind::Color, Value::Text(text)) => {
            let digits = text.trim().strip_prefix('#').unwrap_or(text.trim());
            let is_rgb = digits.len() == 6 && digits.bytes().all(|byte| byte.is_ascii_hexdigit());
            i32::from_str_radix(digits, 16).ok().filter(|_| is_rgb)
        }
        _ => None,
    }
}

/// The number times `scale`, if that is whole: a value is never rounded behind a person's back.
fn read_number(value: &Value, scale: i32) -> Option<i32> {
    let number = match value {
        Value::Number(number) => *number,
        Value::Text(text) => text.trim().parse().ok()?,
        Value::List(_) => return None,
    };
    let stored = libm::round(number * f64::from(scale)) as i32;
    (f64::from(stored) / f64::from(scale) == number).then_some(stored)
}

fn echo(text: &str) -> String {
    match text.char_indices().nth(MAX_ECHO_CHARS) {
        Some((end, _)) => alloc::format!("{}…", &text[..end]),
        None => text.into(),
    }
}
