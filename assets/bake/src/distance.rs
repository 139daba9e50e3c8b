//! Signed distance fields, which keep one-colour shapes sharp at any size.

use crate::atlas::Image;
use resvg::tiny_skia::Pixmap;

/// Shapes are rasterised this much larger than their field. Odd, so that samples are centred.
pub const OVERSAMPLE: usize = 5;
/// How many texels the field reaches on each side of an edge.
pub const SPREAD: usize = 5;

/// The field of an oversampled shape: 128 on its edge, more inside.
pub fn field(shape: &Pixmap) -> Image<1> {
    let stride = shape.width() as usize;
    let inside: Vec<bool> = shape.pixels().iter().map(|pixel| pixel.alpha() >= 128).collect();
    let (width, height) = (stride / OVERSAMPLE, shape.height() as usize / OVERSAMPLE);
    let reach = SPREAD * OVERSAMPLE + 1;

    let mut pixels = Vec::with_capacity(width * height);
    for y in (0..height).map(|row| row * OVERSAMPLE + OVERSAMPLE / 2) {
        // How far each pixel of this row is, straight up or down, from one of the other kind.
        let differs = |x: usize, other_y: usize| {
            inside.get(other_y * stride + x).is_some_and(|&other| other != inside[y * stride + x])
        };
        let vertical: Vec<usize> = (0..stride)
            .map(|x| (1..reach).find(|&d| differs(x, y + d) || differs(x, y.saturating_sub(d))))
            .map(|found| found.unwrap_or(reach))
            .collect();

        let row = &inside[y * stride..][..stride];
        for x in (0..width).map(|column| column * OVERSAMPLE + OVERSAMPLE / 2) {
            let mut nearest = reach * reach;
            for other in x.saturating_sub(reach)..(x + reach).min(stride) {
                let rise = if row[other] == row[x] { vertical[other] } else { 0 };
                nearest = nearest.min(other.abs_diff(x).pow(2) + rise * rise);
            }
            let to_edge = ((nearest as f32).sqrt() - 0.5) / (SPREAD * OVERSAMPLE) as f32;
            pixels.push([(128.0 + 127.5 * if row[x] { to_edge } else { -to_edge }) as u8]);
        }
    }
    Image { width, height, pixels }
}

#[cfg(test)]
mod tests {
    use super::*;
    use resvg::tiny_skia::{FillRule, Paint, PathBuilder, Transform};

    #[test]
    fn a_circles_field_is_the_distance_to_its_rim() {
        let scale = OVERSAMPLE as f32;
        let mut shape = crate::svg::canvas(32 * OVERSAMPLE, 32 * OVERSAMPLE).unwrap();
        let circle = PathBuilder::from_circle(16.0, 16.0, 9.0).unwrap();
        let enlarge = Transform::from_scale(scale, scale);
        shape.fill_path(&circle, &Paint::default(), FillRule::Winding, enlarge, None);
        for (index, [value]) in field(&shape).pixels.into_iter().enumerate() {
            let (x, y) = ((index % 32) as f32 - 15.5, (index / 32) as f32 - 15.5);
            let expected = (9.0 - (x * x + y * y).sqrt()).clamp(-5.0, 5.0);
            let found = (f32::from(value) - 127.5) / 127.5 * SPREAD as f32;
            assert!((found - expected).abs() < 0.2, "{found} for {expected} at {x}, {y}");
        }
    }
}
