//! The part of the map that is on screen.

use super::art::TILE;
use crate::rules::{Pos, Torus};
use pentacade_core::math::{Rect, Vec2, approach, ceil, round, vec2};
use pentacade_core::ui::Viewport;

/// The sides that a tile can have, in units.
const ZOOMS: [f32; 4] = [16.0, 32.0, 48.0, 64.0];
const FIRST_ZOOM: usize = 2;
/// More would overflow the draw list, so a window that shows more gets larger tiles.
pub const MAX_TILES: usize = 4400;
/// Tiles drawn beyond each edge, for what overhangs.
const OVERSCAN: i32 = 2;
/// How quickly it glides to where it was sent, per second.
const GLIDE_RATE: f32 = 7.0;

pub struct Lens {
    torus: Torus,
    /// What shows in the middle of the screen, in tiles.
    focus: Vec2,
    /// What is left of a glide.
    glide: Vec2,
    zoom: usize,
    /// A tile's side in units, and the pixels to a unit.
    pub side: f32,
    scale: f32,
    screen: Rect,
}

pub fn middle_of(pos: Pos) -> Vec2 {
    vec2(pos.x as f32, pos.y as f32) + 0.5
}

impl Lens {
    pub fn new(torus: Torus, at: Pos) -> Self {
        let (focus, glide, side) = (middle_of(at), Vec2::ZERO, ZOOMS[FIRST_ZOOM]);
        Self { torus, focus, glide, zoom: FIRST_ZOOM, side, scale: 1.0, screen: Rect::default() }
    }

    /// Gives each texel a whole number of pixels.
    pub fn fit(&mut self, viewport: &Viewport) {
        (self.screen, self.scale) = (viewport.full, viewport.scale);
        let mut pixels = round(ZOOMS[self.zoom] / TILE * self.scale).max(1.0);
        loop {
            self.side = pixels * TILE / self.scale;
            let [columns, rows] = self.window().1;
            if columns * rows <= MAX_TILES {
                return;
            }
            pixels += 1.0;
        }
    }

    /// Keeps what is under `anchor` in place.
    pub fn zoom_by(&mut self, steps: isize, anchor: Vec2, viewport: &Viewport) {
        let before = self.side;
        self.zoom = self.zoom.saturating_add_signed(steps).min(ZOOMS.len() - 1);
        self.fit(viewport);
        self.shift((anchor - self.screen.center()) * (1.0 / before - 1.0 / self.side));
    }

    pub fn widen(&mut self, torus: Torus) {
        self.torus = torus;
    }

    pub fn jump(&mut self, point: Vec2) {
        (self.focus, self.glide) = (point, Vec2::ZERO);
    }

    /// Moves the map across the screen.
    pub fn drag(&mut self, by: Vec2) {
        self.glide = Vec2::ZERO;
        self.shift(-by / self.side);
    }

    /// Lets the map glide on from a drag of `velocity`, in units a second.
    pub fn flick(&mut self, velocity: Vec2) {
        self.glide = -velocity / GLIDE_RATE / self.side;
    }

    /// Sends `point` of the world to `spot` of the screen.
    pub fn bring(&mut self, point: Vec2, spot: Vec2) {
        self.glide = (self.project(point) - spot) / self.side;
    }

    /// Brings a tile to the middle of `area`, unless it is well inside that.
    pub fn reveal(&mut self, pos: Pos, area: Rect) {
        if !area.inset(self.side * 0.7).contains(self.center(pos) - self.glide * self.side) {
            self.bring(middle_of(pos), area.center());
        }
    }

    pub fn animate(&mut self, seconds: f32, is_instant: bool) {
        let share = if is_instant || self.glide.length() < 0.01 {
            0.0
        } else {
            approach(1.0, 0.0, GLIDE_RATE, seconds)
        };
        self.shift(self.glide * (1.0 - share));
        self.glide *= share;
    }

    pub fn is_gliding(&self) -> bool {
        self.glide != Vec2::ZERO
    }

    fn span(&self) -> Vec2 {
        vec2(self.torus.width as f32, self.torus.height as f32)
    }

    fn shift(&mut self, tiles: Vec2) {
        self.focus += tiles;
        self.focus -= (self.focus / self.span()).floor() * self.span();
    }

    pub fn focus(&self) -> Vec2 {
        self.focus
    }

    /// The tile in the middle of the screen, and where its top left corner is, on a whole pixel.
    fn origin(&self) -> (Vec2, Vec2) {
        let tile = self.focus.floor();
        let corner = self.screen.center() - (self.focus - tile) * self.side;
        (tile, (corner * self.scale).round() / self.scale)
    }

    /// Where the nearest copy of `point` of the world appears.
    pub fn project(&self, point: Vec2) -> Vec2 {
        let (tile, corner) = self.origin();
        let away = point - tile;
        corner + (away - (away / self.span()).round() * self.span()) * self.side
    }

    pub fn center(&self, pos: Pos) -> Vec2 {
        self.project(middle_of(pos))
    }

    pub fn area(&self, pos: Pos) -> Rect {
        Rect::centered(self.center(pos), Vec2::splat(self.side))
    }

    /// Whether something at `spot` of the screen could be seen.
    pub fn shows(&self, spot: Vec2) -> bool {
        self.screen.inset(-self.side * OVERSCAN as f32).contains(spot)
    }

    pub fn tile_at(&self, spot: Vec2) -> Pos {
        let (tile, corner) = self.origin();
        let tile = tile + ((spot - corner) / self.side).floor();
        self.torus.offset(Pos::default(), [tile.x as i32, tile.y as i32])
    }

    /// The first tile to draw with its top left corner, and how many columns and rows follow.
    pub fn window(&self) -> ((Pos, Vec2), [usize; 2]) {
        let (tile, corner) = self.origin();
        let reach =
            (self.screen.size() / 2.0 / self.side).to_array().map(|it| ceil(it) as i32 + OVERSCAN);
        let first =
            self.torus.offset(Pos { x: tile.x as i32, y: tile.y as i32 }, reach.map(|it| 1 - it));
        let corner = corner - (vec2(reach[0] as f32, reach[1] as f32) - 1.0) * self.side;
        ((first, corner), reach.map(|it| 2 * it as usize))
    }

    /// How many tiles the screen shows each way.
    pub fn extent(&self) -> Vec2 {
        self.screen.size() / self.side
    }
}
