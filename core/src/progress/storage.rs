//! The border to wherever a machine keeps bytes.

use alloc::collections::BTreeMap;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt::{self, Display, Formatter};

/// Why storage would not do what it was asked. It displays as the end of a sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum StorageError {
    /// There is no room.
    Full,
    /// The place may not be written to.
    ReadOnly,
    /// The browser gives this page no storage.
    Blocked,
    /// Anything else, in the system's words.
    Other(String),
}

impl Display for StorageError {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Full => "storage is full",
            Self::ReadOnly => "the data folder is read-only",
            Self::Blocked => "the browser blocks storage for this page",
            Self::Other(reason) => reason,
        })
    }
}

/// Named files that outlast the program. Names are the engine's own, never a player's text.
///
/// Another copy of the program may be using the same files. Each call must be one step to it, and
/// to a program that is killed.
pub trait Storage {
    /// Where the files are, for the player: it completes "Your progress is kept in …".
    fn place(&self) -> &str;

    /// The file called `name` as the last write left it, or `None`. Of a file longer than `limit`
    /// it need give only one byte more than that.
    fn read(&mut self, name: &str, limit: usize) -> Result<Option<Vec<u8>>, StorageError>;

    /// Replaces `name`. If there was such a file, that one replaces `previous`. The work may
    /// finish later, in order, and a write that is overtaken by another of its name may be dropped.
    fn write(&mut self, name: &str, previous: &str, bytes: Vec<u8>);

    /// Gives a file a name that is not in use.
    fn rename(&mut self, from: &str, to: &str) -> Result<(), StorageError>;

    /// Whether any write is unfinished.
    fn is_busy(&self) -> bool;

    /// The name of a write that failed and has not been reported yet, and why.
    fn take_failure(&mut self) -> Option<(String, StorageError)>;
}

/// Storage that ends with the program, for screenshots and tests.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Memory {
    /// Every file, by name.
    pub files: BTreeMap<String, Vec<u8>>,
    /// While this is set, every write and rename fails with it.
    pub refusal: Option<StorageError>,
    failures: Vec<(String, StorageError)>,
}

impl Storage for Memory {
    fn place(&self) -> &str {
        "memory"
    }

    fn read(&mut self, name: &str, _limit: usize) -> Result<Option<Vec<u8>>, StorageError> {
        Ok(self.files.get(name).cloned())
    }

    fn write(&mut self, name: &str, previous: &str, bytes: Vec<u8>) {
        if let Some(refusal) = &self.refusal {
            self.failures.push((name.into(), refusal.clone()));
        } else if let Some(replaced) = self.files.insert(name.into(), bytes) {
            self.files.insert(previous.into(), replaced);
        }
    }

    fn rename(&mut self, from: &str, to: &str) -> Result<(), StorageError> {
        self.refusal.clone().map_or(Ok(()), Err)?;
        let moved = self.files.remove(from);
        self.files.extend(moved.map(|bytes| (to.into(), bytes)));
        Ok(())
    }

    fn is_busy(&self) -> bool {
        false
    }

    fn take_failure(&mut self) -> Option<(String, StorageError)> {
        self.failures.pop()
    }
}
