//! The card that says what a piece is and does.

use super::frame::Frame;
use super::{art, codex, words};
use pentacade_chess_board::{Abilities, Ability, Piece};
use pentacade_core::draw::{DrawList, TextStyle};
use pentacade_core::math::{Rect, vec2};
use pentacade_core::ui::{TOUCH_TARGET, Theme};

const DIALOG_WIDTH: f32 = 440.0;
const PADDING: f32 = 10.0;
const HEADING: f32 = 26.0;
const BADGE: f32 = 34.0;
const NAME: f32 = 18.0;
const ROW_GAP: f32 = 6.0;

fn body(theme: &Theme) -> TextStyle {
    TextStyle::regular(13.5, theme.muted)
}

/// The height of an ability's entry in a column `width` wide.
pub fn entry_height(theme: &Theme, ability: Ability, width: f32) -> f32 {
    (NAME + body(theme).height(codex::meaning(ability), width - BADGE - PADDING)).max(TOUCH_TARGET)
}

/// An ability's badge, name and meaning.
pub fn draw_entry(draw: &mut DrawList, theme: &Theme, ability: Ability, mut area: Rect) {
    let badge = area.cut_left(BADGE + PADDING).min + vec2(BADGE / 2.0, BADGE / 2.0 + 2.0);
    draw.sprite(art::mark(ability).at(badge, BADGE));
    draw.label(words::ability(ability), area.cut_top(NAME), TextStyle::bold(14.5, theme.text));
    draw.paragraph(codex::meaning(ability), area, body(theme));
}

/// The height that the card would like.
pub fn height(theme: &Theme, piece: Piece, width: f32) -> f32 {
    let width = width - 2.0 * PADDING;
    let contents = match piece.abilities.is_empty() {
        true => body(theme).height(words::ordinary_moves(piece.kind), width),
        false => explanation_height(theme, piece.abilities, width) - ROW_GAP,
    };
    HEADING + contents + 2.0 * PADDING + 1.0
}

pub fn show(frame: &mut Frame<'_, '_>, piece: Piece, area: Rect) {
    let name = words::short(format_args!("{} {}", piece.side, piece.kind.name()));
    list(frame, &name, piece.abilities, words::ordinary_moves(piece.kind), area);
}

pub fn key_height(theme: &Theme, abilities: Abilities, width: f32) -> f32 {
    explanation_height(theme, abilities, width - 2.0 * PADDING) - ROW_GAP + 2.0 * PADDING
}

/// A card that only says what some badges mean.
pub fn key(frame: &mut Frame<'_, '_>, abilities: Abilities, area: Rect) {
    frame.card(area);
    let (theme, mut column) = (frame.ui.theme, area.inset(PADDING));
    for ability in abilities.iter() {
        let entry = column.cut_top(entry_height(&theme, ability, column.width()) + ROW_GAP);
        draw_entry(&mut frame.ui.draw, &theme, ability, entry);
    }
}

/// Each ability leads to its page, and they scroll if they must. With none, it says `otherwise`.
pub fn list(
    frame: &mut Frame<'_, '_>,
    name: &str,
    abilities: Abilities,
    otherwise: &str,
    area: Rect,
) {
    frame.card(area);
    let theme = frame.ui.theme;
    frame.scrolling(area.inset(PADDING), &mut |frame, column| {
        frame.ui.draw.label(
            name,
            column.cut_top(HEADING).moved(vec2(0.0, -4.0)),
            TextStyle::bold(15.5, theme.accent),
        );
        if abilities.is_empty() {
            let used = frame.ui.draw.paragraph(otherwise, *column, body(&theme));
            column.cut_top(used);
        }
        explain(frame, abilities, column);
        column.min.y -= ROW_GAP;
    });
}

pub fn dialog(frame: &mut Frame<'_, '_>, piece: Piece) {
    let theme = frame.ui.theme;
    let height = |width| explanation_height(&theme, piece.abilities, width);
    frame.dialog(&words::piece(piece), DIALOG_WIDTH, &height, &mut |frame, column| {
        explain(frame, piece.abilities, column);
    });
}

pub fn explanation_height(theme: &Theme, abilities: Abilities, width: f32) -> f32 {
    abilities.iter().map(|ability| entry_height(theme, ability, width) + ROW_GAP).sum()
}

/// Adds an entry for each ability to `column`, which leads to its page.
pub fn explain(frame: &mut Frame<'_, '_>, abilities: Abilities, column: &mut Rect) {
    let theme = frame.ui.theme;
    for ability in abilities.iter() {
        let entry = column.cut_top(entry_height(&theme, ability, column.width()));
        column.cut_top(ROW_GAP);
        let response =
            frame.is_live.then(|| frame.ui.tappable(format_args!("About {ability}"), entry));
        let lit = response.map_or(0.0, |response| response.lit);
        frame.ui.draw.rect(entry.inset(-3.0), 6.0, theme.text.faded(0.07 * lit));
        if response.is_some_and(|response| response.clicked) {
            frame.desk.look_up(ability);
        }
        draw_entry(&mut frame.ui.draw, &theme, ability, entry);
    }
}
