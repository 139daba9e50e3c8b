//! Random boards to start from. Some are not legal.

use crate::dice::Dice;
use pentacade_chess_board::{Ability, Kind, Layout, Piece, Side, Square};

pub fn random_layout(dice: &mut Dice) -> Layout {
    let mut layout = match dice.below(10) {
        0 => Layout::standard(),
        1 => Layout::chess960(dice.below(960) as u16),
        2 => commanded(dice),
        3 | 4 => ready_to_castle(dice),
        5 => pawn_fight(dice),
        6 => scattered(dice, 3, &Kind::ALL[..5]),
        7 => scattered(dice, 50, &Kind::ALL[..5]),
        _ => scattered(dice, 14, &Kind::ALL[..5]),
    };
    layout.turn = dice.pick(&Side::BOTH);
    layout.castling = layout.possible_castling().into_iter().filter(|_| !dice.one_in(8)).collect();
    if !dice.one_in(12) {
        bestow(dice, &mut layout);
    }
    layout
}

fn commanded(dice: &mut Dice) -> Layout {
    let mut layout = Layout::standard();
    for home in [0, 56] {
        let king = &mut layout.pieces[home + 4];
        *king = king.map(|king| king.with(Ability::Commander));
        for file in 1..8 {
            layout.pieces.swap(home + file, home + dice.below(file + 1));
        }
    }
    layout
}

fn ready_to_castle(dice: &mut Dice) -> Layout {
    let mut layout = if dice.one_in(3) { Layout::standard() } else { commanded(dice) };
    for square in &mut layout.pieces {
        square.take_if(|piece| !matches!(piece.kind, Kind::King | Kind::Rook) && !dice.one_in(6));
    }
    add_pieces(dice, &mut layout, 6, &Kind::ALL[..5]);
    layout
}

/// Cowards of every gait, who offer each other en passant.
fn pawn_fight(dice: &mut Dice) -> Layout {
    let gaits: Vec<_> = Ability::ALL.iter().copied().filter(|it| it.is_unique()).collect();
    let mut layout = scattered(dice, 24, &[Kind::Pawn]);
    for piece in layout.pieces.iter_mut().flatten() {
        if piece.kind == Kind::Pawn && !dice.one_in(6) {
            *piece = piece.with(dice.pick(&gaits)).with(Ability::Coward);
        }
    }
    layout
}

fn scattered(dice: &mut Dice, most: usize, kinds: &[Kind]) -> Layout {
    let mut layout = Layout::EMPTY;
    for side in Side::BOTH {
        let square = if dice.one_in(3) { dice.pick(&[0, 7, 56, 63]) } else { dice.below(64) };
        layout.pieces[square] = Some(Piece::new(side, Kind::King));
    }
    add_pieces(dice, &mut layout, most, kinds);
    layout
}

fn add_pieces(dice: &mut Dice, layout: &mut Layout, most: usize, kinds: &[Kind]) {
    for _ in 0..=dice.below(most) {
        let (square, kind) = (Square::new(dice.below(64) as u8), dice.pick(kinds));
        if kind != Kind::Pawn || (1..7).contains(&square.rank()) {
            let piece = Piece::new(dice.pick(&Side::BOTH), kind).found_on(square);
            layout.pieces[square.index()].get_or_insert(piece);
        }
    }
}

/// Hands out abilities from a small palette, so that they meet often, or from a large one.
fn bestow(dice: &mut Dice, layout: &mut Layout) {
    let (size, odds) = (dice.pick(&[1, 3, 6, 12, 24, 48]), dice.pick(&[1, 2, 2, 4]));
    let palette: Vec<_> = (0..size).map(|_| dice.pick(Ability::ALL)).collect();
    let overrides_steps = dice.one_in(2);
    for piece in layout.pieces.iter_mut().flatten() {
        for &ability in &palette {
            let has_gait = piece.abilities.iter().any(Ability::is_unique);
            if ability.suits(piece.kind) && !(has_gait && ability.is_unique()) && dice.one_in(odds)
            {
                *piece = piece.with(ability);
            }
        }
        piece.unmoved ^= overrides_steps && piece.kind == Kind::Pawn && dice.one_in(2);
    }
}
