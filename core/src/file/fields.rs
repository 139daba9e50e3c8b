//! Fields in nanoserde's binary form.

use super::Damaged;
use alloc::vec::Vec;
use core::ops::RangeBounds;
use nanoserde::{DeBin, SerBin};

/// Writes the fields that a [`Reader`] reads back.
#[derive(Clone, Debug, Default)]
pub struct Writer(pub(crate) Vec<u8>);

impl Writer {
    /// A value of fixed size. For a collection, write its [`count`](Self::count), then each item.
    pub fn value(&mut self, value: &impl SerBin) {
        value.ser_bin(&mut self.0);
    }

    /// How many items follow.
    pub fn count(&mut self, count: usize) {
        self.value(&(count as u32));
    }

    /// One of the program's own short names.
    pub(crate) fn name(&mut self, name: &str) {
        self.0.push(name.len() as u8);
        self.0.extend(name.as_bytes());
    }

    pub(crate) fn bytes(&mut self, bytes: &[u8]) {
        self.count(bytes.len());
        self.0.extend(bytes);
    }

    /// As [`bytes`](Self::bytes), for whatever `write` writes.
    pub(crate) fn section(&mut self, write: impl FnOnce(&mut Self)) {
        self.count(0);
        let start = self.0.len();
        write(self);
        let length = ((self.0.len() - start) as u32).to_le_bytes();
        self.0[start - length.len()..start].copy_from_slice(&length);
    }
}

/// Reads fields from a file that may have been damaged, or made to do harm.
#[derive(Clone, Debug)]
pub struct Reader<'a> {
    rest: &'a [u8],
    version: u32,
}

impl<'a> Reader<'a> {
    pub(crate) fn new(bytes: &'a [u8]) -> Self {
        Self::of_version(bytes, 0)
    }

    pub(crate) fn of_version(rest: &'a [u8], version: u32) -> Self {
        Self { rest, version }
    }

    /// The [`SAVE_VERSION`](crate::rules::Rules::SAVE_VERSION) that wrote these fields.
    pub fn version(&self) -> u32 {
        self.version
    }

    /// A value of fixed size. `T` must hold no `Vec`, `String` or map: nanoserde would believe the
    /// length in the file, and allocate that much.
    pub fn value<T: DeBin + Copy>(&mut self) -> Result<T, Damaged> {
        let mut used = 0;
        let value = T::de_bin(&mut used, self.rest).map_err(|_| Damaged)?;
        self.take(used).map(|_| value)
    }

    /// A number in `range`, and so not NaN.
    pub fn within<T>(&mut self, range: impl RangeBounds<T>) -> Result<T, Damaged>
    where
        T: DeBin + Copy + PartialOrd,
    {
        self.value().and_then(|value| Damaged::unless(range.contains(&value)).map(|()| value))
    }

    /// How many items follow: at most `most`, and no more than there are bytes left.
    pub fn count(&mut self, most: usize) -> Result<usize, Damaged> {
        let count = self.value::<u32>()? as usize;
        Damaged::unless(count <= most.min(self.rest.len())).map(|()| count)
    }

    pub(crate) fn name(&mut self) -> Result<&'a str, Damaged> {
        let length = self.value::<u8>()?;
        str::from_utf8(self.take(length.into())?).map_err(|_| Damaged)
    }

    pub(crate) fn bytes(&mut self) -> Result<&'a [u8], Damaged> {
        self.count(usize::MAX).and_then(|length| self.take(length))
    }

    /// All that has not been read.
    pub(crate) fn take_rest(&mut self) -> &'a [u8] {
        core::mem::take(&mut self.rest)
    }

    pub(crate) fn remaining(&self) -> usize {
        self.rest.len()
    }

    /// Reads with `read`, which must leave nothing over.
    pub(crate) fn whole<T, E: From<Damaged>>(
        mut self,
        read: impl FnOnce(&mut Self) -> Result<T, E>,
    ) -> Result<T, E> {
        let contents = read(&mut self)?;
        Damaged::unless(self.rest.is_empty())?;
        Ok(contents)
    }

    fn take(&mut self, length: usize) -> Result<&'a [u8], Damaged> {
        self.rest.split_off(..length).ok_or(Damaged)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_count_is_bounded_by_the_caller_and_by_the_file() {
        let count = |bytes, most| Reader::new(bytes).count(most);
        assert_eq!(count(&[2, 0, 0, 0, 7, 7], 2), Ok(2));
        assert_eq!(count(&[2, 0, 0, 0, 7, 7], 1), Err(Damaged));
        assert_eq!(count(&[3, 0, 0, 0, 7, 7], 9), Err(Damaged));
    }

    #[test]
    fn no_range_holds_nan() {
        assert_eq!(Reader::new(&f32::NAN.to_le_bytes()).within(0.0_f32..), Err(Damaged));
        assert_eq!(Reader::new(&1_f32.to_le_bytes()).within(0.0_f32..), Ok(1.0));
    }

    #[test]
    fn bytes_left_over_are_damage() {
        assert_eq!(Reader::new(&[1, 2]).whole(Reader::value::<u8>), Err(Damaged));
    }
}
