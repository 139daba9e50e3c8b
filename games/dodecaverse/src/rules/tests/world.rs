//! The world that a seed makes.

use super::*;
use std::collections::BTreeSet;

fn tiles(torus: Torus) -> impl Iterator<Item = Pos> + Clone {
    (0..torus.width * torus.height).map(move |index| at(index % torus.width, index / torus.width))
}

/// All that can be reached from `from` over tiles that are `open`.
fn region(chart: &Chart, from: Pos, open: impl Fn(Terrain) -> bool) -> BTreeSet<[i32; 2]> {
    let (mut reached, mut waiting) = (BTreeSet::from([[from.x, from.y]]), vec![from]);
    while let Some(pos) = waiting.pop() {
        let next = chart.torus.neighbours(pos).filter(|&pos| open(chart.terrain(pos)));
        waiting.extend(next.filter(|pos| reached.insert([pos.x, pos.y])));
    }
    reached
}

#[test]
fn tiles_are_the_same_in_whatever_order_they_are_first_seen() {
    let describe = |state: &State, pos| {
        let survey = state.map.survey(SEAT, pos).unwrap();
        (
            survey.terrain,
            Good::ALL.iter().map(|&good| survey.yield_of(good)).collect::<Vec<_>>(),
            survey.boon(),
            survey.resource(),
        )
    };
    let terms = Terms { escapees: 10, hunger_percent: 0 };
    let [mut one, mut other] =
        [(); 2].map(|()| World::blank(Chart::new(5, 100, 1), Mode::Escape, terms).state);
    let mut order: Vec<_> = tiles(one.map.torus).collect();
    order.iter().for_each(|&pos| _ = one.map.scout(SEAT, pos));
    Rng::stream(0, "order").shuffle(&mut order);
    order.iter().for_each(|&pos| _ = other.map.scout(SEAT, pos));
    assert!(order.iter().all(|&pos| describe(&one, pos) == describe(&other, pos)));
    assert!(order.iter().all(|&pos| describe(&one, pos).0 == one.map.chart.terrain(pos)));
}

#[test]
fn the_edges_are_open_sea_which_a_ship_crosses_like_any_other() {
    for (seed, size) in [(0, 64), (1, 77), (2, 112), (3, 300)] {
        let mut state = World::blank(
            Chart::new(seed, size, 1),
            Mode::Escape,
            Terms { escapees: 10, hunger_percent: 0 },
        )
        .state;
        let edges = (0..size).flat_map(|along| {
            [at(0, along), at(size - 1, along), at(along, 0), at(along, size - 1)]
        });
        for pos in edges {
            state.map.reveal(SEAT, pos);
            assert!(state.map.chart.terrain(pos).is_water(), "{pos:?} of {size}");
        }
        let way = state.outlook(SEAT).way(
            Vehicle::ContainerShip,
            at(size - 1, size - 1),
            Goal::On(at(0, 0)),
        );
        assert_eq!(way.unwrap().trail.len(), 1);
    }
}

#[test]
fn every_start_is_viable_and_has_a_way_out() {
    let (mut volcanoes, mut exits) = (0, 0);
    for seed in 0..90 {
        let size = [64, 112, 150][seed as usize % 3];
        let chart = Chart::new(seed, size, 1);
        let (start, torus) = (chart.start(0), chart.torus);
        let land = region(&chart, start, |it| it.data().drive > 0);
        let sea = region(&chart, at(0, 0), Terrain::is_water);
        let touches_sea =
            |pos, reach| torus.ring(pos, reach).any(|pos: Pos| sea.contains(&[pos.x, pos.y]));
        let home: Vec<_> =
            torus.square(start, 5).filter(|pos| land.contains(&[pos.x, pos.y])).collect();
        for terrain in [Terrain::Plains, Terrain::Forest, Terrain::Mountain] {
            assert!(
                home.iter().filter(|&&pos| chart.terrain(pos) == terrain).count() >= 4,
                "seed {seed}"
            );
        }
        assert!(land.len() > (size * size / 16) as usize, "seed {seed} has {} tiles", land.len());
        assert!(
            land.iter()
                .any(|&[x, y]| torus.distance(start, at(x, y)) <= 14 && touches_sea(at(x, y), 1)),
            "seed {seed}"
        );

        let mut all: Vec<_> =
            tiles(torus).filter(|&pos| chart.terrain(pos) == Terrain::Volcano).collect();
        all.sort_by_key(|&pos| {
            (torus.delta(start, pos).iter().map(|it| it * it).sum::<i32>(), pos.x, pos.y)
        });
        assert_ne!(chart.spell(all[0], Mode::Escape), Spell::Dodecaverse, "seed {seed}");
        assert!(
            all.iter().take(4).any(|&pos| chart.spell(pos, Mode::Escape) == Spell::Dodecaverse),
            "seed {seed}"
        );
        assert!(all.iter().all(|&pos| touches_sea(pos, 2)), "seed {seed}");
        volcanoes += all.len();
        exits +=
            all.iter().filter(|&&pos| chart.spell(pos, Mode::Escape) == Spell::Dodecaverse).count();
    }
    assert!((45..55).contains(&(exits * 100 / volcanoes)), "{exits} of {volcanoes}");
    let first_steps =
        [Vehicle::Tractor.data().cost, Vehicle::Truck.data().cost, Kind::Village.data().cost];
    assert!(Good::all().all(|good| START[good] >= first_steps.iter().map(|it| it[good]).sum()));
}

#[test]
fn a_world_has_every_terrain_and_its_own_resources_on_their_own_ground() {
    let (mut names, mut terrains, mut found) = (BTreeSet::new(), BTreeSet::new(), BTreeSet::new());
    for seed in 0..4 {
        let mut state = World::new(seed, &settings(&[])).state;
        names.extend(Good::RARE.map(|good| state.outlook(SEAT).names().good(good).to_string()));
        for pos in tiles(state.map.torus) {
            state.map.scout(SEAT, pos);
            let (survey, chart) = (state.map.survey(SEAT, pos).unwrap(), &state.map.chart);
            terrains.insert(survey.terrain as u8);
            if let Some(good) = survey.resource().filter(|_| survey.terrain != Terrain::Isle) {
                let [own, beside] = chart.habitat(good);
                assert!(
                    survey.terrain == own
                        && chart.torus.neighbours(pos).any(|it| chart.terrain(it) == beside)
                );
                found.insert(good as u8);
            }
        }
    }
    assert_eq!((names.len(), terrains.len(), found.len()), (12, Terrain::COUNT, 3));
}

#[test]
fn land_is_richer_far_from_home_and_islands_are_richest_in_crystals() {
    let mut state = World::new(1, &settings(&[])).state;
    let (torus, castle) = (state.map.torus, state.players[0].castle);
    tiles(torus).for_each(|pos| _ = state.map.scout(SEAT, pos));
    let mean = |terrain, distances: core::ops::Range<u32>| {
        let chosen = tiles(torus).filter(|&pos| distances.contains(&torus.distance(castle, pos)));
        let surveys = chosen
            .map(|pos| state.map.survey(SEAT, pos).unwrap())
            .filter(|it| it.terrain == terrain);
        surveys.clone().map(|it| it.yield_of(Crystals)).sum::<u32>() / surveys.count() as u32
    };
    let (near, far, island) = (
        mean(Terrain::Mountain, 0..6),
        mean(Terrain::Mountain, 16..99),
        mean(Terrain::Isle, 0..99),
    );
    assert!(2 * near < far && 3 * far < island, "{near} {far} {island}");
}

#[test]
fn only_the_home_continent_is_seen_and_only_the_castles_doorstep_is_scouted() {
    let world = World::new(3, &settings(&[]));
    let (outlook, chart) = (world.outlook(), &world.state.map.chart);
    assert!(tiles(chart.torus).all(|pos| outlook.terrain(pos) == chart.mainland(pos)));
    assert_eq!(tiles(chart.torus).filter(|&pos| outlook.survey(pos).is_some()).count(), 9);
}

#[test]
fn another_continent_widens_the_world_and_changes_no_tile() {
    let [one, three] = [1, 3].map(|continents| Chart::new(9, 80, continents));
    assert_eq!(three.torus, Torus { width: 240, height: 80 });
    assert!(tiles(one.torus).all(|pos| one.terrain(pos) == three.terrain(pos)
        && one.spell(pos, Mode::Escape) == three.spell(pos, Mode::Escape)));
    let lands = [0, 1, 2].map(|it| region(&three, three.start(it), |it| it.data().drive > 0));
    assert!(
        lands[0].is_disjoint(&lands[1])
            && lands[1].is_disjoint(&lands[2])
            && lands[2].is_disjoint(&lands[0])
    );
}

#[test]
fn the_largest_world_holds_and_saves_no_more_than_a_small_one() {
    let [small, large] = [144, 65_536]
        .map(|size| Session::<World>::new(Setup::new(0, settings(&[("world_size", size)]))));
    assert!(large.save().len() < 100_000);
    assert_eq!(large.save().len(), small.save().len());
    assert_eq!(large.rules().state.map.torus, Torus { width: 65_536, height: 65_536 });
}

/// A save holds no tile that a spell has not changed, so a seed must go on making the same world.
#[test]
fn a_seed_makes_the_world_that_it_always_has() {
    let (mut state, mut hasher) = (World::new(2026, &settings(&[])).state, StateHasher::default());
    for pos in tiles(state.map.torus) {
        state.map.scout(SEAT, pos);
        let survey = state.map.survey(SEAT, pos).unwrap();
        let yields: Vec<_> = Good::all().map(|good| survey.yield_of(good)).collect();
        hasher.bytes(
            format!(
                "{:?}{yields:?}{:?}{:?}",
                survey.terrain,
                survey.boon(),
                state.map.chart.spell(pos, Mode::Escape)
            )
            .as_bytes(),
        );
    }
    assert_eq!(hasher.finish(), 5_189_161_931_156_427_147);
}

#[test]
fn a_world_of_any_size_has_three_volcanoes_or_more() {
    for (size, seed) in (64..150).flat_map(|size| (0..150).map(move |seed| (size, seed))) {
        let chart = Chart::new(seed, size, 1);
        let volcanoes: BTreeSet<_> = chart
            .volcanoes_near(chart.start(0), 150, chart.torus)
            .map(|pos| [pos.x, pos.y])
            .collect();
        assert!(volcanoes.len() >= 3, "seed {seed} at {size}");
    }
}
