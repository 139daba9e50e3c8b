//! Which pages are open, and the ways between them.

use super::draft::Carry;
use super::pages::{Field, Hsl, PageState};
use super::{Host, Shell};
use crate::audio::cues;
use crate::game::{Focus, Pause, Role};
use crate::math::Vec2;
use crate::settings::{Kind, Shelf};
use crate::ui::{Bookmark, TextEntry};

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
    /// The question on changing the rules under a score.
    NewRules,
    Color,
    Text,
    Scores,
    Progress,
    Import,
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
            Self::NewRules => "new_rules",
            Self::Color => "color",
            Self::Text => "text",
            Self::Scores => "scores",
            Self::Progress => "progress",
            Self::Import => "import",
        }
    }
}

/// What a page asks for. It is carried out between frames.
#[derive(Clone, Copy, Debug)]
pub(super) enum Request {
    Open(Page),
    Back,
    /// Closes a dialog of the game's own.
    CloseDialog,
    /// The current game's title screen.
    Title,
    /// The title screen of the game at this index.
    Game(usize),
    /// The controls of the game at this index.
    Keys(usize),
    /// Another mode or slot of the current game.
    Shelf(Shelf),
    NewGame,
    Continue,
    /// Moves the replay being watched to this tick.
    Seek(u64),
    /// The page for one colour or text of the draft.
    EditField(Field),
    DiscardEdit,
    ApplyEdit(Carry),
    Export,
    ChooseImport,
    UndoImport,
    Import,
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

    /// What the keys of menus work in a person's game, while that is the page.
    pub(super) fn focus(&self) -> Focus {
        let run =
            self.slot().run.as_ref().filter(|run| self.is_playing() && run.role() == Role::Player);
        run.map_or(Focus::Game, |run| run.focus())
    }

    /// Whether [`Back`](crate::input::InputEvent::Back) leads anywhere. From the first page it
    /// does not, and the platform should leave the program.
    pub fn can_go_back(&self) -> bool {
        self.pages.len() > 1
    }

    /// One step toward the first page.
    pub(super) fn way_out(&self) -> Request {
        match self.page() {
            Page::Play => Request::Open(Page::Pause),
            Page::Pause => Request::Title,
            _ => Request::Back,
        }
    }

    /// Where Esc leads from a menu.
    pub(super) fn escape(&self, host: &dyn Host) -> Request {
        match self.page() {
            _ if !self.pauses_hard() => Request::Back,
            Page::Title if !self.can_go_back() && host.can_quit() => Request::Quit,
            _ => self.way_out(),
        }
    }

    pub(super) fn pauses_hard(&self) -> bool {
        self.slot().cabinet.info.pause == Pause::Hard
    }

    pub(super) fn navigate(&mut self, request: Request, host: &mut dyn Host) {
        match request {
            Request::Open(page) => {
                match page {
                    Page::Edit => self.begin_draft(host),
                    Page::Pause => self.begin_pause(host),
                    Page::Progress => self.begin_transfer(host),
                    Page::Scores => self.page_rules = self.slot().next_settings(),
                    _ => {}
                }
                self.open(page);
            }
            Request::Back => self.go_back(host),
            Request::CloseDialog => {
                self.ui.audio.play(&cues::BACK, 1.0);
                self.slots[self.current].run.iter_mut().for_each(|run| run.close_dialog());
            }
            Request::Title => self.open_game(self.current, host),
            Request::Game(game) => {
                self.ui.audio.play(&cues::LAUNCH, 1.0);
                self.open_game(game, host);
            }
            Request::Keys(game) => {
                self.current = game;
                self.open(Page::Keys);
            }
            Request::Shelf(shelf) => self.change_shelf(shelf, host),
            Request::NewGame => self.start_game(host),
            Request::Continue => {
                self.catch_up(host);
                self.record_run();
                self.open(Page::Play);
            }
            Request::Seek(tick) => self.seek(tick),
            Request::EditField(field) => self.edit_field(field),
            Request::DiscardEdit => self.close_draft(),
            Request::ApplyEdit(carry) => self.apply_draft(carry, host),
            Request::Export => self.export(host),
            Request::ChooseImport => host.ask_for_file(),
            Request::UndoImport => self.offer_undo(host),
            Request::Import => self.import(host),
            Request::Quit => host.quit(),
        }
    }

    fn begin_pause(&mut self, host: &mut dyn Host) {
        // Music that stops with no sound to mark it seems to have failed.
        if self.pauses_hard() {
            self.ui.audio.play(&cues::PRESS, 1.0);
        }
        self.save_recording(host);
    }

    fn go_back(&mut self, host: &mut dyn Host) {
        let [.., (below, _), (page, _)] = self.pages[..] else { return };
        if page == Page::Edit && self.has_unapplied() {
            return self.open(Page::Unapplied);
        }
        self.ui.audio.play(&cues::BACK, 1.0);
        match page {
            Page::Edit => self.draft = None,
            // Not every platform reports the return of the focus.
            Page::Pause => self.catch_up(host),
            _ => {}
        }
        if below == Page::Play {
            self.record_run();
        }
        self.return_to(below);
    }

    fn change_shelf(&mut self, shelf: Shelf, host: &mut dyn Host) {
        self.slots[self.current].choose_shelf(shelf);
        self.load_run(host);
    }

    fn edit_field(&mut self, field @ Field { index, item }: Field) {
        let Some(draft) = &mut self.draft else { return };
        let setting = &draft.settings.table()[index];
        draft.field = field;
        if let Kind::Text(_) = setting.kind {
            draft.typing = TextEntry::new(draft.settings.text(setting.key, item));
            self.open(Page::Text);
        } else {
            draft.shade = Hsl::of(draft.settings.list(setting.key)[item]);
            self.open(Page::Color);
        }
    }

    fn seek(&mut self, tick: u64) {
        let room = self.room();
        self.slots[self.current].seek(tick, room, &mut |_| {});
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

    /// Starts the bot's game behind the title screen when that is first seen, and the preview's
    /// next game when one ends. A replay or a screenshot never pays for the warm-up.
    pub(super) fn prepare_demos(&mut self, host: &mut dyn Host) {
        let is_seen = self.is_open(Page::Title) && !self.is_open(Page::Play);
        let (room, slot) = (self.room(), &mut self.slots[self.current]);
        if let Some(draft) = self.draft.as_mut().filter(|it| it.preview.simulation().finished()) {
            draft.preview = slot.demo(host.fresh_seed(), &draft.settings, Role::Preview, room);
        }
        if is_seen && slot.backdrop.as_ref().is_none_or(|demo| demo.simulation().finished()) {
            slot.backdrop =
                Some(slot.demo(host.fresh_seed(), slot.settings(), Role::Backdrop, room));
        }
    }

    /// Shows a game's title screen, with the player's own game ready behind it.
    pub(super) fn open_game(&mut self, game: usize, host: &mut dyn Host) {
        self.save_changes(true, host);
        self.show_title(game);
        if self.slot().run.is_none() || self.slot().replay.is_some() {
            self.load_run(host);
        } else {
            self.catch_up(host);
        }
    }

    pub(super) fn show_title(&mut self, game: usize) {
        (self.current, self.draft) = (game, None);
        self.ui.audio.prepare(self.slots[game].cabinet.info.sounds);
        if self.page() == Page::Launcher {
            return self.open(Page::Title);
        }
        self.pages.retain(|(page, _)| *page == Page::Launcher);
        self.push(Page::Title);
    }

    pub(super) fn open(&mut self, page: Page) {
        if let Some((_, bookmark)) = self.pages.last_mut() {
            *bookmark = self.ui.bookmark();
        }
        self.push(page);
    }

    fn push(&mut self, page: Page) {
        self.pages.push((page, Bookmark::default()));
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
