//! Texels, and the arithmetic that lays some over others.

use crate::Texel;
use crate::geometry::Area;

/// As large as the picture, and clear outside its `painted` area.
pub struct Layer {
    pub texels: Vec<Texel>,
    pub painted: Area,
}

/// `texel` times `opacity` out of 255, rounded, two channels at a time.
pub fn faded(texel: Texel, opacity: u8) -> Texel {
    const PAIR: u32 = 0x00FF_00FF;
    let scale = |pair: u32| {
        let product = (pair & PAIR) * u32::from(opacity) + 0x0080_0080;
        ((product + ((product >> 8) & PAIR)) >> 8) & PAIR
    };
    let word = u32::from_le_bytes(texel);
    (scale(word) | scale(word >> 8) << 8).to_le_bytes()
}

/// No channel can carry into the next, as none is above its alpha.
pub fn over(top: Texel, bottom: Texel) -> Texel {
    let showing = faded(bottom, !top[3]);
    (u32::from_le_bytes(top) + u32::from_le_bytes(showing)).to_le_bytes()
}

pub fn premultiplied([red, green, blue, alpha]: [u8; 4]) -> Texel {
    faded([red, green, blue, u8::MAX], alpha)
}

/// Luminance, with the weights of SVG's masks out of 256.
pub fn brightness([red, green, blue, _]: Texel) -> u8 {
    ((54 * u32::from(red) + 183 * u32::from(green) + 19 * u32::from(blue) + 128) >> 8) as u8
}
