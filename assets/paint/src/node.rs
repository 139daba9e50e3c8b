//! Reads a drawing's nested nodes as a row of steps, so that painting can stop after any of them.

use crate::blur::Blur;
use crate::format::node;
use crate::geometry::{Edge, FLATNESS, Point, Transform};
use crate::ink::Ink;
use crate::outline::Outline;
use crate::reader::Reader;
use crate::stroke::Stroke;
use std::rc::Rc;

/// One thing to do to a stack of layers.
pub enum Step {
    /// Paints on the top layer.
    Shape(Shape),
    /// Adds a clear layer.
    Open,
    /// Adds one that the layer below will mask.
    OpenMasked,
    /// Adds one that will be blurred.
    OpenBlurred(Blur),
    /// Lays the top layer on the next, at this opacity.
    Fade(u8),
    /// The same, through the mask between them.
    Mask,
    /// The same, blurred.
    Blur(Blur),
}

/// A drawing that is being read.
pub struct Steps {
    /// The lists that have not ended, innermost last.
    open: Vec<List>,
}

struct List {
    /// From its nodes to texels.
    transform: Transform,
    last_step: Option<Step>,
}

pub struct Shape {
    outline: Rc<Outline>,
    /// From the outline to texels.
    transform: Transform,
    stroke: Option<Stroke>,
    pub even_odd: bool,
    pub ink: Ink,
}

impl Steps {
    pub fn new() -> Self {
        Self { open: vec![List { transform: Transform::IDENTITY, last_step: None }] }
    }

    pub fn next(&mut self, reader: &mut Reader<'_>) -> Option<Step> {
        loop {
            let transform = self.open.last()?.transform;
            let mut open = |transform, last_step| self.open.push(List { transform, last_step });
            match reader.byte() {
                node::END => {
                    if let Some(step) = self.open.pop()?.last_step {
                        return Some(step);
                    }
                }
                node::TRANSLATE => {
                    let shift = Transform { origin: reader.point(), ..Transform::IDENTITY };
                    open(transform.after(shift), None);
                }
                node::TRANSFORM => open(transform.after(reader.transform()), None),
                node::FADE => {
                    open(transform, Some(Step::Fade(reader.byte())));
                    return Some(Step::Open);
                }
                node::MASK => {
                    open(transform, Some(Step::Mask));
                    open(transform, Some(Step::OpenMasked));
                    return Some(Step::Open);
                }
                node::BLUR => {
                    let blur = Blur::new(reader.number() * transform.scale());
                    open(transform, Some(Step::Blur(blur)));
                    return Some(Step::OpenBlurred(blur));
                }
                kind => {
                    return Some(Step::Shape(Shape {
                        outline: reader.outline(),
                        ink: Ink::read(reader, transform),
                        stroke: (kind == node::STROKE).then(|| Stroke::read(reader)),
                        even_odd: kind == node::FILL_EVEN_ODD,
                        transform,
                    }));
                }
            }
        }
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
