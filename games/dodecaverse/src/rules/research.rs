//! Projects that the player composes, and what their levels do.

use super::data::*;
use super::scouts;
use super::stock::{LIMIT, Stock, capped, scaled};
use alloc::vec::Vec;
use nanoserde::{DeBin, SerBin};

#[derive(Clone, Copy, Debug, PartialEq, Eq, SerBin, DeBin)]
pub enum Subject {
    Scouts,
    Vehicle(Vehicle),
    Building(Kind),
    Good(Good),
    Terrain(Terrain),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, SerBin, DeBin)]
pub enum Property {
    Speed,
    Yield,
    Cost,
    Capacity,
    Range,
    Actions,
    Attack,
    Destroy,
    Defence,
}

/// A rule-breaker, which has only one level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, SerBin, DeBin)]
pub enum Breakthrough {
    NoCaps,
    FarmedDeer,
    Amphibious,
    Regrowth,
    /// Unlocks a generated resource.
    Resource(Good),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, SerBin, DeBin)]
pub enum Project {
    Improve(Subject, Property),
    Break(Breakthrough),
}

/// Of a ship, however much range is researched.
const MAX_SIGHT: u32 = 12;

const PROPERTIES: usize = Property::ALL.len();
const FIRST_BUILDING: usize = 1 + Vehicle::COUNT;
const FIRST_GOOD: usize = FIRST_BUILDING + Kind::COUNT;
const FIRST_TERRAIN: usize = FIRST_GOOD + Good::COUNT;
const IMPROVEMENTS: usize = (FIRST_TERRAIN + Terrain::COUNT) * PROPERTIES;
const PROJECTS: usize = IMPROVEMENTS + 4 + Good::COUNT;

impl Property {
    pub const ALL: [Self; 9] = [
        Self::Speed,
        Self::Yield,
        Self::Cost,
        Self::Capacity,
        Self::Range,
        Self::Actions,
        Self::Attack,
        Self::Destroy,
        Self::Defence,
    ];
}

impl Subject {
    /// Those that have a property to improve.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        let things = Vehicle::all().map(Self::Vehicle).chain(Kind::all().map(Self::Building));
        let nature = Good::all().map(Self::Good).chain(Terrain::all().map(Self::Terrain));
        let all = [Self::Scouts].into_iter().chain(things).chain(nature);
        all.filter(|subject| subject.properties().next().is_some())
    }

    pub fn properties(self) -> impl Iterator<Item = Property> + Clone {
        Property::ALL.into_iter().filter(move |&property| self.has(property))
    }

    fn has(self, property: Property) -> bool {
        use Property::*;
        let mut recipes = Recipe::all().map(Recipe::data);
        match (self, property) {
            (Self::Scouts, Speed | Range) => true,
            (Self::Vehicle(Vehicle::Army), Cost) => false,
            (Self::Vehicle(_), Speed | Cost) => true,
            (Self::Vehicle(Vehicle::Tractor), Yield | Capacity | Range) => true,
            (Self::Vehicle(vehicle), Range) => vehicle.sails(),
            (Self::Building(Kind::Portal), _) => false,
            (Self::Building(kind), Speed | Cost) => kind.can_be_built(),
            (Self::Building(kind), Yield) => !matches!(kind, Kind::Outpost | Kind::Port),
            (Self::Building(kind), Capacity) => !kind.data().uncapped,
            (Self::Building(_), Actions | Defence) => true,
            (Self::Good(Good::Soldiers), _) => {
                matches!(property, Yield | Attack | Destroy | Defence)
            }
            (Self::Good(good), Yield) => recipes.any(|recipe| recipe.makes == good),
            (Self::Good(good), Cost) => recipes.any(|it| it.makes == good && !it.from_tile),
            (Self::Terrain(terrain), Speed) => terrain != Terrain::Volcano,
            (Self::Terrain(terrain), Yield | Capacity) => terrain.data().firm,
            _ => false,
        }
    }
}

impl Breakthrough {
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        let rules = [Self::NoCaps, Self::FarmedDeer, Self::Amphibious, Self::Regrowth];
        rules.into_iter().chain(Good::RARE.map(Self::Resource))
    }
}

impl Project {
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        let of = |subject: Subject| subject.properties().map(move |it| Self::Improve(subject, it));
        Subject::all().flat_map(of).chain(Breakthrough::all().map(Self::Break))
    }

    /// Whether its subject has its property.
    pub fn makes_sense(self) -> bool {
        match self {
            Self::Improve(subject, property) => subject.has(property),
            Self::Break(which) => Breakthrough::all().any(|it| it == which),
        }
    }

    /// Whether it exists only in Conquest.
    pub fn is_martial(self) -> bool {
        match self {
            Self::Improve(_, Property::Defence)
            | Self::Improve(Subject::Good(Good::Soldiers), _) => true,
            Self::Improve(Subject::Building(kind), _) => kind.data().martial,
            Self::Improve(Subject::Vehicle(vehicle), _) => vehicle.is_martial(),
            _ => false,
        }
    }

    /// What each step of it uses up.
    pub fn basket(self) -> Stock {
        match self {
            Self::Improve(Subject::Building(_), _) => BUILDING_STUDY,
            Self::Improve(Subject::Vehicle(_), _) => VEHICLE_STUDY,
            Self::Improve(Subject::Good(Good::Soldiers), _) => WAR_STUDY,
            Self::Improve(..) => LAND_STUDY,
            Self::Break(Breakthrough::Resource(_)) => RESOURCE_STUDY,
            Self::Break(_) => BREAKTHROUGH_STUDY,
        }
    }

    #[inline]
    fn index(self) -> usize {
        let subject = |subject| match subject {
            Subject::Scouts => 0,
            Subject::Vehicle(vehicle) => 1 + vehicle as usize,
            Subject::Building(kind) => FIRST_BUILDING + kind as usize,
            Subject::Good(good) => FIRST_GOOD + good as usize,
            Subject::Terrain(terrain) => FIRST_TERRAIN + terrain as usize,
        };
        match self {
            Self::Improve(about, property) => subject(about) * PROPERTIES + property as usize,
            Self::Break(Breakthrough::NoCaps) => IMPROVEMENTS,
            Self::Break(Breakthrough::FarmedDeer) => IMPROVEMENTS + 1,
            Self::Break(Breakthrough::Amphibious) => IMPROVEMENTS + 2,
            Self::Break(Breakthrough::Regrowth) => IMPROVEMENTS + 3,
            Self::Break(Breakthrough::Resource(good)) => IMPROVEMENTS + 4 + good as usize,
        }
    }
}

/// How far one project has come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, SerBin, DeBin)]
pub struct Study {
    pub level: u32,
    /// Toward the next level. They are kept while other projects are worked on.
    pub steps: u32,
}

/// All that one seat has researched.
#[derive(Clone, Copy)]
pub struct Lore([Study; PROJECTS]);

impl Lore {
    pub const NONE: Self = Self([Study { level: 0, steps: 0 }; PROJECTS]);

    pub fn study(&self, project: Project) -> Study {
        self.0[project.index()]
    }

    pub(super) fn study_mut(&mut self, project: Project) -> &mut Study {
        &mut self.0[project.index()]
    }

    pub fn begun(&self) -> impl Iterator<Item = (Project, Study)> + Clone {
        let studies = Project::all().map(|project| (project, self.study(project)));
        studies.filter(|&(_, study)| study != Study::default())
    }

    #[inline]
    pub fn level(&self, subject: Subject, property: Property) -> u32 {
        self.study(Project::Improve(subject, property)).level
    }

    pub fn has(&self, breakthrough: Breakthrough) -> bool {
        self.study(Project::Break(breakthrough)).level > 0
    }

    /// Whether `good` can be taken from a tile.
    pub fn can_extract(&self, good: Good) -> bool {
        good.rare().is_none() || self.has(Breakthrough::Resource(good))
    }

    pub fn allows(&self, recipe: Recipe) -> bool {
        self.can_extract(recipe.data().makes)
            && (recipe != Recipe::Deer || self.has(Breakthrough::FarmedDeer))
    }

    /// In percent of the unimproved figure.
    #[inline]
    pub fn bonus(&self, subject: Subject, property: Property) -> u32 {
        capped(100 + u64::from(self.level(subject, property)) * u64::from(LEVEL_BONUS))
    }

    /// Each level saves at least one of each good, and one is always paid.
    fn price(&self, subject: Subject, mut cost: Stock) -> Stock {
        for (good, full) in cost.iter() {
            for level in 1..=self.level(subject, Property::Cost).min(full) {
                let share = (full * 100).div_ceil(100 + level * LEVEL_BONUS);
                cost[good] = share.min(cost[good] - 1).max(1);
            }
        }
        cost
    }

    pub fn building_price(&self, kind: Kind) -> Stock {
        self.price(Subject::Building(kind), kind.data().cost)
    }

    pub fn vehicle_price(&self, vehicle: Vehicle) -> Stock {
        self.price(Subject::Vehicle(vehicle), vehicle.data().cost)
    }

    /// Whether no further level could change anything.
    fn is_at_ceiling(&self, subject: Subject, property: Property) -> bool {
        let bonus = self.bonus(subject, property);
        let is_least = |price: Stock| price.iter().all(|(_, amount)| amount == 1);
        match (subject, property) {
            (Subject::Building(kind), Property::Cost) => is_least(self.building_price(kind)),
            (Subject::Vehicle(vehicle), Property::Cost) => is_least(self.vehicle_price(vehicle)),
            (Subject::Building(_), Property::Capacity) => self.has(Breakthrough::NoCaps),
            (Subject::Scouts, Property::Range) => scaled(SCOUT_RANGE, bonus) >= scouts::MAX_RANGE,
            (Subject::Vehicle(ship), Property::Range) if ship.sails() => {
                self.sight(ship) == MAX_SIGHT
            }
            // Entering a tile takes at least one movement point.
            (Subject::Terrain(terrain), Property::Speed) => {
                let TerrainData { drive, sail, .. } = *terrain.data();
                bonus >= 100 * sail.max(if drive > 0 { drive } else { AMPHIBIOUS_COST })
            }
            _ => false,
        }
    }

    pub(super) fn sight(&self, ship: Vehicle) -> u32 {
        let bonus = self.bonus(Subject::Vehicle(ship), Property::Range);
        scaled(SHIP_SIGHT * 100, bonus).div_ceil(100).min(MAX_SIGHT)
    }

    /// The steps that the next level takes in all, if there is one.
    pub fn steps_for(&self, project: Project) -> Option<u32> {
        let next = u64::from(self.study(project).level.min(LIMIT)) + 1;
        let steps = |price: u32| capped((next * (next + 1) / 2).saturating_mul(price.into()));
        match project {
            Project::Improve(subject, property) if self.is_at_ceiling(subject, property) => None,
            Project::Improve(_, Property::Actions) => Some(steps(PROJECT_STEPS * ACTION_PRICE)),
            Project::Improve(..) => Some(steps(PROJECT_STEPS)),
            Project::Break(_) if next > 1 => None,
            Project::Break(Breakthrough::Resource(_)) => Some(RESOURCE_STEPS),
            Project::Break(_) => Some(BREAKTHROUGH_STEPS),
        }
    }
}
