//! The questions and menus of a game in progress.

use super::cards::portrait;
use crate::foes::Foe;
use crate::rules::{Battle, Command};
use crate::view::art::{self, GOLD};
use crate::view::confirm::Step;
use crate::view::desk::{Dialog, Wish};
use crate::view::frame::Frame;
use crate::view::layout::{GAP, ROW, next_row};
use crate::view::words;
use pentacade_chess_board::Side;
use pentacade_chess_search::Level;
use pentacade_core::draw::{Icon, TextStyle};
use pentacade_core::math::{Rect, vec2};
use pentacade_core::ui::Button;

const WIDTH: f32 = 400.0;
const RESULT_WIDTH: f32 = 440.0;
const VERDICT_HEIGHT: f32 = 120.0;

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
    frame.dialog("This game", WIDTH, height, |frame, column| {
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
    let title = match battle.winner() {
        None => "A draw",
        Some(Side::White) if config.is_hot_seat => "White wins",
        Some(Side::Black) if config.is_hot_seat => "Black wins",
        Some(_) if has_won => "Victory!",
        Some(_) => "Defeat",
    };
    let has_next = has_won
        && !table.lobby().is_custom
        && !config.is_hot_seat
        && config.level != Level::STRONGEST;
    let height = |_| VERDICT_HEIGHT + 2.0 * (GAP + ROW);
    frame.dialog(title, RESULT_WIDTH, height, |frame, column| {
        verdict(frame, battle, has_won, next_row(column, VERDICT_HEIGHT));
        let (main, others) = (next_row(column, ROW), next_row(column, ROW));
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
            && frame
                .button(others.column(0, 2, GAP), Button::new("See the board").with_icon(Icon::EYE))
        {
            frame.desk.close();
        }
        if frame.button(others.column(1, 2, GAP), Button::new("New game").with_icon(Icon::DICE)) {
            Step::Leave.take(frame);
        }
    });
}

/// The winner's portrait, how it ended, and what the opponent has to say.
fn verdict(frame: &mut Frame<'_, '_>, battle: &Battle, has_won: bool, mut area: Rect) {
    let (table, theme, draw) = (frame.table(), frame.ui.theme, &mut frame.ui.draw);
    let wreath = area.cut_left((area.width() * 0.36).min(150.0));
    let face = wreath.center() - vec2(0.0, wreath.width() * 0.03);
    draw.sprite(
        portrait(table, battle.winner().unwrap_or(!table.player())).at(face, wreath.width() * 0.55),
    );
    if battle.winner().is_some() {
        draw.sprite(art::LAUREL.at(wreath.center(), wreath.width()));
    }
    area.cut_left(GAP);
    let (foe, how) = (Foe::at(table), &words::ending(table, battle));
    let quote = format_args!("{}: “{}”", foe.name, if has_won { foe.beaten } else { foe.gloating });
    let (bold, body) = (TextStyle::bold(16.0, theme.text), theme.body());
    let speaks = battle.winner().is_some() && !table.config().is_hot_seat;
    let has_star = table.conquest().is_some();
    let height = bold.height(how, area.width())
        + f32::from(speaks) * (4.0 + body.height(quote, area.width()))
        + f32::from(speaks && has_won) * 24.0;
    let mut lines = area.middle(vec2(area.width(), height));
    let used = draw.paragraph(how, lines, bold);
    lines.cut_top(used + 4.0);
    if speaks {
        let used = draw.paragraph(quote, lines, body);
        lines.cut_top(used);
    }
    if speaks && has_won {
        let (color, text) = match has_star {
            true => (GOLD, "A star is yours"),
            false if table.lobby().is_custom => (theme.muted, "No star: your own position"),
            false => (theme.muted, "No star: you had help"),
        };
        draw.icon(
            Icon::STAR,
            lines.cut_left(22.0).at(0.4, 0.55),
            17.0,
            color.faded(if has_star { 1.0 } else { 0.4 }),
        );
        draw.label(text, lines.moved(vec2(0.0, 1.0)), TextStyle::bold(13.5, color));
    }
}
