//! A Gaussian blur, as three box blurs each way.

use crate::Texel;
use crate::layer::Layer;

const PASSES: usize = 3;
/// Bits below a channel's own, so that faint light is not rounded away between passes.
const FRACTION_BITS: u32 = 7;
/// A box's weights add up to 1 shifted left by this.
const WEIGHT_BITS: u32 = 16;

type Sample = [u32; 4];

/// A box of `2 * radius + 1` samples, and a lighter one at each end, which lets it have any
/// variance.
#[derive(Clone, Copy)]
pub struct Blur {
    radius: usize,
    weight: u32,
    end_weight: u32,
}

impl Blur {
    pub fn new(deviation: f32) -> Self {
        let variance = deviation * deviation / PASSES as f32;
        let radius = (((12.0 * variance + 1.0).sqrt() - 1.0) / 2.0).floor();
        let (width, beyond) = (2.0 * radius + 1.0, radius + 1.0);
        let end = width * (variance - radius * beyond / 3.0) / (2.0 * (beyond * beyond - variance));
        let weight = (1 << WEIGHT_BITS) as f32 / (width + 2.0 * end);
        Self { radius: radius as usize, weight: weight as u32, end_weight: (weight * end) as u32 }
    }

    /// How far it spreads a texel.
    pub fn reach(&self) -> usize {
        PASSES * (self.radius + 1)
    }

    /// The picture's edges are taken to go on for ever.
    pub fn apply(&self, layer: &mut Layer, size @ [width, _]: [usize; 2]) {
        if layer.painted.is_empty() {
            return;
        }
        let area = layer.painted.grown(self.reach(), size);
        let mut samples = Vec::new();
        for y in layer.painted.top..layer.painted.bottom {
            let row = &mut layer.texels[y * width + area.left..];
            self.line(row, area.right - area.left, 1, &mut samples);
        }
        for x in area.left..area.right {
            let column = &mut layer.texels[area.top * width + x..];
            self.line(column, area.bottom - area.top, width, &mut samples);
        }
        layer.painted = area;
    }

    /// Blurs `count` texels that lie `step` apart.
    fn line(&self, texels: &mut [Texel], count: usize, step: usize, samples: &mut Vec<Sample>) {
        samples.clear();
        samples.extend((0..count + 2 * self.reach()).map(|index| {
            let texel = texels[index.saturating_sub(self.reach()).min(count - 1) * step];
            texel.map(|channel| u32::from(channel) << FRACTION_BITS)
        }));
        for _ in 0..PASSES {
            self.pass(samples);
        }
        for (texel, sample) in texels.iter_mut().step_by(step).zip(samples) {
            *texel = sample.map(|it| ((it + (1 << (FRACTION_BITS - 1))) >> FRACTION_BITS) as u8);
        }
    }

    /// Leaves only the samples whose box was whole.
    fn pass(&self, samples: &mut Vec<Sample>) {
        let span = 2 * (self.radius + 1);
        let mut sum = [0; 4];
        for sample in &samples[..span] {
            sum = std::array::from_fn(|channel| sum[channel] + sample[channel]);
        }
        let count = samples.len() - span;
        for index in 0..count {
            let (first, last) = (samples[index], samples[index + span]);
            samples[index] = std::array::from_fn(|channel| {
                let (inner, ends) = (sum[channel] - first[channel], first[channel] + last[channel]);
                sum[channel] = inner + last[channel];
                (inner * self.weight + ends * self.end_weight) >> WEIGHT_BITS
            });
        }
        samples.truncate(count);
    }
}
