//! An ability at work. Its marks come from the rules: the moves of its example, set against those
//! of the same position without it.

use super::lore::LORE;
use crate::view::art::ADVICE;
use crate::view::grid::Grid;
use crate::view::marks::{self, Targets};
use pentacade_chess_board::{Ability, Bitboard, Move, Piece, Position, Square};
use pentacade_core::draw::DrawList;
use pentacade_core::settings::Settings;

pub struct Diagram {
    /// The example before its opening move.
    pub start: Position,
    opening: Option<Move>,
    shown: Position,
    targets: Targets,
    forbidden: Bitboard,
}

impl Diagram {
    pub fn of(ability: Ability) -> Option<Self> {
        let lore = &LORE[ability as usize];
        let start: Position = lore.example.parse().ok()?;
        let bearer = start.carriers(ability).first()?;
        let opening = start.find_move(lore.opening);
        let opened = |position: &Position| {
            opening.map_or_else(|| position.clone(), |first| position.after(first))
        };
        let (shown, plain) =
            (opened(&start), opened(&marks::stripped(&start, bearer, |all| all.without(ability))?));

        let (mut targets, mut forbidden) = (Targets::default(), Bitboard::EMPTY);
        let (moves, plain_moves) = (shown.moves(), plain.moves());
        // With a second move, every piece has more. The one that has just moved shows it.
        let moves_again = opening.filter(|_| shown.is_second_move()).map(Move::to);
        for &legal in
            moves.iter().filter(|legal| moves_again.is_none_or(|mover| legal.from() == mover))
        {
            let is_gift = !plain_moves.contains(&legal);
            if legal == Move::PASS {
                targets.captures |= bearer.bit();
                targets.gifts |= bearer.bit();
            } else if is_gift || legal.from() == bearer {
                targets.add(&shown, legal, is_gift);
            }
        }
        for &lost in
            plain_moves.iter().filter(|lost| moves_again.is_none() && !moves.contains(lost))
        {
            forbidden |= marks::aim(&plain, lost).bit() & !targets.gifts;
        }
        let starts = new_starts(&start, bearer, ability)? & !bearer.bit();
        if starts.any() {
            let (steps, captures) = (starts & !start.occupied(), starts & start.occupied());
            targets = Targets { steps, captures, gifts: starts, ..Targets::default() };
        }
        Some(Self { start, opening, shown, targets, forbidden })
    }

    pub fn forbids(&self) -> bool {
        self.forbidden.any()
    }

    pub fn allows(&self) -> bool {
        self.targets.gifts.any()
    }

    pub fn draw(&self, draw: &mut DrawList, grid: Grid, settings: &Settings) {
        grid.draw_squares(draw, settings);
        marks::perils(draw, grid, &self.shown);
        if let Some(first) = self.opening {
            marks::arrow(draw, grid, [first.from(), first.to()], ADVICE);
        }
        self.targets.draw(draw, grid, marks::dot_color(true), |draw| {
            grid.draw_pieces(draw, &self.shown, Bitboard::ALL)
        });
        self.forbidden.into_iter().for_each(|square| marks::cross(draw, grid, square));
    }
}

/// Where the piece on `square` may start only because of `ability`.
fn new_starts(position: &Position, square: Square, ability: Ability) -> Option<Bitboard> {
    let piece = position.piece_on(square)?;
    let king = position.piece_on(position.king(piece.side))?;
    let plain = |piece: Piece| Piece { abilities: piece.abilities.without(ability), ..piece };
    Some(piece.starting_squares(king) & !plain(piece).starting_squares(plain(king)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use pentacade_chess_board::Ending;

    #[test]
    fn every_example_can_be_played_and_shows_a_difference() {
        for &ability in Ability::ALL {
            let diagram =
                Diagram::of(ability).unwrap_or_else(|| panic!("{ability} has no example"));
            assert_eq!(diagram.start.ending(&[]), None, "{ability}");
            assert_eq!(
                diagram.opening.is_some(),
                !LORE[ability as usize].opening.is_empty(),
                "{ability}"
            );
            let barters = diagram.shown.ending(&[]) == Some(Ending::Barter);
            assert!(diagram.allows() || diagram.forbids() || barters, "{ability}");
        }
    }
}
