//! Editing what a building spends an action on, for a rule or to do at once.

use super::form::{Form, Turn};
use super::{research, soldiers};
use crate::rules::data::{Good, Kind, Vehicle};
use crate::rules::program::{Amount, Order, Task, Work};
use crate::rules::{Building, Casting, Command, List, Outlook, Pos, Refusal, Stock, Unit, UnitId};
use crate::view::art;
use crate::view::map::Zone;
use crate::view::words::people;
use core::fmt::Display;
use pentacade_core::draw::{Sprite, counted, phrase};

const MOST_SCOUTS: u32 = 24;

/// A first draft of a shipment: what it has most of, to the nearest building that takes that.
pub fn shipment(outlook: Outlook<'_>, from: &Building) -> Option<Task> {
    let good =
        from.store.iter().max_by_key(|&(_, amount)| amount).map_or(Good::Food, |(good, _)| good);
    let others =
        outlook.buildings().filter(|it| it.pos != from.pos && it.cap(good, outlook.lore()) > 0);
    let to = others.min_by_key(|it| outlook.torus().distance(it.pos, from.pos))?.pos;
    Some(Task::Ship { good, amount: Amount::Percent(50), to })
}

/// A first draft of each kind of task that `building` can do.
pub fn drafts(outlook: Outlook<'_>, building: &Building) -> List<Task, 16> {
    let special = [
        Work::Research(research::FIRST_PROJECT),
        Work::Learn,
        Work::Cast(building.pos),
        Work::Upgrade,
        Work::Repair,
        Work::Fortify,
    ];
    let works = building.kind().recipes().map(Work::Make).chain(special);
    let works = works
        .filter(|&work| matches!(outlook.can_do(building, work), Ok(()) | Err(Refusal::Undamaged)))
        .map(Task::Work);
    let launch = building
        .builds(Vehicle::Truck)
        .then_some(Task::Launch { vehicle: Vehicle::Truck, like: None });
    let raise = launch.filter(|_| outlook.is_at_war()).map(|_| soldiers::WHOLE_GARRISON);
    works
        .chain(shipment(outlook, building))
        .chain([Task::default()])
        .chain(launch)
        .chain(raise)
        .collect()
}

pub fn picture(task: Task) -> Sprite {
    match task {
        Task::Work(Work::Make(recipe)) => art::good(recipe.data().makes),
        Task::Work(Work::Research(_) | Work::Learn) => art::UI_RESEARCH,
        Task::Work(Work::Repair) => art::UI_REPAIR,
        Task::Work(Work::Fortify) => art::UI_FORTIFY,
        Task::Raise { .. } => art::ARMY_0,
        Task::Work(_) => art::GOOD_CRYSTALS,
        Task::Scout { .. } => art::UI_SCOUT,
        Task::Ship { .. } => art::UI_LOAD,
        Task::Launch { .. } => art::TRUCK,
    }
}

fn is_same_kind(one: Task, other: Task) -> bool {
    use core::mem::discriminant;
    match (one, other) {
        (Task::Work(Work::Make(_)), _) => one == other,
        (Task::Work(one), Task::Work(other)) => discriminant(&one) == discriminant(&other),
        _ => discriminant(&one) == discriminant(&other),
    }
}

pub fn pick_kind(form: &mut Form<'_, '_>, building: &Building, task: &mut Task) {
    let (words, present) = (form.words, *task);
    let kinds = drafts(form.outlook, building)
        .into_iter()
        .map(|it| if is_same_kind(it, present) { present } else { it });
    form.pick("Do", task, kinds, |task| {
        let name = phrase(move |f| match task {
            Task::Work(Work::Research(_)) => f.write_str("Research"),
            Task::Work(work) => words.work(work).fmt(f),
            Task::Scout { .. } => f.write_str("Scout"),
            Task::Ship { .. } => f.write_str("Ship a good"),
            Task::Launch { .. } => f.write_str("Build a vehicle"),
            Task::Raise { .. } => f.write_str("Raise an army"),
        });
        (picture(task), name)
    });
}

pub fn details(form: &mut Form<'_, '_>, building: &Building, task: &mut Task) {
    let outlook = form.outlook;
    match task {
        Task::Work(Work::Research(project)) => research::compose(form, project),
        Task::Work(Work::Cast(target)) => {
            if let Some(radius) = Casting::of(building).and_then(Casting::radius) {
                form.pick_tile(target);
                form.desk.marks.zone = Some(Zone::Spell(*target, radius));
            }
        }
        Task::Work(_) => {}
        Task::Scout { people, to } => {
            form.number("Scouts", people, [1, MOST_SCOUTS]);
            let mut chooses = to.is_none();
            if form.toggle("Let them choose where", &mut chooses) {
                *to = (!chooses).then(|| {
                    outlook.muster(building, *people, None).map_or(building.pos, |party| party.to)
                });
            }
            to.iter_mut().for_each(|to| form.pick_tile(to));
            form.desk.marks.zone = Some(Zone::Range(building.pos, outlook.scout_range(building)));
        }
        Task::Ship { good, amount, to } => {
            form.pick_good(good, |good| building.kind().accepts(good));
            form.pick_building("To", to, |it| it.pos != building.pos);
            form.pick_amount(amount);
        }
        Task::Launch { vehicle, like } => {
            let kinds = Vehicle::all().filter(|&it| {
                building.builds(it) && it != Vehicle::Army && outlook.has(it.is_martial())
            });
            if form.pick("Kind", vehicle, kinds, |it| (art::vehicle(it)[0], it.data().name)) {
                *like = None;
            }
            pick_model(form, *vehicle, like);
        }
        Task::Raise { amount, like } => {
            form.pick_amount(amount);
            pick_model(form, Vehicle::Army, like);
        }
    }
}

/// The vehicle whose route a new one shares.
fn pick_model(form: &mut Form<'_, '_>, vehicle: Vehicle, like: &mut Option<UnitId>) {
    let words = form.words;
    let models =
        form.outlook.units().filter(|(_, it)| it.vehicle == vehicle && !it.route.is_empty());
    let look = |model: Option<UnitId>| {
        let name = phrase(move |f| match model {
            Some(id) => write!(f, "As {}", words.unit(id)),
            None => f.write_str("None"),
        });
        (art::UI_ROUTE, name)
    };
    form.pick("Route", like, [None].into_iter().chain(models.map(|(id, _)| Some(id))), look);
}

/// A task to do now, with what would come of it.
pub fn act(form: &mut Form<'_, '_>, at: &mut Pos, task: &mut Task) {
    let Some(building) = form.outlook.building(*at) else { return };
    let has_action =
        matches!(task, Task::Work(_)) || building.actions_left(form.outlook.lore()) > 0;
    let outcome = if has_action {
        forecast(form, building, *task)
    } else {
        Err(Refusal::NoActions(building.label))
    };
    outcome.err().into_iter().for_each(|refusal| form.refusal(refusal));
    let then = match task {
        Task::Scout { to: Some(_), .. } => Turn::Close,
        Task::Raise { .. } => form.outlook.parade_ground(*at).map_or(Turn::Back, Turn::Visit),
        _ => Turn::Back,
    };
    form.offer("Confirm", outcome.is_ok().then_some(Command::Act { at: *at, task: *task }), then);
    details(form, building, task);
    if matches!(task, Task::Scout { .. }) {
        form.pick_building("From", at, |it| it.stands() && it.kind() != Kind::Portal);
    }
}

fn forecast(form: &mut Form<'_, '_>, building: &Building, task: Task) -> Result<(), Refusal> {
    let (outlook, words, ink) = (form.outlook, form.words, form.ui.theme.text);
    match task {
        Task::Work(work) => {
            outlook.can_do(building, work)?;
            if let Some(casting) = Casting::of(building).filter(|_| work != Work::Repair) {
                let (data, price) = (casting.spell.data(), casting.price(work));
                let turns = (u64::from(price) * 100)
                    .div_ceil(outlook.work_rate(building, work).max(1).into());
                form.note(art::spell(casting.spell), data.text, ink);
                form.text(format_args!(
                    "That burns {price} crystals as they arrive, in {} at the quickest.",
                    counted(turns.min(9999) as u32, "turn")
                ));
                if outlook.is_at_war() && data.radius > 0 && work != Work::Upgrade {
                    form.text(
                        "Every house sees where it is aimed, for a turn before it can begin.",
                    );
                }
                if data.turns > 0 && work != Work::Upgrade {
                    form.text(format_args!(
                        "It adds {}% for {}.",
                        casting.strength() - 100,
                        counted(data.turns, "turn")
                    ));
                }
            }
        }
        Task::Scout { people: wanted, to } => {
            let party = outlook.muster(building, wanted, to)?;
            form.desk.marks.ways.push(party.way());
            form.desk.marks.tiles = outlook.findings(&party).collect();
            let (who, turns) = (people(party.people), counted(party.turns, "turn"));
            form.note(
                art::SCOUTS_0,
                format_args!("{who} will go, and be back in {turns}. Each surveys one tile."),
                ink,
            );
        }
        Task::Ship { good, amount, to } => {
            let (ways, amount) = (&mut form.desk.marks.ways, amount.of(building.store[good]));
            let mut trip = |vehicle| {
                let unit = Unit::sketch(vehicle, building.pos, building.pos);
                outlook.journey(&unit, &[Order::Move(to)], |way| ways.push(way))
            };
            let turns = trip(Vehicle::Truck).or_else(|why| {
                if building.is_harbour() { trip(Vehicle::ContainerShip) } else { Err(why) }
            })?;
            if amount == 0 {
                return Err(Refusal::NoneToSpare { at: building.label, good });
            }
            let (what, turns) = (words.good(good), counted(turns.max(1), "turn"));
            form.note(
                art::TRUCK_LOADED,
                format_args!("{amount} {what} will reach {} in {turns}.", words.place(to)),
                ink,
            );
            form.text("An idle vehicle at the door takes it. Otherwise a truck is built here for the trip.");
        }
        Task::Raise { amount, .. } => {
            let (soldiers, good) = (amount.of(building.store[Good::Soldiers]), Good::Soldiers);

            form.note(
                art::ARMY_0,
                format_args!("{} will march out.", counted(soldiers, "soldier")),
                ink,
            );
            outlook.can_build(building, Vehicle::Army)?;
            if soldiers == 0 {
                return Err(Refusal::NoneToSpare { at: building.label, good });
            }
        }
        Task::Launch { vehicle, .. } => {
            let mut price: Stock = outlook.lore().vehicle_price(vehicle);
            price[Good::People] = vehicle.data().crew;
            form.note(art::vehicle(vehicle)[0], vehicle.data().text, ink);
            form.goods(price, ("", Stock::EMPTY));
            outlook.can_build(building, vehicle)?;
        }
    }
    Ok(())
}
