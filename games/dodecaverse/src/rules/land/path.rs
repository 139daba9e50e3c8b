//! A* over what one seat knows of the map. Only known rivals are in the way, since friends pass each other.

use super::pocket::is_cut_off;
use super::{Cell, DIRECTIONS, Map, Pos, Torus};
use crate::rules::data::Terrain;
use crate::rules::list::List;
use alloc::collections::BinaryHeap;
use alloc::vec;
use alloc::vec::Vec;
use core::cmp::Reverse;
use nanoserde::{DeBin, SerBin};
use pentacade_core::rules::Seat;

/// A search stays inside a square of this side, so that its cost does not follow the world's size.
const WINDOW: i32 = 256;
/// The furthest that one order can send anything.
pub const MAX_JOURNEY: u32 = 200;
/// A search gives up after visiting this many tiles.
const MAX_VISITS: usize = 24_000;
/// After this many it checks that the goal is not walled in.
const DOUBTFUL_VISITS: usize = 400;
const MAX_WAITING: usize = 1 << 15;
/// A diagonal step costs this many tenths of a straight one.
const DIAGONAL: u32 = 14;

/// The first steps of a way, as indices into [`DIRECTIONS`], last step first.
pub type Trail = List<u8, 96>;

/// Where a journey ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, SerBin, DeBin)]
pub enum Goal {
    On(Pos),
    Beside(Pos),
}

impl Goal {
    pub fn place(self) -> Pos {
        let (Self::On(pos) | Self::Beside(pos)) = self;
        pos
    }

    pub fn is_met(self, torus: Torus, pos: Pos) -> bool {
        match self {
            Self::On(place) => pos == place,
            Self::Beside(place) => torus.distance(pos, place) == 1,
        }
    }
}

/// What it costs one seat's vehicle to enter each terrain; 0 where it cannot.
#[derive(Clone, Copy)]
pub struct Mover {
    pub seat: Seat,
    pub costs: [u32; Terrain::COUNT],
    /// What it takes a tile for that has not been seen.
    pub unseen: Terrain,
}

impl Mover {
    #[inline]
    pub fn cost(&self, cell: Option<&Cell>, direction: usize) -> Option<u32> {
        let cost = self.costs[cell.map_or(self.unseen, |cell| cell.terrain) as usize];
        let is_barred = cell.is_some_and(|cell| cell.is_barred_to(self.seat));
        (cost > 0 && !is_barred)
            .then(|| if direction % 2 == 1 { cost * DIAGONAL / 10 } else { cost })
    }

    pub fn can_enter(&self, cell: &Cell) -> bool {
        self.cost(Some(cell), 0).is_some()
    }
}

/// A way that was found.
#[derive(Clone, Copy, Debug, Default)]
pub struct Way {
    pub from: Pos,
    pub end: Pos,
    pub trail: Trail,
    /// In movement points, for the whole way.
    pub cost: u32,
}

impl Way {
    /// The tiles that its trail enters.
    pub fn tiles(self, torus: Torus) -> impl Iterator<Item = Pos> + Clone {
        self.trail.into_iter().rev().scan(self.from, move |pos, direction| {
            *pos = torus.offset(*pos, DIRECTIONS[usize::from(direction)]);
            Some(*pos)
        })
    }
}

#[derive(Clone, Copy, Default)]
struct Node {
    cost: u32,
    /// The search that last reached it, which saves clearing the window.
    search: u16,
    direction: u8,
    is_done: bool,
}

/// The working memory of searches. No result depends on an earlier search.
pub struct Finder {
    nodes: Vec<Node>,
    /// Estimated total, estimated remainder and node, packed to compare as one.
    waiting: BinaryHeap<Reverse<u64>>,
    search: u16,
    origin: Pos,
}

impl Finder {
    pub fn new() -> Self {
        let nodes = vec![Node::default(); (WINDOW * WINDOW) as usize];
        let waiting = BinaryHeap::with_capacity(MAX_WAITING);
        Self { nodes, waiting, search: 0, origin: Pos::default() }
    }

    /// The cheapest way to a tile without a building that meets `goal`.
    pub fn way(&mut self, map: &Map, mover: &Mover, from: Pos, goal: Goal) -> Option<Way> {
        let (torus, place) = (map.torus, goal.place());
        let can_end_on = |pos| {
            let cell = map.known(mover.seat, pos);
            mover.cost(cell, 0).is_some()
                && cell.is_none_or(|cell| !cell.has_building_of(mover.seat))
        };
        let ends = |pos| goal.is_met(torus, pos) && can_end_on(pos);
        let is_near = torus.holds(place) && torus.distance(from, place) <= MAX_JOURNEY;
        if !is_near || !torus.square(place, 1).any(ends) {
            return None;
        }
        let straight = mover.costs.into_iter().filter(|&cost| cost > 0).min()?;
        let (extra, slack) =
            (straight * DIAGONAL / 10 - straight, u32::from(goal != Goal::On(place)));
        let estimate = |pos| {
            let [x, y] = torus.delta(pos, place).map(|it| it.unsigned_abs().saturating_sub(slack));
            straight * x.max(y) + extra * x.min(y)
        };
        let middle = torus.offset(from, torus.delta(from, place).map(|it| it / 2));
        let mut visits = 0;
        let end = self.search(map, mover, [from, middle], estimate, |pos, _| {
            visits += 1;
            ends(pos) || visits == DOUBTFUL_VISITS && is_cut_off(map, mover, [from, place], ends)
        });
        end.filter(|&end| ends(end)).map(|end| self.trace(torus, from, end))
    }

    /// Visits tiles, cheapest to reach first and with that cost, until `stop` says so.
    pub fn flood(
        &mut self,
        map: &Map,
        mover: &Mover,
        from: Pos,
        stop: impl FnMut(Pos, u32) -> bool,
    ) -> Option<Pos> {
        self.search(map, mover, [from, from], |_| 0, stop)
    }

    fn index(&self, torus: Torus, pos: Pos) -> Option<usize> {
        let Pos { x, y } = torus.offset(pos, [-self.origin.x, -self.origin.y]);
        (x < WINDOW && y < WINDOW).then_some((y * WINDOW + x) as usize)
    }

    fn search(
        &mut self,
        map: &Map,
        mover: &Mover,
        [from, middle]: [Pos; 2],
        estimate: impl Fn(Pos) -> u32,
        mut stop: impl FnMut(Pos, u32) -> bool,
    ) -> Option<Pos> {
        let torus = map.torus;
        self.search = self.search.wrapping_add(1);
        if self.search == 0 {
            self.nodes.fill(Node::default());
            self.search = 1;
        }
        self.origin = torus.offset(middle, [-WINDOW / 2; 2]);
        let (search, first) = (self.search, self.index(torus, from)?);
        self.nodes[first] = Node { search, ..Node::default() };
        self.waiting.clear();
        self.waiting.push(Reverse(first as u64));

        let mut visits = 0;
        while let Some(Reverse(packed)) = self.waiting.pop().filter(|_| visits < MAX_VISITS) {
            let index = usize::from(packed as u16);
            if core::mem::replace(&mut self.nodes[index].is_done, true) {
                continue;
            }
            let pos = torus.offset(self.origin, [index as i32 % WINDOW, index as i32 / WINDOW]);
            let so_far = self.nodes[index].cost;
            if stop(pos, so_far) {
                return Some(pos);
            }
            visits += 1;
            for (direction, step) in DIRECTIONS.into_iter().enumerate() {
                let next = torus.offset(pos, step);
                let Some(index) = self.index(torus, next) else { continue };
                let node = &mut self.nodes[index];
                let is_reached = node.search == search;
                if is_reached && node.is_done || self.waiting.len() == MAX_WAITING {
                    continue;
                }
                let Some(step) = mover.cost(map.known(mover.seat, next), direction) else {
                    continue;
                };
                let cost = so_far + step;
                if !is_reached || cost < node.cost {
                    *node = Node { cost, search, direction: direction as u8, is_done: false };
                    let left = u64::from(estimate(next));
                    let packed = (u64::from(cost) + left) << 32 | left << 16 | index as u64;
                    self.waiting.push(Reverse(packed));
                }
            }
        }
        None
    }

    fn trace(&self, torus: Torus, from: Pos, end: Pos) -> Way {
        let node = |pos| self.index(torus, pos).map_or(Node::default(), |index| self.nodes[index]);
        let mut pos = end;
        let backward = core::iter::from_fn(move || {
            let direction = (pos != from).then(|| node(pos).direction)?;
            pos = torus.offset(pos, DIRECTIONS[usize::from(direction) ^ 4]);
            Some(direction)
        });
        let beyond = backward.clone().count().saturating_sub(Trail::CAPACITY);
        Way { from, end, trail: backward.skip(beyond).collect(), cost: node(end).cost }
    }
}
