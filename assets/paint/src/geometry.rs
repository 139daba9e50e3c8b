//! Points, transforms and areas. glam would have to be compiled again for the build scripts.

use std::ops::{Add, Mul, Range, Sub};

/// How far, in texels, straight edges may stray from the curve that they stand for.
pub const FLATNESS: f32 = 0.04;

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

/// A straight piece of a shape's outline, from one point to another.
pub type Edge = [Point; 2];

impl Point {
    pub fn dot(self, other: Self) -> f32 {
        self.x * other.x + self.y * other.y
    }

    pub fn cross(self, other: Self) -> f32 {
        self.x * other.y - self.y * other.x
    }

    pub fn length(self) -> f32 {
        self.dot(self).sqrt()
    }

    pub fn unit(self) -> Self {
        self * (1.0 / self.length())
    }

    /// Turned by a right angle, from x toward y.
    pub fn turned(self) -> Self {
        Self { x: -self.y, y: self.x }
    }

    pub fn toward(self, other: Self, share: f32) -> Self {
        self + (other - self) * share
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { x: self.x + other.x, y: self.y + other.y }
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self { x: self.x - other.x, y: self.y - other.y }
    }
}

impl Mul<f32> for Point {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        Self { x: self.x * factor, y: self.y * factor }
    }
}

/// Where the two axes and the origin go.
#[derive(Clone, Copy)]
pub struct Transform {
    pub x: Point,
    pub y: Point,
    pub origin: Point,
}

impl Transform {
    pub const IDENTITY: Self = Self {
        x: Point { x: 1.0, y: 0.0 },
        y: Point { x: 0.0, y: 1.0 },
        origin: Point { x: 0.0, y: 0.0 },
    };

    pub fn apply(&self, point: Point) -> Point {
        self.origin + self.stretch(point)
    }

    /// `inner`, and then this.
    pub fn after(&self, inner: Self) -> Self {
        Self {
            x: self.stretch(inner.x),
            y: self.stretch(inner.y),
            origin: self.apply(inner.origin),
        }
    }

    pub fn inverse(&self) -> Self {
        let factor = 1.0 / self.x.cross(self.y);
        let x = Point { x: self.y.y, y: -self.x.y } * factor;
        let y = Point { x: -self.y.x, y: self.x.x } * factor;
        Self { x, y, origin: x * -self.origin.x - y * self.origin.y }
    }

    /// How much longer it makes the axis that it stretches most.
    pub fn scale(&self) -> f32 {
        self.x.length().max(self.y.length())
    }

    fn stretch(&self, point: Point) -> Point {
        self.x * point.x + self.y * point.y
    }
}

/// A rectangle of texels. It is empty where a far side is not beyond its near side.
#[derive(Clone, Copy)]
pub struct Area {
    pub left: usize,
    pub top: usize,
    pub right: usize,
    pub bottom: usize,
}

impl Area {
    pub const EMPTY: Self = Self { left: usize::MAX, top: usize::MAX, right: 0, bottom: 0 };

    pub fn of([right, bottom]: [usize; 2]) -> Self {
        Self { left: 0, top: 0, right, bottom }
    }

    pub fn is_empty(&self) -> bool {
        self.left >= self.right || self.top >= self.bottom
    }

    pub fn include(&mut self, other: Self) {
        (self.left, self.top) = (self.left.min(other.left), self.top.min(other.top));
        (self.right, self.bottom) = (self.right.max(other.right), self.bottom.max(other.bottom));
    }

    /// With `margin` more on every side, as far as that stays in a picture of `size`.
    pub fn grown(self, margin: usize, [width, height]: [usize; 2]) -> Self {
        Self {
            left: self.left.saturating_sub(margin),
            top: self.top.saturating_sub(margin),
            right: (self.right + margin).min(width),
            bottom: (self.bottom + margin).min(height),
        }
    }

    /// The indices of each of its rows, in a picture `width` wide.
    pub fn rows(self, width: usize) -> impl Iterator<Item = Range<usize>> {
        (self.top..self.bottom).map(move |y| y * width + self.left..y * width + self.right)
    }
}
