//! The card that tells how a game ended, in free play and in the campaign.

use super::cards::portrait;
use crate::foes::Foe;
use crate::rules::{Battle, Table};
use crate::view::art::{self, ADVICE, CREAM, DANGER, GOLD, INK};
use crate::view::frame::{Contents, Frame};
use crate::view::layout::{GAP, next_row};
use crate::view::speech::{speaker, speaker_height};
use crate::view::{cheer, words};
use pentacade_chess_board::{Kind, Side};
use pentacade_core::draw::{DrawList, Icon, Paint, TextStyle};
use pentacade_core::math::{Rect, Vec2, ease, vec2};
use pentacade_core::ui::{Button, TOUCH_TARGET};

const WIDTH: f32 = 440.0;
const MARGIN: f32 = 12.0;
const PADDING: f32 = 16.0;
const TITLE_HEIGHT: f32 = 56.0;
/// The crest stands on the card where there is this much room, and else small beside the title.
const CREST_ROOM: f32 = 118.0;
const CREST: f32 = 180.0;
const SMALL_CREST: f32 = 76.0;

/// `contents` follow the opponent's last words, and scroll if they must. Returns the card's foot,
/// which is for buttons and always in sight.
pub fn verdict<'b>(
    frame: &mut Frame<'_, 'b>,
    battle: &Battle,
    foot: f32,
    height: &dyn Fn(f32) -> f32,
    contents: Contents<'_, 'b>,
) -> Rect {
    let (table, theme, age) = (frame.table(), frame.ui.theme, frame.desk.dialog_age);
    let (is_hot_seat, foe) = (table.config().is_hot_seat, Foe::at(table));
    let (title, color, remark) = match battle.winner() {
        None => ("A draw", ADVICE, None),
        Some(Side::White) if is_hot_seat => ("White wins", GOLD, None),
        Some(Side::Black) if is_hot_seat => ("Black wins", GOLD, None),
        Some(side) if table.is_computer(side) => ("Defeat", DANGER, Some(foe.gloating)),
        Some(_) => ("Victory!", GOLD, Some(foe.beaten)),
    };
    let (how, style) = (words::ending(table, battle), theme.body().centered());
    let mut room = frame.ui.viewport.safe.inset(MARGIN);
    let width = WIDTH.min(room.width()) - 2.0 * PADDING;
    let words =
        style.height(&how, width) + GAP + remark.map_or(0.0, |it| speaker_height(it, width));
    let height = TITLE_HEIGHT + words + height(width) + GAP + foot + PADDING;
    let is_roomy = height + CREST_ROOM <= room.height();
    room.cut_top(if is_roomy { CREST_ROOM } else { 0.0 });
    let mut card = room.middle(vec2(WIDTH, height));

    let (center, size) = match is_roomy {
        true => (card.at(0.5, 0.0) - vec2(0.0, 0.31 * CREST), CREST),
        false => (card.min + vec2(0.64, 0.42) * SMALL_CREST, SMALL_CREST),
    };
    if color == GOLD {
        cheer::confetti(&mut frame.ui.draw, frame.ui.viewport.full, age);
    } else {
        // Or the crest would be lost among the pieces on the board.
        frame.ui.draw.circle(center, 0.5 * size, Paint::soft(theme.backdrop, 0.25 * size));
    }
    frame.ui.panel(card);
    let (draw, radius) = (&mut frame.ui.draw, theme.radius * 1.5);
    let tint = Paint::gradient(color.faded(0.4), color.faded(0.0));
    draw.rect({ card }.cut_top(1.6 * TITLE_HEIGHT), radius, tint);
    draw.rect(card, radius, Paint::outline(color.faded(0.7), 1.5));
    let head = card.cut_top(TITLE_HEIGHT);
    card.cut_bottom(PADDING);
    let mut body = card.inset_by(vec2(PADDING, 0.0));
    let foot = body.cut_bottom(foot);
    body.cut_bottom(GAP);
    frame.scrolling(body, &mut |frame, column| {
        let used = frame.ui.draw.paragraph(&how, *column, style);
        next_row(column, used);
        if let Some(remark) = remark {
            speaker(frame, column, (foe.name, portrait(table, !table.player())), [remark; 2]);
        }
        contents(frame, column);
        column.min.y -= GAP;
    });
    // After the list, so that all this shares a draw call with the buttons.
    let (draw, heading) = (&mut frame.ui.draw, TextStyle::bold(32.0, CREAM).outlined(INK));
    if color == GOLD {
        cheer::rays(draw, center, 1.9 * size, age);
    }
    crest(draw, table, battle, center, size * ease::pop(2.5 * age));
    let line = head.inset_by(vec2(SMALL_CREST, 0.0)).moved(vec2(0.0, 4.0));
    draw.label(title, line, heading.centered());
    let corner = head.inset(GAP).cut_right(TOUCH_TARGET).min;
    if frame
        .button(Rect::new(corner, Vec2::splat(TOUCH_TARGET)), Button::icon(Icon::CLOSE, "Close"))
    {
        frame.desk.close();
    }
    foot
}

/// The winner in a wreath, the player's fallen king and any crow, or two kings still standing.
fn crest(draw: &mut DrawList, table: &Table, battle: &Battle, center: Vec2, size: f32) {
    let place = |x, y| center + vec2(x, y) * size;
    let king = |side, x, y| art::piece(side, Kind::King).at(place(x, y), 0.6 * size);
    match battle.winner() {
        Some(side) if table.is_computer(side) => {
            draw.sprite(king(!side, 0.0, 0.15).turned(super::board::FALLEN));
            if table.journey().is_some() {
                draw.sprite(art::CROW.at(place(0.0, -0.11), 0.3 * size));
            }
        }
        Some(side) => {
            draw.sprite(portrait(table, side).at(place(0.0, -0.03), 0.55 * size));
            draw.sprite(art::LAUREL.at(center, size));
        }
        None => {
            draw.sprite(king(Side::White, -0.2, 0.05));
            draw.sprite(king(Side::Black, 0.2, 0.05));
        }
    }
}
