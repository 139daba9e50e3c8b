//! A whole tick of A Cloud of Hexlings, beside broccoli doing nothing but separate as many discs.

mod discs;
mod drill;

use criterion::{Criterion, SamplingMode};
use discs::Discs;
use drill::{Drill, Formation};
use pentacade_core::progress::{Memory, Progress};
use pentacade_core::session::{Rulebook, Simulation};
use pentacade_hexlings::Run;
use std::time::Duration;

fn main() {
    let criterion = &mut Criterion::default()
        .warm_up_time(Duration::from_millis(100))
        .measurement_time(Duration::from_secs(2))
        .sample_size(10)
        .configure_from_args();
    for (size, count) in [("1,000", 1000), ("10,000", 10_000), ("100,000", 100_000)] {
        let mut discs = Discs::new(count);
        for (manner, formation) in [("", Formation::Spread), (", packed", Formation::Packed)] {
            let mut group = criterion.benchmark_group(format!("Tick of {size} hexlings{manner}"));
            group.sampling_mode(SamplingMode::Flat);
            let drill = Drill::new(count, formation);
            // Only whole cycles are run, and every tick asked for counts as their mean.
            group.bench_function("pentacade", |bencher| {
                bencher.iter_custom(|ticks| drill.mean_tick(ticks).mul_f64(ticks as f64));
            });
            group.bench_function("broccoli", |bencher| bencher.iter(|| discs.separate()));
        }
    }
    autosave(criterion);
}

/// All that an autosave does within its frame. The writing itself happens behind the frame.
fn autosave(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("Autosave of 100,000 hexlings");
    group.sampling_mode(SamplingMode::Flat);
    let drill = Drill::new(100_000, Formation::Spread);
    // Two games take turns, since saving the same one again is skipped.
    let mut games = [drill.begin(), drill.begin()];
    games[1].step();
    let mut turns = games.iter().cycle();
    let (mut progress, mut storage) = (Progress::default(), Memory::default());
    group.bench_function("pentacade", |bencher| {
        bencher.iter(|| {
            progress.save_game(&mut storage, &Rulebook::of::<Run>(), turns.next().expect("a game"))
        });
    });
    let mut discs = Discs::new(100_000);
    group.bench_function("broccoli", |bencher| bencher.iter(|| discs.separate()));
}
