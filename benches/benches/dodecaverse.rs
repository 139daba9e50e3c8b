//! Dodecaverse: making a world, finding ways, and a turn of a large and a huge realm.

use criterion::{Bencher, Criterion};
use pentacade_core::rng::Rng;
use pentacade_core::rules::Rules;
use pentacade_core::settings::{Settings, Value};
use pentacade_dodecaverse::World;
use pentacade_dodecaverse::scenes::Realm;
use rustc_hash::FxHashMap;
use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::time::{Duration, Instant};

/// The realm starts afresh after this many turns, before its tiles are spent.
const TURNS: u64 = 20;
const WAYS: usize = 100;

type Tile = [i32; 2];

fn new_world(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("Dodecaverse, a new world");
    for (name, size) in [("pentacade", 144), ("65,536 wide", 65_536)] {
        let mut settings = Settings::new(World::SETTINGS);
        settings.set("world_size", &Value::Number(size.into())).expect("a legal size");
        group.bench_function(name, |bencher| bencher.iter(|| World::new(0, &settings)));
    }
}

/// A* as a textbook has it, with the same costs and the same estimate.
fn plain_way_cost(realm: &Realm, from: Tile, to: Tile) -> Option<u32> {
    let estimate = |tile: Tile| {
        let (x, y) = (tile[0].abs_diff(to[0]), tile[1].abs_diff(to[1]));
        10 * x.max(y) + 4 * x.min(y)
    };
    let mut costs = FxHashMap::from_iter([(from, 0)]);
    let mut waiting = BinaryHeap::from([Reverse((0, 0, from))]);
    while let Some(Reverse((_, so_far, tile))) = waiting.pop() {
        if tile == to {
            return Some(so_far);
        } else if so_far > costs[&tile] {
            continue;
        }
        for [x, y] in (0..9).filter(|&it| it != 4).map(|it| [it % 3 - 1, it / 3 - 1]) {
            let next = [tile[0] + x, tile[1] + y];
            let Some(step) = realm.step_cost(next) else { continue };
            let cost = so_far + if x != 0 && y != 0 { step * 14 / 10 } else { step };
            if costs.get(&next).is_none_or(|&known| cost < known) {
                costs.insert(next, cost);
                waiting.push(Reverse((cost + estimate(next), cost, next)));
            }
        }
    }
    None
}

fn ways(criterion: &mut Criterion) {
    let (realm, mut rng) = (Realm::new(100), Rng::stream(0, "ways"));
    let mut tile = || [(); 2].map(|()| rng.below(realm.side() as u32) as i32);
    let pairs = std::iter::repeat_with(|| (tile(), tile()));
    let pairs: Vec<_> =
        pairs.filter(|&(from, to)| realm.way_cost(from, to).is_some()).take(WAYS).collect();
    let total = |find: fn(&Realm, Tile, Tile) -> Option<u32>| {
        pairs.iter().map(|&(from, to)| find(&realm, from, to)).sum::<Option<u32>>()
    };
    assert_eq!(total(Realm::way_cost), total(plain_way_cost));

    let mut group = criterion.benchmark_group("Dodecaverse, 100 ways");
    group.bench_function("pentacade", |bencher| bencher.iter(|| total(Realm::way_cost)));
    group.bench_function("HashMap A*", |bencher| bencher.iter(|| total(plain_way_cost)));
}

fn time_turns(bencher: &mut Bencher<'_>, realm: &mut Realm) {
    bencher.iter_custom(|cycles| {
        let cycle = |_| {
            realm.reset();
            let start = Instant::now();
            (0..TURNS).for_each(|_| realm.turn());
            let (elapsed, [all, busy]) = (start.elapsed(), realm.vehicles());
            assert!(busy * 5 > all * 4, "only {busy} of {all} vehicles are at work");
            elapsed / TURNS as u32
        };
        (0..cycles).map(cycle).sum()
    });
}

fn turn(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("Dodecaverse turn, 500 vehicles");
    group.sample_size(10);
    for (name, buildings) in [("pentacade", 100), ("ten times it", 1000)] {
        let mut realm = Realm::new(buildings);
        group.bench_function(name, |bencher| time_turns(bencher, &mut realm));
    }
}

fn main() {
    let mut criterion = Criterion::default()
        .warm_up_time(Duration::from_millis(300))
        .measurement_time(Duration::from_secs(2))
        .configure_from_args();
    new_world(&mut criterion);
    ways(&mut criterion);
    turn(&mut criterion);
}
