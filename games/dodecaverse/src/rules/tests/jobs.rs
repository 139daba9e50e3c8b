//! The three common jobs.

use super::*;

#[test]
fn build_that_there_fetches_each_good_from_where_it_is_and_leaves_no_truck_behind() {
    let mut stage = Stage::new(MEADOW);
    let castle = stage.put(Kind::Castle, at(1, 1), &[(People, 20), (Wood, 200), (Food, 99)]);
    let quarry = stage.put(Kind::Quarry, at(8, 7), &[(Stone, 99), (Iron, 10)]);
    let job = Job::Build { at: at(15, 2), kind: Kind::Factory, from: None, crew: 7 };
    stage.give(Command::Start(job)).unwrap();
    assert_eq!(stage.give(Command::Start(job)), Err(Refusal::TileTaken));
    stage.turns(15);
    let lack = Refusal::Lacks { at: stage.building(quarry).label, good: Iron, amount: 20 };
    assert_eq!(stage.unit(UnitId(0)).idle.why, Some(lack));
    stage.grant(quarry, &[(Iron, 20)]);
    stage.until(|it| it.see().standing(Kind::Factory).count() == 1);
    let factory = stage.building(at(15, 2));
    assert_eq!(
        (factory.store[People], factory.store[Food], stage.stock(castle, People)),
        (7, RATIONS, 13)
    );
    assert_eq!((stage.see().units().count(), factory.rules[0]), (0, Rule::making(Recipe::Planks)));
}

#[test]
fn keep_it_supplied_holds_the_level_without_flooding_it_or_emptying_the_source() {
    let mut stage = Stage::new(MEADOW);
    stage.0.terms.hunger_percent = 100;
    let farm = stage.put(Kind::Farm, at(1, 4), &[(People, 8), (Wood, 5), (Food, 99)]);
    let outpost = stage.put(Kind::Outpost, at(12, 4), &[(People, 20), (Food, 30)]);
    stage.keep_making(farm, Recipe::Food);
    stage
        .give(Command::Start(Job::Supply { to: outpost, good: Food, from: None, level: 40 }))
        .unwrap();
    for _ in 0..100 {
        stage.turns(1);
        assert!(
            (15..=64).contains(&stage.stock(outpost, Food))
                && stage.stock(farm, Food) >= SUPPLY_RESERVE
        );
    }
    assert!(matches!(
        stage.unit(UnitId(0)).route[..],
        [Order::Wait(_), Order::Load(_), Order::Unload(_)]
    ));
}

#[test]
fn jobs_over_water_need_a_ship_and_then_arrange_the_crossing() {
    let gather = Job::Gather { at: at(12, 1), good: Crystals, home: None, crew: 6 };
    let build = Job::Build { at: at(11, 1), kind: Kind::Colony, from: None, crew: 6 };
    for (job, ferry) in [(gather, Vehicle::TractorShip), (build, Vehicle::TruckShip)] {
        let mut stage = Stage::new(&["....~~~~~~~iii"; 3]);
        stage.put(Kind::Castle, at(0, 1), &[(People, 20), (Wood, 99), (Planks, 99), (Stone, 99)]);
        let port = stage.put(Kind::Port, at(3, 1), &[(People, 9), (Wood, 20)]);
        assert_eq!(stage.give(Command::Start(job)), Err(Refusal::NeedsShip(ferry)));
        stage.vehicle(ferry, port, at(7, 2));
        stage.give(Command::Start(job)).unwrap();
        // Two full loads show that the tractor's crossing repeats.
        stage.until(|it| {
            it.stock(port, Crystals) >= 2 * TRACTOR_HOLD
                || it.see().standing(Kind::Colony).count() == 1
        });
    }
}
