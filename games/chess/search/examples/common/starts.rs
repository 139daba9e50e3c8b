//! Varied positions to start games from.

use pentacade_chess_board::{Ability, Kind, Layout, Piece, Position, Side};
use pentacade_chess_search::worth;
use pentacade_core::rng::Rng;

/// A lead of up to this much may be left in a start with abilities.
const MAX_LEAD: u32 = 400;

/// Chess or Chess960 after some random moves.
pub fn plain(rng: &mut Rng, moves: u32) -> Position {
    loop {
        if let Some(position) = wander(&any_layout(rng), rng, moves) {
            return position;
        }
    }
}

/// The same with about so many `abilities`. The stronger side loses pieces until it is nearly even.
pub fn gifted(rng: &mut Rng, moves: u32, abilities: u32) -> Position {
    loop {
        let mut layout = any_layout(rng);
        (0..abilities).for_each(|_| endow(&mut layout, rng));
        even_out(&mut layout, rng);
        layout.castling = layout.possible_castling();
        if let Some(position) = wander(&layout, rng, moves) {
            return position;
        }
    }
}

fn any_layout(rng: &mut Rng) -> Layout {
    if rng.below(3) == 0 { Layout::chess960(rng.below(960) as u16) } else { Layout::standard() }
}

fn endow(layout: &mut Layout, rng: &mut Rng) {
    let (ability, side) = (*rng.pick(Ability::ALL), *rng.pick(&Side::BOTH));
    let suits = |piece: &&mut Piece| piece.side == side && piece.admits(ability);
    let mut bearers: Vec<_> = layout.pieces.iter_mut().flatten().filter(suits).collect();
    rng.shuffle(&mut bearers);
    // One pawn's ability is too slight to measure.
    let count = if ability.suits(Kind::Pawn) { 1 + rng.below(4) } else { 1 };
    bearers.into_iter().take(count as usize).for_each(|piece| *piece = piece.with(ability));
}

fn even_out(layout: &mut Layout, rng: &mut Rng) {
    let allowed = rng.below(MAX_LEAD) as i32;
    let signed = |piece: &Piece| worth(*piece) * i32::from(piece.side.forward());
    let mut squares: Vec<_> = (0..64).collect();
    rng.shuffle(&mut squares);
    for square in squares {
        let lead: i32 = layout.pieces.iter().flatten().map(signed).sum();
        layout.pieces[square].take_if(|piece| {
            let evens = lead.abs() > allowed && (lead - signed(piece)).abs() < lead.abs();
            evens && piece.kind != Kind::King
        });
    }
}

fn wander(layout: &Layout, rng: &mut Rng, moves: u32) -> Option<Position> {
    let goes_on = |position: &Position| position.ending(&[]).is_none();
    let start = Position::new(layout).ok().filter(goes_on)?;
    (0..moves).try_fold(start, |now, _| Some(now.after(*rng.pick(&now.moves()))).filter(goes_on))
}
