//! The kinds of things. Their figures are in `assets/dodecaverse/data`, which explains each field.

use super::stock::Stock;
use alloc::vec::Vec;
use nanoserde::{DeBin, SerBin};

include!(concat!(env!("OUT_DIR"), "/data.rs"));

/// Files store a variant's place, so only append.
macro_rules! catalog {
    ($name:ident: $first:ident $($variant:ident)*) => {
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, SerBin, DeBin)]
        pub enum $name { #[default] $first, $($variant),* }

        impl $name {
            pub const ALL: &[Self] = &[Self::$first, $(Self::$variant),*];
            pub const COUNT: usize = Self::ALL.len();

            pub fn all() -> impl Iterator<Item = Self> + Clone {
                (0..Self::COUNT).map(|index| Self::ALL[index])
            }
        }
    };
}

catalog!(Good: People Food Wood Stone Iron Oil Cotton Deer Leather Cloth Planks Steel Glass
    WoodTools StoneTools IronTools Crystals Soldiers RareA RareB RareC);
catalog!(Terrain: Sea Shallows River Lake Ford Plains Forest Mountain Isle Ash Volcano);
catalog!(Kind: Castle Outpost Farm Sawmill Quarry Village Factory University Port Colony Station
    Pylon Portal Barracks);
catalog!(Vehicle: Truck Tractor ContainerShip TruckShip TractorShip Army Battleship);
catalog!(Recipe: Food Cotton Deer Wood Stone Iron Oil Crystals RareA RareB RareC People WoodTools
    StoneTools IronTools Planks CottonCloth Leather LeatherCloth Steel Glass Soldiers);
catalog!(Spell: Dodecaverse Wildwood Upheaval Highlands Deluge Slipgate Haste Bounty Farsight
    Renewal Cradle Epiphany Alchemy Shatter Firestorm Valour Aegis);

/// Declares a table's fields, with the value of each that a table leaves out.
macro_rules! fields {
    ($name:ident { $($field:ident: $type:ty = $blank:expr),* $(,)? }) => {
        pub struct $name { $(pub $field: $type),* }

        impl $name {
            const BLANK: Self = Self { $($field: $blank),* };
        }
    };
}

type Text = &'static str;

fields!(GoodData {
    name: Text = "",
    text: Text = "",
    gather: u32 = 0,
    wear: u32 = 0,
    tool_bonus: u32 = 0,
});
fields!(TerrainData {
    name: Text = "",
    drive: u32 = 0,
    sail: u32 = 0,
    firm: bool = false,
    yields: Stock = Stock::EMPTY,
});
fields!(KindData {
    name: Text = "", text: Text = "", cost: Stock = Stock::EMPTY, labour: u32 = 0,
    builders: u32 = 0, uncapped: bool = false, eats: bool = false, sends: bool = false,
    harbour: bool = false, catalyst: Option<Good> = None, boon: Text = "", walls: u32 = 120,
    martial: bool = false,
});
fields!(VehicleData {
    name: Text = "",
    text: Text = "",
    cost: Stock = Stock::EMPTY,
    crew: u32 = 1,
    speed: u32 = 0,
    sails: bool = false,
    martial: bool = false,
});
fields!(RecipeData {
    name: Text = "",
    at: Kind = Kind::Castle,
    makes: Good = Good::People,
    rate: u32 = 0,
    inputs: Stock = Stock::EMPTY,
    from_tile: bool = false,
    usual: bool = false,
    stock: u32 = 0,
});
fields!(SpellData {
    name: Text = "",
    text: Text = "",
    crystals: u32 = 0,
    radius: u32 = 0,
    turns: u32 = 0,
    martial: bool = false,
});

/// Each is set down by an order of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Freight {
    People,
    Soldiers,
    Cargo,
}

impl Good {
    /// The generated resources.
    pub const RARE: [Self; 3] = [Self::RareA, Self::RareB, Self::RareC];
    /// Best first.
    pub const TOOLS: [Self; 3] = [Self::IronTools, Self::StoneTools, Self::WoodTools];

    /// Which generated resource it is, if it is one.
    pub fn rare(self) -> Option<usize> {
        Self::RARE.iter().position(|&rare| rare == self)
    }

    pub fn freight(self) -> Freight {
        match self {
            Self::People => Freight::People,
            Self::Soldiers => Freight::Soldiers,
            _ => Freight::Cargo,
        }
    }

    pub fn is_tool(self) -> bool {
        self.data().tool_bonus > 0
    }
}

impl Terrain {
    /// Ships can sail it.
    pub fn is_water(self) -> bool {
        self.data().sail > 0
    }
}

impl Kind {
    pub fn can_be_built(self) -> bool {
        self.data().labour > 0
    }

    pub fn recipes(self) -> impl Iterator<Item = Recipe> + Clone {
        Recipe::all().filter(move |recipe| {
            let data = recipe.data();
            let is_precious = data.makes == Good::Crystals || data.makes.rare().is_some();
            data.at == self || self == Self::Colony && is_precious
        })
    }

    /// Whether it stores `good` without limit because it is what it is for.
    pub fn specialises_in(self, good: Good) -> bool {
        self == Self::Pylon && good == Good::Crystals
            || self.recipes().any(|recipe| recipe.data().makes == good)
    }

    /// Whether it can hold `good` at all.
    pub fn accepts(self, good: Good) -> bool {
        match self {
            Self::Pylon => matches!(good, Good::People | Good::Crystals),
            Self::Portal => good == Good::People,
            _ => true,
        }
    }
}

impl Vehicle {
    pub fn sails(self) -> bool {
        self.data().sails
    }

    /// Whether soldiers fight from it at their full strength.
    pub fn is_martial(self) -> bool {
        self.data().martial
    }

    /// The ship that carries it.
    pub fn ferry(self) -> Option<Self> {
        match self {
            Self::Truck => Some(Self::TruckShip),
            Self::Tractor => Some(Self::TractorShip),
            _ => None,
        }
    }
}
