//! Rivals, walls, battles and the aim of Pylons.

use super::pieces::{DETAILED_SIDE, PARKED_OPACITY};
use super::{Canvas, Motion};
use crate::rules::data::{Good, Vehicle};
use crate::rules::{Aim, Pos, Sighting, Target, Thing, Verdict};
use crate::view::lens::middle_of;
use crate::view::{art, words};
use pentacade_core::draw::{Color, Paint, TextStyle};
use pentacade_core::math::{Rect, Vec2, vec2};

/// Of a building that is remembered, and not in sight.
const REMEMBERED_OPACITY: f32 = 0.7;

/// Where in the world it is shown, and whether it faces left.
fn pose(sighting: &Sighting, motion: &Motion) -> (Vec2, bool) {
    match sighting.target {
        Target::Vehicle(id) => motion.pose(id, sighting.pos),
        Target::Building(pos) => (middle_of(pos), false),
    }
}

impl Canvas<'_, '_> {
    pub(super) fn draw_rival(&mut self, sighting: &Sighting, motion: &Motion) {
        let (point, faces_left) = pose(sighting, motion);
        let (center, pen) = (self.lens.project(point), self.draw.save());
        if !self.lens.shows(center) {
            return;
        }
        let (crest, color) = art::house(sighting.owner());
        let livery = match sighting.thing {
            Thing::Vehicle(Vehicle::Army) => art::ARMIES[self.frame(2, 3.0)],
            thing => art::thing(thing),
        };
        if !sighting.is_vehicle() {
            // Many buildings have colours of their own.
            let plot = Rect::centered(center, Vec2::splat(self.lens.side - 2.0));
            self.draw.rect(plot, 2.0 * self.texel(), color.faded(0.55));
            self.draw.rect(plot, 2.0 * self.texel(), Paint::outline(color, 2.0));
        }
        if sighting.turn != self.outlook.turn() {
            self.draw.fade(REMEMBERED_OPACITY);
        }
        let own = core::mem::replace(&mut self.banner, color);
        let facing = if faces_left { -1.0 } else { 1.0 };
        let is_slight = sighting.thing == Thing::Vehicle(Vehicle::Truck) && !sighting.is_a_threat();
        if is_slight {
            self.draw_parked(livery, center, facing, PARKED_OPACITY);
        } else {
            self.stand_in_livery(livery, center, vec2(facing, 1.0));
        }
        self.banner = own;
        if sighting.is_fortified {
            self.stand(art::RAMPART, center + vec2(0.0, self.texel()));
        }
        self.draw.restore(pen);
        if self.lens.side >= DETAILED_SIDE || sighting.is_a_threat() {
            let (spot, texel) = if is_slight {
                (vec2(-3.0, -1.0), 1.0)
            } else {
                (vec2(-6.0, -6.0), (self.texel() * 0.5).max(1.0))
            };
            let width = self.draw.pixel_scale(crest, crest.texels().x * texel);
            self.draw.pixel_sprite(crest.at(center + spot * self.texel(), width));
        }
    }

    /// A count of soldiers on a plate of their house's colour.
    fn draw_soldiers(&mut self, center: Vec2, soldiers: u32, color: Color) {
        if soldiers > 0 && self.lens.shows(center) {
            let (count, style) =
                (words::short(soldiers), TextStyle::bold(12.0, art::INK).centered());
            let spot = center + vec2(0.0, self.lens.side * 0.5 + 3.0);
            let plate = Rect::centered(spot, vec2(style.width(count) + 10.0, 15.0));
            self.draw.rect(plate.inset(-1.5), 8.0, art::INK);
            self.draw.rect(plate, 7.0, color.lighter(0.3));
            self.draw.text(count, spot, style);
        }
    }

    /// What lies over the pieces and the cursors.
    pub fn draw_war(&mut self, motion: &Motion) {
        let (outlook, lens) = (self.outlook, self.lens);
        for building in outlook.buildings() {
            outlook
                .aim_of(building)
                .into_iter()
                .for_each(|aim| self.draw_aim(building.pos, aim, self.banner));
            let center = lens.center(building.pos);
            if lens.side >= DETAILED_SIDE {
                self.draw_soldiers(center, building.store[Good::Soldiers], self.banner);
            }
            self.draw_walls(center, outlook.walls_left(building), outlook.full_walls(building));
        }
        for sighting in outlook.sightings().filter(|it| !it.is_vehicle()) {
            let (center, color) = (lens.center(sighting.pos), art::house(sighting.owner()).1);
            sighting.aim.into_iter().for_each(|aim| self.draw_aim(sighting.pos, aim, color));
            if let (Thing::Building(kind), Some(force)) = (sighting.thing, sighting.force) {
                self.draw_walls(center, force.walls, kind.data().walls);
            }
        }
        for (id, unit) in outlook.units().filter(|(_, unit)| unit.is_on_map()) {
            self.draw_soldiers(
                lens.project(motion.pose(id, unit.pos).0),
                outlook.escort(id).soldiers,
                self.banner,
            );
        }
        for sighting in outlook.sightings() {
            self.draw_soldiers(
                lens.project(pose(sighting, motion).0),
                sighting.soldiers(),
                art::house(sighting.owner()).1,
            );
        }
        let raging = outlook.player().battles.into_iter().filter(|it| {
            it.verdict == Verdict::Open && it.last_turn.saturating_add(1) == outlook.turn()
        });
        for battle in raging {
            self.bubble(
                art::CLASHES[self.frame(2, 4.0)],
                lens.center(battle.at) + vec2(6.0, -4.0) * self.texel(),
                art::RED,
            );
        }
    }

    fn draw_walls(&mut self, center: Vec2, left: u32, full: u32) {
        if left < full && self.lens.shows(center) {
            self.gauge(center - vec2(0.0, 3.0 * self.texel()), left as f32 / full as f32, art::RED);
        }
    }

    fn draw_aim(&mut self, pylon: Pos, aim: Aim, color: Color) {
        let (center, radius) =
            (self.lens.center(aim.at), self.lens.side * (aim.radius as f32 + 0.5));
        let [x, y] = self.outlook.torus().delta(aim.at, pylon);
        let away = vec2(x as f32, y as f32) * self.lens.side;
        self.draw.circle(center, radius, color.faded(0.2));
        self.draw.circle(center, radius, Paint::outline(color, 3.0));
        if away.length() > radius {
            let rim = center + away.normalize() * radius;
            self.draw.line(rim, center + away, 2.0, color.faded(0.7));
        }
        self.token(art::SPELL_UNKNOWN, center - vec2(0.0, radius));
    }
}
