//! The steward's plans.

use crate::rules::Level;
use crate::rules::data::{
    Good,
    Kind::{self, *},
    Recipe, Vehicle,
};
use crate::rules::research::{Property, Subject};

pub struct Doctrine {
    pub build_order: &'static [Kind],
    /// It starts a building only on every so many turns.
    pub building_gap: u32,
    /// The recipes of the first, second and later buildings of a kind.
    pub recipes: &'static [(Kind, &'static [&'static [Recipe]])],
    /// What each kind is kept supplied with, beside food and people.
    pub supplies: &'static [(Kind, &'static [(Good, u32)])],
    /// Each in turn, level by level.
    pub projects: &'static [(Subject, Property)],
    /// The people that it keeps in a Barracks, which sets the pace of training.
    pub recruits: u32,
    /// No soldier sails before this turn.
    pub first_sailing: u32,
    pub battleships: usize,
    /// A battleship waits for this many soldiers, and one more for every `turns_per_recruit`.
    pub wave: u32,
    pub turns_per_recruit: u32,
    /// After a defeat it waits for this many times as many as it lost.
    pub revenge: u32,
    /// The percentage of a Port's soldiers who then sail. It grows, or like rivals would hold each other off for ever.
    pub share_shipped: u32,
    /// What it adds to its Castle's walls.
    pub fortifications: u32,
}

const MORE_PEOPLE: (Subject, Property) = (Subject::Good(Good::People), Property::Yield);
const MORE_FOOD: (Subject, Property) = (Subject::Good(Good::Food), Property::Yield);
const SOLDIERS: Subject = Subject::Good(Good::Soldiers);

pub const ESCAPE: Doctrine = Doctrine {
    build_order: &[
        Farm, Village, Sawmill, Village, Quarry, Farm, Factory, Quarry, Port, University, Village,
        Quarry,
    ],
    building_gap: 1,
    recipes: {
        use Recipe::*;
        &[
            (Farm, &[&[Food], &[Food, Cotton]]),
            (Quarry, &[&[Stone, Iron], &[Oil, Crystals], &[Crystals]]),
            (Factory, &[&[Planks, CottonCloth, Steel, Glass]]),
        ]
    },
    supplies: {
        use Good::*;
        &[
            (Castle, &[(Wood, 150)]),
            (Factory, &[(Wood, 80), (Cotton, 40), (Iron, 40), (Stone, 40), (Oil, 30)]),
            (Port, &[(Wood, 90), (Cloth, 40), (Planks, 40)]),
            (University, &[(Wood, 40), (Food, 60)]),
        ]
    },
    projects: &[MORE_PEOPLE, (Subject::Good(Good::Crystals), Property::Yield), MORE_FOOD],
    recruits: 0,
    revenge: 0,
    share_shipped: 0,
    first_sailing: 0,
    battleships: 0,
    wave: 0,
    turns_per_recruit: 1,
    fortifications: 0,
};

const HARD: Doctrine = Doctrine {
    build_order: &[
        Farm, Village, Sawmill, Village, Quarry, Farm, Factory, Village, University, Farm,
        Barracks, Port, Quarry, Village, Farm, Village, Barracks, Farm, Village, Quarry,
    ],
    recipes: {
        use Recipe::*;
        &[(Farm, &[&[Food], &[Food, Cotton]]), (Factory, &[&[Planks, CottonCloth]])]
    },
    supplies: {
        use Good::*;
        &[
            (Castle, &[(Wood, 150)]),
            (Factory, &[(Wood, 80), (Cotton, 40)]),
            (Port, &[(Wood, 100), (Cloth, 30), (Planks, 40), (Iron, 40)]),
            (University, &[(Wood, 40), (Food, 60), (Iron, 30)]),
        ]
    },
    projects: &[
        (SOLDIERS, Property::Defence),
        (SOLDIERS, Property::Attack),
        MORE_FOOD,
        MORE_PEOPLE,
    ],
    recruits: 20,
    revenge: 3,
    share_shipped: 80,
    battleships: 2,
    wave: 20,
    turns_per_recruit: 8,
    fortifications: 600,
    ..ESCAPE
};

const NORMAL: Doctrine = Doctrine {
    build_order: &[
        Farm, Village, Sawmill, Village, Quarry, Farm, Factory, Barracks, Village, Farm, Port,
        University, Quarry,
    ],
    building_gap: 20,
    projects: &[(SOLDIERS, Property::Destroy), MORE_FOOD, (SOLDIERS, Property::Attack)],
    recruits: 10,
    revenge: 2,
    share_shipped: 60,
    first_sailing: 300,
    wave: 60,
    turns_per_recruit: 10,
    fortifications: 0,
    ..HARD
};

const EASY: Doctrine = Doctrine {
    build_order: &[Farm, Village, Quarry, Sawmill, Barracks, Farm, Factory, Port],
    building_gap: 40,
    recruits: 5,
    revenge: 0,
    share_shipped: 40,
    first_sailing: 450,
    battleships: 1,
    wave: 0,
    turns_per_recruit: 20,
    ..NORMAL
};

impl Doctrine {
    pub fn of(level: Level) -> &'static Self {
        match level {
            Level::Easy => &EASY,
            Level::Normal => &NORMAL,
            Level::Hard => &HARD,
        }
    }
}

/// What tractors gather, until there is a building to do it.
pub const GATHERED: [(Good, Kind); 3] =
    [(Good::Wood, Sawmill), (Good::Iron, Quarry), (Good::Stone, Quarry)];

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
pub const TURNS_PER_PERCENT: u32 = 4;
pub const ARMOURY_LEVEL: u32 = 50;
/// No fewer soldiers leave a building to meet a rival.
pub const LEAST_SALLY: u32 = 8;
/// Armies this near each other merge before they attack.
pub const RALLY_DISTANCE: u32 = 5;
/// What a Castle that is being fortified is kept supplied with, of stone and of iron.
pub const MASONRY_LEVEL: u32 = 20;
