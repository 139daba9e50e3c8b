//! The opponent, through its public interface.

#[path = "../../examples/common/bout.rs"]
mod bout;
mod draws;
mod evaluation;
mod levels;
mod limits;
mod mates;
mod solver;
#[path = "../../examples/common/starts.rs"]
mod starts;

use pentacade_chess_board::Position;
use pentacade_chess_search::{Limits, Searcher, Verdict};
use pentacade_core::rng::Rng;

const TABLE_BYTES: usize = 1 << 18;

#[track_caller]
fn read(text: &str) -> Position {
    text.parse().unwrap()
}

/// The verdict of a search at full strength.
fn analyse(position: &Position, earlier: &[u64], nodes: u64) -> Verdict {
    let mut searcher = Searcher::new(TABLE_BYTES);
    searcher.start_within(position, earlier, &Limits { nodes: Some(nodes), ..Limits::default() });
    bout::finish(&mut searcher)
}

/// Positions from all stages of random games, three in four with abilities.
fn assorted(count: u32) -> impl Iterator<Item = Position> {
    let mut rng = Rng::stream(0, "assorted");
    (0..count).map(move |index| match (index % 4, rng.below(120)) {
        (0, moves) => starts::plain(&mut rng, moves),
        (more, moves) => starts::gifted(&mut rng, moves, 10 * more),
    })
}
