//! Sites.

use super::*;

const SITE: Pos = Pos { x: 4, y: 4 };

fn opened(sender: Kind, aboard: &[(Good, u32)]) -> Stage {
    let mut stage = Stage::new(MEADOW);
    let truck = stage.vehicle(Vehicle::Truck, at(0, 0), SITE);
    stage.put(sender, at(0, 0), &[]);
    aboard.iter().for_each(|&(good, amount)| stage.stow(truck, good, amount));
    stage.direct(truck, &[Order::Build { at: SITE, kind: Kind::Farm }]).unwrap();
    stage
}

#[test]
fn a_truck_becomes_the_site_and_can_turn_back_until_it_receives_more_or_starts() {
    let mut stage = opened(Kind::Farm, &[(Wood, 10), (People, 2)]);
    stage.turns(5);
    assert!(matches!(
        stage.building(SITE).idle.why,
        Some(Refusal::Lacks { good: Wood, amount: 35, .. })
    ));
    assert_eq!(stage.see().units().count(), 0);
    stage.give(Command::Unbuild { at: SITE }).unwrap();
    let truck = stage.see().unit_at(SITE).unwrap();
    assert_eq!(stage.unit(truck).hold, Stock::of(&[(Wood, 10), (People, 3)]));

    let mut delivered = opened(Kind::Farm, &[]);
    let bringer = delivered.vehicle(Vehicle::Truck, at(0, 0), at(5, 4));
    delivered.stow(bringer, Wood, 1);
    delivered.direct(bringer, &[Order::Unload(SITE)]).unwrap();
    let mut started = opened(Kind::Farm, &[(Wood, 45)]);
    started.turns(1);
    for stage in [&mut delivered, &mut started] {
        assert_eq!(stage.give(Command::Unbuild { at: SITE }), Err(Refusal::SiteCommitted));
    }
}

#[test]
fn people_tools_and_a_castle_outpost_or_port_behind_it_speed_it_up() {
    let turns = |sender, extra: &[(Good, u32)]| {
        let mut stage = opened(sender, &[(Wood, 45)]);
        stage.grant(SITE, extra);
        stage.until(|it| it.building(SITE).stands())
    };
    assert_eq!(turns(Kind::Farm, &[]), Kind::Farm.data().labour);
    assert_eq!([turns(Kind::Farm, &[(People, 1)]), turns(Kind::Farm, &[(IronTools, 1)])], [7, 7]);
    assert_eq!([Kind::Castle, Kind::Outpost, Kind::Port].map(|sender| turns(sender, &[])), [10; 3]);
}

#[test]
fn a_site_keeps_one_builder() {
    let mut stage = opened(Kind::Farm, &[(People, 3)]);
    let truck = stage.vehicle(Vehicle::Truck, at(0, 0), at(5, 4));
    stage.direct(truck, &[load(SITE, People, 5)]).unwrap();
    assert_eq!((stage.stock(SITE, People), stage.unit(truck).crew()), (1, 4));
}

#[test]
fn a_convoy_builds_on_the_tile_beside_it() {
    let mut stage = Stage::new(MEADOW);
    let [leader, other] = [SITE, at(5, 4)].map(|pos| stage.vehicle(Vehicle::Truck, at(0, 0), pos));
    stage.direct(other, &[Order::Join(leader)]).unwrap();
    stage.direct(leader, &[Order::Build { at: SITE, kind: Kind::Farm }]).unwrap();
    stage.turns(1);
    assert!(!stage.building(SITE).stands() && stage.see().units().count() == 1);
    assert_eq!(stage.see().torus().distance(stage.unit(leader).pos, SITE), 1);
}

#[test]
fn each_kind_needs_its_ground() {
    let stage = Stage::new(&["...iiia~", "T.^iiiaV", "...iii~~", "........"]);
    let allowed = |x, y| {
        Kind::all().filter(|&it| stage.see().can_site(it, at(x, y)).is_ok()).collect::<Vec<_>>()
    };
    assert_eq!(
        (allowed(6, 1), allowed(7, 1), allowed(7, 0)),
        (vec![Kind::Station], vec![], vec![])
    );
    for (kind, here, not_here) in [
        (Kind::Port, [0, 0], [1, 1]),
        (Kind::Colony, [4, 0], [4, 1]),
        (Kind::Colony, [4, 0], [0, 0]),
        (Kind::Sawmill, [0, 1], [1, 1]),
        (Kind::Quarry, [2, 1], [0, 1]),
        (Kind::Farm, [1, 1], [2, 1]),
    ] {
        assert!(
            allowed(here[0], here[1]).contains(&kind)
                && !allowed(not_here[0], not_here[1]).contains(&kind),
            "{kind:?}"
        );
    }
}

#[test]
fn a_truck_from_a_sender_is_faster_on_its_way_to_build_and_the_forecast_knows() {
    let turns = [Kind::Farm, Kind::Castle].map(|sender| {
        let mut stage = Stage::new(&[&".".repeat(32)[..]]);
        let home = stage.put(sender, at(0, 0), &[]);
        let truck = stage.vehicle(Vehicle::Truck, home, at(1, 0));
        let orders = [Order::Build { at: at(30, 0), kind: Kind::Farm }];
        let forecast = stage.see().vet(truck, &orders, drop).unwrap();
        stage.direct(truck, &orders).unwrap();
        [forecast, stage.until(|it| it.see().building(at(30, 0)).is_some())]
    });
    assert_eq!(turns, [[10; 2], [8; 2]]);
}

#[test]
fn a_convoys_sender_is_the_home_of_its_leader() {
    let mut stage = Stage::new(MEADOW);
    let [castle, farm] =
        [(Kind::Castle, 0), (Kind::Farm, 1)].map(|(kind, x)| stage.put(kind, at(x, 0), &[]));
    let [leader, other] = [(castle, 5), (farm, 6)]
        .map(|(home, x)| stage.vehicle(Vehicle::Truck, home, at(x, SITE.y)));
    stage.direct(other, &[Order::Join(leader)]).unwrap();
    stage.direct(leader, &[Order::Build { at: SITE, kind: Kind::Farm }]).unwrap();
    stage.turns(1);
    assert_eq!(stage.see().building_pace(stage.building(SITE)), 100 + SENDER_BONUS);
}

#[test]
fn a_quarry_starts_with_rules_for_what_its_tile_yields() {
    let stage = Stage::new(&["^iiiiiiiiiiiiiiiiiiiiiiiiiiiii"]);
    let rules = |pos| stage.0.new_building(SEAT, Kind::Quarry, pos).rules;
    let island = |find| {
        let mut tiles = (1..30).map(|x| at(x, 0));
        tiles.find(|&pos| stage.see().survey(pos).unwrap().resource() == find).unwrap()
    };
    assert_eq!(rules(at(0, 0))[..], [Recipe::Stone, Recipe::Iron].map(Rule::making));
    assert_eq!(rules(island(None))[..], [Rule::making(Recipe::Crystals)]);
    assert_eq!(rules(island(Some(RareB)))[..], [Recipe::Crystals, Recipe::RareB].map(Rule::making));
}

#[test]
fn a_site_becomes_any_kind_that_suits_its_tile_until_work_begins() {
    let mut stage = opened(Kind::Farm, &[(Wood, 10)]);
    let redesign = |kind| Command::Redesign { at: SITE, kind };
    assert_eq!(stage.give(redesign(Kind::Port)), Err(Refusal::WrongGround(Kind::Port)));
    stage.give(redesign(Kind::Village)).unwrap();
    stage.grant(SITE, &[(Wood, 50), (Stone, 20)]);
    stage.turns(1);
    assert_eq!(stage.give(redesign(Kind::Farm)), Err(Refusal::Unsuited));
    stage.until(|it| it.building(SITE).stands());
    let village = stage.building(SITE);
    assert_eq!((village.label.to_string(), village.store[Wood]), ("Village 1".into(), 0));
    assert_eq!(village.rules[..], [Rule::making(Recipe::People)]);
}
