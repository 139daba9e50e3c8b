//! Which pages are open, and the ways between them.

use super::pages::PageState;
use super::{Host, Shell};
use crate::audio::cues;
use crate::draw::Icon;
use crate::game::Role;
use crate::math::Vec2;

const DOUBLE_CLICK_SECONDS: f64 = 0.3;
const DOUBLE_CLICK_REACH: f32 = 16.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Page {
    Launcher,
    Title,
    Play,
    Pause,
    Restart,
    Options,
    Keys,
    Help,
    Edit,
    /// The question on leaving the edit panel with changes.
    Unapplied,
}

impl Page {
    /// No page is open twice.
    pub const MAX_DEPTH: usize = 10;

    pub fn name(self) -> &'static str {
        match self {
            Self::Launcher => "launcher",
            Self::Title => "title",
            Self::Play => "play",
            Self::Pause => "pause",
            Self::Restart => "restart",
            Self::Options => "options",
            Self::Keys => "keys",
            Self::Help => "help",
            Self::Edit => "edit",
            Self::Unapplied => "unapplied",
        }
    }
}

/// What a page asks for. It is carried out between frames.
#[derive(Clone, Copy, Debug)]
pub(super) enum Request {
    Open(Page),
    Back,
    BackTo(Page),
    /// The title screen of the game at this index.
    Game(usize),
    /// The controls of the game at this index.
    Keys(usize),
    NewGame,
    /// Moves the replay being watched to this tick.
    Seek(u64),
    CloseEdit {
        apply: bool,
    },
    Quit,
}

impl Shell {
    pub(super) fn page(&self) -> Page {
        self.pages.last().map_or(Page::Launcher, |&(page, _)| page)
    }

    pub(super) fn is_open(&self, page: Page) -> bool {
        self.pages.iter().any(|&(open, _)| open == page)
    }

    /// Whether the keys belong to a game rather than to menus.
    pub(super) fn is_playing(&self) -> bool {
        self.page() == Page::Play && self.slot().replay.is_none()
    }

    pub(super) fn navigate(&mut self, request: Request, host: &mut dyn Host) {
        match request {
            Request::Open(page) => {
                let (area, comfort) = (self.ui.viewport.safe, self.options.comfort);
                let slot = &mut self.slots[self.current];
                match page {
                    Page::Edit => slot.begin_draft(host.fresh_seed(), area, comfort),
                    Page::Pause => self.save_recording(host),
                    _ => {}
                }
                self.open(page);
            }
            Request::Back
                if self.page() == Page::Edit && self.slot().draft != self.slot().settings =>
            {
                self.open(Page::Unapplied)
            }
            Request::Back => {
                if let [.., (below, _), _] = self.pages[..] {
                    self.ui.audio.play(&cues::BACK, 1.0);
                    self.return_to(below);
                }
            }
            Request::BackTo(page) => self.return_to(page),
            Request::Game(game) => {
                self.ui.audio.play(&cues::LAUNCH, 1.0);
                self.open_game(game);
            }
            Request::Keys(game) => {
                self.current = game;
                self.open(Page::Keys);
            }
            Request::NewGame => self.start_game(host),
            Request::Seek(tick) => self.seek(tick),
            Request::CloseEdit { apply } => {
                let slot = &mut self.slots[self.current];
                if apply && slot.draft != slot.settings {
                    slot.apply_draft();
                    self.toasts.notice(Icon::CHECK, "Settings applied.");
                }
                self.return_to(if self.is_open(Page::Pause) { Page::Pause } else { Page::Title });
            }
            Request::Quit => host.quit(),
        }
    }

    fn seek(&mut self, tick: u64) {
        self.slots[self.current].seek(tick, self.ui.viewport.safe, self.options.comfort);
        if self.page() != Page::Play {
            self.return_to(Page::Play);
        }
    }

    /// Drops the second half of a double click, which was aimed at the page that the first closed.
    pub(super) fn ignore_double_click(&mut self, now: f64) {
        let Some(press) = self.ui.input.pressed_pointer() else { return };
        let is_echo = |(at, when): (Vec2, f64)| {
            now - when < DOUBLE_CLICK_SECONDS && at.distance(press.origin) < DOUBLE_CLICK_REACH
        };
        if self.page_click.is_some_and(is_echo) {
            self.ui.input.cancel(press.id);
        }
    }

    /// Starts the bot's game behind the title screen when that is first seen. A replay or a
    /// screenshot opens straight into play, and never pays for its warm-up.
    pub(super) fn prepare_backdrop(&mut self, host: &mut dyn Host) {
        if self.page() == Page::Title && self.slot().backdrop.is_none() {
            let (area, comfort) = (self.ui.viewport.safe, self.options.comfort);
            let slot = &mut self.slots[self.current];
            slot.backdrop = Some(slot.demo(host.fresh_seed(), Role::Backdrop, area, comfort));
        }
    }

    pub(super) fn open_game(&mut self, game: usize) {
        self.current = game;
        self.ui.audio.prepare(self.slots[game].cabinet.info.sounds);
        self.pages.retain(|(page, _)| *page == Page::Launcher);
        self.open(Page::Title);
    }

    pub(super) fn open(&mut self, page: Page) {
        if let Some((_, focus)) = self.pages.last_mut() {
            *focus = self.ui.focus();
        }
        self.pages.push((page, None));
        self.return_to(page);
    }

    /// Closes the pages above `page`.
    pub(super) fn return_to(&mut self, page: Page) {
        let Some(depth) = self.pages.iter().position(|&(open, _)| open == page) else { return };
        self.pages.truncate(depth + 1);
        self.ui.change_screen(self.pages[depth].1);
        self.page_state = PageState::default();
        self.idle_seconds = 0.0;
    }
}
