//! The games in this build, and what the command line and the web page both ask of them.

use pentacade_core::file::{Fault, FileError, FileKind};
use pentacade_core::replay::{Divergence, Replay};
use pentacade_core::session::{Report, Simulation};
use pentacade_core::shell::{Cabinet, Launch};
use pentacade_platform::allocations;

/// In the launcher's order.
pub const GAMES: &[Cabinet] = &[
    #[cfg(feature = "era")]
    Cabinet::of::<pentacade_era::Era>(),
    #[cfg(feature = "merge")]
    Cabinet::of::<pentacade_merge::Merge>(),
    #[cfg(feature = "hexlings")]
    Cabinet::of::<pentacade_hexlings::Hexlings>(),
    #[cfg(feature = "chess")]
    Cabinet::of::<pentacade_chess::ChessChaos>(),
    #[cfg(feature = "dodecaverse")]
    Cabinet::of::<pentacade_dodecaverse::Dodecaverse>(),
];

const _: () = assert!(!GAMES.is_empty(), "turn on the cargo feature of at least one game");

const STANDALONE: bool = GAMES.len() == 1 && !cfg!(feature = "launcher");

/// The index of the game with this name or title.
pub fn find(name: &str) -> Result<usize, String> {
    let names = GAMES.iter().map(|game| game.rulebook.name);
    let is_called = |game: &Cabinet| {
        [game.rulebook.name, game.info.title].iter().any(|known| known.eq_ignore_ascii_case(name))
    };
    let found = GAMES.iter().position(is_called);
    found.ok_or_else(|| format!("there is no game {name:?}; the games are {}", list(names)))
}

/// The bot called `name` in one of `games`. The empty name stands for the best.
pub fn find_bot(games: &[Cabinet], name: &str) -> Result<&'static str, String> {
    let bots = games.iter().flat_map(|game| game.rulebook.bots());
    let found = bots.clone().find(|known| name.is_empty() || known.eq_ignore_ascii_case(name));
    found.ok_or_else(|| format!("there is no bot {name:?}; the bots are {}", list(bots)))
}

/// Joins `names` with commas, leaving out repeats.
pub fn list(names: impl Iterator<Item = &'static str>) -> String {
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
pub fn whole_number(text: &str) -> Result<u64, String> {
    text.parse().map_err(|_| format!("it must be a whole number from 0 to {}", u64::MAX))
}

/// Opens the named game, or else the launcher, with the named bot playing.
pub fn launch(game: Option<&str>, bot: Option<&str>) -> Result<Launch, String> {
    let mut launch = Launch::default();
    launch.standalone = STANDALONE;
    launch.game = game.map(find).transpose()?;
    let in_reach = launch.game.map_or(GAMES, |game| &GAMES[game..=game]);
    launch.bot = bot.map(|name| find_bot(in_reach, name)).transpose()?;
    Ok(launch)
}

/// The window of this build.
#[cfg(not(target_os = "android"))]
pub fn window(mute: bool) -> pentacade_platform::Config {
    let mut config = pentacade_platform::Config::default();
    config.title = if STANDALONE { GAMES[0].info.title } else { "Pentacade" };
    config.mute = mute;
    config
}

/// Checks the whole of `replay` and stands it at its first tick.
pub fn open_replay(replay: Replay) -> Result<Box<dyn Simulation>, FileError> {
    let game = GAMES.iter().find(|game| game.rulebook.name == replay.game());
    game.ok_or_else(|| FileKind::Replay.error(Fault::OtherGame(replay.game().into())))?
        .rulebook
        .replay(replay)
}

/// Plays a replay file to its end. Returns the final state, and where it first went astray.
pub fn verify(file: &[u8]) -> Result<(Report, Option<Divergence>), FileError> {
    let mut simulation = open_replay(Replay::parse(file)?)?;
    let report = simulation.run(u64::MAX, allocations);
    Ok((report, simulation.divergence()))
}
