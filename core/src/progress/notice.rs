//! What the player is told about their files.

use super::StorageError;
use crate::file::FileKind;
use alloc::string::String;
use core::fmt::{self, Display, Formatter};

/// Something that went wrong in storage. It displays as a sentence or two for the player.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
#[non_exhaustive]
pub enum Notice {
    /// Writing has begun to fail.
    NotSaving(StorageError),
    /// Writing works again, and has caught up.
    SavingAgain,
    /// A damaged file now has this name. The one before it was `recovered`, or there was none.
    SetAside { kind: FileKind, name: String, recovered: bool },
    /// A later release's file is being left alone.
    Newer(FileKind),
}

impl Display for Notice {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::NotSaving(why) => {
                write!(f, "Progress cannot be saved: {why}. Play on, or export it from Options.")
            }
            Self::SavingAgain => f.write_str("Progress is being saved again."),
            Self::SetAside { kind, name, recovered } => {
                write!(f, "A {} was damaged, and is kept as {name}.", kind.noun())?;
                f.write_str(if *recovered { " The one before it was loaded." } else { "" })
            }
            Self::Newer(kind) => {
                write!(f, "A {} from a newer release has been left untouched.", kind.noun())
            }
        }
    }
}
