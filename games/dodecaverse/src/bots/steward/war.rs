//! Training soldiers, shipping them, and leading armies and battleships.

use super::expansion::is_spent;
use super::logistics::keep_supplied;
use super::start;
use super::tuning::*;
use crate::rules::data::{Good, Kind, Vehicle};
use crate::rules::program::{Amount, Loading, Order, Orders, Patience, Task, Work};
use crate::rules::{Building, Command, Job, LIMIT, Outlook, Pos, Sighting, Unit, UnitId, Verdict};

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

/// Starts the first route that is lacking, of those from each `source` to the sinks that it `serves`.
fn connect(
    outlook: Outlook<'_>,
    [source, sink]: [Kind; 2],
    (good, level): (Good, u32),
    serves: impl Fn(Pos, Pos) -> bool,
) -> Option<Command> {
    let sources = outlook.standing(source).filter(|it| !is_spent(outlook, it));
    let mut pairs =
        sources.flat_map(|from| outlook.standing(sink).map(move |to| (from.pos, to.pos)));
    pairs.find_map(|(from, to)| {
        let is_lacking = serves(from, to) && outlook.suppliers(to, good).all(|it| it != from);
        is_lacking.then(|| start(outlook, Job::Supply { to, good, from: Some(from), level }))?
    })
}

pub fn recruit(outlook: Outlook<'_>, doctrine: &Doctrine) -> Option<Command> {
    let by_land = |from, to| outlook.are_on_one_land(from, to);
    connect(outlook, [Kind::Village, Kind::Barracks], (Good::People, doctrine.recruits), by_land)
        .or_else(|| {
            connect(outlook, [Kind::Quarry, Kind::Barracks], (Good::Iron, ARMOURY_LEVEL), by_land)
        })
}

pub fn mass_at_a_port(outlook: Outlook<'_>, _: &Doctrine) -> Option<Command> {
    let is_nearest = |from, to| nearest(outlook, Kind::Port, from).is_some_and(|it| it.pos == to);
    connect(outlook, [Kind::Barracks, Kind::Port], (Good::Soldiers, LIMIT), is_nearest)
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

fn march(outlook: Outlook<'_>, id: UnitId, army: &Unit) -> [Option<Order>; 4] {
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

    let mut ships =
        outlook.units().filter(|(_, it)| it.vehicle == Vehicle::Battleship && distance(it) == 1);
    let embark = ships.next().map(|(id, _)| Order::Join(id));
    let foes = foes_ashore(outlook, army.pos);
    let is_outmatched = foes.clone().any(|it| it.is_a_threat() && !can_beat(outlook, id, it));
    if foes.clone().next().is_some() {
        let is_prey = |it: &Sighting| is_foe(outlook, it) && can_beat(outlook, id, it);
        let prey = outlook.rival_to_rout(id, army).or_else(|| outlook.nearest_foe(army, is_prey));
        let rally = join(if is_outmatched { u32::MAX } else { RALLY_DISTANCE });
        return [rally, prey.map(|it| Order::Attack(it.target)), join(u32::MAX), embark];
    }
    let native = outlook.native_of(army.pos);
    let is_hiding = outlook
        .standings()
        .any(|(seat, it)| seat == native && seat != outlook.seat() && !it.is_exposed);
    let search = (is_hiding && outlook.frontier(army.pos).is_some()).then_some(Order::Explore);
    let port = nearest(outlook, Kind::Port, army.pos).map(|it| Order::Garrison(it.pos));
    let mut fleet = outlook
        .units()
        .filter(|(_, it)| it.vehicle == Vehicle::Battleship && search.or(port).is_none());
    let beach = fleet.next().and_then(|(_, ship)| outlook.beach(ship.pos, army.pos));
    [search, port, embark, beach.filter(|&it| it != army.pos).map(Order::Move)]
}

fn sail(outlook: Outlook<'_>, doctrine: &Doctrine, id: UnitId, ship: &Unit) -> [Option<Order>; 4] {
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
            None,
        ];
    }
    let mut offensives = outlook.player().battles.iter().filter(|it| !it.is_defence && it.lost > 0);
    let last_defeat =
        offensives.next_back().filter(|it| it.verdict == Verdict::Lost).map_or(0, |it| it.lost);
    let wave = (doctrine.wave + outlook.turn() / doctrine.turns_per_recruit)
        .max(last_defeat.saturating_mul(doctrine.revenge));
    let share = (doctrine.share_shipped
        + outlook.turn().saturating_sub(doctrine.first_sailing) / TURNS_PER_PERCENT)
        .min(100);
    let ports = outlook.standing(Kind::Port);
    let ready = ports.clone().filter(|port| {
        outlook.turn() >= doctrine.first_sailing
            && port.store[Good::Soldiers] >= wave
            && foes_ashore(outlook, port.pos).next().is_none()
    });
    let load = ready.min_by_key(|it| distance(it.pos)).map(|port| {
        let (good, amount, patience) = (Good::Soldiers, Amount::Percent(share), Patience::None);
        Order::Load(Loading { from: port.pos, good, amount, top_up: None, patience })
    });
    let berth = ports
        .max_by_key(|it| it.store[Good::Soldiers])
        .filter(|it| distance(it.pos) > RALLY_DISTANCE);
    let stranded = outlook.units().map(|(_, it)| it).filter(|it| {
        it.vehicle == Vehicle::Army
            && it.route.is_empty()
            && it.hold[Good::Soldiers] >= LEAST_SALLY
            && outlook.is_shore(it.pos)
    });
    let rescue = stranded.max_by_key(|it| it.hold[Good::Soldiers]).map(|it| Order::Guard(it.pos));
    [load, rescue, berth.map(|it| Order::Move(it.pos)), None]
}
