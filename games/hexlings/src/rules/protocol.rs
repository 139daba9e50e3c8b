//! What a player can ask for, and what the rules report.

use super::foes::{Act, Kind};
use super::gifts::Gift;
use super::legacy::Feat;
use super::traps::TrapKind;
use alloc::vec::Vec;
use core::fmt::{self, Display, Formatter};
use nanoserde::{DeBin, SerBin};
use pentacade_core::math::Vec2;

/// What a player can ask for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, SerBin, DeBin)]
#[non_exhaustive]
pub enum Command {
    /// Moves right and down, with 127 as full speed, until told otherwise.
    Steer(i8, i8),
    /// Sends the cloud out.
    Charge,
    /// Calls it home.
    Recall,
    /// Aims charges this far to the right of and below the player.
    Aim(i16, i16),
    /// Lets charges spread outward.
    Spread,
    /// Bends charges clockwise if positive, the other way if negative.
    Bend(i8),
    /// Starts or stops spinning out hexlings.
    Spawn(bool),
    /// Takes one of the three gifts on offer, counted from 0.
    Choose(u8),
    /// Before the first tick, brings in the feats of earlier runs, a bit for each.
    Inherit(u16),
}

impl Command {
    /// Steering in `direction`, whose length is the share of full speed.
    pub(crate) fn steer(direction: Vec2) -> Self {
        let tilt = (direction.clamp_length_max(1.0) * f32::from(i8::MAX)).round();
        Self::Steer(tilt.x as i8, tilt.y as i8)
    }

    pub(crate) fn aim(offset: Vec2) -> Self {
        Self::Aim(offset.x as i16, offset.y as i16)
    }
}

/// What happened in a tick.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Event {
    Flipped {
        charging: bool,
    },
    Spawned,
    /// The player spins, but there is no food to pay with or no room in the cloud.
    CannotSpawn {
        is_full: bool,
    },
    Fed {
        at: Vec2,
    },
    Banked {
        morsels: u32,
    },
    Withered {
        at: Vec2,
    },
    /// Hexlings hit an enemy here. If `glancing`, it was guarded.
    Struck {
        at: Vec2,
        glancing: bool,
    },
    Noticed {
        kind: Kind,
        at: Vec2,
    },
    /// Enemies are about to appear.
    Rift,
    WindUp {
        kind: Kind,
        at: Vec2,
    },
    Attacked {
        act: Act,
        at: Vec2,
    },
    Blast {
        at: Vec2,
        radius: f32,
    },
    ShotSpent {
        at: Vec2,
    },
    Destroyed {
        kind: Kind,
        at: Vec2,
    },
    BossWoke(Kind),
    BossPhase {
        kind: Kind,
        phase: u8,
        at: Vec2,
    },
    Morphed {
        sides: u8,
    },
    Sprung {
        kind: TrapKind,
        at: Vec2,
    },
    Hurt,
    Shielded,
    Revived,
    Died,
    LevelBegan,
    /// The player has come into the room that bars the way.
    Entered,
    Wave,
    Cleared,
    Offered,
    Gifted(Gift),
    DoorOpened {
        at: Vec2,
    },
    Achieved(Feat),
    Won,
}

/// Why a command was not carried out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Refusal {
    NoSuchSeat,
    Hushed,
    NoSuchGift,
    AlreadyBegun,
}

impl Display for Refusal {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::NoSuchSeat => "This game has one player.",
            Self::Hushed => "The cloud cannot hear you here. Step out of the ring.",
            Self::NoSuchGift => "That gift is not on offer.",
            Self::AlreadyBegun => "The run has already begun.",
        })
    }
}
