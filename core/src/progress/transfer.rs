//! All of a player's progress in one file, to take to another device.

use super::catalogue::{Item, load_save};
use super::{Options, Progress, Scores, Storage};
use crate::file::{Fault, FileError, FileKind};
use crate::session::{Rulebook, Simulation};
use crate::settings::Shelf;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt::{self, Display, Formatter};

const MAX_FILES: usize = 1024;

/// An exported file, checked all through. It displays as what it holds.
#[derive(Clone, Debug)]
pub struct Import {
    files: Vec<(String, Vec<u8>)>,
    games_in_progress: usize,
    scores: usize,
    /// Files of games or modes that this build lacks.
    unknown: usize,
}

impl Import {
    /// Reads what [`Progress::export`] wrote.
    pub fn parse(games: &[Rulebook], file: &[u8]) -> Result<Self, FileError> {
        FileKind::Export.read(file, |reader| {
            let mut import =
                Self { files: Vec::new(), games_in_progress: 0, scores: 0, unknown: 0 };
            for _ in 0..reader.count(MAX_FILES)? {
                let (name, file) = (reader.name()?, reader.bytes()?);
                let Some(item) = Item::exported(games).find(|item| item.name() == name) else {
                    import.unknown += 1;
                    continue;
                };
                if import.file(item).is_some() {
                    return Err(Fault::Damaged);
                }
                if import.tally(item, file).map_err(FileError::outer_fault)? {
                    import.files.push((name.into(), file.to_vec()));
                }
            }
            Ok(import)
        })
    }

    /// Checks `file` and counts what it holds. Returns whether it is worth importing.
    fn tally(&mut self, item: Item<'_>, file: &[u8]) -> Result<bool, FileError> {
        match item {
            Item::Save(game, shelf) => {
                // A finished game is no reason to replace one in progress.
                if !load_save(game, shelf, file)?.can_go_on() {
                    return Ok(false);
                }
                self.games_in_progress += 1;
            }
            Item::Scores(game) => {
                let scores = Scores::parse(game.settings, file)?;
                self.scores +=
                    scores.tables().iter().map(|table| table.entries.len()).sum::<usize>();
            }
            _ => item.check(file)?,
        }
        Ok(true)
    }

    /// The index of the game and the shelf, if it holds one saved game and nothing else.
    pub(crate) fn lone_game(&self, games: &[Rulebook]) -> Option<(usize, Shelf)> {
        let shelves = |(index, game): (usize, &Rulebook)| {
            Shelf::all(game.settings).map(move |it| (index, it))
        };
        let mut all = games.iter().enumerate().flat_map(shelves).filter(|_| self.files.len() == 1);
        all.find(|&(index, shelf)| self.file(Item::Save(&games[index], shelf)).is_some())
    }

    fn file(&self, item: Item<'_>) -> Option<&[u8]> {
        let name = item.name();
        self.files.iter().find(|(known, _)| *known == name).map(|(_, file)| file.as_slice())
    }
}

impl Display for Import {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Self { games_in_progress: games, scores, unknown, .. } = *self;
        let s = |count| if count == 1 { "" } else { "s" };
        write!(f, "{games} game{} in progress and {scores} score{}", s(games), s(scores))?;
        if unknown > 0 {
            write!(f, ", besides {unknown} file{} that this program cannot use", s(unknown))?;
        }
        Ok(())
    }
}

/// An export that holds only `run`.
pub(crate) fn export_game(game: &Rulebook, run: &dyn Simulation) -> Vec<u8> {
    seal(&[(Item::Save(game, run.settings().shelf()).name(), run.save())])
}

fn seal(files: &[(String, Vec<u8>)]) -> Vec<u8> {
    FileKind::Export.seal_with(|out| {
        out.count(files.len());
        for (name, file) in files {
            out.name(name);
            out.bytes(file);
        }
    })
}

impl Progress {
    /// One file with the options and all that is kept for `games`, even what storage refused.
    pub fn export(&mut self, storage: &mut dyn Storage, games: &[Rulebook]) -> Vec<u8> {
        Item::exported(games).for_each(|item| self.reload(storage, item));
        self.pack(games, |_| None)
    }

    /// The files as last loaded. `missing` may give one for an item that has none.
    fn pack(&self, games: &[Rulebook], missing: fn(Item<'_>) -> Option<Vec<u8>>) -> Vec<u8> {
        let file = |item: Item<'_>| {
            self.vault.latest(&item.name()).map(Vec::from).or_else(|| missing(item))
        };
        let files: Vec<_> =
            Item::exported(games).filter_map(|item| Some((item.name(), file(item)?))).collect();
        seal(&files)
    }

    /// Adds the imported scores to those here. Everything else in it replaces its like, which is
    /// kept as [`before_import`](Self::before_import).
    pub fn import(&mut self, storage: &mut dyn Storage, games: &[Rulebook], import: &Import) {
        Item::exported(games).for_each(|item| self.reload(storage, item));
        let replaces = |item: Item<'_>| {
            let (theirs, ours) = (import.file(item), self.vault.latest(&item.name()));
            // The window's own state overrules an imported wish for fullscreen.
            let options = |file| Options::parse(file).map(|it| Options { fullscreen: false, ..it });
            match item {
                Item::Scores(_) => false,
                Item::Options => theirs.is_some() && theirs.map(options) != ours.map(options),
                _ => theirs.is_some() && theirs != ours,
            }
        };
        // The same file imported twice must not cost the way back.
        if Item::exported(games).any(replaces) {
            let before = self.pack(games, |item| item.default_file());
            self.store(storage, Item::BeforeImport, before);
        }
        for item in Item::exported(games) {
            match (item, import.file(item)) {
                (Item::Scores(game), Some(file)) => {
                    let mut scores = Scores::parse(game.settings, file).unwrap_or_default();
                    self.save_scores(storage, game, &mut scores);
                }
                (_, Some(file)) => self.store(storage, item, file.to_vec()),
                (_, None) => {}
            }
        }
    }

    /// What was here before the last import. Importing this undoes it.
    pub fn before_import(
        &mut self,
        storage: &mut dyn Storage,
        games: &[Rulebook],
    ) -> Option<Import> {
        self.load(storage, Item::BeforeImport, &|file| Import::parse(games, file))
    }
}
