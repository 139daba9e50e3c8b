//! Saved games, whole and damaged.

use super::*;
use pentacade_core::file::{Fault, FileError};
use pentacade_core::session::{Session, Setup, Simulation};

/// The envelope of a file: magic and version, then the payload's length and checksum.
const MAGIC_AND_VERSION: usize = 12;
const HEADER: usize = 24;

fn played(seed: u64, settings: Settings, bot: &'static str, ticks: u64) -> Session<Garden> {
    let mut session = Session::new(Setup::new(seed, settings).with_bot(bot));
    session.run(ticks, || 0);
    session
}

/// A saved game, taken apart so that damage gets past the checksum to the rules and the bot.
#[derive(Clone)]
struct Parts {
    before: Vec<u8>,
    fields: Vec<u8>,
    bot: &'static str,
    memory: Vec<u8>,
}

impl Parts {
    fn of(session: &Session<Garden>, bot: &'static str) -> Self {
        let mut file = session.save();
        let memory = Self::pop_counted(&mut file);
        file.truncate(file.len() - bot.len() - 1);
        let fields = Self::pop_counted(&mut file);
        let parts = Self { before: file, fields, bot, memory };
        assert_eq!(parts.file(), session.save());
        parts
    }

    /// Takes from the end of `file` the longest run of bytes that follows its own length.
    fn pop_counted(file: &mut Vec<u8>) -> Vec<u8> {
        let counts_the_rest =
            |&start: &usize| file[start - 4..start] == ((file.len() - start) as u32).to_le_bytes();
        let start = (HEADER + 4..file.len()).find(counts_the_rest).unwrap();
        let bytes = file.split_off(start);
        file.truncate(start - 4);
        bytes
    }

    fn file(&self) -> Vec<u8> {
        let counted = |bytes: &[u8]| [&(bytes.len() as u32).to_le_bytes(), bytes].concat();
        let name = [&[self.bot.len() as u8], self.bot.as_bytes()].concat();
        let (fields, memory) = (counted(&self.fields), counted(&self.memory));
        let payload = [&self.before[HEADER..], &fields, &name, &memory].concat();
        let mut checksum = StateHasher::default();
        checksum.bytes(&payload);
        let (length, checksum) = (payload.len() as u32, checksum.finish().to_le_bytes());
        [&self.before[..MAGIC_AND_VERSION], &length.to_le_bytes(), &checksum, &payload].concat()
    }

    fn load(&self) -> Option<Session<Garden>> {
        let damaged = |error: &FileError| assert_eq!(error.fault, Fault::Damaged);
        Session::load(&self.file(), Some(self.bot)).inspect_err(damaged).ok()
    }
}

#[test]
fn saving_and_loading_equals_never_stopping() {
    for seed in 0..30 {
        let (mut rng, bot) = (Rng::stream(seed, "test"), BOTS[seed as usize % 3].name);
        let settings = any_settings(&mut rng);
        let mut resumed = played(seed, settings.clone(), bot, 0);
        for _ in 0..30 {
            resumed.run(101, || 0);
            resumed = Session::load(&resumed.save(), Some(bot)).unwrap();
        }
        let unbroken = played(seed, settings, bot, 30 * 101);
        assert_eq!((resumed.rules(), resumed.save()), (unbroken.rules(), unbroken.save()));
    }
}

#[test]
fn an_edited_game_loads_as_it_was_and_in_its_own_mode() {
    for seed in 0..200 {
        let mut rng = Rng::stream(seed, "test");
        let mut session = played(seed, any_settings(&mut rng), "greedy", 3000);
        session.edit(&any_settings(&mut rng));
        let loaded = Session::<Garden>::load(&session.save(), None).unwrap();
        assert_eq!(loaded.rules(), session.rules());
    }
}

#[test]
fn every_truncation_is_damage() {
    let whole = Parts::of(&played(0, settings(""), "greedy", 2000), "greedy");
    for length in 0..whole.fields.len() {
        assert!(Parts { fields: whole.fields[..length].into(), ..whole.clone() }.load().is_none());
    }
    for length in 0..whole.memory.len() {
        assert!(Parts { memory: whole.memory[..length].into(), ..whole.clone() }.load().is_none());
    }
}

fn corrupt(bytes: &mut [u8], rng: &mut Rng) {
    let at = rng.below(bytes.len() as u32) as usize;
    match rng.below(3) {
        0 => bytes[at] ^= 1 << rng.below(8),
        1 => bytes[at] = rng.below(9) as u8,
        _ => {
            let filler = *rng.pick(&[0, 0xFF]);
            bytes[at..].iter_mut().take(1 << rng.below(5)).for_each(|byte| *byte = filler);
        }
    }
}

#[test]
fn corrupted_fields_are_refused_or_make_a_sound_game() {
    let (mut refused, mut accepted) = (0, 0);
    for seed in 0..30 {
        let (mut rng, bot) = (Rng::stream(seed, "test"), BOTS[seed as usize % 3].name);
        let whole = Parts::of(&played(seed, any_settings(&mut rng), bot, 1500), bot);
        for round in 0..200 {
            let mut parts = whole.clone();
            corrupt(if round % 10 == 0 { &mut parts.memory } else { &mut parts.fields }, &mut rng);
            let Some(mut session) = parts.load() else {
                refused += 1;
                continue;
            };
            accepted += 1;
            let mut garden = session.rules().clone();
            garden.assert_sound();
            while garden.attempt(Command::Undo).is_ok() {
                garden.assert_sound();
            }
            session.run(80, || 0);
            session.rules().assert_sound();
            assert!(session.commands() == 2 || session.finished(), "seed {seed}, round {round}");
        }
    }
    assert!(refused > 1000 && accepted > 1000, "{refused} refused, {accepted} accepted");
}
