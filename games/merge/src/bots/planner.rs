//! Looks two moves ahead, keeps room to play, and lays out chains.

use super::{MAX_MOVES, expected, legal_moves, mean};
use crate::rules::{Cells, Command, Config, Garden, Position, Power};
use arrayvec::ArrayVec;
use core::cmp::Reverse;
use pentacade_core::rng::Rng;

/// How many of the most promising moves get a second look. It bounds the time of a think.
const SHORTLIST: usize = 8;

// What the planner thinks each thing is worth.
const EMPTY_CELL: i64 = 100;
/// An item with no empty cell beside it, which no placing can reach.
const BURIED_ITEM: i64 = -40;
/// An empty cell between items of successive tiers, where a chain can run.
const RUNG: i64 = 20;
const NEW_TIER: i64 = 200;
/// In the order of [`Power::ALL`]. A power-up is spent only for a gain of more than this.
const POWER_UP: [i64; 3] = [350, 200, 450];
const STUCK: i64 = -5000;

pub(super) fn choose(garden: &Garden, rng: &mut Rng) -> Option<Command> {
    let config = garden.config();
    let mut glance = |command| expected(garden, command, rng, |position| worth(position, config));
    let mut moves: ArrayVec<_, MAX_MOVES> =
        legal_moves(garden).map(|command| (glance(command), command)).collect();
    // With no ties, the order does not depend on how a release of Rust sorts.
    moves.sort_unstable_by_key(|&(worth, command)| (Reverse(worth), command));
    let shortlist = moves.into_iter().take(SHORTLIST).map(|(_, command)| command);
    shortlist.max_by_key(|&command| expected(garden, command, rng, |after| outlook(after, config)))
}

/// What a position is worth once one more item, as yet unknown, is in its best place.
fn outlook(position: &Position, config: &Config) -> i64 {
    mean(config.dealt.clone(), |tier| {
        let placed = |cell| worth(&position.after(config, |turn| turn.place(cell, tier)), config);
        position.board.empty().iter().map(placed).max().unwrap_or_else(|| worth(position, config))
    })
}

fn worth(position: &Position, config: &Config) -> i64 {
    let (board, empty) = (&position.board, position.board.empty());
    let count = |cells: Cells| cells.len() as i64;
    let beside = |tier| board.items(tier).neighbours() & empty;
    let rungs: i64 = (1..config.tiers).map(|tier| count(beside(tier - 1) & beside(tier))).sum();
    let held = Power::ALL.map(|power| POWER_UP[power as usize] * i64::from(position.held(power)));
    EMPTY_CELL * count(empty)
        + BURIED_ITEM * count(board.occupied() - empty.neighbours())
        + RUNG * rungs
        + NEW_TIER * position.best_tier as i64
        + held.iter().sum::<i64>()
        + STUCK * i64::from(position.is_stuck(config))
}
