//! Research.

use super::*;

const SPEED: Project = Project::Improve(Subject::Vehicle(Vehicle::Truck), Property::Speed);

#[test]
fn each_level_costs_more_and_is_paid_from_the_universitys_store() {
    let mut stage = Stage::new(MEADOW);
    stage.put(Kind::Castle, at(1, 1), &[(Wood, 999), (Iron, 999)]);
    let university =
        stage.put(Kind::University, at(4, 4), &[(People, 10), (Wood, 200), (Iron, 50)]);
    stage.rules(university, &[Rule::always(Task::Work(Work::Research(SPEED)))]);
    stage.turns(40);
    // 10 steps, 30 steps, and 10 of the next 60.
    assert_eq!(stage.see().lore().study(SPEED), Study { level: 2, steps: 10 });
    assert_eq!(stage.stock(university, Wood), 100);
    assert_eq!(stage.see().speed(Vehicle::Truck), Vehicle::Truck.data().speed * 140 / 100);
}

#[test]
fn every_improvement_changes_something() {
    let figures = |stage: &Stage| {
        let (outlook, lore, crew) = (stage.see(), stage.see().lore(), Stock::of(&[(People, 2)]));
        let mut all = format!("{} {}", outlook.tractor_range(), outlook.tractor_hold(&crew));
        for vehicle in Vehicle::all() {
            let figures = (
                outlook.speed(vehicle),
                lore.vehicle_price(vehicle),
                outlook.mover(vehicle).costs,
                outlook.sight(vehicle),
            );
            all += &format!("{figures:?}");
        }
        for it in outlook.buildings() {
            let works = it
                .kind()
                .recipes()
                .map(Work::Make)
                .chain([Work::Learn])
                .map(|work| outlook.work_rate(it, work));
            let inputs = it
                .kind()
                .recipes()
                .map(|recipe| lore.bonus(Subject::Good(recipe.data().makes), Property::Cost));
            let survey = outlook.survey(it.pos).unwrap();
            let of_land = (
                outlook.reserve(&survey, false),
                Good::RARE.map(|good| outlook.harvest_bonus(survey.terrain, good)),
            );
            let of_travel = (
                outlook.gather_rate(&survey, Food, &crew),
                outlook.scout_range(it),
                outlook.scout_speed(it),
            );
            let own = (
                it.actions_left(lore),
                it.cap(Glass, lore),
                it.cap(Leather, lore),
                outlook.garrison(it),
                it.cap(People, lore),
                outlook.building_pace(it),
                lore.building_price(it.kind()),
            );
            all += &format!(
                "{:?}{:?}{of_land:?}{of_travel:?}{own:?}",
                works.collect::<Vec<_>>(),
                inputs.collect::<Vec<_>>()
            );
        }
        all
    };
    let mut stage = Stage::new(&["...T^....i...."]);
    Kind::all().for_each(|kind| _ = stage.put(kind, at(kind as i32, 0), &[(People, 10)]));
    let before = figures(&stage);
    for project in Project::all().filter(|it| matches!(it, Project::Improve(..))) {
        stage.know(project, 2);
        assert!(figures(&stage) != before, "{project:?}");
        stage.know(project, 0);
    }
}

#[test]
fn breakthroughs_break_their_rules() {
    let mut stage = Stage::new(&["...~~~..."]);
    let farm = stage.put(Kind::Farm, at(0, 0), &[(People, 10)]);
    let truck = stage.vehicle(Vehicle::Truck, farm, at(1, 0));
    stage.keep_making(farm, Recipe::Deer);
    stage.0.map.touch(at(8, 0)).unwrap().wear = REGROWTH;
    for is_known in [false, true] {
        Breakthrough::all().for_each(|it| stage.know(Project::Break(it), is_known.into()));
        stage.turns(REGROWTH_TURNS);
        let effects = [
            stage.building(farm).cap(Stone, stage.see().lore()) > STORE_CAP,
            stage.stock(farm, Deer) > 0,
            stage.direct(truck, &[Order::Move(at(7, 0))]).is_ok(),
            stage.see().survey(at(8, 0)).unwrap().wear == 0,
            stage.see().lore().steps_for(Project::Break(Breakthrough::NoCaps)).is_none(),
        ];
        assert_eq!(effects, [is_known; 5]);
    }
}

#[test]
fn a_generated_resource_needs_research_and_doubles_the_work_it_suits() {
    let mut stage = Stage::new(&["iiiiiiiiiiiiiiiiiiiiiiiiiiiiii"]);
    let pos = (0..30)
        .map(|x| at(x, 0))
        .find(|&pos| stage.see().survey(pos).unwrap().resource() == Some(RareB))
        .unwrap();
    assert_eq!(stage.see().can_gather(pos, RareB), Err(Refusal::Locked));
    stage.know(Project::Break(Breakthrough::Resource(RareB)), 1);
    assert_eq!(stage.see().can_gather(pos, RareB), Ok(()));

    let factory =
        stage.put(Kind::Factory, at(0, 5), &[(People, 10), (Wood, 200), (RareB, 2), (RareA, 9)]);
    stage.keep_making(factory, Recipe::Planks);
    stage.turns(3);
    assert_eq!([Planks, RareB, RareA].map(|good| stage.stock(factory, good)), [25, 0, 9]);
}

#[test]
fn level_1000_of_everything_overflows_nothing_and_nor_does_any_level() {
    for level in [1000, LIMIT, u32::MAX] {
        let session = played(1, "steward", 3600);
        let mut world = World::new(1, &settings(&[]));
        world.state.copy_from(&session.rules().state);
        Project::all()
            .for_each(|project| world.state.players[0].lore.study_mut(project).level = level);
        for index in 0..world.state.buildings.len() {
            let (building, player) = world.state.estate(index);
            let kind = building.kind();
            for good in Good::all().filter(|&good| index % 3 == 0 && kind.accepts(good)) {
                player.ledger.make(&mut building.store, good, LIMIT, Source::Start);
            }
        }
        let (mut bot, mut events) = (crate::bots::Random::new(level.into()), Queue::new(1));
        for _ in 0..1500 {
            let _ = world.apply(SEAT, bot.command(world.outlook()), &mut events);
            invariants::check(&world.state);
        }
        assert!(
            world.state.turn > session.rules().state.turn + 20 || world.outcome() == Outcome::Won
        );
        assert!(world.outlook().lore().steps_for(SPEED) > Some(5_000_000));
    }
}

#[test]
fn each_level_of_cost_makes_more_of_the_same_ingredients_even_one_batch_at_a_time() {
    for (level, planks) in [(0, 30), (1, 36), (2, 42), (5, 60)] {
        let mut stage = Stage::new(MEADOW);
        let factory = stage.put(Kind::Factory, at(4, 4), &[(People, 1), (Wood, 60)]);
        stage.know(Project::Improve(Subject::Good(Planks), Property::Cost), level);
        stage.keep_making(factory, Recipe::Planks);
        stage.turns(200);
        assert_eq!([Planks, Wood].map(|good| stage.stock(factory, good)), [planks, 0]);
    }
}

#[test]
fn each_level_of_cost_that_is_offered_lowers_the_price() {
    for subject in Subject::all().filter(|it| it.properties().any(|it| it == Property::Cost)) {
        let price = |lore: &Lore| match subject {
            Subject::Vehicle(vehicle) => Some(lore.vehicle_price(vehicle)),
            Subject::Building(kind) => Some(lore.building_price(kind)),
            _ => None,
        };
        let (project, mut lore) = (Project::Improve(subject, Property::Cost), Lore::NONE);
        while let Some(before) = lore.steps_for(project).and(price(&lore)) {
            lore.study_mut(project).level += 1;
            let after = price(&lore).unwrap();
            let is_lower = |(good, amount): (Good, u32)| (1..amount.max(2)).contains(&after[good]);
            assert!(after != before && before.iter().all(is_lower), "{project:?} {after:?}");
        }
    }
}

#[test]
fn no_level_is_offered_past_the_furthest_sight_or_scouting_range() {
    for (subject, top) in [(Subject::Scouts, 15), (Subject::Vehicle(Vehicle::TruckShip), 14)] {
        let mut stage = Stage::new(MEADOW);
        let university = stage.put(Kind::University, at(4, 4), &[]);
        let project = Project::Improve(subject, Property::Range);
        let [below, topmost, beyond] = [top - 1, top, 1000].map(|level| {
            stage.know(project, level);
            let outlook = stage.see();
            let reach =
                outlook.scout_range(stage.building(university)) + outlook.sight(Vehicle::TruckShip);
            (reach, stage.act(university, Task::Work(Work::Research(project))).is_ok())
        });
        assert!(below.0 < topmost.0 && below.1 && !topmost.1 && topmost == beyond);
    }
}
