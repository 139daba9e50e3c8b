//! Trucks and convoys.

use super::*;

fn launch(stage: &mut Stage, at: Pos) -> UnitId {
    let id = stage.0.units.vacancy().unwrap();
    stage.act(at, Task::Launch { vehicle: Vehicle::Truck, like: None }).unwrap();
    id
}

#[test]
fn a_truck_takes_a_driver_and_any_amount_of_one_good_and_keeps_its_crew() {
    let mut stage = Stage::new(MEADOW);
    let depot = stage.depot(at(4, 4));
    stage.grant(depot, &[(Stone, 5_000_000), (Iron, 5)]);
    let truck = launch(&mut stage, depot);
    assert_eq!(
        (stage.unit(truck).crew(), stage.see().torus().distance(depot, stage.unit(truck).pos)),
        (1, 1)
    );
    stage
        .direct(
            truck,
            &[load(depot, Stone, 5_000_000), load(depot, Iron, 5), load(depot, People, 4)],
        )
        .unwrap();
    assert_eq!(stage.unit(truck).hold, Stock::of(&[(Stone, 5_000_000), (People, 4)]));
    stage.direct(truck, &[Order::Unload(depot)]).unwrap();
    assert_eq!(stage.unit(truck).hold, Stock::of(&[(People, 4)]));
    stage.direct(truck, &[Order::Alight { at: depot, keep: 0 }]).unwrap();
    assert_eq!(stage.unit(truck).crew(), 1);
}

#[test]
fn scrapping_refunds_exactly_what_was_paid_even_after_the_price_has_fallen() {
    let mut stage = Stage::new(MEADOW);
    let depot = stage.depot(at(4, 4));
    let (before, truck) = (stage.building(depot).store, launch(&mut stage, depot));
    assert_eq!(stage.stock(depot, Wood), 100 - Vehicle::Truck.data().cost[Wood]);
    stage.know(Project::Improve(Subject::Vehicle(Vehicle::Truck), Property::Cost), 9);
    stage.direct(truck, &[load(depot, Wood, 30), Order::Scrap(depot)]).unwrap();
    assert_eq!((stage.building(depot).store, stage.see().units().count()), (before, 0));
}

#[test]
fn trucks_merge_move_as_one_dump_everything_and_split() {
    let mut stage = Stage::new(MEADOW);
    let depot = stage.put(Kind::Outpost, at(18, 4), &[]);
    let [leader, other] = [(0, Stone), (6, Iron)].map(|(y, good)| {
        let truck = stage.vehicle(Vehicle::Truck, depot, at(1, y));
        stage.stow(truck, good, 7);
        truck
    });
    stage.direct(other, &[Order::Join(leader)]).unwrap();
    stage.until(|it| it.unit(other).carrier == Some(leader));
    assert_eq!(stage.direct(other, &[Order::Move(at(3, 3))]), Err(Refusal::Carried));
    stage.direct(leader, &[Order::Unload(depot)]).unwrap();
    stage.until(|it| it.building(depot).store == Stock::of(&[(Stone, 7), (Iron, 7)]));
    stage.give(Command::Split { truck: other, into: None }).unwrap();
    assert_eq!(stage.see().torus().distance(stage.unit(other).pos, stage.unit(leader).pos), 1);
}

#[test]
fn convoys_that_stand_side_by_side_trade_trucks() {
    let mut stage = Stage::new(MEADOW);
    let [leader, rider, near, far] =
        [1, 0, 2, 5].map(|x| stage.vehicle(Vehicle::Truck, at(0, 0), at(x, 1)));
    stage.direct(rider, &[Order::Join(leader)]).unwrap();
    stage.turns(1);
    assert_eq!(
        stage.give(Command::Split { truck: rider, into: Some(far) }),
        Err(Refusal::NotBeside)
    );
    stage.give(Command::Split { truck: rider, into: Some(near) }).unwrap();
    assert_eq!((stage.unit(rider).carrier, stage.see().riders(leader).count()), (Some(near), 0));
}

#[test]
fn no_regrouping_takes_a_convoy_more_than_one_step_before_the_turn_ends() {
    for by_way_of_a_site in [false, true] {
        let mut stage = Stage::new(MEADOW);
        let [leader, rider] = [1, 0].map(|x| stage.vehicle(Vehicle::Truck, at(0, 0), at(x, 1)));
        stage.direct(rider, &[Order::Join(leader)]).unwrap();
        stage.turns(1);
        for _ in 0..10 {
            let leader = stage.0.units.outermost(leader);
            let (truck, from) =
                (stage.see().riders(leader).next().unwrap(), stage.unit(leader).pos);
            let site = at(from.x + 1, from.y);
            let parting = if by_way_of_a_site {
                stage.direct(leader, &[Order::Build { at: site, kind: Kind::Farm }]).unwrap();
                Command::Unbuild { at: site }
            } else {
                Command::Split { truck, into: None }
            };
            if stage.give(parting).is_ok() {
                stage.direct(leader, &[Order::Join(truck)]).unwrap();
            }
        }
        assert_eq!(stage.see().whereabouts(leader), Some(at(2, 1)));
    }
}

#[test]
fn scrapping_needs_room_for_cargo_and_passengers_but_not_for_the_price_or_the_driver() {
    for (good, aboard, is_scrapped) in [(Wood, 0, true), (Wood, 1, false), (People, 1, false)] {
        let mut stage = Stage::new(MEADOW);
        let farm = stage.put(Kind::Farm, at(4, 4), &[(People, 1), (Wood, 5)]);
        let truck = launch(&mut stage, farm);
        stage.grant(farm, &[(People, STORE_CAP), (Wood, STORE_CAP)]);
        stage.stow(truck, good, aboard);
        stage.direct(truck, &[Order::Scrap(farm)]).unwrap();
        let full = Refusal::Full { at: stage.building(farm).label, good };
        let why = stage.see().unit(truck).map(|it| it.idle.why);
        assert_eq!(why, (!is_scrapped).then_some(Some(full)));
        assert_eq!(stage.stock(farm, Wood), STORE_CAP + 5 * u32::from(is_scrapped));
    }
}
