//! Any game, driven without knowing its types and without a screen.

use super::{Session, Setup, State, hash_of};
use crate::file::FileError;
use crate::replay::{Divergence, Playback, Recorder, Replay};
use crate::rules::{Outcome, Rules, Score, Seat};
use crate::settings::{Setting, Settings};
use alloc::boxed::Box;
use alloc::vec::Vec;
use core::fmt::{self, Display, Formatter};
use core::ops::Range;

mod sealed {
    /// Keeps other crates from implementing [`Simulation`](super::Simulation), so that it can grow.
    pub trait Sealed {}
    impl<R: super::Rules> Sealed for super::Session<R> {}
}

/// What every [`Session`] can do, whatever its game.
pub trait Simulation: sealed::Sealed {
    /// Lets the bot or replay give its commands, then runs one tick.
    fn step(&mut self);
    /// Changes the settings in mid-game. A recording keeps the edit. If it changes the rules of an
    /// attempt that has scored, that attempt is no longer [ranked](Self::ranked_score).
    fn edit(&mut self, settings: &Settings);
    /// Grows the recording's buffer. Call it between steps, and they never allocate.
    fn flush(&mut self);
    /// Whether the replay has run out or, without one, the game has ended.
    fn finished(&self) -> bool;
    /// Whether there is anything to come back to: see [`Rules::outlasts_outcome`].
    fn can_go_on(&self) -> bool;
    /// How many ticks have run.
    fn ticks(&self) -> u64;
    /// How many commands and edits have been accepted since it was started or loaded.
    fn commands(&self) -> u64;
    /// [`Rules::entities`].
    fn entities(&self) -> u32;
    /// The seed it started from.
    fn seed(&self) -> u64;
    /// The score of `seat`'s present attempt, if it belongs in the table of the present rules.
    fn ranked_score(&self, seat: Seat) -> Option<Score>;
    /// The file that [`Rulebook::load`] goes on from.
    fn save(&self) -> Vec<u8>;
    /// Begins a recording here, from a snapshot, unless one is running.
    fn record(&mut self);
    /// The settings in force.
    fn settings(&self) -> &Settings;
    /// A summary of the present state, with no allocations counted.
    fn report(&self) -> Report;
    /// The replay file of the game so far, if it is being recorded.
    fn recording(&self) -> Option<Vec<u8>>;
    /// The ticks at which the replay being played back starts and ends.
    fn replay_ticks(&self) -> Option<Range<u64>>;
    /// Where the replay being played back first differed from its recording.
    fn divergence(&self) -> Option<Divergence>;

    /// Steps `limit` times or until [finished](Self::finished). `allocations` reads a running
    /// count of this thread's allocations; the report has those made inside steps.
    fn run(&mut self, limit: u64, allocations: fn() -> u64) -> Report {
        self.run_watched(limit, allocations, &mut |_| {})
    }

    /// The same, and tells `progress` how many steps are done after each.
    fn run_watched(
        &mut self,
        limit: u64,
        allocations: fn() -> u64,
        progress: &mut dyn FnMut(u64),
    ) -> Report {
        let mut in_ticks = 0;
        for step in 0..limit {
            if self.finished() {
                break;
            }
            self.flush();
            let before = allocations();
            self.step();
            in_ticks += allocations() - before;
            progress(step + 1);
        }
        Report { allocations: in_ticks, ..self.report() }
    }
}

impl<R: Rules> Simulation for Session<R> {
    fn step(&mut self) {
        self.advance();
    }

    fn edit(&mut self, settings: &Settings) {
        if !settings.same_rules(&self.state.settings) {
            let State { rules, unranked, .. } = &mut self.state;
            let scores = [rules.score(), rules.second_score()].into_iter().flatten();
            let spoilt = scores.filter(|it| it.points > 0 || unranked.contains(&it.attempt));
            *unranked = spoilt.map(|it| it.attempt).collect();
        }
        self.state.settings.copy_from(settings);
        self.state.settings_changed();
    }

    fn flush(&mut self) {
        if let Some(recorder) = &mut self.state.recorder {
            recorder.flush();
        }
    }

    fn finished(&self) -> bool {
        self.playback().map_or_else(|| self.rules().outcome() != Outcome::Playing, Playback::ended)
    }

    fn can_go_on(&self) -> bool {
        !self.finished() || self.playback().is_none() && self.rules().outlasts_outcome()
    }

    fn ticks(&self) -> u64 {
        self.state.ticks
    }

    fn commands(&self) -> u64 {
        self.state.commands
    }

    fn entities(&self) -> u32 {
        self.rules().entities()
    }

    fn seed(&self) -> u64 {
        self.state.seed
    }

    fn ranked_score(&self, seat: Seat) -> Option<Score> {
        let score = match seat {
            Seat::FIRST => self.rules().score(),
            Seat::SECOND => self.rules().second_score(),
            _ => None,
        };
        score.filter(|score| !self.state.unranked.contains(&score.attempt))
    }

    fn save(&self) -> Vec<u8> {
        self.snapshot()
    }

    fn record(&mut self) {
        if self.state.recorder.is_none() {
            let recorder = Recorder::new::<R>(self.seed(), self.settings(), Some(&self.snapshot()));
            self.state.recorder = Some(recorder);
        }
    }

    fn settings(&self) -> &Settings {
        &self.state.settings
    }

    fn report(&self) -> Report {
        let mut stats = Vec::new();
        self.rules().stats(&mut |name, value| stats.push((name, value)));
        Report {
            game: R::NAME,
            seed: self.state.seed,
            ticks: self.state.ticks,
            hash: hash_of(self.rules()),
            allocations: 0,
            outcome: self.rules().outcome(),
            stats,
        }
    }

    fn recording(&self) -> Option<Vec<u8>> {
        self.state.recorder.as_ref().map(|recorder| recorder.file(hash_of(self.rules())))
    }

    fn replay_ticks(&self) -> Option<Range<u64>> {
        self.playback().map(|replay| replay.first_tick..replay.first_tick + replay.total_ticks)
    }

    fn divergence(&self) -> Option<Divergence> {
        self.playback()?.divergence
    }
}

/// A summary of a game. It displays as one line of JSON.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Report {
    /// [`Rules::NAME`].
    pub game: &'static str,
    /// The seed it started from.
    pub seed: u64,
    /// How many ticks have run.
    pub ticks: u64,
    /// The state hash.
    pub hash: u64,
    /// Heap allocations made inside ticks.
    pub allocations: u64,
    /// How the game stands.
    pub outcome: Outcome,
    /// The game's own figures.
    pub stats: Vec<(&'static str, i64)>,
}

impl Display for Report {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Self { game, seed, ticks, hash, allocations, .. } = self;
        let outcome = match self.outcome {
            Outcome::Playing => "playing",
            Outcome::Won => "won",
            Outcome::Lost => "lost",
            Outcome::Drawn => "drawn",
        };
        write!(f, r#"{{"game":"{game}","seed":{seed},"ticks":{ticks},"hash":"{hash:016x}","#)?;
        write!(f, r#""allocations":{allocations},"outcome":"{outcome}","stats":{{"#)?;
        for (index, (name, value)) in self.stats.iter().enumerate() {
            write!(f, r#"{}"{name}":{value}"#, if index == 0 { "" } else { "," })?;
        }
        f.write_str("}}")
    }
}

type Opened = Result<Box<dyn Simulation>, FileError>;

/// A game's [`Rules`] with the type erased, so that games can stand in one list.
#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct Rulebook {
    /// [`Rules::NAME`].
    pub name: &'static str,
    /// [`Rules::SETTINGS`].
    pub settings: &'static [Setting],
    /// [`Rules::ENDLESS_TICKS`].
    pub endless_ticks: Option<u64>,
    bot_name: fn(usize) -> Option<&'static str>,
    start: fn(Setup) -> Box<dyn Simulation>,
    load: fn(&[u8], Option<&'static str>) -> Opened,
    replay: fn(Replay) -> Opened,
    pub(crate) is_daily: fn(&Settings) -> bool,
}

impl Rulebook {
    /// The rulebook of `R`.
    pub const fn of<R: Rules>() -> Self {
        Self {
            name: R::NAME,
            settings: R::SETTINGS,
            endless_ticks: R::ENDLESS_TICKS,
            bot_name: |index| R::BOTS.get(index).map(|kind| kind.name),
            start: |setup| Box::new(Session::<R>::new(setup)),
            load: |file, bot| Ok(Box::new(Session::<R>::load(file, bot)?)),
            replay: |replay| Ok(Box::new(Session::<R>::replay(replay)?)),
            is_daily: R::is_daily,
        }
    }

    /// The names of its bots, best first.
    pub fn bots(&self) -> impl Iterator<Item = &'static str> + Clone + use<> {
        (0..).map_while(self.bot_name)
    }

    /// Starts a game.
    pub fn start(&self, setup: Setup) -> Box<dyn Simulation> {
        (self.start)(setup)
    }

    /// Goes on from a saved game, as [`Session::load`] does.
    pub fn load(&self, file: &[u8], bot: Option<&'static str>) -> Opened {
        (self.load)(file, bot)
    }

    /// Starts playing a replay back.
    pub fn replay(&self, replay: Replay) -> Opened {
        (self.replay)(replay)
    }
}
