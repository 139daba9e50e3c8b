//! A building or a site: how it is, what it holds, what it needs and what it can do.

use super::form::{Form, MAX_ROWS, Tone};
use super::tile::SCOUTS;
use super::{Page, soldiers, tasks, tile, vehicle, works};
use crate::rules::data::*;
use crate::rules::program::{Task, Work};
use crate::rules::{Building, Command, Job, Outlook, Refusal, Stock, Unit, usual_level};
use crate::view::art;
use crate::view::words::Words;
use core::fmt::Display;
use pentacade_core::draw::{Icon, counted, phrase};

/// Food for fewer turns than this is worth a warning.
const LOW_FOOD_TURNS: u32 = 10;

/// A new Pylon has not tried to work yet, so the rules have noted no reason.
fn why_idle(building: &Building) -> Option<Refusal> {
    let is_unset = building.kind() == Kind::Pylon && building.stands() && building.spell.is_none();
    building.idle.why.or(is_unset.then_some(Refusal::NoSpell))
}

/// One line on how it is.
pub fn status<'a>(words: Words<'a>, building: &'a Building) -> impl Display + Copy + use<'a> {
    phrase(move |f| match why_idle(building) {
        _ if building.hungry_turns > HUNGRY_TURNS_BEFORE_DEATH => {
            f.write_str("Its people are starving.")
        }
        _ if building.hungry_turns > 0 => {
            let left = counted(HUNGRY_TURNS_BEFORE_DEATH + 1 - building.hungry_turns, "turn");
            write!(f, "Out of food, so work is slow. Deaths begin in {left}.")
        }
        Some(Refusal::NoRuleApplies)
            if building
                .rules
                .iter()
                .all(|it| matches!(it.then[..], [Task::Work(Work::Make(_))])) =>
        {
            f.write_str("Resting: it holds all that its rules ask for.")
        }
        Some(Refusal::AlreadyLearned) if building.kind() == Kind::Station => {
            f.write_str("It has learned its spell.")
        }
        Some(Refusal::NoRules) => f.write_str("It has no work of its own to do."),
        Some(why) => words.refusal(why).fmt(f),
        None if building.kind() == Kind::Portal => f.write_str(Kind::Portal.data().text),
        None if building.stands() => f.write_str("At work."),
        None => f.write_str("Being built."),
    })
}

pub fn is_troubled(building: &Building) -> bool {
    building.hungry_turns > 0 || building.idle.needs_player()
}

pub fn row(form: &mut Form<'_, '_>, building: &Building, detail: impl Display + Copy) {
    let tone = if is_troubled(building) { Tone::Urgent } else { Tone::Plain };
    if form.row(art::building(building.kind())[0], building.label, detail, tone) {
        form.open(Page::Building(building.pos));
    }
}

pub fn fill(form: &mut Form<'_, '_>, building: &Building) {
    let (outlook, at) = (form.outlook, building.pos);
    let (sprite, color) = match why_idle(building) {
        _ if building.hungry_turns > 0 => (art::UI_HUNGRY, art::RED),
        _ if building.idle.needs_player() => (art::UI_ALERT, art::RED),
        Some(_) => (art::UI_IDLE, form.ui.theme.muted),
        None => (art::UI_RULES, art::GREEN),
    };
    form.note(sprite, status(form.words, building), color);
    if building.kind() == Kind::Portal {
        let (escaped, wanted) = (outlook.player().escaped(), outlook.escapees());
        form.gauge(format_args!("{escaped} of {wanted} have escaped"), escaped, wanted);
    }
    form.goods(building.store, ("+", building.incoming));
    soldiers::alarms(form, building);
    larder(form, building);
    needs(form, building);
    match building.site {
        Some(site) => construction(form, building, site.work, site.truck.is_some()),
        None if building.kind() == Kind::Portal => {}
        None => {
            works::fill(form, building);
            actions(form, building);
            if outlook.is_at_war() {
                soldiers::walls(form, building);
            }
        }
    }
    if let Some(survey) =
        outlook.survey(at).filter(|it| it.terrain.data().firm && building.kind() != Kind::Portal)
    {
        tile::qualities(form, &survey, true);
    }

    let calls = |unit: &Unit| unit.coming_orders().any(|order| order.place() == Some(at));
    let callers = outlook.units().filter(|(_, unit)| unit.carrier.is_none() && calls(unit));
    if callers.clone().next().is_some() {
        form.heading("Vehicles that call here");
        callers.clone().take(MAX_ROWS).for_each(|(id, unit)| vehicle::row(form, id, unit));
        form.overflow(callers.count());
    }
}

fn larder(form: &mut Form<'_, '_>, building: &Building) {
    let (outlook, appetite) = (form.outlook, form.outlook.appetite(building));
    let is_provided =
        outlook.is_source(building, Good::Food) || outlook.is_supplied(building.pos, Good::Food);
    let foraged = if building.kind() == Kind::Castle { FORAGE[Good::Food] * 100 } else { 0 };
    if appetite > foraged
        && building.hungry_turns == 0
        && !is_provided
        && building.kind() != Kind::Village
    {
        let turns =
            (u64::from(building.store[Good::Food]) * 100 / u64::from(appetite - foraged)) as u32;
        let color = if turns < LOW_FOOD_TURNS { art::RED } else { form.ui.theme.muted };
        form.note(
            art::GOOD_FOOD,
            format_args!("Its food lasts {}.", counted(turns, "turn")),
            color,
        );
    }
}

/// The goods that its work and its people use.
fn wants(outlook: Outlook<'_>, building: &Building) -> Stock {
    let (kind, mut wanted) = (building.kind(), Stock::EMPTY);
    if let Some(site) = building.site {
        let lacking = outlook
            .lore()
            .building_price(kind)
            .iter()
            .filter(|&(good, amount)| building.expected(good) < amount);
        lacking.filter(|_| site.work.is_none()).for_each(|(good, amount)| wanted[good] = amount);
        return wanted;
    }
    let ruled = building.rules.iter().flat_map(|rule| rule.then);
    for task in ruled.chain(building.ordered.map(Task::Work)) {
        if let Task::Work(work) = task
            && (work != Work::Learn || building.idle.why != Some(Refusal::AlreadyLearned))
        {
            wanted.count_all(&outlook.inputs(building, work));
        }
    }
    match kind {
        Kind::Port => {
            let ship = if outlook.is_at_war() { Vehicle::Battleship } else { Vehicle::TruckShip };
            wanted.count_all(&ship.data().cost);
            wanted[Good::Soldiers] = outlook.is_at_war().into();
            // What the stations are waiting for leaves from here.
            outlook
                .standing(Kind::Station)
                .for_each(|station| wanted.count_all(&wants(outlook, station)));
        }
        Kind::Pylon => wanted[Good::Crystals] = 1,
        Kind::Castle => {
            wanted[Good::Soldiers] = outlook.standing(Kind::Barracks).next().is_some().into()
        }
        _ => {}
    }
    wanted[Good::Food] += u32::from(kind.data().eats);
    wanted[Good::People] = u32::from(
        kind != Kind::Station && (kind != Kind::Village || building.store[Good::People] == 0),
    );
    wanted
}

/// A button for each good that it uses, and that nothing brings or makes here yet.
fn needs(form: &mut Form<'_, '_>, building: &Building) {
    let (outlook, words, to) = (form.outlook, form.words, building.pos);
    let wanted = wants(outlook, building);
    let is_short = |good| {
        building.idle.why.and_then(Refusal::lacking) == Some(good)
            || good == Good::Food && building.hungry_turns > 0
    };
    let is_unmet = |&good: &Good| {
        let is_own =
            outlook.is_source(building, good) && (good != Good::People || building.store[good] > 0);
        building.kind() == Kind::Portal
            || is_short(good)
            || !is_own && !outlook.is_supplied(to, good)
    };
    let (others, people) = (
        wanted.iter().filter(|it| it.0 != Good::People),
        wanted.iter().filter(|it| it.0 == Good::People),
    );
    let unmet = others.chain(people).map(|(good, _)| good).filter(is_unmet);
    let look = |good| {
        // By another name, the goal does not go on asking for what is on its way.
        let is_served = building.kind() != Kind::Portal && outlook.is_supplied(to, good);
        let verb = if is_served { "More" } else { "Supply" };
        (art::good(good), phrase(move |f| write!(f, "{verb} {}", words.good(good))))
    };
    if let Some(good) = form.grid(unmet, look, is_short) {
        let level = if building.stands() { usual_level(building, good) } else { wanted[good] };
        form.open(Page::Job(Job::Supply { to, good, from: None, level }));
    }
}

fn construction(
    form: &mut Form<'_, '_>,
    building: &Building,
    work: Option<u32>,
    is_pristine: bool,
) {
    let (outlook, total) = (form.outlook, building.kind().data().labour * 100);
    match work {
        Some(work) => {
            let turns = total.saturating_sub(work).div_ceil(outlook.building_pace(building).max(1));
            form.gauge(format_args!("Finished in {}", counted(turns, "turn")), work, total);
        }
        None => {
            form.heading("Work starts once it holds");
            form.goods(outlook.lore().building_price(building.kind()), ("", Stock::EMPTY));
            let (at, mut kind) = (building.pos, building.kind());
            let kinds = Kind::all().filter(|&it| outlook.suits_ground(it, at).is_ok());
            if form.pick("Build", &mut kind, kinds, |it| (art::building(it)[0], it.data().name)) {
                form.give(Command::Redesign { at, kind });
            }
        }
    }
    if is_pristine && form.button(Icon::UNDO, "Turn back into a truck") {
        form.give(Command::Unbuild { at: building.pos });
    }
}

fn actions(form: &mut Form<'_, '_>, building: &Building) {
    let (outlook, at) = (form.outlook, building.pos);
    form.heading(format_args!(
        "{} left this turn",
        counted(building.actions_left(outlook.lore()), "action")
    ));
    let good = if building.kind().accepts(Good::Wood) { Good::Wood } else { Good::Crystals };
    let supply = Job::Supply { to: at, good, from: None, level: usual_level(building, good) };
    let launch = Task::Launch { vehicle: Vehicle::Truck, like: None };
    let links = [
        Some((art::UI_RULES, "Rules", Page::Rules(at))),
        Some((art::UI_SUPPLY, "Supply with…", Page::Job(supply))),
        tasks::shipment(outlook, building)
            .map(|task| (art::UI_LOAD, "Ship once", Page::Act { at, task })),
        Some((
            art::UI_SCOUT,
            "Scout",
            Page::Act { at, task: Task::Scout { people: SCOUTS, to: None } },
        )),
        building.builds(Vehicle::Truck).then_some((
            art::TRUCK,
            "New vehicle",
            Page::Act { at, task: launch },
        )),
    ];
    form.links(links.into_iter().flatten());
}
