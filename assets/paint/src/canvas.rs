//! Paints nodes in colour.

use crate::Texel;
use crate::blur::Blur;
use crate::geometry::Area;
use crate::layer::{Layer, brightness, faded, over};
use crate::node::{Node, Shape};
use crate::scan::Scanner;

#[derive(Default)]
pub struct Canvas {
    size: [usize; 2],
    scanner: Scanner,
    /// Clear layers, to use again.
    spare: Vec<Layer>,
}

impl Canvas {
    pub fn paint(&mut self, nodes: &[Node], size: [usize; 2]) -> Vec<Texel> {
        self.size = size;
        self.scanner.resize(size);
        self.spare.clear();
        self.layer(nodes, Area::of(size)).texels
    }

    /// A layer of `nodes`, which is only right inside `window`.
    fn layer(&mut self, nodes: &[Node], window: Area) -> Layer {
        let mut layer = self.spare.pop().unwrap_or_else(|| Layer {
            texels: vec![[0; 4]; self.size[0] * self.size[1]],
            painted: Area::EMPTY,
        });
        if !window.is_empty() {
            nodes.iter().for_each(|node| self.draw(node, &mut layer, window));
        }
        layer
    }

    fn draw(&mut self, node: &Node, target: &mut Layer, window: Area) {
        match node {
            Node::Shape(shape) => self.fill(shape, target, window),
            Node::Faded { opacity, content } => {
                let layer = self.layer(content, window);
                self.merge(layer, *opacity, target);
            }
            Node::Masked { mask, content } => {
                let mask = self.layer(mask, window);
                let mut layer = self.layer(content, mask.painted);
                for row in layer.painted.rows(self.size[0]) {
                    for (texel, &shade) in
                        layer.texels[row.clone()].iter_mut().zip(&mask.texels[row])
                    {
                        *texel = faded(*texel, brightness(shade));
                    }
                }
                self.merge(layer, u8::MAX, target);
                self.recycle(mask);
            }
            Node::Blurred { deviation, content } => {
                let blur = Blur::new(*deviation);
                let mut layer = self.layer(content, window.grown(blur.reach(), self.size));
                blur.apply(&mut layer, self.size);
                self.merge(layer, u8::MAX, target);
            }
        }
    }

    fn fill(&mut self, shape: &Shape, target: &mut Layer, window: Area) {
        shape.edges(&mut |edge| self.scanner.add(edge, window));
        let painted = self.scanner.sweep(shape.even_odd, window, |y, columns, coverage| {
            let start = [columns.start, y];
            shape.ink.paint(&mut target.texels[y * self.size[0]..][columns], start, coverage);
        });
        target.painted.include(painted);
    }

    fn merge(&mut self, layer: Layer, opacity: u8, target: &mut Layer) {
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
