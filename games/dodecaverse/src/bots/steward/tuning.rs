//! The steward's plan.

use crate::rules::data::{Good, Kind, Recipe, Vehicle};
use crate::rules::research::{Property, Subject};

pub const BUILD_ORDER: &[Kind] = {
    use Kind::*;
    &[
        Farm, Village, Sawmill, Village, Quarry, Farm, Factory, Quarry, Port, University, Village,
        Quarry,
    ]
};

/// What tractors gather, until there is a building to do it.
pub const GATHERED: [(Good, Kind); 3] =
    [(Good::Wood, Kind::Sawmill), (Good::Iron, Kind::Quarry), (Good::Stone, Kind::Quarry)];

/// The recipes of the first, second and later buildings of a kind.
pub const RECIPES: &[(Kind, &[&[Recipe]])] = {
    use Recipe::*;
    &[
        (Kind::Farm, &[&[Food], &[Food, Cotton]]),
        (Kind::Quarry, &[&[Stone, Iron], &[Oil, Crystals], &[Crystals]]),
        (Kind::Factory, &[&[Planks, CottonCloth, Steel, Glass]]),
    ]
};

/// What each kind is kept supplied with, beside food and people.
pub const SUPPLIES: &[(Kind, &[(Good, u32)])] = {
    use Good::*;
    &[
        (Kind::Castle, &[(Wood, 150)]),
        (Kind::Factory, &[(Wood, 80), (Cotton, 40), (Iron, 40), (Stone, 40), (Oil, 30)]),
        (Kind::Port, &[(Wood, 90), (Cloth, 40), (Planks, 40)]),
        (Kind::University, &[(Wood, 40), (Food, 60)]),
    ]
};

/// Each in turn, level by level.
pub const PROJECTS: [(Subject, Property); 3] = [
    (Subject::Good(Good::People), Property::Yield),
    (Subject::Good(Good::Crystals), Property::Yield),
    (Subject::Good(Good::Food), Property::Yield),
];

pub const FERRY: Vehicle = Vehicle::TruckShip;
pub const FOOD_LEVEL: u32 = 25;
pub const VILLAGE_FOOD_LEVEL: u32 = 80;
pub const CASTLE_STAFF: u32 = 6;
pub const STAFF: u32 = 9;
/// Staff are sent for only while a Village has this many people.
pub const VILLAGE_SURPLUS: u32 = 16;
pub const SCOUTS: u32 = 3;
/// How far from the Castle it looks for a tile, and how many it tries to reach.
pub const SEARCH_RADIUS: u32 = 22;
pub const TRIES: usize = 12;
/// A tile one step further must yield this many percent more.
pub const DISTANCE_PENALTY: i32 = 12;
/// A Quarry for oil and crystals stands this far from the Castle, unless none is found by this turn.
pub const DEEP_QUARRY_DISTANCE: u32 = 9;
pub const LAST_PROSPECTING_TURN: u32 = 150;
