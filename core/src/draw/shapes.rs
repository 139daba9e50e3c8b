//! Shapes that the shader evaluates, so their edges are smooth at any size.

use super::quad::{Mode, Quad, SUBPIXELS};
use super::{Color, DrawList};
use crate::math::{PI, Rect, Vec2, vec2};

/// How a shape is coloured. A plain [`Color`] converts to a flat fill.
#[derive(Clone, Copy, Debug)]
pub struct Paint {
    color: Color,
    end: Color,
    stroke: f32,
    blur: f32,
    additive: bool,
}

impl From<Color> for Paint {
    fn from(color: Color) -> Self {
        Self::gradient(color, color)
    }
}

impl Paint {
    /// From top to bottom, or along an arc.
    pub fn gradient(color: Color, end: Color) -> Self {
        Self { color, end, stroke: 0.0, blur: 0.0, additive: false }
    }

    /// Only a band of `width` inside the edge.
    pub fn outline(color: Color, width: f32) -> Self {
        Self { stroke: width, ..color.into() }
    }

    /// A fill whose edge fades over `blur` each way: a shadow.
    pub fn soft(color: Color, blur: f32) -> Self {
        Self::from(color).blurred(blur)
    }

    /// With its edges fading over `blur` each way.
    pub fn blurred(self, blur: f32) -> Self {
        Self { blur, ..self }
    }

    /// Adding light instead of covering.
    pub fn glowing(self) -> Self {
        Self { additive: true, ..self }
    }
}

impl DrawList {
    /// A rectangle with corners rounded by `radius`.
    pub fn rect(&mut self, rect: Rect, radius: f32, paint: impl Into<Paint>) {
        let quad = self.shape(rect.center(), rect.size() / 2.0, radius, paint.into());
        self.push(quad, None);
    }

    /// A disc, or with an outline paint a ring.
    pub fn circle(&mut self, center: Vec2, radius: f32, paint: impl Into<Paint>) {
        let quad = self.shape(center, Vec2::splat(radius), radius, paint.into());
        self.push(quad, None);
    }

    /// Light that is brightest at `center` and gone at `radius`.
    pub fn glow(&mut self, center: Vec2, radius: f32, color: Color) {
        self.circle(center, radius * 0.4, Paint::soft(color, radius * 0.6).glowing());
    }

    /// A line with round ends.
    pub fn line(&mut self, from: Vec2, to: Vec2, width: f32, paint: impl Into<Paint>) {
        let (axis, length) = (to - from).normalize_and_length();
        let half_size = vec2(length + width, width) / 2.0;
        let quad = self.shape(from.midpoint(to), half_size, width / 2.0, paint.into());
        self.push(Quad { axis, ..quad }, None);
    }

    /// A band of `width` with round ends, inside a circle of `radius`, between two angles that
    /// run clockwise from the right.
    pub fn arc(
        &mut self,
        center: Vec2,
        radius: f32,
        width: f32,
        [from, to]: [f32; 2],
        paint: impl Into<Paint>,
    ) {
        let paint = Paint { stroke: width, ..paint.into() };
        let mut quad = self.shape(center, Vec2::splat(radius), radius, paint);
        quad.params[3] = ((to - from).abs() / 2.0 / PI * f32::from(u16::MAX)) as u16;
        if to < from {
            core::mem::swap(&mut quad.color, &mut quad.second);
        }
        let axis = Vec2::from_angle(f32::midpoint(from, to));
        self.push(Quad { mode: Mode::Arc, axis, ..quad }, None);
    }

    fn shape(&self, center: Vec2, half_size: Vec2, radius: f32, paint: Paint) -> Quad {
        let scale = self.pen.scale;
        let pack = |pixels: f32| (pixels * SUBPIXELS + 0.5) as u16;
        // Half a pixel each way is the anti-aliasing; the quad grows to hold the soft edge.
        let softness = pack((paint.blur * scale).max(0.6));
        let padded = half_size * scale + f32::from(softness) / SUBPIXELS;
        let stroke = if paint.stroke > 0.0 { pack(paint.stroke * scale).max(1) } else { 0 };
        Quad {
            params: [pack(radius.min(half_size.min_element()) * scale), stroke, softness, 0],
            second: paint.end,
            additive: paint.additive,
            ..Quad::new(Mode::Box, self.to_pixels(center), padded, paint.color)
        }
    }
}
