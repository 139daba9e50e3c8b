//! The trimmings of a success. Both are drawn from its age alone.

use super::art::{self, ADVICE, CREAM, DANGER, GOLD, SPELL};
use pentacade_core::draw::DrawList;
use pentacade_core::flourish;
use pentacade_core::math::{Rect, Vec2, ease};

/// By this age, all is at rest.
pub const SECONDS: f32 = flourish::CONFETTI_SECONDS;

pub fn rays(draw: &mut DrawList, center: Vec2, width: f32, age: f32) {
    let rays = art::RAYS.at(center, width * ease::out(2.0 * age));
    // A rounded sprite gets no draw call of its own, however large.
    draw.rounded_sprite(rays.turned(ease::out(age / SECONDS)).tinted(GOLD.faded(0.55)), 1.0);
}

/// One shower through `area`.
pub fn confetti(draw: &mut DrawList, area: Rect, age: f32) {
    flourish::confetti(draw, area, age, &[GOLD, CREAM, DANGER, ADVICE, SPELL]);
}
