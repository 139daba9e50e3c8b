//! The evaluation again, compiled for processors that count bits in one instruction. That is
//! nearly all of x86-64, yet not its baseline, and the evaluation counts a great many.

use pentacade_chess_board::Position;

cpufeatures::new!(popcnt, "popcnt");

/// The same as [`super::judge`], if the processor has the instruction.
#[inline]
#[allow(unsafe_code, reason = "an optional instruction")]
pub fn judge(position: &Position) -> Option<i32> {
    // SAFETY: the processor has just been asked.
    popcnt::get().then(|| unsafe { weigh(position) })
}

#[target_feature(enable = "popcnt")]
fn weigh(position: &Position) -> i32 {
    super::weigh(position)
}
