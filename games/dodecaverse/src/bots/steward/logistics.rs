//! Keeping every building fed, staffed, supplied and at work.

use super::expansion::is_spent;
use super::start;
use super::tuning::*;
use crate::rules::data::{Good, Kind, SUPPLY_RESERVE, Vehicle};
use crate::rules::program::{Loading, Order, Orders, Rule, RuleList, Task, Work};
use crate::rules::research::Project;
use crate::rules::{Building, Command, Job, Outlook, Refusal};

/// Of the buildings that make `good`, the one that fewest routes load it at.
pub fn keep_supplied(
    outlook: Outlook<'_>,
    to: &Building,
    good: Good,
    level: u32,
) -> Option<Command> {
    if outlook.is_supplied(to.pos, good) {
        return None;
    }
    let is_maker = |it: &&Building| {
        it.stands()
            && it.kind().specialises_in(good)
            && outlook.is_source(it, good)
            && !is_spent(outlook, it)
            && outlook.are_on_one_land(it.pos, to.pos)
    };
    let makers = outlook.buildings().filter(is_maker).filter(|it| it.pos != to.pos);
    let customers = |it: &&Building| {
        let orders = outlook.units().flat_map(|(_, unit)| unit.route.iter());
        orders.filter(|order| matches!(order, Order::Load(load) if load.from == it.pos)).count()
    };
    let from = match good {
        Good::People => makers.max_by_key(|it| it.store[good]),
        _ => makers.min_by_key(customers),
    }?
    .pos;
    start(outlook, Job::Supply { to: to.pos, good, from: Some(from), level })
}

pub fn supply(outlook: Outlook<'_>, doctrine: &Doctrine) -> Option<Command> {
    let homes = outlook.buildings().filter(|it| it.stands() && it.kind().data().eats);
    let has_surplus =
        outlook.standing(Kind::Village).any(|it| it.store[Good::People] >= VILLAGE_SURPLUS);
    let is_leaving = outlook.standing(Kind::Portal).next().is_some();
    homes.into_iter().find_map(|home| {
        let kind = home.kind();
        let food = if kind == Kind::Village { VILLAGE_FOOD_LEVEL } else { FOOD_LEVEL };
        let is_peckish = kind != Kind::Farm && home.store[Good::Food] < food;
        let staff = if kind == Kind::Castle { CASTLE_STAFF } else { STAFF };
        let is_short = !matches!(kind, Kind::Village | Kind::Barracks)
            && has_surplus
            && !is_leaving
            && home.store[Good::People] < staff - 2;
        let listed = doctrine
            .supplies
            .iter()
            .filter(|(it, _)| *it == kind)
            .flat_map(|(_, goods)| goods.iter().copied());
        let basics = is_peckish
            .then_some((Good::Food, food))
            .into_iter()
            .chain(is_short.then_some((Good::People, staff)));
        listed.chain(basics).find_map(|(good, level)| keep_supplied(outlook, home, good, level))
    })
}

pub fn set_recipes(outlook: Outlook<'_>, doctrine: &Doctrine) -> Option<Command> {
    doctrine.recipes.iter().find_map(|&(kind, each)| {
        outlook.standing(kind).filter(|it| !is_spent(outlook, it)).zip(each).find_map(
            |(building, recipes)| {
                let rules: RuleList = recipes.iter().copied().map(Rule::making).collect();
                (rules != building.rules).then_some(Command::SetRules { at: building.pos, rules })
            },
        )
    })
}

pub fn research(outlook: Outlook<'_>, doctrine: &Doctrine) -> Option<Command> {
    let at = outlook.standing(Kind::University).find(|it| it.ordered.is_none())?.pos;
    let (subject, property) =
        doctrine.projects.iter().copied().min_by_key(|&(it, how)| outlook.lore().level(it, how))?;
    let task = Task::Work(Work::Research(Project::Improve(subject, property)));
    Some(Command::Act { at, task })
}

/// Scraps a tractor that is done, and a truck or convoy that cannot go on.
pub fn retire_a_vehicle(outlook: Outlook<'_>, _: &Doctrine) -> Option<Command> {
    let is_replaced = |order: &Order| {
        let has_building = |&(good, kind): &(Good, Kind)| {
            matches!(*order, Order::Gather { good: it, .. } if it == good)
                && outlook.standing(kind).next().is_some()
        };
        GATHERED.iter().any(has_building)
    };
    let has_run_dry = |order: &Order| match *order {
        Order::Load(Loading { from, good, .. }) => outlook.building(from).is_some_and(|it| {
            is_spent(outlook, it)
                && it.kind().specialises_in(good)
                && it.store[good] <= SUPPLY_RESERVE
        }),
        _ => false,
    };
    let mut retiring = outlook.units().filter(|(_, unit)| {
        use Refusal::*;
        let is_stuck =
            matches!(unit.idle.why, Some(Spent | TileTaken | OutOfRange | NoBuilding | NoOrders));
        let is_scrapping =
            matches!(unit.errands[..], [Order::Scrap(at)] if outlook.building(at).is_some());
        matches!(unit.vehicle, Vehicle::Truck | Vehicle::Tractor)
            && !is_scrapping
            && (is_stuck || unit.route.iter().any(|it| is_replaced(it) || has_run_dry(it)))
    });
    retiring.find_map(|(id, unit)| {
        let yard = outlook.building(unit.home).or_else(|| outlook.nearest_building(unit.pos))?.pos;
        let orders = Orders::of(&[Order::Scrap(yard)]);
        (outlook.are_on_one_land(unit.pos, yard) && outlook.vet(id, &orders, drop).is_ok())
            .then_some(Command::Direct { unit: id, orders })
    })
}
