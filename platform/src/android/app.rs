//! The running program. It belongs to the process, and outlives any Activity or surface.

use super::files::AppFolder;
use super::screen::{Screen, Window};
use super::{BuildShell, log};
use crate::machine::Machine;
use pentacade_core::input::InputEvent;
use pentacade_core::shell::{Host, Shell};
use pentacade_core::ui::Display;
use std::path::Path;

pub(super) struct App {
    pub shell: Shell,
    pub machine: Machine,
    pub display: Display,
    /// Before `window`, which it draws to, so that it is dropped first.
    screen: Option<Screen>,
    window: Option<Window>,
    paused: bool,
}

impl App {
    /// It starts paused, as an Activity does.
    pub fn new(folder: &Path, build: BuildShell) -> Self {
        let mut machine = Machine::new(Box::new(AppFolder::new(folder)), false, None);
        let (shell, display) = (build(&mut machine), Display::default());
        let mut app = Self { shell, machine, display, screen: None, window: None, paused: true };
        app.set_paused(true);
        app
    }

    /// All that is on the GPU goes with the old window.
    pub fn set_window(&mut self, window: Option<Window>) {
        self.screen = None;
        self.window = window;
    }

    /// Runs and shows a frame. Returns whether another is wanted.
    pub fn frame(&mut self) -> bool {
        let Some(window) = &self.window else { return false };
        let screen = self.screen.take().map_or_else(|| Screen::open(window), Ok);
        let Ok(mut screen) = screen.inspect_err(log::error) else { return false };
        let moving = self.shell.frame(self.display, &mut self.machine);
        let painting = screen.paint_gradually(self.shell.draw_list());
        // A screen that fails has lost its context. The next frame opens another.
        let shown = screen.show(self.shell.draw_list(), self.display.pixels);
        self.screen = shown.inspect_err(log::error).is_ok().then_some(screen);
        (moving || painting || self.screen.is_none()) && !self.paused
    }

    /// After this, Android may end the process without another word.
    pub fn pause(&mut self) {
        self.set_paused(true);
        // This frame stops the game, so that what is saved is what the player comes back to.
        self.shell.input(InputEvent::FocusLost);
        self.shell.frame(self.display, &mut self.machine);
        self.shell.save(&mut self.machine);
        self.machine.files.close();
    }

    pub fn resume(&mut self) {
        self.set_paused(false);
    }

    fn set_paused(&mut self, paused: bool) {
        self.paused = paused;
        if let Some(speaker) = self.machine.speaker() {
            speaker.set_suspended(paused);
        }
    }
}
