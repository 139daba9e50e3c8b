//! What the player sees and hears.

mod actors;
mod art;
mod effects;
mod feedback;
mod figure;
mod giant;
mod ground;
mod info;
mod landmarks;
mod lens;
mod light;
mod names;
mod noises;
mod overlay;
mod pane;
mod plates;
mod streak;
mod tags;
mod terrain;
mod trails;
mod world;

use crate::rules::{Arena, Event, Ladder, Mode, PLAYER};
use crate::sound;
use actors::Actors;
use alloc::vec::Vec;
use effects::Effects;
use giant::Stirring;
use overlay::{Feed, Shared};
use pane::{Pane, Viewpoint};
use pentacade_core::audio::{Audio, Song};
use pentacade_core::game::{self, Commands, Game, GameInfo, Role};
use pentacade_core::math::{Rect, Vec2};
use pentacade_core::settings::{Settings, Value};
use pentacade_core::ui::Ui;
use terrain::Terrain;
use world::{Cast, MAX_CAST};

type Scene<'a> = game::Scene<'a, Arena>;

/// Which of the theme's arrangements each era hears.
const SONG_OF_ERA: [usize; crate::rules::ERAS] = [0, 0, 0, 1, 1, 2, 2];
/// Nothing further than this from what a camera follows is on any screen.
const HORIZON: f32 = 1300.0;
/// A horde behind a menu starts with this many, so that it starts at once.
const DEMO_HORDE: f64 = 100.0;
/// Behind the title screen the arena is small and rich, so that warriors of many eras are in sight.
const PAGEANT: [(&str, f64); 2] = [("arena_size", 1500.0), ("dot_value", 30.0)];
/// Its rivals in Classic and in Conquest.
const PAGEANT_RIVALS: (f64, f64) = (10.0, 18.0);

/// Era.io as the launcher runs it.
pub struct Era {
    terrain: Terrain,
    actors: Actors,
    stirring: Stirring,
    effects: Effects,
    /// One for each player, by slot.
    panes: Vec<Pane>,
    feed: Feed,
    /// As it stood in the last frame.
    ladder: Ladder,
    /// Scratch.
    cast: Cast,
    /// Seconds of animation so far.
    time: f32,
}

impl Game for Era {
    type Rules = Arena;
    const INFO: &'static GameInfo = &info::INFO;
    const MODES: &'static [&'static str] = info::MODES;
    const KEEPS_SCORES: bool = true;
    const WARM_UP_TICKS: u64 = 1800;

    fn for_demo(settings: &mut Settings, role: Role) {
        let mode = Mode::of(settings);
        let mut set =
            |key, number| settings.set(key, &Value::Number(number)).expect("the table allows it");
        if mode == Mode::Horde {
            set("rivals", DEMO_HORDE);
        } else if role == Role::Backdrop {
            set("rivals", if mode == Mode::Classic { PAGEANT_RIVALS.0 } else { PAGEANT_RIVALS.1 });
            PAGEANT.into_iter().for_each(|(key, number)| set(key, number));
        }
    }

    fn new(scene: &Scene<'_>) -> Self {
        let arena = scene.rules;
        Self {
            terrain: Terrain::new(scene),
            actors: Actors::default(),
            stirring: Stirring::default(),
            effects: Effects::new(arena.seed()),
            panes: (PLAYER..arena.players()).map(|slot| Pane::new(arena, slot)).collect(),
            feed: Feed::default(),
            ladder: arena.ladder(),
            cast: Cast::new(MAX_CAST),
            time: 0.0,
        }
    }

    fn control(&mut self, ui: &Ui, scene: &Scene<'_>, commands: &mut Commands<Self>) {
        self.panes[0].control(ui, scene, commands);
    }

    fn control_second_seat(&mut self, ui: &Ui, scene: &Scene<'_>, commands: &mut Commands<Self>) {
        if let Some(pane) = self.panes.get_mut(1) {
            pane.control(ui, scene, commands);
        }
    }

    fn event(&mut self, event: Event, scene: &Scene<'_>, audio: &mut Audio) {
        if event == Event::Edited {
            self.terrain.lay(scene);
        }
        self.actors.event(event, scene.rules);
        self.stirring.event(event);
        for pane in &mut self.panes {
            pane.overlay.event(event, &Viewpoint::of(scene, pane.slot));
        }
        self.feed.event(event, scene.rules, &self.ladder);
        self.show(event, scene);
        self.sound(event, scene.rules, audio);
    }

    fn animate(&mut self, seconds: f32, scene: &Scene<'_>, audio: &mut Audio) {
        self.time += seconds;
        for pane in &mut self.panes {
            let view = Viewpoint::of(scene, pane.slot);
            pane.lens.animate(seconds, &view);
            pane.overlay.animate(seconds, &view, audio);
        }
        let foci = self.panes.iter().map(|pane| pane.lens.focus());
        self.actors.animate(seconds, foci, scene, &mut self.effects);
        self.stirring.animate(
            seconds,
            scene,
            self.remoteness_of_boss(scene.rules),
            &mut self.effects,
        );
        self.effects.animate(seconds);
        self.feed.animate(seconds);
    }

    fn draw(&mut self, ui: &mut Ui, scene: &Scene<'_>, _: &mut Commands<Self>) {
        self.ladder = scene.rules.ladder();
        for slot in PLAYER..pane::count(scene) {
            let view = Viewpoint::on_screen(scene, slot, &ui.viewport);
            let pen = ui.draw.save();
            ui.draw.clip(view.frame);
            self.draw_pane(ui, &view);
            ui.draw.restore(pen);
        }
        pane::draw_divider(ui, scene);
    }

    fn music(&self, scene: &Scene<'_>) -> Option<&'static Song> {
        let arena = scene.rules;
        let era = (PLAYER..arena.players()).map(|slot| arena.hero(slot).life.era).max();
        Some(match scene.role {
            Role::Backdrop | Role::Preview => &sound::SONGS[0],
            _ if self.stirring.is_looming() => &sound::BATTLE,
            _ => &sound::SONGS[SONG_OF_ERA[era.unwrap_or(0)]],
        })
    }

    fn lessons(&self) -> u32 {
        self.panes.iter().fold(0, |bits, pane| bits | pane.overlay.lessons())
    }

    fn draw_score(ui: &mut Ui, area: Rect, details: [u32; 2], settings: &Settings) {
        info::draw_score(ui, area, details, settings);
    }
}

impl Era {
    fn draw_pane(&mut self, ui: &mut Ui, view: &Viewpoint<'_>) {
        let camera = self.panes[usize::from(view.slot)].lens.camera(view);
        let pen = ui.draw.save();
        ui.draw.look_through(&camera);
        self.draw_world(&mut ui.draw, camera.sees(view.frame), view);
        ui.draw.restore(pen);

        let shared = Shared { terrain: &self.terrain, ladder: &self.ladder, feed: &self.feed };
        match view.role {
            Role::Player | Role::Spectator if !view.covered => {
                self.panes[usize::from(view.slot)].draw_overlay(ui, view, &camera, shared);
            }
            Role::Preview => overlay::draw_preview(ui, view, &camera, shared),
            _ => {}
        }
    }

    /// How far `point` is from what the nearest camera follows.
    fn remoteness(&self, point: Vec2) -> f32 {
        self.panes
            .iter()
            .map(|pane| pane.lens.focus().distance(point))
            .fold(f32::INFINITY, f32::min)
    }

    fn remoteness_of_boss(&self, arena: &Arena) -> f32 {
        arena.boss().map_or(f32::INFINITY, |boss| self.remoteness(boss.body.position))
    }
}
