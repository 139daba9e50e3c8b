//! Colours.

use crate::math::lerp;

/// sRGB with straight alpha.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(transparent)]
pub struct Color(pub [u8; 4]);

#[allow(missing_docs)]
impl Color {
    pub const WHITE: Self = Self::hex(0xFF_FFFF);
    pub const BLACK: Self = Self::hex(0);
    pub const CLEAR: Self = Self([0; 4]);
}

impl Color {
    /// The opaque colour `0xRRGGBB`.
    pub const fn hex(rgb: u32) -> Self {
        let [_, red, green, blue] = rgb.to_be_bytes();
        Self([red, green, blue, 255])
    }

    /// With its alpha multiplied by `opacity`.
    pub const fn faded(self, opacity: f32) -> Self {
        let [red, green, blue, alpha] = self.0;
        Self([red, green, blue, (alpha as f32 * opacity + 0.5) as u8])
    }

    /// The colour `t` of the way to `other`.
    pub fn mix(self, other: Self, t: f32) -> Self {
        let t = t.clamp(0.0, 1.0);
        Self(core::array::from_fn(|i| (lerp(self.0[i].into(), other.0[i].into(), t) + 0.5) as u8))
    }

    /// Near black or white, whichever is easier to read on it.
    pub fn ink(self) -> Self {
        let [red, green, blue, _] = self.0.map(u32::from);
        if 3 * red + 6 * green + blue > 1500 { Self::hex(0x221A22) } else { Self::WHITE }
    }

    /// Mixed with white.
    pub fn lighter(self, amount: f32) -> Self {
        self.mix(Self([255, 255, 255, self.0[3]]), amount)
    }

    /// Mixed with black.
    pub fn darker(self, amount: f32) -> Self {
        self.mix(Self([0, 0, 0, self.0[3]]), amount)
    }
}
