//! One game in progress, and the one door through which players, bots and replays change it.

mod headless;
mod save;

pub use headless::{Report, Rulebook, Simulation};

use crate::file::{FileError, FileKind};
use crate::hash::StateHasher;
use crate::queue::Queue;
use crate::replay::{Cue, Opening, Playback, Recorder, Replay};
use crate::rules::{Bot, Rules, Seat};
use crate::settings::Settings;
use alloc::boxed::Box;
use arrayvec::ArrayVec;

/// The most commands a bot gives in one tick. More are dropped.
const MAX_BOT_COMMANDS: usize = 64;

/// How to start a new game.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Setup {
    /// Decides every random event.
    pub seed: u64,
    /// Made from the game's own table.
    pub settings: Settings,
    /// The name of the bot that plays, which must be one of the game's; `None` for a person.
    pub bot: Option<&'static str>,
    /// Whether to keep a replay.
    pub record: bool,
}

impl Setup {
    /// A game for a person, not recorded.
    pub fn new(seed: u64, settings: Settings) -> Self {
        Self { seed, settings, bot: None, record: false }
    }

    /// The same game, played by the bot called `name`.
    pub fn with_bot(self, name: &'static str) -> Self {
        Self { bot: Some(name), ..self }
    }

    /// The same game, recorded.
    pub fn recorded(self) -> Self {
        Self { record: true, ..self }
    }
}

/// Where commands come from.
enum Pilot<R: Rules> {
    Person,
    Bot(&'static str, Box<dyn Bot<R>>, Queue<(Seat, R::Command)>),
    Replay(Playback),
}

impl<R: Rules> Pilot<R> {
    fn new(bot: Option<&'static str>, seed: u64) -> Self {
        bot.map_or(Self::Person, |name| {
            let kind = R::BOTS.iter().find(|kind| kind.name == name);
            let kind = kind.unwrap_or_else(|| panic!("{} has no bot called {name}", R::NAME));
            Self::Bot(name, (kind.create)(seed), Queue::new(MAX_BOT_COMMANDS))
        })
    }
}

/// The rules, with whoever plays them. [`Simulation`] has the methods that every game shares.
pub struct Session<R: Rules> {
    state: State<R>,
    pilot: Pilot<R>,
}

/// The attempts in which the rules were changed, so that they belong in no score table.
type Unranked = ArrayVec<u32, { Seat::SCORED.len() }>;

/// The part of a session that its pilot acts on.
struct State<R: Rules> {
    rules: R,
    seed: u64,
    settings: Settings,
    ticks: u64,
    /// How many commands and edits have been accepted since it was started or loaded.
    commands: u64,
    unranked: Unranked,
    events: Queue<R::Event>,
    recorder: Option<Recorder>,
}

impl<R: Rules> Session<R> {
    /// Starts a game.
    pub fn new(setup: Setup) -> Self {
        let Setup { seed, settings, bot, record } = setup;
        let recorder = record.then(|| Recorder::new::<R>(seed, &settings, None));
        let (rules, events) = (R::new(seed, &settings), Queue::new(R::MAX_EVENTS));
        let (ticks, commands, unranked) = (0, 0, Unranked::new());
        let state = State { rules, seed, settings, ticks, commands, unranked, events, recorder };
        Self { state, pilot: Pilot::new(bot, seed) }
    }

    /// Starts playing a replay back.
    pub fn replay(replay: Replay) -> Result<Self, FileError> {
        let (seed, unusable) = (replay.seed(), |fault| FileKind::Replay.error(fault));
        let (mut playback, opening) = Playback::open::<R>(replay).map_err(unusable)?;
        let Self { state, .. } = match opening {
            Opening::New(settings) => Self::new(Setup::new(seed, settings)),
            Opening::Saved(file) => {
                Self::load(&file, None).map_err(|error| unusable(error.outer_fault()))?
            }
        };
        playback.first_tick = state.ticks;
        Ok(Self { state, pilot: Pilot::Replay(playback) })
    }

    /// The game's state.
    pub fn rules(&self) -> &R {
        &self.state.rules
    }

    /// Gives a command now, between ticks.
    pub fn submit(&mut self, seat: Seat, command: R::Command) -> Result<(), R::Refusal> {
        self.state.submit(seat, command)
    }

    /// What has happened since the last [`clear_events`](Self::clear_events).
    pub fn events(&self) -> &[R::Event] {
        &self.state.events
    }

    /// Makes room for new events.
    pub fn clear_events(&mut self) {
        self.state.events.clear();
    }

    fn advance(&mut self) {
        let state = &mut self.state;
        match &mut self.pilot {
            Pilot::Person => state.tick(),
            Pilot::Bot(_, bot, commands) => {
                commands.clear();
                bot.think(&state.rules, commands);
                for &(seat, command) in commands.iter() {
                    // A refusal changes nothing, and a random bot earns many.
                    let _ = state.submit(seat, command);
                }
                state.tick();
            }
            Pilot::Replay(playback) => state.follow(playback),
        }
    }

    fn playback(&self) -> Option<&Playback> {
        match &self.pilot {
            Pilot::Replay(playback) => Some(playback),
            _ => None,
        }
    }
}

impl<R: Rules> State<R> {
    fn submit(&mut self, seat: Seat, command: R::Command) -> Result<(), R::Refusal> {
        self.rules.apply(seat, command, &mut self.events)?;
        self.commands += 1;
        if let Some(recorder) = &mut self.recorder {
            recorder.command(seat, &command);
        }
        Ok(())
    }

    fn settings_changed(&mut self) {
        self.rules.edit(&self.settings, &mut self.events);
        self.commands += 1;
        if let Some(recorder) = &mut self.recorder {
            recorder.edit(&self.settings);
        }
    }

    fn tick(&mut self) {
        self.rules.tick(&mut self.events);
        self.ticks += 1;
        if let Some(recorder) = &mut self.recorder {
            recorder.tick(|| hash_of(&self.rules));
        }
    }

    /// Follows a replay through its next tick, or to its end.
    fn follow(&mut self, playback: &mut Playback) {
        while let Ok(cue) = playback.next(&mut self.settings) {
            match cue {
                Cue::Tick => return self.tick(),
                // Changed rules may refuse what was once accepted; the next hash will tell.
                Cue::Command(seat, command) => drop(self.submit(seat, command)),
                Cue::Edit => self.settings_changed(),
                Cue::Hash(hash) => playback.checked(self.ticks, hash == hash_of(&self.rules)),
            }
        }
    }
}

fn hash_of(rules: &impl Rules) -> u64 {
    let mut hasher = StateHasher::default();
    rules.hash(&mut hasher);
    hasher.finish()
}
