//! What holds after every command and turn of random play.

use super::*;
use crate::bots::Random;

/// Every unit of every good is somewhere, or a named rule took it; and the map agrees with the lists.
pub fn check(state: &State) {
    let mut changed_hands = [0_i128; Good::COUNT];
    for seat in state.seats() {
        let (outlook, ledger) = (state.outlook(seat), &state.player(seat).ledger);
        let mut held = [0_u64; Good::COUNT];
        let scouts = outlook.parties().map(|it| Stock::of(&[(People, it.people)]));
        for stock in outlook
            .buildings()
            .map(|it| it.store)
            .chain(outlook.units().map(|(_, it)| it.hold))
            .chain(scouts)
        {
            Good::ALL.iter().for_each(|&good| held[good as usize] += u64::from(stock[good]));
        }
        for good in Good::all() {
            let account = ledger.account(good);
            let made: u64 = Source::ALL.iter().map(|&it| account.made(it)).sum();
            let used: u64 = Drain::ALL.iter().map(|&it| account.used(it)).sum();
            assert_eq!(
                held[good as usize] + used,
                made,
                "{good:?} of {seat:?} on turn {}",
                state.turn
            );
            changed_hands[good as usize] +=
                i128::from(account.made(Source::Captured)) - i128::from(account.used(Drain::Lost));
        }
        assert!(outlook.sightings().all(|it| it.owner() != seat && outlook.is_barred(it.pos)));
    }
    assert_eq!(changed_hands, [0; Good::COUNT], "what one seat loses, another gains");
    assert!(state.are_riders_in_order());
    for (id, unit) in state.units.iter() {
        assert!(unit.vehicle != Vehicle::Army || unit.hold[Soldiers] > 0, "{unit:?}");
        assert!(unit.crew() >= unit.vehicle.data().crew, "{unit:?}");
        assert!(unit.vehicle != Vehicle::Truck || unit.cargo().count() <= 1, "{unit:?}");
        if unit.is_on_map() {
            let cell = state.map.cell(unit.pos).unwrap();
            assert_eq!((cell.unit, cell.building), (Some(id), None), "{unit:?}");
            assert!(state.mover_of(id).can_enter(cell), "{unit:?}");
        }
    }
    for (index, building) in state.buildings.iter().enumerate() {
        assert_eq!(state.own_building(building.owner(), building.pos), Ok(index));
        let accepts = |(good, _)| building.kind().accepts(good);
        assert!(!building.stands() || building.store.iter().all(accepts), "{building:?}");
    }
}

/// The start, or the steward's game at some later turn with every spell known.
fn world_to_abuse(seed: u64) -> World {
    let mut world = World::new(seed, &settings(&[("escapees", 100_000)]));
    let session = played(seed, "steward", seed % 4 * 1800);
    world.state.copy_from(&session.rules().state);
    world.state.players[0].spells = Spell::all().collect();
    if !seed.is_multiple_of(4) {
        let (castle, outlook) = (world.state.players[0].castle, world.outlook());
        let pos = outlook.torus().square(castle, 9).find(|&pos| {
            outlook.unit_at(pos).is_none() && outlook.can_site(Kind::Pylon, pos).is_ok()
        });
        let pylon = world.state.found(SEAT, Kind::Pylon, pos.unwrap()).unwrap();
        let (pylon, player) = world.state.estate(pylon);
        player.ledger.make_all(
            &mut pylon.store,
            Stock::of(&[(People, 90), (Crystals, 9000)]),
            Source::Start,
        );
    }
    world
}

#[test]
fn random_play_accounts_for_every_good_on_every_turn() {
    let (mut accepted, mut drains) = (0, [0; Drain::ALL.len()]);
    for seed in 0..24 {
        let (mut world, mut bot) = (world_to_abuse(seed), Random::new(seed));
        let mut events = Queue::new(1);
        for _ in 0..2500 {
            let command = bot.command(world.outlook());
            accepted += u32::from(world.apply(SEAT, command, &mut events).is_ok());
            check(&world.state);
        }
        let (state, torus) = (&world.state, world.state.map.torus);
        let tiles = torus
            .square(at(0, 0), torus.width as u32 / 2)
            .filter_map(|pos| Some((pos, state.map.cell(pos)?.unit?)));
        assert!(
            tiles
                .into_iter()
                .all(|(pos, id)| state.units[id].pos == pos && state.units[id].is_on_map())
        );
        for (total, drain) in drains.iter_mut().zip(Drain::ALL) {
            *total += Good::all()
                .map(|good| state.players[0].ledger.account(good).used(drain))
                .sum::<u64>();
        }
    }
    assert!(
        accepted > 15_000 && drains[..Drain::Fallen as usize].iter().all(|&total| total > 0),
        "{accepted} {drains:?}"
    );
}

/// Three people take over the computers' game as the first armies land, with every spell known.
fn war_to_abuse(seed: u64) -> World {
    let mut world = World::new(seed, &conquest("hard hard hard"));
    let is_invaded =
        |state: &State| state.seats().any(|seat| !state.player(seat).battles.is_empty());
    while !is_invaded(&world.state) {
        world.tick(&mut Queue::new(1));
    }
    world.edit(&conquest("person person person"), &mut Queue::new(1));
    for seat in world.state.seats() {
        world.state.player_mut(seat).spells = Spell::all().skip(1).collect();
        let outlook = world.state.outlook(seat);
        let pos = world.state.room_near(&outlook.mover(Vehicle::Truck), outlook.home()).unwrap();
        let pylon = world.state.found(seat, Kind::Pylon, pos).unwrap();
        let (pylon, player) = world.state.estate(pylon);
        player.ledger.make_all(
            &mut pylon.store,
            Stock::of(&[(People, 90), (Crystals, 9000)]),
            Source::Start,
        );
    }
    world
}

#[test]
fn goods_are_conserved_through_the_captures_of_random_war() {
    let mut totals = [0; 2];
    for seed in 0..6 {
        let (mut world, mut bot, mut events) =
            (war_to_abuse(seed), Random::new(seed), Queue::new(1));
        for step in 0..3000 {
            let (command, before) =
                (bot.command(world.outlook()), (step % 50 == 0).then(|| hash_of(&world)));
            match world.apply(world.acting(), command, &mut events) {
                Ok(()) => check(&world.state),
                Err(_) => assert!(before.is_none_or(|it| it == hash_of(&world)), "{command:?}"),
            }
        }
        for ledger in world.state.players.iter().map(|it| &it.ledger) {
            totals[0] += ledger.account(People).used(Drain::Lost);
            totals[1] += ledger.account(Soldiers).used(Drain::Fallen);
        }
    }
    assert!(totals.iter().all(|&total| total > 20), "{totals:?}");
}

#[test]
fn goods_are_conserved_on_every_turn_of_the_computers_wars() {
    for (seed, seats) in [(0, "hard normal"), (1, "hard hard hard")] {
        let (mut world, mut events) = (World::new(seed, &conquest(seats)), Queue::new(1));
        while world.outcome() == Outcome::Playing {
            (0..crate::bots::TICKS_PER_TURN).for_each(|_| world.tick(&mut events));
            check(&world.state);
            assert!(world.state.turn < 1000);
        }
    }
}

#[test]
fn a_refused_command_changes_nothing_and_undo_takes_back_any_other() {
    for seed in 0..4 {
        let (mut world, mut bot) = (world_to_abuse(seed), Random::new(seed + 100));
        let mut events = Queue::new(1);
        for _ in 0..400 {
            let (command, before) = (bot.command(world.outlook()), hash_of(&world));
            if world.apply(SEAT, command, &mut events).is_err() {
                assert_eq!(hash_of(&world), before, "{command:?}");
            } else if !matches!(command, Command::EndTurn | Command::Undo | Command::Rewind) {
                let after = hash_of(&world);
                world.apply(SEAT, Command::Undo, &mut events).unwrap();
                assert_eq!(hash_of(&world), before, "{command:?}");
                world.apply(SEAT, command, &mut events).unwrap();
                assert_eq!(hash_of(&world), after, "{command:?}");
            }
        }
    }
}

#[test]
fn undo_stops_at_the_end_of_a_turn_and_nothing_is_discovered_before_that() {
    let known = |world: &World| {
        let (outlook, tiles) = (world.outlook(), world.state.map.torus.square(at(0, 0), 56));
        tiles
            .map(|pos| {
                u32::from(outlook.terrain(pos).is_some()) + u32::from(outlook.survey(pos).is_some())
            })
            .sum::<u32>()
    };
    let (mut world, mut bot, mut events) = (world_to_abuse(2), Random::new(2), Queue::new(1));
    let mut before = known(&world);
    for _ in 0..300 {
        let command = bot.command(world.outlook());
        if world.apply(SEAT, command, &mut events).is_ok() && matches!(command, Command::EndTurn) {
            assert_eq!(world.apply(SEAT, Command::Undo, &mut events), Err(Refusal::NothingToUndo));
            before = known(&world);
        }
        assert_eq!(known(&world), before, "{command:?}");
    }
}

#[test]
fn the_benchmarks_realm_is_busy_and_keeps_its_books() {
    let mut realm = scenes::Realm::new(100);
    for _ in 0..20 {
        realm.turn();
        check(&realm.state);
        let [all, busy] = realm.vehicles();
        assert!(all == 500 && busy > 400, "{busy} of {all}");
    }
    realm.reset();
    assert_eq!(realm.state.turn, 11);
    assert_eq!(realm.way_cost([0, 0], [1, 0]), realm.step_cost([1, 0]));
    assert!(realm.way_cost([0, 0], [realm.side() - 1; 2]).is_some());
}
