//! Who is in the arena: entering, falling and coming back.

use super::components::*;
use super::tuning::*;
use super::{Arena, Event, PLAYER};
use hecs::{Entity, Query};
use pentacade_core::math::{TAU, Vec2};
use pentacade_core::queue::Queue;
use pentacade_core::spatial::Disc;

/// How things stand with one slot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Presence {
    /// Not in this game, or a player who has yet to ask to respawn.
    Absent,
    Alive(Entity),
    /// A fallen rival, back in this many ticks.
    Returning(u32),
}

/// What the index knows of a warrior.
#[derive(Clone, Copy, Debug)]
pub(super) struct Tag {
    pub entity: Entity,
    pub slot: u8,
    pub protected: bool,
}

impl Tag {
    /// Whether the warrior in `slot` may attack this one.
    pub fn is_foe_of(self, slot: u8) -> bool {
        self.slot != slot && !self.protected
    }
}

impl Arena {
    /// The warrior in `slot`, if it is alive.
    pub(super) fn entity(&self, slot: u8) -> Option<Entity> {
        match self.roster[usize::from(slot)] {
            Presence::Alive(entity) => Some(entity),
            Presence::Absent | Presence::Returning(_) => None,
        }
    }

    /// Components of the warrior in `slot`, if it is alive and has them.
    pub(super) fn parts<Q: Query>(&mut self, slot: u8) -> Option<Q::Item<'_>> {
        self.world.query_one_mut::<Q>(self.entity(slot)?).ok()
    }

    pub(super) fn index_warriors(&mut self) {
        let warriors = self.world.query_mut::<(Entity, &Slot, &Place, &Rank, &Health)>();
        let discs = warriors.into_iter().map(|(entity, &Slot(slot), place, rank, health)| Disc {
            id: Tag { entity, slot, protected: health.protection > 0 },
            center: place.position,
            radius: self.config.eras[rank.era].radius,
        });
        self.warriors.rebuild(self.config.bounds(), discs);
    }

    /// Adds or removes rivals until there are as many as the settings ask.
    pub(super) fn match_rival_count(&mut self, events: &mut Queue<Event>) {
        for slot in PLAYER + 1..MAX_WARRIORS as u8 {
            if slot > self.config.rivals {
                self.remove_warrior(slot, Presence::Absent);
            } else if self.roster[usize::from(slot)] == Presence::Absent {
                let era = self.starting_era();
                self.spawn_warrior(slot, era, events);
            }
        }
    }

    pub(super) fn respawn_rivals(&mut self, events: &mut Queue<Event>) {
        for slot in PLAYER + 1..=self.config.rivals {
            match &mut self.roster[usize::from(slot)] {
                Presence::Returning(1) => self.spawn_warrior(slot, 0, events),
                Presence::Returning(ticks) => *ticks -= 1,
                Presence::Absent | Presence::Alive(_) => {}
            }
        }
    }

    pub(super) fn spawn_warrior(&mut self, slot: u8, era: usize, events: &mut Queue<Event>) {
        let at = self.roomy_spot();
        self.place_warrior(slot, era, at);
        events.push(Event::Spawned { slot, at });
    }

    pub(super) fn place_warrior(&mut self, slot: u8, era: usize, at: Vec2) {
        let (name, place, weapon) = (Slot(slot), Place::at(at), Weapon::default());
        let motion = Motion { gaze: self.config.bounds().center() - at, ..Motion::default() };
        let rank = Rank { xp: self.config.thresholds[era], era };
        let health = Health { fraction: 1.0, heal_delay: 0, protection: PROTECTION_TICKS };
        let entity = if slot == PLAYER {
            self.world.spawn((name, place, motion, rank, health, weapon))
        } else {
            let mind = Mind { weave: self.rng.between(0.0, TAU), ..Mind::default() };
            self.world.spawn((name, place, motion, rank, health, weapon, mind))
        };
        self.roster[usize::from(slot)] = Presence::Alive(entity);
        self.index_warriors();
    }

    /// Takes the warrior in `slot`, if any, out of the arena, leaving the slot as `then`.
    pub(super) fn remove_warrior(&mut self, slot: u8, then: Presence) {
        if let Some(entity) = self.entity(slot) {
            self.world.despawn(entity).expect("the roster lists only the living");
            self.index_warriors();
        }
        self.roster[usize::from(slot)] = then;
    }

    fn starting_era(&mut self) -> usize {
        let mut roll = self.rng.below(STARTING_ERA_WEIGHTS.iter().sum());
        let mut era = 0;
        while roll >= STARTING_ERA_WEIGHTS[era] {
            roll -= STARTING_ERA_WEIGHTS[era];
            era += 1;
        }
        era
    }
}
