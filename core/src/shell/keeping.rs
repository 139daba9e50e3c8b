//! When the shell saves and loads the player's progress.

use super::navigation::Page;
use super::slot::mark;
use super::{Host, Shell};
use crate::clock::TICKS_PER_SECOND;
use crate::draw::Icon;
use crate::progress::{Entry, Notice, Profile};
use crate::rules::{Score, Seat};

/// A game that runs by itself is saved this often. One that waits for the player is saved after
/// every command.
const AUTOSAVE_TICKS: u64 = 5 * TICKS_PER_SECOND as u64;
/// It waits as long again for each this many entities, to spare the disk.
const ENTITIES_PER_AUTOSAVE: u32 = 20_000;

impl Shell {
    /// Saves all that is unsaved. Call it when the program is about to end or be put away.
    pub fn save(&mut self, host: &mut dyn Host) {
        self.save_recording(host);
        self.save_changes(true, host);
        self.progress.retry(host.storage());
    }

    /// A frame's share of saving. Returns whether a write is under way.
    pub(super) fn keep_progress(&mut self, host: &mut dyn Host) -> bool {
        self.save_changes(false, host);
        if core::mem::take(&mut self.returned) {
            self.catch_up(host);
        }
        let writing = self.progress.poll(host.storage());
        while !self.toasts.is_full()
            && let Some(notice) = self.progress.take_notice()
        {
            let icon = if notice == Notice::SavingAgain { Icon::CHECK } else { Icon::WARNING };
            self.toasts.notice(icon, notice);
        }
        writing
    }

    /// Reads the options, and each game's settings, keys and scores.
    pub(super) fn load_choices(&mut self, host: &mut dyn Host) {
        if let Some(options) = self.progress.options(host.storage()) {
            (self.options, self.stored_options) = (options, Some(options));
        }
        for slot in &mut self.slots {
            let game = &slot.cabinet.rulebook;
            let Profile { mut settings, keys, lessons } =
                self.progress.profile(host.storage(), game);
            // Another window's choice of mode or slot is no reason to leave this one's game.
            if slot.run.is_some() {
                settings.set_shelf(slot.chosen.shelf());
            }
            if settings != slot.chosen {
                (slot.chosen, slot.backdrop) = (settings, None);
            }
            slot.record.bindings.restore(&keys);
            slot.record.lessons |= lessons;
            slot.record.scores = self.progress.scores(host.storage(), game);
        }
    }

    /// Makes the game on the current game's shelf its run. A bot never plays the player's.
    pub(super) fn load_run(&mut self, host: &mut dyn Host) {
        self.save_recording(host);
        let (room, slot) = (self.room(), &mut self.slots[self.current]);
        let (game, shelf) = (&slot.cabinet.rulebook, slot.settings().shelf());
        let is_person = self.plan.bot.is_none();
        let file = is_person.then(|| self.progress.saved_file(host.storage(), game, shelf));
        slot.resume(file.flatten(), room);
    }

    /// Takes up what another copy of the program has saved, so as not to write over it with
    /// something older.
    pub(super) fn catch_up(&mut self, host: &mut dyn Host) {
        self.save_changes(true, host);
        self.load_choices(host);
        let slot = &self.slots[self.current];
        let (game, shelf) = (&slot.cabinet.rulebook, slot.settings().shelf());
        let replaced = self.is_open(Page::Title)
            && self.plan.bot.is_none()
            && slot.replay.is_none()
            && self.progress.saved_elsewhere(host.storage(), game, shelf);
        if replaced {
            self.load_run(host);
            self.toasts.notice(Icon::RESTART, "Picked up where you left off in another window.");
        }
    }

    /// Enters the current run's attempts in their table, ended or not.
    pub(super) fn enter_scores(&mut self, host: &mut dyn Host) {
        self.slot().ranked_scores().for_each(|score| self.enter_score(score, host));
    }

    fn enter_score(&mut self, score: Score, host: &mut dyn Host) {
        let slot = &mut self.slots[self.current];
        let Some(run) = slot.played().filter(|_| score.points > 0) else { return };
        let (game, rules, seed) = (&slot.cabinet.rulebook, run.settings().clone(), run.seed());
        let entry =
            Entry { points: score.points, details: score.details, seed, date: host.today() };
        slot.record.scores.enter(&rules, (game.is_daily)(&rules).then_some(seed), entry);
        self.progress.save_scores(host.storage(), game, &mut slot.record.scores);
    }

    /// Enters each attempt that has ended since the last call. Returns whether there was one.
    fn enter_ended(&mut self, host: &mut dyn Host) -> bool {
        let mut any = false;
        for seat in Seat::SCORED {
            let slot = &mut self.slots[self.current];
            let score = slot.played().and_then(|run| run.ranked_score(seat));
            let entered = &mut slot.entered[usize::from(seat.0)];
            if let Some(score) = score.filter(|it| it.over && *entered != Some(it.attempt)) {
                (*entered, any) = (Some(score.attempt), true);
                self.enter_score(score, host);
            }
        }
        any
    }

    /// Saves what is due, or with `all` whatever has changed.
    pub(super) fn save_changes(&mut self, all: bool, host: &mut dyn Host) {
        // A slider that is being dragged changes in every frame.
        if self.stored_options.unwrap_or(self.usual_options) != self.options
            && (all || !self.ui.input.busy())
        {
            self.stored_options = Some(self.options);
            self.progress.save_options(host.storage(), &self.options);
        }
        self.save_profile(host);
        self.save_run(all || self.page() != Page::Play, host);
    }

    fn save_profile(&mut self, host: &mut dyn Host) {
        let slot = &mut self.slots[self.current];
        let lessons = slot.record.lessons | slot.run.as_ref().map_or(0, |run| run.lessons());
        if core::mem::take(&mut slot.profile_changed) || lessons != slot.record.lessons {
            slot.record.lessons = lessons;
            let (settings, keys) = (slot.chosen.clone(), slot.record.bindings.rebound());
            let profile = Profile { settings, keys, lessons };
            self.progress.save_profile(host.storage(), &slot.cabinet.rulebook, &profile);
        }
    }

    fn save_run(&mut self, at_once: bool, host: &mut dyn Host) {
        // The score goes first: if only one of the two is written, the game can earn it again.
        let has_ended = self.enter_ended(host);
        let slot = &mut self.slots[self.current];
        let Some(run) = slot.played() else { return };
        let now @ (commands, ticks) = mark(run);
        let interval = AUTOSAVE_TICKS * u64::from(1 + run.entities() / ENTITIES_PER_AUTOSAVE);
        let due = slot.saved_at.is_none_or(|then| {
            if slot.cabinet.face.waits_for_player {
                commands != then.0
            } else {
                now != then && (at_once || has_ended || ticks >= then.1 + interval)
            }
        });
        if due {
            self.progress.save_game(host.storage(), &slot.cabinet.rulebook, run);
            slot.saved_at = Some(now);
        }
    }
}
