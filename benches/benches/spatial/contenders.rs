//! The same three jobs, done by the spatial hash and by its peers. Each keeps what buffers it can.

use crate::scene::{RADIUS, Scene};
use broccoli::aabb::ManySwappable;
use broccoli::aabb::pin::AabbPin;
use broccoli::{Tree, axgeom};
use pentacade_core::math::Vec2;
use pentacade_core::spatial::{Disc, SpatialHash};
use rustc_hash::FxHashMap;

/// A digest of a set of answers that does not depend on their order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    count: u64,
    checksum: u64,
}

impl Tally {
    fn add(&mut self, a: u32, b: u32) {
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
    fn name(&self) -> &'static str;
    /// Indexes the scene afresh and finds the discs that touch.
    fn pairs(&mut self, scene: &Scene) -> Tally;
    /// Indexes a scene of discs of one size, and lends a searcher of it to `measure`.
    fn search(&mut self, scene: &Scene, measure: &mut dyn FnMut(Searcher));
}

/// Ours first.
pub fn contenders(capacity: u32) -> [Box<dyn Contender>; 3] {
    let ours = SpatialHash::new(capacity as usize, RADIUS);
    [Box::new(ours), Box::new(Broccoli::default()), Box::new(MapGrid::default())]
}

fn touches(disc: &Disc<u32>, center: Vec2, radius: f32) -> bool {
    disc.center.distance_squared(center) <= (disc.radius + radius) * (disc.radius + radius)
}

impl Contender for SpatialHash<u32> {
    fn name(&self) -> &'static str {
        "pentacade"
    }

    fn pairs(&mut self, scene: &Scene) -> Tally {
        let mut tally = Tally::default();
        self.rebuild(scene.bounds, scene.discs.iter().copied());
        self.each_pair(|a, b| tally.add(a.id, b.id));
        tally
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
struct Broccoli(Vec<Boxed>);

type Boxed = ManySwappable<(axgeom::Rect<f32>, Disc<u32>)>;

fn box_around(center: Vec2, radius: f32) -> axgeom::Rect<f32> {
    broccoli::rect(center.x - radius, center.x + radius, center.y - radius, center.y + radius)
}

impl Broccoli {
    fn tree(&mut self, scene: &Scene) -> Tree<'_, Boxed> {
        let boxed = |&disc: &Disc<u32>| ManySwappable((box_around(disc.center, disc.radius), disc));
        self.0.clear();
        self.0.extend(scene.discs.iter().map(boxed));
        Tree::new(&mut self.0)
    }
}

impl Contender for Broccoli {
    fn name(&self) -> &'static str {
        "broccoli"
    }

    fn pairs(&mut self, scene: &Scene) -> Tally {
        let mut tally = Tally::default();
        self.tree(scene).find_colliding_pairs(|a, b| {
            let (a, b) = (&a.0.1, &b.0.1);
            if touches(a, b.center, b.radius) {
                tally.add(a.id, b.id);
            }
        });
        tally
    }

    fn search(&mut self, scene: &Scene, measure: &mut dyn FnMut(Searcher)) {
        let mut tree = self.tree(scene);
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
struct MapGrid(FxHashMap<(i32, i32), Vec<Disc<u32>>>);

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

    fn rebuild(&mut self, scene: &Scene) {
        self.0.values_mut().for_each(Vec::clear);
        for &disc in &scene.discs {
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
    fn name(&self) -> &'static str {
        "HashMap grid"
    }

    fn pairs(&mut self, scene: &Scene) -> Tally {
        let mut tally = Tally::default();
        self.rebuild(scene);
        for (&cell, discs) in &self.0 {
            for (index, a) in discs.iter().enumerate() {
                let met =
                    discs[..index].iter().filter(|b| Self::meet_in(cell, b, a.center, a.radius));
                met.for_each(|b| tally.add(a.id, b.id));
            }
        }
        tally
    }

    fn search(&mut self, scene: &Scene, measure: &mut dyn FnMut(Searcher)) {
        self.rebuild(scene);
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
