//! Writes a replay as the game is played.

use super::{HASH_INTERVAL, entry};
use crate::file::{FileKind, Writer};
use crate::rules::{Rules, Seat};
use crate::settings::Settings;
use alloc::vec::Vec;
use nanoserde::SerBin;

/// Room kept free between flushes: far more than a frame's ticks can write.
const SPARE_BYTES: usize = 64 << 10;

pub(crate) struct Recorder {
    payload: Writer,
    unwritten_ticks: u8,
    ticks_since_hash: u8,
    /// The recording reached its size limit and has been closed with a hash.
    full: bool,
}

impl Recorder {
    /// A game that is already under way starts from its `snapshot`.
    pub fn new<R: Rules>(seed: u64, settings: &Settings, snapshot: Option<&[u8]>) -> Self {
        let mut payload = Writer::default();
        payload.name(R::NAME);
        payload.value(&(R::REVISION, seed));
        payload.settings(settings);
        if let Some(snapshot) = snapshot {
            payload.value(&entry::SNAPSHOT);
            payload.bytes(snapshot);
        }
        payload.0.reserve(2 * SPARE_BYTES);
        Self { payload, unwritten_ticks: 0, ticks_since_hash: 0, full: false }
    }

    pub fn command(&mut self, seat: Seat, command: &impl SerBin) {
        self.write(entry::COMMAND, |out| {
            out.value(&seat.0);
            out.value(command);
        });
    }

    pub fn edit(&mut self, settings: &Settings) {
        self.write(entry::EDIT, |out| out.settings(settings));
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
            self.full = self.payload.0.len() + 4 * SPARE_BYTES > FileKind::Replay.max_bytes();
        }
    }

    /// Makes room ahead of time, so that ticks never have to.
    pub fn flush(&mut self) {
        self.payload.0.reserve(SPARE_BYTES);
    }

    /// The file for everything so far, closed with the present state's `hash`.
    pub fn file(&self, hash: u64) -> Vec<u8> {
        let mut closed = Self { payload: self.payload.clone(), ..*self };
        closed.hash(hash);
        FileKind::Replay.seal(&closed.payload.0)
    }

    fn hash(&mut self, hash: u64) {
        self.write(entry::HASH, |out| out.value(&hash));
        self.ticks_since_hash = 0;
    }

    fn write(&mut self, tag: u8, contents: impl FnOnce(&mut Writer)) {
        if self.full {
            return;
        }
        if self.unwritten_ticks > 0 {
            self.payload.value(&[entry::TICKS, core::mem::take(&mut self.unwritten_ticks)]);
        }
        self.payload.value(&tag);
        contents(&mut self.payload);
    }
}
