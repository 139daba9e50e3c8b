//! Rounds outlines to a grid, and stores each only once.

use super::stream::Stream;
use pentacade_paint::format::{BULGE_UNIT, GRIDS, arc_handles, verb};
use resvg::tiny_skia::{Path, PathSegment, Point};
use std::collections::HashMap;

#[derive(Default)]
pub struct Outlines {
    pub verbs: Stream,
    pub coordinates: Stream,
    /// The place of each that is in the streams, from 1.
    known: HashMap<[Stream; 2], usize>,
}

impl Outlines {
    /// Returns the count that refers to `path`, none of whose points moves by over `tolerance`
    /// along an axis.
    pub fn add(&mut self, path: &Path, tolerance: f32) -> usize {
        let streams = encode(path, tolerance);
        if let Some(&place) = self.known.get(&streams) {
            return place;
        }
        self.verbs.bytes(&streams[0].0);
        self.coordinates.bytes(&streams[1].0);
        self.known.insert(streams, self.known.len() + 1);
        0
    }
}

/// A verb, its points, and its bulge if it is an arc.
type Step = (u8, Vec<Point>, Option<i32>);

fn encode(path: &Path, tolerance: f32) -> [Stream; 2] {
    let steps = steps(path, tolerance);
    let values = || steps.iter().flat_map(|step| &step.1).flat_map(|point| [point.x, point.y]);
    let fits = |grid: &f32| values().all(|it| ((it / grid).round() * grid - it).abs() <= tolerance);
    let grid = GRIDS.iter().position(fits).unwrap_or(GRIDS.len() - 1);

    let (mut verbs, mut coordinates, mut pen) =
        (Stream(vec![grid as u8]), Stream::default(), [0; 2]);
    for (verb, points, bulge) in &steps {
        verbs.bytes(&[*verb]);
        for point in points {
            let next = [point.x, point.y].map(|value| (value / GRIDS[grid]).round() as i32);
            (0..2).for_each(|axis| coordinates.integer(next[axis] - pen[axis]));
            pen = next;
        }
        bulge.iter().for_each(|&bulge| coordinates.integer(bulge));
    }
    verbs.bytes(&[verb::END]);
    [verbs, coordinates]
}

fn steps(path: &Path, tolerance: f32) -> Vec<Step> {
    let (mut steps, mut pen) = (Vec::new(), Point::zero());
    for segment in path.segments() {
        let step = match segment {
            PathSegment::MoveTo(to) => (verb::MOVE, vec![to], None),
            PathSegment::LineTo(to) => (verb::LINE, vec![to], None),
            PathSegment::QuadTo(control, to) => (verb::QUAD, vec![control, to], None),
            PathSegment::CubicTo(first, second, to) => {
                match bulge([first - pen, second - pen], to - pen, tolerance) {
                    Some(bulge) => (verb::ARC, vec![to], Some(bulge)),
                    None => (verb::CUBIC, vec![first, second, to], None),
                }
            }
            PathSegment::Close => (verb::CLOSE, Vec::new(), None),
        };
        pen = step.1.last().copied().unwrap_or(pen);
        steps.push(step);
    }
    steps
}

/// If the curve with these `handles` follows a circle.
fn bulge(handles: [Point; 2], chord: Point, tolerance: f32) -> Option<i32> {
    let bulge = (1.5 * chord.cross(handles[0]) / chord.dot(chord) / BULGE_UNIT).round();
    let of_arc = arc_handles([chord.x, chord.y], bulge * BULGE_UNIT);
    let is_near =
        |([x, y], handle): ([f32; 2], Point)| Point { x, y }.distance(handle) <= tolerance;
    of_arc.into_iter().zip(handles).all(is_near).then_some(bulge as i32)
}
