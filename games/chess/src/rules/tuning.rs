//! The numbers of free play.

/// A game this long is drawn. The longest between masters had 538.
pub const MAX_PLIES: usize = 4096;
/// More than the text of any position: 64 pieces with every ability they may have.
pub const MAX_POSITION_BYTES: usize = 8192;

pub const TABLE_BYTES: usize = 2 << 20;
/// How much the computer searches in a tick. Abilities make a node dearer.
pub const PLAIN_NODES_PER_TICK: u32 = 2000;
pub const GIFTED_NODES_PER_TICK: u32 = 1200;
/// It waits this long even if it knows its move, so that the last one can be seen.
pub const MIN_THINKING_TICKS: u16 = 40;
/// No level thinks this long.
pub const MAX_THINKING_TICKS: u16 = 1200;
pub const HINT_LEVEL: u8 = 8;

/// A deal gives no piece more than this.
pub const MAX_DEALT_TO_A_PIECE: usize = 2;
/// Rapid decides a game by itself, so only a deal at least this large may have it.
pub const RAPID_DEAL: u8 = 12;
/// After this many unfair deals, the armies stay plain.
pub const MAX_DEALS: u32 = 200;
