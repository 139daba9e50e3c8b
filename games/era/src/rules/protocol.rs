//! What goes into the rules and what comes out.

use super::{BossKind, Deed, Power, Warrior};
use alloc::vec::Vec;
use core::fmt::{self, Display, Formatter};
use nanoserde::{DeBin, SerBin};
use pentacade_core::math::{Vec2, vec2};

/// The length of a steer at full speed.
const FULL_STEER: f32 = 127.0;

/// What a player can ask for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, SerBin, DeBin)]
#[non_exhaustive]
pub enum Command {
    /// Walk this way until told otherwise, through death and respawning too. A length of 127 or
    /// more is full speed.
    Steer { x: i8, y: i8 },
    /// Return to the arena after a death.
    Respawn,
}

impl Command {
    /// The steer nearest to `direction`, in which a length of 1 or more is full speed.
    pub(crate) fn steer(direction: Vec2) -> Self {
        let steer = (direction.clamp_length_max(1.0) * FULL_STEER).round();
        Self::Steer { x: steer.x as i8, y: steer.y as i8 }
    }
}

/// A steer as a share of full speed.
pub(super) fn stride_of([x, y]: [i8; 2]) -> Vec2 {
    (vec2(x.into(), y.into()) / FULL_STEER).clamp_length_max(1.0)
}

/// Why a command was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Refusal {
    /// The game has no player in that seat.
    NoSuchSeat,
    /// Only the fallen can respawn.
    StillAlive,
}

impl Display for Refusal {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::NoSuchSeat => "This game has no second player.",
            Self::StillAlive => "You are still standing.",
        })
    }
}

/// What happened. Warriors are named by slot, and eras count from 0.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Event {
    /// A warrior took the dot, or the `dropped` orb, that lay `at`.
    Collected { slot: u16, at: Vec2, xp: u32, dropped: bool },
    /// A swing began.
    Swung { slot: u16, at: Vec2, era: usize },
    /// A blow landed on the victim centred `at`. The era is the attacker's.
    Hit { attacker: u16, victim: u16, at: Vec2, direction: Vec2, damage: f32, era: usize },
    /// A warrior rose to `era`.
    Evolved { slot: u16, at: Vec2, era: usize },
    /// A warrior fell.
    Died { victim: Warrior, killer: u16, killer_era: usize },
    /// A warrior entered the arena in mid-game.
    Spawned { slot: u16, at: Vec2 },
    /// A shield stopped a blow.
    Blocked { attacker: u16, victim: u16, at: Vec2, direction: Vec2 },
    /// A warrior gained a power-up `at` a shrine, or by felling a boss there.
    Empowered { slot: u16, at: Vec2, power: Power },
    /// A thrown arc broke on an obstacle or a wall.
    Shattered { at: Vec2, direction: Vec2 },
    /// A warrior took the lead.
    Crowned { slot: u16, xp: u32 },
    /// The boss, which is `at`, did something.
    Boss { kind: BossKind, at: Vec2, deed: Deed },
    /// The settings changed: anything may have moved, appeared or gone.
    Edited,
}
