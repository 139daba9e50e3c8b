//! Ticks never allocate, and the count that says so can tell when one does.

use pentacade_core::file::{Damaged, Reader, Writer};
use pentacade_core::hash::StateHasher;
use pentacade_core::queue::Queue;
use pentacade_core::rng::Rng;
use pentacade_core::rules::{BotKind, Rules, Seat};
use pentacade_core::session::{Rulebook, Setup};
use pentacade_core::settings::{Setting, Settings, Value};
use pentacade_era::Arena;
use pentacade_platform::{CountingAllocator, allocations};

#[global_allocator]
static ALLOCATOR: CountingAllocator = CountingAllocator;

const LONG_RUN: u64 = 50_000;

fn in_mode(mode: &str) -> Settings {
    let mut settings = Settings::new(Arena::SETTINGS);
    settings.set("mode", &Value::Text(mode.into())).unwrap();
    settings
}

/// The check itself, shared by the real rules and the leaky ones.
fn assert_no_allocations<R: Rules>(mode: &str, bot: Option<&'static str>) {
    let mut setup = Setup::new(0, in_mode(mode)).recorded();
    setup.bot = bot;
    let report = Rulebook::of::<R>().start(setup).run(LONG_RUN, allocations);
    assert_eq!(report.ticks, LONG_RUN);
    assert!(report.allocations == 0, "{} allocations in ticks", report.allocations);
}

#[test]
fn era_never_allocates_whichever_bot_plays() {
    for bot in Rulebook::of::<Arena>().bots() {
        assert_no_allocations::<Arena>("classic", Some(bot));
        assert_no_allocations::<Arena>("conquest", Some(bot));
    }
}

#[test]
fn era_never_allocates_once_loaded() {
    let era = Rulebook::of::<Arena>();
    let mut settings = in_mode("classic");
    // The emptiest game is saved, and then grows to the fullest.
    let mut edited = |values: [f64; 4]| {
        for (key, value) in ["rivals", "dots", "arena_size", "dot_value"].into_iter().zip(values) {
            settings.set(key, &Value::Number(value)).unwrap();
        }
        settings.clone()
    };
    let (sparse, crowded) = (edited([1.0, 10.0, 3000.0, 1.0]), edited([10.0, 50.0, 1000.0, 100.0]));
    for bot in era.bots() {
        let mut game = era.start(Setup::new(0, sparse.clone()).with_bot(bot));
        for _ in 0..4 {
            game = era.load(&game.save(), Some(bot)).unwrap();
            let before = allocations();
            game.edit(&crowded);
            (0..3000).for_each(|_| game.step());
            assert_eq!(allocations(), before, "with the {bot} bot");
        }
    }
}

/// Era.io, except that one late tick allocates one byte.
struct Leaky(Arena, u64);

impl Rules for Leaky {
    const NAME: &'static str = "leaky";
    const REVISION: u32 = 1;
    const SETTINGS: &'static [Setting] = Arena::SETTINGS;
    const BOTS: &'static [BotKind<Self>] = &[];
    type Command = <Arena as Rules>::Command;
    type Event = <Arena as Rules>::Event;
    type Refusal = <Arena as Rules>::Refusal;

    fn new(seed: u64, settings: &Settings) -> Self {
        Self(Arena::new(seed, settings), 0)
    }

    fn save(&self, out: &mut Writer) {
        self.0.save(out);
    }

    fn load(seed: u64, settings: &Settings, reader: &mut Reader<'_>) -> Result<Self, Damaged> {
        Ok(Self(Arena::load(seed, settings, reader)?, 0))
    }

    fn apply(
        &mut self,
        seat: Seat,
        command: Self::Command,
        events: &mut Queue<Self::Event>,
    ) -> Result<(), Self::Refusal> {
        self.0.apply(seat, command, events)
    }

    fn tick(&mut self, events: &mut Queue<Self::Event>) {
        self.0.tick(events);
        self.1 += 1;
        if self.1 == LONG_RUN - 1 {
            std::hint::black_box(Box::new(0_u8));
        }
    }

    fn edit(&mut self, settings: &Settings, events: &mut Queue<Self::Event>) {
        self.0.edit(settings, events);
    }

    fn hash(&self, hasher: &mut StateHasher) {
        self.0.hash(hasher);
    }

    fn stats(&self, report: &mut dyn FnMut(&'static str, i64)) {
        self.0.stats(report);
    }

    fn entities(&self) -> u32 {
        self.0.entities()
    }
}

#[test]
#[should_panic(expected = "1 allocations in ticks")]
fn the_check_fails_when_one_tick_allocates() {
    assert_no_allocations::<Leaky>("classic", None);
}

#[test]
fn era_never_allocates_through_extreme_edits_or_their_replay() {
    edit_to_extremes("classic", [[1.0, 10.0], [1000.0, 3000.0], [10.0, 50.0]], 100, 600);
    edit_to_extremes("conquest", [[10.0, 40.0], [1000.0, 4000.0], [10.0, 200.0]], 30, 600);
    edit_to_extremes("horde", [[100.0, 5000.0], [1000.0, 20_000.0], [10.0, 50.0]], 8, 10);
}

fn edit_to_extremes(mode: &str, [rivals, size, dots]: [[f64; 2]; 3], edits: u32, ticks: u64) {
    let extremes = [
        ("rivals", rivals),
        ("arena_size", size),
        ("dots", dots),
        ("dot_value", [1.0, 100.0]),
        ("dot_spawn_rate", [0.25, 4.0]),
        ("xp_drop_percent", [0.0, 100.0]),
        ("size_growth_percent", [0.0, 25.0]),
    ];
    let (era, mut rng) = (Rulebook::of::<Arena>(), Rng::stream(0, "test"));
    let mut settings = in_mode(mode);
    let mut game = era.start(Setup::new(0, settings.clone()).with_bot("random").recorded());
    for _ in 0..edits {
        for (key, ends) in extremes {
            settings.set(key, &Value::Number(*rng.pick(&ends))).unwrap();
        }
        game.flush();
        let before = allocations();
        game.edit(&settings);
        assert_eq!(allocations(), before, "an edit allocated");
        assert_eq!(game.run(ticks, allocations).allocations, 0);
    }
    let replay = pentacade_core::replay::Replay::parse(&game.recording().unwrap()).unwrap();
    assert_eq!(era.replay(replay).unwrap().run(u64::MAX, allocations), game.report());
}
