//! The row of options that opens beside a square when a move could mean several things.

use super::selection::options;
use super::{BattleScreen, is_flipped};
use crate::rules::{Battle, Command};
use crate::view::art::{self, CREAM};
use crate::view::frame::Frame;
use crate::view::grid::Grid;
use crate::view::layout::GAP;
use crate::view::{marks, words};
use pentacade_chess_board::{Ability, Move, MoveKind, Piece, Square};
use pentacade_core::draw::{Sprite, TextStyle};
use pentacade_core::math::{Rect, Vec2, vec2};
use pentacade_core::ui::Ui;

const TILE: Vec2 = vec2(88.0, 92.0);

impl BattleScreen {
    /// A press anywhere else withdraws the move.
    pub fn choose(&mut self, frame: &mut Frame<'_, '_>, battle: &Battle, from: Square, to: Square) {
        let (position, options) = (battle.position(), options(battle.position(), from, to));
        let (Some(mover), Some(&first)) = (position.piece_on(from), options.first()) else {
            return frame.desk.close();
        };
        let own = position
            .piece_on(to)
            .filter(|piece| piece.side == mover.side && position.castling(first).is_none());
        let grid =
            Grid { area: frame.layout.board, flipped: is_flipped(frame.table(), frame.desk) };
        let count = options.len() + own.iter().len();
        let panel = beside(grid, to, count, frame.ui.viewport.safe);
        marks::outline(&mut frame.ui.draw, grid, to, CREAM);
        frame.ui.panel(panel);

        let place = |index| panel.inset(GAP).column(index, count, GAP / 2.0);
        let mut is_over =
            frame.ui.input.pressed_pointer().is_some_and(|press| !panel.contains(press.origin));
        for (index, &legal) in options.iter().enumerate() {
            let (picture, name) = describe(legal, mover, own.is_some());
            if tile(frame.ui, place(index), picture, &words::capitalized(name)) {
                frame.commands.push(Command::Move(legal.bits()));
                is_over = true;
            }
        }
        if own.is_some_and(|pawn| {
            tile(frame.ui, place(count - 1), art::piece(pawn.side, pawn.kind), "Pick it up")
        }) {
            self.selection.select(Some(to));
            is_over = true;
        }
        if is_over {
            frame.desk.close();
        }
    }
}

/// Room for `count` tiles, on the side of `square` that faces the middle of the board.
fn beside(grid: Grid, square: Square, count: usize, screen: Rect) -> Rect {
    let size = vec2((TILE.x * count as f32).min(screen.width() - 3.0 * GAP), TILE.y) + 2.0 * GAP;
    let center = grid.center(square);
    let way = if center.y < grid.area.center().y { 1.0 } else { -1.0 };
    let room = screen.inset_by(size / 2.0 + GAP / 2.0);
    let wanted = center + vec2(0.0, way * (grid.step() + size.y + GAP) / 2.0);
    Rect::centered(wanted.max(room.min).min(room.max), size)
}

fn describe(legal: Move, mover: Piece, takes_own: bool) -> (Sprite, &'static str) {
    match (legal.kind(), legal.promotion()) {
        (_, Some(kind)) => (art::piece(mover.side, kind), kind.name()),
        (MoveKind::Shot, _) => (art::mark(Ability::Ranger), "shoot"),
        (MoveKind::GhostCastle, _) => (art::mark(Ability::Ghost), "as a ghost"),
        (MoveKind::Castle, _) => (art::piece(mover.side, mover.kind), "castle"),
        _ if takes_own => (art::mark(Ability::Expendable), "take it"),
        _ => (art::piece(mover.side, mover.kind), "move"),
    }
}

/// Returns whether it was pressed.
fn tile(ui: &mut Ui, mut area: Rect, picture: Sprite, name: &str) -> bool {
    let (theme, response) = (ui.theme, ui.clickable(name, area));
    ui.draw.rect(area, theme.radius, theme.raised.lighter(0.14 + 0.16 * response.lit));
    ui.focus_ring(response, area, theme.radius);
    ui.draw.label(
        name,
        area.cut_bottom(26.0).inset_by(vec2(3.0, 0.0)),
        TextStyle::bold(14.0, theme.text).centered(),
    );
    ui.draw.sprite(picture.within(area.inset(4.0).moved(vec2(0.0, 3.0))));
    response.clicked
}
