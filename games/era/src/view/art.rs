//! The sprites, and the colours that go with them.

use crate::rules::{BossKind, ERAS, MAX_PLAYERS, Power};
use pentacade_core::draw::{Color, Sheet, Sprite};

include!(concat!(env!("OUT_DIR"), "/cover.rs"));
include!(concat!(env!("OUT_DIR"), "/logo.rs"));
include!(concat!(env!("OUT_DIR"), "/sprites.rs"));

pub const INK: Color = Color::hex(0x1D1A24);
pub const GOLD: Color = Color::hex(0xFFD23F);
pub const GEM: Color = Color::hex(0xFF5FC8);
pub const DANGER: Color = Color::hex(0xFF4D4D);
pub const SAFE: Color = Color::hex(0x5FE06B);

/// The ring, the name and the arrow of each player.
pub const PLAYER_COLORS: [Color; MAX_PLAYERS] = [GOLD, Color::hex(0x6FD3FF)];

/// How one era looks.
pub struct Costume {
    pub body: Sprite,
    pub hand: Sprite,
    pub weapon: Sprite,
    pub weapon_name: &'static str,
    /// What the weapon does in Conquest.
    pub knack: &'static str,
    /// For its swing, its sparks and its name.
    pub color: Color,
}

const fn costume(
    sprites: [Sprite; 3],
    [weapon_name, knack]: [&'static str; 2],
    color: u32,
) -> Costume {
    let [body, hand, weapon] = sprites;
    Costume { body, hand, weapon, weapon_name, knack, color: Color::hex(color) }
}

pub static COSTUMES: [Costume; ERAS] = [
    costume([BODY_1, HAND_1, WEAPON_1], ["Wooden club", "knocks foes flying"], 0xF2CB9B),
    costume([BODY_2, HAND_2, WEAPON_2], ["Bronze sword", "strikes twice as often"], 0xFFB457),
    costume([BODY_3, HAND_3, WEAPON_3], ["Iron sword", "cleaves all in front of you"], 0xD5DEE8),
    costume([BODY_4, HAND_4, WEAPON_4], ["Longsword", "sweeps all round you"], 0x8FB8FF),
    costume([BODY_5, HAND_5, WEAPON_5], ["Rapier", "lunges from afar"], 0xD3A1FF),
    costume([BODY_6, HAND_6, WEAPON_6], ["Saw blade", "grinds without a pause"], 0xFF8A47),
    costume([BODY_7, HAND_7, WEAPON_7], ["Energy blade", "throws a piercing arc"], 0x57EDFF),
];

/// The era whose weapon has a spinning disc.
pub const SAW_ERA: usize = 5;
/// The era that glows.
pub const NEON_ERA: usize = 6;

/// How a power-up or a boss looks, and what it is called.
pub struct Emblem {
    pub sprite: Sprite,
    pub name: &'static str,
    /// A few words on what it does.
    pub about: &'static str,
    pub color: Color,
}

const fn emblem(sprite: Sprite, name: &'static str, about: &'static str, color: u32) -> Emblem {
    Emblem { sprite, name, about, color: Color::hex(color) }
}

impl Power {
    pub(super) fn emblem(self) -> Emblem {
        match self {
            Self::Speed => emblem(POWER_SPEED, "Speed", "Outrun anyone", 0xFFE066),
            Self::Shield => emblem(POWER_SHIELD, "Shield", "Nothing can hurt you", 0x7FB0FF),
            Self::Magnet => emblem(POWER_MAGNET, "Magnet", "XP flies to you", 0xC996FF),
            Self::Fury => emblem(POWER_FURY, "Fury", "Double damage", 0xFF6B5E),
            Self::Mend => emblem(POWER_MEND, "Mend", "Health returns fast", 0x6BF08A),
        }
    }
}

impl BossKind {
    pub(super) fn emblem(self) -> Emblem {
        match self {
            Self::Mammoth => emblem(MAMMOTH, "Old Tusk", "Lure its charge into a rock", 0xF0B070),
            Self::Colossus => {
                emblem(COLOSSUS, "The Colossus", "Back off when it lifts its fists", 0xFFC65C)
            }
            Self::Bombard => {
                emblem(BOMBARD, "The Bombard", "Keep moving under its shells", 0xFF8A70)
            }
        }
    }
}
