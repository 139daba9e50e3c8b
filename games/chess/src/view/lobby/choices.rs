//! The controls that choose the armies. They change the game's settings.

use crate::rules::{Command, Refusal};
use crate::settings::MAX_ABILITIES;
use crate::view::art::DANGER;
use crate::view::confirm::Step;
use crate::view::desk::{Dialog, Wish};
use crate::view::frame::Frame;
use crate::view::inspector;
use crate::view::layout::{GAP, ROW, last_row, next_row};
use pentacade_core::draw::{Icon, TextStyle};
use pentacade_core::math::{Rect, vec2};
use pentacade_core::ui::{Button, Stepper};

const ARMIES_HEIGHT: f32 = 3.0 * (ROW + GAP);
/// With this much room to spare, abilities are explained below the controls and not in their place.
const MIN_REST: f32 = 150.0;

/// The buttons at the foot of `panel`. Returns whether the editor was asked for.
pub fn actions(frame: &mut Frame<'_, '_>, panel: &mut Rect) -> bool {
    let is_roomy = panel.height() > ARMIES_HEIGHT + 2.5 * ROW;
    let mut start = last_row(panel, if is_roomy { ROW + 10.0 } else { ROW + 2.0 });
    let tools =
        if is_roomy { last_row(panel, ROW + 2.0) } else { start.cut_left(start.width() * 0.6) };
    start.cut_left(if is_roomy { 0.0 } else { GAP });
    let gap = if is_roomy { GAP } else { GAP / 2.0 };
    if frame.tool(tools.column(0, 3, gap), Icon::DICE, "Deal", true) {
        match frame.table().lobby().is_custom {
            true => frame.desk.dialog = Some(Dialog::Confirm(Step::Deal)),
            false => Step::Deal.take(frame),
        }
    }
    let edits = frame.tool(tools.column(1, 3, gap), Icon::PENCIL, "Editor", true);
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
    let settings = frame.scene.settings;
    choice(frame, column, "side", "Side", &["White", "Black", "Random"]);
    if frame.table().lobby().is_custom {
        return own_position(frame, column.cut_top(2.0 * ROW + GAP));
    }
    choice(frame, column, "start", "Back ranks", &["Standard", "Chess960"]);
    let (count, stepper) =
        (settings.whole("abilities"), Stepper::new("Abilities each", 0, MAX_ABILITIES, 1));
    let (row, theme) = (column.cut_top(ROW), frame.ui.theme);
    if !frame.is_live {
        frame.ui.draw.rect(row, theme.radius, theme.sunken);
        frame.ui.draw.label(format_args!("Abilities each: {count}"), row, theme.label().centered());
    } else if let Some(wanted) = frame.ui.stepper(row, stepper, count, count) {
        frame.desk.wish(Wish::Choose("abilities", wanted));
    }
}

fn choice(
    frame: &mut Frame<'_, '_>,
    column: &mut Rect,
    key: &'static str,
    label: &str,
    options: &[&str],
) {
    let mut chosen = frame.scene.settings.whole(key) as usize;
    if frame.choice(next_row(column, ROW), label, options, &mut chosen) {
        frame.desk.wish(Wish::Choose(key, chosen as i32));
    }
}

fn own_position(frame: &mut Frame<'_, '_>, area: Rect) {
    frame.card(area);
    let refusal = frame.table().lobby().position().err().map(Refusal::Flawed);
    let (text, color) = match &refusal {
        Some(refusal) => (format_args!("{}", *refusal), DANGER.lighter(0.45)),
        None => (
            format_args!("This position is your own. Deal returns to random armies."),
            frame.ui.theme.muted,
        ),
    };
    let (style, width) = (TextStyle::regular(14.5, color).centered(), area.width() - 40.0);
    frame.ui.draw.paragraph(text, area.middle(vec2(width, style.height(text, width))), style);
}

/// The abilities that are on the board.
pub fn dealt(frame: &mut Frame<'_, '_>, area: Rect) {
    let abilities = frame.table().abilities();
    let note = "No piece has an ability, so this is plain chess.";
    inspector::list(frame, "In this game", abilities, note, area);
}
