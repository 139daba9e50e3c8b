//! When a boss comes, and how it goes.

use super::{Boss, BossKind, Deed, Giant, KINDS, Phase};
use crate::rules::components::{Health, Place};
use crate::rules::conquest::tuning::*;
use crate::rules::conquest::{Boosts, Power};
use crate::rules::roster::Presence;
use crate::rules::{Arena, Event};
use pentacade_core::math::Vec2;
use pentacade_core::queue::Queue;

impl Arena {
    /// Brings on the next boss, or sends away one that has had its time.
    pub(in crate::rules::conquest) fn keep_boss_hours(&mut self, events: &mut Queue<Event>) {
        self.conquest.boss_clock = self.conquest.boss_clock.saturating_sub(1);
        if self.conquest.boss_clock > 0 {
            return;
        }
        match self.boss() {
            // It finishes what it has begun.
            Some(boss) if !boss.zones.is_empty() => {}
            Some(Giant { kind, body, .. }) => {
                events.push(Event::Boss { kind, at: body.position, deed: Deed::Left });
                self.dismiss_boss(kind);
            }
            None => {
                let met = self.conquest.bosses_met;
                let (kind, at) = (KINDS[met as usize % KINDS.len()], self.boss_spot());
                self.place_boss(kind, at);
                events.push(Event::Boss { kind, at, deed: Deed::Arrived });
            }
        }
    }

    pub(in crate::rules) fn place_boss(&mut self, kind: BossKind, at: Vec2) {
        let body = self.fresh_body(kind.slot(), kind.rank(), kind.build(), at);
        self.enlist(
            body,
            Boss { phase: Phase::Resting, ticks: BOSS_ENTRANCE_TICKS, ..Boss::default() },
        );
        let health = self.parts::<&mut Health>(kind.slot()).expect("it was just enlisted");
        health.protection = BOSS_ENTRANCE_TICKS;
        self.conquest.bosses_met = self.conquest.bosses_met.saturating_add(1);
        self.conquest.boss_clock = BOSS_STAY_TICKS;
    }

    /// Somewhere roomy, a short walk from a player. Two players take turns.
    fn boss_spot(&mut self) -> Vec2 {
        let near =
            self.whereabouts((self.conquest.bosses_met % u32::from(self.config.players)) as u16);
        let (distance, attempts) = BOSS_ENTRY;
        let spots = (0..attempts).map(|_| {
            let spot = near + self.rng.direction() * distance;
            let spot = self.field.confine(spot, BOSS_RADIUS);
            (spot, self.elbow_room(spot))
        });
        spots.max_by(|a, b| a.1.total_cmp(&b.1)).map_or(near, |(spot, _)| spot)
    }

    /// Whoever strikes the last blow is mended and enraged, to hold the spoils against the rest.
    pub(in crate::rules) fn fell_boss(
        &mut self,
        kind: BossKind,
        slayer: u16,
        events: &mut Queue<Event>,
    ) {
        self.dismiss_boss(kind);
        if let Some((place, boosts)) = self.parts::<(&Place, &mut Boosts)>(slayer) {
            for power in [Power::Mend, Power::Fury] {
                boosts.grant(power);
                events.push(Event::Empowered { slot: slayer, at: place.position, power });
            }
        }
    }

    fn dismiss_boss(&mut self, kind: BossKind) {
        self.remove_warrior(kind.slot(), Presence::Absent);
        self.conquest.boss_clock = BOSS_GAP_TICKS;
    }
}
