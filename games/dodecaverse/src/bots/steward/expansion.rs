//! Scouting, gathering and building on the home continent.

use super::start;
use super::tuning::*;
use crate::rules::data::{Good, Kind, TRACTOR_CREW, Terrain, Vehicle};
use crate::rules::program::{Order, Task};
use crate::rules::{Building, Command, Goal, Job, Outlook, Pos, Survey};

pub fn is_spent(outlook: Outlook<'_>, building: &Building) -> bool {
    outlook.survey(building.pos).is_some_and(|survey| outlook.reserve(&survey, true) == 0)
}

fn is_under_way(outlook: Outlook<'_>) -> bool {
    let is_at_home = |pos| outlook.are_on_one_land(pos, outlook.player().castle);
    outlook.planned().any(|(pos, _)| is_at_home(pos))
        || outlook.buildings().any(|it| !it.stands() && is_at_home(it.pos))
}

/// One that has spent its tile is built again.
fn next_building(outlook: Outlook<'_>, doctrine: &Doctrine) -> Option<Kind> {
    let at_home = outlook.buildings().filter(|it| outlook.native_of(it.pos) == outlook.seat());
    let count =
        |kind| at_home.clone().filter(|it| it.kind() == kind && !is_spent(outlook, it)).count();
    let order = doctrine.build_order;
    let wanted = |index, kind| order[..=index].iter().filter(|&&it| it == kind).count();
    let due = order.iter().enumerate().find(|&(index, &kind)| count(kind) < wanted(index, kind));
    let wants_pylon = !outlook.is_at_war()
        && outlook.standing(Kind::Station).next().is_some()
        && count(Kind::Pylon) == 0;
    due.map(|(_, &kind)| kind).or(wants_pylon.then_some(Kind::Pylon))
}

fn is_reachable(outlook: Outlook<'_>, pos: Pos) -> bool {
    outlook.way(Vehicle::Truck, outlook.player().castle, Goal::On(pos)).is_some()
}

/// Whether the terrain alone promises a place for `kind`. A Port needs the open sea.
fn looks_right(outlook: Outlook<'_>, kind: Kind, pos: Pos) -> bool {
    let (torus, terrain) = (outlook.torus(), outlook.terrain(pos));
    let has_sea = |pos| outlook.terrain(pos).is_none_or(|it| it == Terrain::Sea);
    match kind {
        Kind::Sawmill => terrain == Some(Terrain::Forest),
        Kind::Quarry => terrain == Some(Terrain::Mountain) && is_remote_enough(outlook, kind, pos),
        Kind::Port => {
            let is_water = |&pos: &Pos| outlook.terrain(pos).is_some_and(Terrain::is_water);
            let mut water = torus.neighbours(pos).filter(is_water);
            terrain == Some(Terrain::Plains)
                && water.clone().count() >= 3
                && water.all(|pos| torus.square(pos, 3).any(has_sea))
        }
        _ => terrain == Some(Terrain::Plains),
    }
}

fn best_tile(outlook: Outlook<'_>, worth: impl Fn(&Survey<'_>) -> Option<u32>) -> Option<Pos> {
    let (torus, castle) = (outlook.torus(), outlook.player().castle);
    let scored = torus.square(castle, SEARCH_RADIUS).filter_map(|pos| {
        let worth = worth(&outlook.survey(pos)?)? as i32;
        Some((worth - DISTANCE_PENALTY * torus.distance(castle, pos) as i32, pos))
    });
    scored.max_by_key(|&(score, _)| score).map(|(_, pos)| pos)
}

/// In an Escape, every Quarry but the first is for oil and crystals.
fn digs_deep(outlook: Outlook<'_>, kind: Kind) -> bool {
    kind == Kind::Quarry && !outlook.is_at_war() && outlook.standing(kind).next().is_some()
}

fn is_remote_enough(outlook: Outlook<'_>, kind: Kind, pos: Pos) -> bool {
    let is_waiting = outlook.turn() < LAST_PROSPECTING_TURN;
    !digs_deep(outlook, kind)
        || !is_waiting
        || outlook.torus().distance(outlook.player().castle, pos) >= DEEP_QUARRY_DISTANCE
}

fn site_for(outlook: Outlook<'_>, kind: Kind) -> Option<Pos> {
    let is_deep = digs_deep(outlook, kind);
    best_tile(outlook, |survey| {
        let is_crowded = outlook
            .torus()
            .neighbours(survey.pos)
            .filter(|&pos| outlook.building(pos).is_some())
            .count()
            > 1;
        let suits =
            outlook.can_site(kind, survey.pos).is_ok() && looks_right(outlook, kind, survey.pos);
        let yields = match kind {
            Kind::Farm | Kind::Village => survey.yield_of(Good::Food),
            Kind::Sawmill => survey.yield_of(Good::Wood),
            Kind::Quarry => survey.yield_of(if is_deep { Good::Crystals } else { Good::Iron }),
            _ => 100,
        };
        (suits && !is_crowded && is_reachable(outlook, survey.pos))
            .then(|| yields * survey.favour(kind) / 100)
    })
}

fn patch_for(outlook: Outlook<'_>, good: Good) -> Option<Pos> {
    best_tile(outlook, |survey| {
        let is_near = outlook.torus().distance(outlook.player().castle, survey.pos)
            <= outlook.tractor_range();
        let is_worked = outlook.units().any(|(_, unit)| unit.patch == Some(survey.pos));
        let is_open = outlook.can_gather(survey.pos, good).is_ok();
        (is_near && is_open && !is_worked).then(|| survey.yield_of(good))
    })
}

fn is_gathered(outlook: Outlook<'_>, good: Good) -> bool {
    let gathers = |order: &Order| matches!(*order, Order::Gather { good: it, .. } if it == good);
    outlook.units().any(|(_, unit)| unit.route.iter().any(gathers))
}

/// The goods that want a tractor.
fn ungathered(outlook: Outlook<'_>) -> impl Iterator<Item = (Good, Kind)> {
    let wanted =
        GATHERED.into_iter().filter(move |&(_, kind)| outlook.standing(kind).next().is_none());
    wanted.filter(move |&(good, _)| !is_gathered(outlook, good))
}

pub fn scout(outlook: Outlook<'_>, doctrine: &Doctrine) -> Option<Command> {
    if outlook.parties().next().is_some() {
        return None;
    }
    let for_tractors = ungathered(outlook).find(|&(good, _)| patch_for(outlook, good).is_none());
    let for_building =
        || next_building(outlook, doctrine).filter(|&kind| site_for(outlook, kind).is_none());
    let kind = for_tractors.map(|(_, kind)| kind).or_else(for_building)?;
    let is_new = |&pos: &Pos| outlook.awaits_scouts(pos) && looks_right(outlook, kind, pos);
    let promising = outlook.torus().square(outlook.player().castle, SEARCH_RADIUS).filter(is_new);
    promising.take(TRIES).find_map(|to| {
        let home =
            outlook.buildings().find(|home| outlook.muster(home, SCOUTS, Some(to)).is_ok())?;
        Some(Command::Act { at: home.pos, task: Task::Scout { people: SCOUTS, to: Some(to) } })
    })
}

pub fn gather(outlook: Outlook<'_>, _: &Doctrine) -> Option<Command> {
    ungathered(outlook).find_map(|(good, _)| {
        let (at, home) = (patch_for(outlook, good)?, Some(outlook.player().castle));
        start(outlook, Job::Gather { at, good, home, crew: TRACTOR_CREW })
    })
}

/// Whether one building or another has each part of the price of `kind`.
pub fn is_affordable(outlook: Outlook<'_>, kind: Kind) -> bool {
    let price = outlook.lore().building_price(kind);
    price.iter().all(|(good, amount)| outlook.buildings().any(|it| it.store[good] >= amount))
}

pub fn build(outlook: Outlook<'_>, doctrine: &Doctrine) -> Option<Command> {
    let is_due = (outlook.turn() - 1).is_multiple_of(doctrine.building_gap);
    let kind = next_building(outlook, doctrine)
        .filter(|&kind| is_due && !is_under_way(outlook) && is_affordable(outlook, kind))?;
    start(
        outlook,
        Job::Build { at: site_for(outlook, kind)?, kind, from: None, crew: kind.data().builders },
    )
}
