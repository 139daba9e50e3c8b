//! What a game's rules and bots provide. They know no pixels, keys or frame rate.

use crate::file::{Damaged, Reader, Writer};
use crate::hash::StateHasher;
use crate::queue::Queue;
use crate::settings::{Setting, Settings};
use alloc::boxed::Box;
use core::fmt::{Debug, Display};
use nanoserde::{DeBin, SerBin};

/// Who gave a command.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seat(pub u8);

impl Seat {
    /// The only seat of a one-player game.
    pub const FIRST: Self = Self(0);
    /// The other seat of a game for two.
    pub const SECOND: Self = Self(1);
    /// Those that can have a [`Score`].
    pub(crate) const SCORED: [Self; 2] = [Self::FIRST, Self::SECOND];
}

/// How a game stands for the first seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Outcome {
    Playing,
    Won,
    Lost,
    Drawn,
}

/// How well an attempt has gone, for the score tables.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score {
    /// What the tables are sorted by. An attempt with none is not entered.
    pub points: u32,
    /// Two more figures, for [`Game::draw_score`](crate::game::Game::draw_score).
    pub details: [u32; 2],
    /// Which attempt this is, in a game that has several, such as lives.
    pub attempt: u32,
    /// The attempt has ended.
    pub over: bool,
}

/// A game's whole state and how it changes.
///
/// The same seed, settings and commands must give the same [`hash`](Self::hash) everywhere.
/// Only [`new`](Self::new), [`save`](Self::save) and [`load`](Self::load) may allocate.
pub trait Rules: Sized + 'static {
    /// The game's name on the command line and in files.
    const NAME: &'static str;
    /// Raise this with any change that makes old replays play differently.
    const REVISION: u32 = 1;
    /// Raise this with any change to what the rules or a bot save, and go on loading the earlier
    /// versions: see [`Reader::version`].
    const SAVE_VERSION: u32 = 1;
    /// Everything a player can edit. The title screen offers a choice called `mode`, and a whole
    /// number that starts at 1 called `slot` or `players`. Each mode and number has its own saved game.
    const SETTINGS: &'static [Setting] = &[];
    /// The game's bots, best first. They play behind its title screen, and in `sim` and `shot`.
    const BOTS: &'static [BotKind<Self>] = &[];
    /// For a game that may never end, how many ticks a simulation runs unless told.
    const ENDLESS_TICKS: Option<u64> = None;
    /// The most events that one tick and its commands report. More are dropped, which only
    /// costs effects.
    const MAX_EVENTS: usize = 256;

    /// What a player can ask for. Replays store it, so only append variants, and keep it free of
    /// collections, whose length a damaged file could lie about.
    type Command: Copy + Debug + SerBin + DeBin;
    /// What happened, for the view to animate.
    type Event: Copy + Debug;
    /// Why a command was refused, as a sentence for the player.
    type Refusal: Debug + Display;

    /// Starts a game.
    fn new(seed: u64, settings: &Settings) -> Self;

    /// Whether games under `settings` take the date as their seed, and the default rules.
    fn is_daily(_settings: &Settings) -> bool {
        false
    }

    /// Writes everything that can affect a later tick, but for the seed and the settings.
    fn save(&self, out: &mut Writer);

    /// Reads what [`save`](Self::save) wrote. The bytes may be anything, so bound every number,
    /// and refuse a state that would make the rules, a bot or the view panic or hang.
    fn load(seed: u64, settings: &Settings, reader: &mut Reader<'_>) -> Result<Self, Damaged>;

    /// Carries out a command, or refuses it and changes nothing.
    fn apply(
        &mut self,
        seat: Seat,
        command: Self::Command,
        events: &mut Queue<Self::Event>,
    ) -> Result<(), Self::Refusal>;

    /// Advances a sixtieth of a second.
    fn tick(&mut self, events: &mut Queue<Self::Event>);

    /// Takes on settings edited in mid-game.
    fn edit(&mut self, _settings: &Settings, _events: &mut Queue<Self::Event>) {}

    /// Adds everything that can affect a later tick.
    fn hash(&self, hasher: &mut StateHasher);

    /// Whether the game has ended, and how.
    fn outcome(&self) -> Outcome {
        Outcome::Playing
    }

    /// Whether a game that has an outcome is still the player's to continue, as a world is after
    /// its story. A command then returns it to [`Outcome::Playing`].
    fn outlasts_outcome(&self) -> bool {
        false
    }

    /// The first seat's present attempt, in a game that keeps scores.
    fn score(&self) -> Option<Score> {
        None
    }

    /// The second seat's, where two play at one screen. They share a table, so no
    /// [`attempt`](Score::attempt) of one may have the number of one of the other's.
    fn second_score(&self) -> Option<Score> {
        None
    }

    /// Reports named figures for a simulation's summary. Names are plain `snake_case`.
    fn stats(&self, _report: &mut dyn FnMut(&'static str, i64)) {}

    /// How many things the game is simulating.
    fn entities(&self) -> u32 {
        0
    }
}

/// A computer player. It sees the rules and answers with ordinary commands.
pub trait Bot<R: Rules> {
    /// Called before each tick. Must not allocate.
    fn think(&mut self, rules: &R, commands: &mut Queue<(Seat, R::Command)>);

    /// Writes whatever it remembers between ticks.
    fn save(&self, _out: &mut Writer) {}

    /// Takes back what [`save`](Self::save) wrote, with the same care as [`Rules::load`].
    fn load(&mut self, _rules: &R, _reader: &mut Reader<'_>) -> Result<(), Damaged> {
        Ok(())
    }
}

/// A bot that can be asked for by name.
pub struct BotKind<R: Rules> {
    /// Its name on the command line.
    pub name: &'static str,
    /// Makes one from the game's seed.
    pub create: fn(seed: u64) -> Box<dyn Bot<R>>,
}
