//! Dots and orbs: appearing, scattering, being collected, and the evolution they bring.

use super::components::*;
use super::config::USUAL_DOT_RATE;
use super::tuning::*;
use super::{Arena, Event, PLAYER};
use hecs::{Entity, Satisfies, With, Without};
use pentacade_core::math::{TAU, Vec2, ease};
use pentacade_core::queue::Queue;
use pentacade_core::spatial::Disc;

impl Arena {
    pub(super) fn index_pickups(&mut self) {
        let pickups = self.world.query_mut::<With<(Entity, &Place), &Loot>>().into_iter();
        let discs = pickups.map(|(id, at)| Disc { id, center: at.position, radius: DOT_RADIUS });
        self.pickups.rebuild(self.config.bounds(), discs);
    }

    /// Gives each warrior what it touches. The lower slot wins a tie, and so the player does.
    pub(super) fn collect_pickups(&mut self, events: &mut Queue<Event>) {
        for slot in PLAYER..=self.config.rivals {
            let Some((&place, &rank)) = self.parts::<(&Place, &Rank)>(slot) else { continue };
            let radius = self.config.eras[rank.era].radius;
            self.chosen.clear();
            self.pickups.each_within(place.position, radius, |pickup| self.chosen.push(pickup.id));

            let gained = (0..self.chosen.len())
                .filter_map(|index| self.take_pickup(slot, self.chosen[index], events))
                .fold(0, u32::saturating_add);
            if gained > 0 {
                self.set_xp(slot, rank.xp.saturating_add(gained), events);
            }
        }
    }

    /// Removes a pickup and returns its XP, unless it is gone or still out of reach.
    fn take_pickup(&mut self, slot: u8, pickup: Entity, events: &mut Queue<Event>) -> Option<u32> {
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
            if slot == PLAYER {
                self.life.dots = self.life.dots.saturating_add(1);
                self.career.dots = self.career.dots.saturating_add(1);
            }
        }
        Some(xp)
    }

    /// Gives the warrior in `slot` this much XP in all, and the era that goes with it.
    pub(super) fn set_xp(&mut self, slot: u8, xp: u32, events: &mut Queue<Event>) {
        let era = self.config.era_at(xp);
        let Some((place, rank)) = self.parts::<(&Place, &mut Rank)>(slot) else { return };
        if era > rank.era {
            events.push(Event::Evolved { slot, at: place.position, era });
        }
        *rank = Rank { xp, era };
        if slot == PLAYER {
            (self.life.xp, self.life.era) = (xp, era);
            self.career.best_era = self.career.best_era.max(era);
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
                place.position = self.config.confine(place.position + step, PICKUP_WALL_MARGIN);
            }
            loot.age = loot.age.saturating_add(1);
        }
    }

    /// Scatters exactly `xp` from `at`, in as many orbs as there is room for.
    pub(super) fn drop_orbs(&mut self, at: Vec2, xp: u32) {
        let room = MAX_ORBS - self.world.query_mut::<&Scatter>().into_iter().len();
        if room == 0 {
            return self.merge_into_nearest_orb(at, xp);
        }
        let count = xp.div_ceil(ORB_XP).min(MAX_ORBS_PER_DEATH).min(room as u32);
        let place = Place::at(self.config.confine(at, PICKUP_WALL_MARGIN));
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
