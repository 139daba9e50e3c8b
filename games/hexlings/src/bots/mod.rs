//! Computer players. They know the layout and where the food is, but no enemy that the fog hides,
//! beyond the bearing that a player is shown.

mod footwork;
mod random;
mod shepherd;

use crate::rules::Run;
use alloc::boxed::Box;
use pentacade_core::rules::BotKind;
use shepherd::{Habits, Shepherd};

/// Best first. `fasting` and `headlong` are `shepherd` with one habit taken away.
pub(crate) const BOTS: &[BotKind<Run>] = &[
    BotKind { name: "shepherd", create: |_| Box::new(Shepherd::new(Habits::Whole)) },
    BotKind { name: "headlong", create: |_| Box::new(Shepherd::new(Habits::Headlong)) },
    BotKind { name: "fasting", create: |_| Box::new(Shepherd::new(Habits::Fasting)) },
    BotKind { name: "random", create: |seed| Box::new(random::Random::new(seed)) },
];
