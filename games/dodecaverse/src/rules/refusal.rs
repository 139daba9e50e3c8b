//! Why something cannot be done: shown for a refused command, and beside whatever stands idle.

use super::building::Label;
use super::data::{Good, Kind, STALL_TURNS, Vehicle};
use alloc::vec::Vec;
use core::fmt::{self, Display};
use nanoserde::{DeBin, SerBin};
use pentacade_core::draw::phrase;

/// Saves store these, so only append.
#[derive(Clone, Copy, Debug, PartialEq, Eq, SerBin, DeBin)]
pub enum Refusal {
    GameOver,
    NothingToUndo,
    NoRefuge,
    NoBuilding,
    NoVehicle,
    NoOrders,
    NoRules,
    NoRuleApplies,
    Paused,
    Waiting,
    GoingInCircles,
    NoWay,
    NoSpace,
    TooMany,
    Unsuited,
    NotScouted,
    AlreadyScouted,
    OutOfRange,
    TileTaken,
    WrongGround(Kind),
    Barren(Good),
    Spent,
    Locked,
    Lacks { at: Label, good: Good, amount: u32 },
    NoneToSpare { at: Label, good: Good },
    Full { at: Label, good: Good },
    NoActions(Label),
    NoPeople,
    Hungry,
    Unfinished,
    AlreadyDone,
    OtherCargo,
    NotHome,
    NotAHarbour,
    Flying,
    Carried,
    AwaitingShip,
    AwaitingPassengers,
    NothingLeftToExplore,
    SiteCommitted,
    NoSpell,
    UnknownSpell,
    AlreadyLearned,
    PortalOpen,
    NoSource(Good),
    NoYard(Vehicle),
    NeedsShip(Vehicle),
    NoProject,
    NothingToCarry,
    NotBeside,
    OutOf { at: Label, good: Good },
    StationDone,
    NothingToCast,
    NotYourTurn,
    NoTarget,
    NoSoldiers,
    OnGuard,
    Besieged,
    Undamaged,
    Regrouped,
}

/// Why something does nothing, and for how many turns that has been the reason.
#[derive(Clone, Copy, Debug, Default, SerBin, DeBin)]
pub struct Idleness {
    pub why: Option<Refusal>,
    turns: u32,
}

impl Idleness {
    /// Notes a turn's reason. Returns it if the player has to hear of it now.
    pub(super) fn note(&mut self, why: Option<Refusal>) -> Option<Refusal> {
        let (was_told, is_same) = (self.needs_player(), why == self.why);
        *self = Self { why, turns: if is_same { self.turns.saturating_add(1) } else { 1 } };
        why.filter(|_| self.needs_player() && !(was_told && is_same))
    }

    /// Waiting will not mend it, or has not for a long time.
    pub fn needs_player(self) -> bool {
        self.why.is_some_and(|why| {
            why.is_lasting() || why.lacking().is_some() && self.turns >= STALL_TURNS
        })
    }
}

impl From<Option<Refusal>> for Idleness {
    fn from(why: Option<Refusal>) -> Self {
        Self { why, turns: 0 }
    }
}

impl Refusal {
    /// The good that there is too little of.
    pub fn lacking(self) -> Option<Good> {
        match self {
            Self::Lacks { good, .. }
            | Self::NoneToSpare { good, .. }
            | Self::OutOf { good, .. } => Some(good),
            _ => None,
        }
    }

    /// Whether waiting will not mend it.
    fn is_lasting(self) -> bool {
        use Refusal::*;
        matches!(
            self,
            NoBuilding
                | NoVehicle
                | NoOrders
                | NoWay
                | NotScouted
                | OutOfRange
                | WrongGround(_)
                | Barren(_)
                | Spent
                | Locked
                | NoPeople
                | NotHome
                | NotAHarbour
                | Unsuited
                | NothingLeftToExplore
                | NoProject
                | NoSpell
                | GoingInCircles
                | OtherCargo
                | StationDone
                | NoTarget
                | NoSoldiers
        )
    }

    /// In words, with each good called what `name` calls it.
    pub fn told<N: Display>(self, name: impl Fn(Good) -> N + Copy) -> impl Display + Copy {
        use Refusal::*;
        phrase(move |f| {
            f.write_str(match self {
                Lacks { at, good: Good::People, amount: 1 } => {
                    return write!(f, "{at} needs 1 more person.");
                }
                Lacks { at, good, amount } => {
                    return write!(f, "{at} needs {amount} more {}.", name(good));
                }
                NoneToSpare { at, good } => {
                    return write!(f, "{at} has no {} to spare.", name(good));
                }
                Full { at, good } => return write!(f, "{at} has no room for {}.", name(good)),
                OutOf { at, good } => return write!(f, "{at} has run out of {}.", name(good)),
                NoActions(at) => return write!(f, "{at} has used all its actions this turn."),
                Barren(good) => return write!(f, "The tile yields no {}.", name(good)),
                NoSource(good) => {
                    return write!(f, "No other building has or makes {}.", name(good));
                }
                NeedsShip(ship) => {
                    return write!(
                        f,
                        "That lies over water. It takes a {} from a Port, with no other job.",
                        ship.data().name
                    );
                }
                NoYard(Vehicle::Tractor) => {
                    "No building in range has the wood, a driver and an action for a tractor."
                }
                NoYard(Vehicle::Truck) => {
                    "No building has the wood, a driver and an action for a truck."
                }
                NoYard(_) => "That needs a Port.",
                WrongGround(Kind::Port) => "A Port stands on the shore of the mainland.",
                WrongGround(Kind::Colony) => "A Colony stands on the shore of an island.",
                WrongGround(Kind::Station) => "A Research Station stands on a volcano's slope.",
                WrongGround(Kind::Farm) => "A Farm needs a tile that yields food.",
                WrongGround(Kind::Sawmill) => "A Sawmill needs a tile that yields wood.",
                WrongGround(Kind::Quarry) => "A Quarry needs a mountain, or a rare find.",
                WrongGround(_) => "That cannot be built on this ground.",
                GameOver => "The game is over.",
                NothingToUndo => "There is nothing to undo in this turn.",
                NoRefuge => "There is no earlier turn to return to.",
                NoBuilding => "There is no building of yours there.",
                NoVehicle => "That vehicle is gone.",
                NoOrders => "It has no orders.",
                NoRules => "It has no rules.",
                NoRuleApplies => "None of its rules applies just now.",
                Paused => "Its route is paused.",
                Waiting => "It is waiting for its condition.",
                GoingInCircles => "Its orders go round without doing anything.",
                NoWay => "There is no way there.",
                NoSpace => "There is no free tile for it.",
                TooMany => "The world has no room for another.",
                Unsuited => "It cannot do that.",
                NotScouted => "That tile has to be scouted first.",
                AlreadyScouted => "That tile is scouted, or scouts are on their way.",
                OutOfRange => "That is out of range.",
                TileTaken => "That tile is taken.",
                Spent => "The tile is spent.",
                Locked => "That has to be researched first.",
                NoPeople => "Nobody is here to work.",
                Hungry => "Its people are too hungry to grow.",
                Unfinished => "It is still being built.",
                AlreadyDone => "That work is done once a turn.",
                OtherCargo => "A truck carries only one good at a time.",
                NotHome => "A tractor unloads only at its home.",
                NotAHarbour => "Ships call only at harbours and building sites.",
                Flying => "It is flying home, and cannot be stopped.",
                Carried => "It is being carried.",
                AwaitingShip => "It is waiting for its ship.",
                AwaitingPassengers => "It is waiting for passengers.",
                NothingLeftToExplore => "There is nothing left to explore in range.",
                SiteCommitted => "The site has taken a delivery or started work.",
                NoSpell => "It has not been set to a spell.",
                UnknownSpell => "You have not learned that spell.",
                AlreadyLearned => "That has been learned already.",
                PortalOpen => "The portal is already open.",
                NoProject => "It has no project.",
                NothingToCarry => "It has nothing to carry.",
                StationDone => "Its station has learned its spell, and needs no more.",
                NothingToCast => "It waits to be told to cast or upgrade.",
                NotBeside => "They have to stand side by side.",
                NotYourTurn => "It is another house's turn.",
                NoTarget => "There is no rival in sight that it can attack.",
                NoSoldiers => "It has too few soldiers.",
                OnGuard => "It stands guard.",
                Besieged => "Nobody can work on the walls with rival soldiers beside them.",
                Undamaged => "Its walls are whole.",
                Regrouped => {
                    "It has just split off or been joined, and needs the turn to end first."
                }
            })
        })
    }
}

impl Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.told(|good| good.data().name).fmt(f)
    }
}
