//! No seat can read what it has not discovered. The view and the bots have only its `Outlook`, so
//! these tests change all that is hidden from a seat, and check that the outlook cannot tell.

use super::*;
use crate::bots::{Agenda, Random};

/// Changes everything of the rivals of `seat`, but for where things stand beside its own.
fn scramble(state: &mut State, seat: Seat, rng: &mut Rng) {
    let (outlook, torus) = (state.outlook(seat), state.map.torus);
    let own: Vec<_> =
        outlook.buildings().map(|it| it.pos).chain(outlook.units().map(|(_, it)| it.pos)).collect();
    let is_far = |pos| own.iter().all(|&it| torus.distance(it, pos) > BUILDING_WATCH);
    let rivals: Vec<_> = outlook.rivals().collect();
    let any_goods = |rng: &mut Rng| {
        Stock::of(&Good::ALL.iter().map(|&it| (it, rng.below(500))).collect::<Vec<_>>())
    };

    for building in state.buildings.iter_mut().filter(|it| it.owner() != seat) {
        (building.store, building.fortified, building.damage) =
            (any_goods(rng), rng.below(900), rng.below(90));
        (building.label.kind, building.rules) = (*rng.pick(Kind::ALL), RuleList::default());
    }
    for id in state.units.ids() {
        let Some(unit) = state.units.get(id).filter(|it| it.owner() != seat).copied() else {
            continue;
        };
        (state.units[id].hold, state.units[id].route) = (any_goods(rng), Orders::default());
        if unit.is_on_map() && is_far(unit.pos) {
            state.lift(id);
            state.units[id].flight = Some(unit::Flight { turns_left: 9 });
        }
    }
    // New buildings and armies, even on land that the seat has scouted.
    let (middle, reach) = state.outlook(seat).realm(seat);
    for pos in torus.square(middle, reach).filter(|&pos| is_far(pos)) {
        let rival = *rng.pick(&rivals);
        if state.map.cell(pos).is_some_and(|cell| cell.is_free()) && rng.chance(0.1) {
            if rng.chance(0.5) {
                state.found(rival, Kind::Barracks, pos).unwrap();
            } else {
                let id = UnitId(state.units.slots.len() as u16);
                state.units.add(id, state.units.fresh(rival, Vehicle::Army, pos));
                state.place(id, pos);
            }
        }
    }
    for rival in rivals {
        let player = state.player_mut(rival);
        Project::all().for_each(|project| player.lore.study_mut(project).level = rng.below(9));
        (player.spells, player.battles) = (Spell::all().collect(), List::default());
        torus.square(middle, 9).for_each(|pos| _ = state.map.scout(rival, pos));
    }
}

/// All that a screen is drawn from, and the plans and forecasts that it would offer.
fn everything_known(outlook: Outlook<'_>) -> String {
    let (torus, home) = (outlook.torus(), outlook.home());
    let mut known = format!("{:?}", outlook.holdings());
    for pos in (0..torus.width * torus.height).map(|it| at(it % torus.width, it / torus.width)) {
        if outlook.terrain(pos).is_some() {
            let is_there = [
                outlook.building(pos).is_some(),
                outlook.unit_at(pos).is_some(),
                outlook.is_taken(pos),
            ];
            let uses = [outlook.can_site(Kind::Village, pos), outlook.can_gather(pos, Wood)];
            known += &format!("{pos:?}{is_there:?}{uses:?}{:?}", outlook.sighting_at(pos));
        }
    }
    for pos in torus.ring(home, 14) {
        known += &format!("{:?}", outlook.way(Vehicle::Army, home, Goal::On(pos)));
    }
    for (id, unit) in outlook.units() {
        let forecasts: Vec<_> = outlook.sightings().map(|it| outlook.forecast(id, it)).collect();
        known += &format!("{unit:?}{forecasts:?}");
    }
    let unseen = (0..600).map(UnitId).filter(|&id| outlook.unit(id).is_none());
    known.extend(unseen.map(|id| {
        format!(
            "{:?}",
            (outlook.whereabouts(id), outlook.escort(id).soldiers, outlook.riders(id).count())
        )
    }));
    known
}

fn wishes(outlook: Outlook<'_>) -> String {
    let (mut agenda, mut random) = (Agenda::default(), Random::new(0));
    let commands = core::iter::from_fn(|| agenda.next(outlook, Level::Hard));
    format!("{:?}", commands.chain((0..50).map(|_| random.command(outlook))).collect::<Vec<_>>())
}

#[test]
fn nothing_that_is_hidden_from_a_seat_changes_what_it_is_shown_or_what_its_bot_does() {
    let (mut session, mut rng, mut sightings) =
        (fought(1, "hard hard hard", 0), Rng::stream(0, "scramble"), 0);
    for turns in [5, 100, 90, 15, 15, 15, 15] {
        session.run(turns * u64::from(crate::bots::TICKS_PER_TURN), || 0);
        let state = &session.rules().state;
        for seat in state.seats().filter(|&seat| !state.player(seat).standing.is_out) {
            let mut other = state.sibling();
            other.copy_from(state);
            scramble(&mut other, seat, &mut rng);
            let (real, scrambled) = (state.outlook(seat), other.outlook(seat));
            assert!(
                everything_known(real) == everything_known(scrambled),
                "{seat:?} on turn {}",
                state.turn
            );
            assert_eq!(wishes(real), wishes(scrambled));

            let rival = real.rivals().next().unwrap();
            assert_ne!(state.outlook(rival).holdings(), other.outlook(rival).holdings());
            sightings += real.sightings().count();
        }
    }
    assert!(sightings > 30, "the seats hardly met: {sightings}");
}

#[test]
fn a_vehicles_number_does_not_count_those_of_rivals() {
    let mut stage = Stage::at_war(MEADOW);
    (0..5).for_each(|x| _ = stage.as_seat(RIVAL).army(at(x, 0), 1));
    let ours = [0, 1].map(|x| stage.as_seat(SEAT).army(at(x, 8), 1));
    assert_eq!(ours.map(|id| stage.unit(id).number), [1, 2]);
}

#[test]
fn nothing_of_a_rivals_can_be_ordered_or_attacked_unseen() {
    let mut stage = Stage::at_war(MEADOW);
    let ours = stage.army(at(0, 0), 9);
    let (theirs, depot) = (stage.as_seat(RIVAL).army(at(19, 8), 9), stage.depot(at(18, 8)));
    stage.as_seat(SEAT).turns(1);
    assert_eq!(stage.direct(theirs, &[Order::Explore]), Err(Refusal::NoVehicle));
    assert_eq!(stage.give(Command::Detach { unit: theirs, soldiers: 1 }), Err(Refusal::NoVehicle));
    assert_eq!(stage.act(depot, Task::default()), Err(Refusal::NoBuilding));
    // The answer is the same as where there is nothing.
    for target in [
        Target::Vehicle(theirs),
        Target::Vehicle(UnitId(99)),
        Target::Building(depot),
        Target::Building(at(9, 8)),
    ] {
        assert_eq!(stage.direct(ours, &[Order::Attack(target)]), Err(Refusal::NoTarget));
    }
}
