//! The parts of a drawing.

use crate::format::node;
use crate::geometry::{Edge, FLATNESS, Point, Transform};
use crate::ink::Ink;
use crate::outline::Outline;
use crate::reader::Reader;
use crate::stroke::Stroke;
use std::rc::Rc;

pub enum Node {
    Shape(Shape),
    Faded { opacity: u8, content: Vec<Node> },
    Masked { mask: Vec<Node>, content: Vec<Node> },
    Blurred { deviation: f32, content: Vec<Node> },
}

pub struct Shape {
    outline: Rc<Outline>,
    /// From the outline to texels.
    transform: Transform,
    stroke: Option<Stroke>,
    pub even_odd: bool,
    pub ink: Ink,
}

/// A list of nodes, placed by `transform`.
pub fn read(reader: &mut Reader<'_>, transform: Transform) -> Vec<Node> {
    let mut nodes = Vec::new();
    read_into(&mut nodes, reader, transform);
    nodes
}

fn read_into(nodes: &mut Vec<Node>, reader: &mut Reader<'_>, transform: Transform) {
    loop {
        let node = match reader.byte() {
            node::END => return,
            kind @ (node::TRANSLATE | node::TRANSFORM) => {
                let inner = match kind {
                    node::TRANSLATE => Transform { origin: reader.point(), ..Transform::IDENTITY },
                    _ => reader.transform(),
                };
                read_into(nodes, reader, transform.after(inner));
                continue;
            }
            node::FADE => Node::Faded { opacity: reader.byte(), content: read(reader, transform) },
            node::MASK => {
                Node::Masked { mask: read(reader, transform), content: read(reader, transform) }
            }
            node::BLUR => Node::Blurred {
                deviation: reader.number() * transform.scale(),
                content: read(reader, transform),
            },
            kind => Node::Shape(Shape {
                outline: reader.outline(),
                ink: Ink::read(reader, transform),
                stroke: (kind == node::STROKE).then(|| Stroke::read(reader)),
                even_odd: kind == node::FILL_EVEN_ODD,
                transform,
            }),
        };
        nodes.push(node);
    }
}

impl Shape {
    /// Gives `take` each of its edges, in texels.
    pub fn edges(&self, take: &mut dyn FnMut(Edge)) {
        let tolerance = FLATNESS / self.transform.scale();
        let mut take_polygon = |corners: &[Point]| {
            let mut from = self.transform.apply(corners[corners.len() - 1]);
            for &corner in corners {
                let to = self.transform.apply(corner);
                take([from, to]);
                from = to;
            }
        };
        self.outline.flatten(tolerance, &mut |corners, closed| match &self.stroke {
            Some(stroke) => stroke.trace(corners, closed, tolerance, &mut take_polygon),
            None => take_polygon(corners),
        });
    }
}
