//! A list that scrolls by wheel, drag and keyboard. A screen has at most one.

use super::Ui;
use crate::input::{Key, PointerId};
use crate::math::{Rect, approach, vec2};

const WHEEL_NOTCH: f32 = 64.0;
/// A drag shorter than this is still a tap.
const DRAG_SLOP: f32 = 8.0;
/// How quickly the list reaches where it was sent, per second.
const GLIDE_RATE: f32 = 12.0;
/// Room round the contents for focus rings, and on the right for the bar.
const BLEED: f32 = 6.0;
/// How much shows beyond a widget that the keyboard moves to: enough for its heading.
const REVEAL_MARGIN: f32 = 72.0;

#[derive(Clone, Copy, Default)]
pub(super) struct Scroll {
    offset: f32,
    target: f32,
    window: Rect,
    content_height: f32,
    drag: Option<Drag>,
}

#[derive(Clone, Copy)]
struct Drag {
    pointer: PointerId,
    y: f32,
    velocity: f32,
    started: bool,
}

impl Scroll {
    pub fn at_rest(self) -> Self {
        Self { drag: None, ..self }
    }

    pub fn reveal(&mut self, area: Rect) {
        let margin = REVEAL_MARGIN.min((self.window.height() - area.height()) / 2.0);
        let above = (self.window.min.y + margin - area.min.y).max(0.0);
        let below = (area.max.y + margin - self.window.max.y).max(0.0);
        self.target = self.offset - above + below;
    }
}

impl Ui {
    /// Shows `contents` through `window`. It gets an endless column to cut rows from, top first.
    pub fn scrolling(&mut self, window: Rect, contents: impl FnOnce(&mut Self, &mut Rect)) {
        let (pen, mut column) = (self.draw.save(), self.begin_scrolling(window));
        contents(self, &mut column);
        self.draw.restore(pen);
        self.end_scrolling(window, column);
    }

    /// Apart from the generic function, so that it is compiled only once.
    fn begin_scrolling(&mut self, window: Rect) -> Rect {
        const ENDLESS: f32 = 1e6;
        let bled = window.inset(-BLEED);
        self.scroll.window = window;
        self.follow_drag(bled);
        let keyed =
            |down, up| f32::from(self.input.repeated(down)) - f32::from(self.input.repeated(up));
        let mut sent = keyed(Key::PageDown, Key::PageUp) * window.height() * 0.8
            - self.input.wheel() * WHEEL_NOTCH;
        // With no widgets to move between, the arrows have nothing better to do.
        if !self.widgets.previous.iter().any(|widget| widget.scrolls) {
            sent += keyed(Key::Down, Key::Up) * WHEEL_NOTCH;
        }
        let scroll = &mut self.scroll;
        let hidden = (scroll.content_height - window.height()).max(0.0);
        scroll.target = (scroll.target + sent).clamp(0.0, hidden);
        scroll.offset = approach(scroll.offset, scroll.target, GLIDE_RATE, self.seconds);
        scroll.offset = scroll.offset.clamp(0.0, hidden);

        let top = window.min - vec2(0.0, scroll.offset);
        self.draw.clip(bled);
        self.widgets.window = Some(bled);
        Rect::new(top, vec2(window.width(), ENDLESS))
    }

    fn end_scrolling(&mut self, window: Rect, rest: Rect) {
        self.widgets.window = None;
        self.scroll.content_height = rest.min.y - (window.min.y - self.scroll.offset);
        let hidden = self.scroll.content_height - window.height();
        if hidden > 0.5 {
            let track =
                Rect::new(window.at(1.0, 0.0) + vec2(BLEED, 0.0), vec2(4.0, window.height()));
            let length = track.height() * track.height() / (hidden + track.height());
            let start = (track.height() - length) * self.scroll.offset / hidden;
            let thumb = Rect::new(track.min + vec2(0.0, start), vec2(track.width(), length));
            self.draw.rect(track, 2.0, self.theme.text.faded(0.08));
            self.draw.rect(thumb, 2.0, self.theme.text.faded(0.45));
        }
    }

    /// Returns the list to its top, for new contents.
    pub fn rewind_scroll(&mut self) {
        self.scroll_to(0.0);
    }

    /// How far the list is scrolled, to [come back to](Self::scroll_to) after another's turn.
    pub fn scrolled(&self) -> f32 {
        self.scroll.target
    }

    /// Shows the next list from `offset` down, or from as near as it is long enough for.
    pub fn scroll_to(&mut self, offset: f32) {
        // Its length is not known until it has been laid out once.
        let content_height = if offset > 0.0 { f32::MAX } else { 0.0 };
        self.scroll = Scroll { offset, target: offset, content_height, ..Scroll::default() };
    }

    fn follow_drag(&mut self, window: Rect) {
        let scroll = &mut self.scroll;
        if let Some(pointer) = self.input.pressed_pointer().filter(|p| window.contains(p.origin)) {
            let y = pointer.origin.y;
            scroll.drag = Some(Drag { pointer: pointer.id, y, velocity: 0.0, started: false });
            scroll.target = scroll.offset;
        }
        let Some(mut drag) = scroll.drag.take() else { return };
        let Some(pointer) = self.input.pointer(drag.pointer) else { return };
        if self.widgets.grip.is_some_and(|grip| grip.pointer == drag.pointer && grip.taken) {
            return;
        }
        let moved = (pointer.position - pointer.origin).abs();
        drag.started |= moved.y > DRAG_SLOP.max(moved.x);
        if drag.started {
            self.widgets.grip.take_if(|grip| grip.pointer == drag.pointer);
            let step = core::mem::replace(&mut drag.y, pointer.position.y) - pointer.position.y;
            drag.velocity =
                approach(drag.velocity, step / self.seconds.max(1e-3), 20.0, self.seconds);
            scroll.offset += step;
            // A flick sends the list on as far as its speed would glide.
            scroll.target = scroll.offset + if pointer.held { 0.0 } else { drag.velocity / 4.0 };
        }
        scroll.drag = pointer.held.then_some(drag);
    }
}
