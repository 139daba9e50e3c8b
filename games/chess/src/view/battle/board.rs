//! The board of a game in progress, from its squares up.

use super::BattleScreen;
use crate::rules::Battle;
use crate::view::art::{self, ADVICE, CREAM, DANGER, GOLD, INK};
use crate::view::frame::Frame;
use crate::view::grid::{Grid, draw_piece};
use crate::view::marks::{self, Targets};
use pentacade_chess_board::{Bitboard, Move, MoveKind, Position};
use pentacade_core::draw::{Color, Icon, Paint};
use pentacade_core::math::{sin, vec2};

const LAST_MOVE: Color = Color::hex(0xF5DE62).faded(0.5);

impl BattleScreen {
    pub(super) fn board(
        &self,
        frame: &mut Frame<'_, '_>,
        battle: &Battle,
        grid: Grid,
        position: &Position,
        may_move: bool,
    ) {
        let (table, cursor, count) =
            (frame.table(), self.hand.cursor(frame), self.review.unwrap_or(battle.plies().len()));
        let draw = &mut frame.ui.draw;
        grid.draw_squares(draw, frame.scene.settings);
        let last_turn = battle.plies()[..count].chunk_by(|a, b| a.side == b.side).next_back();
        for ply in last_turn.into_iter().flatten().filter(|ply| ply.chosen != Move::PASS) {
            let (from, to) = (ply.chosen.from(), ply.chosen.to());
            let to =
                if ply.chosen.kind() == MoveKind::Castle { position.king(ply.side) } else { to };
            [from, to]
                .into_iter()
                .for_each(|square| marks::highlight(draw, grid, square, LAST_MOVE));
        }
        let movable = position.army(position.turn()).when(may_move);
        let pointed = self.hand.dwelt_on().filter(|&square| position.gifted().has(square));
        let subject = self.selection.held.or(self.selection.square).or(pointed);
        let subject =
            subject.filter(|&square| self.motion.is_none() && position.occupied().has(square));
        let dragged = self.hand.dragged(grid).filter(|&(from, ..)| movable.has(from));
        if let Some(square) = subject {
            marks::highlight(draw, grid, square, GOLD.faded(0.75));
        }
        if let Some((square, left)) = self.warning {
            marks::highlight(draw, grid, square, DANGER.faded(0.8 * sin(left * 9.0).abs()));
        }
        match &self.motion {
            Some(motion) => motion.draw(draw, grid),
            None => {
                marks::perils(draw, grid, position);
                grid.draw_pieces(
                    draw,
                    position,
                    !dragged.iter().map(|&(from, ..)| from).collect::<Bitboard>(),
                );
            }
        }

        if let Some(square) = subject {
            let (targets, us) = (
                Targets::of(position, square),
                if table.config().is_hot_seat { position.turn() } else { table.player() },
            );
            targets.draw(
                draw,
                grid,
                if position.army(us).has(square) { INK.faded(0.35) } else { DANGER.faded(0.75) },
            );
            let over = dragged.map_or(self.hand.pointed(), |(_, over, _)| over);
            if let Some(over) = over.filter(|&over| movable.has(square) && targets.all().has(over))
            {
                marks::outline(draw, grid, over, CREAM);
            }
        }
        match table.hint().filter(|_| self.review.is_none()) {
            Some(Move::PASS) | None => {}
            Some(hint) => {
                marks::arrow(draw, grid, [hint.from(), marks::aim(position, hint)], ADVICE);
                if hint.kind() == MoveKind::Shot {
                    draw.sprite(
                        art::RETICLE.at(grid.center(hint.to()), grid.step()).tinted(ADVICE),
                    );
                }
            }
        }
        cursor.into_iter().for_each(|square| marks::outline(draw, grid, square, ADVICE));
        if self.review.is_some() {
            draw.rect(grid.area.inset(-3.0), 4.0, Paint::outline(ADVICE, 4.0));
        }
        if let Some((piece, at)) =
            dragged.and_then(|(from, _, at)| Some((position.piece_on(from)?, at)))
        {
            draw_piece(draw, piece, at, grid.step() * 1.15);
        }
        self.effects.draw(draw, grid);
        let tag = match table.hint() {
            _ if self.review.is_some() => Some((Icon::EYE, "Looking back")),
            Some(Move::PASS) => Some((Icon::BULB, "Best is to make no move")),
            _ => None,
        };
        tag.into_iter().for_each(|(icon, text)| {
            frame.ui.tag(grid.area.at(0.02, 0.5) - vec2(0.0, 15.0), icon, text)
        });
    }
}
