//! An order given by hand, with its way and its turns shown before it is confirmed.

use super::form::{Form, Turn};
use super::{orders, soldiers};

use crate::rules::program::{Order, Orders};
use crate::rules::{Command, Unit, UnitId};
use crate::view::art;
use pentacade_core::draw::{Icon, counted};

fn forecast(form: &mut Form<'_, '_>, id: UnitId, orders: Orders) {
    let ways = &mut form.desk.marks.ways;
    let turns = form.outlook.vet(id, &orders, |way| ways.push(way));
    match (turns, orders.last()) {
        (_, None) => {}
        (Err(refusal), _) => form.refusal(refusal),
        (Ok(turns), Some(&last)) => {
            let (what, ink) = (form.words.order(last), form.ui.theme.text);
            match turns {
                0 => form.note(art::UI_WAIT, format_args!("{what}, from where it stands."), ink),
                _ => form.note(
                    art::UI_WAIT,
                    format_args!("{what}: {} away.", counted(turns, "turn")),
                    ink,
                ),
            }
        }
    }
    if let (Ok(_), Some(&Order::Attack(target))) = (turns, orders.last()) {
        soldiers::odds(form, id, target);
    }
    let is_ready = turns.is_ok() && !orders.is_empty();
    form.offer("Confirm", is_ready.then_some(Command::Direct { unit: id, orders }), Turn::Back);
}

pub fn errand(form: &mut Form<'_, '_>, id: UnitId, unit: &Unit, order: &mut Order) {
    forecast(form, id, Orders::of(&[*order]));
    orders::details(form, id, unit, order);
}

/// A move to one tile, or by way of several. A vehicle that is sent onto another joins or attacks it.
pub fn path(form: &mut Form<'_, '_>, id: UnitId, stops: &mut Orders, has_waypoints: &mut bool) {
    let outlook = form.outlook;
    form.desk.wants_tile = true;
    if let Some(pos) = form.desk.tapped.take() {
        let can_join = |other| {
            outlook
                .unit(id)
                .zip(outlook.unit(other))
                .is_some_and(|(it, other)| orders::can_join(it, other))
        };
        let join =
            outlook.unit_at(pos).filter(|&other| other != id && can_join(other)).map(Order::Join);
        let foe = outlook.sighting_at(pos).filter(|_| outlook.escort(id).soldiers > 0);
        if !*has_waypoints {
            stops.clear();
        }
        stops.push(join.or(foe.map(|it| Order::Attack(it.target))).unwrap_or(Order::Move(pos)));
    }
    form.desk.marks.target = stops.last().and_then(Order::place);
    if stops.is_empty() {
        form.note(art::UI_MOVE, "Tap the map where it should go.", form.ui.theme.text);
    }
    forecast(form, id, *stops);
    form.toggle("Follow a path of several taps", has_waypoints);
    if stops.len() > 1 && form.button(Icon::UNDO, "Take back the last") {
        stops.remove(stops.len() - 1);
    }
    if outlook.unit(id).is_some_and(|unit| !unit.route.is_empty() && !unit.paused) {
        form.text("Afterwards it returns to its route, unless you pause that.");
    }
}
