//! The board of a game in progress, from its squares up.

use super::ribbon::Ribbon;
use super::{BattleScreen, OPENING_SECONDS, RESULT_SECONDS};
use crate::rules::{Battle, Ply};
use crate::view::art::{self, ADVICE, CREAM, DANGER, GOLD};
use crate::view::frame::Frame;
use crate::view::grid::{ARRIVAL_SECONDS, Grid, draw_piece};
use crate::view::marks::{self, Targets};
use pentacade_chess_board::{Bitboard, Kind, Move, MoveKind, Position};
use pentacade_core::draw::{Color, DrawList, Icon, Paint};
use pentacade_core::math::{sin, vec2};

const LAST_MOVE: Color = Color::hex(0xF5DE62).faded(0.5);
/// The angle at which a beaten king lies.
pub const FALLEN: f32 = 1.4;
/// From a game's end to when he starts to fall, and how long he takes.
const TOTTER_SECONDS: f32 = 0.25;
const FALL_SECONDS: f32 = 0.35;

impl BattleScreen {
    /// `position` is the one after `plies`, and the player may move the pieces on `movable`.
    pub(super) fn board(
        &self,
        frame: &mut Frame<'_, '_>,
        battle: &Battle,
        grid: Grid,
        (position, plies): (&Position, &[Ply]),
        movable: Bitboard,
    ) {
        let (table, cursor, draw) = (frame.table(), self.hand.cursor(frame), &mut frame.ui.draw);
        let pointed = self.hand.dwelt_on().filter(|_| self.since_end.is_none());
        let pointed = pointed.filter(|&square| position.gifted().has(square));
        let subject = self.selection.held.or(self.selection.square).or(pointed);
        let subject =
            subject.filter(|&square| self.motion.is_none() && position.occupied().has(square));
        let targets = subject.map(|square| Targets::of(position, square)).unwrap_or_default();
        let dragged = self.hand.dragged(grid).filter(|&(from, ..)| movable.has(from));

        let (comfort, pen) = (frame.scene.comfort, draw.save());
        if comfort.shake {
            draw.shift(self.effects.jolt() * grid.step());
        }
        grid.draw_squares(draw, frame.scene);
        last_turn(draw, grid, position, plies);
        subject
            .into_iter()
            .for_each(|square| marks::highlight(draw, grid, square, GOLD.faded(0.75)));
        if let Some((square, left)) = self.warning {
            marks::highlight(draw, grid, square, DANGER.faded(0.8 * sin(left * 9.0).abs()));
        }
        if let Some(motion) = &self.motion {
            motion.draw(draw, grid);
        } else if let Some(age) = self.since_start.filter(|&age| {
            age < ARRIVAL_SECONDS && table.journey().is_some() && !comfort.reduced_motion
        }) {
            grid.draw_layout(draw, &position.layout(), None, ARRIVAL_SECONDS - age);
        } else {
            marks::perils(draw, grid, position);
            let us = if table.config().is_hot_seat { position.turn() } else { table.player() };
            let color =
                marks::dot_color(subject.is_some_and(|square| position.army(us).has(square)));
            let lifted: Bitboard = dragged.iter().map(|&(from, ..)| from).collect();
            let loser = battle.winner().filter(|_| self.review.is_none()).map(|side| !side);
            let fallen: Bitboard = loser.iter().map(|&side| position.king(side)).collect();
            let standing = !(lifted | fallen);
            targets.draw(draw, grid, color, |draw| grid.draw_pieces(draw, position, standing));
            if let Some(side) = loser {
                let age =
                    self.since_end.filter(|_| !comfort.reduced_motion).unwrap_or(RESULT_SECONDS);
                let share = ((age - TOTTER_SECONDS) / FALL_SECONDS).clamp(0.0, 1.0);
                let (fall, step) = (share * share, grid.step());
                let center = grid.center(position.king(side)) + vec2(0.0, 0.15 * fall * step);
                draw.sprite(
                    art::piece(side, Kind::King).at(center, 0.96 * step).turned(FALLEN * fall),
                );
            }
        }
        draw.restore(pen);

        let over = dragged.map_or(self.hand.pointed(), |(_, over, _)| over);
        if let Some(over) = over
            .filter(|&over| subject.is_some_and(|it| movable.has(it)) && targets.all().has(over))
        {
            marks::outline(draw, grid, over, CREAM);
        }
        cursor.into_iter().for_each(|square| marks::outline(draw, grid, square, ADVICE));
        self.advice(frame, grid, position);
        if let Some((piece, at)) =
            dragged.and_then(|(from, _, at)| Some((position.piece_on(from)?, at)))
        {
            draw_piece(&mut frame.ui.draw, piece, at, grid.step() * 1.15);
        }
        let draw = &mut frame.ui.draw;
        self.effects.draw(draw, grid, table.journey().is_some());
        let (ribbon, times) = match (self.since_start, self.since_end) {
            (_, Some(age)) => {
                let times = [age, RESULT_SECONDS].map(|time| time - TOTTER_SECONDS);
                (Ribbon::closing(table, battle, grid), times)
            }
            // It gives way to a player who is already at work.
            (Some(age), _) if self.selection.square.is_none() => {
                (Ribbon::opening(table), [age, OPENING_SECONDS])
            }
            _ => return,
        };
        ribbon.draw(draw, grid, times, comfort.reduced_motion);
    }

    /// The hint, or the sign that this is not the present position.
    fn advice(&self, frame: &mut Frame<'_, '_>, grid: Grid, position: &Position) {
        let (hint, ui) = (frame.table().hint(), &mut *frame.ui);
        match hint {
            _ if self.review.is_some() => {
                ui.draw.rect(grid.area.inset(-4.0), 5.0, Paint::outline(ADVICE, 5.0))
            }
            Some(Move::PASS) => ui.tag(
                grid.area.at(0.02, 0.5) - vec2(0.0, 15.0),
                Icon::BULB,
                "Best is to make no move",
            ),
            Some(hint) => {
                marks::arrow(&mut ui.draw, grid, [hint.from(), marks::aim(position, hint)], ADVICE);
                if hint.kind() == MoveKind::Shot {
                    ui.draw.sprite(
                        art::RETICLE.at(grid.center(hint.to()), grid.step()).tinted(ADVICE),
                    );
                }
            }
            None => {}
        }
    }
}

fn last_turn(draw: &mut DrawList, grid: Grid, position: &Position, plies: &[Ply]) {
    let turn = plies.chunk_by(|a, b| a.side == b.side).next_back().unwrap_or_default();
    let squares = turn.iter().filter(|ply| ply.chosen != Move::PASS).flat_map(|ply| {
        let castles = ply.chosen.kind() == MoveKind::Castle;
        [ply.chosen.from(), if castles { position.king(ply.side) } else { ply.chosen.to() }]
    });
    for square in squares.collect::<Bitboard>() {
        marks::highlight(draw, grid, square, LAST_MOVE);
    }
}
