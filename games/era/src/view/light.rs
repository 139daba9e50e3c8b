//! The light on the land, which follows the player's era from a clear morning to a neon night.

use crate::rules::ERAS;
use pentacade_core::draw::{Color, Stamp};
use pentacade_core::math::lerp;

const fn light(color: u32, strength: f32) -> Light {
    Light { color: Color::hex(color), strength }
}

/// Morning, a golden noon, mist, deep summer, sunset, smog and night.
const LIGHTS: [Light; ERAS] = [
    light(0xF5CE4A, 0.0),
    light(0xF5CE4A, 0.14),
    light(0x4A86B0, 0.22),
    light(0x0E6045, 0.26),
    light(0xE8806E, 0.24),
    light(0x3E2C20, 0.44),
    light(0x101848, 0.6),
];

/// A colour laid over the scenery. Warriors and pickups keep their own, and so stand out.
#[derive(Clone, Copy)]
pub struct Light {
    color: Color,
    strength: f32,
}

impl Light {
    /// `era` has a fraction while one light gives way to the next.
    pub fn of(era: f32) -> Self {
        let earlier = (era as usize).min(ERAS - 2);
        let (from, to, share) = (LIGHTS[earlier], LIGHTS[earlier + 1], era - earlier as f32);
        Self {
            color: from.color.mix(to.color, share),
            strength: lerp(from.strength, to.strength, share),
        }
    }

    /// For what stands in the way, which must not sink into the ground.
    pub fn halved(self) -> Self {
        Self { strength: self.strength / 2.0, ..self }
    }

    pub fn on(self, stamp: Stamp) -> Stamp {
        stamp.washed(self.color.faded(self.strength))
    }

    pub fn on_color(self, color: Color) -> Color {
        color.mix(self.color, self.strength)
    }
}
