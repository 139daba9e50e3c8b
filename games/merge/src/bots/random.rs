//! Makes any legal move, each as likely as the next.

use super::legal_moves;
use crate::rules::{Command, Garden};
use pentacade_core::rng::Rng;

pub(super) fn choose(garden: &Garden, rng: &mut Rng) -> Option<Command> {
    let count = legal_moves(garden).count();
    legal_moves(garden).nth(rng.below(count as u32) as usize)
}
