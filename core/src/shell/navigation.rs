//! Which pages are open, and the ways between them.

use super::pages::PageState;
use super::{Host, Shell};
use crate::audio::cues;
use crate::draw::Icon;
use crate::game::Role;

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
}

impl Page {
    /// No page is open twice.
    pub const MAX_DEPTH: usize = 9;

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
    Rewind,
    ApplyEdit,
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
            Request::Back => {
                if let [.., (below, _), _] = self.pages[..] {
                    self.ui.audio.play(&cues::BACK, 1.0);
                    self.return_to(below);
                }
            }
            Request::BackTo(page) => self.return_to(page),
            Request::Game(game) => {
                self.ui.audio.play(&cues::LAUNCH, 1.0);
                self.open_game(game, host);
            }
            Request::Keys(game) => {
                self.current = game;
                self.open(Page::Keys);
            }
            Request::NewGame => self.start_game(host),
            Request::Rewind => {
                let replay = self.slot().replay.clone();
                if let Some(Err(error)) = replay.map(|replay| self.watch(replay, host)) {
                    self.toasts.refuse(error);
                }
            }
            Request::ApplyEdit => {
                self.slots[self.current].apply_draft();
                self.toasts.notice(Icon::CHECK, "Settings applied.");
                self.navigate(Request::Back, host);
            }
            Request::Quit => host.quit(),
        }
    }

    pub(super) fn open_game(&mut self, game: usize, host: &mut dyn Host) {
        self.current = game;
        let (area, comfort) = (self.ui.viewport.safe, self.options.comfort);
        let slot = &mut self.slots[game];
        self.ui.audio.prepare(slot.cabinet.info.sounds);
        if slot.backdrop.is_none() {
            slot.backdrop = Some(slot.demo(host.fresh_seed(), Role::Backdrop, area, comfort));
        }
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
