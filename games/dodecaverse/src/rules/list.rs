//! A short list that is `Copy`, so that commands can carry it.

use alloc::vec::Vec;
use core::fmt;
use core::ops::{Deref, DerefMut};
use nanoserde::{DeBin, DeBinErr, SerBin};

/// At most `N` items, which is at most 255.
#[derive(Clone, Copy)]
pub struct List<T, const N: usize> {
    length: u8,
    items: [T; N],
}

impl<T: Copy + Default, const N: usize> List<T, N> {
    pub const CAPACITY: usize = N;

    pub fn of(items: &[T]) -> Self {
        items.iter().copied().collect()
    }

    pub fn is_full(&self) -> bool {
        self.len() == N
    }

    /// A full list drops the item.
    pub fn push(&mut self, item: T) {
        self.insert(self.len(), item);
    }

    /// A full list drops the item.
    pub fn insert(&mut self, index: usize, item: T) {
        if !self.is_full() {
            self.length += 1;
            self[index..].rotate_right(1);
            self[index] = item;
        }
    }

    pub fn remove(&mut self, index: usize) {
        self[index..].rotate_left(1);
        self.length -= 1;
    }

    pub fn pop(&mut self) -> Option<T> {
        self.last().copied().inspect(|_| self.length -= 1)
    }

    pub fn truncate(&mut self, length: usize) {
        self.length = length.min(self.len()) as u8;
    }

    pub fn clear(&mut self) {
        self.length = 0;
    }
}

impl<T: Copy + Default, const N: usize> Default for List<T, N> {
    fn default() -> Self {
        Self { length: 0, items: [T::default(); N] }
    }
}

impl<T: Copy + Default, const N: usize> FromIterator<T> for List<T, N> {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        let mut list = Self::default();
        items.into_iter().take(N).for_each(|item| list.push(item));
        list
    }
}

impl<T: Copy, const N: usize> IntoIterator for List<T, N> {
    type Item = T;
    type IntoIter = core::iter::Take<core::array::IntoIter<T, N>>;

    fn into_iter(self) -> Self::IntoIter {
        self.items.into_iter().take(self.length.into())
    }
}

impl<T, const N: usize> Deref for List<T, N> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        &self.items[..self.length.into()]
    }
}

impl<T, const N: usize> DerefMut for List<T, N> {
    fn deref_mut(&mut self) -> &mut [T] {
        &mut self.items[..self.length.into()]
    }
}

impl<T: PartialEq, const N: usize> PartialEq for List<T, N> {
    fn eq(&self, other: &Self) -> bool {
        **self == **other
    }
}

impl<T: fmt::Debug, const N: usize> fmt::Debug for List<T, N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (**self).fmt(f)
    }
}

impl<T: SerBin, const N: usize> SerBin for List<T, N> {
    fn ser_bin(&self, out: &mut Vec<u8>) {
        self.length.ser_bin(out);
        self.iter().for_each(|item| item.ser_bin(out));
    }
}

impl<T: DeBin + Copy + Default, const N: usize> DeBin for List<T, N> {
    fn de_bin(offset: &mut usize, bytes: &[u8]) -> Result<Self, DeBinErr> {
        let length = usize::from(u8::de_bin(offset, bytes)?);
        if length > N {
            return Err(DeBinErr::new(*offset, length, N));
        }
        (0..length).map(|_| T::de_bin(offset, bytes)).collect()
    }
}
