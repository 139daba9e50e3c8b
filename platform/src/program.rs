//! A list of games, and what the command line, the web page and the Android app all ask of it.

use crate::allocations;
use pentacade_core::file::{Fault, FileError, FileKind};
use pentacade_core::replay::{Divergence, Replay};
use pentacade_core::session::{Report, Simulation};
use pentacade_core::shell::{Cabinet, Launch};

/// Writes `main` for a program of one [`Game`](pentacade_core::game::Game): a window and a command
/// line on the desktop, and a page on the web. It also installs the
/// [`CountingAllocator`](crate::CountingAllocator).
#[macro_export]
macro_rules! main {
    ($game:ty) => {
        #[global_allocator]
        static ALLOCATOR: $crate::CountingAllocator = $crate::CountingAllocator;

        fn main() -> ::std::process::ExitCode {
            const GAMES: &[$crate::Cabinet] = &[$crate::Cabinet::of::<$game>()];
            $crate::Program::new(GAMES[0].rulebook.name, env!("CARGO_PKG_VERSION"), GAMES).run()
        }
    };
}

/// Games under one name. Several get a launcher; one opens at its title screen.
#[derive(Clone, Copy)]
#[cfg_attr(any(target_arch = "wasm32", target_os = "android"), allow(dead_code))]
pub struct Program {
    pub(crate) name: &'static str,
    pub(crate) version: &'static str,
    pub(crate) games: &'static [Cabinet],
    pub(crate) has_launcher: bool,
}

impl Program {
    /// `name` also names the folder of the player's progress, so it should never change. There must
    /// be at least one game.
    pub const fn new(name: &'static str, version: &'static str, games: &'static [Cabinet]) -> Self {
        assert!(!games.is_empty(), "a program needs at least one game");
        Self { name, version, games, has_launcher: games.len() > 1 }
    }

    /// The same, with a launcher even for one game.
    pub const fn with_launcher(self) -> Self {
        Self { has_launcher: true, ..self }
    }

    /// Does what the command line asks. On the web it does what the page's address asks, and
    /// returns at once: the page keeps the program running.
    ///
    /// Allocations are counted only under the [`CountingAllocator`](crate::CountingAllocator).
    #[cfg(not(target_os = "android"))]
    pub fn run(self) -> std::process::ExitCode {
        #[cfg(target_arch = "wasm32")]
        return crate::web::run(self);
        #[cfg(not(target_arch = "wasm32"))]
        crate::cli::run(self, |none: crate::cli::NoCommands| match none {})
    }

    /// The shell of an app, which has no arguments.
    #[doc(hidden)]
    #[cfg(target_os = "android")]
    pub fn shell(self, host: &mut dyn pentacade_core::shell::Host) -> pentacade_core::shell::Shell {
        let launch = self.launch(None, None).expect("no name was given to be wrong");
        pentacade_core::shell::Shell::new(self.games, launch, host)
    }

    /// Plays a replay file to its end. Returns the final state, and where it first went astray.
    pub fn verify(self, file: &[u8]) -> Result<(Report, Option<Divergence>), FileError> {
        let mut simulation = self.open_replay(Replay::parse(file)?)?;
        let report = simulation.run(u64::MAX, allocations);
        Ok((report, simulation.divergence()))
    }

    /// Checks the whole of `replay` and stands it at its first tick.
    pub(crate) fn open_replay(self, replay: Replay) -> Result<Box<dyn Simulation>, FileError> {
        let game = self.games.iter().find(|game| game.rulebook.name == replay.game());
        game.ok_or_else(|| FileKind::Replay.error(Fault::OtherGame(replay.game().into())))?
            .rulebook
            .replay(replay)
    }

    /// The index of the game with this name or title.
    pub(crate) fn find(self, name: &str) -> Result<usize, String> {
        let is_called = |game: &Cabinet| {
            [game.rulebook.name, game.info.title].iter().any(|it| it.eq_ignore_ascii_case(name))
        };
        let found = self.games.iter().position(is_called);
        found.ok_or_else(|| format!("there is no game {name:?}; the games are {}", self.names()))
    }

    pub(crate) fn names(self) -> String {
        list(self.games.iter().map(|game| game.rulebook.name))
    }

    /// Opens the named game, or else the launcher, with the named bot playing.
    pub(crate) fn launch(self, game: Option<&str>, bot: Option<&str>) -> Result<Launch, String> {
        let mut launch = Launch::default();
        launch.standalone = !self.has_launcher;
        launch.game = game.map(|name| self.find(name)).transpose()?;
        let in_reach = launch.game.map_or(self.games, |game| &self.games[game..=game]);
        launch.bot = bot.map(|name| find_bot(in_reach, name)).transpose()?;
        Ok(launch)
    }

    #[cfg(not(target_os = "android"))]
    pub(crate) fn window_title(self) -> &'static str {
        if self.has_launcher { self.name } else { self.games[0].info.title }
    }
}

/// The bot called `name` in one of `games`. The empty name stands for the best.
pub(crate) fn find_bot(games: &[Cabinet], name: &str) -> Result<&'static str, String> {
    let bots = games.iter().flat_map(|game| game.rulebook.bots());
    let found = bots.clone().find(|known| name.is_empty() || known.eq_ignore_ascii_case(name));
    found.ok_or_else(|| match list(bots).as_str() {
        "" => "this game has no bot".into(),
        bots => format!("there is no bot {name:?}; the bots are {bots}"),
    })
}

/// Joins `names` with commas, leaving out repeats.
pub(crate) fn list(names: impl Iterator<Item = &'static str>) -> String {
    let mut distinct = Vec::new();
    for name in names {
        if !distinct.contains(&name) {
            distinct.push(name);
        }
    }
    distinct.join(", ")
}

/// Reads a seed or a number of ticks.
#[cfg(not(target_os = "android"))]
pub(crate) fn whole_number(text: &str) -> Result<u64, String> {
    text.parse().map_err(|_| format!("it must be a whole number from 0 to {}", u64::MAX))
}
