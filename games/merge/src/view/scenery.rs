//! The sky and the hills behind the grid, and the cast that greets the player on the title screen.

use super::Scene;
use super::art::{self, CLOUD_1, CLOUD_2, CLOUD_3, HILLS, INK, Item, MEADOW, PATTERN, RAINBOW};
use pentacade_core::draw::{Color, DrawList, Paint, Sprite};
use pentacade_core::game::Role;
use pentacade_core::math::{PI, Rect, Vec2, floor, sin, sqrt, vec2};

/// The colour along the bottom of the meadow.
const GRASS: Color = Color::hex(0x86CF78);
/// Each has its height down the sky, where it starts, and its texels a second.
const CLOUDS: [(Sprite, f32, f32, f32); 4] = [
    (CLOUD_1, 0.13, 0.12, 1.5),
    (CLOUD_3, 0.3, 0.83, 0.9),
    (CLOUD_2, 0.5, 0.3, 1.2),
    (CLOUD_3, 0.06, 0.6, 0.7),
];
/// On a shorter screen the cast would stand behind the title's buttons.
const MIN_CAST_HEIGHT: f32 = 600.0;
/// The side of a rainbow's squares, and each band's share of its radius.
const RAINBOW_STEP: f32 = 4.0;
const RAINBOW_BAND: f32 = 0.035;
const HOPS_PER_SECOND: f32 = 0.4;

pub fn draw(draw: &mut DrawList, full: Rect, scene: &Scene<'_>, time: f32) {
    let sky = art::color(scene.settings, "background_color");
    let texel = texel(draw, full);
    let is_title = scene.role == Role::Backdrop;
    let mut ground = full.max.y - 10.0 * texel;
    if is_title && full.height() >= MIN_CAST_HEIGHT && cast_rows(full, scene) > 1 {
        ground = ground.min(scene.area.max.y - 32.0 * texel);
    }
    draw.set_background(GRASS);
    let above = Rect { max: vec2(full.max.x, ground), ..full }.inset(-2.0);
    draw.rect(above, 0.0, Paint::gradient(sky, sky.lighter(0.85)));

    let tile = PATTERN.texels().y * texel;
    for row in 0..=((ground - HILLS.texels().y * texel) / tile) as u32 {
        strip(draw, full, PATTERN, (row + 1) as f32 * tile, texel, Color::WHITE.faded(0.22));
    }
    if is_title {
        let (foot, radius) = (vec2(full.center().x, ground), ground - full.height() * 0.06);
        draw_rainbow(draw, foot, radius, 1.0, 0.7);
    }
    for (sprite, height, start, speed) in CLOUDS {
        let width = sprite.texels().x * texel;
        let way = start + time * speed * texel / (full.width() + width);
        let center = full.inset_by(vec2(-width / 2.0, 0.0)).at(way - floor(way), height);
        draw.pixel_sprite(sprite.at(center, width).tinted(Color::WHITE.faded(0.9)));
    }
    strip(draw, full, HILLS, ground, texel, Color::WHITE);
    strip(draw, full, MEADOW, ground + 4.0 * texel, texel, Color::WHITE);
}

/// In square steps like the sprites, from its left end as far as the share `sweep`.
pub fn draw_rainbow(draw: &mut DrawList, foot: Vec2, radius: f32, sweep: f32, opacity: f32) {
    let step = draw.pixel_scale(PATTERN, PATTERN.texels().x * RAINBOW_STEP) / PATTERN.texels().x;
    let (foot, steps) = ((foot / step).floor(), floor(radius / step));
    let band_steps = floor(steps * RAINBOW_BAND).clamp(2.0, 4.0);
    for column in 0..(2.0 * steps * sweep) as u32 {
        let x = column as f32 - steps;
        let corner = |x_end: f32, band: usize| {
            let reach = steps - band_steps * band as f32;
            let height = sqrt((reach * reach - (x + 0.5) * (x + 0.5)).max(0.0));
            (foot + vec2(x_end, -floor(height))) * step
        };
        for (band, color) in RAINBOW.into_iter().enumerate() {
            let area = Rect { min: corner(x, band), max: corner(x + 1.0, band + 1) };
            if area.height() > 0.0 {
                draw.rect(area, 0.0, color.lighter(0.3).faded(opacity));
            }
        }
    }
}

/// Every tier in a row on the meadow, hopping in turn.
pub fn draw_cast(draw: &mut DrawList, full: Rect, scene: &Scene<'_>, time: f32) {
    if full.height() < MIN_CAST_HEIGHT {
        return;
    }
    let tiers = scene.rules.tiers();
    let rows = cast_rows(full, scene);
    let across = tiers.div_ceil(rows);
    let place = (scene.area.width() / (across as f32 + 0.7))
        .min(120.0)
        .min(full.height() / 6.0 / rows as f32 * 1.1);
    let width = art::width_in(draw, place);
    for tier in 0..tiers {
        let (row, column) = (tier / across, tier % across);
        let stagger = (row as f32 - (rows - 1) as f32 / 2.0) * 0.4;
        let x = (column as f32 - (across - 1) as f32 / 2.0 + stagger) * place.max(width * 1.2);
        let rise = 14.0 + (rows - 1 - row) as f32 * width * 0.9;
        let feet = scene.area.at(0.5, 1.0) + vec2(x, -rise);
        let turn = time * HOPS_PER_SECOND - tier as f32 * 0.055;
        let hop = sin(((turn - floor(turn)) * 6.0).min(1.0) * PI) * f32::from(time > 0.0);
        draw.rect(
            Rect::centered(feet, vec2(0.7 - 0.2 * hop, 0.14) * width),
            width,
            INK.faded(0.14),
        );
        let center = feet - Vec2::Y * width * (0.47 + 0.28 * hop);
        Item { blinking: hop > 0.3, ..Item::new(tier, center, width) }.draw(draw, scene.settings);
    }
}

fn cast_rows(full: Rect, scene: &Scene<'_>) -> usize {
    1 + usize::from(full.width() < 64.0 * scene.rules.tiers() as f32)
}

/// The size of the scenery's texels: a whole number of pixels.
fn texel(draw: &DrawList, full: Rect) -> f32 {
    let wanted = (full.size().max_element() / 320.0).clamp(2.0, 4.0);
    draw.pixel_scale(PATTERN, PATTERN.texels().x * wanted) / PATTERN.texels().x
}

/// Repeats `sprite` across the screen, with its foot at `bottom`.
fn strip(draw: &mut DrawList, full: Rect, sprite: Sprite, bottom: f32, texel: f32, tint: Color) {
    let size = sprite.texels() * texel;
    for index in 0..=(full.width() / size.x) as u32 {
        let center = vec2((index as f32 + 0.5) * size.x, bottom - size.y / 2.0);
        draw.pixel_sprite(sprite.at(center, size.x).tinted(tint));
    }
}
