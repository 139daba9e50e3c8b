//! The transposition table: what is known of the positions met so far.

use alloc::boxed::Box;
use alloc::vec;
use pentacade_chess_board::Move;

/// An entry gives way to one of this search that is at most so much shallower.
const DEPTH_TO_STAY: u8 = 4;

/// How a stored score relates to the true one.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Bound {
    #[default]
    Unknown,
    AtLeast,
    AtMost,
    Exact,
}

#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct Entry {
    check: u16,
    best: u16,
    /// A mate is counted from this position.
    pub score: i16,
    pub eval: i16,
    pub depth: u8,
    pub bound: Bound,
    /// Twice the number of its search, and one more if it was principal.
    mark: u8,
    more_check: u8,
}

impl Entry {
    pub fn new(best: Option<Move>, score: i32, eval: i32, depth: i32, bound: Bound) -> Self {
        let (best, depth) = (best.map_or(0, Move::bits), depth.max(0) as u8);
        Self { best, score: score as i16, eval: eval as i16, depth, bound, ..Self::default() }
    }

    /// It may be of another position, so look for it among the legal moves.
    pub fn best(&self) -> Option<Move> {
        (self.best != 0).then_some(Move::from_bits(self.best))
    }

    pub fn principal(self, was_principal: bool) -> Self {
        Self { mark: was_principal.into(), ..self }
    }

    pub fn was_principal(&self) -> bool {
        self.mark & 1 != 0
    }

    fn is_of(&self, hash: u64) -> bool {
        (self.check, self.more_check) == checks(hash) && self.bound != Bound::Unknown
    }
}

impl Bound {
    /// Whether `score`, so bounded, says all that a search between `alpha` and `beta` would.
    pub fn settles(self, score: i32, alpha: i32, beta: i32) -> bool {
        match self {
            Self::Unknown => false,
            Self::AtLeast => score >= beta,
            Self::AtMost => score <= alpha,
            Self::Exact => true,
        }
    }
}

pub struct Table {
    entries: Box<[Entry]>,
    age: u8,
}

impl Table {
    pub fn new(bytes: usize) -> Self {
        let count = (bytes / size_of::<Entry>()).clamp(1, u32::MAX as usize);
        Self { entries: vec![Entry::default(); count].into(), age: 0 }
    }

    pub fn clear(&mut self) {
        self.entries.fill(Entry::default());
        self.age = 0;
    }

    /// Lets any new entry replace those that are there now.
    pub fn grow_older(&mut self) {
        self.age = self.age.wrapping_add(2);
    }

    #[inline]
    pub fn get(&self, hash: u64) -> Option<Entry> {
        Some(self.entries[self.index(hash)]).filter(|entry| entry.is_of(hash))
    }

    /// Starts an entry on its way from memory, where the processor can be asked to.
    #[inline]
    #[allow(unsafe_code, reason = "a hint to the processor")]
    pub fn prefetch(&self, hash: u64) {
        let _entry = &self.entries[self.index(hash)];
        #[cfg(target_arch = "x86_64")]
        // SAFETY: every x86-64 has SSE, and the hint reads nothing that the program can see.
        unsafe {
            use core::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
            _mm_prefetch::<_MM_HINT_T0>(core::ptr::from_ref(_entry).cast());
        }
    }

    #[inline]
    pub fn put(&mut self, hash: u64, mut entry: Entry) {
        let old = &mut self.entries[self.index(hash)];
        let is_deeper = old.mark & !1 == self.age && old.depth > entry.depth + DEPTH_TO_STAY;
        if is_deeper && entry.bound != Bound::Exact {
            return;
        }
        if entry.best == 0 && old.is_of(hash) {
            entry.best = old.best;
        }
        let (check, more_check) = checks(hash);
        *old = Entry { check, more_check, mark: self.age | entry.mark, ..entry };
    }

    #[inline]
    fn index(&self, hash: u64) -> usize {
        (((hash >> 32) * self.entries.len() as u64) >> 32) as usize
    }
}

/// Bits of a hash that its index does not depend on.
fn checks(hash: u64) -> (u16, u8) {
    (hash as u16, (hash >> 16) as u8)
}
