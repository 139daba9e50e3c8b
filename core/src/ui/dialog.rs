//! The panel that most menus sit in.

use super::{Button, GAP, TOUCH_TARGET, Ui};
use crate::draw::Icon;
use crate::math::{Rect, vec2};
use core::fmt::Display;

/// The space between a screen's edge and what is on it.
pub(crate) const MARGIN: f32 = 12.0;
/// The same for a panel.
pub(crate) const PADDING: f32 = 18.0;
/// The height of a row of buttons.
pub(crate) const ROW: f32 = 48.0;
const QUESTION_WIDTH: f32 = 400.0;
const HEADER: f32 = TOUCH_TARGET + GAP + 4.0;

/// What was said to a [question](Ui::question).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Answer {
    No,
    Yes,
    Closed,
}

impl Ui {
    /// A centred panel with a title and a close button; returns whether that was pressed. `height`
    /// gives the height that the contents need at a width; if there is less room, they
    /// [scroll](Self::scrolling). They cut a [`GAP`] after every row.
    pub fn dialog(
        &mut self,
        title: &str,
        width: f32,
        height: impl FnOnce(f32) -> f32,
        contents: impl FnOnce(&mut Self, &mut Rect),
    ) -> bool {
        let room = self.viewport.safe.inset(MARGIN);
        let width = width.min(room.width());
        let card = room.middle(vec2(width, height(width - 2.0 * PADDING) + HEADER + 2.0 * PADDING));
        self.panel(card);
        let mut inner = card.inset(PADDING);
        let header = inner.cut_top(HEADER).cut_top(TOUCH_TARGET);
        self.scrolling(inner, |ui, column| {
            contents(ui, column);
            column.min.y -= GAP;
        });
        // Made last, so that the keyboard starts on the contents.
        self.title_bar(header, title)
    }

    /// A dialog with two answers, of which the second is the main one.
    pub fn question(
        &mut self,
        title: &str,
        text: impl Display + Copy,
        answers: [&str; 2],
    ) -> Option<Answer> {
        let (style, mut answer) = (self.theme.body(), None);
        let height = |width| style.height(text, width) + 2.0 * GAP + ROW;
        let closed = self.dialog(title, QUESTION_WIDTH, height, |ui, column| {
            let used = ui.draw.paragraph(text, *column, style);
            column.cut_top(used + 2.0 * GAP);
            let row = column.cut_top(ROW + GAP).cut_top(ROW);
            let no = ui.button(row.column(0, 2, GAP), Button::new(answers[0]));
            let yes = ui.button(row.column(1, 2, GAP), Button::new(answers[1]).primary());
            answer = no.then_some(Answer::No).or(yes.then_some(Answer::Yes));
        });
        answer.or(closed.then_some(Answer::Closed))
    }

    /// Returns whether its close button was pressed.
    pub(crate) fn title_bar(&mut self, mut area: Rect, title: &str) -> bool {
        let close = self.button(area.cut_right(TOUCH_TARGET), Button::icon(Icon::CLOSE, "Close"));
        self.draw.label(title, area.inset_by(vec2(2.0, 0.0)), self.theme.heading());
        close
    }
}
