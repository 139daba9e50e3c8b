//! The list of moves.

use super::coach::coach;
use crate::rules::{Battle, Ply};
use crate::view::frame::Frame;
use pentacade_chess_board::Side;
use pentacade_core::draw::TextStyle;
use pentacade_core::game::Role;
use pentacade_core::input::PointerId;
use pentacade_core::math::{Rect, vec2};

const LINE: f32 = 26.0;
const NUMBER_WIDTH: f32 = 44.0;
const PADDING: f32 = 6.0;

/// Shows the moves around the `shown`th, and returns the count of them that the player asks to see.
pub fn show(
    frame: &mut Frame<'_, '_>,
    battle: &Battle,
    shown: usize,
    mut area: Rect,
) -> Option<usize> {
    if area.height() < LINE {
        return None;
    }
    frame.card(area);
    let (plies, theme) = (battle.plies(), frame.ui.theme);
    if plies.iter().all(|ply| frame.table().is_computer(ply.side))
        && frame.scene.role == Role::Player
        && battle.end().is_none()
    {
        // The computer may have opened.
        let list = area.cut_top(if plies.is_empty() { 0.0 } else { LINE + 2.0 * PADDING });
        coach(frame, battle, area);
        area = list;
    }
    let input = &frame.ui.input;
    let click =
        input.pointers().find(|it| frame.is_live && it.released && area.contains(it.origin));
    let is_over = input
        .pointer(PointerId::Mouse)
        .is_some_and(|mouse| frame.is_live && area.contains(mouse.position));
    let notches = if is_over && input.wheel() != 0.0 { input.wheel().signum() as isize } else { 0 };
    let mut wanted = (notches != 0).then(|| shown.saturating_add_signed(-notches).min(plies.len()));

    let rows = || plies.chunk_by(|a, b| a.number == b.number);
    let fitting = ((area.height() - PADDING) / LINE) as usize;
    let has_result = battle.end().is_some() && fitting > 2;
    let fitting = (fitting - usize::from(has_result)).max(1);
    let current = plies[..shown].chunk_by(|a, b| a.number == b.number).count();
    let skipped = (current + (fitting - 1) / 2).min(rows().count()).saturating_sub(fitting);
    let mut column = area.middle(vec2(
        area.width() - 2.0 * PADDING,
        (fitting + usize::from(has_result)) as f32 * LINE,
    ));
    let mut count: usize = rows().take(skipped).map(<[Ply]>::len).sum();
    for row in rows().skip(skipped).take(fitting) {
        let (draw, mut line) = (&mut frame.ui.draw, column.cut_top(LINE));
        if row[0].number % 2 == 0 {
            draw.rect(line, 6.0, theme.sunken.faded(0.55));
        }
        draw.label(
            format_args!("{}.", row[0].number),
            line.cut_left(NUMBER_WIDTH).inset_by(vec2(5.0, 0.0)),
            theme.body().right(),
        );
        for turn in row.chunk_by(|a, b| a.side == b.side) {
            let half = line.column(usize::from(turn[0].side == Side::Black), 2, 0.0);
            for (index, ply) in turn.iter().enumerate() {
                let cell = half.column(index, turn.len(), 0.0);
                count += 1;
                if count == shown {
                    draw.rect(cell.inset(1.0), 6.0, theme.accent);
                }
                let ink = if count == shown { theme.on_accent } else { theme.text };
                draw.label(ply.text, cell.inset_by(vec2(7.0, 0.0)), TextStyle::bold(14.5, ink));
                wanted =
                    wanted.or(click.filter(|click| cell.contains(click.position)).map(|_| count));
            }
        }
    }
    if has_result && skipped + fitting >= rows().count() {
        frame.ui.draw.label(
            battle.result(),
            column.cut_top(LINE),
            TextStyle::bold(14.5, theme.muted).centered(),
        );
    }
    wanted
}
