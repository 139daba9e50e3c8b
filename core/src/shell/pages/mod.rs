//! The screens. Each draws itself and returns what the player asked for.

mod dialog;
mod edit;
mod help;
mod keys;
mod launcher;
mod options;
mod pause;
mod play;
mod title;

use super::navigation::{Page, Request};
use super::stage::{Crew, Surroundings};
use super::{Host, Shell};
use crate::audio::cues;
use crate::game::Role;
use crate::math::{Rect, ease, vec2};

const ENTER_SECONDS: f32 = 0.22;
/// The space between a screen's edge and what is on it.
const MARGIN: f32 = 12.0;
/// The height of an ordinary button or row.
const ROW: f32 = 48.0;

/// What the visible page remembers. It starts afresh with each page.
#[derive(Default)]
pub(super) struct PageState {
    age: f32,
    /// The edit panel's tab.
    tab: usize,
    /// The action and slot that wait for a key.
    rebinding: Option<(usize, usize)>,
    transport: play::Transport,
}

impl Shell {
    pub(super) fn show_page(&mut self, seconds: f64, host: &mut dyn Host) -> Option<Request> {
        self.page_state.age += seconds as f32;
        let page = self.page();
        self.show_scenery(seconds, host);

        let pen = self.ui.draw.save();
        let comfort = self.options.comfort;
        let entered = ease::out(self.page_state.age / ENTER_SECONDS);
        if page != Page::Play && !comfort.reduced_motion {
            let sideways = page == Page::Edit && !self.ui.viewport.upright();
            let from = if sideways { vec2(160.0, 0.0) } else { vec2(0.0, 18.0) };
            self.ui.draw.shift(from * (1.0 - entered));
            self.ui.draw.fade(entered);
        }
        let request = match page {
            Page::Launcher => self.launcher_page(host),
            Page::Title => self.title_page(host),
            Page::Play => self.play_page(),
            Page::Pause => self.pause_page(),
            Page::Restart => self.restart_page(),
            Page::Options => self.options_page(host),
            Page::Keys => self.keys_page(),
            Page::Help => self.help_page(),
            Page::Edit => self.edit_page(),
            Page::Unapplied => self.unapplied_page(),
        };
        self.ui.draw.restore(pen);
        request
    }

    /// Runs and draws whatever lies behind the page.
    fn show_scenery(&mut self, seconds: f64, host: &dyn Host) {
        let page = self.page();
        if !self.is_open(Page::Title) {
            self.ui.audio.music(Some(&cues::LOBBY));
            self.meter.entities = 0;
            return self.launcher_scenery();
        }

        let speed = self.scenery_speed();
        let (role, area) = match page {
            Page::Edit => (Role::Preview, edit::split(&self.ui.viewport).preview),
            _ if self.is_open(Page::Play) => (Role::Player, self.play_area()),
            _ => (Role::Backdrop, self.ui.viewport.safe),
        };
        let slot = &mut self.slots[self.current];
        let stage = match role {
            Role::Preview => &mut slot.preview,
            Role::Backdrop => &mut slot.backdrop,
            Role::Player | Role::Spectator => &mut slot.run,
        };
        let Some(stage) = stage else { return };
        let covered = !matches!(page, Page::Play | Page::Edit);
        let around =
            Surroundings { area, covered, bindings: &slot.bindings, comfort: self.options.comfort };
        let crew =
            &mut Crew { ui: &mut self.ui, toasts: &mut self.toasts, meter: &mut self.meter, host };
        if speed > 0.0 {
            stage.advance(seconds, speed, around, crew);
        }
        let music = stage.draw(around, crew);
        self.ui.audio.music(music);
        if covered {
            let veil = self.ui.theme.backdrop.faded(if page == Page::Title { 0.48 } else { 0.72 });
            self.ui.draw.rect(self.ui.viewport.full.inset(-2.0), 0.0, veil);
        }
    }
}

/// Cuts a row of `height`, and the gap after it, from the top of `column`.
fn next_row(column: &mut Rect, height: f32) -> Rect {
    let row = column.cut_top(height);
    column.cut_top(crate::ui::GAP);
    row
}
