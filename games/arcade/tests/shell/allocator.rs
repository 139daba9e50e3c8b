//! The program's counting allocator, with a watch on the size of each request.
#![allow(unsafe_code, reason = "an allocator cannot be written without it")]

use pentacade_platform::CountingAllocator;
use std::alloc::{GlobalAlloc, Layout};
use std::cell::Cell;

thread_local! {
    static LARGEST: Cell<usize> = const { Cell::new(0) };
}

struct Watching;

#[global_allocator]
static ALLOCATOR: Watching = Watching;

// SAFETY: every call is passed on unchanged to an allocator that upholds the contract.
unsafe impl GlobalAlloc for Watching {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        LARGEST.set(LARGEST.get().max(layout.size()));
        // SAFETY: the caller's promises hold for it too.
        unsafe { CountingAllocator.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        // SAFETY: it came from `alloc` above.
        unsafe { CountingAllocator.dealloc(pointer, layout) }
    }
}

/// What `work` returns, and the most bytes that it asked for at once.
pub fn largest_allocation<T>(work: impl FnOnce() -> T) -> (T, usize) {
    LARGEST.set(0);
    (work(), LARGEST.get())
}

#[test]
fn a_large_request_is_seen() {
    assert_eq!(largest_allocation(|| std::hint::black_box(vec![0_u8; 1 << 20])).1, 1 << 20);
}
