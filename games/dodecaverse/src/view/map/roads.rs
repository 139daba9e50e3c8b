//! The tracks that routes wear into the land. They are only a picture, and speed nothing.

use super::Canvas;
use super::marks::flows;
use crate::rules::data::Vehicle;
use crate::rules::{Goal, Outlook, Pos, Torus, Way};
use crate::view::art;
use alloc::vec::Vec;
use pentacade_core::draw::Color;
use pentacade_core::math::{Vec2, vec2};

/// Further routes wear none.
const MAX_ROADS: usize = 96;
/// Each coat's colour, and how many texels below a tile's middle it lies: under the wheels.
pub const COATS: [(Color, f32); 2] = [(Color::hex(0x8A7F42), 4.0), (Color::hex(0xD8C47C), 3.0)];

/// Each way ends on a place that a route calls at, and is kept so that it is sought only once.
pub struct Roads(Vec<Way>);

fn joins(way: &Way, one: Pos, other: Pos) -> bool {
    [[one, other], [other, one]].contains(&[way.from, way.end])
}

impl Roads {
    pub fn new() -> Self {
        Self(Vec::with_capacity(MAX_ROADS))
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    pub fn follow_routes(&mut self, outlook: Outlook<'_>) {
        let drivers = outlook.units().filter(|(_, unit)| !unit.vehicle.sails());
        let legs = drivers.flat_map(|(_, unit)| flows(outlook, unit));
        let mut is_used = [false; MAX_ROADS];
        for (from, to, _) in legs {
            let index = self.0.iter().position(|way| joins(way, from, to)).unwrap_or(self.0.len());
            if index == MAX_ROADS || !outlook.are_on_one_land(from, to) {
                continue;
            } else if index == self.0.len() {
                // A tractor's way, since research never makes that float.
                let way = outlook.way(Vehicle::Tractor, from, Goal::Beside(to));
                self.0.push(Way { from, end: to, ..way.unwrap_or_default() });
            }
            is_used[index] = true;
        }
        let mut is_used = is_used.into_iter();
        self.0.retain(|_| is_used.next() == Some(true));
    }

    /// Each pair of neighbouring tiles that a road joins, once for every road that does.
    pub fn steps(&self, torus: Torus, mut visit: impl FnMut(Pos, Pos)) {
        for way in &self.0 {
            let mut last = way.from;
            for pos in way.tiles(torus).chain([way.end]) {
                visit(core::mem::replace(&mut last, pos), pos);
            }
        }
    }
}

/// One coat of the road from the tile about `center` to the next one along `step`.
pub fn draw_step(canvas: &mut Canvas<'_, '_>, center: Vec2, [x, y]: [i32; 2], coat: (Color, f32)) {
    let ((color, drop), texel) = (coat, canvas.texel());
    let center = center + vec2(x as f32, y as f32) * canvas.lens.side / 2.0;
    let sprite = if x * y == 0 { art::ROAD_STRAIGHT } else { art::ROAD_SLANTED };
    let axis = if x == 0 || x == -y { Vec2::Y } else { Vec2::X };
    let stamp = sprite.at(center + Vec2::Y * drop * texel, sprite.texels().x * texel);
    canvas.draw.sprite(stamp.pointing(axis).tinted(color));
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::World;
    use pentacade_core::rules::Rules;
    use pentacade_core::session::{Session, Setup, Simulation};
    use pentacade_core::settings::Settings;

    #[test]
    fn places_that_routes_join_have_one_road_while_a_route_lasts() {
        let setup = || Setup::new(3, Settings::new(World::SETTINGS)).with_bot("steward");
        let (start, mut later) = (Session::<World>::new(setup()), Session::<World>::new(setup()));
        later.run(900, || 0);
        let (outlook, mut roads) = (later.rules().outlook(), Roads::new());
        roads.follow_routes(outlook);
        assert!(roads.0.len() >= 4);
        for (from, to, _) in outlook.units().flat_map(|(_, unit)| flows(outlook, unit)) {
            assert_eq!(roads.0.iter().filter(|way| joins(way, from, to)).count(), 1);
        }
        for way in &roads.0 {
            let last = way.tiles(outlook.torus()).last().unwrap_or(way.from);
            assert_eq!(outlook.torus().distance(last, way.end), 1);
        }
        roads.follow_routes(start.rules().outlook());
        assert!(roads.0.is_empty());
    }
}
