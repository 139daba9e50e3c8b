//! The spatial hash beside its peers. Each must give the same answers.

mod contenders;
mod crowd;
mod scene;

use contenders::{Broccoli, Contender, Kiddo, MapGrid, Question, Tally};
use criterion::measurement::WallTime;
use criterion::{BenchmarkGroup, Criterion, SamplingMode};
use crowd::Crowd;
use pentacade_core::math::Vec2;
use pentacade_core::spatial::SpatialHash;
use scene::{RADIUS, Scene};
use std::hint::black_box;
use std::time::Duration;

const MOST_DISCS: u32 = 100_000;
const QUERIES: usize = 10_000;
/// Pushes are summed in each contender's own order, so they round differently.
const TOLERANCE: f32 = RADIUS / 100.0;

type Group<'a> = BenchmarkGroup<'a, WallTime>;

fn ours(count: u32) -> SpatialHash<u32> {
    SpatialHash::new(count as usize, RADIUS)
}

fn tick<C: Contender>(group: &mut Group, crowds: &mut [Crowd], mut contender: C) {
    for crowd in crowds.iter_mut() {
        let (pairs, outcomes) = (crowd.tick(&mut ours(MOST_DISCS)), crowd.outcomes());
        assert_eq!(crowd.tick(&mut contender), pairs, "{} finds other pairs", C::NAME);
        let agrees = |(a, b): (Vec2, Vec2)| a.abs_diff_eq(b, TOLERANCE);
        assert!(crowd.outcomes().into_iter().zip(outcomes).all(agrees), "{} disagrees", C::NAME);
    }
    let mut turns = (0..crowds.len()).cycle();
    group.bench_function(C::NAME, |bencher| {
        bencher.iter(|| crowds[turns.next().expect("a crowd")].tick(&mut contender));
    });
}

fn ticks(criterion: &mut Criterion, title: &str, count: u32, scene: fn(u32, u64) -> Scene) {
    // Small crowds take turns. A processor learns every branch of one that is repeated.
    let crowds = (0..MOST_DISCS / count).map(|seed| Crowd::new(&scene(count, seed.into())));
    let (group, crowds) = (&mut criterion.benchmark_group(title), &mut crowds.collect::<Vec<_>>());
    group.sampling_mode(SamplingMode::Flat);
    tick(group, crowds, ours(count));
    tick(group, crowds, Broccoli::default());
    tick(group, crowds, Kiddo::default());
    tick(group, crowds, MapGrid::default());
}

fn query<C: Contender>(group: &mut Group, question: Question, mut contender: C) -> Tally {
    let (scene, mut answers) = (Scene::uniform(MOST_DISCS, 0), Tally::default());
    let points: Vec<Vec2> = scene::points(scene.bounds, 1).take(QUERIES).collect();
    contender.search(&scene, &mut |ask| {
        answers = ask(question, &points);
        group.bench_function(C::NAME, |bencher| bencher.iter(|| ask(question, black_box(&points))));
    });
    answers
}

fn queries(criterion: &mut Criterion, title: &str, question: Question) {
    let group = &mut criterion.benchmark_group(title);
    group.sampling_mode(SamplingMode::Flat);
    let answers = query(group, question, ours(MOST_DISCS));
    assert_eq!(query(group, question, Broccoli::default()), answers, "broccoli disagrees");
    assert_eq!(query(group, question, Kiddo::default()), answers, "kiddo disagrees");
    assert_eq!(query(group, question, MapGrid::default()), answers, "the HashMap disagrees");
}

fn main() {
    let criterion = &mut Criterion::default()
        .warm_up_time(Duration::from_millis(300))
        .measurement_time(Duration::from_secs(1))
        .sample_size(20)
        .configure_from_args();
    ticks(criterion, "Discs, 1,000", 1000, Scene::uniform);
    ticks(criterion, "Discs, 10,000", 10_000, Scene::uniform);
    ticks(criterion, "Discs, 100,000", 100_000, Scene::uniform);
    ticks(criterion, "Discs, 100,000, mixed radii", 100_000, Scene::mixed);
    ticks(criterion, "Discs, 100,000, with a clump", 100_000, Scene::clumped);
    queries(criterion, "Search by radius, 10,000 times", Question::Within(8.0 * RADIUS));
    queries(criterion, "Search for the nearest, 10,000 times", Question::Nearest);
}
