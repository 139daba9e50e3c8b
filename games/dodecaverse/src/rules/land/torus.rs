//! Places in a world that wraps both ways.

use alloc::vec::Vec;
use nanoserde::{DeBin, SerBin};

/// Clockwise from the east. Odd ones are diagonal.
pub const DIRECTIONS: [[i32; 2]; 8] =
    [[1, 0], [1, 1], [0, 1], [-1, 1], [-1, 0], [-1, -1], [0, -1], [1, -1]];

/// A tile. One that came from a file or a command may lie outside the world.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, SerBin, DeBin)]
pub struct Pos {
    pub x: i32,
    pub y: i32,
}

/// The world's extent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Torus {
    pub width: i32,
    pub height: i32,
}

#[inline]
fn wrap(value: i32, span: i32) -> i32 {
    if (0..span).contains(&value) { value } else { value.rem_euclid(span) }
}

impl Torus {
    pub fn holds(self, pos: Pos) -> bool {
        (0..self.width).contains(&pos.x) && (0..self.height).contains(&pos.y)
    }

    #[inline]
    pub fn offset(self, pos: Pos, [x, y]: [i32; 2]) -> Pos {
        Pos {
            x: wrap(pos.x.wrapping_add(x), self.width),
            y: wrap(pos.y.wrapping_add(y), self.height),
        }
    }

    /// The shortest way from one tile to another.
    #[inline]
    pub fn delta(self, from: Pos, to: Pos) -> [i32; 2] {
        let along = |from: i32, to: i32, span: i32| {
            wrap(to.wrapping_sub(from).wrapping_add(span / 2), span) - span / 2
        };
        [along(from.x, to.x, self.width), along(from.y, to.y, self.height)]
    }

    /// In steps, diagonal ones included.
    #[inline]
    pub fn distance(self, from: Pos, to: Pos) -> u32 {
        let [x, y] = self.delta(from, to);
        x.unsigned_abs().max(y.unsigned_abs())
    }

    pub fn neighbours(self, pos: Pos) -> impl Iterator<Item = Pos> + Clone {
        DIRECTIONS.into_iter().map(move |step| self.offset(pos, step))
    }

    /// The tiles exactly `radius` steps away.
    pub fn ring(self, center: Pos, radius: u32) -> impl Iterator<Item = Pos> + Clone {
        let radius = radius as i32;
        (0..(8 * radius).max(1)).map(move |index| {
            // Taking the sides in turn spreads out whatever goes through a ring in order.
            let along = index / 4 - radius;
            let sides = [[along, -radius], [radius, along], [-along, radius], [-radius, -along]];
            self.offset(center, sides[index as usize % 4])
        })
    }

    /// The tiles within `radius` steps, nearest first.
    pub fn square(self, center: Pos, radius: u32) -> impl Iterator<Item = Pos> + Clone {
        (0..=radius).flat_map(move |radius| self.ring(center, radius))
    }

    /// The same, with the corners rounded off.
    pub fn disc(self, center: Pos, radius: u32) -> impl Iterator<Item = Pos> + Clone {
        self.square(center, radius).filter(move |&pos| self.is_in_disc(center, radius, pos))
    }

    pub fn is_in_disc(self, center: Pos, radius: u32, pos: Pos) -> bool {
        let [x, y] = self.delta(center, pos).map(i64::from);
        x * x + y * y <= i64::from(radius) * (i64::from(radius) + 1)
    }
}
