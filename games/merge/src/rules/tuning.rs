//! The numbers that are not settings. `docs/merge-balance.md` gives the reason for each.

use super::Power;

/// The power-ups that are earned, in turn.
pub(super) const REWARDS: [Power; 3] = [Power::Remove, Power::Force, Power::Shuffle];
/// The link of a chain that earns one.
pub(crate) const REWARDED_LINK: u32 = 4;
/// Discovering any of this many highest tiers earns one too.
pub(super) const REWARDED_TIERS: usize = 3;
/// The most of each power-up that can be held. One more is lost, and the turn passes on.
pub(super) const MAX_HELD: u32 = 2;
/// The fewest items that a forced merge takes, whatever `merge_count` is.
pub(crate) const FORCE_COUNT: usize = 2;

/// How many moves back undo can go.
pub(super) const UNDO_DEPTH: usize = 2;
/// How many moves can be undone in a game.
pub(super) const UNDOS: u32 = 3;

/// A jackpot is worth this many items of the top tier.
pub(super) const JACKPOT_FACTOR: u32 = 4;
