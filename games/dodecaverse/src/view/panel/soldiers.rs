//! The parts of the seat's own pages that are about walls and soldiers.

use super::form::{Form, Tone, Turn};
use super::rivals::{aims, arms};
use super::{Page, works};
use crate::rules::data::*;
use crate::rules::program::{Amount, Loading, Order, Orders, Patience, Rule, Task, Work};
use crate::rules::{Building, Command, Outlook, Refusal, Target, Unit, UnitId};
use crate::view::words::{house, order_kind, short};
use crate::view::{art, news};
use core::mem::discriminant;
use pentacade_core::draw::counted;

pub const WHOLE_GARRISON: Task = Task::Raise { amount: Amount::Percent(100), like: None };

/// What needs the player's eye first on a building's page.
pub fn alarms(form: &mut Form<'_, '_>, building: &Building) {
    if form.outlook.is_besieged(building) {
        form.note(art::CLASH_0, "Rival soldiers are at its walls.", art::RED);
    }
    aims(form, building.pos);
    let soldiers = building.store[Good::Soldiers];
    let title = "Raise an army";
    if soldiers > 0
        && building.stands()
        && form.row(
            art::ARMY_0,
            title,
            format_args!("From its {}", counted(soldiers, "soldier")),
            Tone::Button,
        )
    {
        form.open(Page::Act { at: building.pos, task: WHOLE_GARRISON });
    }
}

pub fn walls(form: &mut Form<'_, '_>, building: &Building) {
    let (outlook, words, at) = (form.outlook, form.words, building.pos);
    let (left, full) = (
        outlook.walls_left(building),
        outlook.full_walls(building).saturating_add(building.fortified),
    );
    form.heading("Defence");
    form.gauge(format_args!("Walls: {} of {}", short(left), short(full)), left, full);
    if building.damage > 0 {
        let is_ordered = building.ordered == Some(Work::Repair);
        if form.switch(
            art::UI_REPAIR,
            "Repair",
            "It takes only work, and no rival at the walls",
            is_ordered,
        ) {
            form.give(if is_ordered {
                Command::Rest { at }
            } else {
                Command::Act { at, task: Task::Work(Work::Repair) }
            });
        }
    }
    if outlook.can_do(building, Work::Fortify).is_ok() {
        let detail = format_args!(
            "Each {} add {WALLS_PER_FORTIFICATION}, without limit",
            words.goods(FORTIFICATION)
        );
        let (rule, present) =
            (Rule::always(Task::Work(Work::Fortify)), building.rule_for(Work::Fortify));
        works::rule_switch(form, building, (art::UI_FORTIFY, "Fortify", detail), rule, present);
    }
}

/// Loading all the soldiers of the building that has most, of those that a vehicle can call at.
pub fn embarkation(outlook: Outlook<'_>, unit: &Unit) -> Option<Order> {
    let stops = outlook.buildings().filter(|it| match unit.vehicle.sails() {
        true => it.is_harbour(),
        false => outlook.are_on_one_land(it.pos, unit.pos),
    });
    let from = stops
        .filter(|it| it.store[Good::Soldiers] > 0)
        .max_by_key(|it| it.store[Good::Soldiers])?
        .pos;
    let (good, amount, patience) = (Good::Soldiers, Amount::AllAbove(0), Patience::ForSome);
    Some(Order::Load(Loading { from, good, amount, top_up: None, patience }))
}

/// At the top of the page of a vehicle that has soldiers, or is meant for them.
pub fn fighter(form: &mut Form<'_, '_>, id: UnitId, unit: &Unit) {
    let (outlook, force) = (form.outlook, form.outlook.escort(id));
    if force.soldiers > 0 {
        form.text(arms(force));
    }
    aims(form, unit.pos);
    if unit.vehicle == Vehicle::Army
        && matches!(unit.route[..], [] | [Order::Campaign | Order::Guard(_)])
    {
        for (order, title, detail) in [
            (Order::Campaign, "Campaign", "It finds rival buildings, and takes one after another"),
            (Order::Guard(unit.pos), "Stand guard", "It attacks any rival that comes near here"),
        ] {
            let is_on = unit.route.iter().any(|it| discriminant(it) == discriminant(&order));
            if form.switch(order_kind(order).0, title, detail, is_on) {
                form.give(Command::SetRoute {
                    unit: id,
                    orders: (!is_on).then_some(order).into_iter().collect(),
                });
            }
        }
    }
    if unit.vehicle != Vehicle::Battleship {
        return;
    }
    if let Some(order) = embarkation(outlook, unit)
        && form.row(art::GOOD_SOLDIERS, "Take on soldiers", form.words.order(order), Tone::Button)
    {
        form.open(Page::Errand { unit: id, order });
    }
    let invasion = |seat| {
        let known = outlook
            .sightings()
            .filter(|it| it.owner() == seat && !it.is_vehicle())
            .map(|it| it.pos);
        let goal = known.min_by_key(|&pos| outlook.torus().distance(unit.pos, pos));
        Order::Invade(goal.unwrap_or(outlook.realm(seat).0))
    };
    for seat in outlook.rivals().filter(|_| force.soldiers > 0) {
        let order = invasion(seat);
        if form.row(
            art::house(seat).0,
            format_args!("Invade {}", house(seat)),
            form.words.order(order),
            Tone::Button,
        ) {
            form.open(Page::Errand { unit: id, order });
        }
    }
    let nearest = outlook
        .rivals()
        .min_by_key(|&seat| outlook.torus().distance(unit.pos, outlook.realm(seat).0));
    let port = outlook
        .standing(Kind::Port)
        .max_by_key(|it| (outlook.is_supplied(it.pos, Good::Soldiers), it.store[Good::Soldiers]));
    let is_on = matches!(unit.route[..], [Order::Load(_), Order::Invade(_)]);
    if let Some((seat, port)) = nearest.zip(port).filter(|_| is_on || unit.route.is_empty()) {
        let (good, amount, patience) =
            (Good::Soldiers, Amount::Exactly(INVASION_WAVE), Patience::ForAll);
        let route = [
            Order::Load(Loading { from: port.pos, good, amount, top_up: None, patience }),
            invasion(seat),
        ];
        let detail =
            format_args!("It fetches {INVASION_WAVE} soldiers at a time from {}", port.label);
        if form.switch(art::UI_INVADE, "Keep invading", detail, is_on) {
            form.give(Command::SetRoute {
                unit: id,
                orders: Orders::of(&route[..if is_on { 0 } else { 2 }]),
            });
        }
    }
}

/// How an attack would go.
pub fn odds(form: &mut Form<'_, '_>, id: UnitId, target: Target) {
    let Some(sighting) = form.outlook.sighting(target) else { return };
    let forecast = form.outlook.forecast(id, sighting);
    let color = forecast.map_or(art::GOLD, |it| if it.wins { art::GREEN } else { art::RED });
    form.desk.marks.target = Some(sighting.pos);
    form.note(art::CLASH_0, news::forecast(forecast), color);
    if forecast.is_some() {
        form.text("There are no dice. Only reinforcements, research or magic can change that.");
    }
}

/// From a list, or by a tap on the map.
pub fn pick_target(form: &mut Form<'_, '_>, target: &mut Target) {
    let (outlook, words) = (form.outlook, form.words);
    let look = |it| {
        (outlook.sighting(it).map_or(art::UI_EYE, |it| art::house(it.owner()).0), words.target(it))
    };
    form.pick("Target", target, outlook.sightings().map(|it| it.target), look);
    form.desk.wants_tile = true;
    *target = form
        .desk
        .tapped
        .take()
        .and_then(|pos| outlook.sighting_at(pos))
        .map_or(*target, |it| it.target);
}

pub fn split(form: &mut Form<'_, '_>, id: UnitId, unit: &Unit, soldiers: &mut u32) {
    let place = form.outlook.can_detach(id, *soldiers);
    form.desk.marks.target = place.ok();
    match place {
        Ok(_) => form.note(
            art::ARMY_0,
            "They form an army of their own on the marked tile.",
            form.ui.theme.text,
        ),
        Err(Refusal::NoSpace) if unit.vehicle.sails() => {
            form.note(art::UI_ALERT, "The ship has to lie beside a shore.", art::RED)
        }
        Err(refusal) => form.refusal(refusal),
    }
    form.number("Soldiers", soldiers, [1, unit.hold[Good::Soldiers]]);
    form.offer(
        "Confirm",
        place.ok().map(|_| Command::Detach { unit: id, soldiers: *soldiers }),
        Turn::Back,
    );
}
