//! Turns a line into the outline of the stroke along it.

use crate::geometry::Point;
use crate::reader::Stream;

/// A mitre longer than this many widths is cut off. It is SVG's default.
const MITRE_LIMIT: f32 = 4.0;
/// Corners nearer than this share of the tolerance are one, since no direction joins them.
const SAME_CORNER: f32 = 0.01;

pub struct Stroke {
    radius: f32,
    round_caps: bool,
    round_joins: bool,
    /// The lengths of dashes and gaps in turn. Empty for a solid line.
    dashes: Vec<f32>,
}

/// Takes the corners of a polygon.
type Take<'a> = &'a mut dyn FnMut(&[Point]);

impl Stroke {
    pub fn read(stream: &mut Stream<'_>) -> Self {
        Self {
            radius: stream.number() / 2.0,
            round_caps: stream.byte() != 0,
            round_joins: stream.byte() != 0,
            dashes: (0..stream.count()).map(|_| stream.number()).collect(),
        }
    }

    /// Gives `take` polygons that cover the stroke under the non-zero rule.
    pub fn trace(&self, corners: &[Point], closed: bool, tolerance: f32, take: Take<'_>) {
        let mut line = corners.to_vec();
        if closed {
            line.push(corners[0]);
        }
        let mut tracer = Tracer { stroke: self, tolerance, polygon: Vec::new() };
        if self.dashes.is_empty() {
            return tracer.line(&mut line, closed, take);
        }
        let (mut dash, mut index, mut left) = (vec![line[0]], 0, self.dashes[0]);
        for &[from, to] in line.array_windows() {
            let length = (to - from).length();
            while left < length {
                let cut = from.toward(to, left / length);
                dash.push(cut);
                if index % 2 == 0 {
                    tracer.line(&mut dash, false, take);
                }
                dash.clear();
                dash.push(cut);
                index += 1;
                left += self.dashes[index % self.dashes.len()];
            }
            left -= length;
            dash.push(to);
        }
        if index % 2 == 0 {
            tracer.line(&mut dash, false, take);
        }
    }
}

struct Tracer<'a> {
    stroke: &'a Stroke,
    tolerance: f32,
    polygon: Vec<Point>,
}

impl Tracer<'_> {
    /// Goes up one side of `line` and down the other. A closed line ends where it starts.
    fn line(&mut self, line: &mut Vec<Point>, mut closed: bool, take: Take<'_>) {
        let least = self.tolerance * SAME_CORNER;
        line.dedup_by(|a, b| (*a - *b).length() < least);
        if let [dot] = line[..] {
            line.push(dot + Point { x: self.tolerance, y: 0.0 });
            closed = false;
        }
        for is_last in [false, true] {
            for &[before, corner, after] in line.array_windows() {
                self.join(before, corner, after);
            }
            let (before, end) = (line[line.len() - 2], line[line.len() - 1]);
            match closed {
                true => self.join(before, end, line[1]),
                false => self.cap(end, (end - before).unit()),
            }
            if closed || is_last {
                take(&self.polygon);
                self.polygon.clear();
            }
            line.reverse();
        }
    }

    fn cap(&mut self, end: Point, ahead: Point) {
        let (left, right) = (ahead.turned(), ahead.turned() * -1.0);
        self.push(end, left);
        if self.stroke.round_caps {
            self.round(end, left, ahead);
            self.round(end, ahead, right);
        } else {
            self.push(end, right);
        }
    }

    fn join(&mut self, before: Point, corner: Point, after: Point) {
        let (arriving, leaving) = (corner - before, after - corner);
        let (from, to) = (arriving.unit().turned(), leaving.unit().turned());
        let (sine, fold) = (from.cross(to), 1.0 + from.dot(to));
        let is_inner = sine > 0.0;
        // The mitre is √(2 / fold) radii long, and reaches sine / fold of one along each edge.
        let longest = 1.0 + self.tolerance / self.stroke.radius;
        let has_mitre = match (is_inner, self.stroke.round_joins) {
            (true, _) => self.stroke.radius * sine < fold * arriving.length().min(leaving.length()),
            (false, true) => fold * longest * longest >= 2.0,
            (false, false) => fold * MITRE_LIMIT * MITRE_LIMIT >= 2.0,
        };
        if has_mitre {
            return self.push(corner, (from + to) * (1.0 / fold));
        }
        self.push(corner, from);
        if is_inner {
            self.polygon.push(corner);
        } else if self.stroke.round_joins {
            // Unlike `from + to`, this has a direction when the line doubles back.
            let middle = (to - from).turned().unit();
            self.round(corner, from, middle);
            return self.round(corner, middle, to);
        }
        self.push(corner, to);
    }

    /// Follows the circle round `center` between two directions, at most a right angle apart.
    fn round(&mut self, center: Point, from: Point, to: Point) {
        let middle = from.toward(to, 0.5);
        if (1.0 - middle.length()) * self.stroke.radius > self.tolerance {
            self.round(center, from, middle.unit());
            self.round(center, middle.unit(), to);
        } else {
            self.push(center, to);
        }
    }

    fn push(&mut self, center: Point, radii: Point) {
        self.polygon.push(center + radii * self.stroke.radius);
    }
}
