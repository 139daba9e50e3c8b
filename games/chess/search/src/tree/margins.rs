//! The numbers that steer the search. Scores are in hundredths of a pawn, and depths in moves.

/// A node this shallow is cut when its evaluation beats beta by so much for each move of depth.
pub const STANDING_DEPTH: i32 = 8;
pub const STANDING_MARGIN: i32 = 70;

/// A node this shallow only quiesces when so far below alpha for each move of depth.
pub const RAZOR_DEPTH: i32 = 2;
pub const RAZOR_MARGIN: i32 = 300;

/// A stored score this much shallower still cuts a node, if it beats beta by this much.
pub const STALE_DEPTH: i32 = 4;
pub const STALE_MARGIN: i32 = 250;

/// From this depth on, passing is tried, so much shallower, and one more for each such lead.
pub const NULL_DEPTH: i32 = 3;
pub const NULL_REDUCTION: i32 = 4;
pub const NULL_LEAD: i32 = 180;

/// From this depth on, a node that the table has no move for is searched one shallower.
pub const UNKNOWN_DEPTH: i32 = 4;

/// Up to this depth, quiet moves are dropped when alpha is further off than these allow.
pub const FUTILE_DEPTH: i32 = 7;
pub const FUTILE_BASE: i32 = 90;
pub const FUTILE_MARGIN: i32 = 90;

/// Quiet moves are dropped after this many, and the square of the depth.
pub const LATE_MOVES: i32 = 4;

/// Up to this depth, a move is dropped that loses more than so much for each move of depth.
pub const LOSING_DEPTH: i32 = 8;
pub const LOSING_QUIET: i32 = 55;
pub const LOSING_CAPTURE: i32 = 100;

/// Up to this depth, a quiet move is dropped with so much bad history for each move of depth.
pub const DISCREDITED_DEPTH: i32 = 3;
pub const DISCREDITED: i32 = 4000;

/// From this depth on, the table's move, if stored at most so much shallower, is searched deeper
/// when all others are worse by so much for each move of depth, and deeper again by this more.
pub const SINGULAR_DEPTH: i32 = 6;
pub const SINGULAR_STALENESS: i32 = 3;
pub const SINGULAR_MARGIN: i32 = 2;
pub const FAR_BEHIND: i32 = 30;

/// From this depth on, late moves are searched shallower. In 256ths of a move, that is by this
/// base, and this factor on the binary logarithms of the depth and the move's number.
pub const REDUCTION_DEPTH: i32 = 3;
pub const REDUCTION_BASE: i32 = 200;
pub const REDUCTION_FACTOR: i32 = 54;
/// What adds to that, in the same 256ths.
pub const EXPECTED_CUT: i32 = 384;
pub const NOT_IMPROVING: i32 = 200;
pub const FORCING_BEST: i32 = 200;
pub const OFTEN_REFUTED: i32 = 220;
pub const MANY_CUTS: i32 = 2;
/// And what takes from it.
pub const WAS_PRINCIPAL: i32 = 256;
pub const GIVES_CHECK: i32 = 256;
pub const IS_KILLER: i32 = 256;
pub const FORCING_RELIEF: i32 = 300;
/// A reduced move that beats the best by more than this is searched again a move deeper than
/// usual, and by less than this a move shallower.
pub const DEEPER_LEAD: i32 = 40;
pub const SHALLOWER_LEAD: i32 = 8;
/// A move that was reduced this much gets some depth back if the evaluation rises. One that loses
/// this much by it is searched shallower still.
pub const RASH_REDUCTION: i32 = 3;
pub const CLEAR_SETBACK: i32 = 90;
/// What the evaluation usually falls by with a move, since the other side then has the turn.
pub const TEMPO: i32 = 30;
/// So much history is worth a move of depth.
pub const HISTORY_PER_MOVE: i32 = 9000;

/// Quiescence drops a capture that leaves the mover this far below alpha.
pub const HOPELESS_MARGIN: i32 = 190;
/// It tries this many captures in a position, and only one from this depth down.
pub const QUIESCENT_MOVES: i32 = 3;
pub const NARROW_DEPTH: i32 = -6;
/// Here it ends, whatever is left to capture.
pub const LAST_DEPTH: i32 = -16;

/// A position counts as one more node for each so many moves.
pub const MOVES_PER_NODE: usize = 96;
