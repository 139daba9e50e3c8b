//! Pictures that a view paints texel by texel in each frame: fog, trails, a map.

use super::quad::{Mode, Quad, Texture};
use super::{Color, DrawList};
use crate::math::Rect;
use alloc::vec::Vec;
use arrayvec::ArrayVec;

/// The most rasters in a frame, and the most texels in all of them. One beyond either is dropped.
pub const MAX_RASTERS: usize = 4;
const MAX_TEXELS: usize = 1 << 20;

/// Rows of RGBA with premultiplied alpha, top first. Colour with no alpha adds light.
#[derive(Clone, Copy, Debug)]
pub struct Raster<'a> {
    /// Width and height in texels.
    pub size: [u16; 2],
    /// As many as `size` says.
    pub texels: &'a [[u8; 4]],
}

/// A frame's rasters, copied end to end.
pub(super) struct Rasters {
    sizes: ArrayVec<[u16; 2], MAX_RASTERS>,
    texels: Vec<[u8; 4]>,
}

impl Rasters {
    pub fn new() -> Self {
        Self { sizes: ArrayVec::new(), texels: Vec::with_capacity(MAX_TEXELS) }
    }

    pub fn clear(&mut self) {
        self.sizes.clear();
        self.texels.clear();
    }
}

impl DrawList {
    /// Stretches `raster` smoothly over `area`. It takes a draw call of its own.
    pub fn raster(&mut self, raster: Raster<'_>, area: Rect) {
        let (Raster { size, texels }, held) = (raster, &mut self.rasters);
        assert_eq!(texels.len(), area_of(size), "a raster has the wrong number of texels");
        if texels.is_empty()
            || held.sizes.is_full()
            || held.texels.len() + texels.len() > MAX_TEXELS
        {
            return;
        }
        let texture = Texture::Raster(held.sizes.len());
        held.sizes.push(size);
        held.texels.extend_from_slice(texels);
        let (center, half_size) =
            (self.to_pixels(area.center()), area.size() * self.pen.scale / 2.0);
        let whole = Quad::new(Mode::Sprite, center, half_size, Color::WHITE);
        self.push(
            Quad { params: [0, 0, u16::MAX, u16::MAX], second: Color::CLEAR, ..whole },
            Some(texture),
        );
    }

    /// The rasters that [`Texture::Raster`] counts.
    #[doc(hidden)]
    pub fn rasters(&self) -> impl Iterator<Item = Raster<'_>> {
        let mut rest = &self.rasters.texels[..];
        self.rasters.sizes.iter().map(move |&size| Raster {
            size,
            texels: rest.split_off(..area_of(size)).expect("it was copied whole"),
        })
    }
}

fn area_of([width, height]: [u16; 2]) -> usize {
    usize::from(width) * usize::from(height)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::{Vec2, vec2};
    use alloc::vec;

    fn frame_of(rasters: &[([u16; 2], u8)]) -> DrawList {
        let mut draw = DrawList::default();
        draw.begin(vec2(100.0, 100.0), 1.0);
        for &(size, shade) in rasters {
            let texels = &vec![[shade; 4]; area_of(size)];
            draw.raster(Raster { size, texels }, Rect::new(Vec2::ZERO, Vec2::ONE));
        }
        draw
    }

    #[test]
    fn each_raster_keeps_its_texels_and_has_a_draw_call() {
        let draw = frame_of(&[([2, 1], 7), ([1, 3], 9)]);
        let kept: Vec<_> = draw.rasters().map(|raster| raster.texels).collect();
        assert_eq!(kept, [&[[7; 4]; 2][..], &[[9; 4]; 3]]);
        let textures: Vec<_> = draw.batches().iter().map(|batch| batch.texture).collect();
        assert_eq!(textures, [Some(Texture::Raster(0)), Some(Texture::Raster(1))]);
    }

    #[test]
    fn rasters_beyond_the_caps_are_dropped() {
        assert_eq!(frame_of(&[([1, 1], 0); 9]).rasters().count(), MAX_RASTERS);
        assert_eq!(frame_of(&[([1024, 1024], 0), ([1, 1], 0)]).quads().len(), 1);
    }
}
