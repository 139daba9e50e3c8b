//! What goes into the rules and what comes out. Files store commands and notices, so only append.

use super::building::Label;
use super::data::{Good, Kind, Spell, Vehicle};
use super::jobs::Job;
use super::land::Pos;
use super::program::{Orders, RuleList, Task};
use super::refusal::Refusal;
use super::research::Project;
use super::unit::UnitId;
use super::war::{Battle, Thing, Verdict};
use alloc::vec::Vec;
use nanoserde::{DeBin, SerBin};
use pentacade_core::rules::Seat;

/// What a player can ask for. A building is named by its tile.
#[derive(Clone, Copy, Debug, SerBin, DeBin)]
#[expect(clippy::large_enum_variant, reason = "commands are `Copy`, and none may allocate")]
pub enum Command {
    /// The turn is played out once every person has ended it.
    EndTurn,
    /// Takes back the last command of this turn. Nothing is discovered until a turn ends.
    Undo,
    /// Returns from a hopeless game to an earlier turn.
    Rewind,
    /// Sets up a common job, as ordinary orders.
    Start(Job),
    /// Spends a building's action now. Work is done as the turn ends, ahead of the rules.
    Act {
        at: Pos,
        task: Task,
    },
    /// Drops the work that was ordered by hand.
    Rest {
        at: Pos,
    },
    SetRules {
        at: Pos,
        rules: RuleList,
    },
    /// Sets a Pylon to a spell, which loses the upgrades of another.
    Attune {
        at: Pos,
        spell: Spell,
    },
    /// Turns a site back into its truck.
    Unbuild {
        at: Pos,
    },
    /// Replaces a vehicle's errands. What needs no journey is done at once.
    Direct {
        unit: UnitId,
        orders: Orders,
    },
    /// Also changes it for those that share it.
    SetRoute {
        unit: UnitId,
        orders: Orders,
    },
    /// Takes the route of `from`, as a copy or `shared`, and so leaves any that it shared. With no
    /// `from` it has no route.
    Adopt {
        unit: UnitId,
        from: Option<UnitId>,
        shared: bool,
    },
    Pause {
        unit: UnitId,
        paused: bool,
    },
    /// Takes a truck out of its convoy: onto a free tile, or into a convoy that stands beside.
    Split {
        truck: UnitId,
        into: Option<UnitId>,
    },
    /// Stands some of a vehicle's soldiers beside it, as an army of their own.
    Detach {
        unit: UnitId,
        soldiers: u32,
    },
    /// Makes a site that of another kind of building, before its work has begun.
    Redesign {
        at: Pos,
        kind: Kind,
    },
}

/// One line of the turn report.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, SerBin, DeBin)]
pub enum News {
    #[default]
    PortalOpened,
    Scouted {
        tiles: u32,
        by_hand: bool,
    },
    Built(Label),
    Researched {
        project: Project,
        level: u32,
    },
    SmokeSighted,
    VolcanoReached(Spell),
    Learned(Spell),
    Cast(Spell),
    Upgraded {
        spell: Spell,
        level: u32,
    },
    Escaped(u32),
    OutOfFood(Label),
    Starved {
        at: Label,
        people: u32,
    },
    BuildingStuck(Label, Refusal),
    VehicleStuck(Vehicle, u16, Refusal),
    // A `u8` in any of these is a seat.
    Sighted {
        seat: u8,
        soldiers: u32,
    },
    /// The battle so far.
    Fought(Battle),
    Captured(Thing),
    Lost(Thing),
    Targeted(u8),
    Smitten {
        by: u8,
        spell: Spell,
    },
    CastleFell(u8),
    Defeated(u8),
    Joined(u8),
    Landed(u32),
}

impl News {
    /// Whether it is worth a line on the map, and not only in the report.
    pub fn is_notable(self) -> bool {
        !matches!(self, Self::Scouted { by_hand: false, .. })
    }

    /// From 0 to 2. The war comes first, and then whatever else needs the player.
    pub fn urgency(self) -> u8 {
        if self.is_martial() { 2 } else { self.needs_player().into() }
    }

    fn is_martial(self) -> bool {
        use News::*;
        matches!(
            self,
            Sighted { .. }
                | Fought(_)
                | Captured(_)
                | Lost(_)
                | Targeted(_)
                | Smitten { .. }
                | CastleFell(_)
                | Defeated(_)
                | Joined(_)
                | Landed(_)
        )
    }

    /// Whether it stops a run of turns.
    pub fn needs_player(self) -> bool {
        match self {
            Self::Scouted { by_hand, .. } => by_hand,
            Self::Fought(battle) => {
                battle.verdict != Verdict::Open
                    || battle.is_defence && battle.first_turn == battle.last_turn
            }
            Self::Captured(thing) => thing == Thing::Building(Kind::Castle),
            Self::Researched { .. } | Self::SmokeSighted | Self::Cast(_) => false,
            Self::Upgraded { .. } | Self::Escaped(_) | Self::VolcanoReached(_) => false,
            _ => true,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, SerBin, DeBin)]
pub struct Notice {
    pub at: Pos,
    pub news: News,
}

/// What happened, for the view to animate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// Comes before all that the turn brings.
    TurnEnded,
    /// The state was replaced by an earlier one.
    Undone,
    Ordered,
    /// A person has ended the turn, and the next has it.
    Passed,
    /// A seat has joined, and the world is wider.
    Widened,
    Told(Seat, Notice),
    /// Something that `seat` did at a tile.
    Deed(Seat, Pos, Deed),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deed {
    ScoutsSent,
    Surveyed,
    Launched(Vehicle),
    SiteOpened,
    Delivered(Good, u32),
    Made(Good, u32),
    Enchanted { radius: u32 },
    Fought { fallen: u32 },
}
