//! The pieces of a replay's payload, read with every length checked.

use super::ReplayError;
use crate::settings::{MAX_ITEMS, Settings};
use alloc::vec::Vec;
use arrayvec::ArrayVec;

/// Followed by how many ticks pass.
pub(super) const TICKS: u8 = 0;
/// Followed by a seat and a command.
pub(super) const COMMAND: u8 = 1;
/// Followed by settings.
pub(super) const EDIT: u8 = 2;
/// Followed by the state hash at this point.
pub(super) const HASH: u8 = 3;

pub(super) struct Reader<'a>(pub &'a [u8]);

impl<'a> Reader<'a> {
    pub fn array<const N: usize>(&mut self) -> Result<[u8; N], ReplayError> {
        let (bytes, rest) = self.0.split_first_chunk().ok_or(ReplayError::Damaged)?;
        self.0 = rest;
        Ok(*bytes)
    }

    pub fn byte(&mut self) -> Result<u8, ReplayError> {
        self.array().map(|[byte]| byte)
    }

    pub fn name(&mut self) -> Result<&'a str, ReplayError> {
        let length = self.byte()?.into();
        let (bytes, rest) = self.0.split_at_checked(length).ok_or(ReplayError::Damaged)?;
        self.0 = rest;
        str::from_utf8(bytes).map_err(|_| ReplayError::Damaged)
    }

    /// Settings are stored by key, so one added since the recording keeps its default.
    pub fn settings(&mut self, settings: &mut Settings) -> Result<(), ReplayError> {
        for _ in 0..self.byte()? {
            let key = self.name()?;
            let mut values = ArrayVec::<i32, MAX_ITEMS>::new();
            for _ in 0..self.byte()? {
                let value = i32::from_le_bytes(self.array()?);
                values.try_push(value).map_err(|_| ReplayError::Damaged)?;
            }
            let index = settings.table().iter().position(|setting| setting.key == key);
            if !index.is_some_and(|index| settings.store(index, &values)) {
                return Err(ReplayError::Damaged);
            }
        }
        Ok(())
    }
}

pub(super) fn write_name(out: &mut Vec<u8>, name: &str) {
    out.push(name.len() as u8);
    out.extend(name.as_bytes());
}

pub(super) fn write_settings(out: &mut Vec<u8>, settings: &Settings) {
    out.push(settings.table().len() as u8);
    for (setting, values) in settings.iter() {
        write_name(out, setting.key);
        out.push(values.len() as u8);
        out.extend(values.iter().flat_map(|value| value.to_le_bytes()));
    }
}
