//! One player's part of the screen: all of it, or half when two play.

use super::art::{INK, PLAYER_COLORS};
use super::info::{DOWN, LEFT, RIGHT, UP};
use super::lens::Lens;
use super::overlay::{Overlay, Shared};
use super::streak::Streak;
use super::{Era, Scene};
use crate::rules::{Arena, Command, Hero, PLAYER, Warrior};
use core::ops::Deref;
use pentacade_core::draw::{Camera, Color};
use pentacade_core::game::{Commands, Role};
use pentacade_core::input::{Action, Key};
use pentacade_core::math::{Rect, Vec2, vec2};
use pentacade_core::ui::{Joystick, Ui, Viewport};

const DIVIDER_WIDTH: f32 = 6.0;

/// The scene as one player has it.
pub struct Viewpoint<'a> {
    scene: &'a Scene<'a>,
    pub slot: u16,
    /// Their part of the screen.
    pub frame: Rect,
    /// Where in that their readouts go.
    pub area: Rect,
}

impl<'a> Deref for Viewpoint<'a> {
    type Target = Scene<'a>;

    fn deref(&self) -> &Scene<'a> {
        self.scene
    }
}

impl<'a> Viewpoint<'a> {
    /// For use where the screen does not matter.
    pub fn of(scene: &'a Scene<'a>, slot: u16) -> Self {
        Self { scene, slot, frame: scene.area, area: scene.area }
    }

    /// A shared screen is cut across its longer side, and the first player has the left or top.
    pub fn on_screen(scene: &'a Scene<'a>, slot: u16, viewport: &Viewport) -> Self {
        let mut frame = viewport.full;
        if count(scene) > 1 {
            let first = match viewport.upright() {
                true => frame.cut_top(frame.height() / 2.0),
                false => frame.cut_left(frame.width() / 2.0),
            };
            frame = if slot == PLAYER { first } else { frame };
        }
        Self { scene, slot, frame, area: scene.area.intersection(frame) }
    }

    pub fn hero(&self) -> &'a Hero {
        self.scene.rules.hero(self.slot)
    }

    /// Their warrior, if alive.
    pub fn player(&self) -> Option<Warrior> {
        self.rules.warrior(self.slot)
    }

    pub fn color(&self) -> Color {
        PLAYER_COLORS[usize::from(self.slot)]
    }

    pub fn is_shared(&self) -> bool {
        self.rules.players() > 1
    }

    /// Whether the pause button is in their corner.
    pub fn has_pause_corner(&self) -> bool {
        self.area.at(1.0, 0.0).abs_diff_eq(self.scene.area.at(1.0, 0.0), 1.0)
    }

    /// Their keys for `action`. Of two players, one has the main key and one the alternative.
    pub fn keys(&self, action: Action) -> impl Iterator<Item = Key> {
        let keys = (PLAYER..).zip(self.bindings.keys(action));
        keys.filter(|&(owner, _)| owner == self.slot || !self.is_shared()).map(|(_, key)| key)
    }
}

/// How many panes the screen is cut into. Behind a menu only the first player is followed.
pub fn count(scene: &Scene<'_>) -> u16 {
    if matches!(scene.role, Role::Player | Role::Spectator) { scene.rules.players() } else { 1 }
}

pub fn draw_divider(ui: &mut Ui, scene: &Scene<'_>) {
    if count(scene) > 1 {
        let [first, second] =
            [0, 1].map(|slot| Viewpoint::on_screen(scene, slot, &ui.viewport).frame);
        ui.draw.line(second.min, first.max, DIVIDER_WIDTH, INK);
    }
}

pub struct Pane {
    pub slot: u16,
    pub lens: Lens,
    pub overlay: Overlay,
    pub pickups: Streak,
    pub kills: Streak,
    joystick: Joystick,
    /// The button to rise again was pressed in the last frame.
    asked_to_rise: bool,
}

impl Pane {
    pub fn new(arena: &Arena, slot: u16) -> Self {
        Self {
            slot,
            lens: Lens::new(arena, slot),
            overlay: Overlay::default(),
            pickups: Streak::default(),
            kills: Streak::default(),
            joystick: Joystick::default(),
            asked_to_rise: false,
        }
    }

    pub fn control(&mut self, ui: &Ui, scene: &Scene<'_>, commands: &mut Commands<Era>) {
        let view = Viewpoint::on_screen(scene, self.slot, &ui.viewport);
        let held = |action| f32::from(view.keys(action).any(|key| ui.input.held(key)));
        let keys = vec2(held(RIGHT) - held(LEFT), held(DOWN) - held(UP));
        let stick = match view.is_shared() {
            true => self.joystick.update_within(ui, view.frame),
            false => self.joystick.update(ui),
        };
        let steer = Command::steer(if keys == Vec2::ZERO { stick } else { keys });
        if steer != view.hero().steering() {
            commands.push(steer);
        }
        let asked =
            core::mem::take(&mut self.asked_to_rise) || self.overlay.wants_respawn(ui, &view);
        if asked && view.hero().fall.is_some() {
            commands.push(Command::Respawn);
        }
    }

    pub fn draw_overlay(
        &mut self,
        ui: &mut Ui,
        view: &Viewpoint<'_>,
        camera: &Camera,
        shared: Shared<'_>,
    ) {
        self.asked_to_rise = self.overlay.draw(ui, view, camera, shared);
        if view.hero().fall.is_none() {
            self.joystick.draw(ui);
        }
    }
}
