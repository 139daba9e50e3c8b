//! Everything that is drawn through the camera.

mod bosses;
mod enemies;
mod fog;
mod hexagon;
mod hexlings;
mod honeycomb;
mod noise;
mod plumes;
mod things;
mod walls;

pub use honeycomb::Honeycomb;

use super::Scene;
use super::art;
use super::effects::Effects;
use crate::rules::Event;
use fog::Fog;
use hexagon::Hexagon;
use pentacade_core::draw::{Camera, DrawList};
use pentacade_core::game::Role;
use pentacade_core::math::{Rect, Vec2, ease, floor, vec2};
use plumes::Plumes;

/// The side of one copy of the floor's pattern.
const PATTERN_SIZE: f32 = 420.0;
/// The width of a cell of honeycomb: in the world behind the title screen, and on screen at the end.
const TITLE_CELL: f32 = 120.0;
const DAWN_CELL: f32 = 58.0;
/// The cells that the honeycomb spreads across while the dawn breaks, before it has no bounds.
const DAWN_SPREAD: f32 = 9.0;
/// Notches lie outside a scene's area, and are drawn in all the same.
const OVERSCAN: f32 = 56.0;

pub struct World {
    fog: Fog,
    plumes: Plumes,
    hexagon: Hexagon,
    metagon: bosses::Metagon,
}

/// What every part of the world is drawn with.
#[derive(Clone, Copy)]
struct Frame<'a> {
    scene: &'a Scene<'a>,
    fog: &'a Fog,
    /// The part of the world on screen.
    seen: Rect,
    /// World units to a screen unit.
    pixel: f32,
    /// Seconds of decoration. It stands still under reduced motion.
    time: f32,
    /// See [`lag`](super::lag).
    lag: f32,
}

impl Frame<'_> {
    fn shows(&self, center: Vec2, radius: f32) -> bool {
        self.seen.inset(-radius).contains(center)
    }
}

impl World {
    pub fn new(scene: &Scene<'_>) -> Self {
        let (fog, plumes) = (Fog::new(scene), Plumes::new());
        Self { fog, plumes, hexagon: Hexagon::default(), metagon: bosses::Metagon::default() }
    }

    pub fn event(&mut self, event: Event) {
        if event == Event::LevelBegan {
            self.fog.darken();
            self.plumes.clear();
        }
        self.hexagon.event(event);
    }

    pub fn animate(&mut self, seconds: f32, scene: &Scene<'_>, camera: &Camera) {
        self.hexagon.animate(seconds, scene);
        self.metagon.animate(seconds, scene.rules);
        if !scene.unseen {
            let seen = camera.sees(scene.area.inset(-OVERSCAN));
            self.fog.animate(seconds, scene, seen);
            self.plumes.follow(scene, seen);
        }
    }

    pub fn draw(
        &mut self,
        draw: &mut DrawList,
        scene: &Scene<'_>,
        camera: &Camera,
        screen: Rect,
        effects: &Effects,
        time: f32,
    ) {
        let (seen, pen) = (camera.sees(screen), draw.save());
        let time = if scene.comfort.reduced_motion { 0.0 } else { time };
        let (run, dawn) = (scene.rules, super::dawn(scene.rules));
        // At the end of the story, all but the hexagon gives way to the honeycomb.
        let left = 1.0 - ease::smooth(1.8 * dawn - 0.6);
        draw.set_background(art::decor(run).floor.mix(art::VOID, 0.6 * dawn));
        draw.look_through(camera);
        if scene.role == Role::Backdrop {
            let (center, span) = (run.level.start(), [f32::MIN, f32::MAX]);
            Honeycomb { center, cell_width: TITLE_CELL, span, opacity: 0.55 }
                .draw(draw, seen, time);
        } else if dawn < 1.0 {
            draw_floor(draw, scene, seen, 1.0 - dawn);
        }
        if dawn > 0.0 {
            let span = [f32::MIN, DAWN_SPREAD * dawn / (1.0 - dawn * dawn).max(f32::EPSILON)];
            let (center, cell_width) = (run.player.position, DAWN_CELL / camera.zoom);
            Honeycomb { center, cell_width, span, opacity: 1.0 }.draw(draw, seen, time);
        }
        self.fog.draw(draw, scene, seen, time);
        let frame = Frame {
            scene,
            fog: &self.fog,
            seen,
            pixel: 1.0 / camera.zoom,
            time,
            lag: super::lag(scene),
        };
        if left > 0.0 {
            let pen = draw.save();
            draw.fade(left);
            walls::draw(draw, frame);
            things::draw(draw, frame);
            enemies::draw_warnings(draw, frame);
            self.plumes.draw(draw);
            hexlings::draw(draw, frame);
            enemies::draw(draw, frame, &self.metagon);
            effects.draw(draw, frame.pixel);
            draw.restore(pen);
        }
        self.hexagon.draw(draw, frame);
        draw.restore(pen);
    }
}

fn draw_floor(draw: &mut DrawList, scene: &Scene<'_>, seen: Rect, opacity: f32) {
    let decor = art::decor(scene.rules);
    let [[left, top], [right, bottom]] = [seen.min, seen.max]
        .map(|corner| (corner / PATTERN_SIZE).to_array().map(|it| floor(it) as i32));
    for (column, row) in
        (top..=bottom).flat_map(|row| (left..=right).map(move |column| (column, row)))
    {
        let center = (vec2(column as f32, row as f32) + 0.5) * PATTERN_SIZE;
        draw.sprite(
            decor.pattern.at(center, PATTERN_SIZE).tinted(decor.wall.faded(0.26 * opacity)),
        );
    }
}
