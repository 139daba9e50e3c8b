//! Marks round the player that say which way to go, and the mark of the aim.

use super::Scene;
use crate::rules::Run;
use crate::rules::cloud::State;
use crate::rules::foes::Kind;
use crate::rules::quest::Stage;
use crate::rules::tuning::HUNGRY;
use crate::view::art::{self, DANGER, GOLD, GREEN, VOID};
use pentacade_core::draw::{Camera, Color, Icon, Paint};
use pentacade_core::game::Role;
use pentacade_core::math::{PI, Vec2, ease, sin};
use pentacade_core::ui::Ui;

/// With no enemy in sight for this long, the player feels which way the nearest is.
const PATIENCE_SECONDS: f32 = 2.5;
/// From the player, on screen: outside the orbit, within these limits.
const RING: [f32; 2] = [64.0, 150.0];
/// From the edge of the screen to the marks of enemies beyond it.
const EDGE: f32 = 10.0;

#[derive(Default)]
pub struct Bearings {
    /// Seconds for which there have been enemies, all hidden.
    searching: f32,
}

impl Bearings {
    pub fn animate(&mut self, seconds: f32, run: &Run) {
        let is_searching = run.quest.stage == Stage::Fighting
            && run
                .foes
                .inspect(|foes| !foes.is_empty() && !foes.iter().any(|foe| run.can_see(foe)));
        self.searching = if is_searching { self.searching + seconds } else { 0.0 };
    }

    /// The player is at `center` on screen.
    pub fn draw(&self, ui: &mut Ui, scene: &Scene<'_>, camera: &Camera, center: Vec2, time: f32) {
        let (run, player) = (scene.rules, scene.rules.player.position);
        let sway = if scene.comfort.reduced_motion { 0.0 } else { 4.0 * sin(time * 4.0) };
        let ring = (run.cloud.orbit_radius() * camera.zoom * 1.4).clamp(RING[0], RING[1]) + sway;
        let point = |ui: &mut Ui, target: Vec2, color: Color| {
            let (way, distance) = (target - player).normalize_and_length();
            let (at, color) = (
                center + way * ring,
                color.faded(ease::smooth((distance * camera.zoom - ring) / 50.0)),
            );
            ui.draw.circle(at, 11.0, Paint::soft(VOID.faded(f32::from(color.0[3]) / 400.0), 6.0));
            ui.draw.turned_icon(Icon::BACK, at, 24.0, way.to_angle() + PI, color);
        };
        let nearest =
            |a: &Vec2, b: &Vec2| a.distance_squared(player).total_cmp(&b.distance_squared(player));

        if let Some(target) = way_on(run) {
            point(ui, target, GOLD);
        }
        let foe = run.foes.inspect(|foes| foes.iter().map(|foe| foe.position).min_by(nearest));
        if let Some(foe) = foe.filter(|_| self.searching > PATIENCE_SECONDS) {
            point(ui, foe, DANGER.faded(ease::smooth(self.searching - PATIENCE_SECONDS)));
        }
        let is_poor = run.cloud.count() > 0
            && (run.cloud.count() + run.cloud.census.cargo) as f32 + run.player.larder
                < run.limit() as f32 / 4.0;
        let food =
            run.level.food.iter().filter(|food| {
                food.is_worth_a_visit() && run.walls.is_clear(player, food.position)
            });
        if let Some(food) = food
            .map(|food| food.position)
            .min_by(nearest)
            .filter(|_| is_poor || run.cloud.census.hunger > HUNGRY)
        {
            point(ui, food, GREEN);
        }
        mark_enemies_off_screen(ui, scene, camera);
        if let Some(aim) = run.aimed_at.filter(|_| scene.role == Role::Player) {
            let at = camera.to_screen(aim).clamp(scene.area.min, scene.area.max);
            let color = art::state_color(State::Charge, scene.settings).lighter(0.5);
            ui.draw.sprite(art::AEGIS.at(at, 26.0).tinted(color.faded(0.8)));
        }
    }
}

/// The cloud often sees further than the screen shows.
fn mark_enemies_off_screen(ui: &mut Ui, scene: &Scene<'_>, camera: &Camera) {
    let (run, frame) = (scene.rules, scene.area.inset(EDGE));
    run.foes.inspect(|foes| {
        for foe in foes.iter().filter(|foe| foe.kind != Kind::Mite && foe.softness() > 0.0) {
            let at = camera.to_screen(foe.position);
            if !ui.viewport.full.contains(at) && run.can_see(foe) {
                let (edge, angle) =
                    (at.clamp(frame.min, frame.max), (at - frame.center()).to_angle());
                ui.draw.turned_icon(Icon::PLAY, edge, 16.0, angle, art::costume(foe.kind).1);
            }
        }
    });
}

/// The next place on the way to the sigil, the portal or the next room.
fn way_on(run: &Run) -> Option<Vec2> {
    let (quest, player) = (&run.quest, run.player.position);
    if quest.stage != Stage::Waiting {
        return quest.sigil.or(quest.portal);
    }
    // The furthest of the way's landmarks that is in plain view.
    let (before, next) =
        (&run.level.rooms[quest.room().checked_sub(1)?], &run.level.rooms[quest.room()]);
    let landmarks = [next.entrance, run.level.bend_before(quest.room())];
    Some(landmarks.into_iter().find(|&it| run.walls.is_clear(player, it)).unwrap_or(before.exit))
}
