//! What lies over the world, in the screen's own coordinates.

mod bearings;
mod ending;
mod gauges;
mod offer;
mod pads;
mod progress;

pub use pads::Pads;

use super::art::{DANGER, GOLD, VOID};
use super::controls::Controls;
use super::feedback::LOW_HEALTH;
use super::story::Story;
use super::{Hexlings, Scene};
use crate::rules::tuning::LEVEL_PLANS;
use crate::rules::{Event, Mode};
use pentacade_core::draw::{Camera, Color, Paint, TextStyle};
use pentacade_core::game::{Commands, Menu, PAUSE_CORNER, Role};
use pentacade_core::input::Device;
use pentacade_core::math::{Rect, ease, exp, sin, vec2};
use pentacade_core::ui::Ui;

/// The space between the screen's edge and a readout.
const MARGIN: f32 = 12.0;
const STORY_WIDTH: f32 = 700.0;
/// On a screen on its side, the story keeps this far from the corners where thumbs are.
const THUMB_ROOM: f32 = 190.0;
const BANNER_SECONDS: f32 = 3.4;

pub struct Hud {
    gauges: gauges::Gauges,
    bearings: bearings::Bearings,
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
        let mut top = scene.area.inset(MARGIN);
        top.cut_right(PAUSE_CORNER - MARGIN);
        let gauges = self.gauges.draw(ui, scene, top.min);
        let below = progress::draw(ui, scene, top, gauges);
        if run.quest.offer.is_some() {
            self.offer.draw(ui, scene, commands);
            return None;
        }
        self.draw_banner(ui, scene);
        draw_story(ui, scene, story, below);
        if run.quest.ending.is_none() {
            self.bearings.draw(ui, scene, camera, self.time);
            if scene.role == Role::Player && ui.input.device() == Device::Touch {
                Pads::of(scene.area).draw(ui, scene, controls);
            }
        }
        None
    }

    fn draw_veils(&self, ui: &mut Ui, scene: &Scene<'_>) {
        let (run, full) = (scene.rules, ui.viewport.full);
        if scene.comfort.reduced_motion {
            return;
        }
        let is_low =
            (f32::MIN_POSITIVE..LOW_HEALTH * run.max_health()).contains(&run.player.health);
        let pain = self.pain.max(
            f32::from(is_low && run.quest.ending.is_none()) * (0.3 + 0.12 * sin(self.time * 7.0)),
        );
        if pain > 0.02 {
            let depth = full.size().min_element() * 0.13;
            let paint = Paint::outline(DANGER.faded(0.7 * pain), 2.0 * depth).blurred(depth);
            ui.draw.rect(full.inset(-1.7 * depth), 3.5 * depth, paint);
        }
        if self.dazzle > 0.02 {
            ui.draw.rect(full.inset(-2.0), 0.0, Color::hex(0xBFEFFF).faded(0.7 * self.dazzle));
        }
    }

    fn draw_banner(&self, ui: &mut Ui, scene: &Scene<'_>) {
        let (run, shown) = (
            scene.rules,
            ease::smooth(self.banner / 0.5) * ease::smooth((BANNER_SECONDS - self.banner) / 0.8),
        );
        let place = scene.area.at(0.5, if ui.viewport.upright() { 0.33 } else { 0.17 });
        let (pen, mut area) =
            (ui.draw.save(), Rect::centered(place, vec2(scene.area.width() - 2.0 * MARGIN, 64.0)));
        ui.draw.fade(shown);
        let shade = Rect::centered(place, vec2(300.0, 50.0));
        ui.draw.rect(shade, 25.0, Paint::soft(VOID.faded(0.6), 40.0));
        let (small, large) = (TextStyle::bold(14.0, GOLD), TextStyle::bold(34.0, ui.theme.text));
        let [small, large] = [small, large].map(TextStyle::centered);
        match run.mode {
            Mode::Story => {
                ui.draw.label(
                    format_args!("LEVEL {}", run.quest.level + 1),
                    area.cut_top(20.0),
                    small,
                );
                ui.draw.label(LEVEL_PLANS[usize::from(run.quest.level)].name, area, large);
            }
            Mode::Swarm => ui.draw.label(format_args!("Wave {}", run.quest.wave), area, large),
        }
        ui.draw.restore(pen);
    }
}

/// At the foot of a wide screen, and on an upright one under the readouts, which end at `below`.
fn draw_story(ui: &mut Ui, scene: &Scene<'_>, story: &Story, below: f32) {
    let Some((words, shown, is_urgent)) = story.line(scene, ui.input.device() == Device::Touch)
    else {
        return;
    };
    let (room, is_upright) = (scene.area.inset(MARGIN), ui.viewport.upright());
    let width = if is_upright {
        room.width()
    } else {
        (room.width() - 2.0 * THUMB_ROOM).max(room.width() / 2.0)
    };
    let size = if room.size().min_element() < 500.0 { 15.0 } else { 19.0 };
    let style = if is_urgent {
        TextStyle::bold(size, GOLD)
    } else {
        TextStyle::regular(size, ui.theme.text)
    }
    .centered();
    let width = (width.min(STORY_WIDTH) - 28.0).min(style.width(&words) + 2.0);
    let size = vec2(width, style.height(&words, width));
    let middle =
        if is_upright { below + 18.0 + size.y / 2.0 } else { room.max.y - 14.0 - size.y / 2.0 };
    let (pen, area) = (ui.draw.save(), Rect::centered(vec2(room.center().x, middle), size));
    ui.draw.fade(ease::smooth(shown));
    ui.draw.rect(area.inset_by(vec2(-16.0, -9.0)), 12.0, Paint::soft(VOID.faded(0.78), 10.0));
    ui.draw.paragraph(&words, area, style);
    ui.draw.restore(pen);
}

/// The dark glass that readouts sit on.
fn draw_glass(ui: &mut Ui, area: Rect) {
    ui.draw.rect(area, ui.theme.radius, ui.theme.backdrop.faded(0.78));
    ui.draw.rect(area, ui.theme.radius, Paint::outline(ui.theme.muted.faded(0.2), 1.0));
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
