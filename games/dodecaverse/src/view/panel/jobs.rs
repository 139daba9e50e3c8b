//! A common job before it is confirmed: who does it, by which way, and how long that takes.

use super::form::{Form, Turn};
use crate::rules::data::{Good, Kind, MOST_USEFUL_CREW, Vehicle};
use crate::rules::program::Order;
use crate::rules::{Command, Job, Plan, Pos, Stock, Worker, usual_level};
use crate::view::art;
use crate::view::map::Zone;
use pentacade_core::draw::counted;

const MOST_BUILDERS: u32 = 60;

pub fn fill(form: &mut Form<'_, '_>, job: &mut Job) {
    let (outlook, plan) = (form.outlook, form.outlook.plan(*job));
    let base = plan.as_ref().ok().map(|plan| plan.base);
    if let Job::Build { kind, .. } = *job {
        form.text(kind.data().text);
        price(form, kind);
    }
    match &plan {
        Ok(plan) => summary(form, plan, *job),
        Err(refusal) => form.refusal(*refusal),
    }
    let then = if matches!(job, Job::Supply { .. }) { Turn::Back } else { Turn::Close };
    form.offer("Confirm", plan.is_ok().then_some(Command::Start(*job)), then);

    match job {
        Job::Gather { home, crew, .. } => {
            pick_base(form, "Home", home, base, None);
            form.number("Crew", crew, [1, MOST_USEFUL_CREW]);
            form.desk.marks.zone = base.map(|home| Zone::Range(home, outlook.tractor_range()));
        }
        Job::Supply { to, good, from, level } => {
            let Some(building) = outlook.building(*to) else { return };
            if form.pick_good(good, |good| building.cap(good, outlook.lore()) > 0) {
                (*from, *level) = (None, usual_level(building, *good));
            }
            pick_base(form, "From", from, base, Some(*to));
            if building.kind() != Kind::Portal {
                form.number("Keep at least", level, [1, building.cap(*good, outlook.lore())]);
            }
        }
        Job::Build { from, crew, .. } => {
            pick_base(form, "From", from, base, None);
            form.number("Builders", crew, [1, MOST_BUILDERS]);
            form.text("The builders stay on as its workers.");
        }
    }
    if let Ok(plan) = plan {
        form.heading(if plan.repeats {
            "Its route, which you can edit later"
        } else {
            "Its orders"
        });
        for (index, &order) in plan.orders.iter().enumerate() {
            form.text(format_args!("{}. {}", index + 1, form.words.order(order)));
        }
    }
}

/// Shows the building that was chosen for the player, until they choose another.
fn pick_base(
    form: &mut Form<'_, '_>,
    label: &'static str,
    base: &mut Option<Pos>,
    planned: Option<Pos>,
    except: Option<Pos>,
) {
    let mut others = form.outlook.buildings().map(|it| it.pos).filter(|&pos| Some(pos) != except);
    let Some(mut shown) = base.or(planned).or_else(|| others.next()) else { return };
    if form.pick_building(label, &mut shown, |it| it.stands() && Some(it.pos) != except) {
        *base = Some(shown);
    }
}

fn price(form: &mut Form<'_, '_>, kind: Kind) {
    let (outlook, price) = (form.outlook, form.outlook.lore().building_price(kind));
    form.goods(price, ("", Stock::EMPTY));
    let most = |good| {
        outlook.buildings().filter(|it| it.stands()).map(|it| it.store[good]).max().unwrap_or(0)
    };
    for (good, amount) in price.iter().filter(|&(good, amount)| most(good) < amount) {
        let (name, is_coming) =
            (form.words.good(good), outlook.buildings().any(|it| outlook.is_source(it, good)));
        let outlook = if is_coming {
            "The convoy will wait for it"
        } else {
            "Nothing makes or gathers any yet"
        };
        let text = format_args!(
            "No one building has {amount} {name}; the fullest has {}. {outlook}.",
            most(good)
        );
        form.note(art::good(good), text, if is_coming { art::GOLD } else { art::RED });
    }
}

fn summary(form: &mut Form<'_, '_>, plan: &Plan, job: Job) {
    let (outlook, words, ways) = (form.outlook, form.words, &mut form.desk.marks.ways);
    let turns =
        counted(outlook.plan_journey(plan, |way| ways.push(way)).unwrap_or(0).max(1), "turn");
    let (sprite, ink) = (art::vehicle(plan.vehicle)[0], form.ui.theme.text);
    let trip = if plan.repeats { "Its first trip is" } else { "The journey is" };
    match plan.worker {
        Worker::Existing(id) => {
            form.note(sprite, format_args!("{} will do it. {trip} {turns}.", words.unit(id)), ink)
        }
        Worker::New { yard, .. } => {
            let name = match job {
                Job::Build { .. }
                    if plan.orders.iter().any(|it| matches!(it, Order::Hitch { .. })) =>
                {
                    "convoy"
                }
                _ if plan.vehicle == Vehicle::Tractor => "tractor",
                _ if plan.vehicle == Vehicle::Truck => "truck",
                _ => "container ship",
            };
            let price = words.goods(outlook.lore().vehicle_price(plan.vehicle));
            let each = if name == "convoy" { " a truck" } else { "" };
            form.note(
                sprite,
                format_args!(
                    "{} builds a {name} for {price}{each}. {trip} {turns}.",
                    words.place(yard)
                ),
                ink,
            );
        }
    }
    if let Some(crossing) = plan.crossing {
        form.note(
            art::UI_ANCHOR,
            format_args!("{} takes it across.", words.unit(crossing.ship)),
            ink,
        );
    }
    if let (Job::Supply { good, .. }, Some(source)) = (job, outlook.building(plan.base))
        && !outlook.is_source(source, good)
        && !outlook.is_supplied(source.pos, good)
        && (good != Good::People || source.kind() != Kind::Village)
    {
        let text = format_args!(
            "{} has {} {}, and nothing brings it more.",
            source.label,
            source.store[good],
            words.good(good)
        );
        form.note(art::good(good), text, art::GOLD);
    }
}
