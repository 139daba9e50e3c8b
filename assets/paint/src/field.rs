//! Signed distance fields, which keep one-colour shapes sharp at any size.

use crate::Texel;
use crate::format::SPREAD;
use crate::geometry::{Edge, Point};
use crate::node::Step;

/// How far to each side of an edge to look for the outside, in texels.
const PROBE: f32 = 0.01;
const REACH: f32 = SPREAD as f32;

/// The edges of one shape.
struct Region {
    edges: Vec<Edge>,
    even_odd: bool,
}

/// The field of all the shapes in `steps` together: 128 on their rim, more inside.
pub fn paint(steps: impl Iterator<Item = Step>, [width, height]: [usize; 2]) -> Vec<Texel> {
    let mut regions = Vec::new();
    for step in steps {
        let Step::Shape(shape) = step else { panic!("a field has only shapes") };
        let mut edges = Vec::new();
        shape.edges(&mut |edge @ [from, to]| edges.extend((from != to).then_some(edge)));
        regions.push(Region { edges, even_odd: shape.even_odd });
    }
    let mut squares = vec![REACH * REACH; width * height];
    rim(&regions, |edge| approach(&mut squares, [width, height], edge));

    let mut signs = vec![-1.0; width * height];
    regions.iter().for_each(|region| region.mark(&mut signs, width));
    let level = |(square, sign): (f32, f32)| 128.0 + sign * square.sqrt() * (127.5 / REACH);
    squares.into_iter().zip(signs).map(|texel| [level(texel) as u8; 4]).collect()
}

/// Gives `take` the pieces of edges that have the outside on one side. Strokes overlap, and so do
/// the contours of a variable font.
fn rim(regions: &[Region], mut take: impl FnMut(Edge)) {
    let edges: Vec<Edge> = regions.iter().flat_map(|region| &region.edges).copied().collect();
    let is_inside = |point| regions.iter().any(|region| region.contains(point));
    let mut cuts = Vec::new();
    for &[from, to] in &edges {
        let along = to - from;
        cuts.clear();
        for &[start, end] in &edges {
            let (before, after) = (along.cross(start - from), along.cross(end - from));
            if before * after <= 0.0 && before != after {
                cuts.push((start - from).cross(end - start) / (after - before));
            }
        }
        let (aside, mut done) = (along.turned().unit() * PROBE, 0.0);
        while done < 1.0 {
            let least = done + PROBE / along.length();
            let next =
                cuts.iter().fold(1.0, |next, &cut| if cut > least { cut.min(next) } else { next });
            let middle = from + along * ((done + next) / 2.0);
            if is_inside(middle + aside) != is_inside(middle - aside) {
                take([from + along * done, from + along * next]);
            }
            done = next;
        }
    }
}

/// Lowers the squared distance of each texel that `edge` is nearer to.
fn approach(squares: &mut [f32], [width, height]: [usize; 2], [from, to]: Edge) {
    let near = |a: f32, b: f32, limit: usize| {
        let end = ((a.max(b) + REACH + 0.5) as usize).min(limit);
        ((a.min(b) - REACH + 0.5) as usize).min(end)..end
    };
    let (along, columns) = (to - from, near(from.x, to.x, width));
    let projection = along * (1.0 / along.dot(along).max(f32::MIN_POSITIVE));
    for y in near(from.y, to.y, height) {
        let first = Point { x: columns.start as f32 + 0.5, y: y as f32 + 0.5 } - from;
        for (x, square) in (0i32..).zip(&mut squares[y * width..][columns.clone()]) {
            let offset = Point { x: first.x + x as f32, ..first };
            let gap = offset - along * offset.dot(projection).clamp(0.0, 1.0);
            *square = if gap.dot(gap) < *square { gap.dot(gap) } else { *square };
        }
    }
}

impl Region {
    fn contains(&self, point: Point) -> bool {
        let passed = self.crossings(point.y).filter(|&(x, _)| x < point.x);
        self.encloses(passed.map(|(_, direction)| direction).sum())
    }

    /// Sets the sign of each texel whose middle it contains to 1.
    fn mark(&self, signs: &mut [f32], width: usize) {
        let mut changes = vec![0; width + 1];
        for (y, row) in signs.chunks_mut(width).enumerate() {
            changes.fill(0);
            for (x, direction) in self.crossings(y as f32 + 0.5) {
                changes[((x + 0.5) as usize).min(width)] += direction;
            }
            let mut winding = 0;
            for (sign, change) in row.iter_mut().zip(&changes) {
                winding += change;
                if self.encloses(winding) {
                    *sign = 1.0;
                }
            }
        }
    }

    /// Where its edges cross the line at `y`, and which way.
    fn crossings(&self, y: f32) -> impl Iterator<Item = (f32, i32)> {
        let crossing = self.edges.iter().filter(move |[from, to]| (from.y <= y) != (to.y <= y));
        crossing.map(move |&[from, to]| {
            (from.toward(to, (y - from.y) / (to.y - from.y)).x, if from.y < to.y { 1 } else { -1 })
        })
    }

    fn encloses(&self, winding: i32) -> bool {
        if self.even_odd { winding % 2 != 0 } else { winding != 0 }
    }
}
