//! Pictures that are stored pixel by pixel.

use crate::Texel;
use crate::layer::premultiplied;
use crate::reader::Stream;

pub fn read(stream: &mut Stream<'_>, [width, height]: [usize; 2]) -> Vec<Texel> {
    let [enlargement, colors] = stream.counts();
    let palette: Vec<Texel> = (0..colors).map(|_| premultiplied(stream.color())).collect();
    let mut texels = Vec::with_capacity(width * height);
    for _ in 0..height / enlargement {
        for _ in 0..width / enlargement {
            texels.resize(texels.len() + enlargement, palette[stream.count()]);
        }
        for _ in 1..enlargement {
            texels.extend_from_within(texels.len() - width..);
        }
    }
    texels
}
