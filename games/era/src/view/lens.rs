//! The camera: it keeps the player in the middle and pulls back a little each era.

use super::Viewpoint;
use crate::rules::{Arena, Mode};
use pentacade_core::draw::Camera;
use pentacade_core::flourish::Shake;
use pentacade_core::game::Role;
use pentacade_core::math::{Vec2, approach, exp, sqrt};

/// Every screen shows about as much ground as a square with this side.
const SIGHT: f32 = 790.0;
/// Small screens show less instead, so that warriors keep their faces.
const MIN_ZOOM: f32 = 0.85;
/// How many times further Conquest and Horde see, for their longer reach and their crowds.
const WIDER: (f32, f32) = (1.1, 1.3);
/// A small screen goes no further out than this for them.
const MIN_WIDE_ZOOM: f32 = 0.72;
const PULL_BACK_PER_ERA: f32 = 0.03;
/// How quickly it crosses to a respawned player, per second.
const GLIDE_RATE: f32 = 7.0;
/// It cuts to within this distance first, since a glide across a horde would be a blur.
const MAX_GLIDE: f32 = 2000.0;
/// How quickly a punch closes in, and how quickly it lets go, per second.
const PUNCH_RATES: (f32, f32) = (22.0, 5.0);
/// How far it closes in on a fallen player, and how quickly.
const MOURNING: (f32, f32) = (0.3, 2.5);

pub struct Lens {
    /// The player's position, or where the player fell.
    subject: Vec2,
    /// What is left of a glide.
    lag: Vec2,
    era: f32,
    shake: Shake,
    /// What is left of a punch, and how far the zoom has followed it, as shares of the usual zoom.
    punch: f32,
    closeness: f32,
}

impl Lens {
    pub fn new(arena: &Arena, slot: u16) -> Self {
        Self {
            subject: arena.whereabouts(slot),
            lag: Vec2::ZERO,
            era: arena.hero(slot).life.era as f32,
            shake: Shake::default(),
            punch: 0.0,
            closeness: 0.0,
        }
    }

    pub fn focus(&self) -> Vec2 {
        self.subject + self.lag
    }

    /// The player's era, with a fraction while it catches up.
    pub fn era(&self) -> f32 {
        self.era
    }

    pub fn glide_to(&mut self, subject: Vec2) {
        (self.lag, self.subject) = ((self.focus() - subject).clamp_length_max(MAX_GLIDE), subject);
    }

    pub fn cut_to(&mut self, subject: Vec2) {
        (self.lag, self.subject) = (Vec2::ZERO, subject);
    }

    pub fn shake(&mut self, amount: f32) {
        self.shake.jolt(amount);
    }

    /// Closes in for a moment.
    pub fn punch(&mut self, amount: f32) {
        self.punch = self.punch.max(amount);
    }

    pub fn animate(&mut self, seconds: f32, scene: &Viewpoint<'_>) {
        if let Some(player) = scene.player() {
            self.subject = player.previous.lerp(player.position, scene.blend);
            self.era = approach(self.era, player.era as f32, 2.5, seconds);
        }
        self.lag *= if scene.comfort.reduced_motion { 0.0 } else { exp(-GLIDE_RATE * seconds) };
        self.shake.update(seconds);
        self.punch *= exp(-PUNCH_RATES.1 * seconds);
        let (closeness, rate) =
            if scene.hero().fall.is_some() { MOURNING } else { (self.punch, PUNCH_RATES.0) };
        self.closeness = approach(self.closeness, closeness, rate, seconds);
    }

    pub fn camera(&self, scene: &Viewpoint<'_>) -> Camera {
        let frame = match scene.role {
            Role::Preview => super::overlay::preview_window(scene.area),
            _ => scene.frame,
        };
        let fit = (sqrt(frame.width() * frame.height()) / SIGHT).max(MIN_ZOOM);
        let fit = match scene.rules.mode() {
            Mode::Classic => fit,
            Mode::Conquest => (fit / WIDER.0).max(MIN_WIDE_ZOOM),
            Mode::Horde => (fit / WIDER.1).max(MIN_WIDE_ZOOM),
        };
        let shake = self.shake.offset(scene);
        let zoom = fit / (1.0 + PULL_BACK_PER_ERA * self.era);
        if scene.role != Role::Backdrop {
            let calm = !scene.comfort.shake || scene.comfort.reduced_motion;
            let zoom = zoom * (1.0 + self.closeness * f32::from(!calm));
            return Camera { focus: self.focus(), anchor: frame.center() + shake, zoom };
        }
        // Behind the title screen, keep the bot out from under the menu and the forest out of sight.
        let anchor =
            if frame.height() > frame.width() { frame.at(0.5, 0.14) } else { frame.at(0.15, 0.66) };
        let far_corner = Vec2::splat(scene.rules.size()) - (frame.max - anchor) / zoom;
        Camera { focus: self.focus().min(far_corner).max(anchor / zoom), anchor, zoom }
    }
}
