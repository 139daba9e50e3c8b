//! A list that never grows.

use alloc::vec::Vec;
use core::ops::{Deref, DerefMut};

/// A list with a capacity fixed at creation. When full it drops new items and counts them.
#[derive(Debug)]
pub struct Queue<T> {
    items: Vec<T>,
    capacity: usize,
    dropped: u64,
}

impl<T> Queue<T> {
    /// Makes the queue's one allocation.
    pub fn new(capacity: usize) -> Self {
        Self { items: Vec::with_capacity(capacity), capacity, dropped: 0 }
    }

    /// Appends `item` if there is room.
    #[inline]
    pub fn push(&mut self, item: T) {
        if self.items.len() < self.capacity {
            self.items.push(item);
        } else {
            self.dropped += 1;
        }
    }

    /// Keeps, in order, the items for which `keep` returns true.
    pub fn retain(&mut self, keep: impl FnMut(&mut T) -> bool) {
        self.items.retain_mut(keep);
    }

    /// Removes every item.
    pub fn clear(&mut self) {
        self.items.clear();
    }

    /// How many items have ever found the queue full.
    pub fn dropped(&self) -> u64 {
        self.dropped
    }
}

impl<T> Deref for Queue<T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        &self.items
    }
}

impl<T> DerefMut for Queue<T> {
    fn deref_mut(&mut self) -> &mut [T] {
        &mut self.items
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_full_queue_drops_the_newest_and_counts_them() {
        let mut queue = Queue::new(2);
        (1..=5).for_each(|item| queue.push(item));
        assert_eq!((&queue[..], queue.dropped()), (&[1, 2][..], 3));
    }
}
