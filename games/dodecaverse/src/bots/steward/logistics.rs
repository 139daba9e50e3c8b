//! Keeping every building fed, staffed, supplied and at work.

use super::start;
use super::tuning::*;
use crate::rules::data::{Good, Kind, Vehicle};
use crate::rules::program::{Order, Orders, Rule, RuleList, Task, Work};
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
        it.stands() && it.kind().specialises_in(good) && outlook.is_source(it, good)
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

pub fn supply(outlook: Outlook<'_>) -> Option<Command> {
    let homes = outlook.buildings().filter(|it| it.stands() && it.kind().data().eats);
    let has_surplus =
        outlook.standing(Kind::Village).any(|it| it.store[Good::People] >= VILLAGE_SURPLUS);
    let is_leaving = outlook.standing(Kind::Portal).next().is_some();
    homes.into_iter().find_map(|home| {
        let kind = home.kind();
        let food = if kind == Kind::Village { VILLAGE_FOOD_LEVEL } else { FOOD_LEVEL };
        let is_peckish = kind != Kind::Farm && home.store[Good::Food] < food;
        let staff = if kind == Kind::Castle { CASTLE_STAFF } else { STAFF };
        let is_short = kind != Kind::Village
            && has_surplus
            && !is_leaving
            && home.store[Good::People] < staff - 2;
        let listed = SUPPLIES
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

pub fn set_recipes(outlook: Outlook<'_>) -> Option<Command> {
    RECIPES.iter().find_map(|&(kind, each)| {
        outlook.standing(kind).zip(each).find_map(|(building, recipes)| {
            let rules: RuleList = recipes.iter().copied().map(Rule::making).collect();
            (rules != building.rules).then_some(Command::SetRules { at: building.pos, rules })
        })
    })
}

pub fn research(outlook: Outlook<'_>) -> Option<Command> {
    let at = outlook.standing(Kind::University).find(|it| it.ordered.is_none())?.pos;
    let (subject, property) =
        PROJECTS.into_iter().min_by_key(|&(it, how)| outlook.lore().level(it, how))?;
    let task = Task::Work(Work::Research(Project::Improve(subject, property)));
    Some(Command::Act { at, task })
}

/// Scraps a tractor that is done, and a convoy that cannot go on.
pub fn retire_a_vehicle(outlook: Outlook<'_>) -> Option<Command> {
    let is_replaced = |order: &Order| {
        let has_building = |&(good, kind): &(Good, Kind)| {
            matches!(*order, Order::Gather { good: it, .. } if it == good)
                && outlook.standing(kind).next().is_some()
        };
        GATHERED.iter().any(has_building)
    };
    let (unit, retiring) = outlook.units().find(|(_, unit)| {
        let is_stuck = matches!(
            unit.idle.why,
            Some(Refusal::Spent | Refusal::TileTaken | Refusal::OutOfRange)
        );
        let is_scrapping = matches!(unit.errands[..], [Order::Scrap(_)]);
        matches!(unit.vehicle, Vehicle::Truck | Vehicle::Tractor)
            && !is_scrapping
            && (is_stuck || unit.route.iter().any(is_replaced))
    })?;
    Some(Command::Direct { unit, orders: Orders::of(&[Order::Scrap(retiring.home)]) })
}
