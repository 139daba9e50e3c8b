//! A thumbstick that appears where the left half of the screen is touched.

use super::Ui;
use crate::draw::{Color, Paint};
use crate::input::{Pointer, PointerId};
use crate::math::{Rect, Vec2};

/// How far the knob travels, in logical pixels.
const RADIUS: f32 = 80.0;
/// Within this many logical pixels of the base, the stick is at rest.
const DEAD_ZONE: f32 = 10.0;
const KNOB_RADIUS: f32 = 32.0;

/// A virtual joystick. The mouse can drag it too.
#[derive(Clone, Copy, Debug, Default)]
pub struct Joystick(Option<Stick>);

#[derive(Clone, Copy, Debug)]
struct Stick {
    pointer: PointerId,
    base: Vec2,
    knob: Vec2,
}

impl Joystick {
    /// Follows this frame's input and returns the tilt, of length 0 to 1.
    pub fn update(&mut self, ui: &Ui) -> Vec2 {
        let middle = ui.viewport.full.center().x;
        self.follow(ui, |pointer| pointer.origin.x < middle || pointer.id == PointerId::Mouse)
    }

    /// The same for a stick that appears anywhere in `area`: one player's part of a shared screen.
    pub fn update_within(&mut self, ui: &Ui, area: Rect) -> Vec2 {
        self.follow(ui, |pointer| area.contains(pointer.origin))
    }

    fn follow(&mut self, ui: &Ui, is_for_it: impl Fn(Pointer) -> bool) -> Vec2 {
        let still_held =
            |stick: &Stick| ui.input.pointer(stick.pointer).is_some_and(|p| p.held && !p.pressed);
        self.0 = self.0.filter(still_held).or_else(|| {
            let pointer = ui.input.pressed_pointer()?;
            let free = is_for_it(pointer) && !ui.covers(pointer.origin);
            free.then_some(Stick {
                pointer: pointer.id,
                base: pointer.origin,
                knob: pointer.origin,
            })
        });
        let Some(stick) = &mut self.0 else { return Vec2::ZERO };
        let zoom = ui.viewport.zoom;
        stick.knob = ui.input.pointer(stick.pointer).map_or(stick.knob, |pointer| pointer.position);
        let offset = (stick.knob - stick.base).clamp_length_max(RADIUS / zoom);
        stick.base = stick.knob - offset;
        let tilt = (offset.length() * zoom - DEAD_ZONE) / (RADIUS - DEAD_ZONE);
        offset.normalize_or_zero() * tilt.clamp(0.0, 1.0)
    }

    /// Draws it while it is held.
    pub fn draw(&self, ui: &mut Ui) {
        if let Some(stick) = self.0.filter(|s| ui.input.pointer(s.pointer).is_some_and(|p| p.held))
        {
            Self::draw_at(ui, stick.base, stick.knob);
        }
    }

    /// Draws a stick that no one holds, to show how it is used.
    pub fn draw_at(ui: &mut Ui, base: Vec2, knob: Vec2) {
        let (radius, knob_radius) = (RADIUS / ui.viewport.zoom, KNOB_RADIUS / ui.viewport.zoom);
        let white = Color::WHITE;
        ui.draw.circle(base, radius, ui.theme.backdrop.faded(0.22));
        ui.draw.circle(base, radius, Paint::outline(white.faded(0.5), 2.5));
        ui.draw.circle(
            knob + Vec2::Y * 3.0,
            knob_radius,
            Paint::soft(ui.theme.shadow.faded(0.6), 7.0),
        );
        ui.draw.circle(
            knob,
            knob_radius,
            Paint::gradient(white.faded(0.92), white.darker(0.2).faded(0.85)),
        );
    }
}
