//! Positions with very many moves.

use crate::dice::Dice;
use crate::reference::State;
use pentacade_chess_board::{Ability, Kind, Layout, MAX_MOVES, Piece, Position, Side};

const STEPS: usize = 10_000;

/// Changes a square or two at a time, and keeps whatever has no fewer moves.
fn climb(dice: &mut Dice) -> Position {
    use Ability::*;
    let queen = Piece::new(Side::White, Kind::Queen).with(Ranger).with(Rider).with(Cannon);
    let choices = [
        None,
        Some(queen),
        Some(Piece::new(Side::Black, Kind::Bishop)),
        Some(Piece::new(Side::White, Kind::Pawn).with(Expendable).with(Berserker).with(Eagle)),
    ];
    let mut best: Position = "kb6/pp6/8/8/8/8/8/7K w - -".parse().unwrap();
    for _ in 0..STEPS {
        let mut layout: Layout = best.layout();
        for _ in 0..=dice.below(2) {
            match dice.one_in(4) {
                true => layout.pieces.swap(dice.below(64), dice.below(64)),
                false => layout.pieces[dice.below(64)] = dice.pick(&choices),
            }
        }
        if let Ok(next) = Position::new(&layout)
            && next.count_moves() >= best.count_moves()
        {
            best = next;
        }
    }
    best
}

#[test]
fn the_most_crowded_positions_overflow_nothing() {
    for seed in 0..3 {
        let position = climb(&mut Dice(seed));
        let moves = position.moves();
        println!("{} moves: {position}", moves.len());
        assert!((700..MAX_MOVES).contains(&moves.len()));
        assert_eq!(moves.len(), State::new(&position.layout()).actions().len());
        let notations = moves.iter().map(|&legal| position.notation(legal));
        assert_eq!(notations.collect::<std::collections::HashSet<_>>().len(), moves.len());
    }
}
