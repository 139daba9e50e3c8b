//! The minimap.

use super::{MARGIN, Shared, Viewpoint};
use crate::rules::{Ladder, Mode, Plot};
use crate::view::art::{self, GEM, GOLD, INK};
use crate::view::plates::{is_menace, threat};
use crate::view::terrain::{Ground, Terrain};
use pentacade_core::draw::{Camera, Color, DrawList, Icon, Paint};
use pentacade_core::math::{PI, Rect, Vec2};
use pentacade_core::ui::Ui;

/// The minimap's side as a share of the screen's shorter one, and its limits.
const MAP_SHARE: f32 = 0.24;
const MAP_LIMITS: (f32, f32) = (84.0, 164.0);
/// The most of a horde's ground that it shows, round the player.
const HORDE_SPAN: f32 = 2400.0;
const MASONRY: Color = Color::hex(0x8E948F);

/// Draws the minimap in the bottom right corner, and returns its area.
pub fn draw_minimap(
    ui: &mut Ui,
    view: &Viewpoint<'_>,
    camera: &Camera,
    shared: Shared<'_>,
) -> Rect {
    let side = (view.area.size().min_element() * MAP_SHARE).clamp(MAP_LIMITS.0, MAP_LIMITS.1);
    let frame = Rect::new(view.area.max - MARGIN - side, Vec2::splat(side));
    draw_map(ui, frame, view, camera, shared);
    frame
}

pub fn draw_map(
    ui: &mut Ui,
    frame: Rect,
    view: &Viewpoint<'_>,
    camera: &Camera,
    shared: Shared<'_>,
) {
    ui.glass(frame, 12.0);
    let (draw, area, size) = (&mut ui.draw, frame.inset(6.0), view.rules.size());
    let span =
        Vec2::splat(if view.rules.mode() == Mode::Horde { size.min(HORDE_SPAN) } else { size });
    let corner = (camera.focus - span / 2.0).clamp(Vec2::ZERO, size - span);
    let map = Map { area, ground: Rect::new(corner, span) };
    let pen = draw.save();
    draw.clip(area);
    map.draw_ground(draw, view, shared.terrain);
    let sight = camera.sees(view.frame);
    let sight = Rect { min: map.place(sight.min), max: map.place(sight.max) }.intersection(area);
    draw.rect(sight, 3.0, Paint::outline(Color::WHITE.faded(0.3), 1.0));
    draw.restore(pen);
    map.draw_blips(draw, view, shared.ladder);
}

struct Map {
    area: Rect,
    /// The part of the arena that it shows.
    ground: Rect,
}

impl Map {
    fn scale(&self) -> f32 {
        self.area.width() / self.ground.width()
    }

    fn place(&self, point: Vec2) -> Vec2 {
        self.area.min + (point - self.ground.min) * self.scale()
    }

    fn draw_ground(&self, draw: &mut DrawList, view: &Viewpoint<'_>, terrain: &Terrain) {
        let dim = |ground: Ground| ground.colors()[0].darker(0.48);
        draw.rect(self.area, 6.0, dim(Ground::Grass));
        // Where there are obstacles, they are the landmarks, and patches would only hide them.
        if view.rules.mode() == Mode::Classic {
            // Each run of like cells along a row is one stroke.
            let (mut start, width) = (Vec2::ZERO, terrain.cell_size() * self.scale() * 1.35);
            for cell in terrain.cells_in(self.ground) {
                let last_column = cell.center.x + terrain.cell_size() > self.ground.max.x;
                if cell.column == 0 || terrain.at(cell.column - 1, cell.row) != cell.ground {
                    start = cell.center;
                }
                if cell.ground != Ground::Grass
                    && (last_column || terrain.at(cell.column + 1, cell.row) != cell.ground)
                {
                    draw.line(self.place(start), self.place(cell.center), width, dim(cell.ground));
                }
            }
        }
        for plot in view.rules.field().plots_in(self.ground) {
            match *plot {
                Plot::Blocked(obstacle) => {
                    let (shape, color) = (obstacle.shape, MASONRY.mix(dim(Ground::Grass), 0.55));
                    let width = (2.0 * shape.radius * self.scale()).max(2.0);
                    draw.line(self.place(shape.from), self.place(shape.to + 0.1), width, color);
                }
                Plot::Sacred(shrine) if shrine.wait == 0 => {
                    let width = 3.0 + self.area.width() / 26.0;
                    draw.sprite(shrine.power.emblem().sprite.at(self.place(shrine.at), width));
                }
                _ => {}
            }
        }
    }

    fn draw_blips(&self, draw: &mut DrawList, view: &Viewpoint<'_>, ladder: &Ladder) {
        let (arena, middle, reach) =
            (view.rules, self.ground.center(), self.ground.size().length() / 2.0);
        let mode = arena.mode();
        let blip = [9.0, 7.0, 6.0][mode as usize] * (0.5 + self.area.width() / 300.0);
        if mode != Mode::Horde {
            arena.each_pickup_near(middle, reach, |pickup| match pickup.dropped {
                true => draw.circle(self.place(pickup.position), 1.4, GEM),
                false if mode == Mode::Classic => {
                    draw.circle(self.place(pickup.position), 1.4, GOLD)
                }
                false => {}
            });
        }
        arena.each_warrior_near(middle, reach, |warrior| {
            let matters = mode != Mode::Horde || is_menace(warrior, view);
            if matters && !arena.is_player(warrior.slot) && self.ground.contains(warrior.position) {
                let (color, roundness) = threat(warrior, view);
                let rim = Rect::centered(self.place(warrior.position), Vec2::splat(blip));
                draw.rect(rim, blip * 0.5 * roundness, INK);
                draw.rect(rim.inset(blip * 0.13), blip * 0.37 * roundness, color);
            }
        });
        // These show at the edge when they are beyond it.
        let pinned = |point: Vec2| self.place(point).clamp(self.area.min, self.area.max);
        if let Some(leader) = ladder.sole_leader().and_then(|slot| arena.warrior(slot)) {
            draw.sprite(art::CROWN.at(pinned(leader.position) - Vec2::Y * blip, 15.0));
        }
        if let Some(boss) = arena.boss() {
            draw.sprite(art::SKULL.at(pinned(boss.body.position), 19.0));
        }
        for player in (0..arena.players()).filter_map(|slot| arena.warrior(slot)) {
            for (size, color) in [(19.0, INK), (13.0, threat(player, view).0)] {
                draw.turned_icon(
                    Icon::ARROW_UP,
                    pinned(player.position),
                    size,
                    player.facing + PI / 2.0,
                    color,
                );
            }
        }
    }
}
