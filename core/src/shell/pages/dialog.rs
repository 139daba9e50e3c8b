//! The panel that most menus sit in.

use super::{MARGIN, ROW, Request, next_row};
use crate::draw::Icon;
use crate::math::{Rect, vec2};
use crate::ui::{Button, GAP, TOUCH_TARGET, Ui};
use core::fmt::Display;

pub(super) const PADDING: f32 = 18.0;
const HEADER: f32 = TOUCH_TARGET + GAP + 4.0;

/// A centred panel with a title and a close button. `height` gives the height that the contents
/// need at a width; if there is less room, they scroll.
pub(super) fn dialog(
    ui: &mut Ui,
    title: &str,
    width: f32,
    height: impl FnOnce(f32) -> f32,
    contents: impl FnOnce(&mut Ui, &mut Rect) -> Option<Request>,
) -> Option<Request> {
    let room = ui.viewport.safe.inset(MARGIN);
    let width = width.min(room.width());
    let card = room.middle(vec2(width, height(width - 2.0 * PADDING) + HEADER + 2.0 * PADDING));
    ui.panel(card);
    let mut inner = card.inset(PADDING);
    let header = inner.cut_top(HEADER).cut_top(TOUCH_TARGET);
    let mut request = None;
    ui.scrolling(inner, |ui, column| {
        request = contents(ui, column);
        // Every row is followed by a gap, which the last does not need.
        column.min.y -= GAP;
    });
    // Made last, so that the keyboard starts on the contents.
    request.or(title_bar(ui, header, title))
}

/// A dialog with two answers, of which the second is the main one.
pub(super) fn question(
    ui: &mut Ui,
    title: &str,
    text: impl Display + Copy,
    [no, yes]: [(&str, Request); 2],
) -> Option<Request> {
    let style = ui.theme.body();
    let height = |width| style.height(text, width) + 2.0 * GAP + ROW;
    dialog(ui, title, 400.0, height, |ui, column| {
        let used = ui.draw.paragraph(text, *column, style);
        next_row(column, used + GAP);
        let row = next_row(column, ROW);
        let declined = ui.button(row.column(0, 2, GAP), Button::new(no.0));
        let agreed = ui.button(row.column(1, 2, GAP), Button::new(yes.0).primary());
        declined.then_some(no.1).or(agreed.then_some(yes.1))
    })
}

pub(super) fn title_bar(ui: &mut Ui, mut area: Rect, title: &str) -> Option<Request> {
    let close = ui.button(area.cut_right(TOUCH_TARGET), Button::icon(Icon::CLOSE, "Close"));
    ui.draw.label(title, area.inset_by(vec2(2.0, 0.0)), ui.theme.heading());
    close.then_some(Request::Back)
}

/// The height of `count` rows of `height` with gaps between them.
pub(super) fn rows(count: usize, height: f32) -> f32 {
    count as f32 * (height + GAP) - GAP
}
