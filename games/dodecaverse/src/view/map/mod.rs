//! Drawing the map.

mod effects;
mod ground;
mod marks;
mod motion;
mod pieces;
mod roads;
mod war;

pub use effects::Effects;
pub use ground::Ground;
pub use marks::{Marks, Zone};
pub use motion::Motion;
pub use roads::Roads;

use super::art::{self, Livery, TILE};
use super::lens::Lens;
use crate::rules::Outlook;
use crate::settings::BANNER;
use pentacade_core::draw::{Color, DrawList, Sprite, Stamp};
use pentacade_core::math::{Vec2, vec2};

/// What every part of the map is drawn with.
pub struct Canvas<'c, 'a> {
    pub draw: &'c mut DrawList,
    pub lens: &'c Lens,
    pub outlook: Outlook<'a>,
    /// Seconds of idle motion so far. It stands still under reduced motion.
    pub time: f32,
    /// The colour of whoever owns what is being drawn.
    pub banner: Color,
}

impl Canvas<'_, '_> {
    fn texel(&self) -> f32 {
        self.lens.side / TILE
    }

    /// `sprite` standing on the bottom edge of the tile about `center`.
    fn standing(&self, sprite: Sprite, center: Vec2) -> Stamp {
        let size = sprite.texels() * self.texel();
        sprite.at(center + vec2(0.0, (self.lens.side - size.y) / 2.0), size.x)
    }

    fn stand(&mut self, sprite: Sprite, center: Vec2) {
        self.draw.pixel_sprite(self.standing(sprite, center));
    }

    fn stand_in_livery(&mut self, [sprite, coat]: Livery, center: Vec2, stretch: Vec2) {
        self.draw.pixel_sprite(self.standing(sprite, center).stretched(stretch));
        if self.banner != Color::hex(BANNER as u32) {
            self.draw
                .pixel_sprite(self.standing(coat, center).stretched(stretch).tinted(self.banner));
        }
    }

    /// A small picture, at about two thirds of the map's scale.
    fn token(&mut self, sprite: Sprite, center: Vec2) {
        let width = sprite.texels().x * (self.texel() * 0.7).max(1.0);
        self.draw.pixel_sprite(sprite.at(center, self.draw.pixel_scale(sprite, width)));
    }

    /// A picture on a speech bubble.
    fn bubble(&mut self, sprite: Sprite, center: Vec2, color: Color) {
        let radius = (self.texel() * 5.6).max(9.0);
        self.draw.circle(center, radius + 1.5, art::INK);
        self.draw.circle(center, radius, color);
        self.token(sprite, center);
    }

    /// Which of `frames` shows, at `rate` frames a second.
    fn frame(&self, frames: usize, rate: f32) -> usize {
        (self.time * rate) as usize % frames
    }
}
