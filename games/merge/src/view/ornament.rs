//! Shapes that both the grid and the cards are dressed with.

use super::art::{GOLD, INK, RAYS, RIBBON_TAIL};
use core::fmt::Display;
use pentacade_core::draw::{Color, DrawList, Paint, TextStyle};
use pentacade_core::math::{PI, Rect, Vec2, floor, vec2};

const TWINKLES_PER_SECOND: f32 = 2.5;

/// A raised tile for an item to stand on.
pub fn tile(draw: &mut DrawList, mut area: Rect, radius: f32, color: Color) {
    let depth = area.height() * 0.06;
    draw.rect(area, radius, color.mix(INK, 0.55));
    area = area.inset(1.5);
    let radius = (radius - 1.5).max(0.0);
    draw.rect(area, radius, color.mix(INK, 0.25));
    area.cut_bottom(depth);
    draw.rect(area, radius, Paint::gradient(color.lighter(0.4), color));
    draw.rect(area, radius, Paint::outline(Color::WHITE.faded(0.5), depth * 0.4));
}

/// A sunburst that has twinkled for `seconds`: a quarter turn swaps its long and short rays.
pub fn rays(draw: &mut DrawList, center: Vec2, width: f32, seconds: f32) {
    let angle = floor(seconds * TWINKLES_PER_SECOND) * PI / 2.0;
    draw.sprite(RAYS.at(center, width).turned(angle).tinted(GOLD.lighter(0.25)));
}

/// A ribbon over `area`, with its tails beyond.
pub fn ribbon(draw: &mut DrawList, area: Rect, text: impl Display, color: Color) {
    let height = area.height();
    for (end, outward) in [(0.0, -1.0), (1.0, 1.0)] {
        let tail =
            RIBBON_TAIL.at(area.at(end, 0.72) + vec2(outward * 0.2 * height, 0.0), 0.85 * height);
        draw.sprite(tail.stretched(vec2(-outward, 1.0)).tinted(color.darker(0.2)));
    }
    draw.rect(area, 4.0, INK);
    draw.rect(area.inset(height * 0.07), 2.0, Paint::gradient(color.lighter(0.2), color));
    let style = TextStyle::bold(height * 0.5, Color::WHITE).centered().outlined(INK);
    draw.label(text, area.inset_by(vec2(10.0, 0.0)), style);
}
