//! A damaged save is refused, or gives a game that is sound. Every file here has a valid checksum.

use super::invariants::check_arena;
use super::saves::{brawl, melee};
use super::*;
use pentacade_core::file::Fault;
use pentacade_core::session::{Session, Simulation};

const CORRUPTIONS: u32 = 800;
const PLAYED_TICKS: u32 = 200;

/// A save taken apart, as `docs/formats.md` describes it.
#[derive(Clone)]
struct Specimen {
    bot: &'static str,
    /// The envelope, and the session's own fields.
    head: Vec<u8>,
    /// What the arena wrote, and what the bot did.
    sections: [Vec<u8>; 2],
}

impl Specimen {
    const ENVELOPE: usize = 24;

    /// The first moment after 20 seconds at which there are orbs, and the player is `dead` or not.
    fn of(bot: &'static str, dead: bool) -> Self {
        Self::when(brawl(1, Some(bot)), bot, |arena| {
            arena.fall().is_some() == dead && pickups(arena).iter().any(|pickup| pickup.dropped)
        })
    }

    /// A game of Conquest for two, with a boss about to strike and an arc in the air.
    fn of_conquest() -> Self {
        Self::when(melee(1, Some("casual")), "casual", |arena| {
            let mut arcs = 0;
            arena.each_arc(|_| arcs += 1);
            arcs > 0 && arena.boss().is_some_and(|boss| !boss.zones.is_empty())
        })
    }

    fn when(mut game: Session<Arena>, bot: &'static str, is_time: impl Fn(&Arena) -> bool) -> Self {
        game.run(1200, || 0);
        while !is_time(game.rules()) {
            assert!(game.run(1, || 0).ticks < 20_000, "the moment never came");
        }
        // A person's save is the same up to the end of the arena's section, then has five zeros.
        let file = game.save();
        let end = Session::<Arena>::load(&file, None).unwrap().save().len() - 5;
        let holds_length = |&at: &usize| file[at - 4..at] == ((end - at) as u32).to_le_bytes();
        let start = (Self::ENVELOPE + 4..end).find(holds_length).unwrap();
        let sections = [file[start..end].to_vec(), file[end + 1 + bot.len() + 4..].to_vec()];
        let specimen = Self { bot, head: file[..start - 4].to_vec(), sections };
        assert_eq!(specimen.file(), file);
        specimen
    }

    fn all() -> impl Iterator<Item = Self> {
        let classic = [("careful", false), ("casual", false), ("casual", true), ("random", true)];
        classic.map(|(bot, dead)| Self::of(bot, dead)).into_iter().chain([Self::of_conquest()])
    }

    fn file(&self) -> Vec<u8> {
        let counted = |bytes: &Vec<u8>| [&(bytes.len() as u32).to_le_bytes()[..], bytes].concat();
        let [arena, memory] = self.sections.each_ref().map(counted);
        let name = [&[self.bot.len() as u8], self.bot.as_bytes()].concat();
        seal([&self.head[..], &arena, &name, &memory].concat())
    }

    fn load(&self) -> Result<Session<Arena>, Fault> {
        Session::load(&self.file(), Some(self.bot)).map_err(|error| error.fault)
    }
}

/// Mends a file's length and checksum.
fn seal(mut file: Vec<u8>) -> Vec<u8> {
    let (envelope, payload) = file.split_at_mut(Specimen::ENVELOPE);
    let mut checksum = StateHasher::default();
    checksum.bytes(payload);
    envelope[12..16].copy_from_slice(&(payload.len() as u32).to_le_bytes());
    envelope[16..].copy_from_slice(&checksum.finish().to_le_bytes());
    file
}

fn corrupt(bytes: &mut [u8], rng: &mut Rng) {
    const FLOATS: [f32; 8] = [f32::NAN, f32::INFINITY, f32::MAX, 1e-40, -0.0, -1.0, 4.0, 2999.0];
    let [at, from] = [(); 2].map(|()| rng.below(bytes.len() as u32 - 3) as usize);
    match rng.below(5) {
        0 => bytes[at] ^= 1 << rng.below(8),
        1 => bytes[at] = rng.below(13) as u8,
        2 => bytes[at..at + 4].fill(*rng.pick(&[0, 0xFF])),
        3 => bytes[at..at + 4].copy_from_slice(&rng.pick(&FLOATS).to_le_bytes()),
        _ => bytes.copy_within(from..from + 4, at),
    }
}

/// What the view counts on, even before the first tick has parted any overlap.
fn assert_drawable(arena: &Arena) {
    let inside = |at: Vec2| at.cmpge(Vec2::ZERO).all() && at.cmple(Vec2::splat(arena.size())).all();
    for warrior in warriors(arena) {
        assert!(inside(warrior.position) && inside(warrior.previous), "{warrior:?}");
        assert!(
            warrior.slot < arena.contenders() && warrior.era < 7 && warrior.facing.is_finite(),
            "{warrior:?}"
        );
        assert!(warrior.health > 0.0 && warrior.health <= warrior.max_health, "{warrior:?}");
    }
    assert!(pickups(arena).iter().all(|pickup| inside(pickup.position) && inside(pickup.previous)));
    assert!(arena.life().era < 7 && arena.player().is_some() != arena.fall().is_some());
    assert!(arena.player().is_none_or(|player| player.xp == arena.life().xp));
    assert!(arena.fall().is_none_or(|fall| inside(fall.at) && fall.killer_era < 7));
}

fn assert_plays_on(mut game: Session<Arena>, bot: &'static str) {
    assert_drawable(game.rules());
    for tick in 0..PLAYED_TICKS {
        game.step();
        if tick % 40 == 0 {
            check_arena(game.rules(), game.settings());
            assert_drawable(game.rules());
        }
    }
    let saved_again = Session::<Arena>::load(&game.save(), Some(bot));
    assert_eq!(saved_again.unwrap().report(), game.report());
}

#[test]
fn every_truncation_is_refused() {
    for whole in Specimen::all() {
        let file = whole.file();
        for length in Specimen::ENVELOPE..file.len() {
            let cut = seal(file[..length].to_vec());
            assert!(Session::<Arena>::load(&cut, Some(whole.bot)).is_err(), "{length} bytes");
        }
        // Those never reach the arena or the bot, whose sections are counted. These do.
        for section in 0..2 {
            let mut cut = whole.clone();
            while cut.sections[section].pop().is_some() {
                assert_eq!(cut.load().err(), Some(Fault::Damaged));
            }
        }
    }
}

#[test]
fn a_corrupt_save_is_refused_or_plays_on() {
    let mut rng = Rng::stream(0, "test");
    for whole in Specimen::all() {
        let mut accepted = 0;
        for _ in 0..CORRUPTIONS {
            let mut damaged = whole.clone();
            let [arena, memory] = &mut damaged.sections;
            let bytes = match rng.below(10) {
                0 => &mut damaged.head[Specimen::ENVELOPE..],
                1 | 2 => memory,
                _ => arena,
            };
            (0..=rng.below(3)).for_each(|_| corrupt(bytes, &mut rng));
            if let Ok(game) = damaged.load() {
                assert_plays_on(game, whole.bot);
                accepted += 1;
            }
        }
        assert!((CORRUPTIONS / 10..CORRUPTIONS * 9 / 10).contains(&accepted), "{accepted}");
    }
}

/// Random damage seldom puts just these in just the byte of an era or a slot.
#[test]
fn no_byte_lets_in_an_era_or_a_slot_that_is_one_too_many() {
    let whole = Specimen::of("casual", false);
    for (section, bytes) in whole.sections.iter().enumerate() {
        for (at, one_too_many) in (0..bytes.len()).flat_map(|at| [(at, 7), (at, 11)]) {
            let mut damaged = whole.clone();
            damaged.sections[section][at] = one_too_many;
            if let Ok(mut game) = damaged.load() {
                assert_drawable(game.rules());
                game.step();
                check_arena(game.rules(), game.settings());
            }
        }
    }
}

#[test]
fn tallies_at_their_limit_do_not_overflow() {
    let mut stage = Stage::duel(0, [0, 0], 250.0);
    let Hero { life, career, .. } = &mut stage.arena.heroes[0];
    [life.ticks, life.kills, life.dots, career.kills, career.deaths, career.dots] = [u32::MAX; 6];
    stage.part::<Mind>(RIVAL).chased = u32::MAX;
    stage.put_dot(MIDDLE);
    stage.run(1);
    stage.shift(RIVAL, MIDDLE + vec2(60.0, 0.0));
    stage.slay(RIVAL);
    stage.put(RIVAL, 6, stage.warrior(PLAYER).position + vec2(60.0, 0.0));
    stage.slay(PLAYER);
    stage.give(Command::Respawn).unwrap();
    let tallies = ["kills", "deaths", "dots_collected"].map(|name| stage.stat(name));
    assert_eq!(tallies, [u32::MAX.into(); 3]);
    assert_eq!(stage.arena.score().map(|score| score.attempt), Some(u32::MAX));
}
