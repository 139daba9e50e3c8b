//! How the program starts, and how it starts and records games.

use super::navigation::Page;
use super::slot::Slot;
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
    /// How many games have been recorded.
    recordings: u32,
}

/// How far a run's recording has been handed to the host.
pub(super) struct Recording {
    number: u32,
    saved_at_tick: u64,
}

impl Plan {
    pub fn daily_seed(&self, host: &dyn Host) -> u64 {
        self.seed.unwrap_or_else(|| host.today().number())
    }

    fn next_recording(&mut self, saved_at_tick: u64) -> Recording {
        self.recordings += 1;
        Recording { number: self.recordings, saved_at_tick }
    }
}

impl Shell {
    /// A program of `games`, of which there must be at least one.
    pub fn new(games: &[Cabinet], launch: Launch, host: &mut dyn Host) -> Self {
        let Launch { game, standalone, settings, seed, bot, record } = launch;
        let plan = Plan { seed, bot, record, recordings: 0 };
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

    /// Plays the current game on at once until it has run `ticks`, as for a screenshot. It tells
    /// `progress` how many of them are done after each.
    pub fn skip(&mut self, ticks: u64, display: Display, progress: &mut dyn FnMut(u64)) {
        self.ui.begin_frame(display, 0.0, false);
        let room = self.room();
        self.slots[self.current].seek(ticks, room, progress);
    }

    /// Hands the recording so far to the host.
    pub(super) fn save_recording(&mut self, host: &mut dyn Host) {
        let Slot { run: Some(run), recording: Some(recording), .. } = &mut self.slots[self.current]
        else {
            return;
        };
        let number = recording.number;
        recording.saved_at_tick = run.simulation().ticks();
        if run.simulation().recording().is_some_and(|file| !host.keep_recording(number, &file)) {
            self.toasts.notice(Icon::WARNING, "The recording could not be written.");
        }
    }

    pub(super) fn bot_plays(&self) -> bool {
        self.plan.bot.is_some() && self.slot().replay.is_none()
    }

    pub(super) fn save_recording_if_due(&mut self, host: &mut dyn Host) {
        if let Slot { run: Some(run), recording: Some(recording), .. } = self.slot()
            && run.simulation().ticks() >= recording.saved_at_tick + RECORDING_INTERVAL_TICKS
        {
            self.save_recording(host);
        }
    }

    pub(super) fn start_game(&mut self, host: &mut dyn Host) {
        self.save_recording(host);
        // A game that is given up still has its score.
        self.enter_scores(host);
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
        slot.start(setup, room);
        slot.recording = plan.record.then(|| plan.next_recording(0));
        self.return_to(Page::Title);
        self.open(Page::Play);
    }

    /// Records a game that was loaded, from where it stands.
    pub(super) fn record_run(&mut self) {
        if let Slot { run: Some(run), recording: recording @ None, .. } =
            &mut self.slots[self.current]
            && self.plan.record
            && run.role() == Role::Player
        {
            run.simulation_mut().record();
            *recording = Some(self.plan.next_recording(run.simulation().ticks()));
        }
    }
}
