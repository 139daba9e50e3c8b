//! The words by which browsers and link previews present the app or a game.

use crate::Error;
use std::fs;
use std::path::Path;

#[derive(Clone, Debug, PartialEq)]
pub struct Listing {
    pub title: String,
    pub description: String,
}

impl Listing {
    pub fn arcade() -> Self {
        let description = "Small games to play in the browser, by keyboard or touch.".into();
        Self { title: "Pentacade".into(), description }
    }

    /// The title and tagline of the `GameInfo` under `folder`. They are read from the source,
    /// since asking the game would mean building all of it again, for this machine.
    pub fn of_game(folder: &Path) -> Result<Self, Error> {
        let complaint = "has no `GameInfo {` with a plain string for its title and its tagline";
        Ok(Self::search(folder)?.ok_or_else(|| format!("{} {complaint}", folder.display()))?)
    }

    fn search(path: &Path) -> Result<Option<Self>, Error> {
        if path.is_file() {
            return Ok(Self::parse(&String::from_utf8_lossy(&crate::read(path)?)));
        }
        for entry in fs::read_dir(path)? {
            if let Some(found) = Self::search(&entry?.path())? {
                return Ok(Some(found));
            }
        }
        Ok(None)
    }

    fn parse(source: &str) -> Option<Self> {
        let (_, fields) =
            source.split_once("= GameInfo {").or(source.split_once("= &GameInfo {"))?;
        let field = |name| {
            let value = fields.lines().find_map(|line| line.trim().strip_prefix(name))?;
            // A plain string is the same in Rust and in JSON.
            serde_json::from_str(value.strip_suffix(',')?).ok()
        };
        Some(Self { title: field("title:")?, description: field("tagline:")? })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_plain_strings_are_read() {
        let info = |title| {
            format!("static I: GameInfo = GameInfo {{\n title: {title},\n tagline: \"Go\",\n")
        };
        let expected = Listing { title: "A \"B\"".into(), description: "Go".into() };
        assert_eq!(Listing::parse(&info(r#""A \"B\"""#)), Some(expected));
        assert_eq!(Listing::parse(&info("TITLE")), None);
    }
}
