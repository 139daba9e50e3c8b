//! Replays: a seed, settings, every command, and a state hash each second.
//!
//! `docs/formats.md` gives the bytes.

mod entry;
mod envelope;
mod playback;
mod recorder;
#[cfg(test)]
mod tests;

pub use playback::Divergence;
pub(crate) use playback::{Cue, Playback};
pub(crate) use recorder::Recorder;

use crate::clock::TICKS_PER_SECOND;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt::{self, Display, Formatter};
use entry::Reader;

/// The largest replay, about a week of busy play. A recording ends when it gets there.
pub const MAX_REPLAY_BYTES: usize = 256 << 20;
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
    pub fn parse(file: &[u8]) -> Result<Self, ReplayError> {
        let mut reader = Reader(envelope::open(file)?);
        let game = reader.name()?.into();
        let revision = u32::from_le_bytes(reader.array()?);
        let seed = u64::from_le_bytes(reader.array()?);
        Ok(Self { game, revision, seed, body: reader.0.to_vec() })
    }

    /// The name of the game it was recorded in.
    pub fn game(&self) -> &str {
        &self.game
    }

    pub(crate) fn seed(&self) -> u64 {
        self.seed
    }
}

/// Why a file cannot be played as a replay.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ReplayError {
    /// It is some other kind of file.
    Foreign,
    /// It ends early.
    Truncated,
    /// Its checksum or contents are wrong.
    Damaged,
    /// It is larger than [`MAX_REPLAY_BYTES`].
    TooLarge,
    /// It uses a format, setting or command from a later release.
    Newer,
    /// It is of this other game.
    OtherGame(String),
}

impl Display for ReplayError {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Foreign => f.write_str("not a Pentacade replay"),
            Self::Truncated => f.write_str("the replay is truncated"),
            Self::Damaged => f.write_str("the replay is damaged"),
            Self::TooLarge => {
                write!(f, "too large: a replay is at most {} MiB", MAX_REPLAY_BYTES >> 20)
            }
            Self::Newer => f.write_str("the replay needs a newer release of Pentacade"),
            Self::OtherGame(game) => {
                write!(f, "the replay is of {game:?}, a game that this build lacks")
            }
        }
    }
}

impl core::error::Error for ReplayError {}
