//! What the page can ask of the running program. A refusal is a sentence for the player.

use crate::window::Program;
use pentacade_core::file::{Fault, FileKind};
use pentacade_core::replay::Replay;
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

pub(super) fn check_replay_length(length: usize) -> Result<(), String> {
    let kind = FileKind::Replay;
    if length > kind.max_bytes() { Err(kind.error(Fault::TooLarge).to_string()) } else { Ok(()) }
}

pub(super) fn verify_replay(file: &[u8]) -> Result<String, String> {
    VERIFY_REPLAY.get().ok_or("this program verifies no replays")?(file)
}

pub(super) fn watch_replay(file: &[u8]) -> Result<(), String> {
    let program = program()?;
    let Program { shell, machine } = &mut *program.borrow_mut();
    miniquad::window::schedule_update();
    let watching = Replay::parse(file).and_then(|replay| shell.watch(replay, machine));
    watching.map_err(|error| error.to_string())
}

fn program() -> Result<Rc<RefCell<Program>>, &'static str> {
    PROGRAM.with_borrow(Clone::clone).ok_or("the program is not running")
}
