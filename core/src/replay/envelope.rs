//! Magic, format version, length and checksum around a payload.

use super::entry::Reader;
use super::{MAX_REPLAY_BYTES, ReplayError};
use crate::hash::hash_bytes;
use alloc::vec::Vec;

const MAGIC: &[u8; 8] = b"PNTCREPL";
const FORMAT_VERSION: u32 = 1;

pub(super) fn seal(payload: &[u8]) -> Vec<u8> {
    let version = FORMAT_VERSION.to_le_bytes();
    let length = (payload.len() as u32).to_le_bytes();
    let checksum = hash_bytes(payload).to_le_bytes();
    [&MAGIC[..], &version, &length, &checksum, payload].concat()
}

pub(super) fn open(file: &[u8]) -> Result<&[u8], ReplayError> {
    let Some(rest) = file.strip_prefix(MAGIC) else {
        let cut_short = MAGIC.starts_with(file);
        return Err(if cut_short { ReplayError::Truncated } else { ReplayError::Foreign });
    };
    if file.len() > MAX_REPLAY_BYTES {
        return Err(ReplayError::TooLarge);
    }
    let (header, payload) = rest.split_at_checked(16).ok_or(ReplayError::Truncated)?;
    let mut header = Reader(header);
    let version = u32::from_le_bytes(header.array()?);
    let length = u32::from_le_bytes(header.array()?) as usize;
    let checksum = u64::from_le_bytes(header.array()?);
    if version > FORMAT_VERSION {
        Err(ReplayError::Newer)
    } else if payload.len() < length {
        Err(ReplayError::Truncated)
    } else if version == 0 || payload.len() > length || hash_bytes(payload) != checksum {
        Err(ReplayError::Damaged)
    } else {
        Ok(payload)
    }
}
