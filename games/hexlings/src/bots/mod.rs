//! Computer players. They know the way to the next room, but no enemy, shot or food that the fog
//! has always hidden, beyond the bearings that a player is shown.

mod appetite;
mod footwork;
mod memory;
mod plan;
mod random;
mod senses;
mod shepherd;
mod skill;

use crate::rules::Run;
use alloc::boxed::Box;
use pentacade_core::rules::BotKind;
use shepherd::Shepherd;
use skill::{FASTING, HEADLONG, NOVICE, SHEPHERD};

/// Best first.
pub(crate) const BOTS: &[BotKind<Run>] = &[
    BotKind { name: "shepherd", create: |seed| Box::new(Shepherd::new(seed, &SHEPHERD)) },
    BotKind { name: "novice", create: |seed| Box::new(Shepherd::new(seed, &NOVICE)) },
    BotKind { name: "fasting", create: |seed| Box::new(Shepherd::new(seed, &FASTING)) },
    BotKind { name: "headlong", create: |seed| Box::new(Shepherd::new(seed, &HEADLONG)) },
    BotKind { name: "random", create: |seed| Box::new(random::Random::new(seed)) },
];
