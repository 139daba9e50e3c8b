use super::*;
use crate::file::{Damaged, Fault, Reader, Writer};
use crate::hash::StateHasher;
use crate::queue::Queue;
use crate::rng::Rng;
use crate::rules::{BotKind, Rules, Seat};
use crate::session::{Session, Setup, Simulation};
use crate::settings::{Kind, Setting, Settings, Value};
use alloc::string::ToString;

const STEP: Setting = Setting::new("step", "Step", Kind::whole(1, 9, 1), &[1]);

/// A counter. From revision 2 it has another setting, and counts differently after tick 150.
struct Counter<const REVISION: u32> {
    total: u64,
    step: u64,
    ticks: u64,
}

impl<const REVISION: u32> Rules for Counter<REVISION> {
    const NAME: &'static str = "counter";
    const REVISION: u32 = REVISION;
    const SETTINGS: &'static [Setting] = if REVISION == 1 {
        &[STEP]
    } else {
        &[Setting::new("new", "New", Kind::Color, &[0]), STEP]
    };
    const BOTS: &'static [BotKind<Self>] = &[];
    type Command = u16;
    type Event = ();
    type Refusal = &'static str;

    fn new(seed: u64, settings: &Settings) -> Self {
        Self { total: seed, step: settings.whole("step") as u64, ticks: 0 }
    }

    fn save(&self, out: &mut Writer) {
        out.value(&(self.total, self.ticks));
    }

    fn load(seed: u64, settings: &Settings, reader: &mut Reader<'_>) -> Result<Self, Damaged> {
        let (total, ticks) = (reader.value()?, reader.within(..1 << 60)?);
        Ok(Self { total, ticks, ..Self::new(seed, settings) })
    }

    fn apply(&mut self, _: Seat, add: u16, _: &mut Queue<()>) -> Result<(), &'static str> {
        if add == 13 {
            return Err("unlucky");
        }
        self.total = self.total.wrapping_mul(3).wrapping_add(add.into());
        Ok(())
    }

    fn tick(&mut self, _: &mut Queue<()>) {
        self.ticks += 1;
        let drift = u64::from(REVISION > 1 && self.ticks > 150);
        self.total = self.total.wrapping_add(self.step + drift);
    }

    fn edit(&mut self, settings: &Settings, _: &mut Queue<()>) {
        self.step = settings.whole("step") as u64;
    }

    fn hash(&self, hasher: &mut StateHasher) {
        hasher.uint(self.total);
    }

    fn stats(&self, _: &mut dyn FnMut(&'static str, i64)) {}

    fn entities(&self) -> u32 {
        1
    }
}

/// Commands, a refusal and a live edit, then a command after the last tick.
fn recorded<R: Rules<Command = u16>>(ticks: u16) -> Session<R> {
    let mut settings = Settings::new(R::SETTINGS);
    settings.set("step", &Value::Number(2.0)).unwrap();
    let mut session = Session::<R>::new(Setup::new(99, settings.clone()).recorded());
    for tick in 0..ticks {
        if tick % 13 == 0 {
            assert_eq!(session.submit(Seat::FIRST, tick).is_ok(), tick != 13);
        }
        if tick == 70 {
            settings.set("step", &Value::Number(7.0)).unwrap();
            session.edit(&settings);
        }
        session.step();
    }
    session.submit(Seat::FIRST, 1).unwrap();
    session
}

fn refused(fault: Fault) -> Option<FileError> {
    Some(FileKind::Replay.error(fault))
}

fn file() -> Vec<u8> {
    recorded::<Counter<1>>(200).recording().unwrap()
}

fn play<R: Rules>(file: &[u8]) -> Result<Session<R>, FileError> {
    let mut session = Session::<R>::replay(Replay::parse(file)?)?;
    session.run(u64::MAX, || 0);
    Ok(session)
}

#[test]
fn a_replay_of_any_length_ends_where_its_game_did() {
    for ticks in [0, 1, 59, 60, 61, 120, 1000] {
        let game = recorded::<Counter<1>>(ticks);
        let replay = play::<Counter<1>>(&game.recording().unwrap()).unwrap();
        assert_eq!(replay.report(), game.report());
        assert_eq!((replay.replay_ticks(), replay.divergence()), (Some(0..ticks.into()), None));
        assert_eq!(replay.settings(), game.settings());
    }
}

#[test]
fn a_replay_from_older_rules_plays_and_says_where_it_differs() {
    let replay = play::<Counter<2>>(&file()).unwrap();
    assert_eq!(replay.ticks(), 200);
    assert_eq!(
        replay.divergence().unwrap().to_string(),
        "the replay differs from tick 180 (it agreed up to tick 120); it was recorded under older rules"
    );
}

#[test]
fn a_replay_from_a_later_release_is_named_as_such() {
    let with_new_setting = recorded::<Counter<2>>(5).recording().unwrap();
    assert_eq!(play::<Counter<1>>(&with_new_setting).err(), refused(Fault::Newer));
    let mut in_new_format = file();
    in_new_format[8] = 2;
    assert_eq!(Replay::parse(&in_new_format).err(), refused(Fault::Newer));
}

#[test]
fn every_truncation_and_flipped_bit_is_refused() {
    let file = file();
    for length in 0..file.len() {
        assert_eq!(Replay::parse(&file[..length]).err(), refused(Fault::Truncated));
    }
    for bit in 0..file.len() * 8 {
        let mut damaged = file.clone();
        damaged[bit / 8] ^= 1 << (bit % 8);
        assert!(Replay::parse(&damaged).is_err(), "bit {bit}");
    }
    assert_eq!(Replay::parse(b"\x89PNG").err(), refused(Fault::Foreign));
}

#[test]
fn damage_under_a_valid_checksum_is_refused_or_plays_to_an_end() {
    let file = file();
    let payload = FileKind::Replay.open(&file).unwrap();
    let (mut rng, mut refusals, mut played) = (Rng::stream(0, "test"), 0, 0);
    for _ in 0..5000 {
        let mut damaged = payload.to_vec();
        for _ in 0..=rng.below(3) {
            damaged[rng.below(payload.len() as u32) as usize] = rng.bits() as u8;
        }
        if rng.chance(0.2) {
            damaged.truncate(rng.below(payload.len() as u32) as usize);
        }
        match play::<Counter<1>>(&FileKind::Replay.seal(&damaged)) {
            Ok(replay) => {
                assert_eq!(Some(0..replay.ticks()), replay.replay_ticks());
                played += 1;
            }
            Err(_) => refusals += 1,
        }
    }
    assert!(refusals > 500 && played > 500, "{refusals} refused, {played} played");
}

#[test]
fn a_small_file_cannot_ask_for_endless_ticks() {
    let file = file();
    let mut payload = FileKind::Replay.open(&file).unwrap().to_vec();
    payload.extend([entry::TICKS, 61, entry::HASH, 0, 0, 0, 0, 0, 0, 0, 0]);
    assert_eq!(play::<Counter<1>>(&FileKind::Replay.seal(&payload)).err(), refused(Fault::Damaged));
}

#[test]
fn a_recording_can_begin_from_a_saved_game() {
    let saved = recorded::<Counter<1>>(200).save();
    let mut game = Session::<Counter<1>>::load(&saved, None).unwrap();
    game.record();
    game.submit(Seat::FIRST, 5).unwrap();
    game.run(100, || 0);
    let replay = play::<Counter<1>>(&game.recording().unwrap()).unwrap();
    assert_eq!((replay.report(), replay.divergence()), (game.report(), None));
    assert_eq!(replay.replay_ticks(), Some(200..300));
}
