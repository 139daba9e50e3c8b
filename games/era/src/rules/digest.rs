//! The game in brief: its state hash and its statistics.

use super::components::*;
use super::roster::Presence;
use super::{Arena, Hero, PLAYER};
use pentacade_core::hash::StateHasher;
use pentacade_core::math::Vec2;

/// Adds two numbers in as few bytes as hold them, which Classic's replays count on.
pub(super) fn hash_pair(hasher: &mut StateHasher, pair: [u16; 2]) {
    let [[a, high_a], [b, high_b]] = pair.map(u16::to_le_bytes);
    hasher.bytes(&[a, b, high_a, high_b][..if high_a | high_b == 0 { 2 } else { 4 }]);
}

impl Arena {
    pub(super) fn report_stats(&self, report: &mut dyn FnMut(&'static str, i64)) {
        let (Hero { life, career, .. }, player) = (self.hero(PLAYER), self.warrior(PLAYER));
        let position = player.map_or(Vec2::ZERO, |player| player.position);
        report("era", life.era as i64 + 1);
        report("best_era", career.best_era as i64 + 1);
        report("xp", life.xp.into());
        report("kills", career.kills.into());
        report("deaths", career.deaths.into());
        report("dots_collected", career.dots.into());
        report("distance", career.distance as i64);
        report("x", position.x as i64);
        report("y", position.y as i64);
        report("alive", player.is_some().into());
        report("rivals", self.config.rivals.into());
        report("dots", i64::from(self.config.dots) - self.returning_dots.len() as i64);

        let (mut fighting, mut top_era, mut hunter_era) = (0, 0, 0);
        self.each_warrior(|warrior| {
            let era = warrior.era as i64 + 1;
            fighting += i64::from(warrior.fighting);
            if !self.is_player(warrior.slot) {
                top_era = top_era.max(era);
            }
            if warrior.fighting && warrior.target == Some(PLAYER) {
                hunter_era = hunter_era.max(era);
            }
        });
        report("rivals_fighting", fighting);
        report("top_rival_era", top_era);
        report("hunter_era", hunter_era);
        if !self.config.is_classic() {
            self.report_conquest(report);
        }
    }

    /// Leaves out what only the view or the statistics read, and what a tick sets before reading.
    pub(super) fn hash_state(&self, hasher: &mut StateHasher) {
        hasher.uint(self.ticks);
        self.heroes.iter().for_each(|hero| hasher.bytes(&hero.steer.map(i8::cast_unsigned)));
        self.config.hash(hasher);
        self.rng.hash(hasher);
        hasher.uint(self.returning_dots.len() as u64);
        self.returning_dots.iter().for_each(|&wait| hasher.uint(wait));
        for &presence in &self.roster[..self.config.max_slots().into()] {
            hasher.int(match presence {
                Presence::Absent => -1,
                Presence::Alive(_) => 0,
                Presence::Returning(ticks) => i64::from(ticks),
            });
        }
        self.hash_warriors(hasher);
        for (place, loot, scatter) in &mut self.world.query::<(&Place, &Loot, Option<&Scatter>)>() {
            hasher.vec2(place.position);
            hasher.uint(loot.xp);
            hasher.uint(loot.age);
            hasher.vec2(scatter.map_or(Vec2::ZERO, |scatter| scatter.0));
        }
        if !self.config.is_classic() {
            self.hash_conquest(hasher);
        }
    }

    fn hash_warriors(&self, hasher: &mut StateHasher) {
        let mut warriors = self.world.query::<(&Slot, &Place, &Motion, &Rank, &Health, &Weapon)>();
        for (slot, place, motion, rank, health, weapon) in &mut warriors {
            hash_pair(hasher, [slot.0, weapon.aimed_at]);
            hasher.vec2(place.position);
            hasher.vec2(motion.recoil);
            hasher.float(health.fraction);
            let timers = [health.heal_delay, health.protection, weapon.cooldown, weapon.engaged];
            timers.into_iter().for_each(|ticks| hasher.uint(ticks));
            hasher.uint(rank.xp);
        }
        for mind in &mut self.world.query::<&Mind>() {
            hasher.uint(mind.chased);
            hasher.uint(mind.rest);
            hasher.float(mind.weave);
        }
    }
}
