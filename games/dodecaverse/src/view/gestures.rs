//! Dragging, pinching and tapping the map, and steering it by wheel and keys.

use super::lens::Lens;
use super::{Scene, info};
use crate::rules::Pos;
use pentacade_core::input::{Action, Device, Key, PointerId};
use pentacade_core::math::{Vec2, approach, vec2};
use pentacade_core::ui::Ui;

/// A press that moves further than this is a drag.
const SLOP: f32 = 9.0;
/// Two fingers zoom by a step when their distance changes by this factor.
const PINCH_STEP: f32 = 1.35;
/// In units a second.
const PAN_SPEED: f32 = 800.0;
/// A finger that leaves the map faster than this sends it gliding on.
const FLICK_SPEED: f32 = 250.0;
/// How quickly the measured speed follows the finger's, per second.
const SPEED_RATE: f32 = 25.0;

#[derive(Default)]
pub struct Gestures {
    /// The pointers that went down on the map, and where each was last.
    held: [Option<(PointerId, Vec2)>; 2],
    is_tap: bool,
    /// The fingers' distance at the last step of a pinch.
    pinch: Option<f32>,
    wheel: f32,
    /// Of the drag, in units a second.
    velocity: Vec2,
    /// Where the mouse is, if over the map.
    pub hover: Option<Vec2>,
}

/// Whether a key of `action` counts. While a page is open, the keys of menus are the page's.
pub fn is_keyed(
    action: Action,
    scene: &Scene<'_>,
    has_page: bool,
    is: impl Fn(Key) -> bool,
) -> bool {
    let works_menus =
        |key| matches!(key, Key::Up | Key::Down | Key::Left | Key::Right | Key::Space | Key::Enter);
    scene.bindings.keys(action).any(|key| is(key) && !(has_page && works_menus(key)))
}

impl Gestures {
    /// Returns the tile that was tapped.
    pub fn follow(
        &mut self,
        ui: &mut Ui,
        lens: &mut Lens,
        is_map: impl Fn(Vec2) -> bool,
        scene: &Scene<'_>,
        seconds: f32,
    ) -> Option<Pos> {
        let input = &ui.input;
        if let Some(pressed) = input.pressed_pointer() {
            self.held = self.held.map(|held| held.filter(|&(id, _)| id != pressed.id));
            if let Some(slot) =
                self.held.iter().position(Option::is_none).filter(|_| is_map(pressed.origin))
            {
                (self.is_tap, self.velocity) = (self.held == [None; 2], Vec2::ZERO);
                self.held[slot] = Some((pressed.id, pressed.origin));
                // A touch catches a gliding map.
                lens.drag(Vec2::ZERO);
            }
        }
        let (mut tapped, fingers) = (None, self.held.iter().flatten().count() as f32);
        for held in &mut self.held {
            let Some((pointer, last)) =
                held.take().and_then(|(id, last)| Some((input.pointer(id)?, last)))
            else {
                continue;
            };
            self.is_tap &= pointer.position.distance(pointer.origin) <= SLOP;
            if !self.is_tap {
                let step = (pointer.position - last) / fingers;
                lens.drag(step);
                let speed = if fingers > 1.0 { Vec2::ZERO } else { step / seconds.max(0.001) };
                self.velocity = self.velocity.lerp(speed, approach(0.0, 1.0, SPEED_RATE, seconds));
                let is_flick =
                    pointer.id != PointerId::Mouse && self.velocity.length() > FLICK_SPEED;
                if pointer.released && is_flick && !scene.comfort.reduced_motion {
                    lens.flick(self.velocity);
                }
            } else if pointer.released {
                tapped = Some(lens.tile_at(pointer.origin));
            }
            *held = pointer
                .held
                .then_some((pointer.id, if self.is_tap { last } else { pointer.position }));
        }

        if let [Some((_, one)), Some((_, other))] = self.held {
            let distance = one.distance(other).max(1.0);
            let ratio = distance / *self.pinch.get_or_insert(distance);
            if !(1.0 / PINCH_STEP..PINCH_STEP).contains(&ratio) {
                lens.zoom_by(if ratio > 1.0 { 1 } else { -1 }, one.midpoint(other), &ui.viewport);
                self.pinch = Some(distance);
            }
        } else {
            self.pinch = None;
        }
        if let Some(mouse) = input.pointer(PointerId::Mouse).filter(|mouse| is_map(mouse.position))
        {
            self.hover = (input.device() != Device::Touch).then_some(mouse.position);
            self.wheel += ui.input.take_wheel();
            if self.wheel.abs() >= 1.0 {
                lens.zoom_by(
                    core::mem::take(&mut self.wheel).signum() as isize,
                    mouse.position,
                    &ui.viewport,
                );
            }
        }
        tapped
    }
}

pub fn steer(ui: &Ui, scene: &Scene<'_>, lens: &mut Lens, has_page: bool, seconds: f32) {
    let held = |action| f32::from(is_keyed(action, scene, has_page, |key| ui.input.held(key)));
    let heading = vec2(held(info::RIGHT) - held(info::LEFT), held(info::DOWN) - held(info::UP));
    if heading != Vec2::ZERO {
        lens.drag(-heading * PAN_SPEED * seconds);
    }
    for (action, steps) in [(info::ZOOM_IN, 1), (info::ZOOM_OUT, -1)] {
        if scene.bindings.pressed(action, &ui.input) {
            lens.zoom_by(steps, ui.viewport.full.center(), &ui.viewport);
        }
    }
}
