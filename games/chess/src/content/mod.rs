//! The campaign's world, from the files in `assets/chess/campaign`.

mod goals;
mod records;
#[cfg(test)]
mod tests;

pub use goals::{Deed, Goal, Measure, mid_sentence};
pub use records::*;

use crate::sound;
use crate::view::art;
use core::ops::Deref;
use pentacade_chess_board::{Abilities, Ability, Bitboard, Kind, Piece, Side, Square};
use pentacade_core::draw::Color;
use pentacade_core::math::{Vec2, vec2};

include!(concat!(env!("OUT_DIR"), "/content.rs"));

const fn place(x: u16, y: u16) -> Vec2 {
    vec2(x as f32 / 1000.0, y as f32 / 1000.0)
}

/// A record's place in its file. Saves and replays hold it, so records are only ever appended.
macro_rules! id {
    ($id:ident, $record:ident, $table:ident) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub struct $id(u8);

        #[allow(dead_code, reason = "not every table needs all of them")]
        impl $id {
            pub const COUNT: usize = $table.len();

            pub fn new(index: u8) -> Option<Self> {
                (usize::from(index) < Self::COUNT).then_some(Self(index))
            }

            pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
                (0..Self::COUNT as u8).map(Self)
            }

            pub const fn number(self) -> u8 {
                self.0
            }

            pub const fn index(self) -> usize {
                self.0 as usize
            }

            pub fn get(self) -> &'static $record {
                &$table[self.index()]
            }
        }

        impl Deref for $id {
            type Target = $record;

            fn deref(&self) -> &$record {
                self.get()
            }
        }
    };
}

id!(RegionId, Region, REGION);
id!(PersonId, Person, PERSON);
id!(MobId, Mob, MOB);
id!(TaleId, Tale, TALE);
id!(QuestId, Quest, QUEST);
id!(AdvancementId, Advancement, ADVANCEMENT);

/// The places of a region, in the order of its `sites`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Site {
    Trader,
    Sage,
    Station,
    Wilds,
    Dungeon,
    Rift,
    Lair,
}

impl Site {
    pub const ALL: [Self; 7] = {
        use Site::*;
        [Trader, Sage, Station, Wilds, Dungeon, Rift, Lair]
    };
}

impl RegionId {
    pub const FIRST: Self = Self(0);
    pub const LAST: Self = Self(Self::COUNT as u8 - 1);

    pub fn next(self) -> Option<Self> {
        Self::new(self.0 + 1)
    }

    pub fn landmark(self, site: Site) -> &'static Landmark {
        &self.get().sites[site as usize]
    }

    /// Who is found at `site`.
    pub fn keeper(self, site: Site) -> Option<PersonId> {
        match site {
            Site::Trader => Some(self.trader),
            Site::Sage => Some(self.sage),
            _ => None,
        }
    }
}

impl TaleId {
    /// The one tale that is of no region.
    pub const ENDING: Self = Self(RegionId::COUNT as u8);
}

impl PersonId {
    pub fn home(self) -> (RegionId, Site) {
        let sites = |region| Site::ALL.map(|site| (region, site));
        let is_home = |&(region, site): &(RegionId, Site)| region.keeper(site) == Some(self);
        RegionId::all().flat_map(sites).find(is_home).expect("everyone lives somewhere")
    }
}

impl MobId {
    pub fn is_boss(self) -> bool {
        !self.posts.is_empty()
    }

    pub fn home(self) -> (RegionId, Site) {
        let is_home = |region: &RegionId| region.boss == self || region.mobs.contains(&self);
        let region = RegionId::all().find(is_home).expect("every mob lives somewhere");
        (region, if self.is_boss() { Site::Lair } else { Site::Wilds })
    }
}
