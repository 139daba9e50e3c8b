//! A number set by dragging a bar or by its minus and plus buttons.

use super::interact::{Keys, Response};
use super::{Button, TOUCH_TARGET, Ui};
use crate::audio::cues;
use crate::draw::{Color, Icon, TextStyle};
use crate::input::{Key, PointerId, repeats};
use crate::math::{Rect, exp, round, vec2};
use core::fmt::Display;

/// A finger must slide this far sideways to drag the bar, since it may mean to scroll.
const DRAG_SLOP: f32 = 6.0;
/// With more steps than this, the bar gives most of its length to the low values.
const MAX_EVEN_STEPS: i32 = 200;
/// Such a bar is logarithmic beyond about this many steps.
const CURVE_KNEE_STEPS: f32 = 4.0;
/// Above this share of the bar's height are its words, where a tap changes nothing.
const WORDS_SHARE: f32 = 0.52;

/// A stepper's label and range.
#[derive(Clone, Copy, Debug)]
pub struct Stepper<'a> {
    label: &'a str,
    min: i32,
    max: i32,
    step: i32,
    swatch: Option<Color>,
}

impl<'a> Stepper<'a> {
    /// For values from `min` to `max` in steps of `step`.
    pub fn new(label: &'a str, min: i32, max: i32, step: i32) -> Self {
        Self { label, min, max, step, swatch: None }
    }

    /// Showing a colour beside the value.
    pub(crate) fn with_swatch(self, color: Color) -> Self {
        Self { swatch: Some(color), ..self }
    }

    /// The bar's logarithmic scale: its knee, and the logarithm at its far end.
    fn curve(&self) -> Option<(f32, f32)> {
        let (span, knee) = (self.max - self.min, CURVE_KNEE_STEPS * self.step as f32);
        (span / self.step > MAX_EVEN_STEPS).then(|| (knee, libm::log1pf(span as f32 / knee)))
    }

    fn share_of(&self, value: i32) -> f32 {
        let above = (value - self.min) as f32;
        match self.curve() {
            Some((knee, end)) => libm::log1pf(above / knee) / end,
            None => above / (self.max - self.min).max(1) as f32,
        }
    }

    fn value_at(&self, share: f32) -> i32 {
        let share = share.clamp(0.0, 1.0);
        let above = match self.curve() {
            Some((knee, end)) => knee * (exp(share * end) - 1.0),
            None => share * (self.max - self.min) as f32,
        };
        round((self.min as f32 + above) / self.step as f32) as i32 * self.step
    }
}

impl Ui {
    /// Shows `value` as `shown`, and returns the new value if the player changed it.
    pub fn stepper(
        &mut self,
        area: Rect,
        stepper: Stepper<'_>,
        value: i32,
        shown: impl Display,
    ) -> Option<i32> {
        self.show_stepper(area, stepper, value, &shown)
    }

    fn show_stepper(
        &mut self,
        area: Rect,
        stepper: Stepper<'_>,
        value: i32,
        shown: &dyn Display,
    ) -> Option<i32> {
        let Stepper { label, min, max, step, swatch } = stepper;
        let theme = self.theme;
        let mut bar = area;
        let (less, more) = (bar.cut_left(TOUCH_TARGET), bar.cut_right(TOUCH_TARGET));
        bar = bar.inset_by(vec2(5.0, 0.0));

        let mut track = bar.inset_by(vec2(12.0, 0.0));

        let response = self.interact(&label, bar, Keys::Adjust);
        let keyed = |key| response.focused && self.input.repeated(key);
        let (mut down, mut up) = (keyed(Key::Left), keyed(Key::Right));
        down |= self.step_button(format_args!("{label} less"), less, Icon::MINUS, value > min);
        up |= self.step_button(format_args!("{label} more"), more, Icon::PLUS, value < max);
        // A value between steps, as a file can give, moves onto them.
        let wanted = match self.dragged_to(response, bar) {
            Some(x) => stepper.value_at((x - track.min.x) / track.width()),
            None if up => (value.div_euclid(step) + 1) * step,
            None if down => (value - 1).div_euclid(step) * step,
            None => value,
        };

        self.draw.rect(bar, theme.radius, theme.sunken.lighter(0.05 * response.lit));

        let mut words = track.cut_top(bar.height() - 13.0).moved(vec2(0.0, 2.0));
        let track = track.cut_top(5.0);
        let knob = track.at(stepper.share_of(value), 0.5);
        self.draw.rect(track, 2.5, theme.groove());
        self.draw.rect(Rect { max: vec2(knob.x, track.max.y), ..track }, 2.5, theme.accent);
        self.draw.circle(knob, 5.5 + 1.5 * response.lit.max(response.sunk), theme.text);
        if let Some(color) = swatch {
            self.swatch(words.cut_right(30.0).middle(vec2(30.0, 16.0)), color);
            words.cut_right(8.0);
        }
        let style = TextStyle::bold(15.0, theme.text).right();
        self.draw.label(shown, words.cut_right(style.width(shown) + 6.0), style);
        self.draw.label(label, words, TextStyle::bold(15.0, theme.text));
        self.focus_ring(response, area, theme.radius);

        let changed = Some(wanted.clamp(min, max)).filter(|&wanted| wanted != value);
        if changed.is_some() {
            self.audio.play(&cues::TICK, 1.0);
        }
        changed
    }

    /// Returns whether it was tapped, or repeats because it is being held.
    fn step_button(&mut self, label: impl Display, area: Rect, icon: Icon, useful: bool) -> bool {
        let response = self.interact(&label, area, Keys::Skip);
        let pen = self.draw.save();
        self.draw.fade(if useful { 1.0 } else { 0.35 });
        self.draw_button(area, Button::icon(icon, ""), response.lit, response.sunk);
        self.draw.restore(pen);

        let held = response.pointer.is_some_and(|pointer| area.contains(pointer.position));
        let grip = self.widgets.grip.as_mut().filter(|_| held);
        response.clicked
            || grip.is_some_and(|grip| {
                let repeated = repeats(&mut grip.seconds, self.seconds);
                grip.taken |= repeated;
                repeated
            })
    }

    /// Where along the bar a pointer is setting the value.
    fn dragged_to(&mut self, response: Response, bar: Rect) -> Option<f32> {
        let (pointer, grip) = (response.pointer?, self.widgets.grip.as_mut()?);
        let moved = (pointer.position - pointer.origin).abs();
        let on_track = pointer.origin.y > bar.at(0.0, WORDS_SHARE).y;
        grip.taken |=
            on_track && pointer.id == PointerId::Mouse || moved.x > DRAG_SLOP.max(moved.y);
        (grip.taken || on_track && response.clicked).then_some(pointer.position.x)
    }
}
