//! The reference, written from the game's data.

use super::fields::known_goods;
use super::form::Form;
use crate::rules::Stock;
use crate::rules::data::*;
use crate::rules::research::{Breakthrough, Project};
use crate::view::art;
use crate::view::words::{a_turn, capital, listed};
use core::fmt::Display;
use pentacade_core::draw::{Sprite, counted, phrase};

type Chapter = (&'static str, Sprite, &'static str, fn(&mut Form<'_, '_>));

/// The first is only for a Conquest.
static CHAPTERS: [Chapter; 9] = [
    ("War", art::UI_ATTACK, "How battles go", war),
    ("Rules", art::UI_RULES, "How a turn goes", basics),
    ("Buildings", art::FARM, "Prices and work", buildings),
    ("Vehicles", art::TRUCK, "Prices and speeds", vehicles),
    ("Goods", art::GOOD_WOOD, "What each is for", goods),
    ("Recipes", art::GOOD_STEEL, "What makes what", recipes),
    ("Terrain", art::MOUNTAIN_0, "Yields and travel", terrain),
    ("Research", art::UI_RESEARCH, "What you know", research),
    ("Spells", art::SPELL_DODECAVERSE, "What they do", spells),
];

pub fn fill(form: &mut Form<'_, '_>) {
    for &(name, sprite, about, write) in &CHAPTERS[usize::from(!form.outlook.is_at_war())..] {
        if form.field(name, sprite, about) {
            write(form);
        }
    }
}

fn entry(form: &mut Form<'_, '_>, sprite: Sprite, name: impl Display + Copy, text: impl Display) {
    form.note(sprite, name, form.ui.theme.accent);
    form.text(text);
}

fn basics(form: &mut Form<'_, '_>) {
    let text = format_args!(
        "As a turn ends, vehicles follow their orders, and then buildings their rules. A building has {ACTIONS} actions \
         a turn: each load, vehicle, scouting party and kind of work takes one. Unloading is free."
    );
    entry(form, art::UI_RULES, "Actions", text);
    let text = format_args!(
        "A building holds {STORE_CAP} of each good, and any amount of what it makes. More people work faster, but those \
         beyond {CROWD} only half as well."
    );
    entry(form, art::UI_SUPPLY, "Stores and staff", text);
    let text = format_args!(
        "Each person eats {} from the building where they live. Without food they work at {HUNGRY_PACE}%, and after \
         {HUNGRY_TURNS_BEFORE_DEATH} turns they begin to die. Crews, sites, stations and Pylons need none.",
        a_turn(APPETITE)
    );
    entry(form, art::GOOD_FOOD, "Hunger", text);
    let text = format_args!(
        "A tractor works within {TRACTOR_RANGE} tiles of home. Each of its crew after the first adds {CREW_BONUS}%, up to \
         {MOST_USEFUL_CREW}, and tools add to its haul. A building gets {BUILDING_DEPTH} times as much out of a tile."
    );
    entry(form, art::TRACTOR, "Gathering", text);
    let text = "Your vehicles pass through each other and through your buildings, and step aside when one needs their tile.";
    entry(form, art::UI_CONVOY, "Traffic", text);
}

fn war(form: &mut Form<'_, '_>) {
    let text = format_args!(
        "Soldiers attack from the next tile, and both sides strike at once. In a turn they kill {LETHALITY}% of their own \
         number, times their attack and divided by the other side's defence. Those who ride in anything but an army or a \
         Battleship strike at {RIDER_STRENGTH}%."
    );
    entry(form, art::UI_ATTACK, "Battle", text);
    let text = format_args!(
        "With nobody left to fight, each soldier brings down its destroy in walls a turn. At none, the building is yours \
         with its people and goods, and {CAPTURED_WALLS}% of its walls. A vehicle or a site is yours once its soldiers are gone."
    );
    entry(form, art::UI_CAPTURED, "Capture", text);
    for kind in [Kind::Castle, Kind::Outpost, Kind::Barracks, Kind::Port] {
        form.figure(format_args!("{} walls", kind.data().name), kind.data().walls);
    }
    form.figure("Any other walls", Kind::Farm.data().walls);
    let text = format_args!(
        "You see rivals within {TOWER_WATCH} tiles of a Castle or Outpost, {BUILDING_WATCH} of another building and \
         {ARMY_WATCH} of an army. Every Pylon shows to all, and so does its aim. So does every building of a house that \
         has lost its Castle."
    );
    entry(form, art::UI_EYE, "Sight", text);
}

fn buildings(form: &mut Form<'_, '_>) {
    let outlook = form.outlook;
    for kind in Kind::all().filter(|&it| {
        outlook.has(it.data().martial) && (it != Kind::Portal || !outlook.is_at_war())
    }) {
        entry(form, art::building(kind)[0], kind.data().name, kind.data().text);
        form.goods(form.outlook.lore().building_price(kind), ("", Stock::EMPTY));
    }
}

fn vehicles(form: &mut Form<'_, '_>) {
    let outlook = form.outlook;
    for vehicle in Vehicle::all().filter(|it| outlook.has(it.is_martial())) {
        let (data, speed) = (vehicle.data(), form.outlook.speed(vehicle));
        let (easiest, cost) = if data.sails {
            ("sea", Terrain::Sea.data().sail)
        } else {
            ("plains", Terrain::Plains.data().drive)
        };
        let pace = a_turn(speed.saturating_mul(100) / cost);
        entry(
            form,
            art::vehicle(vehicle)[0],
            data.name,
            format_args!("{} Tiles of {easiest}: {pace}.", data.text),
        );
        form.goods(form.outlook.lore().vehicle_price(vehicle), ("", Stock::EMPTY));
    }
}

fn goods(form: &mut Form<'_, '_>) {
    let (outlook, words) = (form.outlook, form.words);
    for good in known_goods(outlook).filter(|good| good.rare().is_none()) {
        entry(form, art::good(good), capital(words.good(good)), good.data().text);
    }
    for good in Good::RARE {
        let [own, beside] = outlook.habitat(good).map(|terrain| terrain.data().name);
        let text = format_args!(
            "{} Found on islands, and where {own} meets {beside}. It must be researched.",
            good.data().text
        );
        entry(form, art::good(good), capital(words.good(good)), text);
    }
}

fn recipes(form: &mut Form<'_, '_>) {
    let (outlook, words) = (form.outlook, form.words);
    for recipe in Recipe::all().filter(|it| outlook.has(it.data().at.data().martial)) {
        let data = recipe.data();
        let text = phrase(move |f| {
            write!(f, "{}: {} for each worker", data.at.data().name, a_turn(data.rate))?;
            match data.inputs {
                Stock::EMPTY => f.write_str(", by the tile's yield."),
                inputs => write!(f, ". Each takes {}.", words.goods(inputs)),
            }
        });
        entry(form, art::good(data.makes), words.recipe(recipe), text);
    }
}

fn terrain(form: &mut Form<'_, '_>) {
    let words = form.words;
    for terrain in Terrain::all().filter(|it| it.data().drive > 0) {
        let data = terrain.data();
        let text = phrase(move |f| {
            write!(
                f,
                "Crossing it takes {}% of the time that plains do.",
                data.drive * 100 / Terrain::Plains.data().drive
            )?;
            let goods = listed(move || data.yields.iter().map(move |(good, _)| words.good(good)));
            if data.firm { write!(f, " It yields {goods}.") } else { Ok(()) }
        });
        entry(form, art::terrain(terrain), data.name, text);
    }
}

fn research(form: &mut Form<'_, '_>) {
    let (lore, words) = (form.outlook.lore(), form.words);
    form.text("A University improves any property of any subject, for as long as a level can add anything. It can also make these breakthroughs.");
    for project in Breakthrough::all().map(Project::Break) {
        let known = if lore.study(project).level > 0 { " (known)" } else { "" };
        entry(
            form,
            art::project(project),
            format_args!("{}{known}", words.project(project)),
            words.effect(project),
        );
    }
    for (project, study) in lore
        .begun()
        .filter(|&(project, it)| it.level > 0 && matches!(project, Project::Improve(..)))
    {
        form.figure(words.project(project), format_args!("Level {}", study.level));
    }
}

fn spells(form: &mut Form<'_, '_>) {
    let outlook = form.outlook;
    for spell in Spell::all().filter(|&it| {
        outlook.has(it.data().martial) && (it != Spell::Dodecaverse || !outlook.is_at_war())
    }) {
        let (data, known) = (
            spell.data(),
            if form.outlook.player().spells.contains(&spell) { " (known)" } else { "" },
        );
        let reach = phrase(move |f| match (data.radius, data.turns) {
            (0, 0) => Ok(()),
            (0, turns) => write!(f, ", for {}", counted(turns, "turn")),
            (radius, _) => write!(f, ", within {}", counted(radius, "tile")),
        });
        let text = format_args!("{} {} crystals{reach}.", data.text, data.crystals);
        entry(form, art::spell(spell), format_args!("{}{known}", data.name), text);
    }
}
