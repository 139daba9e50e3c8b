//! Computer players. They read the game through an [`Outlook`](crate::rules::Outlook), as the view does.

mod random;
mod steward;

pub use random::Random;
pub use steward::Agenda;

use crate::rules::World;
use alloc::boxed::Box;
use pentacade_core::rules::BotKind;

/// A bot ends a turn every so many ticks, so that it can be watched.
pub const TICKS_PER_TURN: u32 = 20;
/// A simulation gives up after 1,500 turns unless told otherwise.
pub const PATIENCE_TICKS: u64 = 1500 * TICKS_PER_TURN as u64;

pub const BOTS: &[BotKind<World>] = &[
    BotKind { name: "steward", create: |_| Box::new(steward::Steward::default()) },
    BotKind { name: "random", create: |seed| Box::new(Random::new(seed)) },
];
