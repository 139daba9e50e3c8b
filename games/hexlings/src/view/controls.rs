//! Turns keys, the mouse and fingers into orders.

use super::hud::Pads;
use super::{Hexlings, Scene, info, instinct};
use crate::rules::Command;
use pentacade_core::draw::Camera;
use pentacade_core::game::Commands;
use pentacade_core::input::{Device, Pointer, PointerId};
use pentacade_core::math::{Vec2, vec2};
use pentacade_core::ui::{Joystick, Ui};

/// A mouse that has lain still this long no longer aims the next charge.
const MOUSE_PATIENCE_SECONDS: f32 = 6.0;
/// A mouse or a finger has to move this far to count as moving.
const SLOP: f32 = 20.0;
/// A finger that stays down longer than this is holding the button, not tapping it.
const TAP_SECONDS: f32 = 0.3;
/// A drag this long from the charge button aims to the end of the leash.
pub const FULL_DRAG: f32 = 72.0;
/// A smaller change of aim is not worth a command.
const AIM_STEP: f32 = 6.0;

/// A finger that went down on the charge button.
#[derive(Clone, Copy)]
struct Thumb {
    id: PointerId,
    was_charging: bool,
    seconds: f32,
    /// From where it went down, once it has moved.
    drag: Option<Vec2>,
}

#[derive(Default)]
pub struct Controls {
    pub joystick: Joystick,
    thumb: Option<Thumb>,
    /// Where the mouse was when it last counted as moving, and how long it still aims for.
    mouse: Option<Vec2>,
    mouse_seconds: f32,
}

impl Controls {
    pub fn animate(&mut self, seconds: f32, scene: &Scene<'_>) {
        self.thumb.iter_mut().for_each(|thumb| thumb.seconds += seconds);
        if !scene.rules.orders.charging {
            self.mouse_seconds -= seconds;
        }
    }

    /// The drag that is aiming the charge, if any.
    pub fn drag(&self) -> Option<Vec2> {
        self.thumb?.drag.map(|drag| drag.clamp_length_max(FULL_DRAG))
    }

    pub fn read(
        &mut self,
        ui: &Ui,
        scene: &Scene<'_>,
        camera: &Camera,
        commands: &mut Commands<Hexlings>,
    ) {
        let (run, input, pads) = (scene.rules, &ui.input, Pads::of(scene.area));
        let (orders, is_touch) = (run.orders, input.device() == Device::Touch);
        let held = |action| i8::from(scene.bindings.held(action, input));
        let axis = |more, less| held(more) - held(less);
        let keys = vec2(axis(info::RIGHT, info::LEFT).into(), axis(info::DOWN, info::UP).into());
        // The mouse aims, so it must not also drag the joystick.
        let stick = if is_touch { self.joystick.update(ui) } else { Vec2::ZERO };
        let is_on_spawn =
            |it: Pointer| it.held && it.id != PointerId::Mouse && pads.spawn.contains(it.origin);
        let spawning = held(info::SPAWN) == 1 || input.pointers().any(is_on_spawn);

        let clicked = input
            .pressed_pointer()
            .is_some_and(|it| it.id == PointerId::Mouse && !ui.covers(it.origin));
        let flipped = clicked || scene.bindings.pressed(info::FLIP, input);
        let charging =
            self.follow_thumb(ui, pads, orders.charging).unwrap_or(orders.charging != flipped);
        let aim = match self.drag() {
            Some(drag) => Some(drag / FULL_DRAG * run.leash()),
            None => self
                .follow_mouse(ui, clicked)
                .filter(|_| !is_touch)
                .map(|at| camera.to_world(at) - run.player.position),
        };
        let aim = aim.or_else(|| instinct::target(run));

        let mut order = |is_news: bool, command| is_news.then(|| commands.push(command));
        let steer = Command::steer(if keys == Vec2::ZERO { stick } else { keys });
        order(steer != Command::Steer(orders.tilt[0], orders.tilt[1]), steer);
        order(spawning != orders.spawning, Command::Spawn(spawning));
        let bend = axis(info::BEND_RIGHT, info::BEND_LEFT);
        order(bend != orders.bend, Command::Bend(bend));
        match aim {
            Some(aim) => order(
                charging && orders.aim.is_none_or(|old| old.distance(aim) > AIM_STEP),
                Command::aim(aim),
            ),
            None => order(orders.aim.is_some(), Command::Spread),
        };
        order(
            charging != orders.charging,
            if charging { Command::Charge } else { Command::Recall },
        );
    }

    /// A tap flips the cloud. A hold or a drag sends it out until the finger lifts. Returns
    /// whether the cloud should charge, when the finger has just changed that.
    fn follow_thumb(&mut self, ui: &Ui, pads: Pads, is_charging: bool) -> Option<bool> {
        let press = ui
            .input
            .pressed_pointer()
            .filter(|it| it.id != PointerId::Mouse && pads.charge.contains(it.origin));
        if let Some(press) = press {
            self.thumb =
                Some(Thumb { id: press.id, was_charging: is_charging, seconds: 0.0, drag: None });
        }
        let thumb = self.thumb.as_mut()?;
        let Some(finger) = ui.input.pointer(thumb.id).filter(|finger| finger.held) else {
            let thumb = self.thumb.take()?;
            return Some(
                !thumb.was_charging && thumb.drag.is_none() && thumb.seconds < TAP_SECONDS,
            );
        };
        let drag = finger.position - finger.origin;
        thumb.drag = (thumb.drag.is_some() || drag.length() > SLOP).then_some(drag);
        press.map(|_| true)
    }

    /// Where the mouse is, if it is being used to aim.
    fn follow_mouse(&mut self, ui: &Ui, clicked: bool) -> Option<Vec2> {
        let at = ui.input.pointer(PointerId::Mouse)?.position;
        if clicked || self.mouse.get_or_insert(at).distance(at) > SLOP {
            (self.mouse, self.mouse_seconds) = (Some(at), MOUSE_PATIENCE_SECONDS);
        }
        (self.mouse_seconds > 0.0).then_some(at)
    }
}
