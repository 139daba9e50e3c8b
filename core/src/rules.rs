//! What a game's rules and bots provide. They know no pixels, keys or frame rate.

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

/// A game's whole state and how it changes.
///
/// The same seed, settings and commands must give the same [`hash`](Self::hash) everywhere.
/// Only [`new`](Self::new) may allocate.
pub trait Rules: Sized + 'static {
    /// The game's name on the command line and in files.
    const NAME: &'static str;
    /// Raise this with any change that makes old replays play differently.
    const REVISION: u32;
    /// Everything a player can edit.
    const SETTINGS: &'static [Setting];
    /// The game's bots, best first. One is called `random`.
    const BOTS: &'static [BotKind<Self>];
    /// For a game that never ends, how many ticks a simulation runs unless told.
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
    fn edit(&mut self, settings: &Settings, events: &mut Queue<Self::Event>);

    /// Adds everything that can affect a later tick.
    fn hash(&self, hasher: &mut StateHasher);

    /// Whether the game has ended, and how.
    fn outcome(&self) -> Outcome {
        Outcome::Playing
    }

    /// Reports named figures for a simulation's summary. Names are plain `snake_case`.
    fn stats(&self, report: &mut dyn FnMut(&'static str, i64));

    /// How many things the game is simulating.
    fn entities(&self) -> u32;
}

/// A computer player. It sees the rules and answers with ordinary commands.
pub trait Bot<R: Rules> {
    /// Called before each tick. Must not allocate.
    fn think(&mut self, rules: &R, commands: &mut Queue<(Seat, R::Command)>);
}

/// A bot that can be asked for by name.
pub struct BotKind<R: Rules> {
    /// Its name on the command line.
    pub name: &'static str,
    /// Makes one from the game's seed.
    pub create: fn(seed: u64) -> Box<dyn Bot<R>>,
}
