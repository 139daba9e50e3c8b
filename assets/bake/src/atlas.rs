//! Packs images into one texture.

use crate::Error;
use std::cmp::Reverse;
use std::path::Path;

/// The largest texture that every GLES 3 and WebGL device takes.
pub const MAX_SIDE: usize = 2048;

/// Pixels of `N` bytes each, row by row.
pub struct Image<const N: usize> {
    pub width: usize,
    pub height: usize,
    pub pixels: Vec<[u8; N]>,
}

/// Left, top, width and height in an atlas.
pub type Region = [usize; 4];

/// Packs `images` on shelves, each framed by `border` copies of its edge pixels so that filtering
/// never picks up a neighbour. Both sides are powers of two, as WebGL 1 needs for mipmaps.
pub fn pack<const N: usize>(
    images: &[&Image<N>],
    border: usize,
) -> Result<(Image<N>, Vec<Region>), Error> {
    let layouts = (6..=MAX_SIDE.ilog2()).filter_map(|power| shelve(images, border, 1 << power));
    let (width, height, regions) = layouts
        .min_by_key(|&(width, height, _)| (width * height, width.max(height)))
        .ok_or(format!("the images do not fit in a {MAX_SIDE}×{MAX_SIDE} atlas"))?;

    let mut pixels = vec![[0; N]; width * height];
    for (image, &[left, top, ..]) in images.iter().zip(&regions) {
        for y in 0..image.height + 2 * border {
            let source_row = y.saturating_sub(border).min(image.height - 1) * image.width;
            for x in 0..image.width + 2 * border {
                let source = source_row + x.saturating_sub(border).min(image.width - 1);
                pixels[(top + y - border) * width + left + x - border] = image.pixels[source];
            }
        }
    }
    Ok((Image { width, height, pixels }, regions))
}

fn shelve<const N: usize>(
    images: &[&Image<N>],
    border: usize,
    width: usize,
) -> Option<(usize, usize, Vec<Region>)> {
    struct Shelf {
        top: usize,
        used: usize,
    }
    let framed = |side: usize| (side + 2 * border).next_multiple_of(border);
    let mut tallest_first: Vec<usize> = (0..images.len()).collect();
    tallest_first.sort_by_key(|&index| Reverse(images[index].height));

    let (mut shelves, mut height) = (Vec::<Shelf>::new(), 0);
    let mut regions = vec![[0; 4]; images.len()];
    for index in tallest_first {
        let image = images[index];
        let fits = |shelf: &Shelf| shelf.used + framed(image.width) <= width;
        if !shelves.iter().any(fits) {
            shelves.push(Shelf { top: height, used: 0 });
            height += framed(image.height);
        }
        let shelf = shelves.iter_mut().find(|shelf| fits(shelf))?;
        regions[index] = [shelf.used + border, shelf.top + border, image.width, image.height];
        shelf.used += framed(image.width);
    }
    (height <= MAX_SIDE).then(|| (width, height.next_power_of_two(), regions))
}

impl<const N: usize> Image<N> {
    /// Writes a PNG: grey for one byte a pixel, RGBA for four.
    pub fn save(&self, path: &Path) -> Result<(), Error> {
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, self.width as u32, self.height as u32);
        encoder.set_color(if N == 1 { png::ColorType::Grayscale } else { png::ColorType::Rgba });
        let mut writer = encoder.write_header()?;
        writer.write_image_data(self.pixels.as_flattened())?;
        writer.finish()?;
        Ok(std::fs::write(path, file)?)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn flat(width: usize, height: usize, value: u8) -> Image<1> {
        Image { width, height, pixels: vec![[value]; width * height] }
    }

    #[test]
    fn every_image_and_its_border_survive_packing() {
        let images: Vec<_> =
            (1..40).map(|n| flat(n * 7 % 50 + 1, n * 13 % 60 + 1, n as u8)).collect();
        let (atlas, regions) = pack(&images.iter().collect::<Vec<_>>(), 2).unwrap();
        assert!(atlas.width.is_power_of_two() && atlas.height.is_power_of_two());
        for (image, [left, top, width, height]) in images.iter().zip(regions) {
            for y in top - 2..top + height + 2 {
                let row = &atlas.pixels[y * atlas.width..][left - 2..left + width + 2];
                assert!(row.iter().all(|&pixel| pixel == image.pixels[0]));
            }
        }
    }

    #[test]
    fn too_much_art_is_an_error() {
        assert!(pack(&[&flat(MAX_SIDE, 1, 0)], 1).is_err());
    }
}
