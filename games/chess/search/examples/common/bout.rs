//! A game between programs.

use pentacade_chess_board::{Ending, Move, Position, Side};
use pentacade_chess_search::{Searcher, Verdict};

/// Plays until the game ends, and gives the winner. `choose` gets the position and the hashes of
/// the earlier ones, and may resign by choosing nothing.
pub fn play(
    mut position: Position,
    mut choose: impl FnMut(&Position, &[u64]) -> Option<Move>,
) -> Option<Side> {
    let mut earlier = Vec::new();
    loop {
        if let Some(ending) = position.ending(&earlier) {
            return (ending == Ending::Checkmate).then_some(!position.turn());
        }
        let Some(chosen) = choose(&position, &earlier) else { return Some(!position.turn()) };
        assert!(position.allows(chosen), "{chosen} is illegal in {position}");
        earlier.push(position.hash());
        position = position.after(chosen);
    }
}

/// Runs a search that has been started to its end.
pub fn finish(searcher: &mut Searcher) -> Verdict {
    loop {
        if let Some(verdict) = searcher.think(u32::MAX) {
            return verdict;
        }
    }
}
