//! Magic, format version, length and checksum around a payload.

use super::{Fault, FileError, Reader, Writer};
use crate::hash::hash_bytes;
use alloc::vec;
use alloc::vec::Vec;

/// Every kind of file is still in its first format.
const FORMAT_VERSION: u32 = 1;
const HEADER_BYTES: usize = 16;
/// The magic and the header.
const ENVELOPE_BYTES: usize = 8 + HEADER_BYTES;

/// What a file holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum FileKind {
    /// A recording of a game.
    Replay,
    /// A game in progress.
    Save,
    /// The choices that hold for every game.
    Options,
    /// One game's edited settings, keys and finished lessons.
    Profile,
    /// One game's score tables.
    Scores,
    /// All of a player's files in one.
    Export,
}

impl FileKind {
    const ALL: [Self; 6] =
        [Self::Replay, Self::Save, Self::Options, Self::Profile, Self::Scores, Self::Export];

    /// The largest file of this kind. For a replay, that is about a week of busy play.
    pub const fn max_bytes(self) -> usize {
        match self {
            Self::Replay | Self::Export => 256 << 20,
            Self::Save => 64 << 20,
            Self::Scores => 16 << 20,
            Self::Options | Self::Profile => 1 << 20,
        }
    }

    /// What messages call it.
    pub const fn noun(self) -> &'static str {
        match self {
            Self::Replay => "replay",
            Self::Save => "saved game",
            Self::Options => "file of options",
            Self::Profile => "file of settings",
            Self::Scores => "file of scores",
            Self::Export => "progress file",
        }
    }

    /// What is wrong with a file of this kind.
    pub fn error(self, fault: impl Into<Fault>) -> FileError {
        FileError { kind: self, fault: fault.into() }
    }

    fn magic(self) -> &'static [u8; 8] {
        match self {
            Self::Replay => b"PNTCREPL",
            Self::Save => b"PNTCSAVE",
            Self::Options => b"PNTCOPTS",
            Self::Profile => b"PNTCPROF",
            Self::Scores => b"PNTCSCOR",
            Self::Export => b"PNTCPACK",
        }
    }

    pub(crate) fn seal(self, payload: &[u8]) -> Vec<u8> {
        self.seal_with(|out| out.0.extend(payload))
    }

    /// Seals what `write` writes where it stands, since a large payload is slow to copy.
    pub(crate) fn seal_with(self, write: impl FnOnce(&mut Writer)) -> Vec<u8> {
        let mut out = Writer(vec![0; ENVELOPE_BYTES]);
        write(&mut out);
        let (envelope, payload) = out.0.split_at_mut(ENVELOPE_BYTES);
        let version = FORMAT_VERSION.to_le_bytes();
        let length = (payload.len() as u32).to_le_bytes();
        let checksum = hash_bytes(payload).to_le_bytes();
        envelope.copy_from_slice(&[&self.magic()[..], &version, &length, &checksum].concat());
        out.0
    }

    /// Tells sound files apart by their envelopes, without reading the rest.
    pub(crate) fn fingerprint(file: &[u8]) -> u64 {
        hash_bytes(&file[..file.len().min(ENVELOPE_BYTES)])
    }

    /// Checks the envelope and reads all of the payload with `read`.
    pub(crate) fn read<'a, T>(
        self,
        file: &'a [u8],
        read: impl FnOnce(&mut Reader<'a>) -> Result<T, Fault>,
    ) -> Result<T, FileError> {
        let contents = self.open(file).and_then(|payload| Reader::new(payload).whole(read));
        contents.map_err(|fault| self.error(fault))
    }

    pub(crate) fn open(self, file: &[u8]) -> Result<&[u8], Fault> {
        let Some(rest) = file.strip_prefix(self.magic()) else {
            return Err(match Self::ALL.into_iter().find(|kind| file.starts_with(kind.magic())) {
                Some(other) => Fault::OtherKind(other),
                None if self.magic().starts_with(file) => Fault::Truncated,
                None => Fault::Foreign,
            });
        };
        if file.len() > self.max_bytes() {
            return Err(Fault::TooLarge);
        }
        let (header, payload) = rest.split_at_checked(HEADER_BYTES).ok_or(Fault::Truncated)?;
        let (version, length, checksum): (u32, u32, u64) = Reader::new(header).value()?;
        if version > FORMAT_VERSION {
            Err(Fault::Newer)
        } else if payload.len() < length as usize {
            Err(Fault::Truncated)
        } else if version == 0 || payload.len() > length as usize || hash_bytes(payload) != checksum
        {
            Err(Fault::Damaged)
        } else {
            Ok(payload)
        }
    }
}
