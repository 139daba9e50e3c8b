//! What lies over the arena, in the screen's own coordinates.

mod banner;
mod coach;
mod fallen;
mod lineup;
mod progress;
mod radar;

pub use lineup::{draw_preview, preview_window};

use super::Scene;
use super::art::DANGER;
use super::terrain::Terrain;
use crate::rules::{Arena, Event, PLAYER};
use crate::sound;
use pentacade_core::audio::Audio;
use pentacade_core::draw::Camera;
use pentacade_core::game::Role;
use pentacade_core::math::exp;
use pentacade_core::ui::Ui;

/// The space between the screen's edge and a readout.
const MARGIN: f32 = 12.0;
/// Below this share of health the heart is heard and the screen's edge pulses.
const LOW_HEALTH: f32 = 0.3;
const HEARTBEAT_SECONDS: f32 = 0.9;

#[derive(Default)]
pub struct Overlay {
    progress: progress::Progress,
    banner: banner::Banner,
    coach: coach::Coach,
    fallen: fallen::Fallen,
    /// How red the screen's edge is.
    pain: f32,
    until_heartbeat: f32,
}

impl Overlay {
    pub fn event(&mut self, event: Event, arena: &Arena) {
        if matches!(event, Event::Hit { victim: PLAYER, .. }) {
            self.pain = self.pain.max(0.5);
        }
        self.progress.event(event);
        self.banner.event(event);
        self.coach.event(event);
        self.fallen.follow(arena);
    }

    pub fn animate(&mut self, seconds: f32, scene: &Scene<'_>, audio: &mut Audio) {
        self.pain *= exp(-3.5 * seconds);
        self.until_heartbeat -= seconds;
        if is_hurt(scene.rules) && self.until_heartbeat <= 0.0 {
            self.until_heartbeat = HEARTBEAT_SECONDS;
            self.pain = self.pain.max(0.7);
            audio.play(&sound::HEARTBEAT, 1.0);
        }
        self.progress.animate(seconds, scene.rules);
        self.banner.animate(seconds);
        if !self.banner.is_showing() {
            self.coach.animate(seconds, scene);
        }
        self.fallen.animate(seconds, scene.rules);
    }

    pub fn lessons(&self) -> u32 {
        self.coach.learnt()
    }

    /// Whether a fallen player has just asked to return, by any key or tap.
    pub fn wants_respawn(&self, ui: &Ui) -> bool {
        self.fallen.dismissed(ui)
    }

    /// Returns whether the respawn button was pressed.
    pub fn draw(&self, ui: &mut Ui, scene: &Scene<'_>, camera: &Camera, terrain: &Terrain) -> bool {
        if self.pain > 0.02 && !scene.comfort.reduced_motion {
            ui.vignette(DANGER.faded(0.75 * self.pain));
        }
        let pen = ui.draw.save();
        ui.draw.fade(1.0 - self.fallen.shown());
        let readouts =
            [self.progress.draw(ui, scene), radar::draw_minimap(ui, scene, camera, terrain)];
        ui.draw.restore(pen);
        if scene.rules.player().is_some() {
            radar::draw_edge_markers(ui, scene, camera, readouts);
            self.banner.draw(ui, scene);
            if scene.role == Role::Player && !self.banner.is_showing() {
                self.coach.draw(ui, scene, readouts[1]);
            }
        }
        self.fallen.draw(ui, scene)
    }
}

fn is_hurt(arena: &Arena) -> bool {
    arena.player().is_some_and(|player| player.health < LOW_HEALTH * player.max_health)
}
