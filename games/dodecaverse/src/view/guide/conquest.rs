//! The goals from the first Port to the last rival building.

use super::Step;
use super::opening::{STEP, count, first, gets, without};
use super::sites::ground;
use crate::rules::data::Good::*;
use crate::rules::data::Kind::*;
use crate::rules::data::Terrain::Plains;
use crate::rules::data::Vehicle;
use crate::rules::program::Order;
use crate::rules::{Outlook, Pos, Thing, Unit};

/// The guide asks for this many before the first crossing.
const FIRST_WAVE: u32 = 60;

fn battleships<'a>(outlook: Outlook<'a>) -> impl Iterator<Item = &'a Unit> {
    outlook.units().map(|(_, unit)| unit).filter(|unit| unit.vehicle == Vehicle::Battleship)
}

fn is_invading(outlook: Outlook<'_>) -> bool {
    let is_abroad = |pos| outlook.native_of(pos) != outlook.seat();
    outlook.units().any(|(_, it)| it.vehicle == Vehicle::Army && is_abroad(it.pos))
        || outlook.buildings().any(|it| is_abroad(it.pos))
        || battleships(outlook).any(|it| matches!(it.order(), Some(Order::Invade(_))))
}

fn has_embarked(outlook: Outlook<'_>) -> bool {
    battleships(outlook).any(|it| it.hold[Soldiers] > 0) || is_invading(outlook)
}

fn nearest_prize(outlook: Outlook<'_>, suits: impl Fn(Thing) -> bool) -> Option<Pos> {
    let armies = outlook.units().filter(|(_, it)| it.vehicle.is_martial());
    let from =
        armies.max_by_key(|(_, it)| it.hold[Soldiers]).map_or(outlook.home(), |(_, it)| it.pos);
    let prizes = outlook.sightings().filter(|it| !it.is_vehicle() && suits(it.thing));
    prizes.map(|it| it.pos).min_by_key(|&pos| outlook.torus().distance(from, pos))
}

/// In place of any goal. There is no earlier turn to offer, since rivals have played theirs.
pub(super) static DESPAIR: Step = Step {
    title: "All hope is lost",
    hint: "You have too few people to raise more, and no soldiers to capture any. Pause to start a new game.",
    ..STEP
};

/// It comes before any other goal.
pub static DEFENCE: Step = Step {
    title: "Repel the invaders",
    hint: "Tap them for a forecast of each of your forces. Armies that attack together win where each alone would fail.",
    suggest: |it| it.invaders().max_by_key(|it| it.soldiers()).map(|it| it.pos),
    ..STEP
};

pub static STEPS: &[Step] = &[
    Step {
        title: "Build a Barracks",
        hint: "Your rivals are arming too. Soldiers defend whatever building they are in.",
        is_done: |it| count(it, Barracks) > 0,
        suggest: |it| ground(it, Plains, Some(Barracks)),
        builds: Some(Barracks),
        ..STEP
    },
    Step {
        title: "Train soldiers",
        hint: "Each takes a person and iron. Supply the Barracks with both, and with food.",
        presses: &["Supply people", "Supply iron", "Supply food"],
        is_done: |it| gets(it, Barracks, &[People, Iron, Food]),
        suggest: |it| first(it, Barracks),
        ..STEP
    },
    Step {
        title: "Stock the Port",
        hint: "Supply it with wood, cloth, planks and iron for a Battleship, with soldiers, and with food.",
        presses: &[
            "Supply wood",
            "Supply cloth",
            "Supply planks",
            "Supply iron",
            "Supply soldiers",
            "Supply food",
        ],
        is_done: |it| gets(it, Port, &[Wood, Cloth, Planks, Iron, Soldiers]),
        suggest: |it| first(it, Port),
        ..STEP
    },
    Step {
        title: "Build a third Village",
        hint: "Villages set the size of your army. A University can make each soldier stronger, too.",
        is_done: |it| count(it, Village) > 2,
        suggest: |it| ground(it, Plains, Some(Village)),
        builds: Some(Village),
        ..STEP
    },
    Step {
        title: "Feed the new Village",
        hint: "If the Farms cannot keep up, build another.",
        presses: &["Supply food"],
        is_done: |it| without(it, Village, Food).is_none(),
        suggest: |it| without(it, Village, Food),
        ..STEP
    },
    Step {
        title: "Launch a Battleship",
        hint: "Once the Port holds the price, build it in the shipyard.",
        presses: &["Battleship"],
        is_done: |it| battleships(it).next().is_some(),
        suggest: |it| first(it, Port),
        is_milestone: true,
        ..STEP
    },
    Step {
        title: "Mass 60 soldiers at the Port",
        hint: "A larger force loses far fewer. If rivals land meanwhile, raise an army from a building that has soldiers.",
        is_done: |it| {
            it.standing(Port).any(|port| port.store[Soldiers] >= FIRST_WAVE) || has_embarked(it)
        },
        suggest: |it| first(it, Port),
        ..STEP
    },
    Step {
        title: "Take soldiers aboard",
        hint: "Tap the Battleship, and choose Take on soldiers.",
        presses: &["Take on soldiers"],
        is_done: |it| has_embarked(it),
        suggest: |it| battleships(it).next().map(|ship| ship.pos),
        ..STEP
    },
    Step {
        title: "Invade",
        hint: "Tap the Battleship, and choose a house. It finds their coast, and lands an army that goes on by itself.",
        presses: &["Invade "],
        is_done: |it| is_invading(it),
        suggest: |it| battleships(it).find(|ship| ship.hold[Soldiers] > 0).map(|ship| ship.pos),
        is_milestone: true,
        ..STEP
    },
    Step {
        title: "Send reinforcements",
        hint: "Tap the Battleship, and switch on Keep invading. Soldiers left at home defend only the building that they are in.",
        presses: &["Keep invading"],
        is_done: |it| battleships(it).all(|ship| !ship.route.is_empty()),
        suggest: |it| battleships(it).find(|ship| ship.route.is_empty()).map(|ship| ship.pos),
        ..STEP
    },
    Step {
        title: "Take a rival's Castle",
        hint: "That reveals all their buildings. Tap anything of theirs for a forecast of the fight.",
        is_done: |it| it.standings().all(|(seat, rival)| seat == it.seat() || rival.is_exposed),
        suggest: |it| nearest_prize(it, |thing| thing == Thing::Building(Castle)),
        is_milestone: true,
        ..STEP
    },
    Step {
        title: "Take every rival building",
        hint: "An army on Campaign goes from each to the next. What you take has no routes yet, so supply it with food.",
        suggest: |it| nearest_prize(it, |_| true),
        ..STEP
    },
];
