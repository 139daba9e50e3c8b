//! Who is in the arena: entering, falling and coming back.

use super::components::*;
use super::conquest::tuning::BOSSES;
use super::conquest::{Boosts, BossKind, Plan, Temperament};
use super::tuning::*;
use super::{Arena, Event};
use hecs::{Component, Entity, Query};
use pentacade_core::math::{TAU, Vec2};
use pentacade_core::queue::Queue;
use pentacade_core::spatial::Disc;

/// Each kind of boss has a slot of its own, after those of the largest horde.
pub(super) const FIRST_BOSS: u16 = MAX_PLAYERS as u16 + HORDE.rivals;
/// How many slots there are.
pub(crate) const SLOTS: usize = FIRST_BOSS as usize + BOSSES.len();
/// One arrival may wait to be indexed for each this many warriors that are. A horde has several
/// in every tick, and could not afford an index for each.
pub(super) const INDEXED_PER_ARRIVAL: usize = 64;

/// Whose a slot is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Identity {
    Player,
    Rival(Temperament),
    Boss(BossKind),
}

/// How things stand with one slot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Presence {
    /// Not in this game, a boss between visits, or a player who has yet to ask to respawn.
    Absent,
    Alive(Entity),
    /// A fallen rival, back in this many ticks.
    Returning(u32),
}

/// What the index knows of a warrior, which is what others can tell at a glance.
#[derive(Clone, Copy, Debug)]
pub(super) struct Tag {
    pub slot: u16,
    pub protected: bool,
    pub xp: u32,
    /// The share of its health that is left.
    pub health: f32,
    /// Health times damage. Of two who trade blows, the one with more wins.
    pub might: f32,
}

impl Tag {
    pub fn of(slot: u16, rank: &Rank, build: &Build, health: &Health, boosts: &Boosts) -> Self {
        Self {
            slot,
            protected: health.protection > 0,
            xp: rank.xp,
            health: health.fraction,
            might: health.fraction * build.max_health * build.damage * boosts.menace(),
        }
    }

    /// Whether the warrior in `slot` may attack this one.
    pub fn is_foe_of(self, slot: u16) -> bool {
        self.slot != slot && !self.protected
    }
}

impl Arena {
    pub(crate) fn identity(&self, slot: u16) -> Identity {
        match BossKind::in_slot(slot) {
            Some(kind) => Identity::Boss(kind),
            None if self.is_player(slot) => Identity::Player,
            None => Identity::Rival(Temperament::of(self.seed, slot)),
        }
    }

    pub(crate) fn is_player(&self, slot: u16) -> bool {
        slot < self.config.players
    }

    /// The warrior in `slot`, if it is alive.
    pub(super) fn entity(&self, slot: u16) -> Option<Entity> {
        match self.roster[usize::from(slot)] {
            Presence::Alive(entity) => Some(entity),
            Presence::Absent | Presence::Returning(_) => None,
        }
    }

    /// Components of the warrior in `slot`, if it is alive and has them.
    pub(super) fn parts<Q: Query>(&mut self, slot: u16) -> Option<Q::Item<'_>> {
        self.world.query_one_mut::<Q>(self.entity(slot)?).ok()
    }

    pub(super) fn index_warriors(&mut self) {
        let warriors = self.world.query_mut::<(&Slot, &Place, &Rank, &Build, &Health, &Boosts)>();
        let discs =
            warriors.into_iter().map(|(&Slot(slot), place, rank, build, health, boosts)| {
                let (center, radius) = (place.position, build.radius);
                self.crowd.note(slot, center, radius);
                Disc { id: Tag::of(slot, rank, build, health, boosts), center, radius }
            });
        self.warriors.rebuild(self.config.bounds(), discs);
        self.arrivals.clear();
    }

    /// Adds or removes rivals until there are as many as the settings ask.
    pub(super) fn match_rival_count(&mut self, events: &mut Queue<Event>) {
        let wanted = self.config.rival_slots();
        for slot in wanted.end..self.config.max_slots() {
            self.remove_warrior(slot, Presence::Absent);
        }
        for slot in wanted {
            if self.roster[usize::from(slot)] == Presence::Absent {
                let era = self.starting_era();
                self.spawn_warrior(slot, era, events);
            }
        }
    }

    pub(super) fn respawn_rivals(&mut self, events: &mut Queue<Event>) {
        for slot in self.config.rival_slots() {
            match &mut self.roster[usize::from(slot)] {
                Presence::Returning(1) => self.spawn_warrior(slot, 0, events),
                Presence::Returning(ticks) => *ticks -= 1,
                Presence::Absent | Presence::Alive(_) => {}
            }
        }
    }

    pub(super) fn spawn_warrior(&mut self, slot: u16, era: usize, events: &mut Queue<Event>) {
        let at = self.roomy_spot(slot);
        self.place_warrior(slot, era, at);
        events.push(Event::Spawned { slot, at });
    }

    pub(super) fn place_warrior(&mut self, slot: u16, era: usize, at: Vec2) {
        let rank = Rank { xp: self.config.thresholds[era], era };
        let body = self.fresh_body(slot, rank, self.config.eras[era], at);
        if self.is_player(slot) {
            self.enlist(body, Person);
        } else if self.config.is_classic() {
            let mind = Mind { weave: self.rng.between(0.0, TAU), ..Mind::default() };
            self.enlist(body, mind);
        } else {
            self.enlist(body, Plan::standing(at));
        }
        self.arrivals.push(at);
        if self.arrivals.len() * INDEXED_PER_ARRIVAL >= self.warriors.len() {
            self.index_warriors();
        }
    }

    /// A newcomer, whole and protected, who faces the middle of the arena.
    pub(super) fn fresh_body(&self, slot: u16, rank: Rank, build: Build, at: Vec2) -> Body {
        let motion = Motion { gaze: self.config.bounds().center() - at, ..Motion::default() };
        let health = Health { fraction: 1.0, heal_delay: 0, protection: PROTECTION_TICKS };
        (
            Slot(slot),
            Place::at(at),
            motion,
            rank,
            build,
            health,
            Weapon::default(),
            Boosts::default(),
        )
    }

    /// Adds a warrior to the world and the roster, but not to the index.
    pub(super) fn enlist(&mut self, body: Body, will: impl Component) {
        let (slot, place, motion, rank, build, health, weapon, boosts) = body;
        let entity =
            self.world.spawn((slot, place, motion, rank, build, health, weapon, boosts, will));
        self.roster[usize::from(slot.0)] = Presence::Alive(entity);
    }

    /// Takes the warrior in `slot`, if any, out of the arena, leaving the slot as `then`. It stays
    /// in the index until that is rebuilt.
    pub(super) fn remove_warrior(&mut self, slot: u16, then: Presence) {
        if let Some(entity) = self.entity(slot) {
            self.world.despawn(entity).expect("the roster lists only the living");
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
