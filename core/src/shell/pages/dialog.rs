//! The panel that most menus sit in.

use super::Request;
use crate::math::Rect;
use crate::ui::{Answer, GAP, Ui};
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
    Some(match ui.question(title, text, [no.0, yes.0])? {
        Answer::No => no.1,
        Answer::Yes => yes.1,
        Answer::Closed => Request::Back,
    })
}

pub(super) fn title_bar(ui: &mut Ui, area: Rect, title: &str) -> Option<Request> {
    ui.title_bar(area, title).then_some(Request::Back)
}

/// The height of `count` rows of `height` with gaps between them.
pub(super) fn rows(count: usize, height: f32) -> f32 {
    count as f32 * (height + GAP) - GAP
}
