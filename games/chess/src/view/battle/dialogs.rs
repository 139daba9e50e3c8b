//! The questions and menus of a game in progress.

use super::verdict;
use crate::foes::Foe;
use crate::rules::{Battle, Command};
use crate::view::art::GOLD;
use crate::view::confirm::Step;
use crate::view::desk::{Dialog, Wish};
use crate::view::frame::Frame;
use crate::view::layout::{GAP, ROW, next_row};
use crate::view::words;
use pentacade_chess_search::Level;
use pentacade_core::draw::{Icon, TextStyle};
use pentacade_core::math::{Rect, vec2};
use pentacade_core::ui::Button;

const WIDTH: f32 = 400.0;
const STAR_HEIGHT: f32 = 26.0;

pub fn more(frame: &mut Frame<'_, '_>, battle: &Battle) {
    let (is_on, is_free) = (battle.end().is_none(), frame.table().journey().is_none());
    let entries = [
        ("Abilities", Icon::LIST),
        ("Copy position", Icon::COPY),
        ("Copy PGN", Icon::COPY),
        ("Export PGN", Icon::UPLOAD),
        if is_on { ("Resign", Icon::FLAG) } else { ("Result", Icon::TROPHY) },
        if is_free { ("New game", Icon::RESTART) } else { ("Quests", Icon::SCROLL) },
    ];
    let height = |_| entries.len().div_ceil(2) as f32 * (ROW + GAP) - GAP;
    frame.dialog("This game", WIDTH, &height, &mut |frame, column| {
        let (mut row, mut index) = (*column, 0);
        let [codex, position, game, export, end, leave] = entries.map(|(label, icon)| {
            row = if index % 2 == 0 { next_row(column, ROW) } else { row };
            index += 1;
            frame.button(row.column(1 - index % 2, 2, GAP), Button::new(label).with_icon(icon))
        });
        for (_, wish) in [(position, Wish::Copy), (game, Wish::CopyGame), (export, Wish::Export)]
            .into_iter()
            .filter(|it| it.0)
        {
            frame.desk.wish(wish);
            frame.desk.close();
        }
        match () {
            () if codex => frame.desk.dialog = Some(Dialog::Codex),
            () if end => {
                frame.desk.dialog =
                    Some(if is_on { Dialog::Confirm(Step::Resign) } else { Dialog::Result })
            }
            () if leave && !is_free => frame.desk.dialog = Some(Dialog::Quests),
            () if leave && is_on && battle.plies().len() > 1 => {
                frame.desk.dialog = Some(Dialog::Confirm(Step::Leave))
            }
            () if leave => Step::Leave.take(frame),
            () => {}
        }
    });
}

pub fn result(frame: &mut Frame<'_, '_>, battle: &Battle) {
    let (table, config) = (frame.table(), *frame.table().config());
    let has_won = battle.winner().is_some_and(|side| !table.is_computer(side));
    let has_next = has_won
        && !table.lobby().is_custom
        && !config.is_hot_seat
        && config.level != Level::STRONGEST;
    let earns = has_won && !config.is_hot_seat;
    let height = |_| f32::from(earns) * (STAR_HEIGHT + GAP);
    let mut foot = verdict(frame, battle, 2.0 * ROW + GAP, &height, &mut |frame, column| {
        if earns {
            star(frame, next_row(column, STAR_HEIGHT));
        }
    });
    let (main, others) = (next_row(&mut foot, ROW), foot);
    let next = Level::new(config.level.number() + 1);
    let label = words::short(format_args!("Next: {}", Foe::of(next).name));
    if has_next && frame.button(main, Button::new(&label).with_icon(Icon::SWORD).primary()) {
        Step::Leave.take(frame);
        frame.desk.wish(Wish::Choose("level", next.number().into()));
    }
    let rematch = Button::new("Rematch").with_icon(Icon::RESTART);
    if frame.button(
        if has_next { others.column(0, 2, GAP) } else { main },
        if has_next { rematch } else { rematch.primary() },
    ) {
        Step::Leave.take(frame);
        frame.commands.push(Command::Begin);
    }
    if !has_next
        && frame.button(others.column(0, 2, GAP), Button::new("See the board").with_icon(Icon::EYE))
    {
        frame.desk.close();
    }
    if frame.button(others.column(1, 2, GAP), Button::new("New game").with_icon(Icon::DICE)) {
        Step::Leave.take(frame);
    }
}

/// Whether a win has earned the opponent's star.
fn star(frame: &mut Frame<'_, '_>, line: Rect) {
    let (table, muted) = (frame.table(), frame.ui.theme.muted);
    let (color, text) = match table.conquest() {
        Some(_) => (GOLD, "A star is yours"),
        None if table.lobby().is_custom => (muted, "No star: your own position"),
        None => (muted, "No star: you had help"),
    };
    let style = TextStyle::bold(15.0, color);
    let mut line = line.middle(vec2(style.width(text) + STAR_HEIGHT + GAP, STAR_HEIGHT));
    frame.ui.draw.icon(Icon::STAR, line.cut_left(STAR_HEIGHT).center(), 22.0, color);
    frame.ui.draw.label(text, line, style.right());
}
