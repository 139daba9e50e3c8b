//! What a player can do between battles, what comes of it, and why not.

use super::Cost;
use super::tuning::WINS_FOR_BOSS;
use crate::content::{AdvancementId, QuestId, Site};
use alloc::vec::Vec;
use core::fmt;
use nanoserde::{DeBin, SerBin};
use pentacade_chess_board::Piece;

/// Pieces go by their [index](super::Army), and all else by its place in its list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, SerBin, DeBin)]
pub enum Order {
    /// Closes the tale that is being told.
    GoOn,
    Travel(u8),
    /// Hands in a quest to this person, or else takes one.
    Talk(u8),
    Fight(Challenge),
    /// Buys from the trader's stock.
    Buy(u8),
    BuyMaterial,
    Sell(u8),
    /// Has the sage add an ability to a piece.
    Teach(u8, u8),
    /// The same at the workstation, which may take another ability off to make room.
    Work(u8, u8, Option<u8>),
    /// Makes the piece of a recipe.
    Craft(u8),
    /// Exchanges the piece of a slot with another of its kind.
    Exchange(u8, u8),
    /// Makes every exchange that adds power here.
    FieldBest,
    /// Starts the piece of a slot on a square.
    Place(u8, u8),
}

/// A battle that the region offers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, SerBin, DeBin)]
pub enum Challenge {
    /// Against one of its three mobs, placed at random.
    Adventure(u8),
    /// The next room.
    Dungeon,
    /// With both armies shuffled within their ranks.
    Chaos,
    Boss,
}

impl Challenge {
    pub fn site(self) -> Site {
        match self {
            Self::Adventure(_) => Site::Wilds,
            Self::Dungeon => Site::Dungeon,
            Self::Chaos => Site::Rift,
            Self::Boss => Site::Lair,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum News {
    Travelled,
    TaleEnded,
    Offered(QuestId),
    Rewarded(QuestId),
    Earned(AdvancementId),
    Bought(Piece),
    /// A piece was sold, or a material bought.
    Traded,
    /// A piece is now this, by the work of a site.
    Improved(Piece, Site),
    Crafted(Piece),
    Rearranged,
    /// The player is back from a battle at this site.
    Returned(Site),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Denial {
    NotInCampaign,
    OnlyInCampaign,
    InBattle,
    InTale,
    NoSuchThing,
    RoadClosed,
    NothingToSay,
    BossWaits,
    NoFairStart,
    SoldOut,
    /// This much is lacking, of a material with this name.
    TooDear(Cost, &'static str),
    ReserveFull,
    Fielded,
    NotOffered,
    NoRoom,
    OtherKind,
    OutOfPlace,
}

impl fmt::Display for Denial {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(match *self {
            Self::NotInCampaign => "That is only for free play.",
            Self::OnlyInCampaign => "That is only for the campaign.",
            Self::InBattle => "Finish the battle first.",
            Self::InTale => "Hear the tale out first.",
            Self::NoSuchThing => "There is no such thing here.",
            Self::RoadClosed => "The road is closed until the boss before it is beaten.",
            Self::NothingToSay => "They have no quest to give or take back.",
            Self::BossWaits => {
                return write!(out, "Win {WINS_FOR_BOSS} battles in this region first.");
            }
            Self::NoFairStart => "No fair start could be found. Change your army, and try again.",
            Self::SoldOut => "That has been sold.",
            Self::TooDear(Cost { coins, materials }, material) => {
                let s = if coins == 1 { "" } else { "s" };
                return match (coins, materials) {
                    (_, 0) => write!(out, "You need {coins} more coin{s}."),
                    (0, _) => write!(out, "You need {materials} more {material}."),
                    _ => write!(
                        out,
                        "You need {coins} more coin{s} and {materials} more {material}."
                    ),
                };
            }
            Self::ReserveFull => "Your reserve is full. Sell a piece first.",
            Self::Fielded => "Only a piece in reserve can be sold.",
            Self::NotOffered => "That ability is not to be had here.",
            Self::NoRoom => "That piece cannot take that ability.",
            Self::OtherKind => "A slot holds only its own kind of piece.",
            Self::OutOfPlace => "That piece may not start there.",
        })
    }
}
