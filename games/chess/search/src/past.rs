//! The positions of the game that a search could repeat.

use arrayvec::ArrayVec;
use pentacade_chess_board::Position;

/// Fifty turns of each side, of two moves each, and the game is drawn anyway.
const MAX_REMEMBERED: usize = 202;

/// Those that have stood twice, so that one more time is a draw.
#[derive(Default)]
pub struct Past(ArrayVec<u64, MAX_REMEMBERED>);

impl Past {
    pub fn new(position: &Position, earlier: &[u64]) -> Self {
        let count = (2 * usize::from(position.quiet_turns()) + 2).min(MAX_REMEMBERED);
        let recent = &earlier[earlier.len().saturating_sub(count)..];
        let repeated = recent.iter().enumerate().filter(|&(at, hash)| recent[..at].contains(hash));
        Self(repeated.map(|(_, &hash)| hash).collect())
    }

    pub fn draws(&self, hash: u64) -> bool {
        self.0.contains(&hash)
    }
}
