//! The sprites, and the colours that the player's settings give them.

use crate::rules::Power;
use crate::settings::{MAX_TIERS, TIER_COLORS};
use core::fmt::Display;
use pentacade_core::draw::{Color, DrawList, Sheet, Sprite, Stamp};
use pentacade_core::math::{Rect, Vec2};
use pentacade_core::settings::Settings;

include!(concat!(env!("OUT_DIR"), "/cover.rs"));
include!(concat!(env!("OUT_DIR"), "/sprites.rs"));

/// The sprites' outline.
pub const INK: Color = Color::hex(0x46243A);
pub const GOLD: Color = Color::hex(0xFFD23F);
pub const BERRY: Color = Color::hex(0xF0558F);
/// An item that has not been made yet.
pub const SILHOUETTE: Color = Color::hex(0xDCCBB0);
pub const WARNING: Color = Color::hex(0xF0524D);
pub const RAINBOW: [Color; 6] = [
    Color::hex(0xFF5D73),
    Color::hex(0xFF9F3E),
    Color::hex(0xFFE14D),
    Color::hex(0x6BDB6B),
    Color::hex(0x55B8FF),
    Color::hex(0xA983FF),
];

/// What each tier stands on. Five of them are shades of amber, so these tell them apart.
const TILE_COLORS: [u32; MAX_TIERS] =
    [0xFFF8E6, 0xCBF3A2, 0xFFC9E1, 0xFFEF8A, 0xFFBE96, 0xB5DDFF, 0x7FE0CC, 0xCDB0FF];

/// A sprite fills this share of its frame, if a whole-number scale comes near that.
const FILL: f32 = 0.88;
/// Rather than be smaller than this, it takes the whole frame.
const LEAST_FILL: f32 = 0.68;

/// For each tier, awake and blinking: the sprite, and the part that takes the tier's colour.
static FACES: [[[Sprite; 2]; 2]; MAX_TIERS] = [
    [[SEED, SEED_COAT], [SEED_BLINK, SEED_BLINK_COAT]],
    [[SPROUT, SPROUT_COAT], [SPROUT_BLINK, SPROUT_BLINK_COAT]],
    [[FLOWER, FLOWER_COAT], [FLOWER_BLINK, FLOWER_BLINK_COAT]],
    [[BEE, BEE_COAT], [BEE_BLINK, BEE_BLINK_COAT]],
    [[HONEY, HONEY_COAT], [HONEY_BLINK, HONEY_BLINK_COAT]],
    [[JAR, JAR_COAT], [JAR_BLINK, JAR_BLINK_COAT]],
    [[BEAR, BEAR_COAT], [BEAR_BLINK, BEAR_BLINK_COAT]],
    [[RAINBOW_BEAR, RAINBOW_BEAR_COAT], [RAINBOW_BEAR_BLINK, RAINBOW_BEAR_BLINK_COAT]],
];

/// One item, placed and posed.
#[derive(Clone, Copy)]
pub struct Item {
    pub tier: usize,
    pub center: Vec2,
    pub width: f32,
    pub stretch: Vec2,
    pub blinking: bool,
    /// Replaces its colours, as far as this is opaque.
    pub wash: Color,
}

impl Item {
    pub fn new(tier: usize, center: Vec2, width: f32) -> Self {
        Self { tier, center, width, stretch: Vec2::ONE, blinking: false, wash: Color::CLEAR }
    }

    /// In the middle of `frame`, at a whole-number scale.
    pub fn framed(tier: usize, frame: Rect, draw: &DrawList) -> Self {
        Self::new(tier, frame.center(), width_in(draw, frame.size().min_element()))
    }

    /// Faintly, where it is not yet.
    pub fn draw_ghost(self, draw: &mut DrawList, settings: &Settings) {
        let pen = draw.save();
        draw.fade(0.42);
        self.draw(draw, settings);
        draw.restore(pen);
    }

    pub fn draw(self, draw: &mut DrawList, settings: &Settings) {
        let [body, coat] = FACES[self.tier][usize::from(self.blinking)];
        let posed = |sprite: Sprite| sprite.at(self.center, self.width).stretched(self.stretch);
        draw.pixel_sprite(posed(body).washed(self.wash));
        // The drawn colours are richer than any tint.
        if is_recoloured(settings, self.tier) {
            let showing = 1.0 - f32::from(self.wash.0[3]) / 255.0;
            draw.pixel_sprite(posed(coat).tinted(tier_color(settings, self.tier).faded(showing)));
        }
    }
}

/// The whole-number width for an item in a frame of `side`.
pub fn width_in(draw: &DrawList, side: f32) -> f32 {
    let roomy = draw.pixel_scale(SEED, side * FILL);
    if roomy < side * LEAST_FILL { draw.pixel_scale(SEED, side) } else { roomy }
}

/// `sprite` in the middle of `frame`, at a whole-number scale.
pub fn framed(draw: &DrawList, sprite: Sprite, frame: Rect) -> Stamp {
    let tallness = sprite.texels().y / sprite.texels().x;
    sprite
        .at(frame.center(), draw.pixel_scale(sprite, frame.width().min(frame.height() / tallness)))
}

pub fn power_sprite(power: Power) -> Sprite {
    match power {
        Power::Shuffle => SHUFFLE,
        Power::Remove => SHOVEL,
        Power::Force => MAGNET,
    }
}

pub fn color(settings: &Settings, key: &str) -> Color {
    Color::hex(settings.whole(key) as u32)
}

pub fn tier_color(settings: &Settings, tier: usize) -> Color {
    Color::hex(settings.list("tier_colors")[tier] as u32)
}

pub fn tile_color(settings: &Settings, tier: usize) -> Color {
    match is_recoloured(settings, tier) {
        true => tier_color(settings, tier).lighter(0.65),
        false => Color::hex(TILE_COLORS[tier]),
    }
}

fn is_recoloured(settings: &Settings, tier: usize) -> bool {
    settings.list("tier_colors")[tier] != TIER_COLORS[tier]
}

pub fn tier_name(settings: &Settings, tier: usize) -> impl Display + Copy {
    settings.text("tier_names", tier)
}
