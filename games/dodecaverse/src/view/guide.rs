//! The next goal, from the first scout to the portal. It is read off the world, so it keeps no state.

use crate::rules::data::{Good, Kind, Spell, Terrain, Vehicle};
use crate::rules::program::{Order, Work};
use crate::rules::{Building, Outlook, Pos};

/// How far from the Castle it suggests tiles.
const REACH: u32 = 9;
/// Reaching this step or a later one skips whatever was left out before it.
const FIRST_MILESTONE: usize = 11;

pub struct Step {
    pub title: &'static str,
    pub hint: &'static str,
    is_done: fn(Outlook<'_>) -> bool,
    /// The tile to tap.
    suggest: fn(Outlook<'_>) -> Option<Pos>,
    /// The building that it asks for.
    builds: Option<Kind>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Advice {
    pub number: usize,
    pub tile: Option<Pos>,
    /// What it asks for is under way, and only needs turns.
    pub is_waiting: bool,
}

impl Advice {
    pub fn of(outlook: Outlook<'_>) -> Self {
        let is_done = |step: &Step| {
            (step.is_done)(outlook) || step.builds.is_some_and(|kind| has(outlook, kind))
        };
        let reached =
            STEPS.iter().rposition(is_done).filter(|&last| last >= FIRST_MILESTONE).unwrap_or(0);
        let number =
            (reached..STEPS.len()).find(|&it| !is_done(&STEPS[it])).unwrap_or(STEPS.len() - 1);
        let step = &STEPS[number];
        let sites = outlook.buildings().filter(|it| !it.stands()).map(|it| (it.pos, it.kind()));
        let is_building = outlook.planned().chain(sites).any(|(_, kind)| Some(kind) == step.builds);
        let tile = (step.suggest)(outlook).filter(|_| !is_building);
        let needs_scouts = tile.is_some_and(|tile| outlook.survey(tile).is_none());
        let is_scouting =
            needs_scouts && outlook.parties().any(|party| Some(party.to) == tile || number == 0);
        Self { number, tile: tile.filter(|_| !is_scouting), is_waiting: is_building || is_scouting }
    }

    pub fn step(self) -> &'static Step {
        &STEPS[self.number]
    }

    pub fn is_last(self) -> bool {
        self.number + 1 == STEPS.len()
    }

    /// Whether the player is still being shown where to tap first.
    pub fn is_basic(self) -> bool {
        self.number < FIRST_MILESTONE
    }
}

fn has(outlook: Outlook<'_>, kind: Kind) -> bool {
    first(outlook, kind).is_some()
}

fn first(outlook: Outlook<'_>, kind: Kind) -> Option<Pos> {
    outlook.standing(kind).next().map(|building| building.pos)
}

fn gathers(outlook: Outlook<'_>, good: Good) -> bool {
    outlook.buildings().any(|building| outlook.is_source(building, good))
}

fn is_supplied(outlook: Outlook<'_>, kind: Kind, good: Good) -> bool {
    outlook.standing(kind).any(|building| outlook.is_supplied(building.pos, good))
}

/// The nearest free tile that `suits`, and a scouted one if there is any. They keep their distance
/// from other buildings, to leave room for trucks.
fn nearest(outlook: Outlook<'_>, reach: u32, suits: impl Fn(Pos) -> bool) -> Option<Pos> {
    let (torus, castle) = (outlook.torus(), outlook.player().castle);
    let is_worked = |pos| outlook.units().any(|(_, unit)| unit.patch == Some(pos));
    let is_free = |&pos: &Pos| {
        suits(pos)
            && outlook.building(pos).is_none()
            && outlook.unit_at(pos).is_none()
            && !is_worked(pos)
    };
    let tiles = torus.square(castle, reach).filter(is_free);
    let scouted = tiles.clone().filter(|&pos| outlook.survey(pos).is_some());
    let crowding =
        |&pos: &Pos| torus.neighbours(pos).filter(|&pos| outlook.building(pos).is_some()).count();
    let awaited = || tiles.clone().find(|&pos| outlook.parties().any(|party| party.to == pos));
    scouted.min_by_key(crowding).or_else(awaited).or_else(|| tiles.clone().next())
}

fn ground(outlook: Outlook<'_>, terrain: Terrain) -> Option<Pos> {
    nearest(outlook, REACH, |pos| outlook.terrain(pos) == Some(terrain))
}

fn coast(outlook: Outlook<'_>) -> Option<Pos> {
    let is_open_sea = |pos| outlook.terrain(pos).is_none_or(|it| it == Terrain::Sea);
    let is_coastal = |pos| {
        outlook.terrain(pos) == Some(Terrain::Shallows)
            && outlook.torus().square(pos, 2).any(is_open_sea)
    };
    let is_firm = |pos| outlook.terrain(pos).is_some_and(|it| it.data().firm);
    nearest(outlook, 2 * REACH, |pos| {
        is_firm(pos) && outlook.torus().neighbours(pos).any(is_coastal)
    })
}

fn the_volcano(outlook: Outlook<'_>) -> Option<Pos> {
    let holding = outlook
        .player()
        .volcanoes
        .into_iter()
        .filter(|&pos| outlook.spell_of(pos) == Some(Spell::Dodecaverse));
    holding.min_by_key(|&pos| outlook.torus().distance(outlook.player().castle, pos))
}

fn the_station(outlook: Outlook<'_>) -> Option<&Building> {
    outlook
        .buildings()
        .find(|it| outlook.lesson(it.pos).is_some_and(|(spell, _)| spell == Spell::Dodecaverse))
}

fn knows_the_spell(outlook: Outlook<'_>) -> bool {
    outlook.player().spells.contains(&Spell::Dodecaverse)
}

const STEP: Step =
    Step { title: "", hint: "", is_done: |_| false, suggest: |_| None, builds: None };

pub static STEPS: [Step; 21] = [
    Step {
        title: "Scout a forest",
        hint: "Dim land must be scouted before you can use it. Tap the marked tile, and send scouts.",
        is_done: |it| {
            gathers(it, Good::Wood)
                || ground(it, Terrain::Forest).is_some_and(|pos| it.survey(pos).is_some())
        },
        suggest: |it| ground(it, Terrain::Forest),
        ..STEP
    },
    Step {
        title: "Gather wood",
        hint: "Tap the scouted forest, and choose Gather wood. A tractor then does it for good.",
        is_done: |it| gathers(it, Good::Wood),
        suggest: |it| ground(it, Terrain::Forest),
        ..STEP
    },
    Step {
        title: "Build a Farm",
        hint: "Tap scouted plains, and choose Farm. A truck takes the wood and the builders there.",
        suggest: |it| ground(it, Terrain::Plains),
        builds: Some(Kind::Farm),
        ..STEP
    },
    Step {
        title: "Build a Village",
        hint: "Everything needs people, and only a Village makes them. It grows best where food does.",
        suggest: |it| ground(it, Terrain::Plains),
        builds: Some(Kind::Village),
        ..STEP
    },
    Step {
        title: "Keep the Village fed",
        hint: "Food stays at the Farm unless it is hauled. Tap the Village, and choose Supply food.",
        is_done: |it| is_supplied(it, Kind::Village, Good::Food),
        suggest: |it| first(it, Kind::Village),
        ..STEP
    },
    Step {
        title: "Gather iron",
        hint: "That truck now runs by itself: tap it to see its route. Next, scout a mountain and gather iron.",
        is_done: |it| gathers(it, Good::Iron),
        suggest: |it| ground(it, Terrain::Mountain),
        ..STEP
    },
    Step {
        title: "Gather stone",
        hint: "A tile has room for one tractor, so this needs a second mountain.",
        is_done: |it| gathers(it, Good::Stone),
        suggest: |it| ground(it, Terrain::Mountain),
        ..STEP
    },
    Step {
        title: "Staff the Castle",
        hint: "Drivers and scouts come from the Castle. Tap it, and choose Supply people.",
        is_done: |it| is_supplied(it, Kind::Castle, Good::People) || has(it, Kind::Quarry),
        suggest: |it| first(it, Kind::Castle),
        ..STEP
    },
    Step {
        title: "Build a Sawmill",
        hint: "It outlasts any tractor. Order it now, and its convoy waits for whatever is still lacking.",
        suggest: |it| ground(it, Terrain::Forest),
        builds: Some(Kind::Sawmill),
        ..STEP
    },
    Step {
        title: "Feed the Sawmill",
        hint: "Builders bring a little food. After that, every building needs a supply of its own.",
        is_done: |it| is_supplied(it, Kind::Sawmill, Good::Food),
        suggest: |it| first(it, Kind::Sawmill),
        ..STEP
    },
    Step {
        title: "Build a Quarry",
        hint: "Only a Quarry reaches oil, and far mountains have much more. A second Village would speed everything up.",
        suggest: |it| ground(it, Terrain::Mountain),
        builds: Some(Kind::Quarry),
        ..STEP
    },
    Step {
        title: "Build a Factory",
        hint: "It makes planks, cloth, steel and glass. A University is worth building too.",
        suggest: |it| ground(it, Terrain::Plains),
        builds: Some(Kind::Factory),
        ..STEP
    },
    Step {
        title: "Build a Port",
        hint: "Supply the Factory with wood for planks, then build on the sea's shore.",
        suggest: coast,
        builds: Some(Kind::Port),
        ..STEP
    },
    Step {
        title: "Launch a Truck ship",
        hint: "Have a Farm grow cotton and the Factory weave it. Supply the Port with wood, cloth and planks.",
        is_done: |it| it.units().any(|(_, unit)| unit.vehicle == Vehicle::TruckShip),
        suggest: |it| first(it, Kind::Port),
        ..STEP
    },
    Step {
        title: "Find the Dodecaverse",
        hint: "Tap the ship, and have it explore. About half of the volcanoes hold the spell, but not the nearest.",
        is_done: |it| {
            the_volcano(it).is_some()
                && it.units().any(|(_, unit)| unit.vehicle == Vehicle::TruckShip)
        },
        suggest: |it| {
            it.units()
                .find(|(_, unit)| unit.vehicle.sails() && unit.order() != Some(&Order::Explore))
                .map(|(_, unit)| unit.pos)
        },
        ..STEP
    },
    Step {
        title: "Build a Research Station",
        hint: "It takes steel and glass, which the Factory makes with a Quarry's oil. Then tap the volcano's slope.",
        is_done: |it| the_station(it).is_some(),
        suggest: |it| the_volcano(it).map(|pos| it.slope_toward(pos, it.player().castle)),
        ..STEP
    },
    Step {
        title: "Learn the Dodecaverse",
        hint: "Supply the Port with what the station lists, and then the station. A container ship makes the crossing.",
        is_done: knows_the_spell,
        suggest: |it| the_station(it).map(|station| station.pos),
        ..STEP
    },
    Step {
        title: "Build a Pylon",
        hint: "It will need many crystals. A Colony on an island digs many times what a Quarry does.",
        is_done: |it| knows_the_spell(it) && has(it, Kind::Pylon),
        suggest: |it| {
            let sites = it
                .buildings()
                .map(|building| building.kind())
                .chain(it.planned().map(|(_, kind)| kind));
            ground(it, Terrain::Plains).filter(|_| { sites }.all(|kind| kind != Kind::Pylon))
        },
        ..STEP
    },
    Step {
        title: "Cast the Dodecaverse",
        hint: "Set the Pylon to the spell, and order it cast.",
        is_done: |it| {
            it.standing(Kind::Pylon).any(|it| {
                it.spell == Some(Spell::Dodecaverse) && matches!(it.ordered, Some(Work::Cast(_)))
            })
        },
        suggest: |it| first(it, Kind::Pylon),
        ..STEP
    },
    Step {
        title: "Open the portal",
        hint: "Keep the Pylon supplied with crystals. Meanwhile, raise the people who will go through.",
        suggest: |it| first(it, Kind::Pylon),
        builds: Some(Kind::Portal),
        ..STEP
    },
    Step {
        title: "Lead your people out",
        hint: "Tap the portal, and supply it with people from every Village.",
        suggest: |it| first(it, Kind::Portal),
        ..STEP
    },
];
