//! What the player sees and hears.

mod art;
mod controls;
mod effects;
mod feedback;
mod hud;
mod info;
mod instinct;
mod lens;
mod names;
mod story;
mod world;

use crate::rules::legacy::Feats;
use crate::rules::quest::Ending;
use crate::rules::{Command, Event, Run};
use controls::Controls;
use effects::Effects;
use feedback::Feedback;
use hud::Hud;
use lens::Lens;
use pentacade_core::audio::{Audio, Song};
use pentacade_core::clock::TICK_SECONDS;
use pentacade_core::game::{self, Commands, Game, GameInfo, Menu, Role};
use pentacade_core::math::Rect;
use pentacade_core::rules::{Outcome, Rules};
use pentacade_core::settings::{Settings, Value};
use pentacade_core::ui::Ui;
use story::Story;
use world::World;

type Scene<'a> = game::Scene<'a, Run>;

/// The player's lessons have the story's hints in their low half and the feats in their high one.
const FEAT_SHIFT: u32 = u16::BITS;
/// Behind a menu, a game of Swarm with this many shows the cloud at its best and starts at once.
const DEMO_HEXLINGS: f64 = 3000.0;
const DAWN_SECONDS: f32 = 3.8;

/// A Cloud of Hexlings as the launcher runs it.
pub struct Hexlings {
    world: World,
    effects: Effects,
    lens: Lens,
    hud: Hud,
    story: Story,
    controls: Controls,
    feedback: Feedback,
    achieved: Feats,
    menu: Option<Menu>,
    /// Seconds of animation so far.
    time: f32,
}

impl Game for Hexlings {
    type Rules = Run;
    const INFO: &'static GameInfo = &info::INFO;
    const MODES: &'static [&'static str] = info::MODES;
    const KEEPS_SCORES: bool = true;
    const WARM_UP_TICKS: u64 = 100;

    fn for_demo(settings: &mut Settings, role: Role) {
        let mut set = |key, value| settings.set(key, &value).expect("the table allows it");
        set("mode", Value::Text("swarm".into()));
        set("hexlings", Value::Number(DEMO_HEXLINGS));
        if role == Role::Backdrop {
            set("damage_percent", Value::Number(0.0));
        }
    }

    fn new(scene: &Scene<'_>) -> Self {
        Self {
            world: World::new(scene),
            effects: Effects::new(scene.rules),
            lens: Lens::new(scene),
            hud: Hud::new(scene),
            story: Story::new(scene.rules, scene.role, scene.lessons as u16),
            controls: Controls::default(),
            feedback: Feedback::default(),
            achieved: scene.rules.achieved,
            menu: None,
            time: 0.0,
        }
    }

    fn control(&mut self, ui: &Ui, scene: &Scene<'_>, commands: &mut Commands<Self>) {
        let (run, feats) = (scene.rules, feats_of(scene.lessons));
        if run.record.ticks == 0 && run.inherited.bits == 0 && feats.bits != 0 {
            commands.push(Command::Inherit(feats.bits));
        }
        if run.quest.offer.is_none() && run.quest.ending.is_none() {
            self.controls.read(ui, scene, &self.lens.camera(scene), commands);
        }
    }

    fn event(&mut self, event: Event, scene: &Scene<'_>, audio: &mut Audio) {
        self.achieved = scene.rules.achieved;
        if event == Event::LevelBegan {
            self.lens = Lens::new(scene);
        }
        self.world.event(event);
        self.hud.event(event, scene.rules);
        self.story.event(event, scene.rules);
        if !scene.unseen {
            self.effects.event(event, scene);
            self.lens.shake(self.feedback.event(event, scene.rules, audio));
        }
    }

    fn animate(&mut self, seconds: f32, scene: &Scene<'_>, audio: &mut Audio) {
        self.time += seconds;
        self.lens.animate(seconds, scene);
        self.world.animate(seconds, scene, &self.lens.camera(scene));
        self.effects.animate(seconds, scene.rules);
        self.hud.animate(seconds, scene);
        self.story.animate(seconds, scene.rules, audio);
        self.controls.animate(seconds, scene);
        self.feedback.animate(seconds, scene.rules, audio);
    }

    fn draw(&mut self, ui: &mut Ui, scene: &Scene<'_>, commands: &mut Commands<Self>) {
        let camera = self.lens.camera(scene);
        self.world.draw(&mut ui.draw, scene, &camera, ui.viewport.full, &self.effects, self.time);
        if matches!(scene.role, Role::Player | Role::Spectator) && !scene.covered {
            self.menu = self.hud.draw(ui, scene, &camera, (&self.story, &self.controls), commands);
        }
    }

    fn music(&self, scene: &Scene<'_>) -> Option<&'static Song> {
        self.feedback.music(scene.rules, scene.role)
    }

    fn take_menu(&mut self) -> Option<Menu> {
        self.menu.take()
    }

    fn lessons(&self) -> u32 {
        u32::from(self.story.lessons) | u32::from(self.achieved.bits) << FEAT_SHIFT
    }

    fn draw_score(ui: &mut Ui, area: Rect, details: [u32; 2], settings: &Settings) {
        info::draw_score(ui, area, details, settings);
    }
}

fn feats_of(lessons: u32) -> Feats {
    Feats::known((lessons >> FEAT_SHIFT) as u16)
}

/// From 0 to 1, over the last `seconds` of a run's ending. It goes by the rules, so that a run that
/// is loaded or skipped to its end shows the same as one that was watched.
fn closing(run: &Run, seconds: f32) -> f32 {
    let left = |ending: Ending| f32::from(ending.ticks) * TICK_SECONDS;
    run.quest.ending.map_or(0.0, |ending| (1.0 - left(ending) / seconds).max(0.0))
}

/// From 0 to 1, as the fog, the walls and the cloud melt away at the end of the story.
fn dawn(run: &Run) -> f32 {
    closing(run, DAWN_SECONDS) * f32::from(run.quest.is_won())
}

/// How far the moment being drawn lies before the latest tick, in seconds. Whatever moves is drawn
/// that far back along its velocity.
fn lag(scene: &Scene<'_>) -> f32 {
    let stands_still =
        scene.rules.quest.offer.is_some() || scene.rules.outcome() != Outcome::Playing;
    if stands_still { 0.0 } else { (1.0 - scene.blend) * TICK_SECONDS }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::tests::Scene;

    #[test]
    fn the_dawn_has_broken_by_the_time_a_story_is_won_and_never_breaks_on_a_loss() {
        let mut won = Scene::in_lair(1, 2, 1);
        assert_eq!(dawn(&won.run), 0.0);
        won.slay_all();
        won.until(600, |scene| scene.run.outcome() == Outcome::Won);
        assert_eq!(dawn(&won.run), 1.0);

        let mut lost = Scene::bare();
        lost.kill_player();
        lost.until(600, |scene| scene.run.outcome() == Outcome::Lost);
        assert!(dawn(&lost.run) == 0.0 && closing(&lost.run, 1.0) == 1.0);
    }
}
