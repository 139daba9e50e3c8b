//! Hot code is compiled twice on x86-64: for the baseline, and for processors that count bits in
//! one instruction and have wide vectors. All of it is in integers, so both give the same answers.

/// Runs `work` with the best instructions that the processor has. Only what is inlined into it
/// gains, so mark the closure `#[inline(always)]`.
#[inline(always)]
#[allow(unsafe_code, reason = "optional instructions")]
pub fn with_modern_instructions<T>(work: impl FnOnce() -> T) -> T {
    #[cfg(target_arch = "x86_64")]
    if x86::is_modern() {
        // SAFETY: the processor has just been asked.
        return unsafe { x86::run(work) };
    }
    anywhere(work)
}

#[inline(never)]
fn anywhere<T>(work: impl FnOnce() -> T) -> T {
    work()
}

#[cfg(target_arch = "x86_64")]
mod x86 {
    cpufeatures::new!(detected, "popcnt", "bmi1", "bmi2", "avx2");

    #[inline(always)]
    pub fn is_modern() -> bool {
        detected::get()
    }

    #[target_feature(enable = "popcnt,bmi1,bmi2,avx2")]
    pub fn run<T>(work: impl FnOnce() -> T) -> T {
        work()
    }
}
