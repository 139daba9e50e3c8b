//! The same jobs, done by the spatial hash and by its peers. Each keeps what buffers it can.

use crate::scene::{RADIUS, Scene};
use broccoli::aabb::ManySwappable;
use broccoli::aabb::pin::AabbPin;
use broccoli::{Tree, axgeom};
use kiddo::{ImmutableKdTree, SquaredEuclidean};
use pentacade_core::math::{Rect, Vec2};
use pentacade_core::spatial::{Disc, SpatialHash};
use rustc_hash::FxHashMap;

/// A digest of a set of answers that does not depend on their order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    count: u64,
    checksum: u64,
}

impl Tally {
    pub fn add(&mut self, a: u32, b: u32) {
        self.count += 1;
        self.checksum = self.checksum.wrapping_add((u64::from(a) + 1) * (u64::from(b) + 1));
    }
}

/// Answers questions about the scene that it was made for.
pub type Searcher<'a> = &'a mut dyn FnMut(Question, &[Vec2]) -> Tally;

#[derive(Clone, Copy)]
pub enum Question {
    /// The discs that touch a circle of this radius around each point.
    Within(f32),
    /// The disc nearest to each point.
    Nearest,
}

pub trait Contender {
    const NAME: &str;
    /// Indexes `discs` afresh and visits each pair that touch. A disc's id is its place.
    fn pairs(
        &mut self,
        bounds: Rect,
        discs: impl Iterator<Item = Disc<u32>>,
        visit: impl FnMut(&Disc<u32>, &Disc<u32>),
    );
    /// Indexes a scene of discs of one size, and lends a searcher of it to `measure`.
    fn search(&mut self, scene: &Scene, measure: &mut dyn FnMut(Searcher));
}

fn touches(disc: &Disc<u32>, center: Vec2, radius: f32) -> bool {
    disc.center.distance_squared(center) <= (disc.radius + radius) * (disc.radius + radius)
}

impl Contender for SpatialHash<u32> {
    const NAME: &str = "pentacade";

    fn pairs(
        &mut self,
        bounds: Rect,
        discs: impl Iterator<Item = Disc<u32>>,
        mut visit: impl FnMut(&Disc<u32>, &Disc<u32>),
    ) {
        self.rebuild(bounds, discs);
        self.each_pair(|a, b| visit(&a, &b));
    }

    fn search(&mut self, scene: &Scene, measure: &mut dyn FnMut(Searcher)) {
        self.rebuild(scene.bounds, scene.discs.iter().copied());
        measure(&mut |question, points| {
            let mut tally = Tally::default();
            for (query, &point) in (0..).zip(points) {
                let mut found = |disc: Disc<u32>| tally.add(query, disc.id);
                match question {
                    Question::Within(radius) => self.each_within(point, radius, found),
                    Question::Nearest => {
                        found(self.nearest(point, f32::INFINITY, |_| true).expect("a disc").0);
                    }
                }
            }
            tally
        });
    }
}

/// broccoli's k-d tree, with each disc stored beside its box.
#[derive(Default)]
pub struct Broccoli(Vec<Boxed>);

type Boxed = ManySwappable<(axgeom::Rect<f32>, Disc<u32>)>;

fn box_around(center: Vec2, radius: f32) -> axgeom::Rect<f32> {
    broccoli::rect(center.x - radius, center.x + radius, center.y - radius, center.y + radius)
}

impl Broccoli {
    fn tree(&mut self, discs: impl Iterator<Item = Disc<u32>>) -> Tree<'_, Boxed> {
        let boxed = |disc: Disc<u32>| ManySwappable((box_around(disc.center, disc.radius), disc));
        self.0.clear();
        self.0.extend(discs.map(boxed));
        Tree::new(&mut self.0)
    }
}

impl Contender for Broccoli {
    const NAME: &str = "broccoli";

    fn pairs(
        &mut self,
        _: Rect,
        discs: impl Iterator<Item = Disc<u32>>,
        mut visit: impl FnMut(&Disc<u32>, &Disc<u32>),
    ) {
        self.tree(discs).find_colliding_pairs(|a, b| {
            let (a, b) = (&a.0.1, &b.0.1);
            if touches(a, b.center, b.radius) {
                visit(a, b);
            }
        });
    }

    fn search(&mut self, scene: &Scene, measure: &mut dyn FnMut(Searcher)) {
        let mut tree = self.tree(scene.discs.iter().copied());
        measure(&mut |question, points| {
            let mut tally = Tally::default();
            for (query, &point) in (0..).zip(points) {
                match question {
                    Question::Within(radius) => {
                        let area = &mut box_around(point, radius);
                        tree.find_all_intersect_rect(AabbPin::new(area), |_, found| {
                            if touches(&found.0.1, point, radius) {
                                tally.add(query, found.0.1.id);
                            }
                        });
                    }
                    Question::Nearest => {
                        let mut nearest = tree.find_knearest_closure(
                            axgeom::vec2(point.x, point.y),
                            1,
                            |_, _| None,
                            |_, found| found.0.1.center.distance_squared(point),
                            |at, x| (at.x - x) * (at.x - x),
                            |at, y| (at.y - y) * (at.y - y),
                        );
                        tally.add(query, nearest.iter().next().expect("a disc")[0].bot.0.1.id);
                    }
                }
            }
            tally
        });
    }
}

/// The textbook spatial hash: a map from each cell to the discs whose boxes cover it.
#[derive(Default)]
pub struct MapGrid(FxHashMap<(i32, i32), Vec<Disc<u32>>>);

impl MapGrid {
    const CELL: f32 = 8.0 * RADIUS;

    fn cell_at(point: Vec2) -> (i32, i32) {
        ((point.x / Self::CELL) as i32, (point.y / Self::CELL) as i32)
    }

    fn cells_under(center: Vec2, radius: f32) -> impl Iterator<Item = (i32, i32)> {
        let (first, last) = (Self::cell_at(center - radius), Self::cell_at(center + radius));
        (first.1..=last.1).flat_map(move |y| (first.0..=last.0).map(move |x| (x, y)))
    }

    /// Two circles can share several cells. They count in the one where their boxes first meet.
    fn meet_in(cell: (i32, i32), disc: &Disc<u32>, center: Vec2, radius: f32) -> bool {
        touches(disc, center, radius)
            && Self::cell_at((disc.center - disc.radius).max(center - radius)) == cell
    }

    fn rebuild(&mut self, discs: impl Iterator<Item = Disc<u32>>) {
        self.0.values_mut().for_each(Vec::clear);
        for disc in discs {
            for cell in Self::cells_under(disc.center, disc.radius) {
                self.0.entry(cell).or_default().push(disc);
            }
        }
    }

    fn within(&self, center: Vec2, radius: f32) -> impl Iterator<Item = &Disc<u32>> {
        Self::cells_under(center, radius).flat_map(move |cell| {
            let discs = self.0.get(&cell).into_iter().flatten();
            discs.filter(move |disc| Self::meet_in(cell, disc, center, radius))
        })
    }

    fn nearest(&self, point: Vec2) -> &Disc<u32> {
        let distance = |disc: &Disc<u32>| disc.center.distance_squared(point);
        let search = |doublings: u32| {
            let found = self.within(point, RADIUS * (2 << doublings) as f32);
            found.min_by(|a, b| distance(a).total_cmp(&distance(b)))
        };
        (0..).find_map(search).expect("a disc")
    }
}

impl Contender for MapGrid {
    const NAME: &str = "HashMap grid";

    fn pairs(
        &mut self,
        _: Rect,
        discs: impl Iterator<Item = Disc<u32>>,
        mut visit: impl FnMut(&Disc<u32>, &Disc<u32>),
    ) {
        self.rebuild(discs);
        for (&cell, discs) in &self.0 {
            for (index, a) in discs.iter().enumerate() {
                let met =
                    discs[..index].iter().filter(|b| Self::meet_in(cell, b, a.center, a.radius));
                met.for_each(|b| visit(a, b));
            }
        }
    }

    fn search(&mut self, scene: &Scene, measure: &mut dyn FnMut(Searcher)) {
        self.rebuild(scene.discs.iter().copied());
        measure(&mut |question, points| {
            let mut tally = Tally::default();
            for (query, &point) in (0..).zip(points) {
                let mut found = |disc: &Disc<u32>| tally.add(query, disc.id);
                match question {
                    Question::Within(radius) => self.within(point, radius).for_each(found),
                    Question::Nearest => found(self.nearest(point)),
                }
            }
            tally
        });
    }
}

/// kiddo's k-d tree of the centres, in the immutable form that it advises for speed.
#[derive(Default)]
pub struct Kiddo {
    discs: Vec<Disc<u32>>,
    centers: Vec<[f32; 2]>,
}

impl Kiddo {
    fn tree(&mut self, discs: impl Iterator<Item = Disc<u32>>) -> ImmutableKdTree<f32, 2> {
        self.discs.clear();
        self.discs.extend(discs);
        self.centers.clear();
        self.centers.extend(self.discs.iter().map(|disc| disc.center.to_array()));
        ImmutableKdTree::new_from_slice(&self.centers).expect("finite centres")
    }
}

fn within(tree: &ImmutableKdTree<f32, 2>, center: Vec2, reach: f32, mut visit: impl FnMut(u32)) {
    let center = center.to_array();
    let near = tree.query(&center).within::<SquaredEuclidean<f32>>(reach * reach);
    near.unsorted().visit(|found| visit(found.item));
}

impl Contender for Kiddo {
    const NAME: &str = "kiddo";

    fn pairs(
        &mut self,
        _: Rect,
        discs: impl Iterator<Item = Disc<u32>>,
        mut visit: impl FnMut(&Disc<u32>, &Disc<u32>),
    ) {
        let tree = self.tree(discs);
        // It knows only points, so the larger disc of a pair looks for the smaller.
        for a in &self.discs {
            within(&tree, a.center, 2.0 * a.radius, |id| {
                let b = &self.discs[id as usize];
                if (b.radius, b.id) < (a.radius, a.id) && touches(a, b.center, b.radius) {
                    visit(a, b);
                }
            });
        }
    }

    fn search(&mut self, scene: &Scene, measure: &mut dyn FnMut(Searcher)) {
        let tree = self.tree(scene.discs.iter().copied());
        measure(&mut |question, points| {
            let mut tally = Tally::default();
            for (query, &point) in (0..).zip(points) {
                match question {
                    Question::Within(radius) => {
                        within(&tree, point, radius + RADIUS, |id| tally.add(query, id));
                    }
                    Question::Nearest => {
                        let point = point.to_array();
                        let nearest = tree.query(&point).nearest_one::<SquaredEuclidean<f32>>();
                        tally.add(query, nearest.execute().item);
                    }
                }
            }
            tally
        });
    }
}
