//! What every widget shares: identity, hit testing and press tracking.

use super::Ui;
use crate::audio::cues;
use crate::draw::{Paint, format_into};
use crate::hash::StateHasher;
use crate::input::{Device, Input, Key, Pointer, PointerId};
use crate::math::{Rect, Vec2, approach};
use crate::queue::Queue;
use arrayvec::ArrayString;
use core::fmt::Display;

/// The most widgets on a screen. Later ones are out of the keyboard's reach.
const MAX_WIDGETS: usize = 192;
/// How quickly a widget lights up and sinks, per second.
const FEEDBACK_RATE: f32 = 22.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct WidgetId(u64);

/// How the keyboard treats a widget.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Keys {
    /// Enter and Space press it.
    Press,
    /// The same, and it has the focus when its screen opens.
    PressFirst,
    /// Left and right change its value.
    Adjust,
    /// It is part of a widget that takes the keys.
    Skip,
}

pub(crate) struct Widget {
    pub(super) id: WidgetId,
    pub label: ArrayString<64>,
    pub area: Rect,
    /// The part of `area` not scrolled out of sight.
    pub visible: Rect,
    pub(super) keys: Keys,
    pub(super) scrolls: bool,
    lit: f32,
    sunk: f32,
}

/// A pointer's hold on a widget.
#[derive(Clone, Copy)]
pub(super) struct Grip {
    pub widget: WidgetId,
    pub pointer: PointerId,
    pub seconds: f32,
    /// The widget is using the drag or the hold, so it is no longer a click or a scroll.
    pub taken: bool,
}

pub(super) struct Widgets {
    pub current: Queue<Widget>,
    pub previous: Queue<Widget>,
    pub focus: Option<WidgetId>,
    pub grip: Option<Grip>,
    pub menu: bool,
    pub starts_at_main_button: bool,
    /// The next widget that the keys can reach takes the focus.
    pub is_focus_offered: bool,
    /// The window of the scrolling list being filled.
    pub window: Option<Rect>,
    scope: &'static str,
}

impl Widgets {
    pub fn new() -> Self {
        let (current, previous) = (Queue::new(MAX_WIDGETS), Queue::new(MAX_WIDGETS));
        Self {
            current,
            previous,
            focus: None,
            grip: None,
            menu: false,
            starts_at_main_button: false,
            is_focus_offered: false,
            window: None,
            scope: "",
        }
    }

    pub fn begin_frame(&mut self, input: &Input, menu: bool) {
        core::mem::swap(&mut self.current, &mut self.previous);
        self.current.clear();
        (self.menu, self.is_focus_offered) = (menu, false);
        let goes_on = |pointer: Pointer| !pointer.pressed && (pointer.held || pointer.released);
        self.grip.take_if(|grip| !input.pointer(grip.pointer).is_some_and(goes_on));
    }

    pub fn reset(&mut self, focus: Option<WidgetId>) {
        self.current.clear();
        (self.focus, self.grip, self.starts_at_main_button) = (focus, None, false);
    }
}

/// What the player is doing to a widget in this frame.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Response {
    /// It was clicked, tapped or pressed by key.
    pub clicked: bool,
    /// Rises to 1 while the mouse is over it or it has the keyboard's focus.
    pub lit: f32,
    /// Rises to 1 while it is held down.
    pub sunk: f32,
    /// It has the keyboard's focus and the keyboard is in use.
    pub focused: bool,
    /// The pointer that went down on it and has not let go.
    pub(super) pointer: Option<Pointer>,
}

impl Ui {
    /// Makes `area` clickable, for a widget that draws itself. `label` names it.
    pub fn clickable(&mut self, label: impl Display, area: Rect) -> Response {
        self.interact(&label, area, Keys::Press)
    }

    /// Like [`clickable`](Self::clickable), but silent and out of the menu keys' way: a piece of a
    /// game's own board.
    pub fn tappable(&mut self, label: impl Display, area: Rect) -> Response {
        self.interact(&label, area, Keys::Skip)
    }

    /// Keeps the widgets made in `contents` apart from others with the same labels.
    pub fn scoped<T>(&mut self, scope: &'static str, contents: impl FnOnce(&mut Self) -> T) -> T {
        let outer = core::mem::replace(&mut self.widgets.scope, scope);
        let result = contents(self);
        self.widgets.scope = outer;
        result
    }

    /// Whether a widget was at `point` in the last frame, so that a press there is not the game's.
    pub fn covers(&self, point: Vec2) -> bool {
        self.widgets.previous.iter().any(|widget| widget.visible.contains(point))
    }

    /// Shows the keyboard's focus around a widget with corners of `radius`.
    pub fn focus_ring(&mut self, response: Response, area: Rect, radius: f32) {
        if response.focused {
            self.draw.rect(area.inset(-4.0), radius + 4.0, Paint::outline(self.theme.text, 2.0));
        }
    }

    /// The widgets made so far in this frame.
    pub(crate) fn widgets(&self) -> &[Widget] {
        &self.widgets.current
    }

    pub(super) fn interact(&mut self, label: &dyn Display, area: Rect, keys: Keys) -> Response {
        let widgets = &mut self.widgets;
        let label = format_into(label);
        let mut hasher = StateHasher::default();
        hasher.bytes(widgets.scope.as_bytes());
        hasher.bytes(label.as_bytes());
        let id = WidgetId(hasher.finish());
        let visible = widgets.window.map_or(area, |window| window.intersection(area));

        // Where widgets overlap, the later one takes the press.
        if let Some(pointer) = self.input.pressed_pointer()
            && visible.contains(pointer.origin)
            && widgets.grip.is_none_or(|grip| grip.pointer == pointer.id)
        {
            widgets.grip =
                Some(Grip { widget: id, pointer: pointer.id, seconds: 0.0, taken: false });
            if keys != Keys::Skip {
                widgets.focus = Some(id);
            }
        }
        let grip = widgets.grip.filter(|grip| grip.widget == id);
        let pointer = grip.and_then(|grip| self.input.pointer(grip.pointer));
        let over = pointer.filter(|pointer| visible.contains(pointer.position));
        let tapped = over.is_some_and(|p| p.released) && grip.is_some_and(|grip| !grip.taken);

        let device = self.input.device();
        let focused = widgets.menu && widgets.focus == Some(id) && device == Device::Keyboard;
        // After that, so that the key which led here does not press this too.
        if keys != Keys::Skip && core::mem::take(&mut widgets.is_focus_offered) {
            widgets.focus = Some(id);
        }
        let keyed = focused && (self.input.pressed(Key::Enter) || self.input.pressed(Key::Space));
        let mouse = self.input.pointer(PointerId::Mouse).filter(|_| device == Device::Mouse);
        let hovered = mouse.is_some_and(|mouse| visible.contains(mouse.position));

        let before = widgets.previous.iter().find(|widget| widget.id == id);
        let (lit, sunk) = before.map_or((0.0, 0.0), |widget| (widget.lit, widget.sunk));
        let ease = |value, on: bool| approach(value, f32::from(on), FEEDBACK_RATE, self.seconds);
        let lit = ease(lit, hovered || focused);
        let sunk = if keyed { 1.0 } else { ease(sunk, over.is_some()) };
        let scrolls = widgets.window.is_some();
        widgets.current.push(Widget { id, label, area, visible, keys, scrolls, lit, sunk });

        let clicked = tapped || keyed;
        if clicked && matches!(keys, Keys::Press | Keys::PressFirst) {
            self.audio.play(&cues::PRESS, 1.0);
        }
        Response { clicked, lit, sunk, focused, pointer }
    }
}
