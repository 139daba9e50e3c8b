//! Scores are hundredths of a pawn for the side to move, or else count the turns to a mate.

use pentacade_chess_board::{Ending, Position};

pub const DRAW: i32 = 0;
/// The most that an evaluation gives. It leaves room for margins below the mates.
pub const MAX_EVAL: i32 = 25_000;
const NEAREST_TO_MATE: i32 = 30_000;
const MATE: i32 = 31_000;
pub const INFINITE: i32 = 32_000;

/// For giving mate after so many turns, of either side.
pub const fn mate_after(turns: i32) -> i32 {
    MATE - turns
}

pub const fn is_mate(score: i32) -> bool {
    score.abs() >= NEAREST_TO_MATE
}

pub const fn is_mated(score: i32) -> bool {
    score <= -NEAREST_TO_MATE
}

/// How many turns the winner takes to mate. It is negative if that is the enemy.
pub fn mate_in(score: i32) -> Option<i32> {
    is_mate(score).then(|| (MATE - score.abs() + 1) / 2 * score.signum())
}

/// The same score with any mate so many turns nearer.
pub const fn nearer(score: i32, turns: i32) -> i32 {
    if is_mate(score) { score + turns * score.signum() } else { score }
}

/// The same score with a bonus, which no mate gets.
pub const fn plus(score: i32, bonus: i32) -> i32 {
    if is_mate(score) { score } else { score + bonus }
}

/// For a position with no legal move, reached after so many turns.
pub fn without_moves(position: &Position, turns: i32) -> i32 {
    if position.ending_without_moves() == Ending::Checkmate { -mate_after(turns) } else { DRAW }
}
