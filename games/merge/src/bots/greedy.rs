//! Looks one move ahead, and stands in for an ordinary player.

use super::{expected, legal_moves};
use crate::rules::{Command, Garden};
use pentacade_core::rng::Rng;

/// The move that scores most, or any of several. Power-ups wait until the board is full.
pub(super) fn choose(garden: &Garden, rng: &mut Rng) -> Option<Command> {
    legal_moves(garden).max_by_key(|&command| {
        let points = expected(garden, command, rng, |position| position.points.into());
        (matches!(command, Command::Place(_)), points, rng.bits())
    })
}
