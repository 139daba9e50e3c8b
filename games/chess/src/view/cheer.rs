//! The trimmings of a success. Both are drawn from its age alone.

use super::art::{self, ADVICE, CREAM, DANGER, GOLD, SPELL};
use super::scenery::scatter;
use pentacade_core::draw::DrawList;
use pentacade_core::math::{Rect, Vec2, ease, sin};

/// By this age, all is at rest.
pub const SECONDS: f32 = 3.0;
/// There is a scrap of confetti for each so much of the width.
const SCRAP_SPACING: f32 = 8.0;

pub fn rays(draw: &mut DrawList, center: Vec2, width: f32, age: f32) {
    let rays = art::RAYS.at(center, width * ease::out(2.0 * age));
    // A rounded sprite gets no draw call of its own, however large.
    draw.rounded_sprite(rays.turned(ease::out(age / SECONDS)).tinted(GOLD.faded(0.55)), 1.0);
}

/// One shower through `area`.
pub fn confetti(draw: &mut DrawList, area: Rect, age: f32) {
    for scrap in 0..(area.width() / SCRAP_SPACING) as u16 {
        let [x, delay, pace] = scatter(scrap);
        let fallen = age / SECONDS * (1.6 + pace) - 0.6 * delay;
        let center = area.at(0.04 + 0.92 * x + 0.02 * sin(4.0 * age + 40.0 * pace), fallen);
        let arm = Vec2::from_angle(age * 9.0 * (pace - 0.5) + 40.0 * x) * 4.0;
        let color = [GOLD, CREAM, DANGER, ADVICE, SPELL][usize::from(scrap % 5)];
        let shown = (8.0 * fallen.min(1.0 - fallen)).min(1.0);
        if shown > 0.0 {
            draw.line(center - arm, center + arm, 3.0 + 3.0 * delay, color.faded(shown));
        }
    }
}
