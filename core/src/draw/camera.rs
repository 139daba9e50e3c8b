//! A view of a world.

use crate::math::{Rect, Vec2};

/// Maps a world's coordinates to the screen's.
#[derive(Clone, Copy, Debug)]
pub struct Camera {
    /// The point of the world that it looks at.
    pub focus: Vec2,
    /// Where on the screen that point appears.
    pub anchor: Vec2,
    /// Screen units to one world unit.
    pub zoom: f32,
}

impl Camera {
    /// Shows all of `world`, as large as fits in `area` of the screen.
    pub fn fitting(world: Rect, area: Rect) -> Self {
        let zoom = (area.size() / world.size()).min_element().max(f32::EPSILON);
        Self { focus: world.center(), anchor: area.center(), zoom }
    }

    /// Where `point` of the world appears.
    pub fn to_screen(&self, point: Vec2) -> Vec2 {
        self.anchor + (point - self.focus) * self.zoom
    }

    /// What of the world is at `point` of the screen.
    pub fn to_world(&self, point: Vec2) -> Vec2 {
        self.focus + (point - self.anchor) / self.zoom
    }

    /// The part of the world that `area` of the screen shows.
    pub fn sees(&self, area: Rect) -> Rect {
        Rect { min: self.to_world(area.min), max: self.to_world(area.max) }
    }
}
