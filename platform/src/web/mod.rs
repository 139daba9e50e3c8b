//! What differs on the web from the desktop. Its other half is the JavaScript in `platform/web`.

mod address;
mod border;
mod files;
mod requests;

pub(crate) use address::run;

pub(crate) use border::{
    ask_for_clipboard, can_vibrate, copy, may_sound, now, set_fullscreen, take_restored_context,
    today, vibrate,
};

use crate::Error;
use crate::machine::Files;
use crate::running::Running;
use crate::window::Config;
use miniquad::conf::Conf;
use miniquad::{EventHandler, window};
use pentacade_core::math::Vec2;
use pentacade_core::ui::Display;
use std::cell::RefCell;
use std::panic;
use std::rc::Rc;

pub(crate) const CAN_QUIT: bool = false;
/// How far browsers scroll for one notch of a wheel, in CSS pixels.
const NOTCH_PIXELS: f32 = 100.0;

/// Takes over the page's canvas for `handler`, and returns.
pub(crate) fn start(
    conf: Conf,
    handler: impl FnOnce() -> Box<dyn EventHandler> + 'static,
) -> Result<(), Error> {
    border::set_title(&conf.window_title);
    miniquad::start(conf, || {
        // Any earlier, and miniquad would replace it with a hook that drops the message.
        panic::set_hook(Box::new(|panic| border::report_panic(&panic.to_string())));
        handler()
    });
    Ok(())
}

/// Fits a new program to the page, and lets the page talk to it.
pub(crate) fn attach(running: &Rc<RefCell<Running>>) {
    if border::prefers_reduced_motion() {
        running.borrow_mut().shell.reduce_motion();
    }
    requests::address_to(Rc::clone(running));
}

pub(crate) fn open_files(_config: &Config) -> Box<dyn Files> {
    Box::new(files::Database)
}

pub(crate) fn display() -> Display {
    // miniquad reads the density once, but zooming or another monitor changes it.
    let mut display = Display::new(Vec2::from(window::screen_size()), border::density());
    display.insets = [0, 1, 2, 3].map(|side| border::inset(side));
    display
}

pub(crate) fn fullscreen() -> Option<bool> {
    border::can_fill_screen().then(|| border::fills_screen())
}

/// A wheel event's distance in notches.
pub(crate) fn wheel_notches(distance: f32) -> f32 {
    distance / NOTCH_PIXELS
}

/// The browser paces frames itself.
pub(crate) fn pace(_started: f64) {}
