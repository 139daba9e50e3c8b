//! The game in brief: its state hash, its score and its statistics.

use super::components::*;
use super::roster::Presence;
use super::{Arena, Life, PLAYER};
use pentacade_core::hash::StateHasher;
use pentacade_core::math::Vec2;
use pentacade_core::rules::Score;

/// What the player has done over all lives.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Career {
    pub best_era: usize,
    pub kills: u32,
    pub deaths: u32,
    pub dots: u32,
    /// The most XP of any life before the latest.
    pub xp_to_beat: u32,
    /// An `f32` would stop counting single steps within days of play.
    pub distance: f64,
}

impl Arena {
    /// Closes the record of the life that ended, and opens the next.
    pub(super) fn begin_life(&mut self) {
        self.career.xp_to_beat = self.career.xp_to_beat.max(self.life.xp);
        (self.life, self.fall) = (Life::default(), None);
    }

    /// Adds this tick's time and travel to the player's record.
    pub(super) fn record_player(&mut self) {
        let Some((&place, &motion)) = self.parts::<(&Place, &Motion)>(PLAYER) else { return };
        self.life.ticks = self.life.ticks.saturating_add(1);
        if motion.stride != Vec2::ZERO {
            self.career.distance += f64::from(place.position.distance(place.previous));
        }
    }

    /// Lives count from 1. XP never falls within one, so its last figure is its most.
    pub(super) fn score_life(&self) -> Score {
        let (Life { xp, era, kills, .. }, over) = (self.life, self.fall.is_some());
        let attempt = self.career.deaths.saturating_add(u32::from(!over));
        Score { points: xp, details: [era as u32, kills], attempt, over }
    }

    pub(super) fn report_stats(&self, report: &mut dyn FnMut(&'static str, i64)) {
        let (life, career, player) = (self.life(), self.career, self.player());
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
            if warrior.slot != PLAYER {
                top_era = top_era.max(era);
            }
            if warrior.fighting && warrior.target == Some(PLAYER) {
                hunter_era = hunter_era.max(era);
            }
        });
        report("rivals_fighting", fighting);
        report("top_rival_era", top_era);
        report("hunter_era", hunter_era);
    }

    /// Leaves out what only the view or the statistics read, and what a tick sets before reading.
    pub(super) fn hash_state(&self, hasher: &mut StateHasher) {
        hasher.uint(self.ticks);
        hasher.bytes(&self.steer.map(i8::cast_unsigned));
        self.config.hash(hasher);
        self.rng.hash(hasher);
        hasher.uint(self.returning_dots.len() as u64);
        self.returning_dots.iter().for_each(|&wait| hasher.uint(wait));
        for presence in self.roster {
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
    }

    fn hash_warriors(&self, hasher: &mut StateHasher) {
        let mut warriors = self.world.query::<(&Slot, &Place, &Motion, &Rank, &Health, &Weapon)>();
        for (slot, place, motion, rank, health, weapon) in &mut warriors {
            hasher.bytes(&[slot.0, weapon.aimed_at]);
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
