//! Reads a replay back, one cue at a time.

use super::{HASH_INTERVAL, Replay, entry};
use crate::file::{Damaged, Fault, Reader};
use crate::rules::{Rules, Seat};
use crate::settings::Settings;
use alloc::vec::Vec;
use core::cmp::Ordering;
use core::fmt::{self, Display, Formatter};
use nanoserde::DeBin;

/// Where a replay stopped matching the hashes stored in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Divergence {
    /// The tick of the first hash that differs.
    pub tick: u64,
    /// The tick of the last hash that agreed, or the first of the replay.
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

/// What a replay starts from.
pub(crate) enum Opening {
    New(Settings),
    Saved(Vec<u8>),
}

pub(crate) struct Playback {
    body: Vec<u8>,
    offset: usize,
    ticks_waiting: u8,
    revision: Ordering,
    last_agreed: u64,
    /// How many ticks the game had run when the recording began.
    pub first_tick: u64,
    pub total_ticks: u64,
    pub divergence: Option<Divergence>,
}

impl Playback {
    /// Checks the whole replay, so that playing cannot fail, and returns its opening.
    pub fn open<R: Rules>(replay: Replay) -> Result<(Self, Opening), Fault> {
        if replay.game != R::NAME {
            return Err(Fault::OtherGame(replay.game));
        }
        let mut playback = Self {
            body: replay.body,
            offset: 0,
            ticks_waiting: 0,
            revision: replay.revision.cmp(&R::REVISION),
            last_agreed: 0,
            first_tick: 0,
            total_ticks: 0,
            divergence: None,
        };
        match playback.validate::<R>() {
            Ok(opening) => Ok((playback, opening)),
            Err(_) if playback.revision.is_gt() => Err(Fault::Newer),
            Err(error) => Err(error),
        }
    }

    fn validate<R: Rules>(&mut self) -> Result<Opening, Fault> {
        let mut edited = Settings::new(R::SETTINGS);
        let mut reader = Reader::new(&self.body);
        reader.settings(&mut edited)?;
        let opening = if reader.clone().value() == Ok(entry::SNAPSHOT) {
            reader.value::<u8>()?;
            Opening::Saved(reader.bytes()?.to_vec())
        } else {
            Opening::New(edited.clone())
        };
        let start = self.body.len() - reader.remaining();
        self.offset = start;

        // Insisting on the hashes keeps a small file from asking for years of ticks.
        let (mut unhashed_ticks, mut ends_on_hash) = (0, false);
        while !self.ended() {
            let cue = self.next::<R::Command>(&mut edited)?;
            ends_on_hash = matches!(cue, Cue::Hash(_));
            match cue {
                Cue::Tick if unhashed_ticks == HASH_INTERVAL => return Err(Fault::Damaged),
                Cue::Tick => {
                    unhashed_ticks += 1;
                    self.total_ticks += 1;
                }
                Cue::Hash(_) => unhashed_ticks = 0,
                Cue::Command(..) | Cue::Edit => {}
            }
        }
        self.offset = start;
        if ends_on_hash { Ok(opening) } else { Err(Fault::Damaged) }
    }

    pub fn ended(&self) -> bool {
        self.ticks_waiting == 0 && self.offset == self.body.len()
    }

    pub fn next<C: DeBin + Copy>(&mut self, settings: &mut Settings) -> Result<Cue<C>, Fault> {
        if self.ticks_waiting > 0 {
            self.ticks_waiting -= 1;
            return Ok(Cue::Tick);
        }
        let mut reader = Reader::new(&self.body[self.offset..]);
        let cue = match reader.value()? {
            entry::TICKS => {
                self.ticks_waiting = reader.value::<u8>()?.checked_sub(1).ok_or(Damaged)?;
                Cue::Tick
            }
            entry::COMMAND => Cue::Command(Seat(reader.value()?), reader.value()?),
            entry::EDIT => reader.settings(settings).map(|()| Cue::Edit)?,
            entry::HASH => Cue::Hash(reader.value()?),
            _ => return Err(Fault::Damaged),
        };
        self.offset = self.body.len() - reader.remaining();
        Ok(cue)
    }

    /// Takes note of whether the hash stored for `tick` matched.
    pub fn checked(&mut self, tick: u64, agreed: bool) {
        if agreed {
            self.last_agreed = tick;
        } else if self.divergence.is_none() {
            let (last_agreed, revision) = (self.last_agreed.max(self.first_tick), self.revision);
            self.divergence = Some(Divergence { tick, last_agreed, revision });
        }
    }
}
