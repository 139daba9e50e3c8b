//! The discs that the contenders index.

use pentacade_core::math::{PI, Rect, Vec2, sqrt, vec2};
use pentacade_core::rng::Rng;
use pentacade_core::spatial::Disc;

/// The radius of most discs.
pub const RADIUS: f32 = 5.0;
/// The discs' area as a share of the arena's.
const COVER: f32 = 0.25;
const CLUMP_COVER: f32 = 2.0;

/// Discs strewn evenly over a square. A disc's id is its index.
pub struct Scene {
    pub bounds: Rect,
    pub discs: Vec<Disc<u32>>,
}

impl Scene {
    /// All of one size.
    pub fn uniform(count: u32, seed: u64) -> Self {
        Self::strewn(count, seed, |_| RADIUS)
    }

    /// One in 20 is three times as wide as usual, and one in 2,000 thirty times.
    pub fn mixed(count: u32, seed: u64) -> Self {
        Self::strewn(count, seed, |id| match id % 2000 {
            0 => 30.0 * RADIUS,
            1..=100 => 3.0 * RADIUS,
            _ => RADIUS,
        })
    }

    /// Half of them are in one square in the middle, which they cover twice over.
    pub fn clumped(count: u32, seed: u64) -> Self {
        let mut scene = Self::uniform(count, seed);
        let (middle, shrink) = (scene.bounds.center(), sqrt(COVER / 2.0 / CLUMP_COVER));
        for disc in scene.discs.iter_mut().step_by(2) {
            disc.center = middle + (disc.center - middle) * shrink;
        }
        scene
    }

    fn strewn(count: u32, seed: u64, radius: fn(u32) -> f32) -> Self {
        let area: f32 = (0..count).map(|id| PI * radius(id) * radius(id)).sum();
        let bounds = Rect::new(Vec2::ZERO, Vec2::splat(sqrt(area / COVER)));
        let centers = (0..count).zip(points(bounds, seed));
        let discs = centers.map(|(id, center)| Disc { id, center, radius: radius(id) });
        Self { bounds, discs: discs.collect() }
    }
}

/// Endless random points within `bounds`.
pub fn points(bounds: Rect, seed: u64) -> impl Iterator<Item = Vec2> {
    let mut rng = Rng::stream(seed, "scene");
    std::iter::repeat_with(move || bounds.min + bounds.size() * vec2(rng.unit(), rng.unit()))
}
