//! Power-ups, and the shrines where they are found.

use super::Boss;
use super::tuning::*;
use crate::rules::components::{Build, Place, Slot};
use crate::rules::tuning::PICKUP_WALL_MARGIN;
use crate::rules::{Arena, Event};
use hecs::Without;
use pentacade_core::clock::TICK_SECONDS;
use pentacade_core::math::Vec2;
use pentacade_core::queue::Queue;

/// A power-up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Power {
    /// Walk faster.
    Speed,
    /// Take no harm.
    Shield,
    /// Draw in dots and orbs.
    Magnet,
    /// Strike harder.
    Fury,
    /// Heal, even in a fight.
    Mend,
}

pub(crate) const POWERS: [Power; POWER_TICKS.len()] =
    [Power::Speed, Power::Shield, Power::Magnet, Power::Fury, Power::Mend];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Shrine {
    pub at: Vec2,
    /// What it holds, or will.
    pub power: Power,
    /// Ticks until it holds it.
    pub wait: u32,
}

impl Shrine {
    /// How far it has refilled, from 0 to 1.
    pub fn readiness(&self) -> f32 {
        1.0 - self.wait as f32 / SHRINE_TICKS as f32
    }
}

/// The ticks left of each of a warrior's power-ups.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Boosts(pub(super) [u16; POWERS.len()]);

impl Boosts {
    pub fn has(&self, power: Power) -> bool {
        self.0[power as usize] > 0
    }

    /// The share of its time that `power` has left.
    pub fn left(&self, power: Power) -> f32 {
        f32::from(self.0[power as usize]) / POWER_TICKS[power as usize] as f32
    }

    /// A second of the same starts its time again.
    pub(in crate::rules) fn grant(&mut self, power: Power) {
        self.0[power as usize] = POWER_TICKS[power as usize] as u16;
    }

    pub(in crate::rules) fn wear_off(&mut self) {
        self.0 = self.0.map(|ticks| ticks.saturating_sub(1));
    }

    /// What they multiply speed by.
    pub(in crate::rules) fn haste(&self) -> f32 {
        if self.has(Power::Speed) { SPEED_FACTOR } else { 1.0 }
    }

    /// What they multiply damage by.
    pub(in crate::rules) fn strength(&self) -> f32 {
        if self.has(Power::Fury) { FURY_FACTOR } else { 1.0 }
    }

    /// What they multiply might by, in the eyes of rivals.
    pub(in crate::rules) fn menace(&self) -> f32 {
        self.strength() * if self.has(Power::Shield) { SHIELD_MENACE } else { 1.0 }
    }
}

impl Arena {
    /// Refills the shrines, and gives what one holds to whoever touches it. A player wins a tie.
    pub(super) fn visit_shrines(&mut self, events: &mut Queue<Event>) {
        self.field.shrines_mut().for_each(|shrine| shrine.wait = shrine.wait.saturating_sub(1));
        let visitors =
            self.world.query_mut::<Without<(&Slot, &Place, &Build, &mut Boosts), &Boss>>();
        for (&Slot(slot), place, build, boosts) in visitors {
            if let Some(shrine) = self.field.shrine_by(place.position)
                && shrine.wait == 0
                && shrine.at.distance(place.position) <= SHRINE_RADIUS + build.radius
            {
                boosts.grant(shrine.power);
                events.push(Event::Empowered { slot, at: shrine.at, power: shrine.power });
                (shrine.power, shrine.wait) = (*self.rng.pick(&POWERS), SHRINE_TICKS);
            }
        }
    }

    /// Draws dots and orbs toward each warrior with a magnet.
    pub(super) fn pull_pickups(&mut self) {
        self.chosen.clear();
        for (entity, boosts) in self.world.query_mut::<(hecs::Entity, &Boosts)>() {
            if boosts.has(Power::Magnet) {
                self.chosen.push(entity);
            }
        }
        for &holder in self.chosen.iter() {
            let pole =
                self.world.query_one_mut::<&Place>(holder).expect("it was just listed").position;
            self.pickups.each_within(pole, MAGNET_RADIUS, |pickup| {
                // It may have been collected since it was indexed.
                if let Ok(place) = self.world.query_one_mut::<&mut Place>(pickup.id.entity) {
                    let pulled = place.position.move_towards(pole, MAGNET_SPEED * TICK_SECONDS);
                    place.position = self.field.confine(pulled, PICKUP_WALL_MARGIN);
                }
            });
        }
    }
}
