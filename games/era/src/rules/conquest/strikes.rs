//! The attacks that Classic lacks: fans, lunges and thrown arcs.

use super::shapes::Capsule;
use super::tuning::*;
use crate::rules::combat::{Blow, Victims};
use crate::rules::components::{Motion, Place};
use crate::rules::roster::Tag;
use crate::rules::{Arena, Arms, Event};
use arrayvec::ArrayVec;
use hecs::Entity;
use pentacade_core::clock::TICK_SECONDS;
use pentacade_core::math::{Vec2, cos};
use pentacade_core::queue::Queue;
use pentacade_core::spatial::Disc;

pub(in crate::rules) type ArcBundle = (Place, Flight);

/// An arc on its way.
#[derive(Clone, Debug, Default)]
pub(in crate::rules) struct Flight {
    pub(super) by: u16,
    pub(super) damage: f32,
    pub(super) direction: Vec2,
    /// How far it has gone.
    pub(super) flown: f32,
    pub(super) struck: ArrayVec<u16, ARC_VICTIMS>,
}

/// A thrown arc, as it is seen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Arc {
    pub position: Vec2,
    /// Its position a tick ago.
    pub previous: Vec2,
    pub direction: Vec2,
    /// How much of its reach it has covered, from 0 to 1.
    pub spent: f32,
}

/// The era, counted from 0, whose weapon throws arcs.
pub(super) const ARC_ERA: usize = 6;

/// Leaps at a foe whose edge is `distance` away along the gaze, and returns whether a thrust will
/// reach it. Nobody is dragged back toward a foe that they are walking away from.
pub(in crate::rules) fn lunge(motion: &mut Motion, arms: &Arms, distance: f32) -> bool {
    if motion.stride.dot(motion.gaze) < 0.0 {
        return distance <= arms.reach;
    }
    motion.recoil += motion.gaze.normalize_or_zero() * (distance - LUNGE.1).clamp(0.0, LUNGE.0);
    true
}

impl Arena {
    /// The foes of `slot` whose edge is within `reach` of `center`, and who pass `test`.
    pub(super) fn foes_near(
        &self,
        slot: u16,
        center: Vec2,
        reach: f32,
        test: impl Fn(Disc<Tag>) -> bool,
    ) -> Victims {
        let mut victims = Victims::new();
        self.warriors.each_within(center, reach, |other| {
            if other.id.is_foe_of(slot) && !victims.is_full() && test(other) {
                victims.push(other.id.slot);
            }
        });
        victims
    }

    pub(in crate::rules) fn in_fan(
        &self,
        blow: Blow,
        aim: Vec2,
        reach: f32,
        spread: f32,
    ) -> Victims {
        let least = cos(spread) - f32::EPSILON * 4.0;
        self.foes_near(blow.by, blow.from, reach, |foe| {
            (foe.center - blow.from).normalize_or(aim).dot(aim) >= least
        })
    }

    pub(in crate::rules) fn on_line(&self, blow: Blow, aim: Vec2, reach: f32) -> Victims {
        let line =
            Capsule { from: blow.from, to: blow.from + aim * reach, radius: THRUST_HALF_WIDTH };
        self.foes_near(blow.by, blow.from, reach, |foe| line.touches(foe.center, foe.radius))
    }

    pub(in crate::rules) fn throw_arc(
        &mut self,
        Blow { by, from, damage, .. }: Blow,
        direction: Vec2,
    ) {
        if self.world.query_mut::<&Flight>().into_iter().len() < self.config.scale().arcs {
            self.world
                .spawn((Place::at(from), Flight { by, damage, direction, ..Flight::default() }));
        }
    }

    pub(super) fn fly_arcs(&mut self, events: &mut Queue<Event>) {
        self.chosen.clear();
        for (entity, _) in self.world.query_mut::<(Entity, &Flight)>() {
            self.chosen.push(entity);
        }
        for turn in 0..self.chosen.len() {
            let arc = self.chosen[turn];
            let (place, flight) = self.arc_parts(arc);
            let (mut place, mut flight) = (*place, flight.clone());
            if self.fly(&mut place, &mut flight, events) {
                let kept = self.arc_parts(arc);
                (*kept.0, *kept.1) = (place, flight);
            } else {
                self.world.despawn(arc).expect("it was just listed");
            }
        }
    }

    fn arc_parts(&mut self, arc: Entity) -> (&mut Place, &mut Flight) {
        self.world.query_one_mut::<(&mut Place, &mut Flight)>(arc).expect("it was just listed")
    }

    /// Carries an arc through one tick, and returns whether it flies on.
    fn fly(&mut self, place: &mut Place, flight: &mut Flight, events: &mut Queue<Event>) -> bool {
        let Flight { by, damage, direction, .. } = *flight;
        let step = ARC_SPEED * TICK_SECONDS;
        let at = place.position + direction * step;
        if !self.field.is_clear(at, ARC_RADIUS / 4.0) {
            events.push(Event::Shattered { at, direction });
            return false;
        }
        *place = Place { position: at, previous: place.position };
        flight.flown += step;

        let Arms { reach, knockback, .. } = *self.config.arms(ARC_ERA);
        let from = at - direction * reach;
        let blow = Blow { by, era: ARC_ERA, from, damage, toll: 0.0, knockback };
        for victim in
            self.foes_near(by, at, ARC_RADIUS, |foe| !flight.struck.contains(&foe.id.slot))
        {
            if flight.struck.try_push(victim).is_ok() {
                self.hit(blow, victim, events);
            }
        }
        flight.flown + ARC_RADIUS < reach && !flight.struck.is_full()
    }

    pub(crate) fn each_arc(&self, mut visit: impl FnMut(Arc)) {
        let reach = self.config.arms(ARC_ERA).reach - ARC_RADIUS;
        for (&Place { position, previous }, flight) in &mut self.world.query::<(&Place, &Flight)>()
        {
            visit(Arc {
                position,
                previous,
                direction: flight.direction,
                spent: flight.flown / reach,
            });
        }
    }

    /// Drops what was aimed at an arena that has since been resized.
    pub(in crate::rules) fn call_off_attacks(&mut self) {
        while let Some((arc, _)) = self.world.query_mut::<(Entity, &Flight)>().into_iter().next() {
            self.world.despawn(arc).expect("it was just found");
        }
        self.world
            .query_mut::<&mut super::Boss>()
            .into_iter()
            .for_each(|boss| *boss = Default::default());
    }
}
