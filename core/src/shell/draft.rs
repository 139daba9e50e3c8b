//! Settings while they are being edited, and what applying them does.

use super::navigation::Page;
use super::pages::{Field, Hsl};
use super::stage::Stage;
use super::{Host, Shell};
use crate::draw::Icon;
use crate::game::Role;
use crate::rules::Score;
use crate::settings::Settings;
use crate::ui::TextEntry;
use alloc::boxed::Box;

/// The edit panel's work. It reaches the real game only when applied.
pub(super) struct Draft {
    pub settings: Settings,
    /// The settings as they were before the drag under way.
    pub settled: Settings,
    /// The settings that the panel opened with.
    pub origin: Settings,
    /// The bot's game beside the panel, which follows the draft.
    pub preview: Box<dyn Stage>,
    pub tab: usize,
    /// The colour or text that has a page of its own open.
    pub field: Field,
    pub shade: Hsl,
    pub typing: TextEntry,
}

/// What becomes of the game in progress when the rules are changed under it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Carry {
    /// Ask, if it has a score to lose.
    Ask,
    On,
    NewGame,
}

impl Shell {
    pub(super) fn begin_draft(&mut self, host: &mut dyn Host) {
        let slot = self.slot();
        let run = self.edited_run().map(|run| run.simulation());
        let settings = run.map_or(slot.settings(), |run| run.settings()).clone();
        // The same seed gives the preview the same world as the game it edits.
        let seed = run.map_or_else(|| host.fresh_seed(), |run| run.seed());
        self.draft = Some(Draft {
            preview: slot.demo(seed, &settings, Role::Preview, self.room()),
            settled: settings.clone(),
            origin: settings.clone(),
            settings,
            tab: 0,
            field: Field::default(),
            shade: Hsl::default(),
            typing: TextEntry::default(),
        });
    }

    pub(super) fn has_unapplied(&self) -> bool {
        self.draft.as_ref().is_some_and(|draft| draft.settings != draft.origin)
    }

    pub(super) fn close_draft(&mut self) {
        self.draft = None;
        self.return_to(if self.is_open(Page::Pause) { Page::Pause } else { Page::Title });
    }

    pub(super) fn apply_draft(&mut self, mut carry: Carry, host: &mut dyn Host) {
        let Some(draft) = self.draft.as_ref().filter(|_| self.has_unapplied()) else {
            return self.close_draft();
        };
        let (settings, origin) = (draft.settings.clone(), draft.origin.clone());
        let new_rules = !settings.same_rules(&origin);
        let live = self.edited_run().is_some();
        let under_way = self.slot().ranked_scores().filter(|score| !score.over);
        match under_way.max_by_key(|score| score.points).filter(|_| live && new_rules) {
            // A board laid out under other rules could be worth a great deal under these.
            // A game of many sittings is too much to lose, and keeps itself out of the tables.
            Some(Score { points: 0, .. })
                if self.slot().cabinet.face.waits_for_player && self.slot().summary().is_none() =>
            {
                carry = Carry::NewGame
            }
            Some(Score { points: 0, .. }) | None => {}
            Some(_) if carry == Carry::Ask => {
                self.return_to(Page::Edit);
                return self.open(Page::NewRules);
            }
            Some(_) => self.enter_scores(host),
        }

        let slot = &mut self.slots[self.current];
        match &mut slot.run {
            Some(run) if live && carry != Carry::NewGame => run.simulation_mut().edit(&settings),
            _ => {}
        }
        slot.backdrop.iter_mut().for_each(|demo| demo.simulation_mut().edit(&settings));
        // The panel may have opened on a paused game's older rules, or on the command line's, and
        // neither is the player's choice until they change it.
        slot.chosen.copy_changes(&origin, &settings);
        match &mut slot.given {
            Some(given) => given.copy_from(&settings),
            None if new_rules => slot.chosen = settings,
            None => {}
        }
        slot.profile_changed = true;
        slot.dress_run();
        let caveat = match slot.unfinished() {
            _ if new_rules && slot.is_daily() && slot.given.is_none() => {
                " The daily game keeps the standard rules."
            }
            Some(_) if new_rules && !live => " The new rules start with your next game.",
            _ => "",
        };
        self.toasts.notice(Icon::CHECK, format_args!("Settings applied.{caveat}"));
        self.close_draft();
        if carry == Carry::NewGame {
            self.start_game(host);
        }
    }

    /// The game whose rules an edit changes: the paused one, unless it is over or the day's.
    fn edited_run(&self) -> Option<&dyn Stage> {
        let slot = self.slot();
        let live = self.is_open(Page::Pause) && slot.unfinished().is_some() && !slot.is_daily();
        slot.run.as_deref().filter(|_| live)
    }
}
