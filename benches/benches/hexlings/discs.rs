//! The peer: broccoli finds and separates the overlapping pairs among discs at 25% cover.

use broccoli::aabb::ManySwappable;
use broccoli::{Tree, axgeom};
use pentacade_core::math::{PI, Vec2, sqrt, vec2};
use pentacade_core::rng::Rng;

const RADIUS: f32 = 5.0;
const COVER: f32 = 0.25;
/// Small scenes take turns, up to this many discs. A processor learns every branch of one that is
/// repeated.
const DISCS_IN_ALL: u32 = 100_000;

/// A disc's box, its centre and the push on it.
type Boxed = ManySwappable<(axgeom::Rect<f32>, [Vec2; 2])>;

pub struct Discs {
    scenes: Vec<Vec<Vec2>>,
    turn: usize,
    boxes: Vec<Boxed>,
}

impl Discs {
    pub fn new(count: u32) -> Self {
        let (side, mut rng) =
            (sqrt(count as f32 * PI * RADIUS * RADIUS / COVER), Rng::stream(0, "discs"));
        let mut scene = || (0..count).map(|_| vec2(rng.unit(), rng.unit()) * side).collect();
        Self {
            scenes: (0..DISCS_IN_ALL / count).map(|_| scene()).collect(),
            turn: 0,
            boxes: Vec::new(),
        }
    }

    /// Returns the discs with their pushes, so that none of the work can be optimised away.
    pub fn separate(&mut self) -> *const Boxed {
        self.turn = (self.turn + 1) % self.scenes.len();
        self.boxes.clear();
        self.boxes.extend(self.scenes[self.turn].iter().map(|&center| {
            let (min, max) = (center - RADIUS, center + RADIUS);
            ManySwappable((broccoli::rect(min.x, max.x, min.y, max.y), [center, Vec2::ZERO]))
        }));
        Tree::new(&mut self.boxes).find_colliding_pairs(|a, b| {
            let ([a, push_a], [b, push_b]) = (a.unpack_inner(), b.unpack_inner());
            let (away, distance) = (*a - *b).normalize_and_length();
            let push = away * (RADIUS - distance / 2.0).max(0.0);
            *push_a += push;
            *push_b -= push;
        });
        self.boxes.as_ptr()
    }
}
