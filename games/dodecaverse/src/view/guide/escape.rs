//! The goals from the first Port to the portal.

use super::Step;
use super::opening::{STEP, count, first, gets, last, makes, without};
use super::sites::{FAR, far_mountain, ground, the_volcano};
use crate::rules::data::Good::*;
use crate::rules::data::Kind::*;
use crate::rules::data::Terrain::Plains;
use crate::rules::data::{Recipe, Spell, Vehicle};
use crate::rules::program::{Order, Work};
use crate::rules::{Building, Outlook, Pos};

fn has_ferry(outlook: Outlook<'_>) -> bool {
    outlook.units().any(|(_, unit)| unit.vehicle == Vehicle::TruckShip)
}

fn idle_ship(outlook: Outlook<'_>) -> Option<Pos> {
    let mut ships = outlook.units().map(|(_, unit)| unit).filter(|unit| unit.vehicle.sails());
    ships
        .clone()
        .all(|it| it.order() != Some(&Order::Explore))
        .then(|| ships.next())?
        .map(|it| it.pos)
}

fn has_far_quarry(outlook: Outlook<'_>) -> bool {
    let is_far =
        |it: &Building| outlook.torus().distance(it.pos, outlook.player().castle) >= *FAR.start();
    count(outlook, Quarry) > 1 || outlook.standing(Quarry).any(is_far) || count(outlook, Colony) > 0
}

fn the_station(outlook: Outlook<'_>) -> Option<Pos> {
    let teaches_it =
        |&pos: &Pos| outlook.lesson(pos).is_some_and(|(spell, _)| spell == Spell::Dodecaverse);
    outlook.standing(Station).map(|it| it.pos).find(teaches_it)
}

fn port_has_the_lesson(outlook: Outlook<'_>) -> bool {
    let Some((_, basket)) = the_station(outlook).and_then(|pos| outlook.lesson(pos)) else {
        return false;
    };
    basket.iter().all(|(good, _)| gets(outlook, Port, &[good]))
}

fn knows_the_spell(outlook: Outlook<'_>) -> bool {
    outlook.player().spells.contains(&Spell::Dodecaverse)
}

fn attuned_pylon(outlook: Outlook<'_>) -> Option<Pos> {
    outlook.standing(Pylon).find(|it| it.spell == Some(Spell::Dodecaverse)).map(|it| it.pos)
}

fn is_casting(outlook: Outlook<'_>) -> bool {
    let casts = |it: &Building| {
        it.spell == Some(Spell::Dodecaverse) && matches!(it.ordered, Some(Work::Cast(_)))
    };
    outlook.standing(Pylon).any(casts)
}

/// Whichever of these a volcano's lesson takes.
const SUPPLY_THE_LESSON: &[&str] =
    &["Supply cloth", "Supply crystals", "Supply steel", "Supply glass", "Supply oil"];

pub static STEPS: &[Step] = &[
    Step {
        title: "Stock the Port",
        hint: "A Truck ship takes wood, cloth and planks. Supply the Port with each, and with food.",
        presses: &["Supply wood", "Supply cloth", "Supply planks", "Supply food"],
        is_done: |it| gets(it, Port, &[Wood, Cloth, Planks]),
        suggest: |it| first(it, Port),
        ..STEP
    },
    Step {
        title: "Build a far Quarry",
        hint: "Steel and glass need oil, and spells need crystals. Far mountains are rich in both.",
        is_done: |it| has_far_quarry(it),
        suggest: |it| far_mountain(it),
        builds: Some(Quarry),
        ..STEP
    },
    Step {
        title: "Feed the far Quarry",
        hint: "The way is long, so start the food before its own runs out.",
        presses: &["Supply food"],
        is_done: |it| without(it, Quarry, Food).is_none(),
        suggest: |it| without(it, Quarry, Food),
        ..STEP
    },
    Step {
        title: "Pump oil and dig crystals",
        hint: "Switch both on at that Quarry. Each kind of work takes an action, so switch the others off.",
        presses: &["Pump oil", "Dig crystals"],
        is_done: |it| makes(it, Recipe::Oil) && makes(it, Recipe::Crystals),
        suggest: |it| last(it, Quarry),
        ..STEP
    },
    Step {
        title: "Launch a Truck ship",
        hint: "Once the Port holds the price, build it in the shipyard.",
        presses: &["Truck ship"],
        is_done: |it| has_ferry(it),
        suggest: |it| first(it, Port),
        ..STEP
    },
    Step {
        title: "Find the Dodecaverse",
        hint: "Tap the ship, and have it explore. About half of the volcanoes hold the spell, but not the nearest.",
        presses: &["Explore the sea"],
        is_done: |it| the_volcano(it).is_some(),
        suggest: |it| idle_ship(it),
        ..STEP
    },
    Step {
        title: "Make steel and glass",
        hint: "Switch both on at the Factory, and supply it with iron, stone and oil.",
        presses: &["Smelt steel", "Melt glass", "Supply iron", "Supply stone", "Supply oil"],
        is_done: |it| {
            makes(it, Recipe::Steel)
                && makes(it, Recipe::Glass)
                && gets(it, Factory, &[Iron, Stone, Oil])
        },
        suggest: |it| first(it, Factory),
        ..STEP
    },
    Step {
        title: "Build a Research Station",
        hint: "Tap the slope of the volcano that holds the spell. The Truck ship takes the convoy across.",
        is_done: |it| the_station(it).is_some(),
        suggest: |it| the_volcano(it).map(|pos| it.slope_toward(pos, it.player().castle)),
        builds: Some(Station),
        is_milestone: true,
        ..STEP
    },
    Step {
        title: "Stock the Port for the station",
        hint: "The station's goods leave from the Port. Supply that with each of them.",
        presses: SUPPLY_THE_LESSON,
        is_done: |it| port_has_the_lesson(it),
        suggest: |it| first(it, Port),
        ..STEP
    },
    Step {
        title: "Learn the Dodecaverse",
        hint: "Supply the station with each good that it lists. A container ship makes the crossing.",
        presses: SUPPLY_THE_LESSON,
        is_done: |it| knows_the_spell(it),
        suggest: |it| the_station(it),
        is_milestone: true,
        ..STEP
    },
    Step {
        title: "Build a third Village",
        hint: "The exodus is near. Villages are as fast as their food, so keep each well supplied.",
        is_done: |it| count(it, Village) > 2,
        suggest: |it| ground(it, Plains, Some(Village)),
        builds: Some(Village),
        ..STEP
    },
    Step {
        title: "Feed the new Village",
        hint: "If the Farms cannot keep up, build another, or research food at a University.",
        presses: &["Supply food"],
        is_done: |it| without(it, Village, Food).is_none(),
        suggest: |it| without(it, Village, Food),
        ..STEP
    },
    Step {
        title: "Build a Pylon",
        hint: "It will need many crystals. A Colony on an island digs many times what a Quarry does.",
        is_done: |it| count(it, Pylon) > 0,
        suggest: |it| ground(it, Plains, Some(Pylon)),
        builds: Some(Pylon),
        ..STEP
    },
    Step {
        title: "Set the Pylon's spell",
        hint: "A Pylon holds one spell at a time. Tap it, and choose the Dodecaverse.",
        presses: &["Dodecaverse"],
        is_done: |it| attuned_pylon(it).is_some(),
        suggest: |it| first(it, Pylon),
        ..STEP
    },
    Step {
        title: "Cast the Dodecaverse",
        hint: "Order the Pylon to cast it. The more people it has, the sooner the portal opens.",
        presses: &["Cast"],
        is_done: |it| is_casting(it),
        suggest: |it| attuned_pylon(it),
        ..STEP
    },
    Step {
        title: "Open the portal",
        hint: "Keep the Pylon supplied with crystals. Meanwhile, build more Villages for the exodus.",
        presses: &["Supply crystals"],
        is_done: |it| count(it, Portal) > 0,
        suggest: |it| attuned_pylon(it),
        is_milestone: true,
        ..STEP
    },
    Step {
        title: "Lead your people out",
        hint: "Tap the portal, and supply it with people from every Village. More trucks and Villages go faster.",
        presses: &["Supply people"],
        suggest: |it| first(it, Portal),
        ..STEP
    },
];
