//! A hash of game state that is the same on every platform.

use crate::math::Vec2;

/// Folds named fields, in the caller's order, into 64 bits. Not cryptographic.
///
/// It has no `usize` method and takes no raw memory, since both differ between targets.
#[derive(Clone, Debug)]
pub struct StateHasher(u64);

impl Default for StateHasher {
    fn default() -> Self {
        Self(u64::from_be_bytes(*b"Pentacad"))
    }
}

impl StateHasher {
    /// Adds an unsigned integer or a flag.
    pub fn uint(&mut self, value: impl Into<u64>) {
        // Each step is a bijection, so changing any one word always changes the hash.
        let mixed = (self.0 ^ value.into()).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        self.0 = (mixed ^ (mixed >> 29)).wrapping_add(1);
    }

    /// Adds a signed integer.
    pub fn int(&mut self, value: impl Into<i64>) {
        self.uint(value.into() as u64);
    }

    /// Adds a float's bits. Debug builds reject NaN, whose bits differ between platforms.
    pub fn float(&mut self, value: f32) {
        debug_assert!(!value.is_nan(), "NaN in hashed state");
        self.uint(value.to_bits());
    }

    /// Adds both coordinates.
    pub fn vec2(&mut self, value: Vec2) {
        self.float(value.x);
        self.float(value.y);
    }

    /// Adds bytes and their number.
    pub fn bytes(&mut self, bytes: &[u8]) {
        self.uint(bytes.len() as u64);
        for chunk in bytes.chunks(8) {
            let mut word = [0; 8];
            word[..chunk.len()].copy_from_slice(chunk);
            self.uint(u64::from_le_bytes(word));
        }
    }

    /// The hash of everything added so far.
    pub fn finish(&self) -> u64 {
        let mixed = (self.0 ^ (self.0 >> 32)).wrapping_mul(0xD6E8_FEB8_6659_FD93);
        mixed ^ (mixed >> 32)
    }
}

/// The hash of `bytes` alone.
pub(crate) fn hash_bytes(bytes: &[u8]) -> u64 {
    let mut hasher = StateHasher::default();
    hasher.bytes(bytes);
    hasher.finish()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn order_length_and_every_bit_count() {
        assert_ne!(hash_bytes(b"ab"), hash_bytes(b"ba"));
        assert_ne!(hash_bytes(&[0; 3]), hash_bytes(&[0; 4]));
        for bit in 0..20 * 8 {
            let mut bytes = [0; 20];
            bytes[bit / 8] = 1 << (bit % 8);
            assert_ne!(hash_bytes(&bytes), hash_bytes(&[0; 20]));
        }
    }

    #[test]
    #[cfg(debug_assertions)]
    #[should_panic(expected = "NaN in hashed state")]
    fn nan_is_a_bug() {
        StateHasher::default().float(f32::NAN);
    }
}
