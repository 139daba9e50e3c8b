//! What the shell keeps for each game, whether or not it is on screen.

use super::launch::Recording;
use super::stage::{Cabinet, Record, Stage, Surroundings};
use crate::clock::Date;
use crate::file::FileError;
use crate::game::{Comfort, Errand, Role};
use crate::input::Bindings;
use crate::math::Rect;
use crate::progress::Scores;
use crate::replay::Replay;
use crate::rules::{Score, Seat};
use crate::session::{Setup, Simulation};
use crate::settings::{Settings, Shelf};
use alloc::boxed::Box;
use arrayvec::ArrayString;

/// What a view is told of the screen when it is made.
#[derive(Clone, Copy)]
pub(super) struct Room {
    pub area: Rect,
    pub comfort: Comfort,
}

/// How far a run had got: its commands and its ticks.
pub(super) type Mark = (u64, u64);

pub(super) struct Slot {
    pub cabinet: Cabinet,
    /// The settings that the player has chosen.
    pub chosen: Settings,
    /// Settings from the command line. They stand in for the chosen ones, and are never stored.
    pub given: Option<Settings>,
    pub record: Record,
    /// The chosen settings, keys or lessons have changed since they were stored.
    pub profile_changed: bool,
    /// The game being played or watched. It waits here while the player is elsewhere.
    pub run: Option<Box<dyn Stage>>,
    /// Where `run` stood when it was last saved or loaded.
    pub saved_at: Option<Mark>,
    /// For each seat, the attempt of `run` whose end has been entered in the scores.
    pub entered: [Option<u32>; Seat::SCORED.len()],
    pub recording: Option<Recording>,
    /// The replay that `run` shows, kept to start it again.
    pub replay: Option<Replay>,
    /// The bot's game behind the title screen.
    pub backdrop: Option<Box<dyn Stage>>,
}

impl Slot {
    pub fn new(cabinet: Cabinet) -> Self {
        let bindings = Bindings::new(cabinet.info.actions);
        Self {
            cabinet,
            chosen: Settings::new(cabinet.rulebook.settings),
            given: None,
            record: Record { bindings, lessons: 0, scores: Scores::default() },
            profile_changed: false,
            run: None,
            saved_at: None,
            entered: Default::default(),
            recording: None,
            replay: None,
            backdrop: None,
        }
    }

    /// The settings in force outside a run.
    pub fn settings(&self) -> &Settings {
        self.given.as_ref().unwrap_or(&self.chosen)
    }

    pub fn choose_shelf(&mut self, shelf: Shelf) {
        self.given.iter_mut().chain([&mut self.chosen]).for_each(|it| it.set_shelf(shelf));
        self.profile_changed = true;
    }

    pub fn is_daily(&self) -> bool {
        (self.cabinet.rulebook.is_daily)(self.settings())
    }

    /// What a new game starts with.
    pub fn next_settings(&self) -> Settings {
        match &self.given {
            None if self.is_daily() => self.chosen.with_standard_rules(),
            _ => self.settings().clone(),
        }
    }

    /// The run, if a person is playing it.
    pub fn played(&self) -> Option<&dyn Simulation> {
        self.run.as_ref().filter(|run| run.role() == Role::Player).map(|run| run.simulation())
    }

    /// The present attempts of the people who play, as far as they belong in a table.
    pub fn ranked_scores(&self) -> impl Iterator<Item = Score> + use<> {
        Seat::SCORED.map(|seat| self.played()?.ranked_score(seat)).into_iter().flatten()
    }

    /// The run, if it can go on.
    pub fn unfinished(&self) -> Option<&dyn Simulation> {
        self.run.as_ref().map(|run| run.simulation()).filter(|run| run.can_go_on())
    }

    /// How far the run has come, if it is of a game that is built up over many sittings.
    pub fn summary(&self) -> Option<ArrayString<64>> {
        let mut summary = ArrayString::new();
        self.run.as_ref()?.summarize(&mut summary);
        Some(summary).filter(|summary| !summary.is_empty())
    }

    pub fn start(&mut self, setup: Setup, room: Room) {
        let role = if setup.bot.is_some() { Role::Spectator } else { Role::Player };
        self.set_run(Some((self.cabinet.start)(setup, role, self.around(room))));
    }

    pub fn resume(&mut self, file: Option<&[u8]>, room: Room) {
        let run = file.and_then(|file| (self.cabinet.load)(file, self.around(room)).ok());
        self.set_run(run);
        self.dress_run();
        self.saved_at = self.played().map(mark);
    }

    pub fn take_errand(
        &mut self,
        Room { area, comfort }: Room,
        today: &dyn Fn() -> Date,
    ) -> Option<Errand> {
        let around = Surroundings { area, covered: false, comfort, record: &self.record };
        self.run.as_mut()?.take_errand(around, today)
    }

    pub fn drop_run(&mut self) {
        self.set_run(None);
    }

    pub fn watch(&mut self, replay: Replay, room: Room) -> Result<(), FileError> {
        self.set_run(Some((self.cabinet.replay)(replay.clone(), self.around(room))?));
        self.replay = Some(replay);
        Ok(())
    }

    /// Plays the run on to `tick`, from its replay's start if that is behind.
    pub fn seek(&mut self, tick: u64, Room { area, comfort }: Room, progress: &mut dyn FnMut(u64)) {
        let around = Surroundings { area, covered: false, comfort, record: &self.record };
        let Some(run) = &mut self.run else { return };
        if let Some(replay) = self.replay.as_ref().filter(|_| tick < run.simulation().ticks()) {
            *run = (self.cabinet.replay)(replay.clone(), around).expect("it has opened before");
        }
        run.skip(tick.saturating_sub(run.simulation().ticks()), around, progress);
    }

    /// The best bot's game, already under way unless it would then be over.
    pub fn demo(&self, seed: u64, settings: &Settings, role: Role, room: Room) -> Box<dyn Stage> {
        let mut setup = Setup::new(seed, settings.clone());
        let face = self.cabinet.face;
        (face.for_demo)(&mut setup.settings, role);
        let has_bot = role != Role::Backdrop || face.bot_on_title;
        setup.bot = self.cabinet.rulebook.bots().next().filter(|_| has_bot);
        let start = || (self.cabinet.start)(setup.clone(), role, self.around(room));
        let mut stage = start();
        stage.skip(if has_bot { face.warm_up_ticks } else { 0 }, self.around(room), &mut |_| {});
        if stage.simulation().finished() { start() } else { stage }
    }

    /// Gives the run the look of the settings in force, and leaves it its own rules.
    pub fn dress_run(&mut self) {
        let look = self.given.as_ref().unwrap_or(&self.chosen);
        let Some(run) = self.run.as_mut().filter(|_| self.replay.is_none()) else { return };
        let mut dressed = run.simulation().settings().clone();
        dressed.copy_look_from(look);
        if dressed != *run.simulation().settings() {
            run.simulation_mut().edit(&dressed);
        }
    }

    fn set_run(&mut self, run: Option<Box<dyn Stage>>) {
        self.run = run;
        (self.saved_at, self.recording, self.replay) = (None, None, None);
        self.entered = Default::default();
    }

    fn around(&self, Room { area, comfort }: Room) -> Surroundings<'_> {
        Surroundings { area, covered: false, comfort, record: &self.record }
    }
}

pub(super) fn mark(run: &dyn Simulation) -> Mark {
    (run.commands(), run.ticks())
}
