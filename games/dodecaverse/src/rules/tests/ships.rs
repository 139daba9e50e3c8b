//! Ships, and the chain from a tractor to a far harbour.

use super::*;

const STRAIT: &[&str] = &[
    "TTTTT.....~~~~~~~~iii",
    "TTTTT.....~~~~~~~~iii",
    "TTTTT.....~~~~~~~~iii",
    "TTTTT.....~~~~~~~~~~~",
    "TTTTT.....~~~~~~~~~~~",
];
const PORT: Pos = Pos { x: 9, y: 1 };
const SHORE: Pos = Pos { x: 18, y: 1 };

#[test]
fn a_chain_from_tractor_to_factory_to_truck_to_port_to_ship_runs_for_100_turns_untouched() {
    let mut stage = Stage::new(STRAIT);
    let factory = stage.put(Kind::Factory, at(5, 2), &[(People, 12), (Wood, 20)]);
    stage.put(Kind::Port, PORT, &[(People, 4), (Wood, 80), (Cloth, 20)]);
    stage.put(Kind::Colony, SHORE, &[]);
    stage.know(Project::Break(Breakthrough::NoCaps), 1);
    stage.keep_making(factory, Recipe::Planks);
    for job in [
        Job::Gather { at: at(3, 2), good: Wood, home: Some(factory), crew: 3 },
        Job::Supply { to: PORT, good: Planks, from: None, level: 40 },
        Job::Supply { to: SHORE, good: Planks, from: None, level: 9000 },
    ] {
        stage.give(Command::Start(job)).unwrap();
    }
    for _ in 0..5 {
        let before = stage.stock(SHORE, Planks);
        assert!(
            stage
                .turns(20)
                .iter()
                .all(|news| !matches!(news, News::VehicleStuck(..) | News::BuildingStuck(..)))
        );
        assert!(
            stage.stock(SHORE, Planks) >= before + 20,
            "{before} and then {}",
            stage.stock(SHORE, Planks)
        );
    }
}

#[test]
fn only_a_port_builds_ships_from_wood_cloth_and_people() {
    let mut stage = Stage::new(STRAIT);
    let launch = Task::Launch { vehicle: Vehicle::ContainerShip, like: None };
    stage.put(Kind::Colony, SHORE, &[(People, 9), (Wood, 99), (Cloth, 99)]);
    assert_eq!(stage.act(SHORE, launch), Err(Refusal::Unsuited));
    stage.put(Kind::Port, PORT, &[]);
    for good in [People, Wood, Cloth] {
        assert!(
            matches!(stage.act(PORT, launch), Err(Refusal::Lacks { good: lacking, .. }) if lacking == good)
        );
        stage.grant(PORT, &[(good, 99)]);
    }
    assert_eq!(stage.act(PORT, launch), Ok(()));
}

#[test]
fn a_container_ship_takes_mixed_goods_to_harbours_and_coastal_sites_only() {
    let mut stage = Stage::new(STRAIT);
    stage.put(Kind::Port, PORT, &[(Planks, 40), (Stone, 20)]);
    let farm = stage.put(Kind::Farm, at(9, 4), &[]);
    let (ship, truck) = (
        stage.vehicle(Vehicle::ContainerShip, PORT, at(10, 1)),
        stage.vehicle(Vehicle::Truck, PORT, SHORE),
    );
    stage.direct(truck, &[Order::Build { at: SHORE, kind: Kind::Colony }]).unwrap();
    assert_eq!(stage.direct(ship, &[Order::Unload(farm)]), Err(Refusal::NotAHarbour));
    stage
        .direct(ship, &[load(PORT, Planks, 40), load(PORT, Stone, 20), Order::Unload(SHORE)])
        .unwrap();
    stage.until(|it| it.building(SHORE).stands());
}

#[test]
fn ports_that_touch_form_one_quay() {
    let mut stage = Stage::new(STRAIT);
    let far_end = stage.put(Kind::Port, at(9, 0), &[(Stone, 5)]);
    (1..4).for_each(|y| _ = stage.put(Kind::Port, at(9, y), &[]));
    let ship = stage.vehicle(Vehicle::ContainerShip, PORT, at(10, 4));
    stage.direct(ship, &[load(far_end, Stone, 5)]).unwrap();
    assert_eq!((stage.unit(ship).hold[Stone], stage.unit(ship).pos), (5, at(10, 4)));
}

#[test]
fn ferries_are_slower_take_their_own_kind_at_a_port_and_land_it_on_any_shore() {
    for (vehicle, stranger) in
        [(Vehicle::Truck, Vehicle::Tractor), (Vehicle::Tractor, Vehicle::Truck)]
    {
        let (mut stage, ferry) = (Stage::new(STRAIT), vehicle.ferry().unwrap());
        assert!(ferry.data().speed < Vehicle::ContainerShip.data().speed);
        stage.put(Kind::Port, PORT, &[]);
        let ship = stage.vehicle(ferry, PORT, at(10, 1));
        let [one, two, left] = [(vehicle, 0), (vehicle, 1), (stranger, 2)]
            .map(|(it, y)| stage.vehicle(it, PORT, at(8, y)));
        stage.stow(one, Stone, 9);
        [one, two, left]
            .into_iter()
            .for_each(|it| stage.direct(it, &[Order::Board { port: PORT, ship: None }]).unwrap());
        assert_eq!(
            (stage.see().riders(ship).count(), stage.unit(left).idle.why),
            (2, Some(Refusal::AwaitingShip))
        );
        stage.direct(ship, &[Order::Land(SHORE)]).unwrap();
        stage.until(|it| it.unit(one).is_on_map() && it.unit(two).is_on_map());
        assert!(
            [one, two].iter().all(|&it| stage.unit(it).pos.x >= SHORE.x)
                && stage.unit(one).hold[Stone] == 9
        );
    }
}

#[test]
fn an_exploring_ship_uncovers_the_sea_scouts_shores_and_reads_volcanoes() {
    let mut stage = Stage(World::new(0, &settings(&[("hunger_percent", 0)])).state, SEAT);
    let (torus, castle) = (stage.see().torus(), stage.0.players[0].castle);
    let is_open_water = |&pos: &Pos| {
        stage.see().terrain(pos).is_some()
            && torus.neighbours(pos).any(|it| stage.see().terrain(it).is_none())
    };
    let start = torus.square(castle, 30).find(is_open_water).unwrap();
    let ship = stage.vehicle(Vehicle::ContainerShip, castle, start);
    stage.route(ship, &[Order::Explore]);
    let news = stage.turns(60);
    let read: Vec<_> =
        stage.0.players[0].volcanoes.iter().filter_map(|&pos| stage.see().spell_of(pos)).collect();
    assert!(
        read.len() >= 3 && read.iter().all(|&spell| news.contains(&News::VolcanoReached(spell))),
        "{news:?}"
    );
    let is_scouted_isle =
        |pos| stage.see().survey(pos).is_some_and(|it| it.terrain == Terrain::Isle);
    assert!(
        torus.square(castle, 55).any(is_scouted_isle)
            && torus.square(castle, 55).any(|pos| stage.see().terrain(pos).is_none())
    );
}
