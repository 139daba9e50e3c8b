//! Actions, stores, work and hunger.

use super::*;

const TRUCK: Task = Task::Launch { vehicle: Vehicle::Truck, like: None };

#[test]
fn a_building_has_three_actions_a_turn_and_its_work_takes_one() {
    let mut stage = Stage::new(MEADOW);
    let farm = stage.put(Kind::Farm, at(4, 4), &[(People, 20), (Wood, 100)]);
    stage.keep_making(farm, Recipe::Food);
    (0..3).for_each(|_| stage.act(farm, TRUCK).unwrap());
    let spent = Refusal::NoActions(stage.building(farm).label);
    assert_eq!(stage.act(farm, TRUCK), Err(spent));
    stage.turns(1);
    assert_eq!((stage.stock(farm, Food), stage.building(farm).idle.why), (0, Some(spent)));
    (0..2).for_each(|_| stage.act(farm, TRUCK).unwrap());
    stage.turns(1);
    assert!(stage.stock(farm, Food) > 0);
}

#[test]
fn each_kind_makes_what_the_design_says() {
    let makes = |kind: Kind| kind.recipes().map(|it| it.data().makes).collect::<Vec<_>>();
    assert_eq!(makes(Kind::Castle), [WoodTools, StoneTools, IronTools]);
    assert_eq!(makes(Kind::Farm), [Food, Cotton, Deer]);
    assert_eq!(makes(Kind::Sawmill), [Wood]);
    assert_eq!(makes(Kind::Quarry), [Stone, Iron, Oil, Crystals, RareA, RareB, RareC]);
    assert_eq!(makes(Kind::Factory), [Planks, Cloth, Leather, Cloth, Steel, Glass]);
    assert_eq!(
        Kind::all().filter(|&kind| makes(kind).contains(&People)).collect::<Vec<_>>(),
        [Kind::Village]
    );
    for kind in [Kind::Sawmill, Kind::Quarry, Kind::Factory, Kind::University] {
        assert!(kind.data().cost[Iron] > 0);
    }
}

#[test]
fn a_recipe_uses_exactly_its_inputs_and_says_what_it_lacks() {
    for recipe in Recipe::all().filter(|it| !it.data().from_tile) {
        let (data, mut stage) = (recipe.data(), Stage::new(MEADOW));
        let shop = stage.put(data.at, at(4, 4), &[(People, 10)]);
        stage.grant(shop, &data.inputs.share(300).iter().collect::<Vec<_>>());
        stage.keep_making(shop, recipe);
        stage.until(|it| it.building(shop).idle.why.and_then(Refusal::lacking).is_some());
        // The Castle forages wood meanwhile.
        let made = stage.made(data.makes, Source::Produced);
        assert!(made == 3 || data.at == Kind::Castle && made > 3, "{recipe:?}");
        for (good, each) in data.inputs.iter() {
            assert_eq!(
                stage.0.players[0].ledger.account(good).used(Drain::Refined),
                made * u64::from(each)
            );
        }
    }
}

#[test]
fn more_people_work_faster_and_nobody_does_not_work() {
    let output = [0, 5, 10, 20].map(|people| {
        let mut stage = Stage::new(MEADOW);
        let farm = stage.put(Kind::Farm, at(4, 4), &[(People, people)]);
        stage.keep_making(farm, Recipe::Food);
        stage.turns(100);
        stage.stock(farm, Food)
    });
    assert!(
        output[0] == 0
            && output[2].abs_diff(2 * output[1]) < 5
            && output[3].abs_diff(3 * output[1]) < 9,
        "{output:?}"
    );
}

#[test]
fn a_village_grows_faster_with_more_people() {
    let [few, many] = [2, 20].map(|people| {
        let mut stage = Stage::new(MEADOW);
        let village = stage.put(Kind::Village, at(4, 4), &[(People, people), (Food, 5000)]);
        stage.keep_making(village, Recipe::People);
        stage.turns(6);
        stage.stock(village, People) - people
    });
    assert!(0 < few && 3 * few < 2 * many, "{few} {many}");
}

#[test]
fn stores_are_capped_but_for_the_speciality_and_what_does_not_fit_stays_aboard() {
    for (kind, good, taken) in [
        (Kind::Sawmill, Stone, STORE_CAP),
        (Kind::Sawmill, Wood, 900),
        (Kind::Outpost, Stone, 900),
        (Kind::Castle, Stone, 900),
        (Kind::Pylon, Crystals, 900),
        (Kind::Pylon, Wood, 0),
    ] {
        let mut stage = Stage::new(MEADOW);
        let (store, truck) =
            (stage.put(kind, at(4, 4), &[]), stage.vehicle(Vehicle::Truck, at(4, 4), at(5, 4)));
        stage.stow(truck, good, 900);
        stage.direct(truck, &[Order::Unload(store)]).unwrap();
        assert_eq!(
            (stage.stock(store, good), stage.unit(truck).hold[good]),
            (taken, 900 - taken),
            "{kind:?}"
        );
    }
}

#[test]
fn a_shortage_warns_slows_work_and_stops_growth_before_it_kills() {
    let mut stage = Stage::new(&["T.T"; 3]);
    stage.0.terms.hunger_percent = 100;
    let mill = stage.put(Kind::Sawmill, at(0, 0), &[(People, 20), (Food, 4)]);
    let village = stage.put(Kind::Village, at(1, 2), &[(People, 20)]);
    stage.keep_making(mill, Recipe::Wood);
    stage.keep_making(village, Recipe::People);
    let rate =
        |stage: &Stage| stage.see().work_rate(stage.building(mill), Work::Make(Recipe::Wood));
    let (fed, label) = (rate(&stage), stage.building(mill).label);
    assert!(!stage.turns(2).contains(&News::OutOfFood(label)));
    assert!(stage.turns(1).contains(&News::OutOfFood(label)));
    assert!(rate(&stage).abs_diff(fed / 2) <= 2);
    assert_eq!(stage.building(village).idle.why, Some(Refusal::Hungry));
    stage.turns(HUNGRY_TURNS_BEFORE_DEATH - 1);
    assert_eq!(stage.stock(mill, People), 20);
    assert!(stage.turns(3).contains(&News::Starved { at: label, people: 1 }));
    stage.grant(mill, &[(Food, 50)]);
    stage.turns(1);
    assert_eq!(stage.building(mill).hungry_turns, 0);
}

#[test]
fn crews_pylons_and_stations_need_no_food_and_the_castle_forages() {
    let mut stage = Stage::new(MEADOW);
    stage.0.terms.hunger_percent = 100;
    let castle = stage.put(Kind::Castle, at(1, 1), &[(People, 5)]);
    stage.put(Kind::Pylon, at(4, 4), &[(People, 30)]);
    stage.put(Kind::Station, at(6, 4), &[(People, 30)]);
    let truck = stage.vehicle(Vehicle::Truck, castle, at(9, 4));
    stage.stow(truck, People, 34);
    stage.turns(100);
    assert_eq!(
        (stage.see().holdings()[People], stage.stock(castle, Food), stage.stock(castle, Wood)),
        (100, 50, 100)
    );
}

#[test]
fn a_trait_helps_its_own_building_only() {
    let stage = Stage::new(MEADOW);
    let surveys = (0..20 * 9).map(|it| stage.see().survey(at(it % 20, it / 20)).unwrap());
    let blessed =
        surveys.into_iter().find(|it| matches!(it.boon(), Some((Kind::Factory, _)))).unwrap();
    let (pos, bonus) = (blessed.pos, blessed.boon().unwrap().1);
    assert_eq!(blessed.favour(Kind::Farm), 100);
    let mut stage = Stage::new(MEADOW);
    stage.put(Kind::Factory, pos, &[(People, 10)]);
    let rate = stage.see().work_rate(stage.building(pos), Work::Make(Recipe::Planks));
    assert_eq!(rate, Recipe::Planks.data().rate * 10 * (100 + bonus) / 100);
}

#[test]
fn a_hopeless_game_says_so_and_returns_to_an_earlier_turn() {
    let (mut world, mut events) =
        (World::new(0, &settings(&[("hunger_percent", 0)])), Queue::new(1));
    (0..30).for_each(|_| world.apply(SEAT, Command::EndTurn, &mut events).unwrap());
    assert_eq!(world.apply(SEAT, Command::Rewind, &mut events), Err(Refusal::NoRefuge));
    let (castle, player) = world.state.estate(0);
    player.ledger.spend(&mut castle.store, People, START[People] - 1, Drain::Starved);
    world.apply(SEAT, Command::EndTurn, &mut events).unwrap();
    assert_eq!((world.outcome(), world.outlasts_outcome()), (Outcome::Lost, true));
    assert_eq!(world.apply(SEAT, Command::EndTurn, &mut events), Err(Refusal::GameOver));
    world.apply(SEAT, Command::Rewind, &mut events).unwrap();
    let outlook = world.outlook();
    assert_eq!(
        (world.outcome(), outlook.turn(), outlook.holdings()[People]),
        (Outcome::Playing, 25, START[People])
    );
}

#[test]
fn a_village_does_not_grow_on_its_peoples_next_meals() {
    let mut stage = Stage::new(MEADOW);
    stage.0.terms.hunger_percent = 100;
    let village = stage.put(Kind::Village, at(4, 4), &[(People, 30), (Food, 60)]);
    stage.keep_making(village, Recipe::People);
    stage.until(|it| it.building(village).idle.why.is_some());
    assert!(stage.stock(village, People) > 30);
    assert!(stage.until(|it| it.building(village).hungry_turns > 0) >= 4);
}
