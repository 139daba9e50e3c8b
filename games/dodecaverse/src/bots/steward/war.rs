//! Training soldiers, shipping them, and leading armies and battleships.

use super::logistics::keep_supplied;
use super::start;
use super::tuning::*;
use crate::rules::data::{Good, Kind, Vehicle};
use crate::rules::program::{Amount, Loading, Order, Orders, Patience, Task, Work};
use crate::rules::{
    Building, Command, Job, LIMIT, Outlook, Pos, Sighting, Unit, UnitId, usual_level,
};

/// What is worth an army's while on the land of `pos`: rivals' buildings and soldiers.
fn foes_ashore(outlook: Outlook<'_>, pos: Pos) -> impl Iterator<Item = &Sighting> + Clone {
    outlook
        .sightings()
        .filter(move |it| is_foe(outlook, it) && outlook.are_on_one_land(it.pos, pos))
}

fn is_foe(outlook: Outlook<'_>, sighting: &Sighting) -> bool {
    let is_ashore = outlook.terrain(sighting.pos).is_some_and(|it| it.data().drive > 0);
    !sighting.is_vehicle() || sighting.is_a_threat() && is_ashore
}

fn nearest(outlook: Outlook<'_>, kind: Kind, pos: Pos) -> Option<&Building> {
    let ashore = outlook.standing(kind).filter(|it| outlook.are_on_one_land(it.pos, pos));
    ashore.min_by_key(|it| outlook.torus().distance(it.pos, pos))
}

/// Gives each `source` a route that takes all the `good` it can spare to a `sink` on its land.
fn drain(outlook: Outlook<'_>, source: Kind, good: Good, sink: Kind) -> Option<Command> {
    let is_drained = |from| {
        outlook.standing(sink).any(|to| outlook.suppliers(to.pos, good).any(|it| it == from))
    };
    outlook.standing(source).filter(|it| !is_drained(it.pos)).find_map(|from| {
        let ashore = outlook.standing(sink).filter(|to| outlook.are_on_one_land(to.pos, from.pos));
        let to = ashore.min_by_key(|to| outlook.suppliers(to.pos, good).count())?;
        let level = if good == Good::People { usual_level(to, good) } else { LIMIT };
        start(outlook, Job::Supply { to: to.pos, good, from: Some(from.pos), level })
    })
}

pub fn recruit(outlook: Outlook<'_>, _: &Doctrine) -> Option<Command> {
    drain(outlook, Kind::Village, Good::People, Kind::Barracks)
}

pub fn mass_at_a_port(outlook: Outlook<'_>, _: &Doctrine) -> Option<Command> {
    drain(outlook, Kind::Barracks, Good::Soldiers, Kind::Port)
}

pub fn launch(outlook: Outlook<'_>, doctrine: &Doctrine) -> Option<Command> {
    let vehicle = Vehicle::Battleship;
    let afloat = outlook.units().filter(|(_, unit)| unit.vehicle == vehicle).count();
    let mut ports = outlook
        .standing(Kind::Port)
        .filter(|_| afloat < doctrine.battleships * outlook.standing(Kind::Port).count());
    let at = ports.find(|port| outlook.can_build(port, vehicle).is_ok())?.pos;
    Some(Command::Act { at, task: Task::Launch { vehicle, like: None } })
}

pub fn mend_walls(outlook: Outlook<'_>, doctrine: &Doctrine) -> Option<Command> {
    let order =
        |building: &Building, work| Some(Command::Act { at: building.pos, task: Task::Work(work) });
    if let Some(damaged) =
        outlook.buildings().find(|it| it.damage > 0 && it.stands() && it.ordered.is_none())
    {
        return order(damaged, Work::Repair);
    }
    let castle = outlook.building(outlook.player().castle).filter(|castle| {
        castle.fortified < doctrine.fortifications && outlook.standing(Kind::Port).next().is_some()
    })?;
    let mut supplies = [Good::Stone, Good::Iron].into_iter();
    supplies
        .find_map(|good| keep_supplied(outlook, castle, good, MASONRY_LEVEL))
        .or_else(|| order(castle, Work::Fortify).filter(|_| castle.ordered.is_none()))
}

/// Raises an army where rivals are ashore, once all its soldiers there are a match for theirs.
pub fn sally(outlook: Outlook<'_>, _: &Doctrine) -> Option<Command> {
    let soldiers = |it: &Building| it.store[Good::Soldiers];
    let garrisons = outlook
        .buildings()
        .filter(|it| soldiers(it) >= LEAST_SALLY && outlook.can_build(it, Vehicle::Army).is_ok());
    let at = garrisons
        .clone()
        .find(|garrison| {
            let is_ashore = |pos| outlook.are_on_one_land(pos, garrison.pos);
            let housed = garrisons.clone().filter(|it| is_ashore(it.pos)).map(soldiers);
            let armies =
                outlook.units().filter(|(_, it)| it.vehicle == Vehicle::Army && is_ashore(it.pos));
            let all = housed
                .chain(armies.map(|(_, it)| it.hold[Good::Soldiers]))
                .fold(0, u32::saturating_add);
            let strongest = foes_ashore(outlook, garrison.pos).max_by_key(|it| it.soldiers());
            strongest.is_some_and(|foe| {
                outlook.force_of(all).against(foe.force.unwrap_or_default()).wins
            })
        })?
        .pos;
    Some(Command::Act { at, task: Task::Raise { amount: Amount::AllAbove(0), like: None } })
}

/// Keeps an army or a battleship on a route of one order: the best that it can follow.
pub fn lead(outlook: Outlook<'_>, doctrine: &Doctrine, id: UnitId, unit: &Unit) -> Option<Command> {
    let choices = match unit.vehicle {
        Vehicle::Army => march(outlook, id, unit),
        Vehicle::Battleship => sail(outlook, doctrine, id, unit),
        _ => return None,
    };
    let is_open = |order: &Order| {
        let is_under_way = unit.route[..] == [*order];
        if is_under_way {
            !unit.idle.needs_player()
        } else {
            outlook.vet(id, &[*order], drop).is_ok()
        }
    };
    let orders: Orders = choices.into_iter().flatten().find(is_open).into_iter().collect();
    (orders != unit.route).then_some(Command::SetRoute { unit: id, orders })
}

fn can_beat(outlook: Outlook<'_>, id: UnitId, foe: &Sighting) -> bool {
    outlook.forecast(id, foe).is_none_or(|forecast| forecast.wins)
}

fn march(outlook: Outlook<'_>, id: UnitId, army: &Unit) -> [Option<Order>; 3] {
    let rank = |it: &Unit| (it.hold[Good::Soldiers], it.number);
    let larger = outlook.units().filter(|(_, it)| {
        it.vehicle == Vehicle::Army
            && rank(it) > rank(army)
            && outlook.are_on_one_land(it.pos, army.pos)
    });
    let distance = |it: &Unit| outlook.torus().distance(it.pos, army.pos);
    let ally = larger.min_by_key(|(_, it)| distance(it));
    let join =
        |within| ally.filter(|(_, it)| distance(it) <= within).map(|(id, _)| Order::Join(id));

    let foes = foes_ashore(outlook, army.pos);
    let is_outmatched = foes.clone().any(|it| it.is_a_threat() && !can_beat(outlook, id, it));
    if foes.clone().next().is_some() {
        let prey = outlook.nearest_foe(army, |it| is_foe(outlook, it) && can_beat(outlook, id, it));
        let rally = join(if is_outmatched { u32::MAX } else { RALLY_DISTANCE });
        return [rally, prey.map(|it| Order::Attack(it.target)), join(u32::MAX)];
    }
    let native = outlook.native_of(army.pos);
    let is_hiding = outlook
        .standings()
        .any(|(seat, it)| seat == native && seat != outlook.seat() && !it.is_exposed);
    let search = (is_hiding && outlook.frontier(army.pos).is_some()).then_some(Order::Explore);
    let mut ships =
        outlook.units().filter(|(_, it)| it.vehicle == Vehicle::Battleship && distance(it) == 1);
    let port = nearest(outlook, Kind::Port, army.pos).map(|it| Order::Garrison(it.pos));
    [search, port, ships.next().map(|(id, _)| Order::Join(id))]
}

fn sail(outlook: Outlook<'_>, doctrine: &Doctrine, id: UnitId, ship: &Unit) -> [Option<Order>; 3] {
    let distance = |pos| outlook.torus().distance(ship.pos, pos);
    if ship.hold[Good::Soldiers] > 0 {
        let known =
            outlook.sightings().filter(|it| !it.is_vehicle()).min_by_key(|it| distance(it.pos));
        let is_offshore = |it: &&Sighting| {
            !outlook.are_on_one_land(it.pos, outlook.realm(outlook.native_of(it.pos)).0)
        };
        let shelling = known.filter(is_offshore).filter(|it| can_beat(outlook, id, it));
        let unknown =
            outlook.rivals().map(|seat| outlook.realm(seat).0).min_by_key(|&pos| distance(pos));
        return [
            shelling.map(|it| Order::Attack(it.target)),
            known.map(|it| Order::Invade(it.pos)),
            unknown.map(Order::Invade),
        ];
    }
    let wave = doctrine.wave + outlook.turn() / doctrine.turns_per_recruit;
    let ports = outlook.standing(Kind::Port);
    let ready = ports.clone().filter(|port| {
        outlook.turn() >= doctrine.first_sailing
            && port.store[Good::Soldiers] >= wave
            && foes_ashore(outlook, port.pos).next().is_none()
    });
    let load = ready.min_by_key(|it| distance(it.pos)).map(|port| {
        let (good, amount, patience) = (Good::Soldiers, Amount::AllAbove(0), Patience::None);
        Order::Load(Loading { from: port.pos, good, amount, top_up: None, patience })
    });
    let berth = ports
        .max_by_key(|it| it.store[Good::Soldiers])
        .filter(|it| distance(it.pos) > RALLY_DISTANCE);
    [load, berth.map(|it| Order::Move(it.pos)), None]
}
