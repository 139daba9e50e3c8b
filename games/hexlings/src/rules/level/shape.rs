//! The convex shapes that a level is carved from.

use crate::rules::tiles::square;
use pentacade_core::math::{PI, Rect, TAU, Vec2, cos};

/// A regular polygon: a room, a corridor's bend or a pillar.
#[derive(Clone, Copy, Debug)]
pub struct Polygon {
    pub center: Vec2,
    /// From the centre to the middle of a side.
    pub apothem: f32,
    pub sides: u8,
    /// The way that one of its sides faces.
    pub facing: Vec2,
}

/// A rectangle at any angle: a corridor or a door.
#[derive(Clone, Copy, Debug)]
pub struct Slab {
    pub center: Vec2,
    pub along: Vec2,
    pub half_length: f32,
    pub half_width: f32,
}

pub trait Shape {
    fn bounds(&self) -> Rect;
    /// A function that gives how far inside a point is; less than zero outside.
    fn depth(&self) -> impl Fn(Vec2) -> f32;
}

impl Polygon {
    /// From the centre to a corner.
    pub fn radius(&self) -> f32 {
        self.apothem / cos(PI / f32::from(self.sides))
    }
}

impl Shape for Polygon {
    fn bounds(&self) -> Rect {
        square(self.center, self.radius())
    }

    fn depth(&self) -> impl Fn(Vec2) -> f32 {
        let turn = Vec2::from_angle(TAU / f32::from(self.sides));
        move |point| {
            let normals = core::iter::successors(Some(self.facing), |it| Some(turn.rotate(*it)));
            let outward = normals.take(self.sides.into()).map(|it| it.dot(point - self.center));
            self.apothem - outward.fold(0.0, f32::max)
        }
    }
}

impl Slab {
    pub fn between(from: Vec2, to: Vec2, half_width: f32) -> Self {
        let (along, length) = (to - from).normalize_and_length();
        Self { center: from.midpoint(to), along, half_length: length / 2.0, half_width }
    }
}

impl Shape for Slab {
    fn bounds(&self) -> Rect {
        let reach = self.along.abs() * self.half_length + self.along.perp().abs() * self.half_width;
        Rect::centered(self.center, 2.0 * reach)
    }

    fn depth(&self) -> impl Fn(Vec2) -> f32 {
        |point| {
            let offset = point - self.center;
            let from_end = self.half_length - offset.dot(self.along).abs();
            from_end.min(self.half_width - offset.perp_dot(self.along).abs())
        }
    }
}
