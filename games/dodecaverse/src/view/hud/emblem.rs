//! A picture in a ring of twelve lights, which heads the ending and the screen between two turns.

use crate::view::art;
use pentacade_core::draw::{Color, DrawList, Sprite};
use pentacade_core::math::{Rect, TAU, Vec2, sin};

const LIGHTS: usize = 12;

pub fn draw(draw: &mut DrawList, frame: Rect, (sprite, color): (Sprite, Color), time: f32) {
    let (center, radius) = (frame.center(), frame.size().min_element() / 2.0);
    draw.glow(center, radius * 1.05, color.faded(0.55));
    for light in 0..LIGHTS {
        let angle = light as f32 * TAU / LIGHTS as f32;
        let size = radius * (0.075 + 0.03 * sin(time * 2.0 + angle * 3.0));
        let spot = center + Vec2::from_angle(angle + time * 0.25) * radius * 0.92;
        draw.rect(Rect::centered(spot, Vec2::splat(size)), 0.0, color.lighter(0.45));
    }
    art::framed(draw, sprite, frame.middle(Vec2::splat(radius * 1.35)));
}
