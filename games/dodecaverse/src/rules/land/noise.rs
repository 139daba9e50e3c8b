//! Random numbers that depend on a place, and not on what was asked before.

use pentacade_core::math::{Vec2, ease, floor, lerp};

/// One layer of the world's randomness.
#[derive(Clone, Copy)]
pub struct Noise(u64);

impl Noise {
    pub fn new(seed: u64) -> Self {
        Self(mix(seed))
    }

    /// An independent layer.
    pub fn layer(self, number: u32) -> Self {
        Self(mix(self.0 ^ u64::from(number).wrapping_mul(0xA24B_AED4_963E_E407)))
    }

    pub fn bits(self, x: i32, y: i32) -> u32 {
        (mix(self.0 ^ (u64::from(x as u32) << 32 | u64::from(y as u32))) >> 32) as u32
    }

    /// From 0 to 1.
    pub fn unit(self, x: i32, y: i32) -> f32 {
        (self.bits(x, y) >> 8) as f32 / (1 << 24) as f32
    }

    /// From 0 to 1, in hills about `width` across.
    pub fn smooth(self, point: Vec2, width: f32) -> f32 {
        let point = point / width;
        let (left, top) = (floor(point.x), floor(point.y));
        let (x, y, across) = (left as i32, top as i32, ease::smooth(point.x - left));
        let row = |y| lerp(self.unit(x, y), self.unit(x + 1, y), across);
        lerp(row(y), row(y + 1), ease::smooth(point.y - top))
    }

    /// The same, with smaller hills upon those.
    pub fn rough(self, point: Vec2, width: f32) -> f32 {
        let fine = Self(!self.0).smooth(point, width * 0.42);
        lerp(self.smooth(point, width), fine, 0.33)
    }
}

fn mix(value: u64) -> u64 {
    let value = (value ^ value >> 31).wrapping_add(1).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    let value = (value ^ value >> 29).wrapping_mul(0xD6E8_FEB8_6659_FD93);
    value ^ value >> 32
}
