//! Learning and casting spells, and the escape.

use super::*;

const PYLON: Pos = Pos { x: 0, y: 0 };
const TARGET: Pos = Pos { x: 10, y: 4 };

fn attuned(rows: &[&str], spell: Spell) -> Stage {
    let mut stage = Stage::new(rows);
    stage.put(Kind::Pylon, PYLON, &[(People, 10), (Crystals, 1000)]);
    assert_eq!(stage.give(Command::Attune { at: PYLON, spell }), Err(Refusal::UnknownSpell));
    stage.0.players[0].spells.push(spell);
    stage.give(Command::Attune { at: PYLON, spell }).unwrap();
    stage
}

/// Returns how many turns it took.
fn perform(stage: &mut Stage, work: Work) -> u32 {
    stage.act(PYLON, Task::Work(work)).unwrap();
    stage.until(|it| it.building(PYLON).ordered.is_none())
}

#[test]
fn a_supplied_station_learns_its_volcanos_spell() {
    let mut stage = Stage::new(&["aaa", "aVa", "aaa"]);
    let station = stage.put(Kind::Station, at(0, 0), &[(People, 8)]);
    stage.rules(station, &Building::usual_rules(Kind::Station, None));
    let (spell, basket) = stage.see().lesson(station).unwrap();
    assert_eq!(basket.iter().count(), 3);
    for (good, each) in basket.iter() {
        assert!(!stage.turns(20).contains(&News::Learned(spell)));
        stage.grant(station, &[(good, each * LESSON_STEPS)]);
    }
    assert_eq!(stage.turns(20), [News::Learned(spell)]);
    assert_eq!(
        (&stage.0.players[0].spells[..], stage.building(station).store),
        (&[spell][..], Stock::of(&[(People, 8)]))
    );

    let (port, ship) = (
        stage.put(Kind::Port, at(2, 2), &[(Cloth, 9)]),
        stage.vehicle(Vehicle::ContainerShip, at(2, 2), at(3, 3)),
    );
    let loading = Loading {
        from: port,
        good: Cloth,
        amount: Amount::AllAbove(0),
        top_up: Some(9),
        patience: Patience::None,
    };
    stage.route(ship, &[Order::Load(loading), Order::Unload(station)]);
    stage.turns(5);
    assert_eq!(
        (stage.stock(port, Cloth), stage.unit(ship).idle.why),
        (9, Some(Refusal::StationDone))
    );
}

#[test]
fn there_are_twelve_spells_beside_the_dodecaverse_and_four_reshape_the_land() {
    assert_eq!(Spell::all().filter(|it| !it.data().martial).count(), 13);
    for (spell, from, to) in [
        (Spell::Wildwood, ".", Terrain::Forest),
        (Spell::Highlands, "T", Terrain::Mountain),
        (Spell::Deluge, "^", Terrain::Shallows),
        (Spell::Upheaval, "~", Terrain::Plains),
    ] {
        let (row, radius) = (from.repeat(20), spell.data().radius as i32);
        let mut stage = attuned(&[row.as_str(); 9], spell);
        perform(&mut stage, Work::Cast(TARGET));
        let is_changed = |x| stage.see().terrain(at(TARGET.x + x, TARGET.y)) == Some(to);
        assert_eq!([0, radius, radius + 1].map(is_changed), [true, true, false], "{spell:?}");
    }
}

#[test]
fn four_last_for_their_turns() {
    type Figure = fn(&Stage) -> u32;
    fn rate(stage: &Stage, x: i32, work: Work) -> u32 {
        stage.see().work_rate(stage.building(at(x, 4)), work)
    }
    let figures: [(Spell, Figure); 4] = [
        (Spell::Haste, |it| it.see().speed(Vehicle::Truck)),
        (Spell::Bounty, |it| rate(it, 2, Work::Make(Recipe::Food))),
        (Spell::Cradle, |it| rate(it, 4, Work::Make(Recipe::People))),
        (Spell::Epiphany, |it| rate(it, 6, Work::Learn)),
    ];
    for (spell, figure) in figures {
        let mut stage = attuned(MEADOW, spell);
        for (kind, x) in [(Kind::Farm, 2), (Kind::Village, 4), (Kind::Station, 6)] {
            stage.put(kind, at(x, 4), &[(People, 10)]);
        }
        let usual = figure(&stage);
        perform(&mut stage, Work::Cast(TARGET));
        assert!(figure(&stage).abs_diff(2 * usual) <= 1, "{spell:?}");
        assert_eq!(stage.until(|it| figure(it) == usual), spell.data().turns);
    }
}

#[test]
fn the_others_renew_transmute_teleport_and_reveal() {
    let mut stage = attuned(MEADOW, Spell::Renewal);
    stage.0.map.touch(TARGET).unwrap().wear = TILE_RESERVE;
    perform(&mut stage, Work::Cast(TARGET));
    assert_eq!(stage.see().can_gather(TARGET, Food), Ok(()));

    let mut stage = attuned(MEADOW, Spell::Alchemy);
    stage.put(Kind::Outpost, TARGET, &[(Stone, 70), (Iron, 5)]);
    perform(&mut stage, Work::Cast(TARGET));
    assert_eq!(stage.building(TARGET).store, Stock::of(&[(Iron, 75)]));

    let mut stage = attuned(MEADOW, Spell::Slipgate);
    let overseas = stage.put(Kind::Outpost, at(40, 40), &[]);
    let truck = stage.vehicle(Vehicle::Truck, PYLON, TARGET);
    stage.stow(truck, Steel, 9);
    stage.route(truck, &[Order::Unload(overseas)]);
    perform(&mut stage, Work::Cast(TARGET));
    assert_eq!(stage.stock(overseas, Steel), 9);

    let mut stage = Stage(World::new(0, &settings(&[])).state, SEAT);
    let volcano =
        stage.0.map.chart.volcanoes_near(at(0, 0), 50, stage.see().torus()).last().unwrap();
    stage.put(Kind::Pylon, PYLON, &[(People, 10), (Crystals, 99)]);
    stage.0.buildings[1].spell = Some(Spell::Farsight);
    assert_eq!(stage.see().spell_of(volcano), None);
    perform(&mut stage, Work::Cast(volcano));
    assert_eq!(stage.see().spell_of(volcano), Some(stage.0.map.chart.spell(volcano, Mode::Escape)));
}

#[test]
fn an_upgrade_widens_the_spell_at_that_pylon_and_raises_its_cost_and_people_shorten_both() {
    let mut stage = attuned(MEADOW, Spell::Wildwood);
    let spend = |stage: &mut Stage, work| {
        let before = stage.stock(PYLON, Crystals);
        (perform(stage, work), before - stage.stock(PYLON, Crystals))
    };
    assert_eq!(
        [Work::Cast(TARGET), Work::Upgrade, Work::Cast(TARGET), Work::Upgrade]
            .map(|work| spend(&mut stage, work).1),
        [15, 15, 22, 30]
    );
    assert_eq!(
        [3, 4].map(|x| stage.see().terrain(at(TARGET.x + x, TARGET.y))),
        [Some(Terrain::Forest), Some(Terrain::Plains)]
    );
    let slow = spend(&mut stage, Work::Cast(TARGET)).0;
    stage.grant(PYLON, &[(People, 90)]);
    assert!(spend(&mut stage, Work::Cast(TARGET)).0 < slow);

    stage.0.players[0].spells.push(Spell::Haste);
    stage.give(Command::Attune { at: PYLON, spell: Spell::Haste }).unwrap();
    assert_eq!(stage.building(PYLON).upgrades, 0);
}

#[test]
fn absurd_upgrades_overflow_nothing() {
    for (spell, upgrades) in
        Spell::all().flat_map(|spell| [1000, LIMIT, u32::MAX].map(|it| (spell, it)))
    {
        let mut stage = attuned(MEADOW, spell);
        let castle = stage.put(
            Kind::Castle,
            at(5, 5),
            &[(Stone, LIMIT), (Iron, 7), (People, 9), (Wood, 99)],
        );
        stage
            .give(Command::Start(Job::Gather {
                at: TARGET,
                good: Food,
                home: Some(castle),
                crew: 2,
            }))
            .unwrap();
        stage.0.buildings[0].upgrades = upgrades;
        for work in [Work::Cast(TARGET), Work::Upgrade] {
            stage.grant(PYLON, &[(People, LIMIT), (Crystals, LIMIT)]);
            perform(&mut stage, work);
            stage.turns(2);
        }
        assert_eq!(stage.building(PYLON).upgrades, upgrades.saturating_add(1));
    }
}

#[test]
fn the_portal_opens_on_far_off_land_that_a_truck_can_reach_and_takes_only_people() {
    let mut stage = attuned(&["........................~~~........."; 3], Spell::Dodecaverse);
    let castle = stage.put(Kind::Castle, at(2, 1), &[(People, 40), (Wood, 99)]);
    perform(&mut stage, Work::Cast(PYLON));
    let portal = stage.see().standing(Kind::Portal).next().unwrap().pos;
    assert_eq!(
        (portal.x, stage.act(PYLON, Task::Work(Work::Cast(PYLON)))),
        (23, Err(Refusal::PortalOpen))
    );
    let ship = |good| Task::Ship { good, amount: Amount::Exactly(12), to: portal };
    assert!(matches!(stage.act(castle, ship(Wood)), Err(Refusal::Full { .. })));
    stage.act(castle, ship(People)).unwrap();
    assert!(stage.turns(9).contains(&News::Escaped(12)));
}

#[test]
fn a_pylon_knows_when_an_upgrade_would_add_nothing() {
    let first_at_ceiling =
        |spell| (0..1000).find(|&upgrades| Casting { spell, upgrades }.is_at_ceiling());
    assert_eq!(
        [Spell::Wildwood, Spell::Dodecaverse, Spell::Haste].map(first_at_ceiling),
        [Some(MOST_SPELL_RADIUS - Spell::Wildwood.data().radius), Some(11), None]
    );
}
