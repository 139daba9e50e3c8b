//! The goals, in order.

use super::Step;
use super::sites::{FAR, coast, far_mountain, ground, the_volcano};
use crate::rules::data::Good::{self, *};
use crate::rules::data::Kind::{self, *};
use crate::rules::data::Terrain::{Forest, Mountain, Plains};
use crate::rules::data::{Recipe, Spell, Vehicle};
use crate::rules::program::{Order, Work};
use crate::rules::{Building, Outlook, Pos};

fn count(outlook: Outlook<'_>, kind: Kind) -> usize {
    outlook.standing(kind).count()
}

fn first(outlook: Outlook<'_>, kind: Kind) -> Option<Pos> {
    outlook.standing(kind).next().map(|building| building.pos)
}

fn last(outlook: Outlook<'_>, kind: Kind) -> Option<Pos> {
    outlook.standing(kind).last().map(|building| building.pos)
}

/// A tractor that has spent its tiles still counts.
fn gathers(outlook: Outlook<'_>, good: Good) -> bool {
    let gathers = |order: &Order| matches!(*order, Order::Gather { good: it, .. } if it == good);
    outlook.units().any(|(_, unit)| unit.route.iter().any(gathers))
        || outlook.buildings().any(|it| outlook.is_source(it, good))
}

fn makes(outlook: Outlook<'_>, recipe: Recipe) -> bool {
    outlook.buildings().any(|it| it.stands() && it.rule_for(Work::Make(recipe)).is_some())
}

fn gets(outlook: Outlook<'_>, kind: Kind, goods: &[Good]) -> bool {
    outlook.standing(kind).any(|it| goods.iter().all(|&good| outlook.is_supplied(it.pos, good)))
}

/// A building of this kind that no route brings `good` to.
fn without(outlook: Outlook<'_>, kind: Kind, good: Good) -> Option<Pos> {
    outlook.standing(kind).map(|it| it.pos).find(|&pos| !outlook.is_supplied(pos, good))
}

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

fn is_casting(outlook: Outlook<'_>) -> bool {
    let casts = |it: &Building| {
        it.spell == Some(Spell::Dodecaverse) && matches!(it.ordered, Some(Work::Cast(_)))
    };
    outlook.standing(Pylon).any(casts)
}

const STEP: Step = Step {
    title: "",
    hint: "",
    is_done: |_| false,
    suggest: |_| None,
    builds: None,
    is_milestone: false,
};

pub static STEPS: &[Step] = &[
    Step {
        title: "Scout a forest",
        hint: "Dim land must be scouted before you can use it. Tap the marked tile, and send scouts.",
        is_done: |it| {
            gathers(it, Wood)
                || ground(it, Forest, None).is_some_and(|pos| it.survey(pos).is_some())
        },
        suggest: |it| ground(it, Forest, None),
        ..STEP
    },
    Step {
        title: "Gather wood",
        hint: "Tap the scouted forest, and choose Gather wood. A tractor then does it for good.",
        is_done: |it| gathers(it, Wood),
        suggest: |it| ground(it, Forest, None),
        ..STEP
    },
    Step {
        title: "Build a Farm",
        hint: "Tap scouted plains, and choose Farm. A truck takes the wood and the builders there.",
        is_done: |it| count(it, Farm) > 0,
        suggest: |it| ground(it, Plains, Some(Farm)),
        builds: Some(Farm),
        ..STEP
    },
    Step {
        title: "Build a Village",
        hint: "Everything needs people, and only a Village makes them. It grows best where food does.",
        is_done: |it| count(it, Village) > 0,
        suggest: |it| ground(it, Plains, Some(Village)),
        builds: Some(Village),
        ..STEP
    },
    Step {
        title: "Keep the Village fed",
        hint: "Food stays at the Farm unless it is hauled. Tap the Village, and choose Supply food.",
        is_done: |it| gets(it, Village, &[Food]),
        suggest: |it| first(it, Village),
        ..STEP
    },
    Step {
        title: "Gather iron",
        hint: "That truck now runs by itself: tap it to see its route. Next, scout a mountain and gather iron.",
        is_done: |it| gathers(it, Iron),
        suggest: |it| ground(it, Mountain, None),
        ..STEP
    },
    Step {
        title: "Gather stone",
        hint: "A tile has room for one tractor, so this needs a second mountain.",
        is_done: |it| gathers(it, Stone),
        suggest: |it| ground(it, Mountain, None),
        ..STEP
    },
    Step {
        title: "Staff the Castle",
        hint: "Drivers and scouts come from the Castle. Tap it, and choose Supply people, and then food.",
        is_done: |it| gets(it, Castle, &[People, Food]),
        suggest: |it| first(it, Castle),
        ..STEP
    },
    Step {
        title: "Build a Sawmill",
        hint: "It outlasts any tractor. Order it now, and its convoy waits for whatever is still lacking.",
        is_done: |it| count(it, Sawmill) > 0,
        suggest: |it| ground(it, Forest, Some(Sawmill)),
        builds: Some(Sawmill),
        ..STEP
    },
    Step {
        title: "Feed the Sawmill",
        hint: "Builders bring a little food. After that, every building needs a supply of its own.",
        is_done: |it| gets(it, Sawmill, &[Food]),
        suggest: |it| first(it, Sawmill),
        ..STEP
    },
    Step {
        title: "Build a second Farm",
        hint: "Each new person takes food, and so does everyone who is already here.",
        is_done: |it| count(it, Farm) > 1,
        suggest: |it| ground(it, Plains, Some(Farm)),
        builds: Some(Farm),
        ..STEP
    },
    Step {
        title: "Build a second Village",
        hint: "To win, you will lead a great many people out of this world. Raise them early.",
        is_done: |it| count(it, Village) > 1,
        suggest: |it| ground(it, Plains, Some(Village)),
        builds: Some(Village),
        ..STEP
    },
    Step {
        title: "Feed every Village",
        hint: "Tap the new Village, and supply it with food from the other Farm.",
        is_done: |it| count(it, Village) > 0 && without(it, Village, Food).is_none(),
        suggest: |it| without(it, Village, Food),
        ..STEP
    },
    Step {
        title: "Staff every Farm",
        hint: "More hands grow more. Tap each Farm, and supply it with people.",
        is_done: |it| without(it, Farm, People).is_none(),
        suggest: |it| without(it, Farm, People),
        ..STEP
    },
    Step {
        title: "Build a Quarry",
        hint: "It digs stone and iron far deeper than a tractor. Remember its food.",
        is_done: |it| count(it, Quarry) > 0,
        suggest: |it| ground(it, Mountain, Some(Quarry)),
        builds: Some(Quarry),
        ..STEP
    },
    Step {
        title: "Build a Factory",
        hint: "It makes planks, cloth, steel and glass. A University would speed up everything, too.",
        is_done: |it| count(it, Factory) > 0,
        suggest: |it| ground(it, Plains, Some(Factory)),
        builds: Some(Factory),
        is_milestone: true,
    },
    Step {
        title: "Saw planks",
        hint: "A Port is built of planks. Supply the Factory with wood, and with food.",
        is_done: |it| gets(it, Factory, &[Wood, Food]),
        suggest: |it| first(it, Factory),
        ..STEP
    },
    Step {
        title: "Grow cotton",
        hint: "Sails are made of cloth. Tap a Farm, and switch on Grow cotton.",
        is_done: |it| gathers(it, Cotton) || gathers(it, Deer),
        suggest: |it| last(it, Farm),
        ..STEP
    },
    Step {
        title: "Weave cloth",
        hint: "Switch on Weave cotton at the Factory, and then supply it with cotton.",
        is_done: |it| {
            gets(it, Factory, &[Cotton]) && makes(it, Recipe::CottonCloth)
                || makes(it, Recipe::LeatherCloth)
        },
        suggest: |it| first(it, Factory),
        ..STEP
    },
    Step {
        title: "Build a Port",
        hint: "It stands on the sea's shore.",
        is_done: |it| count(it, Port) > 0,
        suggest: |it| coast(it),
        builds: Some(Port),
        ..STEP
    },
    Step {
        title: "Stock the Port",
        hint: "A Truck ship takes wood, cloth and planks. Supply the Port with each, and with food.",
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
        title: "Pump oil and dig crystals",
        hint: "Switch both on at that Quarry. Each kind of work takes an action, so switch the others off.",
        is_done: |it| makes(it, Recipe::Oil) && makes(it, Recipe::Crystals),
        suggest: |it| last(it, Quarry),
        ..STEP
    },
    Step {
        title: "Launch a Truck ship",
        hint: "Once the Port holds the price, build it in the shipyard.",
        is_done: |it| has_ferry(it),
        suggest: |it| first(it, Port),
        ..STEP
    },
    Step {
        title: "Find the Dodecaverse",
        hint: "Tap the ship, and have it explore. About half of the volcanoes hold the spell, but not the nearest.",
        is_done: |it| the_volcano(it).is_some(),
        suggest: |it| idle_ship(it),
        ..STEP
    },
    Step {
        title: "Make steel and glass",
        hint: "Switch both on at the Factory, and supply it with iron, stone and oil.",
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
    },
    Step {
        title: "Stock the Port for the station",
        hint: "The station's goods leave from the Port. Supply that with each of them.",
        is_done: |it| port_has_the_lesson(it),
        suggest: |it| first(it, Port),
        ..STEP
    },
    Step {
        title: "Learn the Dodecaverse",
        hint: "Supply the station with each good that it lists. A container ship makes the crossing.",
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
        title: "Cast the Dodecaverse",
        hint: "Set the Pylon to the spell, and order it cast.",
        is_done: |it| is_casting(it),
        suggest: |it| first(it, Pylon),
        ..STEP
    },
    Step {
        title: "Open the portal",
        hint: "Keep the Pylon supplied with crystals. Meanwhile, build more Villages for the exodus.",
        is_done: |it| count(it, Portal) > 0,
        suggest: |it| first(it, Pylon),
        is_milestone: true,
        ..STEP
    },
    Step {
        title: "Lead your people out",
        hint: "Tap the portal, and supply it with people from every Village. More trucks and Villages go faster.",
        suggest: |it| first(it, Portal),
        ..STEP
    },
];
