//! Buildings, vehicles and scouts, and the badges that say how they are.

use super::{Canvas, Motion};
use crate::rules::data::{Kind, Vehicle};
use crate::rules::program::Order;
use crate::rules::{Building, Outlook, Party, Pos, Refusal, Unit, UnitId};
use crate::view::art::{self, Livery};
use crate::view::lens::middle_of;
use pentacade_core::draw::{Color, Paint, Sprite, TextStyle};
use pentacade_core::math::{Rect, Vec2, floor, sin, vec2};

/// With smaller tiles, only what needs the player gets a badge.
pub const DETAILED_SIDE: f32 = 30.0;
/// Of a truck that waits for its next load to be needed.
const PARKED_SCALE: f32 = 0.7;
pub const PARKED_OPACITY: f32 = 0.55;
/// With more than so many parked, each is fainter, and none shows on small tiles.
const CROWD: usize = 8;
const CROWD_OPACITY: f32 = 0.25;
const BUBBLE: Color = Color::hex(0xF8F3E6);

fn is_parked(outlook: Outlook<'_>, id: UnitId, unit: &Unit) -> bool {
    unit.vehicle == Vehicle::Truck
        && unit.idle.why == Some(Refusal::Waiting)
        && !outlook.load_of(id).iter().any(|(good, _)| unit.is_cargo(good))
}

impl Canvas<'_, '_> {
    pub fn draw_pieces(&mut self, motion: &Motion, selected: Option<Pos>) {
        let (outlook, lens) = (self.outlook, self.lens);
        for (pos, _) in outlook.planned().filter(|&(pos, _)| outlook.building(pos).is_none()) {
            self.stand_in_livery([art::PLAN, art::PLAN_COAT], lens.center(pos), Vec2::ONE);
        }
        // Row by row, so that roofs overlap what stands behind them.
        let ((first, _), [columns, rows]) = lens.window();
        let steps = (0..rows as i32).flat_map(|y| (0..columns as i32).map(move |x| [x, y]));
        let shown = steps.filter_map(|step| outlook.building(outlook.torus().offset(first, step)));
        shown.clone().for_each(|building| self.draw_building(building));
        for is_vehicle in [false, true] {
            let rivals = outlook.sightings().filter(|it| it.is_vehicle() == is_vehicle);
            rivals.for_each(|it| self.draw_rival(it, motion));
        }
        let units = outlook.units().filter(|(_, unit)| unit.carrier.is_none());
        let is_crowded = units.clone().filter(|it| is_parked(outlook, it.0, it.1)).count() > CROWD;
        for (id, unit) in units {
            let (point, faces_left) = motion.pose(id, unit.pos);
            let (center, facing) = (lens.project(point), if faces_left { -1.0 } else { 1.0 });
            if !lens.shows(center) {
                continue;
            } else if selected == Some(unit.pos) || !is_parked(outlook, id, unit) {
                self.draw_unit(id, unit, center, facing);
            } else if !is_crowded || lens.side >= DETAILED_SIDE {
                let opacity = if is_crowded { CROWD_OPACITY } else { PARKED_OPACITY };
                self.draw_parked(art::vehicle(unit.vehicle), center, facing, opacity);
            }
        }
        outlook.parties().for_each(|party| self.draw_party(party, motion.progress()));
        shown.for_each(|building| self.draw_badge(building));
        for volcano in
            outlook.player().volcanoes.into_iter().filter(|&pos| lens.shows(lens.center(pos)))
        {
            let spell = outlook.spell_of(volcano).map_or(art::SPELL_UNKNOWN, art::spell);
            self.stand(spell, lens.center(volcano) + vec2(0.0, self.bob(0.0) - 1.75 * lens.side));
        }
    }

    fn bob(&self, phase: f32) -> f32 {
        sin(self.time * 2.6 + phase) * self.texel() * 0.7
    }

    fn draw_building(&mut self, building: &Building) {
        let (center, kind) = (self.lens.center(building.pos), building.kind());
        let livery = match kind {
            _ if !building.stands() => [art::SITE, art::SITE_COAT],
            Kind::Portal => art::PORTALS[self.frame(art::PORTALS.len(), 6.0)],
            _ => art::building(kind),
        };
        if kind == Kind::Portal {
            self.draw.glow(center, self.lens.side * 2.2, art::VIOLET.faded(0.5));
        }
        self.stand_in_livery(livery, center, Vec2::ONE);
        if building.fortified > 0 {
            self.stand(art::RAMPART, center + vec2(0.0, self.texel()));
        }
        if let Some(work) = building.site.and_then(|site| site.work) {
            self.gauge(center, work as f32 / (kind.data().labour * 100).max(1) as f32, art::GOLD);
        } else if kind == Kind::Factory && building.stands() && building.idle.why.is_none() {
            for puff in [0.0, 0.33, 0.67] {
                let age = self.time * 0.5 + puff;
                let age = age - floor(age);
                let spot = center + vec2(5.5 + 3.0 * age, -11.0 - 9.0 * age) * self.texel();
                let size = Vec2::splat((1.5 + 2.0 * age) * self.texel());
                self.draw.rect(Rect::centered(spot, size), 0.0, BUBBLE.faded(0.7 * (1.0 - age)));
            }
        }
    }

    pub(super) fn gauge(&mut self, center: Vec2, share: f32, color: Color) {
        let texel = self.texel();
        let mut bar = Rect::centered(center + vec2(0.0, 7.5 * texel), vec2(12.0, 1.4) * texel);
        self.draw.rect(bar.inset(-1.0), 2.0, art::INK);
        self.draw.rect(bar.cut_left(bar.width() * share.min(1.0)), 1.0, color);
    }

    fn draw_badge(&mut self, building: &Building) {
        let spot = self.lens.center(building.pos) + vec2(5.0, -9.0) * self.texel();
        let spot = spot + vec2(0.0, self.bob(building.pos.x as f32));
        match building.idle.why {
            _ if building.hungry_turns > 0 => self.alert(art::UI_HUNGRY, spot),
            Some(why) => match why.lacking().filter(|_| self.lens.side >= DETAILED_SIDE) {
                Some(good) => self.bubble(
                    art::good(good),
                    spot,
                    if building.idle.needs_player() { art::RED } else { BUBBLE },
                ),
                None if building.idle.needs_player() => self.alert(art::UI_ALERT, spot),
                None => {}
            },
            _ => {}
        }
    }

    pub(super) fn alert(&mut self, badge: Sprite, spot: Vec2) {
        self.draw.pixel_sprite(badge.at(spot, badge.texels().x * self.texel()));
    }

    /// A town has many trucks, and they would hide it.
    pub(super) fn draw_parked(&mut self, livery: Livery, center: Vec2, facing: f32, opacity: f32) {
        let full = art::TRUCK.texels().x * self.texel();
        let (pen, width) =
            (self.draw.save(), self.draw.pixel_scale(art::TRUCK, full * PARKED_SCALE));
        self.draw.fade(opacity);
        self.stand_in_livery(livery, center, vec2(facing, 1.0) * width / full);
        self.draw.restore(pen);
    }

    fn draw_unit(&mut self, id: UnitId, unit: &Unit, mut center: Vec2, facing: f32) {
        let texel = self.texel();
        let riders = self.outlook.riders(id).count();
        let cargo = self
            .outlook
            .load_of(id)
            .iter()
            .filter(|&(good, _)| unit.is_cargo(good))
            .max_by_key(|it| it.1);
        let is_gathering =
            matches!(unit.order(), Some(Order::Gather { .. })) && unit.patch == Some(unit.pos);
        let livery = match unit.vehicle {
            Vehicle::Truck if cargo.is_some() => [art::TRUCK_LOADED, art::TRUCK_LOADED_COAT],
            Vehicle::Tractor if is_gathering && self.frame(2, 4.0) == 1 => {
                [art::TRACTOR_WORKING, art::TRACTOR_WORKING_COAT]
            }
            Vehicle::Army if unit.idle.why.is_none() => art::ARMIES[self.frame(2, 3.0)],
            vehicle => art::vehicle(vehicle),
        };
        if unit.flight.is_some() {
            self.draw.circle(
                center + vec2(0.0, 5.0 * texel),
                4.0 * texel,
                Paint::soft(art::INK.faded(0.4), 2.0 * texel),
            );
            center.y -= 10.0 * texel;
        }
        if unit.vehicle.sails() || unit.flight.is_some() {
            center.y += self.bob(unit.number.into());
        }
        if unit.vehicle == Vehicle::Truck && riders > 0 {
            self.stand_in_livery(
                livery,
                center - vec2(2.0 * facing, 4.0) * texel,
                vec2(facing, 1.0),
            );
        }
        self.stand_in_livery(livery, center - vec2(0.0, texel), vec2(facing, 1.0));

        if unit.idle.needs_player() {
            let badge =
                if unit.idle.why == Some(Refusal::NoOrders) { art::UI_IDLE } else { art::UI_ALERT };
            self.alert(
                badge,
                center + vec2(4.0, -9.0) * texel + vec2(0.0, self.bob(unit.number.into())),
            );
        }
        if self.lens.side < DETAILED_SIDE {
            return;
        }
        let has_passengers = unit.vehicle == Vehicle::Truck && unit.crew() > 1;
        if let Some(sprite) =
            cargo.map(|(good, _)| art::good(good)).or(has_passengers.then_some(art::GOOD_PEOPLE))
        {
            self.token(sprite, center + vec2(-3.5 * facing, -4.0) * texel);
        }
        if is_gathering {
            self.gauge(
                center,
                unit.cargo_total() as f32 / self.outlook.tractor_hold(&unit.hold) as f32,
                art::GREEN,
            );
        }
        if riders > 0 {
            let count = riders + usize::from(unit.vehicle == Vehicle::Truck);
            let style = TextStyle::bold(13.0, Color::WHITE).centered().outlined(art::INK);
            self.draw.text(format_args!("×{count}"), center + vec2(5.0, 6.0) * texel, style);
        }
    }

    /// Out along its way and back again.
    fn draw_party(&mut self, party: &Party, progress: f32) {
        let (way, torus) = (party.way(), self.outlook.torus());
        let gone = ((self.outlook.turn() - party.set_out) as f32 - 1.0 + progress).max(0.0);
        let share = (gone / party.turns.max(1) as f32).min(1.0);
        let steps = way.trail.len() as f32;
        let along = ((1.0 - (2.0 * share - 1.0).abs()) * steps).max(0.7).min(steps);
        let tile =
            |index: usize| [party.home].into_iter().chain(way.tiles(torus)).take(index + 1).last();
        let [from, to] = [0, 1].map(|next| {
            self.lens.project(middle_of(tile(along as usize + next).unwrap_or(party.home)))
        });
        let is_eastward = (torus.delta(party.home, party.to)[0] >= 0) == (share <= 0.5);
        let stretch = vec2(if is_eastward { 1.0 } else { -1.0 }, 1.0);
        self.token(art::UI_SCOUT, self.lens.center(party.to));
        self.stand_in_livery(
            art::SCOUTS[self.frame(2, 4.0)],
            from.lerp(to, along - floor(along)),
            stretch,
        );
    }
}
