//! A vehicle's route, and the editor of one order.

use super::form::{Form, Tone, Turn};
use super::{Page, soldiers};
use crate::rules::data::{GUARD_REACH, Good, Kind, SUPPLY_LEVEL, Vehicle};
use crate::rules::program::{
    Amount, Comparison, Condition, Loading, Order, Orders, Patience, Test,
};
use crate::rules::{Building, Command, List, MAX_CONVOY, Outlook, Unit, UnitId};
use crate::view::art;
use crate::view::map::Zone;
use crate::view::words::order_kind;
use core::fmt::Display;
use pentacade_core::draw::{Icon, counted, phrase};

fn can_call(unit: &Unit, building: &Building) -> bool {
    !unit.vehicle.sails() || building.is_harbour() || !building.stands()
}

/// A truck joins a truck, and an army any vehicle.
pub fn can_join(unit: &Unit, other: &Unit) -> bool {
    let is_convoy = (unit.vehicle, other.vehicle) == (Vehicle::Truck, Vehicle::Truck);
    other.is_on_map() && (is_convoy || unit.vehicle == Vehicle::Army)
}

/// A first draft of each kind of order that suits a vehicle, about what is nearest to it.
pub fn drafts(outlook: Outlook<'_>, id: UnitId, unit: &Unit) -> List<Order, 24> {
    let distance = |pos| outlook.torus().distance(unit.pos, pos);
    let nearest = |suits: &dyn Fn(&Building) -> bool| {
        outlook.buildings().filter(|it| suits(it)).min_by_key(|it| distance(it.pos))
    };
    let stop = nearest(&|it| can_call(unit, it));
    let (at, is_tractor) = (stop.map_or(unit.home, |it| it.pos), unit.vehicle == Vehicle::Tractor);
    let (base, port) =
        (if is_tractor { unit.home } else { at }, nearest(&Building::is_harbour).map(|it| it.pos));
    let loading = |good| Loading {
        from: at,
        good,
        amount: Amount::AllAbove(0),
        top_up: None,
        patience: Patience::ForSome,
    };
    let stocked =
        stop.into_iter().flat_map(|it| it.store.iter()).filter(|&(good, _)| good != Good::People);
    let load = stocked.max_by_key(|&(_, amount)| amount).map(|(good, _)| loading(good));
    let load = load.filter(|&it| Order::Load(it).suits(unit.vehicle));
    let crewing = Loading { amount: Amount::Exactly(unit.crew() + 1), ..loading(Good::People) };
    let yields = |&good: &Good| outlook.can_gather(unit.pos, good).is_ok();
    let partners = outlook.units().filter(|&(other, it)| other != id && can_join(unit, it));
    let low_on_food =
        Condition::of(&[Test::store(Some(at), Good::Food, Comparison::Below, SUPPLY_LEVEL)]);
    let is_armed = outlook.escort(id).soldiers > 0 || unit.vehicle.is_martial();
    let foe = outlook.sightings().min_by_key(|it| distance(it.pos)).filter(|_| is_armed);
    let abroad =
        outlook.rivals().map(|seat| outlook.realm(seat).0).min_by_key(|&pos| distance(pos));
    let all = [
        Some(Order::Move(unit.pos)),
        foe.map(|it| Order::Attack(it.target)),
        Some(Order::Guard(unit.pos)),
        Some(Order::Campaign),
        abroad.map(Order::Invade),
        (is_armed || outlook.standing(Kind::Barracks).next().is_some())
            .then_some(Order::Garrison(at)),
        Some(Order::Gather {
            at: unit.pos,
            good: Good::all().find(yields).unwrap_or(Good::Wood),
            roam: true,
        }),
        if unit.vehicle.is_martial() {
            soldiers::embarkation(outlook, unit).or(Some(Order::Load(loading(Good::Soldiers))))
        } else {
            Some(Order::Load(load.unwrap_or(crewing)))
        },
        Some(Order::Unload(base)),
        Some(Order::Alight { at, keep: 0 }),
        Some(Order::Equip(base)),
        Some(Order::Recall),
        Some(Order::Build { at: unit.pos, kind: Kind::Farm }),
        Some(Order::Hitch { at, trucks: outlook.riders(id).count() as u32 + 2 }),
        partners
            .min_by_key(|(_, it)| (!it.vehicle.is_martial(), distance(it.pos)))
            .map(|(other, _)| Order::Join(other)),
        port.map(|port| Order::Board { port, ship: None }),
        port.map(Order::Embark),
        Some(Order::Land(unit.pos)),
        Some(Order::Explore),
        (unit.vehicle != Vehicle::Army).then_some(Order::Scrap(base)),
        Some(Order::Wait(low_on_food)),
        Some(Order::Jump { when: low_on_food, to: 0 }),
    ];
    all.into_iter().flatten().filter(|order| order.suits(unit.vehicle)).collect()
}

pub fn details(form: &mut Form<'_, '_>, id: UnitId, unit: &Unit, order: &mut Order) {
    let (outlook, words) = (form.outlook, form.words);
    let calls = |building: &Building| can_call(unit, building);
    match order {
        Order::Move(at) | Order::Land(at) => form.pick_tile(at),
        Order::Attack(target) => soldiers::pick_target(form, target),
        Order::Campaign => form.text("It attacks weaker soldiers close by, or else the nearest known rival building, however that is defended. An army that knows of none looks for one."),
        Order::Guard(post) => {
            form.pick_tile(post);
            form.desk.marks.zone = Some(Zone::Range(*post, GUARD_REACH));
            form.text("It attacks any rival vehicle that comes in range, and then returns.");
        }
        Order::Invade(goal) => {
            form.pick_tile(goal);
            form.text("It lands its soldiers on the nearest coast that it knows or finds, as an army on Campaign.");
        }
        Order::Load(loading) => edit_loading(form, unit, loading),
        Order::Unload(at) | Order::Equip(at) | Order::Scrap(at) | Order::Garrison(at) => {
            form.pick_building("At", at, calls);
        }
        Order::Board { port, .. } | Order::Embark(port) => {
            form.pick_building("At", port, Building::is_harbour);
        }
        Order::Alight { at, keep } => {
            form.pick_building("At", at, calls);
            form.number("Passengers to keep", keep, [0, 99]);
        }
        Order::Gather { at, good, roam } => {
            form.pick_tile(at);
            form.pick_good(good, |good| good.data().gather > 0);
            form.toggle("Move on from a spent tile", roam);
        }
        Order::Build { at, kind } => {
            form.pick_tile(at);
            form.pick("What", kind, Kind::all().filter(|it| it.can_be_built() && outlook.has(it.data().martial)), |it| {
                (art::building(it)[0], it.data().name)
            });
            form.text(format_args!(
                "Work starts once the site holds {}.",
                words.goods(outlook.lore().building_price(*kind))
            ));
        }
        Order::Hitch { at, trucks } => {
            form.pick_building("At", at, |it| it.builds(Vehicle::Truck));
            form.number("Trucks in all", trucks, [2, MAX_CONVOY]);
        }
        Order::Join(other) => {
            let partners = outlook.units().filter(|&(it, other)| it != id && can_join(unit, other));
            // An army's likeliest partners come first.
            let [armed, others] = [true, false].map(|is| partners.clone().filter(move |(_, it)| it.vehicle.is_martial() == is));
            let look = |id| (outlook.unit(id).map_or(art::TRUCK, |it| art::vehicle(it.vehicle)[0]), words.unit(id));
            form.pick("Join", other, armed.chain(others).map(|(it, _)| it), look);
            form.text(match unit.vehicle {
                Vehicle::Army => "Its soldiers merge with an army, board a ship from any shore, or ride in a vehicle.",
                _ => "A truck that joins a convoy gives up its own route.",
            });
        }
        Order::Recall => form.text("It flies straight home over anything, and cannot be stopped."),
        Order::Explore => {}
        Order::Wait(until) => form.edit_condition(until, unit.home, true),
        Order::Jump { when, to } => {
            let mut number = u32::from(*to) + 1;
            form.number("To order", &mut number, [1, Orders::CAPACITY as u32]);
            *to = (number - 1) as u8;
            form.edit_condition(when, unit.home, true);
        }
    }
}

fn edit_loading(form: &mut Form<'_, '_>, unit: &Unit, loading: &mut Loading) {
    let draft = *loading;
    form.pick_good(&mut loading.good, |good| {
        Order::Load(Loading { good, ..draft }).suits(unit.vehicle)
    });
    form.pick_building("At", &mut loading.from, |building| can_call(unit, building));
    form.pick_amount(&mut loading.amount);
    let mut is_limited = loading.top_up.is_some();
    if form.toggle("Only to fill the next stop", &mut is_limited) {
        loading.top_up = is_limited.then_some(SUPPLY_LEVEL);
    }
    loading.top_up.iter_mut().for_each(|level| form.number("Fill it to", level, [1, u32::MAX]));
    let patience = [
        (Patience::None, "Don't wait"),
        (Patience::ForSome, "For some"),
        (Patience::ForAll, "For all"),
    ];
    form.heading("If there is too little, wait");
    form.choice("Waiting", &mut loading.patience, &patience);
}

pub fn route(form: &mut Form<'_, '_>, id: UnitId, unit: &Unit) {
    let (outlook, words, ways) = (form.outlook, form.words, &mut form.desk.marks.ways);
    let lap = outlook.journey(unit, &unit.route, |way| ways.push(way));
    match lap {
        _ if unit.route.is_empty() => {
            form.text("A route repeats for ever. Each order includes the journey to its place.")
        }
        Ok(turns) => form.text(format_args!(
            "From here, one lap is {} of travel.",
            counted(turns.max(1), "turn")
        )),
        Err(refusal) => form.refusal(refusal),
    }
    for (index, &order) in unit.route.iter().enumerate() {
        let tone = if index == usize::from(unit.step) { Tone::Chosen } else { Tone::Button };
        let (sprite, name) = order_kind(order);
        let now = if tone == Tone::Chosen { " (now)" } else { "" };
        let detail = phrase(move |f| write!(f, "{}{now}", words.order(order)));
        if form.row(sprite, format_args!("{}. {name}", index + 1), detail, tone) {
            form.open(Page::Step { unit: id, index, order });
        }
    }
    if !unit.route.is_full() && form.button(Icon::PLUS, "Add an order") {
        form.open(Page::Step {
            unit: id,
            index: unit.route.len(),
            order: drafts(outlook, id, unit)[0],
        });
    }
    let mut is_running = !unit.paused;
    if !unit.route.is_empty() && form.toggle("Follow this route", &mut is_running) {
        form.give(Command::Pause { unit: id, paused: !is_running });
    }
    if !unit.route.is_empty() && form.button(Icon::TRASH, "Clear the route") {
        form.give(Command::Adopt { unit: id, from: None, shared: false });
    }
    sharing(form, id, unit);
}

fn sharing(form: &mut Form<'_, '_>, id: UnitId, unit: &Unit) {
    let (outlook, words) = (form.outlook, form.words);
    let shares = |other: &Unit| unit.route_number != 0 && other.route_number == unit.route_number;
    let others = outlook
        .units()
        .filter(|&(other, it)| other != id && it.vehicle == unit.vehicle && !it.route.is_empty());
    let partners = others.clone().filter(|(_, it)| shares(it)).count() as u32;
    if partners > 0 {
        form.note(
            art::UI_CONVOY,
            format_args!("Edits also reach {}.", counted(partners, "other vehicle")),
            art::GOLD,
        );
        if form.button(Icon::COPY, "Make it this one's own") {
            form.give(Command::Adopt { unit: id, from: Some(id), shared: false });
        }
    }
    let models = others.filter(|(_, it)| !shares(it));
    for (label, shared) in
        [("Share", true), ("Copy", false)].into_iter().filter(|_| models.clone().next().is_some())
    {
        let look = |model: Option<UnitId>| {
            (
                art::UI_ROUTE,
                phrase(move |f| match model {
                    Some(id) => words.unit(id).fmt(f),
                    None => f.write_str("Another's route"),
                }),
            )
        };
        let mut from = None;
        if form.pick(label, &mut from, models.clone().map(|(id, _)| Some(id)), look) {
            form.give(Command::Adopt { unit: id, from, shared });
        }
    }
}

pub fn step(form: &mut Form<'_, '_>, id: UnitId, unit: &Unit, index: usize, order: &mut Order) {
    let present = *order;
    form.colored(format_args!("{}.", form.words.order(present)), form.ui.theme.text);
    let kinds = drafts(form.outlook, id, unit).into_iter();
    let kinds =
        kinds.map(|it| if order_kind(it).1 == order_kind(present).1 { present } else { it });
    form.pick("Order", order, kinds, order_kind);
    details(form, id, unit, order);

    let mut orders = unit.route;
    match orders.get_mut(index) {
        Some(old) => *old = *order,
        None => orders.push(*order),
    }
    let ways = &mut form.desk.marks.ways;
    let lap = form.outlook.journey(unit, &orders, |way| ways.push(way));
    lap.err().into_iter().for_each(|refusal| form.refusal(refusal));
    form.offer("Save order", Some(Command::SetRoute { unit: id, orders }), Turn::Back);
    if index < unit.route.len() {
        form.heading("This order");
        if let Some((mut orders, to)) = form.rearrange(orders, index) {
            retarget(&mut orders, index, to);
            form.give(Command::SetRoute { unit: id, orders });
            form.desk.turn = Some(Turn::Back);
        }
    }
}

/// Keeps jumps pointing at the same orders after the one at `from` has moved `to`, or gone.
fn retarget(orders: &mut Orders, from: usize, to: Option<usize>) {
    for order in orders.iter_mut() {
        if let Order::Jump { to: target, .. } = order {
            *target = match (usize::from(*target), to) {
                (old, Some(to)) if old == from => to,
                (old, Some(to)) if old == to => from,
                (old, None) if old > from => old - 1,
                (old, _) => old,
            } as u8;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn jumps_follow_the_orders_that_they_point_at() {
        let jump = |to| Order::Jump { when: Condition::default(), to };
        for (from, to, expected) in
            [(1, Some(2), [0, 2, 1]), (1, None, [0, 1, 1]), (2, None, [0, 1, 2])]
        {
            let mut orders = Orders::of(&[0, 1, 2].map(jump));
            retarget(&mut orders, from, to);
            assert_eq!(orders[..], expected.map(jump));
        }
    }
}
