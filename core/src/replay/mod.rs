//! Replays: a seed or a saved game, settings, every command, and a state hash each second.
//!
//! `docs/formats.md` gives the bytes.

mod entry;
mod playback;
mod recorder;
#[cfg(test)]
mod tests;

pub use playback::Divergence;
pub(crate) use playback::{Cue, Opening, Playback};
pub(crate) use recorder::Recorder;

use crate::clock::TICKS_PER_SECOND;
use crate::file::{FileError, FileKind};
use alloc::string::String;
use alloc::vec::Vec;

/// The most ticks between two stored hashes.
const HASH_INTERVAL: u8 = TICKS_PER_SECOND as u8;

/// A replay file whose envelope has been checked.
#[derive(Clone, Debug)]
pub struct Replay {
    game: String,
    revision: u32,
    seed: u64,
    /// The opening settings, then the entries.
    body: Vec<u8>,
}

impl Replay {
    /// Reads a file's bytes.
    pub fn parse(file: &[u8]) -> Result<Self, FileError> {
        FileKind::Replay.read(file, |reader| {
            let (game, (revision, seed)) = (reader.name()?.into(), reader.value()?);
            Ok(Self { game, revision, seed, body: reader.take_rest().to_vec() })
        })
    }

    /// The name of the game it was recorded in.
    pub fn game(&self) -> &str {
        &self.game
    }

    pub(crate) fn seed(&self) -> u64 {
        self.seed
    }
}
