//! Gathering, and the wearing out of tiles.

use super::*;

fn gather(at: Pos, good: Good, roam: bool) -> Order {
    Order::Gather { at, good, roam }
}

/// What a tractor with this aboard gathers in three turns.
fn haul(terrain: &str, good: Good, aboard: &[(Good, u32)]) -> Result<u32, Refusal> {
    let mut stage = Stage::new(&[terrain]);
    let tractor = stage.vehicle(Vehicle::Tractor, at(0, 0), at(0, 0));
    aboard.iter().for_each(|&(good, amount)| stage.stow(tractor, good, amount));
    stage.direct(tractor, &[gather(at(0, 0), good, false)])?;
    assert_eq!(stage.unit(tractor).hold[good], 0, "giving the order takes no time");
    stage.turns(if good == Crystals { 40 } else { 3 });
    Ok(stage.unit(tractor).hold[good])
}

#[test]
fn each_terrain_gives_its_goods_to_bare_hands() {
    for (terrain, goods) in
        [(".", &[Food, Cotton][..]), ("T", &[Wood, Deer]), ("^", &[Stone, Iron, Crystals])]
    {
        let given: Vec<_> =
            Good::all().filter(|&good| haul(terrain, good, &[]).is_ok_and(|it| it > 0)).collect();
        assert_eq!(given, goods);
    }
    assert!(haul(".", Cotton, &[]).unwrap() * 3 < haul(".", Food, &[]).unwrap());
}

#[test]
fn crew_and_better_tools_raise_the_haul_and_a_tool_needs_hands() {
    let with = |aboard: &[_]| haul("T", Wood, aboard).unwrap();
    let hauls =
        [with(&[]), with(&[(WoodTools, 1)]), with(&[(StoneTools, 1)]), with(&[(IronTools, 1)])];
    assert!(hauls.is_sorted_by(|a, b| a < b) && with(&[(People, 1)]) > hauls[0], "{hauls:?}");
    assert_eq!(with(&[(WoodTools, 5)]), hauls[1]);
}

#[test]
fn it_holds_several_goods_keeps_its_tools_and_unloads_only_at_home() {
    let mut stage = Stage::new(MEADOW);
    let (home, other) = (
        stage.put(Kind::Outpost, at(2, 2), &[(IronTools, 3)]),
        stage.put(Kind::Outpost, at(4, 2), &[]),
    );
    let tractor = stage.vehicle(Vehicle::Tractor, home, at(3, 2));
    [Food, Wood, WoodTools].into_iter().for_each(|good| stage.stow(tractor, good, 1));
    assert_eq!(stage.direct(tractor, &[Order::Unload(other)]), Err(Refusal::NotHome));
    stage.direct(tractor, &[Order::Scrap(other)]).unwrap();
    assert_eq!(stage.unit(tractor).idle.why, Some(Refusal::NotHome));
    stage.direct(tractor, &[Order::Equip(home), Order::Unload(home)]).unwrap();
    assert_eq!(stage.unit(tractor).hold, Stock::of(&[(People, 1), (IronTools, 1)]));
    assert_eq!(
        stage.building(home).store,
        Stock::of(&[(Food, 1), (Wood, 1), (WoodTools, 1), (IronTools, 2)])
    );
}

#[test]
fn it_gathers_only_within_range_of_home() {
    let mut stage = Stage::new(MEADOW);
    let (tractor, edge) =
        (stage.vehicle(Vehicle::Tractor, at(0, 0), at(1, 0)), TRACTOR_RANGE as i32);
    assert_eq!(
        stage.direct(tractor, &[gather(at(edge + 1, 0), Food, false)]),
        Err(Refusal::OutOfRange)
    );
    assert_eq!(stage.direct(tractor, &[gather(at(edge, 0), Food, false)]), Ok(()));
}

#[test]
fn returning_home_ignores_terrain_and_cannot_be_cancelled() {
    let mut stage = Stage::new(&["..~~~~~~~~^^^^."]);
    let home = stage.put(Kind::Outpost, at(0, 0), &[]);
    let tractor = stage.vehicle(Vehicle::Tractor, home, at(14, 0));
    stage.direct(tractor, &[Order::Recall]).unwrap();
    assert_eq!(stage.direct(tractor, &[]), Err(Refusal::Flying));
    assert_eq!(stage.until(|it| it.unit(tractor).is_on_map()), 5);
    assert_eq!(stage.unit(tractor).pos, at(1, 0));
}

#[test]
fn a_tile_wears_out_and_a_roaming_tractor_moves_on() {
    for (roam, tiles) in [(false, 1), (true, 2)] {
        let mut stage = Stage::new(&[".T.T"]);
        let home = stage.put(Kind::Outpost, at(2, 0), &[]);
        let tractor = stage.vehicle(Vehicle::Tractor, home, at(0, 0));
        stage.stow(tractor, People, 5);
        stage.route(tractor, &[gather(at(1, 0), Wood, roam), Order::Unload(home)]);
        assert!(stage.turns(150).contains(&News::VehicleStuck(
            Vehicle::Tractor,
            1,
            Refusal::Spent
        )));
        assert_eq!(stage.stock(home, Wood), tiles * TILE_RESERVE / Wood.data().wear);
    }
}

#[test]
fn a_building_gets_more_from_a_spent_tile_but_only_a_farm_never_runs_out() {
    let mut stage = Stage::new(&["T."]);
    for (kind, recipe, pos) in
        [(Kind::Sawmill, Recipe::Wood, at(0, 0)), (Kind::Farm, Recipe::Food, at(1, 0))]
    {
        stage.0.map.touch(pos).unwrap().wear = TILE_RESERVE;
        stage.put(kind, pos, &[(People, 100)]);
        stage.keep_making(pos, recipe);
    }
    stage.until(|it| it.building(at(0, 0)).idle.why == Some(Refusal::Spent));
    assert!(stage.stock(at(0, 0), Wood) >= (BUILDING_DEPTH - 1) * TILE_RESERVE / Wood.data().wear);
    stage.turns(200);
    assert_eq!(
        (stage.building(at(1, 0)).idle.why, stage.see().survey(at(1, 0)).unwrap().wear),
        (None, TILE_RESERVE)
    );
}

#[test]
fn the_flight_home_shows_its_way_and_its_turns_first() {
    let mut stage = Stage::new(&["..~~~~~~~~^^^^."; 4]);
    let home = stage.put(Kind::Outpost, at(0, 0), &[]);
    let (tractor, mut tiles) = (stage.vehicle(Vehicle::Tractor, home, at(14, 3)), Vec::new());
    let torus = stage.see().torus();
    let turns = stage.see().vet(tractor, &[Order::Recall], |way| tiles.extend(way.tiles(torus)));
    stage.direct(tractor, &[Order::Recall]).unwrap();
    assert_eq!(turns, Ok(stage.until(|it| it.unit(tractor).is_on_map())));
    assert_eq!((tiles.len(), tiles.last()), (14, Some(&home)));
}

#[test]
fn a_tractor_whose_home_is_captured_unloads_at_the_nearest_yard() {
    let mut stage = Stage::at_war(MEADOW);
    let [home, _, near, _] =
        [(Kind::Farm, 2), (Kind::Pylon, 4), (Kind::Farm, 8), (Kind::Castle, 15)]
            .map(|(kind, x)| stage.put(kind, at(x, 2), &[]));
    let tractor = stage.vehicle(Vehicle::Tractor, home, at(3, 6));
    stage.stow(tractor, Food, 20);
    stage.0.capture(Target::Building(home), RIVAL);
    stage.direct(tractor, &[Order::Unload(near)]).unwrap();
    stage.until(|it| it.stock(near, Food) == 20);
}
