//! What `setoption` can change.

use super::quoted;
use pentacade_chess_search::Level;

/// An option that is a whole number.
struct Spin {
    name: &'static str,
    default: u16,
    least: u16,
    most: u16,
}

const HASH: Spin = Spin { name: "Hash", default: 16, least: 1, most: 1024 };
const LEVEL: Spin = Spin { name: "Level", default: 0, least: 0, most: Level::COUNT as u16 };
const OVERHEAD: Spin = Spin { name: "Move Overhead", default: 20, least: 0, most: 5000 };
const CONTEMPT: Spin = Spin { name: "Contempt", default: 25, least: 0, most: 100 };
const CHESS960: &str = "UCI_Chess960";

pub struct Options {
    hash_mebibytes: u16,
    /// 0 is full strength.
    level: u16,
    pub overhead_milliseconds: u16,
    contempt: u16,
    pub chess960: bool,
}

impl Options {
    pub const DEFAULT: Self = Self {
        hash_mebibytes: HASH.default,
        level: LEVEL.default,
        overhead_milliseconds: OVERHEAD.default,
        contempt: CONTEMPT.default,
        chess960: false,
    };

    /// The lines that tell a GUI of them.
    pub fn declarations() -> impl Iterator<Item = String> {
        let spins = [HASH, LEVEL, OVERHEAD, CONTEMPT].map(|Spin { name, default, least, most }| {
            format!("option name {name} type spin default {default} min {least} max {most}")
        });
        spins.into_iter().chain([format!("option name {CHESS960} type check default false")])
    }

    /// Takes the words after `setoption`. After a mistake, nothing has changed.
    pub fn set(&mut self, words: &[&str]) -> Result<(), String> {
        let ["name", rest @ ..] = words else {
            return Err("setoption must be followed by name NAME value VALUE".into());
        };
        let mut parts = rest.splitn(2, |&word| word == "value").map(|part| part.join(" "));
        let (name, value) = (parts.next().unwrap_or_default(), parts.next().unwrap_or_default());
        if name.eq_ignore_ascii_case(CHESS960) {
            let wrong = |_| format!("{CHESS960} must be true or false, not {}", quoted(&value));
            self.chess960 = value.to_ascii_lowercase().parse().map_err(wrong)?;
            return Ok(());
        }
        let spins = [
            (HASH, &mut self.hash_mebibytes),
            (LEVEL, &mut self.level),
            (OVERHEAD, &mut self.overhead_milliseconds),
            (CONTEMPT, &mut self.contempt),
        ];
        let found = spins.into_iter().find(|(spin, _)| name.eq_ignore_ascii_case(spin.name));
        let (Spin { name, least, most, .. }, setting) =
            found.ok_or_else(|| format!("there is no option called {}", quoted(&name)))?;
        let number = value.parse().ok().filter(|number| (least..=most).contains(number));
        *setting = number.ok_or_else(|| {
            format!("{name} must be a whole number from {least} to {most}, not {}", quoted(&value))
        })?;
        Ok(())
    }

    pub fn table_bytes(&self) -> usize {
        usize::from(self.hash_mebibytes) << 20
    }

    pub fn contempt(&self) -> i8 {
        self.contempt as i8
    }

    pub fn level(&self) -> Option<Level> {
        (self.level > 0).then(|| Level::new(self.level as u8))
    }
}
