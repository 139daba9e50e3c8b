//! The sprites, and the colours that go with them.

use crate::rules::ERAS;
use pentacade_core::draw::{Color, Sheet, Sprite};

include!(concat!(env!("OUT_DIR"), "/cover.rs"));
include!(concat!(env!("OUT_DIR"), "/sprites.rs"));

pub const INK: Color = Color::hex(0x1D1A24);
pub const GOLD: Color = Color::hex(0xFFD23F);
pub const GEM: Color = Color::hex(0xFF5FC8);
pub const DANGER: Color = Color::hex(0xFF4D4D);
pub const SAFE: Color = Color::hex(0x5FE06B);

/// How one era looks.
pub struct Costume {
    pub body: Sprite,
    pub hand: Sprite,
    pub weapon: Sprite,
    pub weapon_name: &'static str,
    /// For its swing, its sparks and its name.
    pub color: Color,
}

const fn costume(sprites: [Sprite; 3], weapon_name: &'static str, color: u32) -> Costume {
    let [body, hand, weapon] = sprites;
    Costume { body, hand, weapon, weapon_name, color: Color::hex(color) }
}

pub static COSTUMES: [Costume; ERAS] = [
    costume([BODY_1, HAND_1, WEAPON_1], "Wooden club", 0xF2CB9B),
    costume([BODY_2, HAND_2, WEAPON_2], "Bronze sword", 0xFFB457),
    costume([BODY_3, HAND_3, WEAPON_3], "Iron sword", 0xD5DEE8),
    costume([BODY_4, HAND_4, WEAPON_4], "Longsword", 0x8FB8FF),
    costume([BODY_5, HAND_5, WEAPON_5], "Rapier", 0xD3A1FF),
    costume([BODY_6, HAND_6, WEAPON_6], "Saw blade", 0xFF8A47),
    costume([BODY_7, HAND_7, WEAPON_7], "Energy blade", 0x57EDFF),
];

/// The era whose weapon has a spinning disc.
pub const SAW_ERA: usize = 5;
/// The era that glows.
pub const NEON_ERA: usize = 6;
