//! The goals from the first scout to the first Port, which both modes share.

use super::Step;
use super::sites::{coast, ground};
use crate::rules::data::Good::{self, *};
use crate::rules::data::Kind::{self, *};
use crate::rules::data::Recipe;
use crate::rules::data::Terrain::{Forest, Mountain, Plains};
use crate::rules::program::{Order, Work};
use crate::rules::{Outlook, Pos};

pub fn count(outlook: Outlook<'_>, kind: Kind) -> usize {
    outlook.standing(kind).count()
}

pub fn first(outlook: Outlook<'_>, kind: Kind) -> Option<Pos> {
    outlook.standing(kind).next().map(|building| building.pos)
}

pub fn last(outlook: Outlook<'_>, kind: Kind) -> Option<Pos> {
    outlook.standing(kind).last().map(|building| building.pos)
}

/// A tractor that has spent its tiles still counts.
fn gathers(outlook: Outlook<'_>, good: Good) -> bool {
    let gathers = |order: &Order| matches!(*order, Order::Gather { good: it, .. } if it == good);
    outlook.units().any(|(_, unit)| unit.route.iter().any(gathers))
        || outlook.buildings().any(|it| outlook.is_source(it, good))
}

pub fn makes(outlook: Outlook<'_>, recipe: Recipe) -> bool {
    outlook.buildings().any(|it| it.stands() && it.rule_for(Work::Make(recipe)).is_some())
}

pub fn gets(outlook: Outlook<'_>, kind: Kind, goods: &[Good]) -> bool {
    outlook.standing(kind).any(|it| goods.iter().all(|&good| outlook.is_supplied(it.pos, good)))
}

/// A building of this kind that no route brings `good` to.
pub fn without(outlook: Outlook<'_>, kind: Kind, good: Good) -> Option<Pos> {
    outlook.standing(kind).map(|it| it.pos).find(|&pos| !outlook.is_supplied(pos, good))
}

pub const STEP: Step = Step {
    title: "",
    hint: "",
    is_done: |_| false,
    suggest: |_| None,
    presses: &[],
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
        presses: &["Supply food"],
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
        presses: &["Supply people", "Supply food"],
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
        presses: &["Supply food"],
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
        hint: "Winning takes a great many people, so raise them early.",
        is_done: |it| count(it, Village) > 1,
        suggest: |it| ground(it, Plains, Some(Village)),
        builds: Some(Village),
        ..STEP
    },
    Step {
        title: "Feed every Village",
        hint: "Tap the new Village, and supply it with food from the other Farm.",
        presses: &["Supply food"],
        is_done: |it| count(it, Village) > 0 && without(it, Village, Food).is_none(),
        suggest: |it| without(it, Village, Food),
        ..STEP
    },
    Step {
        title: "Staff every Farm",
        hint: "More hands grow more. Tap each Farm, and supply it with people.",
        presses: &["Supply people"],
        is_done: |it| without(it, Farm, People).is_none(),
        suggest: |it| without(it, Farm, People),
        ..STEP
    },
    Step {
        title: "Build a Quarry",
        hint: "It digs stone and iron far deeper than a tractor.",
        is_done: |it| count(it, Quarry) > 0,
        suggest: |it| ground(it, Mountain, Some(Quarry)),
        builds: Some(Quarry),
        ..STEP
    },
    Step {
        title: "Feed the Quarry",
        hint: "Without food its diggers starve, and all that needs stone or iron stops.",
        presses: &["Supply food"],
        is_done: |it| gets(it, Quarry, &[Food]),
        suggest: |it| first(it, Quarry),
        ..STEP
    },
    Step {
        title: "Build a Factory",
        hint: "It makes planks, cloth, steel and glass. A University would speed up everything, too.",
        is_done: |it| count(it, Factory) > 0,
        suggest: |it| ground(it, Plains, Some(Factory)),
        builds: Some(Factory),
        is_milestone: true,
        ..STEP
    },
    Step {
        title: "Saw planks",
        hint: "A Port is built of planks. Supply the Factory with wood, and with food.",
        presses: &["Supply wood", "Supply food"],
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
        presses: &["Weave cotton", "Supply cotton"],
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
];
