//! The panel that most menus sit in.

use super::{ROW, Request, next_row};
use crate::math::Rect;
use crate::ui::{Button, GAP, Ui};
use core::fmt::Display;

pub(super) use crate::ui::PADDING;

/// A [`Ui::dialog`] whose close button leads back.
pub(super) fn dialog(
    ui: &mut Ui,
    title: &str,
    width: f32,
    height: impl FnOnce(f32) -> f32,
    contents: impl FnOnce(&mut Ui, &mut Rect) -> Option<Request>,
) -> Option<Request> {
    let mut request = None;
    let closed = ui.dialog(title, width, height, |ui, column| request = contents(ui, column));
    request.or(closed.then_some(Request::Back))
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

pub(super) fn title_bar(ui: &mut Ui, area: Rect, title: &str) -> Option<Request> {
    ui.title_bar(area, title).then_some(Request::Back)
}

/// The height of `count` rows of `height` with gaps between them.
pub(super) fn rows(count: usize, height: f32) -> f32 {
    count as f32 * (height + GAP) - GAP
}
