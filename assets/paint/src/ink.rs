//! Colours and gradients.

use crate::Texel;
use crate::format::ink;
use crate::geometry::{Point, Transform};
use crate::layer::{faded, over, premultiplied};
use crate::reader::Stream;

/// The steps in which a gradient is worked out. A `u8` picks one.
const SHADES: usize = 256;

pub enum Ink {
    Solid(Texel),
    Gradient(Box<Gradient>),
}

pub struct Gradient {
    /// From texels to where the gradient is one unit long.
    to_unit: Transform,
    is_radial: bool,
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
        Self::Gradient(Box::new(Gradient { to_unit, is_radial: kind == ink::RADIAL, shades }))
    }

    /// Paints `run`, which starts at column `x` of row `y`.
    pub fn paint(&self, run: &mut [Texel], [x, y]: [usize; 2], coverage: u8) {
        match self {
            Self::Solid(color) if color[3] & coverage == u8::MAX => run.fill(*color),
            Self::Solid(color) => {
                let color = faded(*color, coverage);
                run.iter_mut().for_each(|texel| *texel = over(color, *texel));
            }
            Self::Gradient(gradient) => {
                let Gradient { to_unit, is_radial, shades } = &**gradient;
                let mut place = to_unit.apply(Point { x: x as f32 + 0.5, y: y as f32 + 0.5 });
                for texel in run {
                    let along = if *is_radial { place.length() } else { place.x };
                    let mut color = shades[usize::from((along * (SHADES - 1) as f32 + 0.5) as u8)];
                    if coverage < u8::MAX {
                        color = faded(color, coverage);
                    }
                    *texel = if color[3] == u8::MAX { color } else { over(color, *texel) };
                    place = place + to_unit.x;
                }
            }
        }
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
