//! The camera: it follows the player, leans toward the cloud and pulls back as the cloud grows.

use super::{Scene, hud};
use crate::rules::Mode;
use pentacade_core::draw::Camera;
use pentacade_core::flourish::Shake;
use pentacade_core::game::Role;
use pentacade_core::math::{Vec2, approach, ease, exp, floor, sqrt};

/// Every screen shows about as much ground as a square with this side, and more for a wider cloud.
const SIGHT: f32 = 690.0;
const SIGHT_PER_ORBIT: f32 = 2.5;
/// A boss is given this much more room.
const BOSS_SIGHT: f32 = 300.0;
/// Shares of that: as a level begins, in the story's first room, and behind the title screen.
const OPENING: f32 = 0.62;
const FIRST_ROOM: f32 = 0.84;
const BACKDROP: f32 = 1.2;
/// How long it takes to make way for the card that ends a run.
const ASIDE_SECONDS: f32 = 1.1;
/// A small screen shows less instead: as if its sides were this much nearer to a desktop's.
const SMALL_SCREEN_EASING: f32 = 0.15;
const DESKTOP_SIDE: f32 = 960.0;
/// The shares of the way to the cloud's middle, or to a boss, that it leans.
const LEAN: f32 = 0.28;
const BOSS_LEAN: f32 = 0.35;
/// Per second.
const LEAN_RATE: f32 = 2.2;
const ZOOM_RATE: f32 = 0.7;

pub struct Lens {
    lean: Vec2,
    sight: f32,
    shake: Shake,
}

impl Lens {
    pub fn new(scene: &Scene<'_>) -> Self {
        let quest = &scene.rules.quest;
        let is_opening =
            scene.rules.mode == Mode::Story && quest.frontier == 0 && quest.since_wave <= 1;
        let share = if is_opening && !scene.comfort.reduced_motion { OPENING } else { 1.0 };
        Self { lean: Vec2::ZERO, sight: share * wanted_sight(scene), shake: Shake::default() }
    }

    pub fn shake(&mut self, amount: f32) {
        self.shake.jolt(amount);
    }

    pub fn animate(&mut self, seconds: f32, scene: &Scene<'_>) {
        let run = scene.rules;
        let boss = run.foes.boss().filter(|boss| run.can_see(boss));
        let (interest, share) = match boss {
            _ if scene.role == Role::Backdrop => (run.cloud.census.center, 1.0),
            _ if run.quest.ending.is_some() => (run.player.position, 0.0),
            Some(boss) => (boss.position, BOSS_LEAN),
            None => (run.cloud.census.center, LEAN),
        };
        let lean = (interest - run.player.position).clamp_length_max(run.leash()) * share;
        let lean = if scene.comfort.reduced_motion { Vec2::ZERO } else { lean };
        self.lean = lean.lerp(self.lean, exp(-LEAN_RATE * seconds));
        self.sight = approach(self.sight, wanted_sight(scene), ZOOM_RATE, seconds);
        self.shake.update(seconds);
    }

    pub fn camera(&self, scene: &Scene<'_>) -> Camera {
        let (frame, player) = (scene.area, &scene.rules.player);
        let side = sqrt(frame.width() * frame.height()).max(1.0);
        let zoom = (side + (DESKTOP_SIDE - side).max(0.0) * SMALL_SCREEN_EASING) / self.sight;
        let shake = self.shake.offset(scene);
        let aside = ease::smooth(super::closing(scene.rules, ASIDE_SECONDS));
        let aside = if scene.comfort.reduced_motion { floor(aside) } else { aside };
        // Behind the title screen, the cloud keeps out from under the menu.
        let anchor = match scene.role {
            Role::Backdrop if frame.height() > frame.width() => frame.at(0.5, 0.89),
            Role::Backdrop if hud::is_small(frame) => frame.at(0.02, 0.45),
            Role::Backdrop => frame.at(0.15, 0.52),
            Role::Preview => frame.center(),
            _ => frame.center().lerp(hud::stage(frame), aside),
        };
        let focus = player.position - player.velocity * super::lag(scene) + self.lean;
        Camera { focus, anchor: anchor + shake, zoom }
    }
}

fn wanted_sight(scene: &Scene<'_>) -> f32 {
    let run = scene.rules;
    let has_boss = run.foes.boss().is_some_and(|boss| run.can_see(&boss));
    // Half from the level, so that losing the cloud does not also narrow the view.
    let orbit = f32::midpoint(run.cloud.orbit_radius(), run.scale.orbit_radius);
    let share = match (run.mode, run.quest.level, run.quest.frontier) {
        _ if scene.role == Role::Backdrop => BACKDROP,
        (Mode::Story, 0, 0) => FIRST_ROOM,
        _ => 1.0,
    };
    share * (SIGHT + SIGHT_PER_ORBIT * orbit + BOSS_SIGHT * f32::from(has_boss))
}
