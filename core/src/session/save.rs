//! Saved games: a snapshot of a session.

use super::{Pilot, Session, State, Unranked};
use crate::file::{Damaged, Fault, FileError, FileKind, Reader};
use crate::queue::Queue;
use crate::rules::Rules;
use crate::settings::Settings;
use alloc::vec::Vec;

/// About 150,000 years of play: room to count on without overflowing.
const MAX_TICKS: u64 = 1 << 48;

impl<R: Rules> Session<R> {
    /// Goes on from a saved game, played by the bot called `bot` or else by a person. If that bot
    /// played before the save, it remembers what it was doing.
    pub fn load(file: &[u8], bot: Option<&'static str>) -> Result<Self, FileError> {
        FileKind::Save.read(file, |reader| {
            let game = reader.name()?;
            if game != R::NAME {
                return Err(Fault::OtherGame(game.into()));
            }
            let version = reader.within(1_u32..)?;
            if version > R::SAVE_VERSION {
                return Err(Fault::Newer);
            }
            let (seed, ticks) = (reader.value()?, reader.within(..MAX_TICKS)?);
            let mut unranked = Unranked::new();
            for _ in 0..reader.within(..=unranked.capacity() as u8)? {
                unranked.push(reader.value()?);
            }
            let mut settings = Settings::new(R::SETTINGS);
            reader.settings(&mut settings)?;
            let rules = Reader::of_version(reader.bytes()?, version)
                .whole(|fields| R::load(seed, &settings, fields))?;

            let mut pilot = Pilot::new(bot, seed);
            let (saved_bot, memory) = (reader.name()?, reader.bytes()?);
            if let Pilot::Bot(name, bot, _) = &mut pilot
                && *name == saved_bot
            {
                Reader::of_version(memory, version)
                    .whole::<_, Damaged>(|fields| bot.load(&rules, fields))?;
            }
            let (events, commands, recorder) = (Queue::new(R::MAX_EVENTS), 0, None);
            let state =
                State { rules, seed, settings, ticks, commands, unranked, events, recorder };
            Ok(Self { state, pilot })
        })
    }

    pub(super) fn snapshot(&self) -> Vec<u8> {
        let State { rules, seed, settings, ticks, unranked, .. } = &self.state;
        FileKind::Save.seal_with(|out| {
            out.name(R::NAME);
            out.value(&(R::SAVE_VERSION, *seed, *ticks, unranked.len() as u8));
            unranked.iter().for_each(|attempt| out.value(attempt));
            out.settings(settings);
            out.section(|fields| rules.save(fields));
            match &self.pilot {
                Pilot::Bot(name, bot, _) => {
                    out.name(name);
                    out.section(|memory| bot.save(memory));
                }
                Pilot::Person | Pilot::Replay(_) => {
                    out.name("");
                    out.bytes(&[]);
                }
            }
        })
    }
}
