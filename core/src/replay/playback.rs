//! Reads a replay back, one cue at a time.

use super::entry::{self, Reader};
use super::{HASH_INTERVAL, Replay, ReplayError};
use crate::rules::{Rules, Seat};
use crate::settings::Settings;
use alloc::vec::Vec;
use core::cmp::Ordering;
use core::fmt::{self, Display, Formatter};
use nanoserde::DeBin;

/// Where a replay stopped matching the hashes stored in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Divergence {
    /// The tick of the first hash that differs.
    pub tick: u64,
    /// The tick of the last hash that agreed, or 0.
    pub last_agreed: u64,
    /// How the recording's rules compare with this build's.
    revision: Ordering,
}

impl Display for Divergence {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Self { tick, last_agreed, revision } = self;
        write!(f, "the replay differs from tick {tick} (it agreed up to tick {last_agreed})")?;
        f.write_str(match revision {
            Ordering::Less => "; it was recorded under older rules",
            Ordering::Equal => "",
            Ordering::Greater => "; it was recorded under newer rules",
        })
    }
}

/// The next thing a replay asks for.
pub(crate) enum Cue<C> {
    Tick,
    Command(Seat, C),
    /// The settings passed to [`Playback::next`] have changed.
    Edit,
    Hash(u64),
}

pub(crate) struct Playback {
    body: Vec<u8>,
    offset: usize,
    ticks_waiting: u8,
    revision: Ordering,
    last_agreed: u64,
    pub total_ticks: u64,
    pub divergence: Option<Divergence>,
}

impl Playback {
    /// Checks the whole replay, so that playing cannot fail, and returns its opening settings.
    pub fn open<R: Rules>(replay: Replay) -> Result<(Self, Settings), ReplayError> {
        if replay.game != R::NAME {
            return Err(ReplayError::OtherGame(replay.game));
        }
        let mut playback = Self {
            body: replay.body,
            offset: 0,
            ticks_waiting: 0,
            revision: replay.revision.cmp(&R::REVISION),
            last_agreed: 0,
            total_ticks: 0,
            divergence: None,
        };
        match playback.validate::<R>() {
            Ok(settings) => Ok((playback, settings)),
            Err(_) if playback.revision.is_gt() => Err(ReplayError::Newer),
            Err(error) => Err(error),
        }
    }

    fn validate<R: Rules>(&mut self) -> Result<Settings, ReplayError> {
        let mut opening = Settings::new(R::SETTINGS);
        let mut reader = Reader(&self.body);
        reader.settings(&mut opening)?;
        let start = self.body.len() - reader.0.len();
        self.offset = start;

        // Insisting on the hashes keeps a small file from asking for years of ticks.
        let (mut edited, mut unhashed_ticks, mut ends_on_hash) = (opening.clone(), 0, false);
        while !self.ended() {
            let cue = self.next::<R::Command>(&mut edited)?;
            ends_on_hash = matches!(cue, Cue::Hash(_));
            match cue {
                Cue::Tick if unhashed_ticks == HASH_INTERVAL => return Err(ReplayError::Damaged),
                Cue::Tick => {
                    unhashed_ticks += 1;
                    self.total_ticks += 1;
                }
                Cue::Hash(_) => unhashed_ticks = 0,
                Cue::Command(..) | Cue::Edit => {}
            }
        }
        self.offset = start;
        if ends_on_hash { Ok(opening) } else { Err(ReplayError::Damaged) }
    }

    pub fn ended(&self) -> bool {
        self.ticks_waiting == 0 && self.offset == self.body.len()
    }

    pub fn next<C: DeBin>(&mut self, settings: &mut Settings) -> Result<Cue<C>, ReplayError> {
        if self.ticks_waiting > 0 {
            self.ticks_waiting -= 1;
            return Ok(Cue::Tick);
        }
        let mut reader = Reader(&self.body[self.offset..]);
        let cue = match reader.byte()? {
            entry::TICKS => {
                self.ticks_waiting = reader.byte()?.checked_sub(1).ok_or(ReplayError::Damaged)?;
                Cue::Tick
            }
            entry::COMMAND => {
                let (seat, mut used) = (Seat(reader.byte()?), 0);
                let command = C::de_bin(&mut used, reader.0).map_err(|_| ReplayError::Damaged)?;
                reader.0 = &reader.0[used..];
                Cue::Command(seat, command)
            }
            entry::EDIT => reader.settings(settings).map(|()| Cue::Edit)?,
            entry::HASH => Cue::Hash(u64::from_le_bytes(reader.array()?)),
            _ => return Err(ReplayError::Damaged),
        };
        self.offset = self.body.len() - reader.0.len();
        Ok(cue)
    }

    /// Takes note of whether the hash stored for `tick` matched.
    pub fn checked(&mut self, tick: u64, agreed: bool) {
        if agreed {
            self.last_agreed = tick;
        } else if self.divergence.is_none() {
            let (last_agreed, revision) = (self.last_agreed, self.revision);
            self.divergence = Some(Divergence { tick, last_agreed, revision });
        }
    }
}
