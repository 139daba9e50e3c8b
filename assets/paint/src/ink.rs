//! Colours and gradients.

use crate::Texel;
use crate::format::ink;
use crate::geometry::{Point, Transform};
use crate::layer::{faded, over, premultiplied};
use crate::reader::Stream;

/// The steps in which a gradient is worked out. A `u8` picks one.
const SHADES: usize = 256;
/// How many texels of a gradient are worked on together.
const BATCH: usize = 64;
/// Adding this rounds a small number into the lowest bits of the sum. A cast would not vectorise.
const WHOLE_IN_LOW_BITS: f32 = (1 << 23) as f32;

pub enum Ink {
    Solid(Texel),
    Gradient(Box<Gradient>),
}

pub struct Gradient {
    /// From texels to where the gradient is one unit long.
    to_unit: Transform,
    is_radial: bool,
    is_opaque: bool,
    shades: [Texel; SHADES],
}

impl Ink {
    pub fn read(stream: &mut Stream<'_>, transform: Transform) -> Self {
        let kind = stream.byte();
        if kind == ink::SOLID {
            return Self::Solid(premultiplied(stream.color()));
        }
        let to_unit = transform.after(stream.transform()).inverse();
        let stops: Vec<_> =
            (0..stream.count()).map(|_| (stream.number(), stream.color())).collect();
        let shades = std::array::from_fn(|step| shade(&stops, step as f32 / (SHADES - 1) as f32));
        let is_opaque = stops.iter().all(|(_, color)| color[3] == u8::MAX);
        let is_radial = kind == ink::RADIAL;
        Self::Gradient(Box::new(Gradient { to_unit, is_radial, is_opaque, shades }))
    }

    /// Paints `run`, which starts at column `x` of row `y`.
    pub fn paint(&self, run: &mut [Texel], [x, y]: [usize; 2], coverage: u8) {
        match self {
            Self::Solid(color) if color[3] & coverage == u8::MAX => run.fill(*color),
            Self::Solid(color) => {
                let color = faded(*color, coverage);
                run.iter_mut().for_each(|texel| *texel = over(color, *texel));
            }
            Self::Gradient(gradient) => gradient.paint(run, [x, y], coverage),
        }
    }
}

impl Gradient {
    /// Only the look-up of shades goes texel by texel. The loops before and after it are vectorised.
    fn paint(&self, run: &mut [Texel], [x, y]: [usize; 2], coverage: u8) {
        let start = self.to_unit.apply(Point { x: x as f32 + 0.5, y: y as f32 + 0.5 });
        if let [texel] = run {
            let color = self.shades[usize::from(self.shade_at(start) as u8)];
            return *texel = over(faded(color, coverage), *texel);
        }
        let mut batch = [0; BATCH];
        for (first, run) in (0i32..).step_by(BATCH).zip(run.chunks_mut(BATCH)) {
            let batch = &mut batch[..run.len()];
            for (index, word) in batch.iter_mut().enumerate() {
                *word = self.shade_at(start + self.to_unit.x * (first + index as i32) as f32);
            }
            for word in batch.iter_mut() {
                *word = u32::from_le_bytes(self.shades[usize::from(*word as u8)]);
            }
            let pairs = run.iter_mut().zip(batch.iter().map(|word| word.to_le_bytes()));
            match coverage {
                u8::MAX if self.is_opaque => pairs.for_each(|(texel, color)| *texel = color),
                u8::MAX => pairs.for_each(|(texel, color)| *texel = over(color, *texel)),
                _ => pairs.for_each(|(texel, color)| *texel = over(faded(color, coverage), *texel)),
            }
        }
    }

    /// A word whose lowest byte picks the shade at `place`.
    fn shade_at(&self, place: Point) -> u32 {
        let along = if self.is_radial { place.length() } else { place.x };
        (along.clamp(0.0, 1.0) * (SHADES - 1) as f32 + WHOLE_IN_LOW_BITS).to_bits()
    }
}

fn shade(stops: &[(f32, [u8; 4])], along: f32) -> Texel {
    let passed = stops.iter().take_while(|&&(offset, _)| offset <= along).count();
    let (start, from) = stops[passed.saturating_sub(1)];
    let (end, to) = stops[passed.min(stops.len() - 1)];
    let share = if start < end { (along - start) / (end - start) } else { 0.0 };
    premultiplied(std::array::from_fn(|channel| {
        (f32::from(from[channel]) * (1.0 - share) + f32::from(to[channel]) * share + 0.5) as u8
    }))
}
