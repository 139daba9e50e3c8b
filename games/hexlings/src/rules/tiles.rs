//! The square grid that walls, sight, routes and the cloud's currents are worked out on.

use super::store::{Sink, Stored};
use super::tuning::TILE;
use alloc::boxed::Box;
use alloc::vec;
use core::ops::{Index, IndexMut};
use pentacade_core::file::{Damaged, Reader};
use pentacade_core::math::{Rect, Vec2, vec2};

/// Tiles across the world. With 256, every `u16` names a tile and no look-up is bounds-checked.
const SIDE: usize = 256;
pub const TILE_COUNT: usize = SIDE * SIDE;
/// The width and height of the world.
pub const WORLD: f32 = SIDE as f32 * TILE;
const WORDS: usize = TILE_COUNT / 64;

/// The steps to a tile's neighbours, those that share a side first.
pub const AROUND: [(i32, i32); 8] =
    [(1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (-1, 1), (1, -1), (-1, -1)];

/// A row in the high byte and a column in the low one. Steps wrap round the world, whose edge is
/// always solid rock.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tile(u16);

impl Tile {
    #[inline]
    pub fn new(column: u8, row: u8) -> Self {
        Self(u16::from_le_bytes([column, row]))
    }

    /// The tile under `point`, or the nearest if that is outside the world.
    #[inline]
    pub fn at(point: Vec2) -> Self {
        Self::new((point.x / TILE) as u8, (point.y / TILE) as u8)
    }

    /// Like [`at`](Self::at) but quicker, for a point inside the world.
    #[inline]
    pub fn under(point: Vec2) -> Self {
        let [column, row] = (point / TILE - 0.5).to_array().map(nearest_whole);
        Self::new(column as u8, row as u8)
    }

    /// Row by row, every tile that touches `area`.
    pub fn all_in(area: Rect) -> impl Iterator<Item = Self> {
        let ([left, top], [right, bottom]) =
            (Self::at(area.min).place(), Self::at(area.max).place());
        (top..=bottom).flat_map(move |row| (left..=right).map(move |column| Self::new(column, row)))
    }

    /// Its column and row.
    #[inline]
    pub fn place(self) -> [u8; 2] {
        self.0.to_le_bytes()
    }

    /// Its top left corner.
    #[inline]
    pub fn corner(self) -> Vec2 {
        let [column, row] = self.place();
        vec2(column.into(), row.into()) * TILE
    }

    #[inline]
    pub fn center(self) -> Vec2 {
        self.corner() + TILE / 2.0
    }

    #[inline]
    pub fn step(self, (right, down): (i32, i32)) -> Self {
        Self(self.0.wrapping_add((right + down * SIDE as i32) as u16))
    }
}

/// Its low 22 bits are those of the whole number nearest to `value`. A cast has to saturate, which
/// takes several times as long.
#[inline]
pub fn nearest_whole(value: f32) -> u32 {
    const ONE_IS_THE_LAST_BIT: f32 = 1.5 * (1 << 23) as f32;
    (value + ONE_IS_THE_LAST_BIT).to_bits()
}

/// The square that holds the circle of `radius` round `center`.
pub fn square(center: Vec2, radius: f32) -> Rect {
    Rect { min: center - radius, max: center + radius }
}

/// A value for every tile.
pub struct Tiles<T>(Box<[T; TILE_COUNT]>);

impl<T: Copy> Tiles<T> {
    pub fn new(value: T) -> Self {
        let values = vec![value; TILE_COUNT].into_boxed_slice().try_into();
        Self(values.unwrap_or_else(|_| unreachable!("the length is right")))
    }

    pub fn fill(&mut self, value: T) {
        self.0.fill(value);
    }
}

impl<T> Index<Tile> for Tiles<T> {
    type Output = T;

    #[inline]
    fn index(&self, tile: Tile) -> &T {
        &self.0[usize::from(tile.0)]
    }
}

impl<T> IndexMut<Tile> for Tiles<T> {
    #[inline]
    fn index_mut(&mut self, tile: Tile) -> &mut T {
        &mut self.0[usize::from(tile.0)]
    }
}

/// A bit for every tile.
pub struct TileSet(Box<[u64; WORDS]>);

impl TileSet {
    pub fn new() -> Self {
        Self(Box::new([0; WORDS]))
    }

    #[inline]
    pub fn has(&self, tile: Tile) -> bool {
        self.0[usize::from(tile.0 / 64)] >> (tile.0 % 64) & 1 == 1
    }

    #[inline]
    pub fn set(&mut self, tile: Tile, member: bool) {
        let word = &mut self.0[usize::from(tile.0 / 64)];
        *word = *word & !(1 << (tile.0 % 64)) | u64::from(member) << (tile.0 % 64);
    }

    /// Adds the tiles to the right of `first` that `bits` has, lowest first.
    #[inline]
    pub fn add_run(&mut self, first: Tile, bits: u16) {
        let (word, spread) = (usize::from(first.0 / 64), u128::from(bits) << (first.0 % 64));
        self.0[word] |= spread as u64;
        self.0[(word + 1) % WORDS] |= (spread >> 64) as u64;
    }

    pub fn add_all(&mut self, other: &Self) {
        self.0.iter_mut().zip(other.0.iter()).for_each(|(word, added)| *word |= added);
    }

    pub fn clear(&mut self) {
        self.0.fill(0);
    }
}

/// Only the words that have a bit set, each after its index.
impl Stored for TileSet {
    fn put(&self, out: &mut impl Sink) {
        let words = (0_u16..).zip(self.0.iter()).filter(|(_, word)| **word != 0);
        out.word(words.clone().count() as u32);
        for (index, &word) in words {
            index.put(out);
            out.word(word as u32);
            out.word((word >> 32) as u32);
        }
    }

    fn take(reader: &mut Reader<'_>) -> Result<Self, Damaged> {
        let mut set = Self::new();
        for _ in 0..reader.count(WORDS)? {
            let index = reader.within(..WORDS as u16)?;
            set.0[usize::from(index)] = reader.value()?;
        }
        Ok(set)
    }
}
