//! Conditions, rules and routes.

use super::*;
use Comparison::*;

fn on_turn(comparison: Comparison, value: u32, or: bool) -> Test {
    Test { or, measure: Measure::Turn, comparison, value }
}

#[test]
fn and_binds_more_tightly_than_or() {
    let when = Condition::of(&[
        on_turn(AtLeast, 4, false),
        on_turn(Below, 6, false),
        on_turn(MultipleOf, 3, true),
    ]);
    assert_eq!((1..10).filter(|&turn| holds(&when, |_| turn)).collect::<Vec<_>>(), [3, 4, 5, 6, 9]);
    assert!(
        holds(&Condition::default(), |_| 0)
            && !holds(&Condition::of(&[on_turn(MultipleOf, 0, false)]), |_| 5)
    );
}

#[test]
fn an_amount_is_a_number_a_percentage_or_all_above() {
    let amounts = [
        Amount::Exactly(30),
        Amount::Exactly(99),
        Amount::Percent(25),
        Amount::AllAbove(70),
        Amount::AllAbove(99),
    ];
    assert_eq!(amounts.map(|amount| amount.of(80)), [30, 80, 20, 10, 0]);
}

#[test]
fn a_rule_that_counts_goods_on_their_way_ships_once_and_one_that_does_not_ships_on() {
    let shipped = [true, false].map(|with_incoming| {
        let mut stage = Stage::new(MEADOW);
        let (from, to) = (stage.depot(at(1, 4)), stage.put(Kind::Outpost, at(18, 4), &[]));
        stage.grant(from, &[(Stone, 500)]);
        let measure = Measure::Store { at: Some(to), good: Stone, with_incoming };
        let when = Condition::of(&[Test { or: false, measure, comparison: Below, value: 10 }]);
        stage.rules(
            from,
            &[Rule {
                when,
                ..Rule::always(Task::Ship { good: Stone, amount: Amount::Exactly(10), to })
            }],
        );
        stage.turns(30);
        assert_eq!(
            (stage.see().units().count(), stage.stock(from, Wood)),
            (0, 100),
            "its trucks come back to be scrapped"
        );
        stage.stock(to, Stone)
    });
    assert!(shipped[0] == 10 && shipped[1] > 30, "{shipped:?}");
}

#[test]
fn rules_spend_the_three_actions_from_the_top_down() {
    let mut stage = Stage::new(&["^"]);
    let quarry = stage.put(Kind::Quarry, at(0, 0), &[(People, 60)]);
    let recipes = [Recipe::Oil, Recipe::Oil, Recipe::Iron, Recipe::Crystals, Recipe::Stone];
    stage.rules(quarry, &recipes.map(|it| Rule::always(Task::Work(Work::Make(it)))));
    stage.turns(3);
    assert_eq!(
        [Oil, Iron, Crystals, Stone].map(|good| stage.stock(quarry, good) > 0),
        [true, true, true, false]
    );
}

#[test]
fn a_route_waits_and_jumps_on_its_crew_its_cargo_and_the_turn() {
    let mut stage = Stage::new(MEADOW);
    let depot = stage.put(Kind::Outpost, at(4, 4), &[(Stone, 100), (People, 9)]);
    let truck = stage.vehicle(Vehicle::Truck, depot, at(5, 4));
    let below =
        |measure, value| Condition::of(&[Test { or: false, measure, comparison: Below, value }]);
    let tenth = Loading {
        from: depot,
        good: Stone,
        amount: Amount::Percent(10),
        top_up: None,
        patience: Patience::None,
    };
    stage.route(
        truck,
        &[
            Order::Wait(Condition::of(&[on_turn(AtLeast, 3, false)])),
            Order::Load(tenth),
            Order::Jump { when: below(Measure::Cargo(Some(Stone)), 25), to: 1 },
            load(depot, People, 3),
            Order::Wait(below(Measure::Crew, 3)),
        ],
    );
    stage.turns(2);
    assert_eq!(
        (stage.unit(truck).idle.why, stage.unit(truck).cargo_total()),
        (Some(Refusal::Waiting), 0)
    );
    stage.turns(9);
    assert_eq!(
        (stage.unit(truck).hold, stage.unit(truck).step),
        (Stock::of(&[(Stone, 27), (People, 3)]), 4)
    );
}

#[test]
fn orders_and_rules_that_loop_or_contradict_each_other_cannot_hang_a_turn() {
    let mut stage = Stage::new(MEADOW);
    let (one, other) = (stage.depot(at(3, 4)), stage.depot(at(5, 4)));
    stage.know(Project::Improve(Subject::Building(Kind::Outpost), Property::Actions), u32::MAX);
    for (from, to) in [(one, other), (other, one)] {
        stage.rules(
            from,
            &[Rule::always(Task::Ship { good: Wood, amount: Amount::AllAbove(0), to }); 10],
        );
    }
    let jump = |to| Order::Jump { when: Condition::default(), to };
    let circling =
        [&[jump(0)][..], &[jump(1), jump(0)], &[jump(200)], &[Order::Wait(Condition::default())]]
            .map(|route| {
                let truck = stage.vehicle(
                    Vehicle::Truck,
                    one,
                    at(10 + stage.see().units().count() as i32, 0),
                );
                stage.route(truck, route);
                truck
            });
    let shuffler = stage.vehicle(Vehicle::Truck, one, at(4, 4));
    stage.route(shuffler, &[load(one, People, 2), Order::Alight { at: one, keep: 0 }, jump(0)]);
    stage.turns(50);
    assert_eq!(
        circling.map(|truck| stage.unit(truck).idle.why),
        [Some(Refusal::GoingInCircles); 4]
    );
}

#[test]
fn automation_never_overrides_a_manual_order() {
    let mut stage = Stage::new(MEADOW);
    let (depot, farm) =
        (stage.depot(at(1, 1)), stage.put(Kind::Farm, at(3, 1), &[(People, 9), (Wood, 10)]));
    let truck = stage.vehicle(Vehicle::Truck, depot, at(2, 1));
    stage.route(truck, &[load(depot, Wood, 1), Order::Unload(farm)]);
    stage.rules(
        depot,
        &[Rule::always(Task::Ship { good: People, amount: Amount::Exactly(1), to: farm })],
    );
    stage.direct(truck, &[Order::Move(at(19, 8))]).unwrap();
    stage.until(|it| it.unit(truck).errands.is_empty());
    assert!(stage.unit(truck).pos.x >= 16 && stage.unit(truck).hold == Stock::of(&[(People, 1)]));
    let wood = stage.stock(farm, Wood);
    stage.until(|it| it.stock(farm, Wood) > wood);

    stage.keep_making(farm, Recipe::Food);
    (0..2).for_each(|_| {
        stage.act(farm, Task::Launch { vehicle: Vehicle::Truck, like: None }).unwrap()
    });
    stage.act(farm, Task::Work(Work::Make(Recipe::Cotton))).unwrap();
    stage.turns(1);
    assert!(stage.stock(farm, Cotton) > 0 && stage.stock(farm, Food) == 0);
}

#[test]
fn an_edit_reaches_a_shared_route_but_not_a_copy() {
    let mut stage = Stage::new(MEADOW);
    let [model, sharer, copier] =
        [0, 1, 2].map(|x| stage.vehicle(Vehicle::Truck, at(0, 0), at(x, 0)));
    let [old, new] = [at(5, 5), at(6, 6)].map(|pos| [Order::Move(pos)]);
    stage.route(model, &old);
    for (unit, shared) in [(sharer, true), (copier, false)] {
        stage.give(Command::Adopt { unit, from: Some(model), shared }).unwrap();
    }
    stage.route(sharer, &new);
    assert_eq!([model, sharer, copier].map(|it| stage.unit(it).route[0]), [new[0], new[0], old[0]]);
    stage.give(Command::Adopt { unit: sharer, from: None, shared: false }).unwrap();
    assert_eq!([model, sharer].map(|it| stage.unit(it).route.len()), [1, 0]);
}

#[test]
fn whatever_stands_idle_says_why_in_words() {
    let mut stage = Stage::new(MEADOW);
    let factory = stage.put(Kind::Factory, at(4, 4), &[(People, 5), (Iron, 9)]);
    let truck = stage.vehicle(Vehicle::Truck, factory, at(5, 4));
    stage.keep_making(factory, Recipe::Steel);
    stage.route(truck, &[load(factory, Steel, 12)]);
    stage.turns(1);
    let reasons = [stage.building(factory).idle.why, stage.unit(truck).idle.why]
        .map(|why| why.unwrap().to_string());
    assert_eq!(reasons, ["Factory 1 has run out of oil.", "Factory 1 needs 12 more steel."]);
    // A wait that goes on is reported, once.
    assert_eq!([STALL_TURNS - 2, 1, 50].map(|count| stage.turns(count).len()), [0, 2, 0]);
}

/// Trucks at a building's door whose routes take all of `good` that they can get.
fn drain(stage: &mut Stage, from: Pos, good: Good, amount: Amount, trucks: i32) {
    let loading = Loading { from, good, amount, top_up: None, patience: Patience::None };
    for x in 0..trucks {
        let truck = stage.vehicle(Vehicle::Truck, from, at(from.x - 1 + x, from.y - 1));
        stage.route(truck, &[Order::Load(loading)]);
    }
}

#[test]
fn a_load_that_was_ordered_by_hand_comes_before_those_of_routes() {
    let mut stage = Stage::new(MEADOW);
    let depot = stage.put(Kind::Outpost, at(4, 4), &[]);
    drain(&mut stage, depot, Stone, Amount::AllAbove(0), 3);
    let truck = stage.vehicle(Vehicle::Truck, depot, at(4, 5));
    stage.direct(truck, &[load(depot, Stone, 60)]).unwrap();
    for turn in 1..=12 {
        stage.grant(depot, &[(Stone, 5)]);
        stage.turns(1);
        assert_eq!(stage.unit(truck).hold[Stone], 5 * turn);
    }
}

#[test]
fn routes_leave_an_action_and_the_goods_for_work_that_was_ordered_by_hand() {
    for amount in [Amount::Percent(10), Amount::AllAbove(0)] {
        let mut stage = Stage::new(MEADOW);
        let factory = stage.put(Kind::Factory, at(4, 4), &[(People, 10), (Wood, 100)]);
        drain(&mut stage, factory, Wood, amount, 3);
        let work = Work::Make(Recipe::Planks);
        let planks = stock::due(stage.see().work_rate(stage.building(factory), work), 1);
        stage.act(factory, Task::Work(work)).unwrap();
        stage.turns(1);
        assert!(planks > 0 && stage.stock(factory, Planks) == planks, "{amount:?}");
        assert!(stage.see().units().any(|(_, it)| it.hold[Wood] > 0));
    }
}
