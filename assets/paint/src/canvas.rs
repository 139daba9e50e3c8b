//! Paints a drawing in colour.

use crate::Texel;
use crate::geometry::Area;
use crate::layer::{Layer, brightness, faded, over};
use crate::node::{Shape, Step};
use crate::scan::Scanner;

#[derive(Default)]
pub struct Canvas {
    size: [usize; 2],
    scanner: Scanner,
    /// The picture, then the layers above it. Each is only right inside its window.
    stack: Vec<(Layer, Area)>,
    /// Clear layers, to use again.
    spare: Vec<Layer>,
}

const HAS_LAYER: &str = "a step only takes a layer that an earlier one added";

impl Canvas {
    pub fn begin(&mut self, size: [usize; 2]) {
        self.size = size;
        self.scanner.resize(size);
        self.spare.clear();
        self.push(Area::of(size));
    }

    pub fn take(&mut self, step: Step) {
        let &(Layer { painted, .. }, window) = self.stack.last().expect(HAS_LAYER);
        match step {
            Step::Shape(_) if window.is_empty() => {}
            Step::Shape(shape) => self.fill(&shape),
            Step::Open => self.push(window),
            Step::OpenMasked => self.push(painted),
            Step::OpenBlurred(blur) => self.push(window.grown(blur.reach(), self.size)),
            Step::Fade(opacity) => {
                let layer = self.pop();
                self.merge(layer, opacity);
            }
            Step::Mask => {
                let (mut layer, mask) = (self.pop(), self.pop());
                for row in layer.painted.rows(self.size[0]) {
                    let pairs = layer.texels[row.clone()].iter_mut().zip(&mask.texels[row]);
                    pairs.for_each(|(texel, &shade)| *texel = faded(*texel, brightness(shade)));
                }
                self.merge(layer, u8::MAX);
                self.recycle(mask);
            }
            Step::Blur(blur) => {
                let mut layer = self.pop();
                blur.apply(&mut layer, self.size);
                self.merge(layer, u8::MAX);
            }
        }
    }

    pub fn finish(&mut self) -> Vec<Texel> {
        self.pop().texels
    }

    fn push(&mut self, window: Area) {
        let layer = self.spare.pop().unwrap_or_else(|| Layer {
            texels: vec![[0; 4]; self.size[0] * self.size[1]],
            painted: Area::EMPTY,
        });
        self.stack.push((layer, window));
    }

    fn pop(&mut self) -> Layer {
        self.stack.pop().expect(HAS_LAYER).0
    }

    fn fill(&mut self, shape: &Shape) {
        let &mut (ref mut target, window) = self.stack.last_mut().expect(HAS_LAYER);
        shape.edges(&mut |edge| self.scanner.add(edge, window));
        let painted = self.scanner.sweep(shape.even_odd, window, |y, columns, coverage| {
            let start = [columns.start, y];
            shape.ink.paint(&mut target.texels[y * self.size[0]..][columns], start, coverage);
        });
        target.painted.include(painted);
    }

    fn merge(&mut self, layer: Layer, opacity: u8) {
        let (target, _) = self.stack.last_mut().expect(HAS_LAYER);
        for row in layer.painted.rows(self.size[0]) {
            for (texel, &top) in target.texels[row.clone()].iter_mut().zip(&layer.texels[row]) {
                *texel = over(faded(top, opacity), *texel);
            }
        }
        target.painted.include(layer.painted);
        self.recycle(layer);
    }

    fn recycle(&mut self, mut layer: Layer) {
        layer.painted.rows(self.size[0]).for_each(|row| layer.texels[row].fill([0; 4]));
        self.spare.push(Layer { painted: Area::EMPTY, ..layer });
    }
}
