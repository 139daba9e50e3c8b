//! Writes a replay as the game is played.

use super::{HASH_INTERVAL, MAX_REPLAY_BYTES, entry, envelope};
use crate::rules::{Rules, Seat};
use crate::settings::Settings;
use alloc::vec::Vec;
use nanoserde::SerBin;

/// Room kept free between flushes: far more than a frame's ticks can write.
const SPARE_BYTES: usize = 64 << 10;

pub(crate) struct Recorder {
    payload: Vec<u8>,
    unwritten_ticks: u8,
    ticks_since_hash: u8,
    /// The recording reached its size limit and has been closed with a hash.
    full: bool,
}

impl Recorder {
    pub fn new<R: Rules>(seed: u64, settings: &Settings) -> Self {
        let mut payload = Vec::with_capacity(2 * SPARE_BYTES);
        entry::write_name(&mut payload, R::NAME);
        payload.extend(R::REVISION.to_le_bytes());
        payload.extend(seed.to_le_bytes());
        entry::write_settings(&mut payload, settings);
        Self { payload, unwritten_ticks: 0, ticks_since_hash: 0, full: false }
    }

    pub fn command(&mut self, seat: Seat, command: &impl SerBin) {
        self.write(entry::COMMAND, |out| {
            out.push(seat.0);
            command.ser_bin(out);
        });
    }

    pub fn edit(&mut self, settings: &Settings) {
        self.write(entry::EDIT, |out| entry::write_settings(out, settings));
    }

    /// Notes that a tick has run, asking for the state hash when one is due.
    pub fn tick(&mut self, hash: impl FnOnce() -> u64) {
        if self.full {
            return;
        }
        self.unwritten_ticks += 1;
        self.ticks_since_hash += 1;
        if self.ticks_since_hash == HASH_INTERVAL {
            self.hash(hash());
            self.full = self.payload.len() + 4 * SPARE_BYTES > MAX_REPLAY_BYTES;
        }
    }

    /// Makes room ahead of time, so that ticks never have to.
    pub fn flush(&mut self) {
        self.payload.reserve(SPARE_BYTES);
    }

    /// The file for everything so far, closed with the present state's `hash`.
    pub fn file(&self, hash: u64) -> Vec<u8> {
        let mut closed = Self { payload: self.payload.clone(), ..*self };
        closed.hash(hash);
        envelope::seal(&closed.payload)
    }

    fn hash(&mut self, hash: u64) {
        self.write(entry::HASH, |out| out.extend(hash.to_le_bytes()));
        self.ticks_since_hash = 0;
    }

    fn write(&mut self, tag: u8, contents: impl FnOnce(&mut Vec<u8>)) {
        if self.full {
            return;
        }
        if self.unwritten_ticks > 0 {
            self.payload.extend([entry::TICKS, core::mem::take(&mut self.unwritten_ticks)]);
        }
        self.payload.push(tag);
        contents(&mut self.payload);
    }
}
