//! The spatial hash beside its peers. Each must give the same answers before it is timed.

mod contenders;
mod scene;

use contenders::{Question, contenders};
use criterion::{Criterion, SamplingMode};
use pentacade_core::math::Vec2;
use scene::{RADIUS, Scene};
use std::hint::black_box;
use std::time::Duration;

const MOST_DISCS: u32 = 100_000;
const QUERIES: usize = 10_000;

fn pairs(criterion: &mut Criterion, title: &str, count: u32, scene: fn(u32, u64) -> Scene) {
    // Small scenes take turns. A processor learns every branch of one that is repeated.
    let scenes: Vec<Scene> =
        (0..MOST_DISCS / count).map(|seed| scene(count, seed.into())).collect();
    let mut group = criterion.benchmark_group(title);
    group.sampling_mode(SamplingMode::Flat);
    let mut ours = None;
    for mut contender in contenders(count) {
        let answers: Vec<_> = scenes.iter().map(|scene| contender.pairs(scene)).collect();
        assert_eq!(ours.get_or_insert(answers.clone()), &answers, "{} disagrees", contender.name());
        let mut turns = scenes.iter().cycle();
        group.bench_function(contender.name(), |bencher| {
            bencher.iter(|| contender.pairs(black_box(turns.next().expect("a scene"))));
        });
    }
}

fn queries(criterion: &mut Criterion, title: &str, question: Question) {
    let scene = Scene::uniform(MOST_DISCS, 0);
    let points: Vec<Vec2> = scene::points(scene.bounds, 1).take(QUERIES).collect();
    let mut group = criterion.benchmark_group(title);
    group.sampling_mode(SamplingMode::Flat);
    let mut ours = None;
    for mut contender in contenders(MOST_DISCS) {
        let name = contender.name();
        contender.search(&scene, &mut |ask| {
            let answers = ask(question, &points);
            assert_eq!(*ours.get_or_insert(answers), answers, "{name} disagrees");
            group
                .bench_function(name, |bencher| bencher.iter(|| ask(question, black_box(&points))));
        });
    }
}

fn main() {
    let criterion = &mut Criterion::default()
        .warm_up_time(Duration::from_millis(300))
        .measurement_time(Duration::from_secs(1))
        .sample_size(20)
        .configure_from_args();
    pairs(criterion, "Index and pair 1,000 discs", 1000, Scene::uniform);
    pairs(criterion, "Index and pair 10,000 discs", 10_000, Scene::uniform);
    pairs(criterion, "Index and pair 100,000 discs", 100_000, Scene::uniform);
    pairs(criterion, "Index and pair 100,000 mixed discs", 100_000, Scene::mixed);
    queries(criterion, "Search by radius, 10,000 times", Question::Within(8.0 * RADIUS));
    queries(criterion, "Search for the nearest, 10,000 times", Question::Nearest);
}
