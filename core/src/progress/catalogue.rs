//! The files that a player can have, and how each is told to be sound.

use super::{Options, Profile, Scores};
use crate::file::{Fault, FileError, FileKind};
use crate::session::{Rulebook, Simulation};
use crate::settings::{Shelf, modes};
use alloc::boxed::Box;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

/// One of a player's files.
#[derive(Clone, Copy)]
pub(super) enum Item<'a> {
    Options,
    Profile(&'a Rulebook),
    Scores(&'a Rulebook),
    /// A game in progress.
    Save(&'a Rulebook, Shelf),
    /// An export of what the last import replaced.
    BeforeImport,
}

impl<'a> Item<'a> {
    /// All that an export of `games` holds.
    pub fn exported(games: &'a [Rulebook]) -> impl Iterator<Item = Self> {
        let of_game = |game: &'a Rulebook| {
            let saves = Shelf::all(game.settings).map(move |shelf| Self::Save(game, shelf));
            [Self::Profile(game), Self::Scores(game)].into_iter().chain(saves)
        };
        [Self::Options].into_iter().chain(games.iter().flat_map(of_game))
    }

    pub fn name(self) -> String {
        match self {
            Self::Options => "options".into(),
            Self::Profile(game) => format!("{}.profile", game.name),
            Self::Scores(game) => format!("{}.scores", game.name),
            Self::Save(game, Shelf { mode, slot: 0 }) => {
                format!("{}-{}.save", game.name, modes(game.settings)[mode])
            }
            Self::Save(game, Shelf { mode, slot }) => {
                format!("{}-{}-{}.save", game.name, modes(game.settings)[mode], slot + 1)
            }
            Self::BeforeImport => "before-import.pentacade".into(),
        }
    }

    pub fn kind(self) -> FileKind {
        match self {
            Self::Options => FileKind::Options,
            Self::Profile(_) => FileKind::Profile,
            Self::Scores(_) => FileKind::Scores,
            Self::Save(..) => FileKind::Save,
            Self::BeforeImport => FileKind::Export,
        }
    }

    /// What having no such file amounts to, where a file can say it.
    pub fn default_file(self) -> Option<Vec<u8>> {
        match self {
            Self::Options => Some(Options::default().file()),
            Self::Profile(game) => Some(Profile::new(game.settings).file()),
            Self::Scores(_) | Self::Save(..) | Self::BeforeImport => None,
        }
    }

    /// Whether `file` would load as this item.
    pub fn check(self, file: &[u8]) -> Result<(), FileError> {
        match self {
            Self::Options => Options::parse(file).map(drop),
            Self::Profile(game) => Profile::parse(game.settings, file).map(drop),
            Self::Scores(game) => Scores::parse(game.settings, file).map(drop),
            Self::Save(game, shelf) => load_save(game, shelf, file).map(drop),
            Self::BeforeImport => self.kind().read(file, |reader| Ok(_ = reader.take_rest())),
        }
    }
}

/// Refuses a game of another mode or slot, which would be saved over the one that is there.
pub(super) fn load_save(
    game: &Rulebook,
    shelf: Shelf,
    file: &[u8],
) -> Result<Box<dyn Simulation>, FileError> {
    let saved = game.load(file, None)?;
    if saved.settings().shelf() == shelf {
        Ok(saved)
    } else {
        Err(FileKind::Save.error(Fault::Damaged))
    }
}
