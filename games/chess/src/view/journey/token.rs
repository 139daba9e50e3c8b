//! The player's king, who hops about the pictures.

use crate::sound;
use crate::view::art::{self, INK};
use pentacade_core::audio::Audio;
use pentacade_core::draw::{DrawList, Paint};
use pentacade_core::math::{Rect, TAU, Vec2, sin, vec2};

/// In widths of the picture.
const STRIDE: f32 = 0.13;
const SIZE: f32 = 0.115;
const HOP_HEIGHT: f32 = 0.04;
const HOP_SECONDS: f32 = 0.16;
/// From a site's name to where he stands.
const ASIDE: Vec2 = vec2(0.105, -0.035);

#[derive(Default)]
pub struct Token {
    /// Where he last landed. A new one appears wherever he is wanted.
    place: Option<Vec2>,
    /// Where this hop ends, and how much of it is done.
    hop: Option<(Vec2, f32)>,
}

impl Token {
    pub fn is_moving(&self) -> bool {
        self.hop.is_some()
    }

    pub fn stand(&mut self, place: Vec2) {
        *self = Self { place: Some(place), hop: None };
    }

    pub fn is_at(&self, goal: Vec2) -> bool {
        self.hop.is_none() && self.place == Some(goal)
    }

    pub fn walk(&mut self, goal: Vec2, seconds: f32, is_calm: bool, audio: &mut Audio) {
        let mut place = self.place.filter(|_| !is_calm).unwrap_or(goal);
        self.hop.iter_mut().for_each(|(_, done)| *done += seconds / HOP_SECONDS);
        if let Some((end, _)) = self.hop.take_if(|(_, done)| *done >= 1.0) {
            place = end;
            audio.play(&sound::HOP, 1.0);
        }
        if self.hop.is_none() && place != goal {
            let hops = (place.distance(goal) / STRIDE) as u8;
            let end = if hops == 0 { goal } else { place.lerp(goal, 1.0 / f32::from(hops + 1)) };
            self.hop = Some((end, 0.0));
        }
        self.place = Some(place);
    }

    pub fn draw(&self, draw: &mut DrawList, picture: Rect) {
        let Some(place) = self.place else { return };
        let (end, done) = self.hop.unwrap_or((place, 0.0));
        let (ground, width) = (place.lerp(end, done) + ASIDE, picture.width());
        let (foot, lift) = (picture.at(ground.x, ground.y), sin(done * TAU / 2.0));
        let shadow = Rect::centered(foot, vec2(0.7, 0.2) * SIZE * width);
        draw.rect(shadow, shadow.height() / 2.0, Paint::soft(INK.faded(0.45), 3.0));
        let center = foot - vec2(0.0, (0.4 * SIZE + HOP_HEIGHT * lift) * width);
        let lean = 1.6 * (end.x - place.x) * lift;
        draw.sprite(art::WHITE_KING.at(center, SIZE * width).turned(lean));
    }
}
