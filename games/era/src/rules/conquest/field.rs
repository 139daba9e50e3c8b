//! The walls, the obstacles and the shrines, and finding a way among them.
//!
//! The ground is a grid of plots, each with at most one convex obstacle well inside it. So whatever
//! a warrior touches is in the plot that it stands on, and no two obstacles can form a trap.

use super::powers::{POWERS, Shrine};
use super::shapes::Capsule;
use super::tuning::*;
use crate::rules::config::Config;
use crate::rules::tuning::MAX_SIZE;
use alloc::vec::Vec;
use pentacade_core::math::{Rect, Vec2, sqrt, vec2};
use pentacade_core::rng::Rng;

/// A box that overlaps nothing.
const NOWHERE: Rect = Rect { min: Vec2::INFINITY, max: Vec2::NEG_INFINITY };

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ObstacleKind {
    Rock,
    /// The stump of a round tower.
    Tower,
    /// A length of fallen wall.
    Wall,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Obstacle {
    pub kind: ObstacleKind,
    pub shape: Capsule,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Plot {
    Open,
    Blocked(Obstacle),
    Sacred(Shrine),
}

pub(crate) struct Field {
    size: f32,
    /// Plots along a wall. Classic has none.
    side: usize,
    plots_per_unit: f32,
    /// Row by row.
    plots: Vec<Plot>,
    /// The box round each plot's obstacle, which rules out most comparisons at little cost.
    boxes: Vec<Rect>,
}

impl Field {
    pub(in crate::rules) fn new(seed: u64, config: &Config) -> Self {
        let most = if config.is_classic() { 0 } else { plots_along(MAX_SIZE as f32).pow(2) };
        let mut field = Self {
            size: 0.0,
            side: 0,
            plots_per_unit: 0.0,
            plots: Vec::with_capacity(most),
            boxes: Vec::with_capacity(most),
        };
        field.lay(seed, config);
        field
    }

    /// Lays it out afresh. The same seed and size always give the same field.
    pub(in crate::rules) fn lay(&mut self, seed: u64, config: &Config) {
        self.size = config.size;
        self.side = if config.is_classic() { 0 } else { plots_along(self.size) };
        self.plots_per_unit = self.side as f32 / (self.size - 2.0 * HALF_LANE);
        let rng = &mut Rng::stream(seed, "field");
        self.plots.clear();
        self.plots.extend((0..self.side * self.side).map(|number| Plot::deal(number, rng)));
        rng.shuffle(&mut self.plots);
        for (index, plot) in self.plots.iter_mut().enumerate() {
            let corner = vec2((index % self.side) as f32, (index / self.side) as f32);
            let area = Rect::new(
                corner / self.plots_per_unit + HALF_LANE,
                Vec2::ONE / self.plots_per_unit,
            );
            plot.move_into(area.inset(HALF_LANE), rng);
        }
        self.boxes.clear();
        self.boxes
            .extend(self.plots.iter().map(|plot| plot.shape().map_or(NOWHERE, Capsule::bounds)));
    }

    /// The nearest point to `point` that is `radius` from every wall and obstacle. The radius is at
    /// most [`HALF_LANE`].
    pub(in crate::rules) fn confine(&self, point: Vec2, radius: f32) -> Vec2 {
        let point = point.clamp(Vec2::splat(radius), Vec2::splat(self.size - radius));
        let obstacle = self.obstacle_by(point, Capsule::disc(point, radius));
        obstacle.map_or(point, |shape| shape.eject(point, radius))
    }

    /// Whether a disc of `radius` at `point` is clear of walls and obstacles.
    pub(in crate::rules) fn is_clear(&self, point: Vec2, radius: f32) -> bool {
        self.confine(point, radius) == point
    }

    /// The direction in which a walker of `radius` gets round what lies between it and `goal`, if
    /// anything near does.
    pub fn detour(&self, from: Vec2, goal: Vec2, radius: f32) -> Option<Vec2> {
        // A graze needs no detour.
        let path_to =
            |goal| Capsule { from, to: from.move_towards(goal, FORESIGHT), radius: radius - 1.0 };
        let path = path_to(goal);
        let mut shapes =
            [from, path.to].into_iter().filter_map(|point| self.obstacle_by(point, path));
        // A goal close to an obstacle is touched from as near as the walker can get.
        let (shape, goal) = shapes.find_map(|shape| {
            let goal = shape.eject(goal, radius);
            shape.overlaps(path_to(goal)).then_some((shape, goal))
        })?;

        let heading = (goal - from).normalize_or_zero();
        let berth = shape.radius + radius + BERTH;
        // The shorter way round gets shorter still as it is walked, so the choice never wavers.
        let length_by = |side: Vec2| {
            let end = if (shape.to - shape.from).dot(side) > 0.0 { shape.to } else { shape.from };
            let corner = end + side * berth;
            from.distance(corner) + corner.distance(goal)
        };
        let turn = if length_by(heading.perp()) <= length_by(-heading.perp()) { 1.0 } else { -1.0 };
        let [first, second] = [shape.from, shape.to].map(|end| {
            let (toward, distance) = (end - from).normalize_and_length();
            let sine = (berth / distance).min(1.0);
            toward.rotate(vec2(sqrt(1.0 - sine * sine), turn * sine))
        });
        Some(if first.perp_dot(second) * turn > 0.0 { second } else { first })
    }

    /// The plots that `area` may touch.
    pub fn plots_in(&self, area: Rect) -> impl Iterator<Item = &Plot> + Clone {
        let ([left, top], [right, bottom]) = (self.cell(area.min), self.cell(area.max));
        let rows = self.plots.chunks(self.side.max(1)).take(bottom + 1).skip(top);
        rows.flat_map(move |row| &row[left..=right])
    }

    pub(in crate::rules) fn shrines(&self) -> impl Iterator<Item = &Shrine> {
        self.plots.iter().filter_map(Plot::shrine)
    }

    pub(in crate::rules) fn shrines_mut(&mut self) -> impl Iterator<Item = &mut Shrine> {
        self.plots.iter_mut().filter_map(Plot::shrine_mut)
    }

    /// The only shrine that someone at `point` could be touching.
    pub(super) fn shrine_by(&mut self, point: Vec2) -> Option<&mut Shrine> {
        let index = self.index(point);
        self.plots.get_mut(index)?.shrine_mut()
    }

    /// The obstacle of the plot at `point`, if `near` could be touching it.
    fn obstacle_by(&self, point: Vec2, near: Capsule) -> Option<Capsule> {
        let (index, near) = (self.index(point), near.bounds());
        let bounds = self.boxes.get(index)?;
        // One branch, which is seldom taken, costs far less than four that may go either way.
        let overlaps = (bounds.min.cmplt(near.max) & near.min.cmplt(bounds.max)).bitmask() == 0b11;
        if overlaps { self.plots[index].shape() } else { None }
    }

    fn index(&self, point: Vec2) -> usize {
        let [column, row] = self.cell(point);
        row * self.side + column
    }

    /// The column and row of the nearest plot. The casts saturate at zero.
    fn cell(&self, point: Vec2) -> [usize; 2] {
        let cell = (point - HALF_LANE) * self.plots_per_unit;
        cell.to_array().map(|at| (at as u32 as usize).min(self.side.saturating_sub(1)))
    }
}

fn plots_along(size: f32) -> usize {
    ((size - 2.0 * HALF_LANE) / PLOT_SIDE) as usize
}

impl Plot {
    fn shape(&self) -> Option<Capsule> {
        if let Self::Blocked(obstacle) = self { Some(obstacle.shape) } else { None }
    }

    pub fn shrine(&self) -> Option<&Shrine> {
        if let Self::Sacred(shrine) = self { Some(shrine) } else { None }
    }

    fn shrine_mut(&mut self) -> Option<&mut Shrine> {
        if let Self::Sacred(shrine) = self { Some(shrine) } else { None }
    }

    /// Plots are dealt in turn, about the origin, so that even a field of four has some of each.
    fn deal(number: usize, rng: &mut Rng) -> Self {
        const HAND: usize = 8;
        let blocked = |kind, shape| Self::Blocked(Obstacle { kind, shape });
        match number % HAND {
            0 => {
                let power = POWERS[number / HAND % POWERS.len()];
                Self::Sacred(Shrine { at: Vec2::ZERO, power, wait: 0 })
            }
            1 | 5 => {
                let radius = rng.between(ROCK_RADIUS.0, ROCK_RADIUS.1);
                blocked(ObstacleKind::Rock, Capsule::disc(Vec2::ZERO, radius))
            }
            2 | 6 => {
                let to = rng.direction() * WALL_HALF_LENGTH;
                blocked(ObstacleKind::Wall, Capsule { from: -to, to, radius: WALL_HALF_THICKNESS })
            }
            4 => blocked(ObstacleKind::Tower, Capsule::disc(Vec2::ZERO, TOWER_RADIUS)),
            _ => Self::Open,
        }
    }

    /// Moves what it holds from the origin to somewhere wholly inside `area`.
    fn move_into(&mut self, area: Rect, rng: &mut Rng) {
        let mut spot = |extent: Vec2| area.inset_by(extent).at(rng.unit(), rng.unit());
        match self {
            Self::Open => {}
            Self::Sacred(shrine) => shrine.at = spot(Vec2::splat(SHRINE_RADIUS)),
            Self::Blocked(Obstacle { shape, .. }) => {
                let center = spot(shape.to.abs() + shape.radius);
                (shape.from, shape.to) = (center + shape.from, center + shape.to);
            }
        }
    }
}
