//! A slow and obvious way to find mates.

use pentacade_chess_board::{Ending, Move, Position};

/// The fewest turns, up to `most`, in which the side to move can force mate.
pub fn shortest_mate(position: &Position, most: u8) -> Option<u8> {
    (1..=most).find(|&turns| can_mate(position, turns))
}

fn can_mate(position: &Position, turns: u8) -> bool {
    position.moves().iter().any(|&legal| mates(position, legal, turns))
}

/// Whether `first` forces mate within so many turns, its own included.
pub fn mates(position: &Position, first: Move, turns: u8) -> bool {
    let after = position.after(first);
    if after.is_second_move() { can_mate(&after, turns) } else { is_lost(&after, turns - 1) }
}

/// Whether the side to move is mated within so many turns of the enemy.
fn is_lost(position: &Position, turns: u8) -> bool {
    if position.count_moves() == 0 {
        return position.ending_without_moves() == Ending::Checkmate;
    }
    turns > 0
        && position.moves().iter().map(|&legal| position.after(legal)).all(|after| {
            if after.is_second_move() { is_lost(&after, turns) } else { can_mate(&after, turns) }
        })
}
