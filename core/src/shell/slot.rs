//! What the shell keeps for each game, whether or not it is on screen.

use super::stage::{Cabinet, Stage, Surroundings};
use crate::file::FileError;
use crate::game::{Comfort, Role};
use crate::input::Bindings;
use crate::math::Rect;
use crate::replay::Replay;
use crate::session::Setup;
use crate::settings::Settings;
use alloc::boxed::Box;

/// A bot that plays behind a menu gets this head start, so that there is something to see.
const WARM_UP_TICKS: u64 = 3600;

pub(super) struct Slot {
    pub cabinet: Cabinet,
    /// What a new game starts with.
    pub settings: Settings,
    /// What the edit panel shows.
    pub draft: Settings,
    /// The draft as it was before the drag under way.
    pub settled_draft: Settings,
    pub bindings: Bindings,
    /// The game being played or watched. It waits here while the player is elsewhere.
    pub run: Option<Box<dyn Stage>>,
    /// The replay that `run` shows, kept to start it again.
    pub replay: Option<Replay>,
    /// The bot's game behind the title screen.
    pub backdrop: Option<Box<dyn Stage>>,
    /// The bot's game beside the edit panel. It follows the draft.
    pub preview: Option<Box<dyn Stage>>,
}

impl Slot {
    pub fn new(cabinet: Cabinet) -> Self {
        Self {
            cabinet,
            settings: Settings::new(cabinet.rulebook.settings),
            draft: Settings::new(cabinet.rulebook.settings),
            settled_draft: Settings::new(cabinet.rulebook.settings),
            bindings: Bindings::new(cabinet.info.actions),
            run: None,
            replay: None,
            backdrop: None,
            preview: None,
        }
    }

    pub fn start(&mut self, setup: Setup, area: Rect, comfort: Comfort) {
        let role = if setup.bot.is_some() { Role::Spectator } else { Role::Player };
        self.run = Some((self.cabinet.start)(setup, role, self.around(area, comfort)));
        self.replay = None;
    }

    pub fn watch(&mut self, replay: Replay, area: Rect, comfort: Comfort) -> Result<(), FileError> {
        self.run = Some((self.cabinet.replay)(replay.clone(), self.around(area, comfort))?);
        self.replay = Some(replay);
        Ok(())
    }

    /// Plays the run on to `tick`, from its replay's start if that is behind.
    pub fn seek(&mut self, tick: u64, area: Rect, comfort: Comfort) {
        let around = Surroundings { area, covered: false, bindings: &self.bindings, comfort };
        let Some(run) = &mut self.run else { return };
        if let Some(replay) = self.replay.as_ref().filter(|_| tick < run.simulation().ticks()) {
            *run = (self.cabinet.replay)(replay.clone(), around).expect("it has opened before");
        }
        run.skip(tick.saturating_sub(run.simulation().ticks()), around);
    }

    /// The best bot's game under the slot's settings, already under way.
    pub fn demo(&self, seed: u64, role: Role, area: Rect, comfort: Comfort) -> Box<dyn Stage> {
        let mut setup = Setup::new(seed, self.settings.clone());
        setup.bot = self.cabinet.rulebook.bots().next();
        let mut stage = (self.cabinet.start)(setup, role, self.around(area, comfort));
        stage.skip(WARM_UP_TICKS, self.around(area, comfort));
        stage
    }

    pub fn begin_draft(&mut self, seed: u64, area: Rect, comfort: Comfort) {
        self.draft.copy_from(&self.settings);
        // The same seed gives the preview the same world as the game it edits.
        let seed = self.run.as_ref().map_or(seed, |run| run.simulation().report().seed);
        self.preview = Some(self.demo(seed, Role::Preview, area, comfort));
    }

    /// Makes the draft the settings of every game but a replay.
    pub fn apply_draft(&mut self) {
        self.settings.copy_from(&self.draft);
        let run = self.run.as_mut().filter(|_| self.replay.is_none());
        for stage in run.into_iter().chain(&mut self.backdrop) {
            stage.simulation_mut().edit(&self.settings);
        }
    }

    fn around(&self, area: Rect, comfort: Comfort) -> Surroundings<'_> {
        Surroundings { area, covered: false, bindings: &self.bindings, comfort }
    }
}
