//! What the page can ask of the running program. A refusal is a sentence for the player.

use crate::program::Program;
use pentacade_core::file::{Fault, FileKind};
use pentacade_core::shell::Delivery;
use std::cell::{Cell, RefCell};
use std::rc::Rc;

/// Plays a replay file to its end, and gives its report or what is wrong with it.
pub type VerifyReplay = fn(&[u8]) -> Result<String, String>;

thread_local! {
    static PROGRAM: RefCell<Option<Rc<RefCell<Program>>>> = const { RefCell::new(None) };
    pub(super) static VERIFY_REPLAY: Cell<Option<VerifyReplay>> = const { Cell::new(None) };
}

pub(super) fn address_to(program: Rc<RefCell<Program>>) {
    PROGRAM.set(Some(program));
}

pub(super) fn status() -> Result<String, String> {
    Ok(program()?.borrow().shell.status().to_string())
}

/// Memory never shrinks here, so a file that is too large is refused before it is copied in.
pub(super) fn check_length(kind: FileKind, length: usize) -> Result<(), String> {
    if length > kind.max_bytes() { Err(kind.error(Fault::TooLarge).to_string()) } else { Ok(()) }
}

pub(super) fn verify_replay(file: &[u8]) -> Result<String, String> {
    VERIFY_REPLAY.get().ok_or("this program verifies no replays")?(file)
}

pub(super) fn save() -> Result<(), String> {
    program()?.borrow_mut().put_away();
    // A page that lives on should show how that went.
    miniquad::window::schedule_update();
    Ok(())
}

pub(super) fn deliver(delivery: Result<Delivery, String>) -> Result<(), String> {
    program()?.borrow_mut().deliver(delivery);
    Ok(())
}

pub(super) fn paste(text: String) -> Result<(), String> {
    program()?.borrow_mut().machine.pasted = Some(text);
    miniquad::window::schedule_update();
    Ok(())
}

pub(super) fn take_drop(file: Delivery) -> Result<(), String> {
    program()?.borrow_mut().take_drop(file);
    Ok(())
}

fn program() -> Result<Rc<RefCell<Program>>, &'static str> {
    PROGRAM.with_borrow(Clone::clone).ok_or("the program is not running")
}
