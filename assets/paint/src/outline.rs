//! Curved outlines, and the straight lines that stand for them.

use crate::format::{BULGE_UNIT, GRIDS, arc_handles, verb};
use crate::geometry::Point;
use crate::reader::Stream;

pub struct Outline(Vec<Step>);

enum Step {
    Move(Point),
    Line(Point),
    Curve([Point; 3]),
    Close,
}

impl Outline {
    pub fn read(verbs: &mut Stream<'_>, coordinates: &mut Stream<'_>) -> Self {
        let grid = GRIDS[usize::from(verbs.byte())];
        let (mut steps, mut pen) = (Vec::new(), Point::default());
        loop {
            let from = pen * grid;
            let mut next = || {
                pen = pen
                    + Point { x: coordinates.integer() as f32, y: coordinates.integer() as f32 };
                pen * grid
            };
            steps.push(match verbs.byte() {
                verb::MOVE => Step::Move(next()),
                verb::LINE => Step::Line(next()),
                verb::QUAD => {
                    let (control, to) = (next(), next());
                    let handle = |end: Point| end.toward(control, 2.0 / 3.0);
                    Step::Curve([handle(from), handle(to), to])
                }
                verb::CUBIC => Step::Curve([next(), next(), next()]),
                verb::ARC => {
                    let to = next();
                    let (chord, bulge) = (to - from, coordinates.integer() as f32 * BULGE_UNIT);
                    let [first, second] =
                        arc_handles([chord.x, chord.y], bulge).map(|[x, y]| from + Point { x, y });
                    Step::Curve([first, second, to])
                }
                verb::CLOSE => Step::Close,
                _ => return Self(steps),
            });
        }
    }

    /// Gives `take` the corners of each contour, within `tolerance` of it, and whether it is closed.
    pub fn flatten(&self, tolerance: f32, take: &mut dyn FnMut(&[Point], bool)) {
        let mut corners: Vec<Point> = Vec::new();
        let mut finish = |corners: &mut Vec<Point>, closed| {
            if corners.len() > 1 {
                take(corners, closed);
            }
            corners.clear();
        };
        for step in &self.0 {
            match *step {
                Step::Move(to) => {
                    finish(&mut corners, false);
                    corners.push(to);
                }
                Step::Line(to) => corners.push(to),
                Step::Curve(points) => follow_curve(&mut corners, points, tolerance),
                Step::Close => finish(&mut corners, true),
            }
        }
        finish(&mut corners, false);
    }
}

fn follow_curve(corners: &mut Vec<Point>, [b, c, d]: [Point; 3], tolerance: f32) {
    let a = corners[corners.len() - 1];
    // Wang's bound on the number of equal steps.
    let bend = (a + c - b * 2.0).length().max((b + d - c * 2.0).length());
    let steps = (0.75 * bend / tolerance).sqrt() as usize + 1;
    for step in 1..steps {
        let t = step as f32 / steps as f32;
        let s = 1.0 - t;
        corners.push(a * (s * s * s) + (b * s + c * t) * (3.0 * s * t) + d * (t * t * t));
    }
    corners.push(d);
}
