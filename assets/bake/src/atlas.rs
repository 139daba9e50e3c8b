//! Finds room for pictures in one texture.

use crate::Error;
use std::cmp::Reverse;

/// The largest texture that every GLES 3 and WebGL device takes.
pub const MAX_SIDE: usize = 2048;

/// Red, green, blue and alpha, row by row.
pub struct Image {
    pub width: usize,
    pub height: usize,
    pub pixels: Vec<[u8; 4]>,
}

/// Left, top, width and height in an atlas.
pub type Region = [usize; 4];

/// Packs pictures of `sizes` on shelves, each with a `border` so that filtering never picks up a
/// neighbour. Both sides of the result are powers of two, as WebGL 1 needs for mipmaps.
pub fn pack(sizes: &[[usize; 2]], border: usize) -> Result<([usize; 2], Vec<Region>), Error> {
    let layouts = (6..=MAX_SIDE.ilog2()).filter_map(|power| shelve(sizes, border, 1 << power));
    Ok(layouts
        .min_by_key(|&([width, height], _)| (width * height, width.max(height)))
        .ok_or(format!("the images do not fit in a {MAX_SIDE}×{MAX_SIDE} atlas"))?)
}

fn shelve(sizes: &[[usize; 2]], border: usize, width: usize) -> Option<([usize; 2], Vec<Region>)> {
    struct Shelf {
        top: usize,
        used: usize,
    }
    let framed = |side: usize| (side + 2 * border).next_multiple_of(border);
    let mut tallest_first: Vec<usize> = (0..sizes.len()).collect();
    tallest_first.sort_by_key(|&index| Reverse(sizes[index][1]));

    let (mut shelves, mut height) = (Vec::<Shelf>::new(), 0);
    let mut regions = vec![[0; 4]; sizes.len()];
    for index in tallest_first {
        let [columns, rows] = sizes[index];
        let fits = |shelf: &Shelf| shelf.used + framed(columns) <= width;
        if !shelves.iter().any(fits) {
            shelves.push(Shelf { top: height, used: 0 });
            height += framed(rows);
        }
        let shelf = shelves.iter_mut().find(|shelf| fits(shelf))?;
        regions[index] = [shelf.used + border, shelf.top + border, columns, rows];
        shelf.used += framed(columns);
    }
    (height <= MAX_SIDE).then(|| ([width, height.next_power_of_two()], regions))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn too_much_art_is_an_error() {
        assert!(pack(&[[MAX_SIDE, 1]], 1).is_err());
    }
}
