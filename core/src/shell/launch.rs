//! How the program starts, and how it starts and records games.

use super::navigation::Page;
use super::{Cabinet, Host, Shell};
use crate::clock::TICKS_PER_SECOND;
use crate::draw::Icon;
use crate::file::{Fault, FileError, FileKind};
use crate::game::Role;
use crate::replay::Replay;
use crate::session::Setup;
use crate::settings::Settings;
use crate::ui::Display;

/// A recording is written this often, so that little is lost if the program is killed.
const RECORDING_INTERVAL_TICKS: u64 = 5 * TICKS_PER_SECOND as u64;

/// What to open. The default is the launcher.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Launch {
    /// The index of a game to open at its title screen.
    pub game: Option<usize>,
    /// Leaves the launcher out, for a program that is one game.
    pub standalone: bool,
    /// Settings for that game, or else the first, in place of the player's. They are not stored.
    pub settings: Option<Settings>,
    /// The seed of every game, in place of a fresh one each time.
    pub seed: Option<u64>,
    /// Lets a bot play: the one of this name, or else the game's best. With `game`, it starts
    /// at once.
    pub bot: Option<&'static str>,
    /// Records every game, through [`Host::keep_recording`].
    pub record: bool,
}

/// The part of a [`Launch`] that outlasts the start.
pub(super) struct Plan {
    seed: Option<u64>,
    pub bot: Option<&'static str>,
    record: bool,
    /// How many games have been recorded, and which slot holds the latest.
    recording: Option<(u32, usize)>,
    saved_at_tick: u64,
}

impl Plan {
    pub fn daily_seed(&self, host: &dyn Host) -> u64 {
        self.seed.unwrap_or_else(|| host.today().number())
    }

    fn begin_recording(&mut self, game: usize, tick: u64) {
        let number = self.recording.map_or(1, |(number, _)| number + 1);
        (self.recording, self.saved_at_tick) = (Some((number, game)), tick);
    }
}

impl Shell {
    /// A program of `games`, of which there must be at least one.
    pub fn new(games: &[Cabinet], launch: Launch, host: &mut dyn Host) -> Self {
        let Launch { game, standalone, settings, seed, bot, record } = launch;
        let plan = Plan { seed, bot, record, recording: None, saved_at_tick: 0 };
        let mut shell = Self::with_games(games, plan);
        shell.slots[game.unwrap_or(0)].given = settings;
        shell.load_choices(host);
        if shell.options.fullscreen && host.can_quit() {
            host.set_fullscreen(true);
        }
        if !standalone {
            shell.open(Page::Launcher);
        }
        if let Some(game) = game.or(standalone.then_some(0)) {
            shell.open_game(game, host);
            if bot.is_some() {
                shell.start_game(host);
            }
        }
        shell
    }

    /// Shows a replay, once any game in progress has been saved.
    pub fn watch(&mut self, replay: Replay, host: &mut dyn Host) -> Result<(), FileError> {
        let game = self.slots.iter().position(|slot| slot.cabinet.rulebook.name == replay.game());
        let game =
            game.ok_or_else(|| FileKind::Replay.error(Fault::OtherGame(replay.game().into())))?;
        self.save(host);
        let room = self.room();
        self.slots[game].watch(replay, room)?;
        self.show_title(game);
        self.open(Page::Play);
        Ok(())
    }

    /// Plays the current game on at once until it has run `ticks`, as for a screenshot.
    pub fn skip(&mut self, ticks: u64, display: Display) {
        self.ui.begin_frame(display, 0.0, false);
        let room = self.room();
        self.slots[self.current].seek(ticks, room);
    }

    /// Hands the recording so far to the host.
    pub(super) fn save_recording(&mut self, host: &mut dyn Host) {
        let Some((number, game)) = self.plan.recording else { return };
        let Some(run) = &self.slots[game].run else { return };
        self.plan.saved_at_tick = run.simulation().ticks();
        if run.simulation().recording().is_some_and(|file| !host.keep_recording(number, &file)) {
            self.toasts.notice(Icon::WARNING, "The recording could not be written.");
        }
    }

    pub(super) fn bot_plays(&self) -> bool {
        self.plan.bot.is_some() && self.slot().replay.is_none()
    }

    pub(super) fn save_recording_if_due(&mut self, host: &mut dyn Host) {
        let run = self.plan.recording.and_then(|(_, game)| self.slots[game].run.as_ref());
        let ticks = run.map_or(0, |run| run.simulation().ticks());
        if ticks >= self.plan.saved_at_tick + RECORDING_INTERVAL_TICKS {
            self.save_recording(host);
        }
    }

    pub(super) fn start_game(&mut self, host: &mut dyn Host) {
        self.save_recording(host);
        // A game that is given up still has its score.
        self.enter_score(host);
        let (room, plan, slot) = (self.room(), &mut self.plan, &mut self.slots[self.current]);
        let seed = match plan.seed {
            None if !slot.is_daily() => host.fresh_seed(),
            _ => plan.daily_seed(host),
        };
        let mut setup = Setup::new(seed, slot.next_settings());
        let bots = slot.cabinet.rulebook.bots();
        setup.bot =
            plan.bot.and_then(|name| bots.clone().find(|&bot| bot == name).or(bots.clone().next()));
        setup.record = plan.record;
        if plan.record {
            plan.begin_recording(self.current, 0);
        }
        slot.start(setup, room);
        self.return_to(Page::Title);
        self.open(Page::Play);
    }

    /// Records a game that was loaded, from where it stands.
    pub(super) fn record_run(&mut self) {
        let Some(run) = self.slots[self.current].run.as_mut().filter(|_| self.plan.record) else {
            return;
        };
        if run.role() == Role::Player && run.simulation().recording().is_none() {
            run.simulation_mut().record();
            self.plan.begin_recording(self.current, run.simulation().ticks());
        }
    }
}
