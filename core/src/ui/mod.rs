//! An immediate-mode interface that works by mouse, touch and keyboard.
//!
//! A screen lays itself out with [`Rect`]'s `cut_*` methods and calls a widget each frame. Widgets
//! are told apart by their labels, and the keyboard visits them in the order they are called.

mod buttons;
mod dialog;
mod focus;
mod interact;
mod joystick;
mod scroll;
mod stepper;
#[cfg(test)]
mod tests;
mod text_entry;
mod theme;
mod viewport;

pub use buttons::Button;
pub use dialog::Answer;
pub use interact::Response;
pub use joystick::Joystick;
pub use stepper::Stepper;
pub use theme::Theme;
#[doc(hidden)]
pub use viewport::Display;
pub use viewport::Viewport;

pub(crate) use dialog::{MARGIN, PADDING, ROW};
pub(crate) use text_entry::{TextEntry, Typed};

use crate::audio::Audio;
use crate::draw::{Color, DrawList, Icon, Paint, TextStyle};
use crate::input::{Device, Input};
use crate::math::{Rect, Vec2, vec2};
use core::fmt;
use interact::{WidgetId, Widgets};
use scroll::Scroll;

/// The least width and height of anything that can be tapped.
pub const TOUCH_TARGET: f32 = 44.0;
/// The space between neighbouring widgets.
pub const GAP: f32 = 10.0;
/// The height of a [`Ui::tag`].
const TAG_HEIGHT: f32 = 30.0;

/// What a screen needs for one frame: input to read, and lists to draw and play into.
pub struct Ui {
    /// This frame's picture, in screen units unless a camera is set.
    pub draw: DrawList,
    /// Effects and music.
    pub audio: Audio,
    /// The devices.
    pub input: Input,
    /// The colours of widgets.
    pub theme: Theme,
    /// The screen's size.
    pub viewport: Viewport,
    seconds: f32,
    widgets: Widgets,
    scroll: Scroll,
}

/// Where the player was on a screen.
#[derive(Clone, Copy, Default)]
pub(crate) struct Bookmark {
    focus: Option<WidgetId>,
    scroll: Scroll,
}

impl Ui {
    pub(crate) fn new(theme: Theme, device: Device) -> Self {
        Self {
            draw: DrawList::default(),
            audio: Audio::new(),
            input: Input::new(device),
            theme,
            viewport: Viewport::of(Display::default()),
            seconds: 0.0,
            widgets: Widgets::new(),
            scroll: Scroll::default(),
        }
    }

    /// Starts a frame. With `menu`, the arrows, Tab, Enter and Space work the widgets.
    pub(crate) fn begin_frame(&mut self, display: Display, seconds: f32, menu: bool) {
        self.viewport = Viewport::of(display);
        self.seconds = seconds;
        // A key that was steering when a menu came up would spin its focus.
        if menu && !self.widgets.menu {
            self.input.stop_repeating();
        }
        self.input.begin_frame(seconds, self.viewport.scale);
        self.draw.begin(display.pixels, self.viewport.scale);
        self.widgets.begin_frame(&self.input, menu);
        if menu {
            self.move_focus();
        }
    }

    pub(crate) fn bookmark(&self) -> Bookmark {
        Bookmark { focus: self.widgets.focus, scroll: self.scroll.at_rest() }
    }

    /// Forgets the last screen's widgets, and starts the new one from `bookmark`.
    pub(crate) fn change_screen(&mut self, bookmark: Bookmark) {
        self.widgets.reset(bookmark.focus);
        self.scroll = bookmark.scroll;
    }

    /// A sample of a colour, edged so that it shows on a panel of the same.
    pub(crate) fn swatch(&mut self, area: Rect, color: Color) {
        let radius = self.theme.radius * 0.6;
        self.draw.rect(area, radius, color);
        self.draw.rect(area, radius, Paint::outline(self.theme.text.faded(0.3), 1.0));
    }

    /// A heading over a small line, as they stand in a score table.
    pub fn score_words(
        &mut self,
        mut area: Rect,
        heading: impl fmt::Display,
        detail: impl fmt::Display,
    ) {
        area.cut_left(8.0);
        self.draw.label(heading, area.cut_top(22.0), TextStyle::bold(14.0, self.theme.text));
        self.draw.label(detail, area, TextStyle::regular(11.5, self.theme.muted));
    }

    /// A few words and an icon on a pill, whose top left corner is at `corner`.
    pub fn tag(&mut self, corner: Vec2, icon: Icon, text: &str) {
        let style = TextStyle::bold(14.0, self.theme.text);
        let mut tag = Rect::new(corner, vec2(style.width(text) + 50.0, TAG_HEIGHT));
        self.draw.rect(tag, TAG_HEIGHT / 2.0, self.theme.panel.faded(0.88));
        self.draw.icon(icon, tag.cut_left(36.0).at(0.58, 0.5), 17.0, self.theme.accent);
        self.draw.label(text, tag, style);
    }

    /// Dark glass for readouts to sit on, over a game.
    pub fn glass(&mut self, area: Rect, radius: f32) {
        self.draw.rect(area, radius, self.theme.backdrop.faded(0.88));
        self.draw.rect(area, radius, Paint::outline(self.theme.text.faded(0.14), 1.0));
    }

    /// Tints the edges of the screen.
    pub fn vignette(&mut self, color: Color) {
        let full = self.viewport.full;
        let depth = full.size().min_element() * 0.13;
        let paint = Paint::outline(color, 2.0 * depth).blurred(depth);
        self.draw.rect(full.inset(-1.7 * depth), 3.5 * depth, paint);
    }

    /// A raised surface to put widgets on.
    pub fn panel(&mut self, area: Rect) {
        let Theme { panel, shadow, radius, .. } = self.theme;
        let radius = radius * 1.5;
        self.draw.rect(area.moved(vec2(0.0, 8.0)), radius, Paint::soft(shadow, 20.0));
        self.draw.rect(area, radius, Paint::gradient(panel.lighter(0.03), panel));
        self.draw.rect(area, radius, Paint::outline(self.theme.text.faded(0.1), 1.0));
    }
}
