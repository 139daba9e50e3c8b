//! The card of each player: who they are, what they have taken, and whose move it is.

use crate::foes::Foe;
use crate::rules::{Battle, Command, End, Ply, Table, journey};
use crate::view::art::{self, CREAM, DANGER, INK};
use crate::view::desk::Dialog;
use crate::view::frame::Frame;
use crate::view::words;
use arrayvec::ArrayString;
use core::fmt::Display;
use pentacade_chess_board::{Ending, Kind, Move, Position, Side};
use pentacade_core::draw::{DrawList, Paint, Sprite, TextStyle};
use pentacade_core::game::Role;
use pentacade_core::math::{Rect, TAU, vec2};
use pentacade_core::ui::{Button, TOUCH_TARGET};

const BUTTON_WIDTH: f32 = 108.0;
const MAX_TROPHY: f32 = 26.0;
/// The last so many moves of a battle of the campaign are counted down.
const NIGHT_WARNING: u16 = 8;
/// What players count a pawn, a knight and so on as.
const POINTS: [i32; 6] = [1, 3, 3, 5, 9, 0];

pub fn portrait(table: &Table, side: Side) -> Sprite {
    match side {
        _ if table.is_computer(side) => {
            table.fight().map_or(art::foe(table.level()), |fight| fight.mob.portrait)
        }
        _ if table.config().is_hot_seat && side == Side::Black => art::FRIEND,
        _ => art::YOU,
    }
}

fn name(table: &Table, side: Side, role: Role) -> ArrayString<48> {
    match side {
        _ if table.is_computer(side) => words::short(Foe::at(table).name),
        _ if table.config().is_hot_seat => words::short(side),
        _ if role != Role::Player => words::short("Player"),
        _ => words::short("You"),
    }
}

/// How far `side` is ahead in ordinary points.
pub fn lead(position: &Position, side: Side) -> i32 {
    let count = |side, kind| position.pieces(side, kind).len() as i32;
    Kind::ALL
        .into_iter()
        .map(|kind| POINTS[kind as usize] * (count(side, kind) - count(!side, kind)))
        .sum()
}

fn status(table: &Table, battle: &Battle, side: Side) -> &'static str {
    let position = battle.position();
    match battle.end() {
        Some(_) if battle.winner() == Some(side) => "Winner",
        Some(End::Resigned(_)) => "Resigned",
        Some(End::OnBoard(Ending::Checkmate)) => "Checkmated",
        Some(End::Nightfall(Some(_))) => "Beaten",
        Some(_) => "Draw",
        None if position.turn() != side => "",
        None if table.is_computer(side) => "Thinking…",
        None if position.in_check() => "In check!",
        None if position.is_second_move() => "Move again",
        None if table.is_thinking() => "Asking…",
        None => "To move",
    }
}

/// `shown` is the position on the board, after `plies`.
pub fn show(
    frame: &mut Frame<'_, '_>,
    battle: &Battle,
    shown: (&Position, &[Ply]),
    side: Side,
    mut area: Rect,
    time: f32,
) {
    let (table, theme, (position, plies)) = (frame.table(), frame.ui.theme, shown);
    let is_to_move = battle.end().is_none() && battle.position().turn() == side;
    let is_urgent = is_to_move && battle.position().in_check();
    let color = if is_urgent { DANGER.lighter(0.3) } else { theme.accent };
    frame.card(area);
    if is_to_move {
        frame.ui.draw.rect(area, theme.radius, Paint::outline(color, 2.0));
    }
    if frame.scene.role == Role::Player && !table.is_computer(side) {
        offer(frame, battle, side, &mut area);
    }

    let draw = &mut frame.ui.draw;
    let face = area.cut_left(area.height()).inset(5.0);
    draw.sprite(portrait(table, side).within(face));
    if is_to_move && table.is_thinking() {
        draw.arc(
            face.center(),
            face.width() / 2.0 + 2.0,
            3.0,
            [time * 5.0, time * 5.0 + TAU / 4.0],
            theme.accent,
        );
    }
    let mut lines =
        area.inset_by(vec2(6.0, 0.0)).middle(vec2(area.width() - 16.0, area.height() - 12.0));
    let (mut top, name, bold) = (
        lines.cut_top(lines.height() / 2.0),
        name(table, side, frame.scene.role),
        TextStyle::bold(16.5, theme.text),
    );
    draw.label(name, top.cut_left(bold.width(name) + 8.0), bold);
    let is_past = plies.len() < battle.plies().len();
    let status = if is_past && is_to_move { "Looking back" } else { status(table, battle, side) };
    let left = journey::moves_to_nightfall(position);
    let night = format_args!("Night falls in {left}");
    let is_late = table.journey().is_some() && status == "To move" && left <= NIGHT_WARNING;
    let status: &dyn Display = if is_late { &night } else { &status };
    draw.label(status, top, TextStyle::bold(13.5, color).right());

    let (small, lead) = (TextStyle::regular(12.5, theme.muted), lead(position, side));
    // In the campaign, an enemy's nerve says more than what it has taken.
    let shows_nerve = table.journey().is_some() && table.is_computer(side);
    let has_taken = !shows_nerve && trophies(draw, plies, side, &mut lines);
    match side {
        _ if table.journey().is_some() => {
            let power = journey::points(journey::worth_of_side(position, side));
            let power = format_args!("Power {power}");
            if small.width(power) <= lines.width() {
                draw.label(power, lines.cut_left(small.width(power) + 10.0), small);
            }
            if let Some(fight) = table.fight().filter(|_| table.is_computer(side)) {
                let blow = plies.iter().rfind(|ply| ply.side != side).and_then(|ply| ply.captured);
                let blow = blow.filter(|piece| piece.side == side).map_or(0, journey::worth);
                nerve(
                    draw,
                    journey::nerve(battle.start(), position, fight.mob),
                    blow,
                    lines,
                    small,
                );
            }
        }
        _ if lead > 0 => {
            draw.label(format_args!("+{lead}"), lines, TextStyle::bold(13.0, theme.text))
        }
        _ if has_taken => {}
        _ if table.is_computer(side) => draw.label(
            format_args!("{side}, level {}", table.config().level.number()),
            lines,
            small,
        ),
        _ if table.config().is_hot_seat => {}
        _ => draw.label(side, lines, small),
    }
}

/// A bar that empties as the enemy nears giving up. The last `blow` to it stays pale.
fn nerve(
    draw: &mut DrawList,
    (left, whole): (i32, i32),
    blow: i32,
    mut line: Rect,
    style: TextStyle,
) {
    draw.label("Nerve", line.cut_left(style.width("Nerve") + 6.0), style);
    let bar = line.middle(vec2(line.width(), 11.0));
    for (worth, color) in [(i32::MAX, INK.darker(0.4)), (left + blow, CREAM), (left, DANGER)] {
        let share = (worth as f32 / whole.max(1) as f32).clamp(0.0, 1.0);
        let paint = Paint::gradient(color.lighter(0.12), color);
        draw.rect({ bar }.cut_left(bar.width() * share), 5.5, paint);
    }
}

/// The button at the card's end: to pass, or to see the result again.
fn offer(frame: &mut Frame<'_, '_>, battle: &Battle, side: Side, area: &mut Rect) {
    let position = battle.position();
    let label = match battle.end() {
        Some(_) if frame.table().journey().is_some() => "Result",
        Some(_) if side == frame.table().player() => "Play again",
        None if position.turn() == side && position.allows(Move::PASS) => {
            if position.is_second_move() { "End turn" } else { "Pass" }
        }
        _ => return,
    };
    let place = area.cut_right(BUTTON_WIDTH).middle(vec2(BUTTON_WIDTH - 10.0, TOUCH_TARGET));
    if frame.button(
        place,
        if label == "Pass" { Button::new(label) } else { Button::new(label).primary() },
    ) {
        match battle.end() {
            Some(_) => frame.desk.dialog = Some(Dialog::Result),
            None => frame.commands.push(Command::Move(Move::PASS.bits())),
        }
    }
}

/// The enemies that `side` has captured, a heap of each kind, on a strip cut from `line`. Returns
/// whether there are any.
fn trophies(draw: &mut DrawList, plies: &[Ply], side: Side, line: &mut Rect) -> bool {
    let taken = plies.iter().filter_map(|ply| ply.captured).filter(|piece| piece.side != side);
    let heaps = Kind::ALL.map(|kind| (kind, taken.clone().filter(|it| it.kind == kind).count()));
    let heaps = heaps.into_iter().rev().filter(|&(_, count)| count > 0);
    let (size, style) =
        (line.height().min(MAX_TROPHY), TextStyle::bold(11.5, [INK, CREAM][side as usize]));
    let width = |count| 0.85 * size + if count > 1 { style.width(count) + 2.0 } else { 0.0 };
    let whole: f32 = heaps.clone().map(|(_, count)| width(count)).sum();
    if whole == 0.0 {
        return false;
    }
    let mut strip = line.cut_left(whole + 6.0);
    line.cut_left(6.0);
    draw.rect(strip, 6.0, [CREAM.darker(0.15), INK][side as usize]);
    strip.cut_left(3.0);
    for (kind, count) in heaps {
        let mut heap = strip.cut_left(width(count));
        draw.sprite(art::piece(!side, kind).at(heap.cut_left(0.85 * size).center(), size));
        if count > 1 {
            draw.text(count, heap.at(0.0, 0.55), style);
        }
    }
    true
}
