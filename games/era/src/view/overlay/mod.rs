//! What lies over the arena, in the screen's own coordinates.

mod banner;
mod coach;
mod fallen;
mod feed;
mod lineup;
mod markers;
mod progress;
mod radar;
mod top_ten;

pub use feed::Feed;
pub use lineup::{draw_preview, preview_window};

use super::Viewpoint;
use super::art::DANGER;
use super::terrain::Terrain;
use crate::rules::{Event, Ladder, Mode};
use crate::sound;
use pentacade_core::audio::Audio;
use pentacade_core::draw::Camera;
use pentacade_core::game::{PAUSE_CORNER, Role};
use pentacade_core::math::{Rect, exp, vec2};
use pentacade_core::ui::Ui;

/// The space between the screen's edge and a readout.
const MARGIN: f32 = 12.0;
/// Lists keep this far from the player, so as not to hide a fight.
const CLEARANCE: f32 = 100.0;
/// Below this share of health the heart is heard and the screen's edge pulses.
const LOW_HEALTH: f32 = 0.3;
const HEARTBEAT_SECONDS: f32 = 0.9;

/// What both players' overlays show.
#[derive(Clone, Copy)]
pub struct Shared<'a> {
    pub terrain: &'a Terrain,
    pub ladder: &'a Ladder,
    pub feed: &'a Feed,
}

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
    pub fn event(&mut self, event: Event, view: &Viewpoint<'_>) {
        if matches!(event, Event::Hit { victim, .. } if victim == view.slot) {
            self.pain = self.pain.max(0.5);
        }
        self.progress.event(event, view.slot);
        self.banner.event(event, view);
        self.coach.event(event, view.slot);
        self.fallen.follow(view);
    }

    pub fn animate(&mut self, seconds: f32, view: &Viewpoint<'_>, audio: &mut Audio) {
        self.pain *= exp(-3.5 * seconds);
        self.until_heartbeat -= seconds;
        if is_hurt(view) && self.until_heartbeat <= 0.0 {
            self.until_heartbeat = HEARTBEAT_SECONDS;
            self.pain = self.pain.max(0.7);
            audio.play(&sound::HEARTBEAT, 1.0);
        }
        self.progress.animate(seconds, view);
        self.banner.animate(seconds);
        if !self.banner.is_showing() {
            self.coach.animate(seconds, view);
        }
        self.fallen.animate(seconds, view);
    }

    pub fn lessons(&self) -> u32 {
        self.coach.learnt()
    }

    /// Whether it has just begun to tell the player that they lead.
    pub fn is_hailing(&self) -> bool {
        self.banner.is_hailing()
    }

    /// Whether a fallen player has just asked to return, by a key or a tap.
    pub fn wants_respawn(&self, ui: &Ui, view: &Viewpoint<'_>) -> bool {
        self.fallen.dismissed(ui, view)
    }

    /// Returns whether the respawn button was pressed.
    pub fn draw(
        &self,
        ui: &mut Ui,
        view: &Viewpoint<'_>,
        camera: &Camera,
        shared: Shared<'_>,
    ) -> bool {
        if self.pain > 0.02 && !view.comfort.reduced_motion {
            ui.vignette(DANGER.faded(0.75 * self.pain));
        }
        let pen = ui.draw.save();
        ui.draw.fade(1.0 - self.fallen.shown());
        let readouts = self.draw_readouts(ui, view, camera, shared);
        ui.draw.restore(pen);
        if view.hero().fall.is_none() {
            markers::draw(ui, view, camera, readouts);
            self.banner.draw(ui, view);
            if view.role == Role::Player && !self.banner.is_showing() {
                self.coach.draw(ui, view, readouts[1]);
            }
        }
        self.fallen.draw(ui, view)
    }

    /// Returns what is covered in the top left, bottom right and top right corners. On a shared
    /// screen, one player has the top ten and the other the feed.
    fn draw_readouts(
        &self,
        ui: &mut Ui,
        view: &Viewpoint<'_>,
        camera: &Camera,
        shared: Shared<'_>,
    ) -> [Rect; 3] {
        let mut card = self.progress.draw(ui, view);
        let minimap = radar::draw_minimap(ui, view, camera, shared.terrain);
        let side = if view.has_pause_corner() { PAUSE_CORNER } else { 0.0 };
        let mut corner = Rect {
            min: view.area.at(1.0, 0.0) - vec2(side, 0.0),
            max: view.area.at(1.0, 0.0) + vec2(0.0, side),
        };
        if view.rules.mode() == Mode::Classic {
            return [card, minimap, corner];
        }
        if view.has_pause_corner() {
            let mut room =
                Rect { min: vec2(view.area.min.x, corner.max.y), max: minimap.at(1.0, 0.0) };
            room.cut_bottom(MARGIN / 2.0);
            let table = top_ten::draw(ui, view, shared.ladder, room, card).unwrap_or(corner);
            corner = Rect { min: table.min.min(corner.min), max: table.max.max(corner.max) };
        }
        if !view.is_shared() || !view.has_pause_corner() {
            let player = view.frame.center();
            let bottom = if player.x - card.min.x < 3.0 * CLEARANCE {
                player.y - CLEARANCE
            } else {
                player.y
            };
            let corner = vec2(corner.min.x - MARGIN / 2.0, bottom);
            let room = Rect { min: card.at(0.0, 1.0), max: corner.max(card.at(0.0, 1.0)) };
            card.max.y = shared.feed.draw(ui, view, room);
        }
        [card, minimap, corner]
    }
}

fn is_hurt(view: &Viewpoint<'_>) -> bool {
    view.player().is_some_and(|player| player.health < LOW_HEALTH * player.max_health)
}

/// Whether the top of the player's area is too full of readouts for a message.
fn is_crowded(view: &Viewpoint<'_>) -> bool {
    view.area.height() <= 500.0 || view.rules.mode() != Mode::Classic && view.area.width() < 1000.0
}
