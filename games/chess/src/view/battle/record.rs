//! The list of moves.

use crate::content::Deed;
use crate::rules::{Battle, Ply};
use crate::view::frame::Frame;
use crate::view::journey;
use pentacade_chess_board::Side;
use pentacade_core::draw::TextStyle;
use pentacade_core::game::Role;
use pentacade_core::input::{Device, PointerId};
use pentacade_core::math::{Rect, vec2};

const LINE: f32 = 26.0;
const NUMBER_WIDTH: f32 = 44.0;
/// With this much room, an enemy of the campaign shows its face.
const PORTRAIT_HEIGHT: f32 = 340.0;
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

/// What stands in the list until the player has moved.
fn coach(frame: &mut Frame<'_, '_>, battle: &Battle, area: Rect) {
    let (moving, asking) = match frame.ui.input.device() {
        Device::Touch => (
            "Tap a piece and then a dot, or drag it.",
            "Hold a finger on a piece with a badge to see what it does.",
        ),
        Device::Mouse => (
            "Click a piece and then a dot, or drag it.",
            "Point at a piece with a badge to see what it does.",
        ),
        Device::Keyboard => (
            "Steer to a piece and pick it up, then put it on a dot.",
            "Rest on a piece with a badge to see what it does.",
        ),
    };
    let (style, width) = (frame.ui.theme.body().centered(), area.width() - 28.0);
    // Once the first battle has shown how to move, the enemy has the word.
    let fights = frame.table().journey().map_or(0, |journey| journey.count(Deed::Battles));
    if let Some(mob) = frame.table().fight().map(|fight| fight.mob).filter(|_| fights > 0) {
        if area.height() >= PORTRAIT_HEIGHT {
            let mut column = area.middle(vec2(width, PORTRAIT_HEIGHT - 2.0 * LINE));
            journey::orator(frame, &mut column, (mob.name, mob.portrait), [mob.taunt; 2]);
            frame.ui.draw.paragraph(mob.about, column, style);
            return;
        }
        let text = format_args!("“{}”\n{}", mob.taunt, mob.about);
        let height = style.height(text, width);
        if height <= area.height() {
            frame.ui.draw.paragraph(text, area.middle(vec2(width, height)), style);
        }
        return;
    }
    let both = format_args!("{moving}\n{asking}");
    let has_room = battle.position().gifted().any() && style.height(both, width) <= area.height();
    let text = if has_room { both } else { format_args!("{moving}") };
    if style.height(text, width) <= area.height() {
        frame.ui.draw.paragraph(text, area.middle(vec2(width, style.height(text, width))), style);
    }
}
