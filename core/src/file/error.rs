//! Why a file cannot be used.

use super::FileKind;
use alloc::string::String;
use core::fmt::{self, Display, Formatter};

/// A field is missing, out of its bounds or at odds with another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Damaged;

impl Damaged {
    /// An error, unless `sound`.
    pub fn unless(sound: bool) -> Result<(), Self> {
        if sound { Ok(()) } else { Err(Self) }
    }
}

/// What is wrong with a file.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fault {
    /// It is not one of Pentacade's.
    Foreign,
    /// It is this other kind of Pentacade file.
    OtherKind(FileKind),
    /// It ends early.
    Truncated,
    /// Its checksum or contents are wrong.
    Damaged,
    /// It is larger than [`FileKind::max_bytes`].
    TooLarge,
    /// It uses a format, setting or command from a later release.
    Newer,
    /// It is of this other game.
    OtherGame(String),
}

impl From<Damaged> for Fault {
    fn from(_: Damaged) -> Self {
        Self::Damaged
    }
}

/// Why a file cannot be used as what it was asked to be. It displays as one line.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct FileError {
    /// What it should have been.
    pub kind: FileKind,
    /// What is wrong.
    pub fault: Fault,
}

impl FileError {
    /// What this makes of a replay or export that has the file inside it.
    pub(crate) fn outer_fault(self) -> Fault {
        if self.fault == Fault::Newer { Fault::Newer } else { Fault::Damaged }
    }
}

impl Display for FileError {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let noun = self.kind.noun();
        match &self.fault {
            Fault::Foreign => write!(f, "not a Pentacade {noun}"),
            Fault::OtherKind(other) => write!(f, "not a {noun} but a {}", other.noun()),
            Fault::Truncated => write!(f, "the {noun} is truncated"),
            Fault::Damaged => write!(f, "the {noun} is damaged"),
            Fault::TooLarge => {
                write!(f, "too large: a {noun} is at most {} MiB", self.kind.max_bytes() >> 20)
            }
            Fault::Newer => write!(f, "the {noun} needs a newer release of Pentacade"),
            Fault::OtherGame(game) => write!(f, "the {noun} is of another game, {game:?}"),
        }
    }
}

impl core::error::Error for FileError {}
