//! What the player sees and hears.

mod actors;
mod art;
mod effects;
mod feedback;
mod figure;
mod ground;
mod info;
mod lens;
mod overlay;
mod terrain;
mod world;

use crate::rules::{Arena, Command, Event};
use crate::sound;
use actors::Actors;
use effects::Effects;
use lens::Lens;
use overlay::Overlay;
use pentacade_core::audio::{Audio, Song};
use pentacade_core::game::{self, Commands, Game, GameInfo, Role};
use pentacade_core::math::{Rect, Vec2, vec2};
use pentacade_core::settings::Settings;
use pentacade_core::ui::{Joystick, Ui};
use terrain::Terrain;

type Scene<'a> = game::Scene<'a, Arena>;

/// Which of the theme's arrangements each era hears.
const SONG_OF_ERA: [usize; crate::rules::ERAS] = [0, 0, 0, 1, 1, 2, 2];

/// Era.io as the launcher runs it.
pub struct Era {
    terrain: Terrain,
    actors: Actors,
    effects: Effects,
    lens: Lens,
    overlay: Overlay,
    joystick: Joystick,
    streak: feedback::Streak,
    /// Seconds of animation so far.
    time: f32,
}

impl Game for Era {
    type Rules = Arena;
    const INFO: &'static GameInfo = &info::INFO;
    const KEEPS_SCORES: bool = true;

    fn new(scene: &Scene<'_>) -> Self {
        Self {
            terrain: Terrain::new(scene),
            actors: Actors::new(scene.rules),
            effects: Effects::new(scene.rules.seed()),
            lens: Lens::new(scene.rules),
            overlay: Overlay::default(),
            joystick: Joystick::default(),
            streak: feedback::Streak::default(),
            time: 0.0,
        }
    }

    fn control(&mut self, ui: &Ui, scene: &Scene<'_>, commands: &mut Commands<Self>) {
        let held = |action| f32::from(scene.bindings.held(action, &ui.input));
        let keys = vec2(held(info::RIGHT) - held(info::LEFT), held(info::DOWN) - held(info::UP));
        let stick = self.joystick.update(ui);
        let steer = Command::steer(if keys == Vec2::ZERO { stick } else { keys });
        if steer != scene.rules.steering() {
            commands.push(steer);
        }
        if self.overlay.wants_respawn(ui) {
            commands.push(Command::Respawn);
        }
    }

    fn event(&mut self, event: Event, scene: &Scene<'_>, audio: &mut Audio) {
        if event == Event::Edited {
            self.terrain.lay(scene);
        }
        self.actors.event(event, scene.rules);
        self.overlay.event(event, scene.rules);
        self.show(event, scene);
        self.sound(event, audio);
    }

    fn animate(&mut self, seconds: f32, scene: &Scene<'_>, audio: &mut Audio) {
        self.time += seconds;
        self.lens.animate(seconds, scene);
        self.actors.animate(seconds, scene, &mut self.effects);
        self.effects.animate(seconds);
        self.overlay.animate(seconds, scene, audio);
    }

    fn draw(&mut self, ui: &mut Ui, scene: &Scene<'_>, commands: &mut Commands<Self>) {
        let camera = self.lens.camera(&ui.viewport, scene, self.time);
        let pen = ui.draw.save();
        ui.draw.look_through(&camera);
        self.draw_world(&mut ui.draw, camera.sees(ui.viewport.full), scene);
        ui.draw.restore(pen);

        match scene.role {
            Role::Player | Role::Spectator if !scene.covered => {
                if self.overlay.draw(ui, scene, &camera, &self.terrain) {
                    commands.push(Command::Respawn);
                }
                if scene.rules.player().is_some() {
                    self.joystick.draw(ui);
                }
            }
            Role::Preview => overlay::draw_preview(ui, scene, &camera, &self.terrain),
            _ => {}
        }
    }

    fn music(&self, scene: &Scene<'_>) -> Option<&'static Song> {
        let era = match scene.role {
            Role::Player | Role::Spectator => scene.rules.life().era,
            Role::Backdrop | Role::Preview => 0,
        };
        Some(&sound::SONGS[SONG_OF_ERA[era]])
    }

    fn lessons(&self) -> u32 {
        self.overlay.lessons()
    }

    fn draw_score(ui: &mut Ui, area: Rect, details: [u32; 2], settings: &Settings) {
        info::draw_score(ui, area, details, settings);
    }
}
