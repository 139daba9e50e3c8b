//! What runs in a window, and what reaches it other than by input.

use crate::machine::Machine;
use miniquad::window;
use pentacade_core::file::Fault;
use pentacade_core::replay::Replay;
use pentacade_core::shell::{Delivery, Shell};

pub(crate) struct Running {
    pub shell: Shell,
    pub machine: Machine,
}

impl Running {
    /// Saves everything, since there may be no later chance.
    pub fn put_away(&mut self) {
        self.shell.save(&mut self.machine);
        self.machine.files.close();
    }

    /// Gives the shell a file, or why there is none.
    pub fn deliver(&mut self, delivery: Result<Delivery, String>) {
        self.machine.delivery = Some(delivery);
        window::schedule_update();
    }

    /// Shows a dropped replay, and delivers any other file.
    pub fn take_drop(&mut self, file: Delivery) {
        let replay = Replay::parse(&file.bytes);
        let Err(error) = replay.and_then(|replay| self.shell.watch(replay, &mut self.machine))
        else {
            return window::schedule_update();
        };
        let is_other = matches!(error.fault, Fault::Foreign | Fault::OtherKind(_));
        self.deliver(match is_other || file.bytes.is_empty() {
            true => Ok(file),
            false => Err(format!("{}: {error}.", file.name)),
        });
    }
}
