//! Draws the rocks, the ruins and the shrines.

use super::Scene;
use super::art::{self, INK};
use super::light::Light;
use crate::rules::{Obstacle, ObstacleKind, Plot, Shrine};
use pentacade_core::draw::{Color, DrawList, Paint};
use pentacade_core::math::{PI, Rect, TAU, sin, vec2};

/// How many radii wide the sprites of a rock and a tower are.
const ROCK_RADII: f32 = 128.0 / 56.0;
const TOWER_RADII: f32 = 150.0 / 68.0;
const WALL_WIDTH: f32 = 216.0;
const SHRINE_WIDTH: f32 = 84.0;
const EMBLEM_WIDTH: f32 = 40.0;

pub fn draw(draw: &mut DrawList, view: Rect, scene: &Scene<'_>, time: f32, light: Light) {
    for plot in scene.rules.field().plots_in(view) {
        match *plot {
            Plot::Open => {}
            Plot::Blocked(obstacle) => draw_obstacle(draw, obstacle, light.halved()),
            Plot::Sacred(shrine) => {
                draw_shrine(draw, shrine, if scene.comfort.reduced_motion { 0.0 } else { time })
            }
        }
    }
}

fn draw_obstacle(draw: &mut DrawList, Obstacle { kind, shape }: Obstacle, light: Light) {
    let (at, drop, shadow) = (shape.center(), vec2(3.0, 9.0), Paint::soft(INK.faded(0.42), 8.0));
    // Where it stands tells one from another.
    let luck = (at.x + at.y) as u32;
    let stamp = match kind {
        // Only a little turned, since its light is drawn in.
        ObstacleKind::Rock => [art::ROCK_1, art::ROCK_2][luck as usize % 2]
            .at(at, shape.radius * ROCK_RADII)
            .turned((luck % 7) as f32 * 0.15 - 0.45),
        ObstacleKind::Tower => {
            art::RUINED_TOWER.at(at, shape.radius * TOWER_RADII).turned(luck as f32 % TAU)
        }
        ObstacleKind::Wall => {
            art::RUINED_WALL.at(at, WALL_WIDTH).pointing((shape.to - shape.from).normalize())
        }
    };
    match kind {
        ObstacleKind::Wall => {
            draw.line(shape.from + drop, shape.to + drop, 2.0 * shape.radius + 4.0, shadow)
        }
        _ => draw.circle(at + drop, shape.radius + 2.0, shadow),
    }
    draw.sprite(light.on(stamp));
}

/// An empty one shows what is coming, and how soon.
fn draw_shrine(draw: &mut DrawList, shrine: Shrine, time: f32) {
    let (at, emblem) = (shrine.at, shrine.power.emblem());
    draw.sprite(art::SHRINE.at(at, SHRINE_WIDTH));
    if shrine.wait > 0 {
        draw.sprite(emblem.sprite.at(at, EMBLEM_WIDTH * 0.6).tinted(Color::WHITE.faded(0.35)));
        let angles = [0.0, TAU * shrine.readiness()].map(|angle| angle - PI / 2.0);
        return draw.arc(at, 21.0, 4.0, angles, emblem.color.faded(0.85));
    }
    let beat = sin(time * 3.0 + at.x);
    draw.glow(at, 78.0 + 8.0 * beat, emblem.color.faded(0.55));
    draw.circle(at + vec2(0.0, 8.0), 14.0 - beat, Paint::soft(INK.faded(0.45), 5.0));
    draw.sprite(emblem.sprite.at(at - vec2(0.0, 8.0 + 4.0 * beat), EMBLEM_WIDTH));
}
