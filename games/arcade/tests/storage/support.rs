//! A folder for one test, and a player whose games are numbered by their ticks.

use pentacade_core::progress::{Notice, Progress};
use pentacade_core::session::{Rulebook, Setup, Simulation};
use pentacade_core::settings::Settings;
use pentacade_era::Arena;
use pentacade_platform::disk::DataFolder;
use std::path::{Path, PathBuf};
use std::{env, fs, iter, process, thread};

pub const ERA: Rulebook = Rulebook::of::<Arena>();
pub const PENTACADE: &str = env!("CARGO_BIN_EXE_pentacade");
/// The default mode's place among the modes.
const CONQUEST: usize = 1;
pub const SAVE: &str = "era-conquest.save";
pub const PREVIOUS: &str = "era-conquest.save.previous";

/// An empty folder where any user can reach it. It is left to be looked at if the test fails.
pub struct Scratch(pub PathBuf);

impl Scratch {
    pub fn new() -> Self {
        let test = thread::current().name().expect("tests have names").replace("::", "-");
        let path = env::temp_dir().join(format!("pentacade-{}-{test}", process::id()));
        fs::create_dir(&path).unwrap();
        Self(path)
    }

    /// One in which games 1 and 2 have been saved.
    pub fn with_two_saves() -> Self {
        let scratch = Self::new();
        let mut player = Player::new(&scratch.0);
        assert_eq!([player.save(1), player.save(2)], [[], []]);
        scratch
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.join(name)
    }

    pub fn names(&self) -> Vec<String> {
        let entries = fs::read_dir(&self.0).unwrap();
        let mut names: Vec<_> =
            entries.map(|it| it.unwrap().file_name().display().to_string()).collect();
        names.sort();
        names
    }

    /// The number of the game that a new run of the program finds, and what it is told.
    pub fn load(&self) -> (Option<u64>, Vec<Notice>) {
        Player::new(&self.0).load()
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        if !thread::panicking() {
            fs::remove_dir_all(&self.0).unwrap();
        }
    }
}

/// One run of the program.
pub struct Player {
    pub folder: DataFolder,
    pub progress: Progress,
}

impl Player {
    pub fn new(path: &Path) -> Self {
        Self { folder: DataFolder::new(path), progress: Progress::default() }
    }

    pub fn saved_game(&mut self) -> Option<Box<dyn Simulation>> {
        self.progress.saved_game(&mut self.folder, &ERA, CONQUEST)
    }

    pub fn load(&mut self) -> (Option<u64>, Vec<Notice>) {
        (self.saved_game().map(|game| game.ticks()), self.notices())
    }

    pub fn begin_saving(&mut self, game: &dyn Simulation) {
        self.progress.save_game(&mut self.folder, &ERA, game);
    }

    /// Saves the game of this number, and waits to be told how it went.
    pub fn save(&mut self, number: u64) -> Vec<Notice> {
        self.begin_saving(game(number).as_ref());
        self.finish()
    }

    pub fn finish(&mut self) -> Vec<Notice> {
        self.folder.finish();
        assert!(!self.progress.poll(&mut self.folder));
        self.notices()
    }

    fn notices(&mut self) -> Vec<Notice> {
        iter::from_fn(|| self.progress.take_notice()).collect()
    }
}

pub fn game(number: u64) -> Box<dyn Simulation> {
    let mut game = ERA.start(Setup::new(0, Settings::new(ERA.settings)));
    game.run(number, || 0);
    game
}
