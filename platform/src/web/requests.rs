//! What the page can ask of the running program. A refusal is a sentence for the player.

use crate::Program;
use crate::running::Running;
use pentacade_core::file::{Fault, FileKind};
use pentacade_core::shell::Delivery;
use std::cell::{Cell, RefCell};
use std::rc::Rc;

const NOT_RUNNING: &str = "the program is not running";

thread_local! {
    static RUNNING: RefCell<Option<Rc<RefCell<Running>>>> = const { RefCell::new(None) };
    pub(super) static PROGRAM: Cell<Option<Program>> = const { Cell::new(None) };
}

pub(super) fn address_to(running: Rc<RefCell<Running>>) {
    RUNNING.set(Some(running));
}

pub(super) fn status() -> Result<String, String> {
    Ok(running()?.borrow().shell.status().to_string())
}

/// Memory never shrinks here, so a file that is too large is refused before it is copied in.
pub(super) fn check_length(kind: FileKind, length: usize) -> Result<(), String> {
    if length > kind.max_bytes() { Err(kind.error(Fault::TooLarge).to_string()) } else { Ok(()) }
}

pub(super) fn verify_replay(file: &[u8]) -> Result<String, String> {
    match PROGRAM.get().ok_or(NOT_RUNNING)?.verify(file).map_err(|error| error.to_string())? {
        (report, None) => Ok(report.to_string()),
        (_, Some(divergence)) => Err(divergence.to_string()),
    }
}

pub(super) fn save() -> Result<(), String> {
    running()?.borrow_mut().put_away();
    // A page that lives on should show how that went.
    miniquad::window::schedule_update();
    Ok(())
}

pub(super) fn deliver(delivery: Result<Delivery, String>) -> Result<(), String> {
    running()?.borrow_mut().deliver(delivery);
    Ok(())
}

pub(super) fn paste(text: String) -> Result<(), String> {
    running()?.borrow_mut().machine.pasted = Some(text);
    miniquad::window::schedule_update();
    Ok(())
}

pub(super) fn take_drop(file: Delivery) -> Result<(), String> {
    running()?.borrow_mut().take_drop(file);
    Ok(())
}

fn running() -> Result<Rc<RefCell<Running>>, &'static str> {
    RUNNING.with_borrow(Clone::clone).ok_or(NOT_RUNNING)
}
