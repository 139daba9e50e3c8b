//! The language of automation: vehicles' orders and buildings' rules. Files store these, so only
//! append variants.

use super::data::{Freight, Good, Kind, Recipe, Vehicle};
use super::land::Pos;
use super::list::List;
use super::research::Project;
use super::stock::scaled;
use super::unit::UnitId;
use super::war::Target;
use alloc::vec::Vec;
use nanoserde::{DeBin, SerBin};

pub type Orders = List<Order, 12>;
pub type RuleList = List<Rule, 10>;
pub type Tasks = List<Task, 3>;
/// Holds if it is empty. "And" binds more tightly than "or".
pub type Condition = List<Test, 3>;

/// A figure that a condition can read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, SerBin, DeBin)]
pub enum Measure {
    #[default]
    Turn,
    /// The people aboard the vehicle, or in the building, that asks.
    Crew,
    /// The goods aboard the vehicle that asks: of one kind, or of all.
    Cargo(Option<Good>),
    /// In the building `at`, or else in the one that asks, or in the home of the vehicle that does.
    Store { at: Option<Pos>, good: Good, with_incoming: bool },
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, SerBin, DeBin)]
pub enum Comparison {
    #[default]
    Below,
    AtLeast,
    MultipleOf,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, SerBin, DeBin)]
pub struct Test {
    /// Joined to the one before by "or", not "and".
    pub or: bool,
    pub measure: Measure,
    pub comparison: Comparison,
    pub value: u32,
}

impl Test {
    pub fn store(at: Option<Pos>, good: Good, comparison: Comparison, value: u32) -> Self {
        let with_incoming = at.is_some() && comparison == Comparison::Below;
        Self { or: false, measure: Measure::Store { at, good, with_incoming }, comparison, value }
    }
}

pub fn holds(condition: &Condition, read: impl Fn(Measure) -> u32) -> bool {
    let passes = |test: &Test| match test.comparison {
        Comparison::Below => read(test.measure) < test.value,
        Comparison::AtLeast => read(test.measure) >= test.value,
        Comparison::MultipleOf => read(test.measure).is_multiple_of(test.value),
    };
    condition.is_empty() || condition.chunk_by(|_, next| !next.or).any(|all| all.iter().all(passes))
}

/// How much of a store to take.
#[derive(Clone, Copy, Debug, PartialEq, Eq, SerBin, DeBin)]
pub enum Amount {
    /// For a vehicle: until this much is aboard.
    Exactly(u32),
    Percent(u32),
    AllAbove(u32),
}

impl Amount {
    pub fn of(self, store: u32) -> u32 {
        match self {
            Self::Exactly(amount) => amount.min(store),
            Self::Percent(percent) => scaled(store, percent.min(100)),
            Self::AllAbove(kept) => store.saturating_sub(kept),
        }
    }
}

/// How long a vehicle stays for a load.
#[derive(Clone, Copy, Debug, PartialEq, Eq, SerBin, DeBin)]
pub enum Patience {
    None,
    ForSome,
    /// For the whole of an exact amount; otherwise for some.
    ForAll,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, SerBin, DeBin)]
pub struct Loading {
    pub from: Pos,
    /// People join the crew.
    pub good: Good,
    pub amount: Amount,
    /// No more than brings the next stop up to this, counting what is on its way there.
    pub top_up: Option<u32>,
    pub patience: Patience,
}

/// One step for a vehicle. Each includes the journey to its place.
#[derive(Clone, Copy, Debug, Default, PartialEq, SerBin, DeBin)]
pub enum Order {
    /// Sail or march to what has not been seen.
    #[default]
    Explore,
    Move(Pos),
    Load(Loading),
    /// Everything but the crew, and a tractor's tools.
    Unload(Pos),
    /// Set down the crew, but for those who drive and `keep` more.
    Alight {
        at: Pos,
        keep: u32,
    },
    /// Until the hold is full. A tractor that roams moves on from a spent or taken tile.
    Gather {
        at: Pos,
        good: Good,
        roam: bool,
    },
    /// Trade a tractor's tools for the best in store.
    Equip(Pos),
    /// Fly a tractor home.
    Recall,
    Build {
        at: Pos,
        kind: Kind,
    },
    Scrap(Pos),
    /// Have trucks built into the convoy until it has this many.
    Hitch {
        at: Pos,
        trucks: u32,
    },
    /// A truck joins a convoy. An army's soldiers go into any vehicle.
    Join(UnitId),
    Board {
        port: Pos,
        ship: Option<UnitId>,
    },
    /// Wait at a harbour for passengers.
    Embark(Pos),
    Land(Pos),
    Wait(Condition),
    Jump {
        when: Condition,
        to: u8,
    },
    Attack(Target),
    /// Stand there, and attack whatever comes near.
    Guard(Pos),
    /// Attack the nearest known building of a rival, or look for one.
    Campaign,
    /// Land a battleship's soldiers as near to there as the coast allows, to campaign.
    Invade(Pos),
    /// Leave the soldiers there.
    Garrison(Pos),
}

impl Order {
    /// The order that sets `good` down.
    pub fn delivery(good: Good, at: Pos) -> Self {
        match good.freight() {
            Freight::People => Self::Alight { at, keep: 0 },
            Freight::Soldiers => Self::Garrison(at),
            Freight::Cargo => Self::Unload(at),
        }
    }

    pub fn leads_to_a_fight(&self) -> bool {
        matches!(self, Self::Attack(_) | Self::Guard(_) | Self::Campaign)
    }

    /// Where it takes the vehicle.
    pub fn place(&self) -> Option<Pos> {
        use Order::*;
        match *self {
            Move(at) | Unload(at) | Equip(at) | Scrap(at) | Embark(at) | Land(at) => Some(at),
            Alight { at, .. } | Gather { at, .. } | Build { at, .. } | Hitch { at, .. } => Some(at),
            Load(Loading { from: at, .. }) | Board { port: at, .. } => Some(at),
            Guard(at) | Invade(at) | Garrison(at) => Some(at),
            Explore | Recall | Join(_) | Wait(_) | Jump { .. } | Attack(_) | Campaign => None,
        }
    }

    /// Where it leaves `freight`.
    pub fn delivers(&self, freight: Freight) -> Option<Pos> {
        match (*self, freight) {
            (Self::Scrap(at) | Self::Build { at, .. }, _)
            | (Self::Alight { at, .. }, Freight::People)
            | (Self::Garrison(at), Freight::Soldiers)
            | (Self::Unload(at), Freight::Cargo) => Some(at),
            _ => None,
        }
    }

    pub fn suits(&self, vehicle: Vehicle) -> bool {
        use {Order::*, Vehicle::*};
        match *self {
            Move(_) | Scrap(_) | Wait(_) | Jump { .. } | Attack(_) | Garrison(_) => true,
            Load(Loading { good: Good::Soldiers, .. }) => true,
            Alight { .. } => vehicle != Army,
            Guard(_) | Campaign => vehicle.is_martial(),
            Invade(_) => vehicle == Battleship,
            Load(Loading { good, .. }) => match vehicle {
                Truck | ContainerShip => true,
                Tractor => good == Good::People || good.is_tool(),
                TruckShip | TractorShip | Battleship => good == Good::People,
                Army => false,
            },
            Unload(_) => matches!(vehicle, Truck | Tractor | ContainerShip),
            Gather { good, .. } => vehicle == Tractor && good.data().gather > 0,
            Equip(_) | Recall => vehicle == Tractor,
            Build { .. } | Hitch { .. } => vehicle == Truck,
            Join(_) => matches!(vehicle, Truck | Army),
            Board { .. } => vehicle.ferry().is_some(),
            Embark(_) => matches!(vehicle, TruckShip | TractorShip),
            Land(_) => matches!(vehicle, TruckShip | TractorShip | Battleship),
            Explore => vehicle.sails() || vehicle == Army,
        }
    }
}

/// What a building is for. Each kind can be done once a turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, SerBin, DeBin)]
pub enum Work {
    Make(Recipe),
    Research(Project),
    #[default]
    Learn,
    Cast(Pos),
    Upgrade,
    Repair,
    Fortify,
}

/// What a building can spend one action on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, SerBin, DeBin)]
pub enum Task {
    Work(Work),
    /// Without a place, the scouts pick the nearest land that is not yet scouted.
    Scout {
        people: u32,
        to: Option<Pos>,
    },
    /// By an idle vehicle at the door, or else by a truck that is built for the trip.
    Ship {
        good: Good,
        amount: Amount,
        to: Pos,
    },
    /// Build a vehicle, which may share the route of another.
    Launch {
        vehicle: Vehicle,
        like: Option<UnitId>,
    },
    /// The same for an army, of so many of the building's soldiers.
    Raise {
        amount: Amount,
        like: Option<UnitId>,
    },
}

impl Default for Task {
    fn default() -> Self {
        Self::Scout { people: 1, to: None }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, SerBin, DeBin)]
pub struct Rule {
    pub when: Condition,
    pub then: Tasks,
}

impl Rule {
    pub fn always(task: Task) -> Self {
        Self { when: Condition::default(), then: List::of(&[task]) }
    }

    /// Follows `recipe` until the building holds its usual stock.
    pub fn making(recipe: Recipe) -> Self {
        let data = recipe.data();
        let when = List::of(&[Test::store(None, data.makes, Comparison::Below, data.stock)]);
        Self { when, ..Self::always(Task::Work(Work::Make(recipe))) }
    }

    /// Sends out scouts while enough people stay behind.
    pub fn exploring(people: u32, staying: u32) -> Self {
        let enough = Test::store(None, Good::People, Comparison::AtLeast, people + staying);
        Self { when: List::of(&[enough]), ..Self::always(Task::Scout { people, to: None }) }
    }
}
