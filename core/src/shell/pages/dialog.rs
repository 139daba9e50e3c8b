//! The panel that most menus sit in.

use super::{MARGIN, Request};
use crate::draw::Icon;
use crate::math::{Rect, vec2};
use crate::ui::{Button, GAP, TOUCH_TARGET, Ui};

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

pub(super) fn title_bar(ui: &mut Ui, mut area: Rect, title: &str) -> Option<Request> {
    let close = ui.button(area.cut_right(TOUCH_TARGET), Button::icon(Icon::CLOSE, "Close"));
    ui.draw.label(title, area.inset_by(vec2(2.0, 0.0)), ui.theme.heading());
    close.then_some(Request::Back)
}

/// The height of `count` rows of `height` with gaps between them.
pub(super) fn rows(count: usize, height: f32) -> f32 {
    count as f32 * (height + GAP) - GAP
}
