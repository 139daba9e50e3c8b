//! The values of the format, as bytes.

use pentacade_paint::format::UNITS;
use resvg::tiny_skia::Transform;

#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Stream(pub Vec<u8>);

impl Stream {
    pub fn bytes(&mut self, bytes: &[u8]) {
        self.0.extend(bytes);
    }

    pub fn counts(&mut self, counts: &[usize]) {
        for mut count in counts.iter().copied() {
            while count >= 0x80 {
                self.0.push(count as u8 | 0x80);
                count >>= 7;
            }
            self.0.push(count as u8);
        }
    }

    pub fn integer(&mut self, integer: i32) {
        self.counts(&[((integer << 1) ^ (integer >> 31)) as u32 as usize]);
    }

    /// Each in the coarsest unit that is as exact as the finest.
    pub fn numbers(&mut self, numbers: &[f32]) {
        let finest = UNITS.len() - 1;
        for number in numbers {
            let fits = |unit: &f32| ((number / unit).round() * unit - number).abs() < UNITS[finest];
            let index = UNITS.iter().position(fits).unwrap_or(finest);
            self.integer(((number / UNITS[index]).round() as i32) << 2 | index as i32);
        }
    }

    pub fn transform(&mut self, Transform { sx, ky, kx, sy, tx, ty }: Transform) {
        self.numbers(&[sx, ky, kx, sy, tx, ty]);
    }
}
