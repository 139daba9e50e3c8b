//! An ability at work. Its marks come from the rules: the moves of its example, set against those
//! of the same position without it.

use super::lore::LORE;
use crate::rules::Table;
use crate::view::art::{ADVICE, DANGER};
use crate::view::grid::Grid;
use crate::view::marks::{self, Targets};
use arrayvec::ArrayVec;
use pentacade_chess_board::{Ability, Bitboard, Move, Piece, Position, Square};
use pentacade_core::draw::DrawList;
use pentacade_core::game::Scene;

const MAX_FORBIDDEN: usize = 8;

pub struct Diagram {
    /// The example before its opening move.
    pub start: Position,
    opening: Option<Move>,
    shown: Position,
    targets: Targets,
    forbidden: ArrayVec<Move, MAX_FORBIDDEN>,
    threat: Option<[Square; 2]>,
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

        let mut targets = Targets::default();
        let (moves, plain_moves) = (shown.moves(), plain.moves());
        // With a second move, every piece has more. The one that has just moved shows it.
        let moves_again = opening.filter(|_| shown.is_second_move()).map(Move::to);
        for &legal in
            moves.iter().filter(|legal| moves_again.is_none_or(|mover| legal.from() == mover))
        {
            let is_gift = !plain_moves.contains(&legal);
            if legal != Move::PASS && (is_gift || legal.from() == bearer) {
                targets.add(&shown, legal, is_gift);
            }
        }
        let is_lost = |lost: &Move| {
            moves_again.is_none() && !moves.contains(lost) && !targets.gifts.has(lost.to())
        };
        let forbidden = plain_moves.into_iter().filter(is_lost).take(MAX_FORBIDDEN).collect();
        let threat = lore
            .threat
            .split_at_checked(2)
            .and_then(|(from, to)| Some([Square::named(from)?, Square::named(to)?]));
        let starts = new_starts(&start, bearer, ability)? & !bearer.bit();
        if starts.any() {
            let (steps, captures) = (starts & !start.occupied(), starts & start.occupied());
            targets = Targets { steps, captures, gifts: starts, ..Targets::default() };
        }
        Some(Self { start, opening, shown, targets, forbidden, threat })
    }

    pub fn draw(&self, draw: &mut DrawList, grid: Grid, scene: &Scene<'_, Table>) {
        grid.draw_squares(draw, scene);
        marks::perils(draw, grid, &self.shown);
        self.targets.draw(draw, grid, marks::dot_color(true), |draw| {
            grid.draw_pieces(draw, &self.shown, Bitboard::ALL)
        });
        let opening = self.opening.map(|first| ([first.from(), first.to()], ADVICE));
        for (ends, color) in self.threat.map(|ends| (ends, DANGER)).into_iter().chain(opening) {
            marks::arrow(draw, grid, ends, color);
        }
        for lost in &self.forbidden {
            // What stands there stays in sight, so the cross bars the way to it.
            let is_taken = (self.shown.occupied() | self.shown.trail().scent).has(lost.to());
            let (from, to) = (grid.center(lost.from()), grid.center(lost.to()));
            let short = (from - to).clamp_length_max(grid.step() * 1.5) / 2.0;
            marks::cross(draw, grid, if is_taken { to + short } else { to });
        }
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
            assert!(
                diagram.targets.gifts.any()
                    || !diagram.forbidden.is_empty()
                    || barters
                    || diagram.shown.allows(Move::PASS),
                "{ability}"
            );
        }
    }
}
