//! Orders, rules, projects and places in plain words.

use super::art;
use crate::rules::data::*;
use crate::rules::program::*;
use crate::rules::research::{Breakthrough, Project, Property, Subject};
use crate::rules::{
    LIMIT, MAX_SEATS, Outlook, Pos, Refusal, Sighting, Stock, Target, Thing, UnitId,
};
use crate::settings::HOUSES;
use core::fmt::{Display, Write};
use pentacade_core::draw::{Sprite, counted, format_into, phrase};
use pentacade_core::rules::Seat;

pub fn capital(text: impl Display + Copy) -> impl Display + Copy {
    phrase(move |f| {
        let text = format_into::<256>(text);
        let mut letters = text.chars();
        letters.next().map_or(Ok(()), |first| f.write_char(first.to_ascii_uppercase()))?;
        f.write_str(letters.as_str())
    })
}

pub fn people(count: u32) -> impl Display + Copy {
    phrase(move |f| write!(f, "{count} {}", if count == 1 { "person" } else { "people" }))
}

/// In at most four figures.
pub fn short(amount: u32) -> impl Display + Copy {
    phrase(move |f| match amount {
        ..10_000 => write!(f, "{amount}"),
        10_000..10_000_000 => write!(f, "{}k", amount / 1000),
        _ => write!(f, "{}M", amount / 1_000_000),
    })
}

/// A rate that is given in hundredths.
pub fn a_turn(rate: u32) -> impl Display + Copy {
    phrase(move |f| match rate {
        ..100 => write!(f, "0.{rate:02} a turn"),
        100..10_000 => write!(f, "{}.{} a turn", rate / 100, rate / 10 % 10),
        _ => write!(f, "{} a turn", short(rate / 100)),
    })
}

/// Items with commas between them, and "and" before the last.
pub fn listed<I: Iterator<Item: Display> + Clone>(
    items: impl Fn() -> I + Copy,
) -> impl Display + Copy {
    phrase(move |f| {
        let count = items().count();
        items().enumerate().try_for_each(|(index, item)| {
            let joint = if index == 0 {
                ""
            } else if index + 1 == count {
                " and "
            } else {
                ", "
            };
            write!(f, "{joint}{item}")
        })
    })
}

pub fn vehicle(vehicle: Vehicle, number: u16) -> impl Display + Copy {
    phrase(move |f| write!(f, "{} {number}", vehicle.data().name))
}

pub fn house(seat: Seat) -> &'static str {
    HOUSES[usize::from(seat.0) % MAX_SEATS]
}

pub fn thing(thing: Thing) -> impl Display + Copy {
    phrase(move |f| match thing {
        Thing::Building(kind) => f.write_str(kind.data().name),
        Thing::Site(kind) => write!(f, "{} site", kind.data().name),
        Thing::Vehicle(vehicle) => f.write_str(vehicle.data().name),
    })
}

pub fn rival(sighting: &Sighting) -> impl Display + Copy {
    phrase(move |f| write!(f, "{}'s {}", house(sighting.owner()), thing(sighting.thing)))
}

/// A figure that is given in hundredths.
pub fn decimal(hundredths: u32) -> impl Display + Copy {
    phrase(move |f| match hundredths {
        _ if hundredths >= 10_000 || hundredths.is_multiple_of(100) => {
            short(hundredths / 100).fmt(f)
        }
        _ => write!(f, "{}.{}", hundredths / 100, hundredths / 10 % 10),
    })
}

pub fn property(property: Property) -> &'static str {
    match property {
        Property::Speed => "Speed",
        Property::Yield => "Yield",
        Property::Cost => "Cost",
        Property::Capacity => "Capacity",
        Property::Range => "Range",
        Property::Actions => "Actions",
        Property::Attack => "Attack",
        Property::Destroy => "Destroy",
        Property::Defence => "Defence",
    }
}

/// Speaks of one seat's world.
#[derive(Clone, Copy)]
pub struct Words<'a>(pub Outlook<'a>);

impl<'a> Words<'a> {
    pub fn good(self, good: Good) -> impl Display + Copy + use<> {
        self.0.names().good(good)
    }

    pub fn goods(self, goods: Stock) -> impl Display + Copy + use<'a> {
        listed(move || {
            goods.iter().map(move |(good, amount)| {
                phrase(move |f| write!(f, "{amount} {}", self.good(good)))
            })
        })
    }

    pub fn refusal(self, refusal: Refusal) -> impl Display + Copy + use<'a> {
        refusal.told(move |good| self.good(good))
    }

    /// A building's name, or else a tile's terrain and where it lies from the Castle.
    pub fn place(self, pos: Pos) -> impl Display + Copy + use<'a> {
        phrase(move |f| match (self.0.building(pos), self.0.sighting_at(pos)) {
            (Some(building), _) => building.label.fmt(f),
            (_, Some(sighting)) if !sighting.is_vehicle() => rival(sighting).fmt(f),
            _ => write!(
                f,
                "{} {}",
                self.0.terrain(pos).map_or("Fog", |it| it.data().name),
                self.bearing(pos)
            ),
        })
    }

    pub fn bearing(self, pos: Pos) -> impl Display + Copy + use<'a> {
        let [x, y] = self.0.torus().delta(self.0.player().castle, pos);
        let (across, down) = (if x < 0 { 'W' } else { 'E' }, if y < 0 { 'N' } else { 'S' });
        phrase(move |f| match [x.abs(), y.abs()] {
            [x, 0] => write!(f, "{x}{across}"),
            [0, y] => write!(f, "{y}{down}"),
            [x, y] => write!(f, "{y}{down} {x}{across}"),
        })
    }

    pub fn unit(self, id: UnitId) -> impl Display + Copy + use<'a> {
        phrase(move |f| match self.0.unit(id) {
            Some(unit) => vehicle(unit.vehicle, unit.number).fmt(f),
            None => f.write_str("a vehicle that is gone"),
        })
    }

    pub fn target(self, target: Target) -> impl Display + Copy + use<'a> {
        phrase(move |f| match self.0.sighting(target) {
            Some(sighting) => rival(sighting).fmt(f),
            None => f.write_str("a rival that is out of sight"),
        })
    }

    fn amount(self, amount: Amount, good: Good) -> impl Display + Copy + use<'a> {
        let good = self.good(good);
        phrase(move |f| match amount {
            Amount::Exactly(count) => write!(f, "{count} {good}"),
            Amount::Percent(share) => write!(f, "{share}% of the {good}"),
            Amount::AllAbove(0) => write!(f, "all {good}"),
            Amount::AllAbove(kept) => write!(f, "all {good} above {kept}"),
        })
    }

    fn test(self, test: Test) -> impl Display + Copy + use<'a> {
        phrase(move |f| {
            match test.measure {
                Measure::Turn => f.write_str("the turn"),
                Measure::Crew => f.write_str("the crew"),
                Measure::Cargo(None) => f.write_str("the cargo"),
                Measure::Cargo(Some(good)) => write!(f, "{} aboard", self.good(good)),
                Measure::Store { at, good, with_incoming } => {
                    self.good(good).fmt(f)?;
                    match (at, with_incoming) {
                        (Some(at), true) => write!(f, " for {}", self.place(at)),
                        (Some(at), false) => write!(f, " at {}", self.place(at)),
                        (None, true) => f.write_str(" in store or on the way"),
                        (None, false) => f.write_str(" in store"),
                    }
                }
            }?;
            write!(f, " is {} {}", comparison(test.comparison), test.value)
        })
    }

    pub fn condition(self, condition: Condition) -> impl Display + Copy + use<'a> {
        phrase(move |f| {
            condition.iter().enumerate().try_for_each(|(index, &test)| {
                let joint = if index == 0 {
                    ""
                } else if test.or {
                    ", or "
                } else {
                    " and "
                };
                write!(f, "{joint}{}", self.test(test))
            })
        })
    }

    pub fn order(self, order: Order) -> impl Display + Copy + use<'a> {
        let place = move |pos| self.place(pos);
        phrase(move |f| match order {
            Order::Explore => f.write_str("Explore"),
            Order::Attack(target) => write!(f, "Attack {}", self.target(target)),
            Order::Guard(post) => write!(f, "Guard {}", place(post)),
            Order::Campaign => f.write_str("Attack one rival building after another"),
            Order::Invade(goal) if self.0.sighting_at(goal).is_some() => {
                write!(f, "Invade near {}", place(goal))
            }
            Order::Invade(goal) => {
                write!(f, "Invade the land of {}", house(self.0.native_of(goal)))
            }
            Order::Garrison(at) => write!(f, "Leave the soldiers at {}", place(at)),
            Order::Move(to) => write!(f, "Go to {}", place(to)),
            Order::Load(Loading { from, good, amount, top_up, .. }) => {
                write!(f, "Load {} at {}", self.amount(amount, good), place(from))?;
                let level = top_up.filter(|&level| level < LIMIT);
                level.map_or(Ok(()), |level| write!(f, ", until the next stop has {level}"))
            }
            Order::Unload(at) => write!(f, "Unload at {}", place(at)),
            Order::Alight { at, keep: 0 } => write!(f, "Set people down at {}", place(at)),
            Order::Alight { at, keep } => {
                write!(f, "Set people down at {}, keeping {keep}", place(at))
            }
            Order::Gather { at, good, roam } => {
                write!(
                    f,
                    "Gather {} {} {}",
                    self.good(good),
                    if roam { "around" } else { "at" },
                    place(at)
                )
            }
            Order::Equip(at) => write!(f, "Take any better tools at {}", place(at)),
            Order::Recall => f.write_str("Fly home"),
            Order::Build { at, kind } => write!(f, "Build {} on {}", kind.data().name, place(at)),
            Order::Scrap(at) if self.0.building(at).is_none() => {
                f.write_str("Scrap the convoy at the site")
            }
            Order::Scrap(at) => write!(f, "Scrap it at {}", place(at)),
            Order::Hitch { at, trucks } => {
                write!(f, "Grow to {} at {}", counted(trucks, "truck"), place(at))
            }
            Order::Join(other) => write!(f, "Join {}", self.unit(other)),
            Order::Board { port, .. } => write!(f, "Board a ship at {}", place(port)),
            Order::Embark(port) => write!(f, "Wait for passengers at {}", place(port)),
            Order::Land(at) => write!(f, "Land them on {}", place(at)),
            Order::Wait(until) if until.is_empty() => f.write_str("Go straight on"),
            Order::Wait(until) => write!(f, "Wait until {}", self.condition(until)),
            Order::Jump { when, to } if when.is_empty() => {
                write!(f, "Jump to order {}", u32::from(to) + 1)
            }
            Order::Jump { when, to } => {
                write!(f, "If {}, jump to order {}", self.condition(when), u32::from(to) + 1)
            }
        })
    }

    pub fn recipe(self, recipe: Recipe) -> impl Display + Copy + use<'a> {
        phrase(move |f| match recipe.data() {
            data if data.makes.rare().is_some() => write!(f, "Dig {}", self.good(data.makes)),
            data => f.write_str(data.name),
        })
    }

    pub fn work(self, work: Work) -> impl Display + Copy + use<'a> {
        phrase(move |f| match work {
            Work::Make(recipe) => self.recipe(recipe).fmt(f),
            Work::Research(project) => write!(f, "Research {}", self.project(project)),
            Work::Learn => f.write_str("Learn the spell"),
            Work::Cast(_) => f.write_str("Cast the spell"),
            Work::Upgrade => f.write_str("Upgrade the spell"),
            Work::Repair => f.write_str("Repair the walls"),
            Work::Fortify => f.write_str("Fortify"),
        })
    }

    pub fn task(self, task: Task) -> impl Display + Copy + use<'a> {
        phrase(move |f| match task {
            Task::Work(work) => self.work(work).fmt(f),
            Task::Scout { people, to: None } => {
                write!(f, "Send {} to the nearest new land", counted(people, "scout"))
            }
            Task::Scout { people, to: Some(to) } => {
                write!(f, "Send {} to {}", counted(people, "scout"), self.place(to))
            }
            Task::Ship { good, amount, to } => {
                write!(f, "Ship {} to {}", self.amount(amount, good), self.place(to))
            }
            Task::Raise { amount, .. } => {
                write!(f, "Raise an army of {}", self.amount(amount, Good::Soldiers))
            }
            Task::Launch { vehicle, like: None } => write!(f, "Build a {}", vehicle.data().name),
            Task::Launch { like: Some(id), .. } => {
                write!(f, "Build another like {}", self.unit(id))
            }
        })
    }

    pub fn subject(self, subject: Subject) -> impl Display + Copy + use<'a> {
        phrase(move |f| match subject {
            Subject::Scouts => f.write_str("Scouts"),
            Subject::Vehicle(it) => f.write_str(it.data().name),
            Subject::Building(it) => f.write_str(it.data().name),
            Subject::Good(it) => capital(self.good(it)).fmt(f),
            Subject::Terrain(it) => f.write_str(it.data().name),
        })
    }

    pub fn project(self, project: Project) -> impl Display + Copy + use<'a> {
        phrase(move |f| match project {
            Project::Improve(subject, how) => {
                write!(f, "{} · {}", self.subject(subject), property(how))
            }
            Project::Break(Breakthrough::NoCaps) => f.write_str("Endless stores"),
            Project::Break(Breakthrough::FarmedDeer) => f.write_str("Farmed deer"),
            Project::Break(Breakthrough::Amphibious) => f.write_str("Floating trucks"),
            Project::Break(Breakthrough::Regrowth) => f.write_str("Regrowth"),
            Project::Break(Breakthrough::Resource(good)) => capital(self.good(good)).fmt(f),
        })
    }

    /// What one level does.
    pub fn effect(self, project: Project) -> impl Display + Copy + use<'a> {
        use {Property::*, Subject::*};
        phrase(move |f| {
            let (subject, property) = match project {
                Project::Improve(subject, property) => (subject, property),
                Project::Break(Breakthrough::NoCaps) => {
                    return f.write_str("No building's store has a limit.");
                }
                Project::Break(Breakthrough::FarmedDeer) => {
                    return f.write_str("Farms can raise deer.");
                }
                Project::Break(Breakthrough::Amphibious) => {
                    return f.write_str("Trucks drive over water, slowly.");
                }
                Project::Break(Breakthrough::Regrowth) => {
                    return f.write_str("Worn tiles recover by themselves.");
                }
                Project::Break(Breakthrough::Resource(good)) => {
                    return write!(
                        f,
                        "Tractors, Quarries and Colonies can take {}. {}",
                        self.good(good),
                        good.data().text
                    );
                }
            };
            let gain = match (subject, property) {
                (_, Actions) => {
                    return f
                        .write_str("Each level gives every such building one more action a turn.");
                }
                (Building(_), Defence) => "the strength of its walls",
                (_, Defence) => "how hard every soldier is to kill, at once and everywhere",
                (_, Attack) => "how fast every soldier kills, at once and everywhere",
                (_, Destroy) => "how fast every soldier brings down walls, at once and everywhere",
                (Building(_), Speed) => "the pace at which it is built",
                (Terrain(_), Speed) => "the speed at which it is crossed",
                (_, Speed) => "its speed",
                (Good(_), Yield) => "how much of it is gathered and made",
                (Terrain(_), Yield) => "all that is taken from it",
                (_, Yield) => "the work that it gets done",
                (Good(_), Cost) => "how much of it the same ingredients make",
                (_, Cost) => "how far the same goods go in building it",
                (Terrain(_), Capacity) => "how much a tile gives before it is spent",
                (_, Capacity) => "how much it holds",
                (Vehicle(ship), Range) if ship.sails() => "how far it sees",
                (_, Range) => "how far it goes from home",
            };
            write!(f, "Each level adds {LEVEL_BONUS}% to {gain}.")
        })
    }
}

pub fn comparison(comparison: Comparison) -> &'static str {
    match comparison {
        Comparison::Below => "below",
        Comparison::AtLeast => "at least",
        Comparison::MultipleOf => "a multiple of",
    }
}

/// The picture and the name of an order's kind.
pub fn order_kind(order: Order) -> (Sprite, &'static str) {
    match order {
        Order::Explore => (art::UI_SCOUT, "Explore"),
        Order::Move(_) => (art::UI_MOVE, "Move"),
        Order::Load(_) => (art::UI_LOAD, "Load"),
        Order::Unload(_) => (art::UI_UNLOAD, "Unload"),
        Order::Alight { .. } => (art::GOOD_PEOPLE, "Set down"),
        Order::Gather { .. } => (art::UI_GATHER, "Gather"),
        Order::Equip(_) => (art::GOOD_IRON_TOOLS, "Take tools"),
        Order::Recall => (art::UI_HOME, "Fly home"),
        Order::Build { .. } => (art::UI_BUILD, "Build"),
        Order::Scrap(_) => (art::UI_SCRAP, "Scrap"),
        Order::Hitch { .. } => (art::TRUCK, "Add trucks"),
        Order::Join(_) => (art::UI_CONVOY, "Join"),
        Order::Board { .. } => (art::UI_ANCHOR, "Board"),
        Order::Embark(_) => (art::UI_ANCHOR, "Take on"),
        Order::Land(_) => (art::ISLE_0, "Land"),
        Order::Attack(_) => (art::UI_ATTACK, "Attack"),
        Order::Guard(_) => (art::UI_GUARD, "Guard"),
        Order::Campaign => (art::UI_CAMPAIGN, "Campaign"),
        Order::Invade(_) => (art::UI_INVADE, "Invade"),
        Order::Garrison(_) => (art::GOOD_SOLDIERS, "Garrison"),
        Order::Wait(_) => (art::UI_WAIT, "Wait"),
        Order::Jump { .. } => (art::UI_JUMP, "Jump"),
    }
}
