//! The screens. Each draws itself and returns what the player asked for.

mod color;
mod dialog;
mod edit;
mod help;
mod keys;
mod launcher;
mod options;
mod pause;
mod play;
mod progress;
mod scores;
mod text;
mod title;

pub(super) use color::Hsl;
pub(super) use edit::Field;

use super::navigation::{Page, Request};
use super::stage::{Crew, Surroundings};
use super::{Host, Shell};
use crate::audio::cues;
use crate::math::{Rect, ease, vec2};
use crate::progress::PLACES;
use crate::ui::{MARGIN, ROW, Theme};
use arrayvec::ArrayVec;

/// How much of the backdrop lies over a game behind a menu.
const MENU_VEIL: f32 = 0.72;
const ENTER_SECONDS: f32 = 0.22;

/// What the visible page remembers. It starts afresh with each page.
#[derive(Default)]
pub(super) struct PageState {
    age: f32,
    /// Which score table is shown.
    table: usize,
    /// Its points, for the status.
    pub scores: ArrayVec<u32, PLACES>,
    /// The action and slot that wait for a key.
    rebinding: Option<(usize, usize)>,
    transport: play::Transport,
}

impl Shell {
    pub(super) fn show_page(&mut self, seconds: f64, host: &mut dyn Host) -> Option<Request> {
        self.page_state.age += seconds as f32;
        let page = self.page();
        self.show_scenery(seconds, host);
        self.follow_draft();

        let pen = self.ui.draw.save();
        let comfort = self.options.comfort;
        let entered = ease::out(self.page_state.age / ENTER_SECONDS);
        if page != Page::Play && !comfort.reduced_motion {
            let sideways = matches!(page, Page::Edit | Page::Color) && !self.ui.viewport.upright();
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
            Page::NewRules => self.new_rules_page(),
            Page::Color => self.color_page(),
            Page::Text => self.text_page(),
            Page::Scores => self.scores_page(host.today()),
            Page::Progress => self.progress_page(),
            Page::Import => self.import_page(),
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
        let (playing, play_area) = (self.is_open(Page::Play), self.play_area());
        let slot = &mut self.slots[self.current];
        let (stage, area) = match &mut self.draft {
            Some(draft) if page != Page::NewRules => {
                (Some(&mut draft.preview), edit::split(&self.ui.viewport).preview)
            }
            _ if playing => (slot.run.as_mut(), play_area),
            _ => (slot.backdrop.as_mut(), self.ui.viewport.safe),
        };
        let Some(stage) = stage else { return };
        let covered = !matches!(page, Page::Play | Page::Edit | Page::Color);
        let around =
            Surroundings { area, covered, comfort: self.options.comfort, record: &slot.record };
        let crew =
            &mut Crew { ui: &mut self.ui, toasts: &mut self.toasts, meter: &mut self.meter, host };
        if speed > 0.0 {
            stage.advance(seconds, speed, around, crew);
        }
        let music = stage.draw(around, crew);
        self.ui.audio.music(music);
        if covered {
            let Theme { backdrop, title_veil, .. } = self.ui.theme;
            let veil = backdrop.faded(if page == Page::Title { title_veil } else { MENU_VEIL });
            if veil.0[3] > 0 {
                self.ui.draw.rect(self.ui.viewport.full.inset(-2.0), 0.0, veil);
            }
        }
    }
}

/// Cuts a row of `height`, and the gap after it, from the top of `column`.
fn next_row(column: &mut Rect, height: f32) -> Rect {
    let row = column.cut_top(height);
    column.cut_top(crate::ui::GAP);
    row
}
