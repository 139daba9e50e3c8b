//! The questions and menus of a game in progress.

use super::cards::portrait;
use super::selection::options;
use crate::foes::Foe;
use crate::rules::{Battle, Command, End};
use crate::view::art::{self, GOLD};
use crate::view::desk::{Dialog, Wish};
use crate::view::frame::Frame;
use crate::view::layout::{GAP, ROW, next_row};
use crate::view::words;
use pentacade_chess_board::{Ability, Ending, MoveKind, Position, Side, Square};
use pentacade_chess_search::Level;
use pentacade_core::draw::{Icon, Sprite, TextStyle};
use pentacade_core::math::{Rect, vec2};
use pentacade_core::ui::Button;

const WIDTH: f32 = 400.0;
const OPTION_HEIGHT: f32 = 104.0;
const RESULT_WIDTH: f32 = 440.0;
const VERDICT_HEIGHT: f32 = 120.0;

/// Which move from one square to another is meant. Returns whether the player would rather pick up
/// the piece on the second.
pub fn choice(frame: &mut Frame<'_, '_>, position: &Position, from: Square, to: Square) -> bool {
    let (options, theme, mut picks) = (options(position, from, to), frame.ui.theme, false);
    let (Some(mover), Some(first)) = (position.piece_on(from), options.first()) else {
        frame.desk.close();
        return false;
    };
    let own = position
        .piece_on(to)
        .filter(|piece| piece.side == mover.side && position.castling(*first).is_none());
    let title = match () {
        () if first.promotion().is_some() => "Promote to",
        () if own.is_some() => "Take your own pawn?",
        () if position.castling(*first).is_some() => "Which way?",
        () => "Shoot or move?",
    };
    let count = options.len() + own.iter().len();
    frame.dialog(
        title,
        WIDTH,
        |_| OPTION_HEIGHT,
        |frame, column| {
            let row = next_row(column, OPTION_HEIGHT);
            let mut option = |index: usize, picture: Sprite, name: &str| {
                let (ui, mut area) = (&mut *frame.ui, row.column(index, count, GAP));
                let response = ui.clickable(name, area);
                ui.draw.rect(area, theme.radius, theme.raised.lighter(0.14 + 0.16 * response.lit));
                ui.focus_ring(response, area, theme.radius);
                ui.draw.label(
                    name,
                    area.cut_bottom(28.0).inset_by(vec2(3.0, 0.0)),
                    TextStyle::bold(14.5, theme.text).centered(),
                );
                ui.draw.sprite(picture.within(area.inset(6.0).moved(vec2(0.0, 3.0))));
                response.clicked
            };
            let mut chosen = None;
            for (index, &legal) in options.iter().enumerate() {
                let (picture, name) = match (legal.kind(), legal.promotion()) {
                    (_, Some(kind)) => (art::piece(mover.side, kind), kind.name()),
                    (MoveKind::Shot, _) => (art::mark(Ability::Ranger), "shoot"),
                    (MoveKind::GhostCastle, _) => (art::mark(Ability::Ghost), "ghost castle"),
                    (MoveKind::Castle, _) => (art::piece(mover.side, mover.kind), "castle"),
                    _ => (art::piece(mover.side, mover.kind), "move and take"),
                };
                chosen =
                    chosen.or(option(index, picture, &words::capitalized(name)).then_some(legal));
            }
            picks = own.is_some_and(|pawn| {
                option(count - 1, art::piece(pawn.side, pawn.kind), "Pick it up")
            });
            chosen.into_iter().for_each(|chosen| frame.commands.push(Command::Move(chosen.bits())));
            if picks || chosen.is_some() {
                frame.desk.close();
            }
        },
    );
    picks
}

pub fn more(frame: &mut Frame<'_, '_>, battle: &Battle) {
    let is_on = battle.end().is_none();
    let height = |_| (4.0 + f32::from(is_on)) * (ROW + GAP) - GAP;
    frame.dialog("This game", WIDTH - 60.0, height, |frame, column| {
        let mut entry = |frame: &mut Frame<'_, '_>, label, icon| {
            let pressed = frame.button(next_row(column, ROW), Button::new(label).with_icon(icon));
            frame.desk.dialog.take_if(|_| pressed);
            pressed
        };
        if entry(frame, "Abilities", Icon::LIST) {
            frame.desk.dialog = Some(Dialog::Codex);
        }
        if entry(frame, "Copy position", Icon::COPY) {
            frame.desk.wish = Some(Wish::Copy);
        }
        if entry(frame, "Export PGN", Icon::UPLOAD) {
            frame.desk.wish = Some(Wish::Export);
        }
        if is_on && entry(frame, "Resign", Icon::FLAG) {
            frame.commands.push(Command::Resign);
        }
        if entry(frame, "New game", Icon::RESTART) {
            match is_on && battle.plies().len() > 1 {
                true => frame.desk.dialog = Some(Dialog::Abandon),
                false => leave(frame),
            }
        }
    });
}

pub fn abandon(frame: &mut Frame<'_, '_>) {
    let (text, style) =
        ("The game in progress will end, and its moves will be lost.", frame.ui.theme.body());
    frame.dialog(
        "Leave this game?",
        WIDTH,
        |width| style.height(text, width) + 2.0 * GAP + ROW,
        |frame, column| {
            let used = frame.ui.draw.paragraph(text, *column, style);
            next_row(column, used + GAP);
            let row = next_row(column, ROW);
            if frame.button(row.column(0, 2, GAP), Button::new("Cancel")) {
                frame.desk.close();
            }
            if frame.button(row.column(1, 2, GAP), Button::new("New game").primary()) {
                leave(frame);
            }
        },
    );
}

/// Returns to the lobby: to the player's own position, or else to fresh armies.
fn leave(frame: &mut Frame<'_, '_>) {
    frame.commands.push(Command::Leave);
    if !frame.table().lobby().is_custom {
        frame.commands.push(Command::Deal);
    }
    frame.desk.dialog = None;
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
    let has_next = has_won && !config.is_hot_seat && config.level != Level::STRONGEST;
    let height = |_| VERDICT_HEIGHT + 2.0 * (GAP + ROW);
    frame.dialog(title, RESULT_WIDTH, height, |frame, column| {
        verdict(frame, battle, has_won, next_row(column, VERDICT_HEIGHT));
        let (main, others) = (next_row(column, ROW), next_row(column, ROW));
        let next = Level::new(config.level.number() + 1);
        let label = words::short(format_args!("Next: {}", Foe::of(next).name));
        if has_next && frame.button(main, Button::new(&label).with_icon(Icon::SWORD).primary()) {
            leave(frame);
            frame.desk.wish = Some(Wish::Choose("level", next.number().into()));
        }
        let rematch = Button::new("Rematch").with_icon(Icon::RESTART);
        if frame.button(
            if has_next { others.column(0, 2, GAP) } else { main },
            if has_next { rematch } else { rematch.primary() },
        ) {
            leave(frame);
            frame.commands.push(Command::Begin);
        }
        if !has_next
            && frame
                .button(others.column(0, 2, GAP), Button::new("See the board").with_icon(Icon::EYE))
        {
            frame.desk.close();
        }
        if frame.button(others.column(1, 2, GAP), Button::new("New game").with_icon(Icon::DICE)) {
            leave(frame);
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
    let (foe, moves) = (
        Foe::of(table.config().level),
        battle.plies().chunk_by(|a, b| a.number == b.number).count(),
    );
    let how = match battle.end() {
        Some(End::OnBoard(Ending::Checkmate)) => format_args!(
            "Checkmate in {} {}.",
            { moves },
            if moves == 1 { "move" } else { "moves" }
        ),
        Some(End::Resigned(side)) => format_args!("{} resigned.", { side }),
        Some(End::OnBoard(Ending::Stalemate)) => {
            format_args!("Stalemate: no check, and no legal move.")
        }
        Some(End::OnBoard(Ending::Barter)) => {
            format_args!("The barterer was mated, but had a check to trade.")
        }
        Some(End::OnBoard(Ending::DeadMaterial)) => {
            format_args!("Too few pieces are left to mate.")
        }
        Some(End::OnBoard(Ending::Repetition)) => {
            format_args!("The same position came three times.")
        }
        Some(End::OnBoard(_)) => {
            format_args!("Fifty moves passed with no capture or pawn's advance.")
        }
        _ => format_args!("The game was too long to go on."),
    };
    let quote = format_args!("{}: “{}”", foe.name, if has_won { foe.beaten } else { foe.gloating });
    let (bold, body) = (TextStyle::bold(16.0, theme.text), theme.body());
    let speaks = battle.winner().is_some() && !table.config().is_hot_seat;
    let has_star = table.conquest().is_some();
    let height = bold.height(how, area.width())
        + f32::from(speaks) * (4.0 + body.height(quote, area.width()))
        + f32::from(has_star) * 24.0;
    let mut lines = area.middle(vec2(area.width(), height));
    let used = draw.paragraph(how, lines, bold);
    lines.cut_top(used + 4.0);
    if speaks {
        let used = draw.paragraph(quote, lines, body);
        lines.cut_top(used);
    }
    if has_star {
        draw.icon(Icon::STAR, lines.cut_left(22.0).at(0.4, 0.55), 17.0, GOLD);
        draw.label("A star is yours", lines.moved(vec2(0.0, 1.0)), TextStyle::bold(14.0, GOLD));
    }
}
