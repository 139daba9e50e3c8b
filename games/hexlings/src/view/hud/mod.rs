//! What lies over the world, in the screen's own coordinates.

mod banner;
mod bearings;
mod caption;
mod cues;
mod ending;
mod gauges;
mod offer;
mod pads;
mod progress;
mod satchel;

pub use ending::stage;
pub use pads::Pads;

use super::art::DANGER;
use super::controls::Controls;
use super::feedback::LOW_HEALTH;
use super::story::Story;
use super::world::Honeycomb;
use super::{Hexlings, Scene};
use crate::rules::{Event, Run};
use pentacade_core::draw::{Camera, Color};
use pentacade_core::game::{Commands, Menu, PAUSE_CORNER, Role};
use pentacade_core::input::Device;
use pentacade_core::math::{Rect, exp, sin};
use pentacade_core::ui::Ui;

/// The space between the screen's edge and a readout.
const MARGIN: f32 = 12.0;
/// Where the short side is less than this, readouts and words are smaller.
const SMALL_SCREEN: f32 = 500.0;
/// On an upright screen, the story has this much room above the banner.
const STORY_ROOM: f32 = 84.0;
/// A level comes out from behind a honeycomb: its cells to the screen's diagonal, and for how long.
const PORTAL_CELLS: f32 = 20.0;
const PORTAL_SECONDS: f32 = 1.3;

pub struct Hud {
    gauges: gauges::Gauges,
    progress: progress::Progress,
    banner: banner::Banner,
    bearings: bearings::Bearings,
    satchel: satchel::Satchel,
    offer: offer::Cards,
    ending: ending::Ending,
    /// How red the screen is.
    pain: f32,
    since_portal: f32,
    time: f32,
}

impl Hud {
    pub fn new(scene: &Scene<'_>) -> Self {
        Self {
            gauges: gauges::Gauges::default(),
            progress: progress::Progress::default(),
            banner: banner::Banner::new(scene.rules),
            bearings: bearings::Bearings::default(),
            satchel: satchel::Satchel::default(),
            offer: offer::Cards::default(),
            ending: ending::Ending::default(),
            pain: 0.0,
            since_portal: PORTAL_SECONDS,
            time: 0.0,
        }
    }

    pub fn event(&mut self, event: Event, run: &Run) {
        match event {
            Event::Hurt => self.pain = 0.8,
            Event::LevelBegan => self.since_portal = 0.0,
            _ => {}
        }
        self.gauges.event(event);
        self.banner.event(event, run);
    }

    pub fn animate(&mut self, seconds: f32, scene: &Scene<'_>) {
        self.time += seconds;
        self.since_portal += seconds;
        self.pain *= exp(-3.5 * seconds);
        self.banner.animate(seconds);
        self.progress.animate(seconds, scene.rules);
        self.gauges.animate(seconds, scene.rules);
        self.bearings.animate(seconds, scene.rules);
        self.satchel.animate(seconds);
        self.offer.animate(seconds, scene.rules);
        self.ending.animate(seconds, scene.rules);
    }

    pub fn draw(
        &mut self,
        ui: &mut Ui,
        scene: &Scene<'_>,
        camera: &Camera,
        (story, controls): (&Story, &Controls),
        commands: &mut Commands<Hexlings>,
    ) -> Option<Menu> {
        let run = scene.rules;
        self.draw_veils(ui, scene);
        if self.ending.is_showing() {
            return self.ending.draw(ui, scene);
        }
        if run.quest.ending.is_some() {
            self.draw_words(ui, scene, story, scene.area.min.y + PAUSE_CORNER);
            return None;
        }
        let player =
            camera.to_screen(run.player.position - run.player.velocity * super::lag(scene));
        if run.quest.offer.is_none() {
            self.bearings.draw(ui, scene, camera, player, self.time);
        }
        // On a phone the cards lie where the readouts would.
        if run.quest.offer.is_some() && is_small(scene.area) {
            self.offer.draw(ui, scene, commands);
            return None;
        }
        let mut top = scene.area.inset(MARGIN);
        top.cut_right(PAUSE_CORNER - MARGIN);
        let gauges = self.gauges.draw(ui, scene, top.min);
        let below = self.progress.draw(ui, scene, top, gauges);
        if run.quest.offer.is_some() {
            self.offer.draw(ui, scene, commands);
            return None;
        }
        let caption = self.draw_words(ui, scene, story, below);
        if let Some(needed) = story.needed {
            cues::draw(ui, scene, needed, player, caption);
        }
        if scene.role == Role::Player && ui.input.device() == Device::Touch {
            Pads::of(scene.area).draw(ui, scene, controls);
        }
        self.satchel.draw(ui, scene, gauges);
        None
    }

    /// Clear of the readouts, which end at `below`. Returns where the story's line is.
    fn draw_words(
        &self,
        ui: &mut Ui,
        scene: &Scene<'_>,
        story: &Story,
        below: f32,
    ) -> Option<Rect> {
        self.banner.draw(ui, scene, below + if ui.viewport.upright() { STORY_ROOM } else { 0.0 });
        caption::draw(ui, scene, story, below)
    }

    fn draw_veils(&self, ui: &mut Ui, scene: &Scene<'_>) {
        let (run, full) = (scene.rules, ui.viewport.full);
        let motion = f32::from(!scene.comfort.reduced_motion);
        let is_low =
            (f32::MIN_POSITIVE..LOW_HEALTH * run.max_health()).contains(&run.player.health);
        let pain = (self.pain * (0.5 + 0.5 * motion)).max(
            f32::from(is_low && run.quest.ending.is_none())
                * (0.3 + 0.12 * motion * sin(self.time * 7.0)),
        );
        if pain > 0.02 {
            ui.vignette(DANGER.faded(0.7 * pain));
        }
        if self.since_portal < PORTAL_SECONDS && !scene.comfort.reduced_motion {
            let cleared = PORTAL_CELLS * (0.7 * self.since_portal / PORTAL_SECONDS - 0.2);
            let (center, cell_width) = (scene.area.center(), full.size().length() / PORTAL_CELLS);
            let comb = Honeycomb { center, cell_width, span: [cleared, f32::MAX], opacity: 1.0 };
            comb.draw(&mut ui.draw, full, self.time);
        }
    }
}

pub fn is_small(area: Rect) -> bool {
    area.size().min_element() < SMALL_SCREEN
}

/// A track, filled from the left by `share`.
fn draw_bar(ui: &mut Ui, track: Rect, share: f32, color: Color) {
    let radius = track.height() / 2.0;
    ui.draw.rect(track, radius, ui.theme.muted.faded(0.18));
    fill_bar(ui, track, share, color);
}

fn fill_bar(ui: &mut Ui, mut track: Rect, share: f32, color: Color) {
    let radius = track.height() / 2.0;
    if share > 0.0 {
        ui.draw.rect(track.cut_left((track.width() * share).max(track.height())), radius, color);
    }
}
