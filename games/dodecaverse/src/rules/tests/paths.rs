//! Finding ways, and traffic on them.

use super::*;
use crate::rules::land::pocket::is_cut_off;

/// Relaxes every tile until nothing improves.
fn slowest_costs(stage: &Stage, from: Pos, side: i32) -> Vec<u32> {
    let index = |pos: Pos| (pos.y * 64 + pos.x) as usize;
    let (mut costs, mut improved) = (vec![u32::MAX; 64 * 64], true);
    costs[index(from)] = 0;
    while core::mem::take(&mut improved) {
        for pos in (0..side * side).map(|it| at(it % side, it / side)) {
            let cost = stage.see().terrain(pos).unwrap().data().drive;
            for other in stage.see().torus().neighbours(pos).filter(|_| cost > 0) {
                let step = if other.x != pos.x && other.y != pos.y { cost * 14 / 10 } else { cost };
                let total = costs[index(other)].saturating_add(step);
                improved |= total < costs[index(pos)];
                costs[index(pos)] = costs[index(pos)].min(total);
            }
        }
    }
    costs
}

#[test]
fn the_search_finds_what_trying_everything_does() {
    let (mut rng, mut cut_off) = (Rng::stream(0, "maze"), 0);
    for _ in 0..12 {
        let rows: Vec<String> = (0..18)
            .map(|_| {
                (0..18).map(|_| *rng.pick(&['.', '.', 'T', '^', '~', '~', '~', '~'])).collect()
            })
            .collect();
        let stage = Stage::new(&rows.iter().map(String::as_str).collect::<Vec<_>>());
        let (from, costs) = (at(9, 9), slowest_costs(&stage, at(9, 9), 18));
        for to in (0..18 * 18).map(|it| at(it % 18, it / 18)).filter(|&to| to != from) {
            let way = stage.see().way(Vehicle::Truck, from, Goal::On(to));
            assert_eq!(way.map_or(u32::MAX, |way| way.cost), costs[(to.y * 64 + to.x) as usize]);
            assert!(way.is_none_or(|way| way.tiles(stage.see().torus()).last() == Some(to)));
            cut_off += u32::from(way.is_none() && !stage.see().terrain(to).unwrap().is_water());
        }
    }
    assert!(cut_off > 0);
}

#[test]
fn a_long_search_is_cut_short_only_if_its_goal_is_walled_in() {
    let (from, to, gate) = (at(2, 20), at(36, 20), at(39, 20));
    let mut stage = Stage::new(&[".".repeat(44).as_str(); 44]);
    for pos in stage.see().torus().ring(to, 3) {
        stage.0.map.touch(pos).unwrap().reshape(Terrain::Lake);
    }
    // The gate is on the far side, so the search visits much of the land first.
    for (terrain, is_open) in [(Terrain::Lake, false), (Terrain::Mountain, true)] {
        stage.0.map.touch(gate).unwrap().reshape(terrain);
        let (see, least) = (stage.see(), slowest_costs(&stage, from, 44)[20 * 64 + 36]);
        let mover = see.mover(Vehicle::Truck);
        assert_eq!(is_cut_off(&stage.0.map, &mover, [from, to], |pos| pos == to), !is_open);
        assert!(!is_cut_off(&stage.0.map, &mover, [at(34, 20), to], |pos| pos == to));
        let way = see.way(Vehicle::Truck, from, Goal::On(to));
        assert_eq!(way.map(|way| way.cost), is_open.then_some(least));
    }
}

#[test]
fn plains_are_fastest_and_mountains_slowest_and_the_forecast_is_kept() {
    let turns = [".", "T", "^"].map(|letter| {
        let mut stage = Stage::new(&[&letter.repeat(19)]);
        let truck = stage.vehicle(Vehicle::Truck, at(0, 0), at(0, 0));
        let forecast = stage.see().vet(truck, &[Order::Move(at(18, 0))], drop).unwrap();
        stage.direct(truck, &[Order::Move(at(18, 0))]).unwrap();
        assert_eq!(stage.until(|it| it.unit(truck).pos == at(18, 0)), forecast);
        forecast
    });
    assert!(turns[0] < turns[1] && turns[1] < turns[2], "{turns:?}");
}

#[test]
fn an_order_to_an_unreachable_tile_is_refused_at_once() {
    let mut stage = Stage::new(&["...~~...", "...~~.l.", "...~~..."]);
    let (truck, ship) = (
        stage.vehicle(Vehicle::Truck, at(0, 0), at(0, 0)),
        stage.vehicle(Vehicle::ContainerShip, at(0, 0), at(3, 0)),
    );
    for (unit, to) in [
        (truck, at(5, 0)),
        (truck, at(3, 1)),
        (truck, at(-7, 900)),
        (ship, at(6, 1)),
        (ship, at(1, 1)),
    ] {
        assert_eq!(stage.direct(unit, &[Order::Move(to)]), Err(Refusal::NoWay), "{to:?}");
    }

    // A search that cannot succeed also ends in a world too large to search.
    let mut state = World::new(0, &settings(&[("world_size", 65_536)])).state;
    let castle = state.players[0].castle;
    state.map.touch(castle).unwrap().reshape(Terrain::Lake);
    for to in [castle, at(30_000, 30_000)] {
        assert!(state.outlook(SEAT).way(Vehicle::ContainerShip, at(0, 0), Goal::On(to)).is_none());
    }
}

#[test]
fn a_path_goes_by_its_waypoints_and_can_be_cancelled() {
    let mut stage = Stage::new(MEADOW);
    let truck = stage.vehicle(Vehicle::Truck, at(0, 0), at(0, 0));
    stage.direct(truck, &[Order::Move(at(0, 8)), Order::Move(at(19, 8))]).unwrap();
    stage.until(|it| it.unit(truck).errands.len() == 1);
    assert_eq!(stage.unit(truck).pos.y, 8);
    stage.direct(truck, &[]).unwrap();
    let stopped = stage.unit(truck).pos;
    stage.turns(2);
    assert_eq!(
        (stage.unit(truck).pos, stage.unit(truck).idle.why),
        (stopped, Some(Refusal::NoOrders))
    );
}

#[test]
fn two_routes_that_cross_on_a_narrow_pass_keep_flowing() {
    let rows = ["...~~~~~~~~~...", "...^^^^^^^^^...", "...~~~~~~~~~..."];
    // With the pass empty, and with every tile of it taken by a parked truck.
    for (each_way, parked) in [(1, 0), (4, 0), (3, 9)] {
        let mut stage = Stage::new(&rows);
        let west = stage.put(Kind::Outpost, at(0, 1), &[(Stone, 100_000)]);
        let east = stage.put(Kind::Outpost, at(14, 1), &[(Iron, 100_000)]);
        (0..parked).for_each(|x| _ = stage.vehicle(Vehicle::Truck, west, at(3 + x, 1)));
        for index in 0..each_way {
            for (from, to, good, x) in [(west, east, Stone, 1), (east, west, Iron, 12)] {
                let truck = stage.vehicle(Vehicle::Truck, from, at(x + index / 3, index % 3));
                stage.route(truck, &[load(from, good, 1), Order::Unload(to)]);
            }
        }
        for _ in 0..5 {
            let before = [stage.stock(east, Stone), stage.stock(west, Iron)];
            stage.turns(60);
            let loads = [stage.stock(east, Stone) - before[0], stage.stock(west, Iron) - before[1]];
            assert!(
                loads.iter().all(|&it| it >= 2 * each_way as u32),
                "{loads:?} by {each_way} past {parked}"
            );
        }
    }
}

#[test]
fn trucks_that_wait_at_every_door_let_in_the_one_they_wait_for() {
    let mut stage = Stage::new(MEADOW);
    let (store, source) = (
        stage.put(Kind::Outpost, at(4, 4), &[]),
        stage.put(Kind::Outpost, at(15, 4), &[(Iron, 8)]),
    );
    let waiting: Vec<_> = stage.see().torus().neighbours(store).collect();
    let waiting: Vec<_> =
        waiting.into_iter().map(|pos| stage.vehicle(Vehicle::Truck, store, pos)).collect();
    waiting.iter().for_each(|&truck| stage.direct(truck, &[load(store, Iron, 1)]).unwrap());
    let bringer = stage.vehicle(Vehicle::Truck, source, at(14, 4));
    stage.direct(bringer, &[load(source, Iron, 8), Order::Unload(store)]).unwrap();
    assert!(stage.until(|it| waiting.iter().all(|&truck| it.unit(truck).hold[Iron] == 1)) < 10);
}
