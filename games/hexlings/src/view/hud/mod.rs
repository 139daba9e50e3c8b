//! What lies over the world, in the screen's own coordinates.

mod bearings;
mod captions;
mod ending;
mod gauges;
mod offer;
mod pads;
mod progress;
mod satchel;

pub use pads::Pads;

use super::art::DANGER;
use super::controls::Controls;
use super::feedback::LOW_HEALTH;
use super::story::Story;
use super::{Hexlings, Scene};
use crate::rules::{Event, Mode};
use captions::BANNER_SECONDS;
use pentacade_core::draw::{Camera, Color};
use pentacade_core::game::{Commands, Menu, PAUSE_CORNER, Role};
use pentacade_core::input::Device;
use pentacade_core::math::{Rect, exp, sin};
use pentacade_core::ui::Ui;

/// The space between the screen's edge and a readout.
const MARGIN: f32 = 12.0;
/// Where the short side is less than this, readouts and words are smaller.
const SMALL_SCREEN: f32 = 500.0;

pub struct Hud {
    gauges: gauges::Gauges,
    bearings: bearings::Bearings,
    satchel: satchel::Satchel,
    offer: offer::Cards,
    ending: ending::Ending,
    /// How red and how white the screen is.
    pain: f32,
    dazzle: f32,
    /// Seconds since the level or wave was announced.
    banner: f32,
    time: f32,
}

impl Hud {
    pub fn new(scene: &Scene<'_>) -> Self {
        let is_fresh = scene.rules.record.ticks == 0 && scene.rules.mode == Mode::Story;
        Self {
            gauges: gauges::Gauges::default(),
            bearings: bearings::Bearings::default(),
            satchel: satchel::Satchel::default(),
            offer: offer::Cards::default(),
            ending: ending::Ending::default(),
            pain: 0.0,
            dazzle: 0.0,
            banner: if is_fresh { 0.0 } else { BANNER_SECONDS },
            time: 0.0,
        }
    }

    pub fn event(&mut self, event: Event) {
        match event {
            Event::Hurt => self.pain = 0.8,
            Event::LevelBegan => (self.banner, self.dazzle) = (0.0, 1.0),
            Event::Wave => self.banner = 0.0,
            _ => {}
        }
        self.gauges.event(event);
    }

    pub fn animate(&mut self, seconds: f32, scene: &Scene<'_>) {
        self.time += seconds;
        self.banner += seconds;
        self.pain *= exp(-3.5 * seconds);
        self.dazzle *= exp(-2.5 * seconds);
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
        let is_live = run.quest.ending.is_none() && run.quest.offer.is_none();
        if is_live {
            self.bearings.draw(ui, scene, camera, self.time);
        }
        let mut top = scene.area.inset(MARGIN);
        top.cut_right(PAUSE_CORNER - MARGIN);
        let gauges = self.gauges.draw(ui, scene, top.min);
        let below = progress::draw(ui, scene, top, gauges);
        if run.quest.offer.is_some() {
            self.offer.draw(ui, scene, commands);
            return None;
        }
        captions::draw_banner(ui, scene, self.banner, below);
        captions::draw_story(ui, scene, story, below);
        if is_live && scene.role == Role::Player && ui.input.device() == Device::Touch {
            Pads::of(scene.area).draw(ui, scene, controls);
        }
        self.satchel.draw(ui, scene, gauges);
        None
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
        if self.dazzle * motion > 0.02 {
            ui.draw.rect(full.inset(-2.0), 0.0, Color::hex(0xBFEFFF).faded(0.7 * self.dazzle));
        }
    }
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
