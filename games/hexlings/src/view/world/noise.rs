//! Soft, endless, cloudy noise for the fog.

use alloc::boxed::Box;
use pentacade_core::math::{Vec2, ease, lerp};
use pentacade_core::rng::Rng;

const SIDE: usize = 64;
/// The width in samples of each layer's blobs, and its share of the whole.
const LAYERS: [(usize, f32); 3] = [(16, 0.5), (8, 0.32), (4, 0.18)];

pub struct Noise(Box<[f32; SIDE * SIDE]>);

impl Noise {
    pub fn new(rng: &mut Rng) -> Self {
        let mut samples = Box::new([0.0; SIDE * SIDE]);
        for (width, share) in LAYERS {
            let knots: [f32; 256] = core::array::from_fn(|_| rng.unit());
            let across = SIDE / width;
            for (index, sample) in samples.iter_mut().enumerate() {
                let (x, y) = (index % SIDE, index / SIDE);
                let knot = |right, down| {
                    knots[(y / width + down) % across * across + (x / width + right) % across]
                };
                let within = |at: usize| ease::smooth((at % width) as f32 / width as f32);
                let row = |down| lerp(knot(0, down), knot(1, down), within(x));
                *sample += share * lerp(row(0), row(1), within(y));
            }
        }
        Self(samples)
    }

    /// From 0 to 1, mostly near the middle. `point` is in samples and must not be negative.
    #[inline]
    pub fn at(&self, point: Vec2) -> f32 {
        let (x, y) = (point.x as u32, point.y as u32);
        let sample =
            |right, down| self.0[(y as usize + down) % SIDE * SIDE + (x as usize + right) % SIDE];
        let row = |down| lerp(sample(0, down), sample(1, down), point.x - x as f32);
        lerp(row(0), row(1), point.y - y as f32)
    }
}
