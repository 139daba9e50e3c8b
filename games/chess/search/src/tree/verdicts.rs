//! Recent evaluations. The table lacks those of the nodes that were cut short.

use alloc::boxed::Box;
use alloc::vec;

const COUNT: usize = 1 << 15;

/// Each is the top of a hash, over 16 bits of score.
pub struct Verdicts(Box<[u64]>);

impl Verdicts {
    pub fn new() -> Self {
        Self(vec![0; COUNT].into())
    }

    pub fn clear(&mut self) {
        self.0.fill(0);
    }

    #[inline]
    pub fn get(&mut self, hash: u64, judge: impl FnOnce() -> i32) -> i32 {
        let kept = &mut self.0[hash as usize % COUNT];
        if (*kept ^ hash) >> 16 != 0 {
            *kept = hash >> 16 << 16 | u64::from(judge() as u16);
        }
        i32::from(*kept as i16)
    }
}
