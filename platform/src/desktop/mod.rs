//! What differs on Linux, Windows and macOS from the web.

mod files;

pub(crate) use files::usual_data_folder;

use crate::Error;
use crate::disk::DataFolder;
use crate::machine::Files;
use crate::window::Config;
use miniquad::conf::{Conf, LinuxBackend};
use miniquad::{EventHandler, window};
use pentacade_core::math::Vec2;
use pentacade_core::shell::Delivery;
use pentacade_core::ui::Display;
use std::cell::Cell;
use std::env;
use std::panic::{self, AssertUnwindSafe};
use std::path::Path;
use std::rc::Rc;
use std::sync::LazyLock;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};
use time::OffsetDateTime;

pub(crate) const CAN_QUIT: bool = true;
/// Where a driver ignores the request to wait for the monitor, frames are held to this.
const SHORTEST_FRAME_SECONDS: f64 = 1.0 / 250.0;

/// miniquad cannot be asked.
static FULLSCREEN: AtomicBool = AtomicBool::new(false);

/// Opens a window and runs `handler` in it until it closes.
pub(crate) fn start(
    mut conf: Conf,
    handler: impl FnOnce() -> Box<dyn EventHandler> + 'static,
) -> Result<(), Error> {
    if cfg!(target_os = "linux") {
        conf.platform.linux_backend = linux_backend()?;
    }
    // miniquad reports every failure to open a window by panicking. Panics are quiet until the
    // window is there, and bugs again from then on.
    let usual_hook = Rc::new(Cell::new(Some(panic::take_hook())));
    panic::set_hook(Box::new(|_| {}));
    let restore_hook = move || usual_hook.take().map(panic::set_hook).is_some();
    let on_opening = restore_hook.clone();
    let ended = panic::catch_unwind(AssertUnwindSafe(|| {
        miniquad::start(conf, move || {
            on_opening();
            handler()
        });
    }));
    let never_opened = restore_hook();
    match ended {
        Err(bug) if !never_opened => panic::resume_unwind(bug),
        Err(_) => Err(Error("cannot open a window: the display refused, or lacks OpenGL".into())),
        Ok(()) => Ok(()),
    }
}

/// Left to try each in turn, miniquad prints its failed attempts.
fn linux_backend() -> Result<LinuxBackend, Error> {
    let variable = |name| env::var_os(name).filter(|value| !value.is_empty());
    if variable("DISPLAY").is_some() {
        return Ok(LinuxBackend::X11Only);
    }
    let Some(wayland) = variable("WAYLAND_DISPLAY") else {
        return Err(Error("no display: neither DISPLAY nor WAYLAND_DISPLAY is set".into()));
    };
    let socket = Path::new(&variable("XDG_RUNTIME_DIR").unwrap_or_default()).join(wayland);
    if !socket.exists() {
        return Err(Error(format!("no display: Wayland's {} is missing", socket.display())));
    }
    Ok(LinuxBackend::WaylandOnly)
}

pub(crate) fn now() -> f64 {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed().as_secs_f64()
}

/// The local date as `YYYYMMDD`.
pub(crate) fn today() -> u32 {
    let now = OffsetDateTime::now_local().unwrap_or_else(|_| OffsetDateTime::now_utc());
    now.year().unsigned_abs() * 10_000 + now.month() as u32 * 100 + u32::from(now.day())
}

pub(crate) fn open_files(config: &Config) -> Box<dyn Files> {
    Box::new(DataFolder::new(&config.data_folder))
}

/// The first of the files last dropped on the window.
pub(crate) fn dropped_file() -> Option<Result<Delivery, String>> {
    window::dropped_file_path(0).map(|path| files::fetch(&path))
}

pub(crate) fn copy(text: &str) {
    window::clipboard_set(text);
}

/// Returns its text, which a desktop has at once.
pub(crate) fn ask_for_clipboard() -> Option<String> {
    Some(window::clipboard_get().unwrap_or_default())
}

pub(crate) fn can_vibrate() -> bool {
    false
}

pub(crate) fn vibrate(_milliseconds: u32) {}

pub(crate) fn display() -> Display {
    Display::new(Vec2::from(window::screen_size()), window::dpi_scale())
}

pub(crate) fn may_sound() -> bool {
    true
}

pub(crate) fn fullscreen() -> Option<bool> {
    Some(FULLSCREEN.load(Ordering::Relaxed))
}

pub(crate) fn set_fullscreen(on: bool) {
    FULLSCREEN.store(on, Ordering::Relaxed);
    window::set_fullscreen(on);
}

/// A wheel event's distance in notches.
pub(crate) fn wheel_notches(distance: f32) -> f32 {
    if cfg!(windows) {
        distance / 120.0
    } else if cfg!(target_os = "macos") {
        distance / 30.0
    } else {
        // X11 counts notches, Wayland pixels.
        distance.clamp(-1.0, 1.0)
    }
}

/// Waits if the frame that began at `started` was too quick.
pub(crate) fn pace(started: f64) {
    let early = started + SHORTEST_FRAME_SECONDS - now();
    if early > 0.0 {
        std::thread::sleep(Duration::from_secs_f64(early));
    }
}
