//! A game's settings from its defaults, then `--config`, then `--set`.

use super::arguments::SettingSources;
use super::failure::Failure;
use super::values::Readings;
use super::{encoding, files};
use pentacade_core::session::Rulebook;
use pentacade_core::settings::Settings;
use std::path::Path;
use toml::de::DeTable;

const MAX_FILE_BYTES: usize = 1 << 20;
/// The most characters of a line that an error repeats.
const MAX_QUOTED_CHARS: usize = 60;

/// A value for a setting that exists. Its limits have not been checked yet.
struct Assignment {
    key: &'static str,
    value: Readings,
    /// Where the person wrote it.
    place: String,
}

pub fn resolve(rulebook: &Rulebook, sources: &SettingSources) -> Result<Settings, Failure> {
    let path = sources.config.as_deref();
    let file = path.map(|path| files::read(path, "a settings file", MAX_FILE_BYTES)).transpose()?;
    read_settings(rulebook, path.zip(file.as_deref()), &sources.set)
}

/// The defaults, then a `file` of this path and these bytes, then the keys and values of `--set`.
pub fn read_settings(
    rulebook: &Rulebook,
    file: Option<(&Path, &[u8])>,
    set: &[(String, String)],
) -> Result<Settings, Failure> {
    let mut settings = Settings::new(rulebook.settings);
    let mut assignments = match file {
        Some((path, bytes)) => read_file(path, bytes, &settings)?,
        None => Vec::new(),
    };
    for (key, text) in set {
        let assignment = assign(&settings, key, Readings::of_argument(text), "--set".into())?;
        assignments.retain(|earlier| earlier.key != assignment.key);
        assignments.push(assignment);
    }
    // The mode decides what the others may be.
    assignments.sort_by_key(|assignment| assignment.key != "mode");
    for Assignment { key, value, place } in assignments {
        let set = settings.set(key, &value.spelled).or_else(|_| settings.set(key, &value.typed));
        set.map_err(|error| Failure::usage(error).at(place))?;
    }
    Ok(settings)
}

fn assign(
    known: &Settings,
    key: &str,
    value: Readings,
    place: String,
) -> Result<Assignment, Failure> {
    let setting = known.find(key).map_err(|error| Failure::usage(error).at(&place))?;
    Ok(Assignment { key: setting.key(), value, place })
}

fn read_file(path: &Path, bytes: &[u8], known: &Settings) -> Result<Vec<Assignment>, Failure> {
    let text = encoding::decode(bytes);
    let line_at = |offset| text.bytes().take(offset).filter(|&byte| byte == b'\n').count();
    let place = |line: usize| format!("{}, line {}", path.display(), line + 1);

    // The parser refuses deep nesting, so nothing here can overflow the stack.
    let table = DeTable::parse(&text).map_err(|error| {
        let Some(span) = error.span() else {
            let message = format!("not valid TOML: {}", error.message());
            return Failure::unusable(message).at(path.display());
        };
        let line = line_at(span.start);
        let quoted = shorten(text.lines().nth(line).unwrap_or_default().trim());
        let message = format!("`{quoted}` is not valid TOML: {}", error.message());
        Failure::unusable(message).at(place(line))
    })?;
    let mut entries: Vec<_> = table.get_ref().iter().collect();
    entries.sort_by_key(|(key, _)| key.span().start);

    let mut assignments = Vec::<Assignment>::new();
    for (key, value) in entries {
        let place = place(line_at(key.span().start));
        let assignment = assign(known, key.get_ref(), Readings::of_toml(value, &text), place)?;
        // TOML sees no repeat in `rivals` and `Rivals`.
        if assignments.iter().any(|earlier| earlier.key == assignment.key) {
            let message = format!("{} is set twice", assignment.key);
            return Err(Failure::usage(message).at(assignment.place));
        }
        assignments.push(assignment);
    }
    Ok(assignments)
}

fn shorten(line: &str) -> String {
    match line.char_indices().nth(MAX_QUOTED_CHARS) {
        Some((end, _)) => format!("{}…", &line[..end]),
        None => line.into(),
    }
}
