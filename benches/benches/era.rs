//! Era.io's whole tick, beside a yardstick: one brute-force pass for the touching pairs among as
//! many discs as the game has entities. A horde of 5,000 is timed beside one of 500.

use criterion::{Criterion, SamplingMode};
use pentacade_core::math::{Vec2, vec2};
use pentacade_core::rng::Rng;
use pentacade_core::rules::Rules;
use pentacade_core::session::{Session, Setup, Simulation};
use pentacade_core::settings::{Settings, Value};
use pentacade_era::Arena;
use std::hint::black_box;
use std::time::Duration;

/// A minute, by when there are fights and orbs.
const OPENING_TICKS: u64 = 3600;

fn touching_pairs(centers: &[Vec2], reach: f32) -> usize {
    let touching = |(index, a): (usize, &Vec2)| {
        centers[..index].iter().filter(|b| a.distance_squared(**b) <= reach * reach).count()
    };
    centers.iter().enumerate().map(touching).sum()
}

fn game(mode: &str, rivals: u16) -> Session<Arena> {
    let mut settings = Settings::new(Arena::SETTINGS);
    settings.set("mode", &Value::Text(mode.into())).expect("a known mode");
    settings.set("rivals", &Value::Number(rivals.into())).expect("a legal number of rivals");
    // The random bot costs next to nothing, so the time is the rules'.
    let mut session = Session::<Arena>::new(Setup::new(0, settings).with_bot("random"));
    session.run(OPENING_TICKS, || 0);
    session
}

fn step(session: &mut Session<Arena>) {
    session.step();
    black_box(session.events());
    session.clear_events();
}

fn tick(criterion: &mut Criterion, mode: &str, rivals: u16) {
    let mut session = game(mode, rivals);
    let mut rng = Rng::stream(0, "yardstick");
    let centers: Vec<Vec2> =
        (0..session.rules().entities()).map(|_| vec2(rng.unit(), rng.unit()) * 2000.0).collect();

    let mut group = criterion.benchmark_group(format!("Era.io tick, {mode}, {rivals} rivals"));
    group.bench_function("pentacade", |bencher| bencher.iter(|| step(&mut session)));
    group.bench_function("pair pass", |bencher| {
        bencher.iter(|| touching_pairs(black_box(&centers), 24.0));
    });
}

fn horde(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("Era.io tick, horde, 500 rivals");
    group.measurement_time(Duration::from_secs(5)).sampling_mode(SamplingMode::Flat);
    for (name, rivals) in [("pentacade", 500), ("5,000 rivals", 5000)] {
        let mut session = game("horde", rivals);
        group.bench_function(name, |bencher| bencher.iter(|| step(&mut session)));
    }
}

fn main() {
    let mut criterion = Criterion::default()
        .warm_up_time(Duration::from_millis(300))
        .measurement_time(Duration::from_secs(1))
        .configure_from_args();
    for (mode, rivals) in [("classic", 4), ("classic", 10), ("conquest", 40)] {
        tick(&mut criterion, mode, rivals);
    }
    horde(&mut criterion);
}
