//! The dialog that gives one piece its abilities.

use crate::rules::Command;
use crate::view::frame::Frame;
use crate::view::layout::{GAP, ROW, next_row};
use crate::view::{inspector, words};
use pentacade_chess_board::{Ability, Kind, Piece, Square};
use pentacade_core::draw::{Icon, Paint};
use pentacade_core::math::{Rect, vec2};
use pentacade_core::ui::Theme;

const WIDTH: f32 = 780.0;
/// A dialog this wide has two columns.
const WIDE: f32 = 600.0;
const PADDING: f32 = 8.0;
const TICK_WIDTH: f32 = 34.0;

pub fn outfit(frame: &mut Frame<'_, '_>, square: Square) {
    let (layout, theme) = (&frame.table().lobby().layout, frame.ui.theme);
    let Some(mut piece) = layout.pieces[square.index()] else { return frame.desk.close() };
    let may_castle = (layout.possible_castling() | layout.castling).has(square);
    let has_switch = may_castle || piece.kind == Kind::Pawn;
    let suited = Ability::ALL.iter().copied().filter(move |ability| ability.suits(piece.kind));
    let across = |width: f32| if width >= WIDE { 2 } else { 1 };
    // Each row is as tall as its own tallest tile.
    let row_height = |width: f32, row: usize| {
        let words = (width + GAP) / across(width) as f32 - GAP - 2.0 * PADDING - TICK_WIDTH;
        let tiles = suited.clone().skip(row * across(width)).take(across(width));
        tiles.map(|it| inspector::entry_height(&theme, it, words)).fold(0.0, f32::max)
            + 2.0 * PADDING
    };
    let height = |width| {
        let rows = 0..suited.clone().count().div_ceil(across(width));
        rows.map(|row| row_height(width, row) + GAP).sum::<f32>()
            + f32::from(has_switch) * (ROW + GAP)
    };
    let (title, before) =
        (words::short(format_args!("{} {} on {square}", piece.side, piece.kind.name())), piece);
    frame.dialog(&title, WIDTH, &height, &mut |frame, column| {
        let (across, mut row) = (across(column.width()), *column);
        for (index, ability) in suited.clone().enumerate() {
            if index % across == 0 {
                row = next_row(column, row_height(column.width(), index / across));
            }
            if tile(
                frame,
                &theme,
                ability,
                piece.abilities.has(ability),
                row.column(index % across, across, GAP),
            ) {
                piece = switched(piece, ability);
            }
        }
        if piece.kind == Kind::Pawn {
            frame.ui.toggle(next_row(column, ROW), "Has not moved yet", &mut piece.unmoved);
        } else if may_castle
            && frame.ui.toggle(
                next_row(column, ROW),
                "May castle",
                &mut layout.castling.has(square),
            )
        {
            frame.commands.push(Command::SwapCastling(square.index() as u8));
        }
    });
    if piece != before {
        frame.commands.push(Command::put(square, Some(piece)));
    }
}

/// A new gait takes the place of the old.
fn switched(piece: Piece, ability: Ability) -> Piece {
    let kept = piece
        .abilities
        .iter()
        .filter(|&old| old != ability && !(old.is_unique() && ability.is_unique()));
    let added = Some(ability).filter(|_| !piece.abilities.has(ability));
    Piece { abilities: kept.chain(added).collect(), ..piece }
}

/// Returns whether it was pressed.
fn tile(
    frame: &mut Frame<'_, '_>,
    theme: &Theme,
    ability: Ability,
    is_on: bool,
    area: Rect,
) -> bool {
    let ui = &mut *frame.ui;
    let response = ui.clickable(words::ability(ability), area);
    ui.draw.rect(area, theme.radius, theme.sunken.mix(theme.raised, 0.5 * response.lit));
    ui.focus_ring(response, area, theme.radius);
    let mut inner = area.inset(PADDING);
    let tick = Rect::centered(inner.cut_right(TICK_WIDTH).at(0.6, 0.5), vec2(24.0, 24.0));
    if is_on {
        ui.draw.rect(area, theme.radius, Paint::outline(theme.accent, 2.0));
        ui.draw.rect(tick, 6.0, theme.accent);
        ui.draw.icon(Icon::CHECK, tick.center(), 17.0, theme.on_accent);
    } else {
        ui.draw.rect(tick, 6.0, Paint::outline(theme.muted.faded(0.6), 2.0));
    }
    inspector::draw_entry(&mut ui.draw, theme, ability, inner);
    response.clicked
}
