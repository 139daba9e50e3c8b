//! How fast things move, and when the program may sleep.

use super::Shell;
use super::navigation::Page;
use crate::game::{Pace, Role};

/// Menus keep moving this long after the last input, then the program sleeps.
const AMBIENT_SECONDS: f32 = 20.0;
/// Long enough for any widget's or page's animation to end.
const SETTLE_SECONDS: f32 = 0.8;

impl Shell {
    pub(super) fn is_moving(&self) -> bool {
        self.idle_seconds < SETTLE_SECONDS
            || self.ui.input.busy()
            || self.toasts.showing().is_some()
            || self.scenery_speed() > 0.0
    }

    /// How fast whatever lies behind the page runs: 0 while it stands still.
    pub(super) fn scenery_speed(&self) -> f64 {
        match self.page() {
            Page::Launcher | Page::Title => self.ambient_speed().into(),
            Page::Edit | Page::Color => self.attention().into(),
            Page::Play => match self.pace() {
                Pace::Still => f64::from(self.idle_seconds < SETTLE_SECONDS),
                Pace::Ambient => self.attention().into(),
                Pace::Busy => self.run_speed(),
            },
            _ => self.run_speed(),
        }
    }

    fn pace(&self) -> Pace {
        let slot = self.slot();
        match &slot.run {
            Some(run) if slot.cabinet.face.waits_for_player && run.role() == Role::Player => {
                run.pace()
            }
            Some(run) if run.simulation().finished() && slot.replay.is_none() => Pace::Ambient,
            _ => Pace::Busy,
        }
    }

    /// 1 while the player is here, easing to 0 when they are away.
    fn attention(&self) -> f32 {
        f32::from(self.ui.input.focused())
            * ((AMBIENT_SECONDS - self.idle_seconds) / 2.0).clamp(0.0, 1.0)
    }

    /// How fast decoration moves.
    pub(super) fn ambient_speed(&self) -> f32 {
        self.attention() * f32::from(!self.options.comfort.reduced_motion)
    }
}
