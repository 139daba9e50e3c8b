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
use core::fmt::{self, Display};
use pentacade_core::audio::Audio;
use pentacade_core::draw::{Camera, grouped};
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
/// An area with a side no longer than this is a phone's, and gets shorter lists.
const SMALL_SIDE: f32 = 500.0;
/// Messages are centred on the player only if that leaves them this much width.
const MIN_MESSAGE_WIDTH: f32 = 400.0;
/// On an upright screen they end this far below the player, short of the steering thumb.
const MESSAGE_DROP: f32 = 200.0;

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
            let room = message_room(view, readouts[1]);
            let mut message = self.banner.draw(ui, view, room);
            if view.role == Role::Player && message.is_none() {
                message = self.coach.draw(ui, view, camera, room);
            }
            markers::draw(ui, view, camera, readouts, message);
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
        let mut card = self.progress.draw(ui, view, shared.ladder);
        let minimap = radar::draw_minimap(ui, view, camera, shared);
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

fn is_small(view: &Viewpoint<'_>) -> bool {
    view.area.size().min_element() <= SMALL_SIDE
}

/// Hints and news stand on the bottom edge of this, below the player and clear of the minimap.
fn message_room(view: &Viewpoint<'_>, minimap: Rect) -> Rect {
    let (area, mut room) = (view.area, view.area.inset(MARGIN));
    if area.height() > area.width().max(SMALL_SIDE) {
        room.max.y = (view.frame.center().y + MESSAGE_DROP).min(minimap.min.y - MARGIN / 2.0);
        return room;
    }
    let beside_map = minimap.width() + MARGIN / 2.0;
    room.cut_right(beside_map);
    if room.width() - beside_map >= MIN_MESSAGE_WIDTH {
        room.cut_left(beside_map);
    }
    if !is_small(view) {
        room.max.y = area.at(0.0, 0.86).y;
    }
    room
}

/// Darker than the menus' glass, or a name in the arena would show through the words on it.
fn draw_backing(ui: &mut Ui, area: Rect, radius: f32) {
    ui.draw.rect(area, radius, ui.theme.backdrop.faded(0.65));
    ui.glass(area, radius);
}

/// A place, as in "2nd".
fn ordinal(place: u32) -> impl Display {
    let suffix = match (place % 10, place % 100) {
        (_, 11..=13) => "th",
        (1, _) => "st",
        (2, _) => "nd",
        (3, _) => "rd",
        _ => "th",
    };
    fmt::from_fn(move |f| write!(f, "{}{suffix}", grouped(place)))
}
