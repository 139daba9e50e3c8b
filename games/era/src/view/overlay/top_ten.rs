//! The live top ten, under the pause button.

use super::{CLEARANCE, draw_backing, is_small};
use crate::rules::{Ladder, Rung};
use crate::view::art::{self, PLAYER_COLORS};
use crate::view::figure::portrait;
use crate::view::{Viewpoint, names};
use pentacade_core::draw::{TextStyle, grouped};
use pentacade_core::math::{Rect, vec2};
use pentacade_core::ui::Ui;

/// The table's width and the height of a row, on a large screen and a small one.
const ROOMY: (f32, f32) = (200.0, 22.0);
const COMPACT: (f32, f32) = (138.0, 17.0);
/// More would hide too much of a phone's arena.
const SMALL_SCREEN_ROWS: usize = 5;
const PADDING: f32 = 5.0;

/// Draws as many rows as fit at the top right of `room`, clear of `card` and the player, and
/// returns their area.
/// A player outside the ten has the last row.
pub fn draw(
    ui: &mut Ui,
    view: &Viewpoint<'_>,
    ladder: &Ladder,
    mut room: Rect,
    card: Rect,
) -> Option<Rect> {
    let arena = view.rules;
    let is_roomy = room.width() >= 3.0 * ROOMY.0 && room.height() >= 12.0 * ROOMY.1;
    let (width, row_height) = if is_roomy { ROOMY } else { COMPACT };
    let mut column = room.cut_right(width);
    if card.max.x > column.min.x {
        column.cut_top((card.max.y + PADDING - column.min.y).max(0.0));
    }
    let player = view.frame.center();
    if column.min.x < player.x + CLEARANCE {
        column = column.cut_top((player.y - CLEARANCE - column.min.y).max(0.0));
    }
    let fitting = ((column.height() - 2.0 * PADDING) / row_height) as usize;
    let fitting = if is_small(view) { fitting.min(SMALL_SCREEN_ROWS) } else { fitting };
    let leaders = (1..).zip(ladder.0.iter().copied());
    let is_listed = |slot, rows| ladder.0.iter().take(rows).any(|rung| rung.slot == slot);
    let stragglers = |rows| {
        let players = (0..arena.players()).filter(move |&slot| !is_listed(slot, rows));
        players.filter_map(|slot| arena.warrior(slot))
    };
    let rows = fitting.saturating_sub(stragglers(fitting).count()).min(ladder.0.len());
    let stragglers = stragglers(rows).take(fitting - rows);
    let height = (rows + stragglers.clone().count()) as f32 * row_height + 2.0 * PADDING;
    let table = column.cut_top(height);
    if rows == 0 {
        return None;
    }

    draw_backing(ui, table, 12.0);
    let mut inner = table.inset(PADDING);
    let stragglers = stragglers
        .map(|it| (arena.place_of(it.slot), Rung { slot: it.slot, xp: it.xp, era: it.era }));
    for (place, rung) in leaders.take(rows).chain(stragglers) {
        draw_row(ui, view, inner.cut_top(row_height), place, rung);
    }
    Some(table)
}

fn draw_row(
    ui: &mut Ui,
    view: &Viewpoint<'_>,
    mut row: Rect,
    place: u32,
    Rung { slot, xp, era }: Rung,
) {
    let (height, theme) = (row.height(), ui.theme);
    let own = view.rules.is_player(slot).then(|| PLAYER_COLORS[usize::from(slot)]);
    if let Some(color) = own {
        ui.draw.rect(row, 6.0, color.faded(0.2));
    }
    let size = 6.0 + height * 0.33;
    let faint = TextStyle::bold(size, own.unwrap_or(theme.muted));
    let number = row.cut_left((height * 1.05).max(faint.width(place) + 5.0));
    match place {
        1 => ui.draw.sprite(art::CROWN.at(number.center(), height * 0.9)),
        _ => ui.draw.label(place, number, faint.centered()),
    }
    ui.draw.sprite(portrait(era, row.cut_left(height).center(), height * 0.36, view.settings));
    row = row.inset_by(vec2(3.0, 0.0));
    ui.draw.label(grouped(xp), row.cut_right(faint.width(grouped(xp)) + 3.0), faint.right());
    ui.draw.label(
        names::name(view.rules, slot),
        row,
        TextStyle::bold(size, own.unwrap_or(theme.text)),
    );
}
