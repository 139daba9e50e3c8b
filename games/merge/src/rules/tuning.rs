//! The numbers that are not settings. `docs/merge-balance.md` gives the reason for each.

/// The link of a chain that earns a shuffle.
pub(super) const SHUFFLE_LINK: u32 = 3;
/// The link of a chain that earns a removal.
pub(super) const REMOVE_LINK: u32 = 4;
/// The most of each power-up that can be held. More are not earned.
pub(crate) const MAX_HELD: u32 = 2;
/// The fewest items that a forced merge takes, whatever `merge_count` is.
pub(super) const FORCE_COUNT: usize = 2;

/// How many moves back undo can go.
pub(super) const UNDO_DEPTH: usize = 2;
/// How many moves can be undone in a game.
pub(super) const UNDOS: u32 = 3;

/// A jackpot is worth this many items of the top tier.
pub(super) const JACKPOT_FACTOR: u32 = 4;
