//! Training soldiers, and getting them to a fight.

use super::*;

const STRAIT: &[&str] = &["......~      ~......"; 9];

fn raise(soldiers: u32) -> Task {
    Task::Raise { amount: Amount::Exactly(soldiers), like: None }
}

#[test]
fn a_barracks_turns_people_and_iron_into_soldiers_who_need_no_food() {
    let mut stage = Stage::at_war(MEADOW);
    let barracks = stage.put(Kind::Barracks, at(3, 3), &[(People, 14), (Iron, 50)]);
    stage.keep_making(barracks, Recipe::Soldiers);
    stage.turns(20);
    assert_eq!([People, Iron, Soldiers].map(|good| stage.stock(barracks, good)), [4, 30, 10]);
    stage.0.terms.hunger_percent = 100;
    assert_eq!(stage.see().appetite(stage.building(barracks)), 4 * APPETITE);
    assert!(Kind::Barracks.data().cost[Iron] > 0);
}

#[test]
fn an_escape_has_no_barracks_army_battleship_walls_or_military_research() {
    let mut stage = Stage::new(STRAIT);
    let goods: Vec<_> = Good::all().map(|good| (good, 150)).collect();
    let [port, university] =
        [(Kind::Port, 5), (Kind::University, 2)].map(|(kind, x)| stage.put(kind, at(x, 3), &goods));
    let study = Work::Research(Project::Improve(Subject::Good(Soldiers), Property::Attack));
    assert_eq!(stage.see().can_site(Kind::Barracks, at(1, 1)), Err(Refusal::Unsuited));
    assert_eq!(stage.act(university, Task::Work(study)), Err(Refusal::Unsuited));
    for task in [
        raise(5),
        Task::Launch { vehicle: Vehicle::Battleship, like: None },
        Task::Work(Work::Fortify),
    ] {
        assert_eq!(stage.act(port, task), Err(Refusal::Unsuited));
    }
}

#[test]
fn an_army_is_raised_split_merged_and_disbanded() {
    let mut stage = Stage::at_war(MEADOW);
    let castle = stage.put(Kind::Outpost, at(3, 3), &[(Soldiers, 50)]);
    stage.act(castle, raise(30)).unwrap();
    assert_eq!(stage.stock(castle, Soldiers), 20);

    let [army, part] = [0, 1].map(UnitId);
    assert_eq!(stage.give(Command::Detach { unit: army, soldiers: 30 }), Err(Refusal::NoSoldiers));
    stage.give(Command::Detach { unit: army, soldiers: 12 }).unwrap();
    assert_eq!([army, part].map(|id| stage.soldiers(id)), [18, 12]);
    stage.direct(part, &[Order::Move(at(15, 3))]).unwrap();
    stage.turns(4);
    stage.direct(army, &[Order::Join(part)]).unwrap();
    stage.until(|it| it.soldiers(part) == 30);
    stage.direct(part, &[Order::Garrison(castle)]).unwrap();
    stage.until(|it| it.0.units.iter().count() == 0);
    assert_eq!(stage.stock(castle, Soldiers), 50);
}

#[test]
fn an_army_is_faster_than_a_truck_and_runs_one_down() {
    let mut stage = Stage::at_war(&[&".".repeat(60)[..]; 3]);
    let (army, truck) =
        (stage.army(at(0, 1), 3), stage.as_seat(RIVAL).armed(Vehicle::Truck, at(4, 1), 0));
    stage.as_seat(SEAT).attack(army, Target::Vehicle(truck));
    stage.as_seat(RIVAL).direct(truck, &[Order::Move(at(59, 1))]).unwrap();
    stage.until(|it| it.unit(truck).owner() == SEAT);
    assert!((10..30).contains(&stage.unit(truck).pos.x));
}

#[test]
fn soldiers_ride_beside_crew_and_cargo_and_leave_only_by_their_own_order() {
    let mut stage = Stage::at_war(MEADOW);
    let (from, to) = (
        stage.put(Kind::Outpost, at(1, 3), &[(Soldiers, 300), (Wood, 9)]),
        stage.put(Kind::Farm, at(9, 3), &[]),
    );
    let truck = stage.vehicle(Vehicle::Truck, from, at(2, 3));
    stage
        .direct(truck, &[load(from, Wood, 9), load(from, Soldiers, 300), Order::Unload(to)])
        .unwrap();
    stage.until(|it| it.stock(to, Wood) == 9);
    assert_eq!((stage.stock(to, Soldiers), stage.unit(truck).crew()), (0, 1));
    stage.direct(truck, &[Order::Garrison(to)]).unwrap();
    assert_eq!(stage.stock(to, Soldiers), 300);
}

#[test]
fn the_supply_job_keeps_a_garrison_up() {
    let mut stage = Stage::at_war(MEADOW);
    let (from, to) = (stage.depot(at(1, 3)), stage.put(Kind::Farm, at(9, 3), &[]));
    stage.grant(from, &[(Soldiers, 100)]);
    stage.give(Command::Start(Job::Supply { to, good: Soldiers, from: None, level: 30 })).unwrap();
    stage.turns(20);
    assert_eq!([from, to].map(|pos| stage.stock(pos, Soldiers)), [70, 30]);
}

#[test]
fn an_army_boards_a_battleship_from_any_shore_and_lands_on_any_other() {
    let mut stage = Stage::at_war(STRAIT);
    let (army, ship) = (stage.army(at(0, 3), 25), stage.armed(Vehicle::Battleship, at(6, 3), 0));
    assert_eq!(stage.direct(army, &[Order::Move(at(15, 3))]), Err(Refusal::NoWay));
    stage.direct(army, &[Order::Join(ship)]).unwrap();
    stage.until(|it| it.soldiers(ship) == 25);
    stage.direct(ship, &[Order::Land(at(14, 6))]).unwrap();
    stage.until(|it| it.soldiers(ship) == 0);
    assert_eq!(stage.see().unit_at(at(14, 6)).map(|id| stage.soldiers(id)), Some(25));
}

#[test]
fn a_route_of_loading_and_invading_conquers_a_coast_untouched() {
    let mut stage = Stage::at_war(STRAIT);
    let port = stage.put(Kind::Port, at(5, 3), &[(Soldiers, 90)]);
    let ship = stage.armed(Vehicle::Battleship, at(6, 3), 0);
    stage.route(ship, &[load(port, Soldiers, 30), Order::Invade(at(17, 4))]);
    stage.as_seat(RIVAL).put(Kind::Castle, at(19, 0), &[(Soldiers, 10)]);
    stage.put(Kind::Farm, at(16, 8), &[]);
    stage.until(|it| it.0.player(RIVAL).standing.is_out);
}

#[test]
fn a_guard_attacks_what_comes_near_its_post_and_returns() {
    let mut stage = Stage::at_war(MEADOW);
    let guard = stage.army(at(2, 3), 30);
    stage.route(guard, &[Order::Guard(at(3, 3))]);
    let raider = stage.as_seat(RIVAL).army(at(12, 3), 10);
    stage.turns(5);
    assert_eq!((stage.unit(guard).idle.why, stage.soldiers(raider)), (Some(Refusal::OnGuard), 10));
    stage.direct(raider, &[Order::Move(at(7, 3))]).unwrap();
    stage.turns(10);
    assert!(
        stage.soldiers(raider) == 0
            && stage.0.map.torus.distance(stage.unit(guard).pos, at(3, 3)) <= 1
    );
}

#[test]
fn a_rival_bars_a_pass_and_is_never_pushed_aside() {
    let mut stage = Stage::at_war(&["....~....", ".........", "....~...."]);
    let (truck, wall) =
        (stage.armed(Vehicle::Truck, at(0, 1), 0), stage.as_seat(RIVAL).army(at(4, 1), 1));
    stage.as_seat(SEAT).direct(truck, &[Order::Move(at(8, 1))]).unwrap();
    stage.turns(20);
    assert!(stage.unit(truck).pos.x < 4 && stage.unit(wall).pos == at(4, 1));
    assert_eq!(stage.unit(truck).idle.why, Some(Refusal::NoWay));
    stage.as_seat(RIVAL).direct(wall, &[Order::Move(at(8, 2))]).unwrap();
    stage.until(|it| it.unit(truck).pos == at(8, 1));
}

#[test]
fn a_ship_sails_to_the_far_side_of_six_continents() {
    let mut stage =
        Stage(World::new(0, &conquest("person person person person person person")).state, SEAT);
    let (ship, goal) =
        (stage.armed(Vehicle::Battleship, at(0, 0), 9), stage.see().realm(Seat(3)).0);
    stage.0.terms.hunger_percent = 0;
    stage.direct(ship, &[Order::Invade(goal)]).unwrap();
    stage.until(|it| it.soldiers(ship) == 0);
    assert!(stage.see().units().any(|(_, it)| it.vehicle == Vehicle::Army && stage.see().are_on_one_land(it.pos, goal)));
}

#[test]
fn an_army_fights_its_way_to_a_building_that_trucks_wall_in() {
    let mut stage = Stage::at_war(MEADOW);
    let (army, farm) =
        (stage.army(at(6, 4), 60), stage.as_seat(RIVAL).put(Kind::Farm, at(10, 4), &[]));
    for pos in stage.0.map.torus.square(farm, 2).skip(1) {
        stage.armed(Vehicle::Truck, pos, 0);
    }
    stage.as_seat(SEAT).attack(army, Target::Building(farm));
    assert!(stage.until(|it| it.owner(farm) == SEAT) <= 6);
    assert!((3..=5).contains(&stage.see().units().count()), "only those in its way are taken");
}

#[test]
fn splitting_and_joining_take_an_army_one_step_and_no_further_before_the_turn_ends() {
    let mut stage = Stage::at_war(MEADOW);
    let army = stage.army(at(1, 3), 30);
    for _ in 0..10 {
        let (front, _) = stage.see().units().max_by_key(|(_, it)| it.pos.x).unwrap();
        let part = stage.0.units.vacancy().unwrap();
        if stage.give(Command::Detach { unit: front, soldiers: 1 }).is_ok() {
            stage.direct(front, &[Order::Join(part)]).unwrap();
        }
    }
    assert!(stage.0.units.get(army).is_none());
    let (part, unit) = stage.see().units().next().unwrap();
    assert_eq!((unit.pos, unit.hold[Soldiers]), (at(2, 3), 30));
    stage.direct(part, &[Order::Move(at(19, 3))]).unwrap();
    stage.turns(1);
    assert_eq!(stage.unit(part).pos.x, 5, "the step counts toward its four tiles a turn");
    stage.give(Command::Detach { unit: part, soldiers: 1 }).unwrap();
}

#[test]
fn soldiers_are_not_handed_down_a_line_of_armies_before_the_turn_ends() {
    let mut stage = Stage::at_war(MEADOW);
    let line = [1, 2, 3, 4].map(|x| stage.army(at(x, 3), 10));
    line.windows(2).for_each(|pair| stage.direct(pair[0], &[Order::Join(pair[1])]).unwrap());
    assert_eq!(line.map(|id| stage.soldiers(id)), [0, 20, 0, 20]);
    stage.turns(1);
    assert_eq!(stage.see().holdings()[Soldiers], 40);
}

#[test]
fn a_house_without_people_has_hope_while_it_has_a_soldier() {
    let hopeless = [(2, 0), (1, 1), (1, 0)].map(|(people, soldiers)| {
        let mut stage = Stage::at_war(MEADOW);
        stage.put(Kind::Castle, at(3, 3), &[(People, people), (Soldiers, soldiers)]);
        stage.see().is_hopeless()
    });
    assert_eq!(hopeless, [false, false, true]);
}
