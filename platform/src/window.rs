//! The window: events in, frames out, and sleep when nothing moves.

use crate::machine::{KeepRecording, Machine};
use crate::renderer::Renderer;
use crate::running::Running;
use crate::{Error, keys, system};
use miniquad::conf::{Conf, Icon, Platform};
use miniquad::{EventHandler, KeyCode, KeyMods, MouseButton, TouchPhase, window};
use pentacade_core::input::{InputEvent, PointerId};
use pentacade_core::math::vec2;
use pentacade_core::shell::{Host, Shell};
use std::cell::RefCell;
use std::rc::Rc;

pub(crate) struct Config {
    pub title: &'static str,
    /// Opens no sound device.
    pub mute: bool,
    pub keep_recording: Option<KeepRecording>,
    /// Where progress is kept.
    #[cfg(not(target_arch = "wasm32"))]
    pub data_folder: std::path::PathBuf,
}

/// Opens a window and runs the shell that `build` makes. On the desktop it returns when the
/// window closes; on the web it returns at once, and the page keeps the program running.
pub(crate) fn play(
    config: Config,
    build: impl FnOnce(&mut dyn Host) -> Shell + 'static,
) -> Result<(), Error> {
    system::start(conf(config.title, [1280, 720]), move || {
        let files = system::open_files(&config);
        let mut machine = Machine::new(files, config.mute, config.keep_recording);
        let shell = build(&mut machine);
        let running = Rc::new(RefCell::new(Running { shell, machine }));
        #[cfg(target_arch = "wasm32")]
        system::attach(&running);
        window::schedule_update();
        Box::new(Window { running, renderer: Renderer::new(), frame_started: 0.0 })
    })
}

pub(crate) fn conf(title: &str, [window_width, window_height]: [i32; 2]) -> Conf {
    let platform =
        Platform { linux_wm_class: "pentacade", blocking_event_loop: true, ..Platform::default() };
    let window_title = title.into();
    // A page and an app have icons of their own.
    let icon = cfg!(not(any(target_arch = "wasm32", target_os = "android"))).then_some(Icon {
        small: *include_bytes!(concat!(env!("OUT_DIR"), "/icon_16.rgba")),
        medium: *include_bytes!(concat!(env!("OUT_DIR"), "/icon_32.rgba")),
        big: *include_bytes!(concat!(env!("OUT_DIR"), "/icon_64.rgba")),
    });
    Conf {
        window_title,
        window_width,
        window_height,
        high_dpi: true,
        icon,
        platform,
        ..Conf::default()
    }
}

struct Window {
    /// Shared, because a web page talks to the program between frames.
    running: Rc<RefCell<Running>>,
    renderer: Renderer,
    frame_started: f64,
}

impl Window {
    fn send(&mut self, event: InputEvent) {
        self.running.borrow_mut().shell.input(event);
        window::schedule_update();
    }
}

impl EventHandler for Window {
    fn update(&mut self) {}

    fn draw(&mut self) {
        system::pace(self.frame_started);
        self.frame_started = system::now();
        #[cfg(target_arch = "wasm32")]
        if system::take_restored_context() {
            self.renderer = Renderer::new();
        }
        let display = system::display();
        let running = &mut *self.running.borrow_mut();
        let Running { shell, machine } = running;
        let moving = shell.frame(display, machine);
        let painting = self.renderer.paint_gradually(shell.draw_list());
        if moving || painting || machine.delivery.is_some() {
            window::schedule_update();
        }
        self.renderer.render(shell.draw_list(), display.pixels, None);
        // On X11, `request_quit` would wait for the next event.
        if machine.quitting {
            running.put_away();
            window::order_quit();
        }
    }

    fn resize_event(&mut self, _width: f32, _height: f32) {
        window::schedule_update();
    }

    fn key_down_event(&mut self, code: KeyCode, _mods: KeyMods, repeat: bool) {
        if let Some(key) = keys::translate(code).filter(|_| !repeat) {
            self.send(InputEvent::KeyDown(key));
        }
    }

    fn key_up_event(&mut self, code: KeyCode, _mods: KeyMods) {
        if let Some(key) = keys::translate(code) {
            self.send(InputEvent::KeyUp(key));
        }
    }

    fn char_event(&mut self, character: char, mods: KeyMods, _repeat: bool) {
        if keys::is_text(character, mods) {
            self.send(InputEvent::Text(character));
        }
    }

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.send(InputEvent::PointerMove(PointerId::Mouse, vec2(x, y)));
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        if button == MouseButton::Left {
            self.send(InputEvent::PointerDown(PointerId::Mouse, vec2(x, y)));
        }
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, x: f32, y: f32) {
        if button == MouseButton::Left {
            self.send(InputEvent::PointerUp(PointerId::Mouse, vec2(x, y)));
        }
    }

    fn mouse_wheel_event(&mut self, _x: f32, y: f32) {
        self.send(InputEvent::Wheel(system::wheel_notches(y)));
    }

    fn touch_event(&mut self, phase: TouchPhase, id: u64, x: f32, y: f32) {
        let (finger, position) = (PointerId::Finger(id), vec2(x, y));
        self.send(match phase {
            TouchPhase::Started => InputEvent::PointerDown(finger, position),
            TouchPhase::Moved => InputEvent::PointerMove(finger, position),
            TouchPhase::Ended => InputEvent::PointerUp(finger, position),
            TouchPhase::Cancelled => InputEvent::PointerCancel(finger),
        });
    }

    // miniquad sends these two for any change of focus.
    fn window_minimized_event(&mut self) {
        self.send(InputEvent::FocusLost);
    }

    fn window_restored_event(&mut self) {
        self.send(InputEvent::FocusGained);
    }

    fn quit_requested_event(&mut self) {
        self.running.borrow_mut().put_away();
    }

    // The page has its own listener, which looks at a file's size before reading it.
    #[cfg(not(target_arch = "wasm32"))]
    fn files_dropped_event(&mut self) {
        let mut running = self.running.borrow_mut();
        match system::dropped_file() {
            Some(Ok(file)) => running.take_drop(file),
            Some(refusal) => running.deliver(refusal),
            None => {}
        }
    }
}
