//! The tags of a replay's entries.

/// Followed by how many ticks pass.
pub(super) const TICKS: u8 = 0;
/// Followed by a seat and a command.
pub(super) const COMMAND: u8 = 1;
/// Followed by settings.
pub(super) const EDIT: u8 = 2;
/// Followed by the state hash at this point.
pub(super) const HASH: u8 = 3;
/// Followed by the saved game that the recording began from. Only ever the first entry.
pub(super) const SNAPSHOT: u8 = 4;
