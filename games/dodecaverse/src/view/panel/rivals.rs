//! A rival's building or vehicle, and the state of the war.

use super::form::{Form, MAX_ROWS, Tone};
use super::{Page, soldiers, vehicle};
use crate::rules::data::{Good, Vehicle};
use crate::rules::program::Order;
use crate::rules::{Force, Level, MAX_SEATS, Pos, Sighting, Standing, Verdict};
use crate::view::words::{decimal, house, rival, short, thing};
use crate::view::{art, news};
use core::fmt::Display;
use pentacade_core::draw::{counted, phrase};
use pentacade_core::rules::Seat;

/// A soldier's three figures.
pub fn arms(force: Force) -> impl Display + Copy {
    let [attack, destroy, defence] = [force.attack, force.destroy, force.defence].map(decimal);
    phrase(move |f| write!(f, "Each has {attack} attack, {destroy} destroy and {defence} defence."))
}

pub fn row(form: &mut Form<'_, '_>, threat: &Sighting) {
    let title = format_args!("{}, {}", rival(threat), form.words.bearing(threat.pos));
    if form.row(
        art::house(threat.owner()).0,
        title,
        counted(threat.soldiers(), "soldier"),
        Tone::Urgent,
    ) {
        form.open(Page::Rival(threat.target));
    }
}

/// The Pylons that are aimed at a tile.
pub fn aims(form: &mut Form<'_, '_>, pos: Pos) {
    for pylon in form.outlook.aiming_at(pos).take(MAX_ROWS) {
        let title = format_args!("{} is aimed here", rival(pylon));
        if form.row(art::UI_EYE, title, form.words.bearing(pylon.pos), Tone::Urgent) {
            form.open(Page::Rival(pylon.target));
        }
    }
}

pub fn sighting(form: &mut Form<'_, '_>, sighting: &Sighting) {
    let (outlook, words, ink) = (form.outlook, form.words, form.ui.theme.text);
    let seen = phrase(move |f| match sighting.force {
        None => f.write_str("It is known of, but none of yours has been near it."),
        Some(_) if sighting.turn == outlook.turn() => f.write_str("It is in sight."),
        Some(_) => write!(f, "As it was last seen, on turn {}.", sighting.turn),
    });
    form.note(art::UI_EYE, seen, ink);
    if let Some(force) = sighting.force {
        form.figure("Soldiers", short(force.soldiers));
        if !sighting.is_vehicle() {
            form.figure("Walls", short(force.walls));
        }
        if force.soldiers > 0 {
            form.text(arms(force));
        }
    }
    if let Some(aim) = sighting.aim {
        let detail =
            format_args!("{}, within {}", words.place(aim.at), counted(aim.radius, "tile"));
        if form.row(art::UI_EYE, "It is casting at", detail, Tone::Urgent) {
            form.open(Page::of(aim.at, outlook));
        }
    }
    aims(form, sighting.pos);

    form.heading("Attack it with");
    let armed =
        outlook.units().filter(|&(id, unit)| unit.is_on_map() && outlook.escort(id).soldiers > 0);
    let orders = armed.filter_map(|(id, unit)| {
        let is_in_reach = outlook.is_in_reach(unit.vehicle, unit.pos, sighting.pos);
        let landing = (unit.vehicle == Vehicle::Battleship).then_some(Order::Invade(sighting.pos));
        Some((id, unit, is_in_reach.then_some(Order::Attack(sighting.target)).or(landing)?))
    });
    let garrisons = outlook.buildings().filter(|it| {
        it.stands() && it.store[Good::Soldiers] > 0 && outlook.are_on_one_land(it.pos, sighting.pos)
    });
    if orders.clone().next().is_none() && garrisons.clone().next().is_none() {
        form.text("You have no soldiers on this land, or afloat. A Battleship can bring some.");
    }
    for (id, unit, order) in orders.take(MAX_ROWS) {
        let forecast = outlook.forecast(id, sighting);
        let title =
            format_args!("{}: {}", words.unit(id), counted(outlook.escort(id).soldiers, "soldier"));
        let tone = if forecast.is_some_and(|it| it.wins) { Tone::Button } else { Tone::Plain };
        let away = counted(outlook.torus().distance(unit.pos, sighting.pos), "tile");
        let landing = if matches!(order, Order::Invade(_)) { ", and must land them" } else { "" };
        let detail = format_args!("{away} away{landing}. {}", news::forecast(forecast));
        if form.row(art::vehicle(unit.vehicle)[0], title, detail, tone) {
            form.open(Page::Errand { unit: id, order });
        }
    }
    for building in garrisons.take(MAX_ROWS) {
        let force = outlook.force_of(building.store[Good::Soldiers]);
        let forecast = sighting.force.map(|foe| force.against(foe));
        let title = format_args!("{}: {}", building.label, counted(force.soldiers, "soldier"));
        let detail = format_args!("Raise them as an army first. {}", news::forecast(forecast));
        let tone = if forecast.is_some_and(|it| it.wins) { Tone::Button } else { Tone::Plain };
        if form.row(art::building(building.kind())[0], title, detail, tone) {
            form.open(Page::Act { at: building.pos, task: soldiers::WHOLE_GARRISON });
        }
    }
}

fn house_row(form: &mut Form<'_, '_>, seat: Seat, standing: Standing) {
    let outlook = form.outlook;
    let (middle, is_own) = (outlook.realm(seat).0, seat == outlook.seat());
    let known = outlook.sightings().filter(move |it| it.owner() == seat && !it.is_vehicle());
    let player = match standing.computer {
        _ if is_own => "you",
        None => "a person",
        Some(Level::Easy) => "easy computer",
        Some(Level::Normal) => "normal computer",
        Some(Level::Hard) => "hard computer",
    };
    let (count, bearing) = (known.clone().count() as u32, form.words.bearing(middle));
    let detail = phrase(move |f| match standing {
        Standing { is_out: true, .. } => f.write_str("It has lost every building."),
        Standing { is_exposed: true, .. } if is_own => {
            f.write_str("Your Castle has fallen, so all your buildings show.")
        }
        _ if is_own => {
            write!(f, "You hold {}.", counted(outlook.buildings().count() as u32, "building"))
        }
        Standing { is_exposed: true, .. } => {
            write!(f, "Its Castle has fallen. It holds {}.", counted(count, "building"))
        }
        _ => write!(f, "Its continent lies {bearing}. You know of {}.", counted(count, "building")),
    });
    if form.row(art::house(seat).0, format_args!("{}, {player}", house(seat)), detail, Tone::Plain)
    {
        let nearest = known.min_by_key(|it| outlook.torus().distance(it.pos, outlook.home()));
        form.open(Page::of(
            if is_own { outlook.home() } else { nearest.map_or(middle, |it| it.pos) },
            outlook,
        ));
    }
}

pub fn war(form: &mut Form<'_, '_>) {
    let outlook = form.outlook;
    form.heading("Houses");
    outlook.standings().for_each(|(seat, standing)| house_row(form, seat, standing));
    form.heading("Your soldiers");
    form.text(arms(outlook.force_of(1)));

    let forces = outlook.units().filter(|(_, unit)| unit.vehicle.is_martial());
    forces.take(MAX_ROWS).for_each(|(id, unit)| vehicle::row(form, id, unit));

    let threats = outlook.sightings().filter(|it| it.is_a_threat());
    if threats.clone().next().is_some() {
        form.heading("In sight");
    }
    threats.take(MAX_ROWS).for_each(|threat| row(form, threat));
    form.heading("Latest battles");
    if outlook.player().battles.is_empty() {
        form.text("There have been none.");
    }
    for (index, battle) in outlook.player().battles.into_iter().rev().enumerate() {
        let sprite = match battle.verdict {
            Verdict::Open => art::CLASH_0,
            Verdict::Won => art::UI_CAPTURED,
            Verdict::Lost => art::UI_LOST,
        };
        let owner = house(if battle.is_defence { outlook.seat() } else { Seat(battle.foe) });
        let title = format_args!("{}. {owner}'s {}", index + 1, thing(battle.prize));
        let story = news::battle(battle, battle.last_turn.saturating_add(1) < outlook.turn());
        let turns =
            counted(battle.last_turn.saturating_sub(battle.first_turn).saturating_add(1), "turn");
        let detail = format_args!("From turn {}, for {turns}. {story}", battle.first_turn);
        if form.row(sprite, title, detail, Tone::Plain) {
            form.open(Page::of(battle.at, outlook));
        }
    }
    if outlook.standings().count() < MAX_SEATS {
        form.heading("More houses");
        form.text("Another can join at any time, on a new continent east of the last: pause, choose Edit game and raise Players.");
    }
}
