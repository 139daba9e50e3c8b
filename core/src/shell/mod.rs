//! The whole program between the platform and the games: the launcher, the menus that every game
//! shares, and the frame that drives them.
//!
//! A game meets it only as a [`Cabinet`]. It is pure: a platform, or a test, feeds the `Shell` its
//! input and asks it for frames.

mod draft;
mod errands;
mod host;
mod keeping;
mod launch;
mod meter;
mod navigation;
mod pacing;
mod pages;
mod senses;
mod slot;
mod sound_keys;
mod stage;
mod status;
mod toast;
mod transfer;

#[doc(hidden)]
pub use host::{Delivery, Host};
#[doc(hidden)]
pub use launch::Launch;
pub use stage::Cabinet;
#[doc(hidden)]
pub use status::{Status, WidgetStatus};

use crate::audio::cues;
use crate::clock;
use crate::draw::DrawList;
use crate::game::{Comfort, Focus};
use crate::input::{Device, InputEvent, Key};
use crate::math::Vec2;
use crate::progress::{Options, Progress};
use crate::settings::Settings;
use crate::ui::{Bookmark, Display, Theme, Ui};
use alloc::vec::Vec;
use arrayvec::ArrayVec;
use draft::Draft;
use meter::{Mark, Meter};
use navigation::{Page, Request};
use pages::PageState;
use slot::{Room, Slot};
use toast::Toasts;
use transfer::Transfer;

/// The launcher, the shared menus and the games in progress.
#[doc(hidden)]
pub struct Shell {
    ui: Ui,
    slots: Vec<Slot>,
    /// The index of the game that the pages are about.
    current: usize,
    /// The open pages, the visible one last, each with where the player was on it.
    pages: ArrayVec<(Page, Bookmark), { Page::MAX_DEPTH }>,
    page_state: PageState,
    /// Where and when a click last changed the page, or opened a dialog.
    page_click: Option<(Vec2, f64)>,
    plan: launch::Plan,
    progress: Progress,
    options: Options,
    /// What the options are on this machine until the player changes one.
    usual_options: Options,
    stored_options: Option<Options>,
    /// The window has got the focus back, perhaps from another copy of the program.
    returned: bool,
    draft: Option<Draft>,
    transfer: Transfer,
    /// The rules whose table the scores open on when no game is under way.
    page_rules: Settings,
    toasts: Toasts,
    meter: Meter,
    last_frame: Option<f64>,
    idle_seconds: f32,
    /// Seconds that decoration has moved for; it stops when the player is away.
    ambient_time: f32,
    told_of_silence: bool,
}

impl Shell {
    fn with_games(games: &[Cabinet], plan: launch::Plan) -> Self {
        let mut ui = Ui::new(Theme::PENTACADE, Device::Mouse);
        ui.audio.prepare(&cues::BANK);
        Self {
            ui,
            slots: games.iter().copied().map(Slot::new).collect(),
            current: 0,
            pages: ArrayVec::new(),
            page_state: PageState::default(),
            page_click: None,
            plan,
            progress: Progress::default(),
            options: Options::default(),
            usual_options: Options::default(),
            stored_options: None,
            returned: false,
            draft: None,
            transfer: Transfer::default(),
            page_rules: Settings::new(&[]),
            toasts: Toasts::default(),
            meter: Meter::default(),
            last_frame: None,
            idle_seconds: 0.0,
            ambient_time: 0.0,
            told_of_silence: false,
        }
    }

    /// Turns off decoration and shake, as the system's own setting asks, unless the player has
    /// stored options of their own.
    pub fn reduce_motion(&mut self) {
        self.usual_options.comfort = Comfort { reduced_motion: true, shake: false };
        self.options = self.stored_options.unwrap_or(self.usual_options);
    }

    /// Takes something a device did. The next frames act on it.
    pub fn input(&mut self, event: InputEvent) {
        self.ui.input.push(event);
        self.returned |= event == InputEvent::FocusGained;
        self.idle_seconds = 0.0;
    }

    /// Runs whatever ticks are due and builds the picture. Returns whether another frame is
    /// wanted; if not, nothing will change until the next input or resize.
    pub fn frame(&mut self, display: Display, host: &mut dyn Host) -> bool {
        if let Some(run) = &mut self.slots[self.current].run {
            run.simulation_mut().flush();
        }
        self.take_delivery(host);
        self.prepare_demos(host);
        let mark = Mark::now(host);
        let now = host.now();
        let elapsed = now - self.last_frame.replace(now).unwrap_or(now);
        let seconds = clock::capped(elapsed);
        self.idle_seconds += seconds as f32;
        self.ambient_time += seconds as f32 * self.ambient_speed();

        let was_upright = self.ui.viewport.upright();
        self.ui.input.typing = self.page() == Page::Text;
        let is_menu =
            (!self.is_playing() || self.focus() != Focus::Game || self.plain_ending().is_some())
                && !self.is_rebinding()
                && !self.ui.input.typing;
        self.ui.begin_frame(display, seconds as f32, is_menu);
        self.ignore_double_click(now);
        // A phone that is being turned is not being steered.
        let turned = self.ui.viewport.upright() != was_upright
            && self.ui.input.device() == Device::Touch
            && !self.slot().cabinet.face.waits_for_player;
        let interrupted = turned || self.ui.input.lost_focus();
        self.ui.theme = self.theme();
        self.follow_sound_keys();
        let (page, had_dialog) = (self.page(), self.focus() == Focus::Dialog);
        let request = self.show_page(seconds, host).or_else(|| self.shortcut(interrupted, host));
        let area = if self.page() == Page::Play { self.play_area() } else { self.ui.viewport.safe };
        self.toasts.draw(&mut self.ui, area, seconds as f32);
        if self.meter.visible {
            self.meter.draw(&mut self.ui);
        }
        self.meter.frame(host, mark, elapsed);

        // Loading, saving and synthesis may allocate, so they come after the measured frame.
        if let Some(request) = request {
            self.navigate(request, host);
        }
        if self.page() != page || !had_dialog && self.focus() == Focus::Dialog {
            let click = self.ui.input.pointers().find(|pointer| pointer.released);
            self.page_click = click.map(|pointer| (pointer.origin, now));
        } else if had_dialog && self.focus() != Focus::Dialog {
            self.page_click = None;
        }
        self.run_errands(host);
        self.save_recording_if_due(host);
        self.follow_fullscreen(host);
        let writing = self.keep_progress(host);
        self.vibrate(host);
        let sounding = self.sound(seconds as f32, host);
        writing || sounding || self.is_moving()
    }

    /// The picture built by the last frame.
    pub fn draw_list(&self) -> &DrawList {
        &self.ui.draw
    }

    fn shortcut(&mut self, interrupted: bool, host: &mut dyn Host) -> Option<Request> {
        let input = &self.ui.input;
        self.meter.visible ^= input.pressed(Key::F3);
        if let Some(on) = host.fullscreen().filter(|_| input.pressed(Key::F11)) {
            host.set_fullscreen(!on);
        }
        let can_close = matches!(self.focus(), Focus::Page | Focus::Dialog);
        if can_close && (input.went_back() || input.pressed(Key::Escape)) {
            Some(Request::CloseDialog)
        } else if input.went_back() {
            Some(self.way_out())
        } else if self.page() == Page::Play {
            (input.pressed(Key::Escape) || interrupted).then_some(Request::Open(Page::Pause))
        } else {
            input.pressed(Key::Escape).then(|| self.escape(host))
        }
    }

    /// A web page cannot fill the screen unasked, so only a program remembers having done so.
    fn follow_fullscreen(&mut self, host: &dyn Host) {
        if let Some(on) = host.fullscreen().filter(|_| host.can_quit()) {
            self.options.fullscreen = on;
        }
    }

    fn theme(&self) -> Theme {
        let slot = self.slot();
        let run = slot.run.as_ref().filter(|_| self.is_open(Page::Play));
        let settings = match (&self.draft, run) {
            (Some(draft), _) => &draft.settings,
            (None, Some(run)) => run.simulation().settings(),
            (None, None) => slot.settings(),
        };
        if self.is_open(Page::Title) {
            (slot.cabinet.face.theme)(settings)
        } else {
            Theme::PENTACADE
        }
    }

    fn room(&self) -> Room {
        Room { area: self.ui.viewport.safe, comfort: self.options.comfort }
    }

    fn slot(&self) -> &Slot {
        &self.slots[self.current]
    }
}
