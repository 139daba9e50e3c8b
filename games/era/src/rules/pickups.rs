//! Dots and orbs: appearing, scattering, being collected, and the evolution they bring.

use super::components::*;
use super::config::USUAL_DOT_RATE;
use super::conquest::Boss;
use super::tuning::*;
use super::{Arena, Event};
use hecs::{Entity, Satisfies, With, Without};
use pentacade_core::math::{TAU, Vec2, ease};
use pentacade_core::queue::Queue;
use pentacade_core::spatial::Disc;

/// What the index knows of a pickup.
#[derive(Clone, Copy, Debug)]
pub(super) struct Prize {
    pub entity: Entity,
    pub xp: u32,
    /// Whether it is an orb from a death.
    pub dropped: bool,
}

impl Arena {
    pub(super) fn index_pickups(&mut self) {
        let pickups = self.world.query_mut::<(Entity, &Place, &Loot, Satisfies<&Scatter>)>();
        let discs = pickups.into_iter().map(|(entity, place, &Loot { xp, .. }, dropped)| Disc {
            id: Prize { entity, xp, dropped },
            center: place.position,
            radius: DOT_RADIUS,
        });
        self.pickups.rebuild(self.config.bounds(), discs);
    }

    /// Gives each warrior what it touches. The lower slot wins a tie, and so the player does.
    pub(super) fn collect_pickups(&mut self, events: &mut Queue<Event>) {
        self.chosen_slots.clear();
        for (slot, place, build) in
            self.world.query_mut::<Without<(&Slot, &Place, &Build), &Boss>>()
        {
            let mut touching = false;
            self.pickups.each_within(place.position, build.radius, |_| touching = true);
            if touching {
                self.chosen_slots.push(slot.0);
            }
        }
        self.chosen_slots.sort_unstable();
        for turn in 0..self.chosen_slots.len() {
            let slot = self.chosen_slots[turn];
            let Some((&place, &rank)) = self.parts::<(&Place, &Rank)>(slot) else { continue };
            let radius = self.config.eras[rank.era].radius;
            self.chosen.clear();
            self.pickups.each_within(place.position, radius, |it| self.chosen.push(it.id.entity));

            let gained = (0..self.chosen.len())
                .filter_map(|index| self.take_pickup(slot, self.chosen[index], events))
                .fold(0, u32::saturating_add);
            if gained > 0 {
                self.set_xp(slot, rank.xp.saturating_add(gained), events);
            }
        }
    }

    /// Removes a pickup and returns its XP, unless it is gone or still out of reach.
    fn take_pickup(&mut self, slot: u16, pickup: Entity, events: &mut Queue<Event>) -> Option<u32> {
        let (&Place { position: at, .. }, &Loot { xp, age }, dropped) =
            self.world.query_one_mut::<(&Place, &Loot, Satisfies<&Scatter>)>(pickup).ok()?;
        if dropped && age < ORB_GRACE_TICKS {
            return None;
        }
        self.world.despawn(pickup).ok()?;
        events.push(Event::Collected { slot, at, xp, dropped });
        if !dropped {
            let (least, most) = DOT_RETURN_TICKS.into_inner();
            let wait = (least + self.rng.below(most - least + 1)) * USUAL_DOT_RATE;
            // The rest of this tick counts it down once already.
            self.returning_dots.push(wait + self.config.dot_rate);
            if let Some(hero) = self.living_hero(slot) {
                hero.life.dots = hero.life.dots.saturating_add(1);
                hero.career.dots = hero.career.dots.saturating_add(1);
            }
        }
        Some(xp)
    }

    /// Gives the warrior in `slot` this much XP in all, and the era that goes with it.
    pub(super) fn set_xp(&mut self, slot: u16, xp: u32, events: &mut Queue<Event>) {
        let era = self.config.era_at(xp);
        let grown = self.config.eras[era];
        let Some((place, rank, build)) = self.parts::<(&Place, &mut Rank, &mut Build)>(slot) else {
            return;
        };
        if era > rank.era {
            events.push(Event::Evolved { slot, at: place.position, era });
        }
        (*rank, *build) = (Rank { xp, era }, grown);
        if let Some(hero) = self.living_hero(slot) {
            (hero.life.xp, hero.life.era) = (xp, era);
            hero.career.best_era = hero.career.best_era.max(era);
        }
    }

    /// Ages every pickup and carries orbs along their flight.
    pub(super) fn move_pickups(&mut self) {
        let flown = |age: u32| ease::out(age as f32 / ORB_SCATTER_TICKS as f32);
        let pickups = self.world.query_mut::<(&mut Place, &mut Loot, Option<&Scatter>)>();
        for (place, loot, scatter) in pickups {
            place.previous = place.position;
            if let Some(&Scatter(flight)) = scatter.filter(|_| loot.age < ORB_SCATTER_TICKS) {
                let step = flight * (flown(loot.age + 1) - flown(loot.age));
                place.position = self.field.confine(place.position + step, PICKUP_WALL_MARGIN);
            }
            loot.age = loot.age.saturating_add(1);
        }
    }

    /// Scatters exactly `xp` from `at`, in as many orbs as there is room for.
    pub(super) fn drop_orbs(&mut self, at: Vec2, xp: u32) {
        let room = self.config.scale().orbs - self.world.query_mut::<&Scatter>().into_iter().len();
        if room == 0 {
            return self.merge_into_nearest_orb(at, xp);
        }
        let count = xp.div_ceil(ORB_XP).min(MAX_ORBS_PER_DEATH).min(room as u32);
        let place = Place::at(self.field.confine(at, PICKUP_WALL_MARGIN));
        for orb in 0..count {
            // One to each sector, so that they never all fly one way.
            let angle = (orb as f32 + self.rng.unit()) * TAU / count as f32;
            let flight = Vec2::from_angle(angle) * self.rng.between(ORB_SCATTER.0, ORB_SCATTER.1);
            let share = xp / count + u32::from(orb < xp % count);
            self.world.spawn((place, Loot { xp: share, age: 0 }, Scatter(flight)));
        }
    }

    fn merge_into_nearest_orb(&mut self, at: Vec2, xp: u32) {
        // Not by the index, which lacks the orbs dropped earlier in this tick.
        let orbs = self.world.query_mut::<With<(&Place, &mut Loot), &Scatter>>().into_iter();
        let orbs = orbs.map(|(place, loot)| (place.position.distance_squared(at), loot));
        if let Some((_, loot)) = orbs.min_by(|a, b| a.0.total_cmp(&b.0)) {
            loot.xp = loot.xp.saturating_add(xp);
        }
    }

    /// Brings back the dots whose wait is over.
    pub(super) fn return_dots(&mut self) {
        self.returning_dots.retain(|wait| {
            *wait = wait.saturating_sub(self.config.dot_rate);
            *wait > 0
        });
        self.match_dot_count(Self::bare_spot);
    }

    /// Adds or removes dots until, with those waiting to return, there are as many as the
    /// settings ask. If too few would be left, those that have waited longest return early.
    pub(super) fn match_dot_count(&mut self, spot: fn(&mut Self) -> Vec2) {
        let (total, floor) = (self.config.dots as usize, self.config.dot_floor() as usize);
        let mut waiting = self.returning_dots.len();
        self.returning_dots.retain(|_| {
            let early = waiting > total - floor;
            waiting -= usize::from(early);
            !early
        });

        let dots = self.world.query_mut::<Without<With<Entity, &Loot>, &Scatter>>().into_iter();
        let (present, wanted) = (dots.len(), total - waiting);
        self.chosen.clear();
        dots.take(present.saturating_sub(wanted)).for_each(|surplus| self.chosen.push(surplus));
        for &surplus in self.chosen.iter() {
            self.world.despawn(surplus).expect("it was just listed");
        }
        for _ in present..wanted {
            let place = Place::at(spot(self));
            self.world.spawn((place, Loot { xp: self.config.dot_value, age: 0 }));
        }
    }
}
