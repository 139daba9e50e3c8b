//! What a player keeps: games in progress, scores, edited settings, keys and options.
//!
//! [`Progress`] decides what is stored and how it is kept safe; a platform only provides
//! [`Storage`]. `docs/saves.md` gives the guarantees.

mod catalogue;
mod notice;
mod options;
mod profile;
mod scores;
mod storage;
mod transfer;
mod vault;

pub use notice::Notice;
pub use storage::{Memory, Storage, StorageError};
pub use transfer::Import;
pub(crate) use transfer::export_game;

pub(crate) use options::Options;
pub(crate) use profile::{Profile, Rebound};
pub(crate) use scores::{Entry, PLACES, Scores};

use crate::file::{FileError, FileKind};
use crate::session::{Rulebook, Simulation};
use crate::settings::Shelf;
use alloc::boxed::Box;
use alloc::collections::BTreeMap;
use alloc::string::String;
use alloc::vec::Vec;
use catalogue::Item;
use vault::Vault;

/// One program's dealings with a player's files. Nothing here fails: trouble becomes a [`Notice`],
/// and what could not be written waits in memory for the next try.
#[derive(Default)]
pub struct Progress {
    vault: Vault,
    /// By name, the hash of each saved game as this program last wrote it or took it up.
    held: BTreeMap<String, u64>,
}

impl Progress {
    /// The game last saved in the first slot of the mode of this index, which may be a finished one.
    pub fn saved_game(
        &mut self,
        storage: &mut dyn Storage,
        game: &Rulebook,
        mode: usize,
    ) -> Option<Box<dyn Simulation>> {
        let shelf = Shelf { mode, slot: 0 };
        self.load(storage, Item::Save(game, shelf), &|file| catalogue::load_save(game, shelf, file))
    }

    /// Saves `simulation`, which is a game of `game`, as the one of its mode and slot.
    pub fn save_game(
        &mut self,
        storage: &mut dyn Storage,
        game: &Rulebook,
        simulation: &dyn Simulation,
    ) {
        let (item, file) = (Item::Save(game, simulation.settings().shelf()), simulation.save());
        self.held.insert(item.name(), FileKind::fingerprint(&file));
        self.store(storage, item, file);
    }

    /// Learns how the writes so far have gone. Returns whether any is still under way.
    pub fn poll(&mut self, storage: &mut dyn Storage) -> bool {
        self.vault.poll(storage)
    }

    /// The next thing that the player should be told.
    pub fn take_notice(&mut self) -> Option<Notice> {
        self.vault.notices.pop_front()
    }

    /// Why some progress is only in memory.
    pub fn trouble(&self) -> Option<&StorageError> {
        self.vault.trouble.as_ref()
    }

    /// Tries again with whatever could not be written.
    pub(crate) fn retry(&mut self, storage: &mut dyn Storage) {
        self.vault.retry(storage);
    }

    /// The file of the game last saved on `shelf`.
    pub(crate) fn saved_file(
        &mut self,
        storage: &mut dyn Storage,
        game: &Rulebook,
        shelf: Shelf,
    ) -> Option<&[u8]> {
        let item = Item::Save(game, shelf);
        self.reload(storage, item);
        let file = self.vault.latest(&item.name())?;
        self.held.insert(item.name(), FileKind::fingerprint(file));
        Some(file)
    }

    /// Whether another program has saved a game on `shelf` since this one last saved or took one up.
    pub(crate) fn saved_elsewhere(
        &mut self,
        storage: &mut dyn Storage,
        game: &Rulebook,
        shelf: Shelf,
    ) -> bool {
        let ours = self.held.get(&Item::Save(game, shelf).name()).copied();
        self.saved_file(storage, game, shelf)
            .is_some_and(|stored| Some(FileKind::fingerprint(stored)) != ours)
    }

    pub(crate) fn options(&mut self, storage: &mut dyn Storage) -> Option<Options> {
        self.load(storage, Item::Options, &Options::parse)
    }

    pub(crate) fn save_options(&mut self, storage: &mut dyn Storage, options: &Options) {
        self.store(storage, Item::Options, options.file());
    }

    pub(crate) fn profile(&mut self, storage: &mut dyn Storage, game: &Rulebook) -> Profile {
        let parse = |file: &[u8]| Profile::parse(game.settings, file);
        self.load(storage, Item::Profile(game), &parse)
            .unwrap_or_else(|| Profile::new(game.settings))
    }

    pub(crate) fn save_profile(
        &mut self,
        storage: &mut dyn Storage,
        game: &Rulebook,
        profile: &Profile,
    ) {
        self.store(storage, Item::Profile(game), profile.file());
    }

    pub(crate) fn scores(&mut self, storage: &mut dyn Storage, game: &Rulebook) -> Scores {
        let parse = |file: &[u8]| Scores::parse(game.settings, file);
        self.load(storage, Item::Scores(game), &parse).unwrap_or_default()
    }

    /// Joins `scores` with the stored ones, to which another copy of the program may have added.
    pub(crate) fn save_scores(
        &mut self,
        storage: &mut dyn Storage,
        game: &Rulebook,
        scores: &mut Scores,
    ) {
        let ours = core::mem::replace(scores, self.scores(storage, game));
        scores.merge(&ours);
        self.store(storage, Item::Scores(game), scores.file());
    }

    fn load<T>(
        &mut self,
        storage: &mut dyn Storage,
        item: Item<'_>,
        parse: &dyn Fn(&[u8]) -> Result<T, FileError>,
    ) -> Option<T> {
        // A write that has failed unnoticed would make the stored file pass for the latest.
        self.vault.poll(storage);
        self.vault.load(storage, (&item.name(), item.kind()), parse)
    }

    fn reload(&mut self, storage: &mut dyn Storage, item: Item<'_>) {
        // A game that this program saved or took up is sound, and a large one is slow to load.
        let held = self.held.get(&item.name()).copied();
        let is_held = |file: &[u8]| {
            held == Some(FileKind::fingerprint(file)) && item.kind().open(file).is_ok()
        };
        self.load(storage, item, &|file| if is_held(file) { Ok(()) } else { item.check(file) });
    }

    fn store(&mut self, storage: &mut dyn Storage, item: Item<'_>, file: Vec<u8>) {
        let name = item.name();
        // What is there may be damaged or newer, and so not to be written over.
        if !self.vault.knows(&name) {
            self.reload(storage, item);
        }
        self.vault.store(storage, &name, file);
    }
}
