//! What seats see of each other.

use super::*;

const PLAIN: &[&str] = &["........................................"; 9];

#[test]
fn a_building_is_remembered_as_it_was_and_a_vehicle_is_known_only_in_sight() {
    let mut stage = Stage::at_war(PLAIN);
    let scout = stage.army(at(0, 3), 1);
    let farm = stage.as_seat(RIVAL).put(Kind::Farm, at(20, 3), &[(Soldiers, 7)]);
    let truck = stage.armed(Vehicle::Truck, at(21, 3), 0);
    let visit = |stage: &mut Stage, x| {
        stage.as_seat(SEAT).direct(scout, &[Order::Move(at(x, 3))]).unwrap();
        stage.turns(6);
        [Target::Building(farm), Target::Vehicle(truck)]
            .map(|it| stage.see().sighting(it).map(Sighting::soldiers))
    };
    assert_eq!(visit(&mut stage, 14), [None, None]);
    assert_eq!(visit(&mut stage, 16), [Some(7), Some(0)]);
    assert_eq!(visit(&mut stage, 5), [Some(7), None]);
    stage.as_seat(RIVAL).grant(farm, &[(Soldiers, 50)]);
    assert_eq!(visit(&mut stage, 6), [Some(7), None]);
    assert_eq!(visit(&mut stage, 15), [Some(57), None]);
}

#[test]
fn soldiers_who_come_into_sight_stop_a_run_once() {
    let mut stage = Stage::at_war(PLAIN);
    stage.put(Kind::Outpost, at(0, 3), &[]);
    let army = stage.as_seat(RIVAL).army(at(20, 3), 12);
    stage.direct(army, &[Order::Move(at(4, 3))]).unwrap();
    let alarm = News::Sighted { seat: RIVAL.0, soldiers: 12 };
    assert_eq!(stage.as_seat(SEAT).turns(10), [alarm]);
    assert!(alarm.needs_player());
}

#[test]
fn losing_the_castle_reveals_every_building_to_all_for_good() {
    let mut stage = Stage::at_war(PLAIN);
    let army = stage.army(at(1, 3), 900);
    let castle = stage.as_seat(RIVAL).put(Kind::Castle, at(2, 3), &[]);
    let farm = stage.put(Kind::Farm, at(30, 3), &[(Soldiers, 5)]);
    stage.as_seat(SEAT).attack(army, Target::Building(castle));
    assert!(stage.see().sighting_at(farm).is_none());
    assert!(stage.turns(1).contains(&News::CastleFell(RIVAL.0)));

    // Not even winning it back hides them, or those built later.
    stage.direct(army, &[Order::Move(at(15, 8))]).unwrap();
    let avenger = stage.as_seat(RIVAL).army(at(3, 3), 900);
    stage.attack(avenger, Target::Building(castle));
    stage.until(|it| it.owner(castle) == RIVAL);
    let later = stage.put(Kind::Village, at(38, 3), &[]);
    stage.turns(1);
    for seat in [SEAT, THIRD] {
        let forces =
            [farm, later].map(|pos| stage.0.outlook(seat).sighting_at(pos).map(|it| it.force));
        assert_eq!(forces, [Some(None); 2], "known, but not what is in them");
    }
}

#[test]
fn a_pylon_and_its_aim_show_to_all_a_turn_before_its_spell_and_it_can_bluff() {
    for crystals in [500, 0] {
        let mut stage = Stage::at_war(PLAIN);
        let farm = stage.put(Kind::Farm, at(2, 3), &[(Soldiers, 30)]);
        let pylon = stage.as_seat(RIVAL).put(
            Kind::Pylon,
            at(35, 3),
            &[(People, 200), (Crystals, crystals)],
        );
        stage.0.player_mut(RIVAL).spells.push(Spell::Firestorm);
        stage.give(Command::Attune { at: pylon, spell: Spell::Firestorm }).unwrap();
        stage.act(pylon, Task::Work(Work::Cast(at(3, 3)))).unwrap();
        assert_eq!(stage.as_seat(SEAT).turns(1), [News::Targeted(RIVAL.0)]);
        for seat in [SEAT, THIRD] {
            assert_eq!(
                stage.0.outlook(seat).sighting_at(pylon).unwrap().aim,
                Some(Aim { at: at(3, 3), radius: 1 })
            );
        }
        assert_eq!([farm, at(1, 3)].map(|pos| stage.see().aiming_at(pos).count()), [1, 0]);
        assert_eq!(stage.stock(farm, Soldiers), 30);

        stage.turns(2);
        assert_eq!(
            (stage.stock(farm, Soldiers), stage.see().aiming_at(farm).count()),
            if crystals > 0 { (20, 0) } else { (30, 1) }
        );
    }
}

#[test]
fn farsight_shows_rivals_for_a_turn() {
    let mut stage = Stage::at_war(PLAIN);
    let pylon = stage.put(Kind::Pylon, at(0, 3), &[(People, 200), (Crystals, 10)]);
    stage.0.player_mut(SEAT).spells.push(Spell::Farsight);
    stage.give(Command::Attune { at: pylon, spell: Spell::Farsight }).unwrap();
    stage.act(pylon, Task::Work(Work::Cast(at(30, 3)))).unwrap();
    stage.as_seat(RIVAL).army(at(31, 3), 4);
    let seen = [(); 3].map(|()| {
        stage.as_seat(SEAT).turns(1);
        stage.see().sightings().count()
    });
    assert_eq!(seen, [0, 1, 0]);
}

#[test]
fn the_volcanoes_of_a_conquest_hold_the_spells_of_war_and_never_the_dodecaverse() {
    let chart = Chart::new(0, 144, 6);
    let volcanoes =
        || (0..6).flat_map(|seat| chart.volcanoes_near(chart.realm(seat).0, 72, chart.torus));
    let spells = |mode| volcanoes().map(|pos| chart.spell(pos, mode)).collect::<Vec<_>>();
    let (war, peace) = (spells(Mode::Conquest), spells(Mode::Escape));
    for spell in Spell::all() {
        assert_eq!(war.contains(&spell), spell != Spell::Dodecaverse, "{spell:?}");
        assert_eq!(peace.contains(&spell), !spell.data().martial, "{spell:?}");
    }
}
