//! A vehicle: what it is doing, what it carries and what it can be told.

use super::form::{Form, Tone};
use super::{Page, orders, soldiers};
use crate::rules::data::{Freight, Good, Vehicle};
use crate::rules::program::{Order, Orders};
use crate::rules::{Command, Refusal, Stock, Unit, UnitId};
use crate::view::art;
use crate::view::map::Zone;
use crate::view::words::{Words, order_kind};
use core::fmt::Display;
use pentacade_core::draw::{Icon, counted, phrase};

const FREIGHTS: [Freight; 3] = [Freight::People, Freight::Soldiers, Freight::Cargo];

/// One line on what it is doing, or why it is not.
fn status<'a>(words: Words<'a>, unit: &'a Unit) -> impl Display + Copy + use<'a> {
    phrase(move |f| match (unit.carrier, unit.idle.why, unit.order()) {
        (Some(carrier), ..) => write!(f, "It goes with {}.", words.unit(carrier)),
        _ if unit.flight.is_some() => Refusal::Flying.fmt(f),
        (_, Some(Refusal::Waiting), Some(&Order::Wait(until))) => {
            write!(f, "Waiting until {}.", words.condition(until))
        }
        (_, Some(why), _) => words.refusal(why).fmt(f),
        (_, None, Some(&order)) => write!(f, "{}.", words.order(order)),
        (_, None, None) if unit.route.is_empty() => Refusal::NoOrders.fmt(f),
        (_, None, None) => Refusal::Paused.fmt(f),
    })
}

pub fn is_troubled(unit: &Unit) -> bool {
    unit.carrier.is_none() && unit.idle.needs_player()
}

/// The order that says best what it is for.
fn purpose(unit: &Unit) -> Option<Order> {
    let building = unit.errands.iter().find(|order| matches!(order, Order::Build { .. }));
    let hauling =
        || unit.route.iter().find(|it| matches!(it, Order::Load(_) | Order::Gather { .. }));
    building.or_else(hauling).copied()
}

/// The way out for a vehicle that cannot go on.
fn remedy(form: &mut Form<'_, '_>, id: UnitId, unit: &Unit) {
    if unit.idle.why == Some(Refusal::Spent) {
        form.text(format_args!(
            "Scout more of the same land near {}, and it moves on by itself.",
            form.words.place(unit.home)
        ));
    }
    let (order, home) = (Order::Scrap(unit.home), form.words.place(unit.home));
    let detail = format_args!("Its crew, cargo and price go to {home}");
    if form.outlook.vet(id, &[order], drop).is_ok()
        && form.row(art::UI_SCRAP, "Retire it", detail, Tone::Button)
    {
        form.open(Page::Errand { unit: id, order });
    }
}

pub fn row(form: &mut Form<'_, '_>, id: UnitId, unit: &Unit) {
    let tone = if is_troubled(unit) { Tone::Urgent } else { Tone::Plain };
    let (words, purpose, soldiers) = (form.words, purpose(unit), form.outlook.escort(id).soldiers);
    let sprite = match purpose {
        Some(Order::Load(loading)) => art::good(loading.good),
        Some(Order::Build { kind, .. }) => art::building(kind)[0],
        _ => art::vehicle(unit.vehicle)[0],
    };
    let title = phrase(move |f| {
        match (
            purpose,
            unit.coming_orders()
                .find_map(|it| FREIGHTS.into_iter().find_map(|freight| it.delivers(freight))),
        ) {
            (Some(Order::Build { kind, .. }), _) => {
                write!(f, "{}: builds {}", words.unit(id), kind.data().name)
            }
            (Some(Order::Gather { good, .. }), _) => {
                write!(f, "{}: gathers {}", words.unit(id), words.good(good))
            }
            (Some(Order::Load(it)), Some(to)) if !unit.vehicle.sails() => {
                write!(f, "{}: {} to {}", words.unit(id), words.good(it.good), words.place(to))
            }
            _ if soldiers > 0 => write!(f, "{}: {}", words.unit(id), counted(soldiers, "soldier")),
            _ => words.unit(id).fmt(f),
        }
    });
    if form.row(sprite, title, status(words, unit), tone) {
        form.open(Page::Vehicle(id));
    }
}

pub fn fill(form: &mut Form<'_, '_>, id: UnitId, unit: &Unit) {
    let (outlook, words) = (form.outlook, form.words);
    let (sprite, color) = match unit.idle.why {
        _ if is_troubled(unit) => (art::UI_ALERT, art::RED),
        Some(_) => (art::UI_IDLE, form.ui.theme.muted),
        None => (unit.order().map_or(art::UI_IDLE, |&order| order_kind(order).0), art::GREEN),
    };
    form.note(sprite, status(words, unit), color);
    form.goods(outlook.load_of(id), ("", Stock::EMPTY));
    if let Some(carrier) = unit.carrier {
        return rider(form, id, carrier);
    }
    if is_troubled(unit) && unit.idle.why != Some(Refusal::NoOrders) && !unit.vehicle.is_martial() {
        remedy(form, id, unit);
    }
    soldiers::fighter(form, id, unit);
    if unit.vehicle == Vehicle::Tractor {
        form.desk.marks.zone = Some(Zone::Range(unit.anchor, outlook.tractor_range()));
        let (held, hold) = (unit.cargo_total(), outlook.tractor_hold(&unit.hold));
        form.gauge(
            format_args!("Holds {held} of {hold} for {}", words.place(unit.home)),
            held,
            hold,
        );
    }
    let (coming, ways): (Orders, _) =
        (unit.coming_orders().copied().collect(), &mut form.desk.marks.ways);
    // Whatever part of the way can be found is worth showing.
    let _ = outlook.journey(unit, &coming, |way| ways.push(way));

    if unit.vehicle.sails() && (unit.route.is_empty() || unit.route[..] == [Order::Explore]) {
        let is_exploring = !unit.route.is_empty();
        if form.switch(
            art::UI_SCOUT,
            "Explore the sea",
            "It makes for any volcano that it sights",
            is_exploring,
        ) {
            form.give(Command::SetRoute {
                unit: id,
                orders: (!is_exploring).then_some(Order::Explore).into_iter().collect(),
            });
        }
    }
    let route = phrase(move |f| match unit.route.len() {
        0 => f.write_str("Orders that repeat. It has none."),
        _ if unit.paused => f.write_str("Paused"),
        _ => unit.route.iter().try_for_each(|&order| write!(f, "{}. ", words.order(order))),
    });
    if form.row(art::UI_ROUTE, "Route", route, Tone::Button) {
        form.open(Page::Route(id));
    }
    if !unit.errands.is_empty() {
        form.heading("First, by your order");
        for (index, &order) in unit.errands.iter().enumerate() {
            form.text(format_args!("{}. {}", index + 1, words.order(order)));
        }
        let is_path = unit
            .errands
            .iter()
            .all(|it| matches!(it, Order::Move(_) | Order::Join(_) | Order::Attack(_)));
        if is_path && unit.flight.is_none() && form.button(Icon::UNDO, "Change path") {
            form.open(Page::Path {
                unit: id,
                stops: unit.errands,
                has_waypoints: unit.errands.len() > 1,
            });
        }
        if unit.flight.is_none() && form.button(Icon::CLOSE, "Cancel these orders") {
            form.give(Command::Direct { unit: id, orders: Orders::default() });
        }
    }
    if unit.flight.is_none() {
        commands(form, id, unit);
    }
    if outlook.riders(id).next().is_some() {
        form.heading(if unit.vehicle.sails() { "Passengers" } else { "In its convoy" });
        for (id, unit) in outlook.riders(id).filter_map(|id| Some((id, outlook.unit(id)?))) {
            if form.row(
                art::vehicle(unit.vehicle)[0],
                words.unit(id),
                words.goods(outlook.load_of(id)),
                Tone::Plain,
            ) {
                form.open(Page::Vehicle(id));
            }
        }
    }
    if form.row(
        outlook.terrain(unit.pos).map_or(art::UI_MOVE, art::terrain),
        "This tile",
        words.place(unit.pos),
        Tone::Plain,
    ) {
        form.open(Page::Tile(unit.pos));
    }
}

fn commands(form: &mut Form<'_, '_>, id: UnitId, unit: &Unit) {
    form.heading("Order it once");
    let drafts = orders::drafts(form.outlook, id, unit);
    let once = drafts.into_iter().filter(|it| {
        !matches!(it, Order::Wait(_) | Order::Jump { .. } | Order::Explore | Order::Campaign)
    });
    let half = unit.hold[Good::Soldiers] / 2;
    let split =
        (half > 0).then_some((art::ARMY_0, "Split off", Page::Split { unit: id, soldiers: half }));
    form.links(
        once.map(|order| {
            let page = match order {
                Order::Move(_) => {
                    Page::Path { unit: id, stops: Orders::default(), has_waypoints: false }
                }
                _ => Page::Errand { unit: id, order },
            };
            (order_kind(order).0, order_kind(order).1, page)
        })
        .chain(split),
    );
}

/// A truck of a convoy can leave it, or change to one that stands beside.
fn rider(form: &mut Form<'_, '_>, truck: UnitId, carrier: UnitId) {
    let (outlook, words) = (form.outlook, form.words);
    let Some(leader) =
        outlook.unit(carrier).filter(|it| it.vehicle == Vehicle::Truck && it.is_on_map())
    else {
        return;
    };
    if form.row(art::UI_CONVOY, "Split off", "It takes a free tile beside the convoy", Tone::Button)
    {
        form.give(Command::Split { truck, into: None });
    }
    let beside = outlook.torus().neighbours(leader.pos).filter_map(|pos| outlook.unit_at(pos));
    for other in
        beside.filter(|&id| outlook.unit(id).is_some_and(|it| it.vehicle == Vehicle::Truck))
    {
        if form.row(
            art::TRUCK,
            format_args!("Hand over to {}", words.unit(other)),
            "",
            Tone::Button,
        ) {
            form.give(Command::Split { truck, into: Some(other) });
        }
    }
}
