//! Seeded random numbers that are the same on every platform.

use crate::file::{Damaged, Reader, Writer};
use crate::hash::StateHasher;
use crate::math::{TAU, Vec2};
use rand_xoshiro::Xoshiro128PlusPlus;
use rand_xoshiro::rand_core::{Rng as _, SeedableRng};

/// One xoshiro128++ stream.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rng(Xoshiro128PlusPlus);

impl Rng {
    /// The stream called `name` of a game seeded with `seed`. Streams with different names are
    /// independent, so drawing more from one (the view's, say) never shifts another.
    pub fn stream(seed: u64, name: &str) -> Self {
        let mut hasher = StateHasher::default();
        hasher.uint(seed);
        hasher.bytes(name.as_bytes());
        Self(Xoshiro128PlusPlus::seed_from_u64(hasher.finish()))
    }

    /// 32 random bits.
    pub fn bits(&mut self) -> u32 {
        self.0.next_u32()
    }

    /// An unbiased integer in `0..bound`, or 0 if `bound` is 0.
    pub fn below(&mut self, bound: u32) -> u32 {
        loop {
            let wide = u64::from(self.bits()) * u64::from(bound);
            let low = wide as u32;
            if low >= bound || low >= bound.wrapping_neg() % bound {
                return (wide >> 32) as u32;
            }
        }
    }

    /// A float in `0.0..1.0`.
    pub fn unit(&mut self) -> f32 {
        (self.bits() >> 8) as f32 / (1 << 24) as f32
    }

    /// A float between `low` and `high`.
    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * self.unit()
    }

    /// True with the given probability.
    pub fn chance(&mut self, probability: f32) -> bool {
        self.unit() < probability
    }

    /// A vector of length 1.
    pub fn direction(&mut self) -> Vec2 {
        Vec2::from_angle(self.unit() * TAU)
    }

    /// One of `items`, which must not be empty.
    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> &'a T {
        &items[self.below(items.len() as u32) as usize]
    }

    /// Puts `items` in a random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last as u32 + 1) as usize);
        }
    }

    /// Adds the stream's position to a state hash.
    #[expect(clippy::should_implement_trait, reason = "`Hash` is not portable between targets")]
    pub fn hash(&self, hasher: &mut StateHasher) {
        hasher.bytes(&self.0.state());
    }

    /// Writes the stream's position.
    pub fn save(&self, out: &mut Writer) {
        out.value(&self.0.state());
    }

    /// Goes on from a [saved](Self::save) position.
    pub fn load(reader: &mut Reader<'_>) -> Result<Self, Damaged> {
        reader.value().map(|state| Self(Xoshiro128PlusPlus::from_seed(state)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn streams_repeat_by_seed_and_name() {
        let first = |seed, name| Rng::stream(seed, name).bits();
        assert_eq!(first(7, "rules"), first(7, "rules"));
        assert_ne!(first(7, "rules"), first(8, "rules"));
        assert_ne!(first(7, "rules"), first(7, "view"));
    }

    #[test]
    fn a_huge_bound_is_unbiased() {
        // Without rejection, half of the draws would be multiples of three.
        let mut rng = Rng::stream(1, "test");
        let multiples = (0..9000).filter(|_| rng.below(3 << 30).is_multiple_of(3)).count();
        assert!((2800..3200).contains(&multiples), "{multiples}");
        assert_eq!(rng.below(0), 0);
    }

    #[test]
    fn a_shuffle_moves_each_item_everywhere_equally() {
        let mut rng = Rng::stream(2, "test");
        let mut landed = [0; 4];
        for _ in 0..4000 {
            let mut items = [true, false, false, false];
            rng.shuffle(&mut items);
            landed[items.iter().position(|&marked| marked).unwrap()] += 1;
        }
        assert!(landed.iter().all(|count| (900..1100).contains(count)), "{landed:?}");
    }
}
