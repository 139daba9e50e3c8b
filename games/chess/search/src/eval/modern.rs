//! The evaluation again, compiled for processors that count bits in one instruction and have wide
//! vectors. That is most of x86-64, yet not its baseline.

use super::Network;
use pentacade_chess_board::Position;

cpufeatures::new!(modern, "popcnt", "bmi1", "bmi2", "avx2");

/// The same as [`super::judge`], if the processor has the instructions.
#[inline]
#[allow(unsafe_code, reason = "optional instructions")]
pub fn judge(position: &Position, network: &mut Network) -> Option<i32> {
    // SAFETY: the processor has just been asked.
    modern::get().then(|| unsafe { weigh(position, network) })
}

#[target_feature(enable = "popcnt,bmi1,bmi2,avx2")]
fn weigh(position: &Position, network: &mut Network) -> i32 {
    super::weigh(position, network)
}
