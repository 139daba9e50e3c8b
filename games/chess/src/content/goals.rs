//! What quests and advancements ask for, and how that is put in words.

use super::{MobId, RegionId, Site};
use crate::rules::journey::SWIFT_MOVES;
use core::fmt::{self, Display, Formatter};
use pentacade_chess_board::Ability;
use pentacade_core::draw::grouped;
use pentacade_core::settings::Capitalized;

/// It counts from the start of the campaign, so a quest may be done before it is given.
#[derive(Clone, Copy)]
pub struct Goal {
    pub measure: Measure,
    pub amount: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    Deed(Deed),
    Beaten(MobId),
    /// Dungeons cleared.
    Delved(RegionId),
    /// Chaos battles won.
    Shuffled(RegionId),
    /// 1 once a piece with it has been owned.
    Knows(Ability),
    Known,
    /// Of all sixteen.
    Power,
    /// How many of them have an ability, and two.
    Gifted,
    Doubled,
    MobKinds,
    Quests,
}

/// What is tallied. Saves hold the tallies in this order, so only append.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deed {
    Battles,
    Wins,
    Losses,
    Checkmates,
    Flawless,
    Swift,
    Upsets,
    Captures,
    Promotions,
    Shots,
    Dungeons,
    CleanDungeons,
    Scattered,
    Earned,
    Bought,
    Sold,
    Taught,
    Worked,
    Crafted,
    Advanced,
}

impl Deed {
    pub const COUNT: usize = Self::Advanced as usize + 1;

    /// What is asked once, and the words around a greater amount.
    fn wording(self) -> (&'static str, [&'static str; 2]) {
        match self {
            Self::Battles => ("Fight a battle", ["Fight", "battles"]),
            Self::Wins => ("Win a battle", ["Win", "battles"]),
            Self::Losses => ("Lose a battle", ["Lose", "battles"]),
            Self::Checkmates => ("Win by checkmate", ["Win by checkmate", "times"]),
            Self::Flawless => {
                ("Win without losing a piece", ["Win", "times without losing a piece"])
            }
            Self::Swift => ("Win a battle", ["Win", "battles"]),
            Self::Upsets => ("Beat an army stronger than yours", ["Beat", "stronger armies"]),
            Self::Captures => ("Capture a piece", ["Capture", "pieces"]),
            Self::Promotions => ("Promote a pawn", ["Promote", "pawns"]),
            Self::Shots => ("Capture without moving", ["Capture", "pieces without moving"]),
            Self::Dungeons => ("Clear a dungeon", ["Clear", "dungeons"]),
            Self::CleanDungeons => ("Clear a dungeon undefeated", ["Clear", "dungeons undefeated"]),
            Self::Scattered => ("Be rid of a crow", ["Be rid of", "crows"]),
            Self::Earned => ("Win a coin", ["Win", "coins in battle"]),
            Self::Bought => ("Buy a piece", ["Buy", "pieces"]),
            Self::Sold => ("Sell a piece", ["Sell", "pieces"]),
            Self::Taught => ("Teach a piece an ability", ["Teach", "abilities"]),
            Self::Worked => {
                ("Add an ability at a workstation", ["Add", "abilities at workstations"])
            }
            Self::Crafted => ("Craft a piece", ["Craft", "pieces"]),
            Self::Advanced => ("Start a pawn further forward", ["Move pawns forward", "times"]),
        }
    }
}

/// A name, with any article in lower case.
pub fn mid_sentence(name: &'static str) -> impl Display {
    fmt::from_fn(move |out| match name.strip_prefix("The ") {
        Some(rest) => write!(out, "the {rest}"),
        None => out.write_str(name),
    })
}

impl Display for Goal {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        let (amount, is_once) = (grouped(self.amount), self.amount == 1);
        let times =
            fmt::from_fn(|out| if is_once { Ok(()) } else { write!(out, " {amount} times") });
        // Names on the map have an article only if they would look bare without.
        let the = |name: &'static str| name.strip_prefix("The ").unwrap_or(name);
        match self.measure {
            Measure::Deed(deed) => {
                match deed.wording() {
                    (once, _) if is_once => out.write_str(once)?,
                    (_, [before, after]) => write!(out, "{before} {amount} {after}")?,
                }
                if deed == Deed::Swift {
                    write!(out, " in {SWIFT_MOVES} moves or fewer")
                } else {
                    Ok(())
                }
            }
            Measure::Beaten(mob) if mob.is_boss() => {
                write!(out, "Defeat {}{times}", mid_sentence(mob.name))
            }
            Measure::Beaten(mob) => write!(out, "Defeat the {}{times}", the(mob.name)),
            Measure::Delved(region) => {
                write!(out, "Clear the {}{times}", the(region.landmark(Site::Dungeon).name))
            }
            Measure::Shuffled(region) => {
                write!(out, "Win in the {}{times}", the(region.landmark(Site::Rift).name))
            }
            Measure::Knows(ability) => {
                write!(out, "Get a piece with {}", Capitalized(ability.name()))
            }
            Measure::Known => write!(out, "Collect {amount} different abilities"),
            Measure::Power => write!(out, "Raise your army's power to {amount}"),
            Measure::Gifted => write!(out, "Field {amount} pieces with an ability"),
            Measure::Doubled => write!(out, "Field {amount} pieces with two abilities"),
            Measure::MobKinds => write!(out, "Defeat {amount} different enemies"),
            Measure::Quests => write!(out, "Finish {amount} quests"),
        }
    }
}
