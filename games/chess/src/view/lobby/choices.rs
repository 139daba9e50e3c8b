//! The controls that choose an opponent and the armies. They change the game's settings.

use crate::foes::Foe;
use crate::rules::Command;
use crate::settings::MAX_ABILITIES;
use crate::view::art::{self, GOLD, INK};
use crate::view::desk::{Dialog, Wish};
use crate::view::frame::Frame;
use crate::view::layout::{GAP, ROW, last_row, next_row};
use crate::view::{has_star, inspector, words};
use pentacade_chess_board::Abilities;
use pentacade_chess_search::Level;
use pentacade_core::draw::{Icon, TextStyle};
use pentacade_core::math::{Rect, vec2};
use pentacade_core::ui::{Button, Stepper, TOUCH_TARGET};

const ARMIES_HEIGHT: f32 = 3.0 * (ROW + GAP);
/// With this much room to spare, abilities are explained below the controls and not in their place.
const MIN_REST: f32 = 150.0;

/// The head card: a friend, and then each level of the computer.
pub fn opponent(frame: &mut Frame<'_, '_>) {
    let (config, mut area, theme) = (*frame.table().config(), frame.layout.head, frame.ui.theme);
    frame.card(area);
    let place = if config.is_hot_seat { 0 } else { config.level.number() };
    let arrows = [
        (area.cut_left(TOUCH_TARGET), Icon::BACK, "Weaker"),
        (area.cut_right(TOUCH_TARGET), Icon::NEXT, "Stronger"),
    ];
    let neighbours = [place.checked_sub(1), Some(place + 1).filter(|&next| next <= Level::COUNT)];
    for ((arrow, icon, label), wanted) in arrows.into_iter().zip(neighbours) {
        let response = frame.is_live.then(|| frame.ui.clickable(label, arrow));
        let lit = response.map_or(0.0, |response| response.lit);
        frame.ui.draw.rect(
            arrow.inset(3.0),
            theme.radius - 3.0,
            theme.raised.faded(0.45 + 0.55 * lit),
        );
        frame.ui.draw.icon(
            icon,
            arrow.center(),
            20.0,
            theme.text.faded(if wanted.is_some() { 1.0 } else { 0.3 }),
        );
        response
            .into_iter()
            .for_each(|response| frame.ui.focus_ring(response, arrow, theme.radius));
        match wanted.filter(|_| response.is_some_and(|response| response.clicked)) {
            Some(0) => frame.desk.wish = Some(Wish::Choose("opponent", 1)),
            Some(_) if config.is_hot_seat => frame.desk.wish = Some(Wish::Choose("opponent", 0)),
            Some(level) => frame.desk.wish = Some(Wish::Choose("level", level.into())),
            None => {}
        }
    }

    let (draw, foe) = (&mut frame.ui.draw, Foe::of(config.level));
    let portrait = area.cut_left(area.height()).inset(4.0);
    draw.sprite(
        if config.is_hot_seat { art::FRIEND } else { art::foe(config.level) }.within(portrait),
    );
    if !config.is_hot_seat && has_star(frame.scene.lessons, config.level) {
        draw.icon(Icon::STAR, portrait.at(0.86, 0.84), 25.0, INK);
        draw.icon(Icon::STAR, portrait.at(0.86, 0.84), 19.0, GOLD);
    }
    let (name, about) = match config.is_hot_seat {
        true => (words::short("A friend"), "Take turns on this device"),
        false => (words::short(format_args!("{}. {}", config.level.number(), foe.name)), foe.about),
    };
    let (mut lines, small) = (area.inset_by(vec2(4.0, 0.0)), TextStyle::regular(12.5, theme.muted));
    let about_height = small.height(about, lines.width());
    let has_room = 21.0 + about_height <= lines.height();
    lines = lines.middle(vec2(lines.width(), 21.0 + if has_room { about_height } else { 0.0 }));
    draw.label(name, lines.cut_top(21.0), TextStyle::bold(17.0, theme.text));
    if has_room {
        draw.paragraph(about, lines, small);
    }
}

/// The buttons at the foot of `panel`. Returns whether the editor was asked for.
pub fn actions(frame: &mut Frame<'_, '_>, panel: &mut Rect) -> bool {
    let is_roomy = panel.height() > ARMIES_HEIGHT + 2.5 * ROW;
    let mut start = last_row(panel, if is_roomy { ROW + 10.0 } else { ROW + 2.0 });
    let tools =
        if is_roomy { last_row(panel, ROW + 2.0) } else { start.cut_left(start.width() * 0.6) };
    start.cut_left(if is_roomy { 0.0 } else { GAP });
    let gap = if is_roomy { GAP } else { GAP / 2.0 };
    if frame.tool(tools.column(0, 3, gap), Icon::DICE, "Deal", true) {
        frame.commands.push(Command::Deal);
    }
    let edits = frame.tool(tools.column(1, 3, gap), Icon::PENCIL, "Edit", true);
    if frame.tool(tools.column(2, 3, gap), Icon::LIST, "Abilities", true) {
        frame.desk.dialog = Some(Dialog::Codex);
    }
    if frame.button(start, Button::new("Start").with_icon(Icon::PLAY).primary()) {
        frame.commands.push(Command::Begin);
    }
    edits
}

/// Cuts from `panel` what the [`armies`] do not need, if that is worth having.
pub fn split(panel: &mut Rect) -> Option<Rect> {
    let spare = panel.height() - ARMIES_HEIGHT;
    (spare >= MIN_REST).then(|| panel.cut_bottom(spare))
}

pub fn armies(frame: &mut Frame<'_, '_>, column: &mut Rect) {
    if !frame.is_live {
        return;
    }
    let (settings, is_custom) = (frame.scene.settings, frame.table().lobby().is_custom);
    let rows: [(_, _, &[&str]); 2] = [
        ("side", "Side", &["White", "Black", "Random"]),
        ("start", "Back ranks", &["Standard", "Chess960"]),
    ];
    for (key, label, options) in rows {
        let mut chosen = settings.whole(key) as usize;
        if key == "start" && is_custom {
            let (area, style) = (column.cut_top(2.0 * ROW + GAP), frame.ui.theme.body().centered());
            frame.card(area);
            let text = "This position is your own. Deal returns to random armies.";
            let words =
                area.middle(vec2(area.width() - 40.0, style.height(text, area.width() - 40.0)));
            frame.ui.draw.paragraph(text, words, style);
            return;
        } else if frame.ui.choice(next_row(column, ROW), label, options.iter(), &mut chosen) {
            frame.desk.wish = Some(Wish::Choose(key, chosen as i32));
        }
    }
    let (count, stepper) =
        (settings.whole("abilities"), Stepper::new("Abilities each", 0, MAX_ABILITIES, 1));
    if let Some(wanted) = frame.ui.stepper(column.cut_top(ROW), stepper, count, count) {
        frame.desk.wish = Some(Wish::Choose("abilities", wanted));
    }
}

/// The abilities that are on the board.
pub fn dealt(frame: &mut Frame<'_, '_>, area: Rect) {
    let pieces = frame.table().lobby().layout.pieces.iter().flatten();
    let abilities: Abilities = pieces.flat_map(|piece| piece.abilities.iter()).collect();
    let note = "No piece has an ability, so this is plain chess.";
    inspector::list(frame, "In this game", abilities, note, area);
}
