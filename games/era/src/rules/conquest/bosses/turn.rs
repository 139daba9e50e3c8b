//! How a boss stalks, winds up and strikes.

use super::{Boss, BossKind, Deed, Phase};
use crate::rules::combat::{Blow, Victims};
use crate::rules::components::{Health, Motion, Place};
use crate::rules::conquest::shapes::{Capsule, Zone};
use crate::rules::conquest::tuning::*;
use crate::rules::{Arena, ERAS, Event};
use pentacade_core::clock::TICK_SECONDS;
use pentacade_core::math::Vec2;
use pentacade_core::queue::Queue;
use pentacade_core::spatial::Disc;

impl Arena {
    pub(in crate::rules::conquest) fn direct_boss(&mut self, events: &mut Queue<Event>) {
        let Some(kind) = self.boss_at_large() else { return };
        type Parts<'a> = (&'a Place, &'a mut Health, &'a mut Motion, &'a mut Boss);
        let (place, health, _, boss) = self.parts::<Parts>(kind.slot()).expect("it is at large");
        health.protection = health.protection.saturating_sub(1);
        let (at, enraged, boss) =
            (place.position, health.fraction < RAGE_HEALTH, core::mem::take(boss));
        let mut turn = Turn { arena: self, events, kind, boss, at, enraged };
        let (stride, boss) = (turn.play(), turn.boss);

        let (_, _, motion, kept) = self.parts::<Parts>(kind.slot()).expect("it cannot hurt itself");
        if boss.phase == Phase::WindingUp && boss.aim != boss.origin {
            motion.gaze = boss.aim - boss.origin;
        }
        (motion.stride, *kept) = (stride, boss);
    }
}

/// One tick of a boss, with its state out of the world so that it can strike.
struct Turn<'a> {
    arena: &'a mut Arena,
    events: &'a mut Queue<Event>,
    kind: BossKind,
    boss: Boss,
    at: Vec2,
    enraged: bool,
}

impl Turn<'_> {
    /// Returns its stride.
    fn play(&mut self) -> Vec2 {
        self.boss.ticks = self.boss.ticks.saturating_sub(1);
        match (self.boss.phase, self.boss.ticks) {
            (Phase::Stalking, _) => return self.stalk(),
            (Phase::Charging, _) => return self.charge(),
            (Phase::WindingUp, 0) => self.unleash(),
            (Phase::Resting | Phase::Dazed, 0) => {
                self.boss.enter(Phase::Stalking, BOSS_PROWL_TICKS)
            }
            _ => {}
        }
        Vec2::ZERO
    }

    fn report(&mut self, deed: Deed) {
        self.events.push(Event::Boss { kind: self.kind, at: self.at, deed });
    }

    /// Where the most tempting warrior within `range` is.
    fn richest(&self, range: f32) -> Option<Vec2> {
        let mut richest = None;
        self.arena.warriors.each_within(self.at, range, |Disc { id: foe, center, .. }| {
            let bounty = if self.arena.is_player(foe.slot) { BOSS_SIGHT.1 } else { 0 };
            let worth = foe.xp.saturating_add(bounty);
            if foe.is_foe_of(self.kind.slot()) && richest.is_none_or(|(most, _)| worth > most) {
                richest = Some((worth, center));
            }
        });
        richest.map(|(_, at)| at)
    }

    fn stalk(&mut self) -> Vec2 {
        if let Some(target) =
            self.richest(self.kind.traits().range).filter(|_| self.boss.ticks == 0)
        {
            self.wind_up(target, false);
            return Vec2::ZERO;
        }
        let goal = self.richest(BOSS_SIGHT.0).unwrap_or(self.arena.config.bounds().center());
        let detour = self.arena.field.detour(self.at, goal, BOSS_RADIUS);
        detour.unwrap_or(((goal - self.at) / BOSS_RADIUS).clamp_length_max(1.0))
    }

    fn wind_up(&mut self, target: Vec2, encore: bool) {
        let mut aim = target;
        if self.kind == BossKind::Mammoth {
            // Less than its full width must be clear, so that it brushes past what it grazes.
            let step = (target - self.at).normalize_or(Vec2::X) * CHARGE_STEP;
            let lane = (1..=(CHARGE_LENGTH / CHARGE_STEP) as u32)
                .map(|steps| self.at + step * steps as f32);
            let clear = lane.take_while(|&at| self.arena.field.is_clear(at, BOSS_RADIUS * 0.8));
            aim = clear.last().unwrap_or(self.at);
        }
        let ticks = self.kind.traits().wind_up_ticks;
        self.boss = Boss {
            phase: Phase::WindingUp,
            ticks,
            origin: self.at,
            aim,
            encore,
            struck: Victims::new(),
        };
        self.report(Deed::WoundUp);
    }

    fn unleash(&mut self) {
        if self.kind == BossKind::Mammoth {
            let steps = self.boss.origin.distance(self.boss.aim) / CHARGE_STEP;
            self.boss.enter(Phase::Charging, (steps + 0.5) as u32);
            return self.report(Deed::Charged);
        }
        for zone in self.boss.zones(self.kind) {
            self.report(Deed::Smashed(zone));
            self.hurt(zone);
        }
        self.follow_through();
    }

    fn charge(&mut self) -> Vec2 {
        let Boss { origin, aim, ticks, .. } = self.boss;
        let next = aim.move_towards(origin, ticks as f32 * CHARGE_STEP);
        self.hurt(Zone::solid(Capsule::disc(next, CHARGE_HALF_WIDTH)));
        if ticks == 0 && origin.distance(aim) < CHARGE_LENGTH - CHARGE_STEP / 2.0 {
            self.boss.enter(Phase::Dazed, DAZE.0);
            self.report(Deed::Crashed);
        } else if ticks == 0 {
            self.follow_through();
        }
        (next - self.at).clamp_length_max(2.0 * CHARGE_STEP)
            / (self.kind.traits().speed * TICK_SECONDS)
    }

    fn follow_through(&mut self) {
        match self.richest(BOSS_SIGHT.0).filter(|_| self.enraged && !self.boss.encore) {
            Some(target) => self.wind_up(target, true),
            None => self.boss.enter(Phase::Resting, self.kind.traits().rest_ticks),
        }
    }

    fn hurt(&mut self, zone: Zone) {
        let (by, from, (damage, toll)) = (self.kind.slot(), zone.shape.center(), BOSS_HARM);
        let blow = Blow { by, era: ERAS - 1, from, damage, toll, knockback: BOSS_KNOCKBACK };
        let caught = self.arena.foes_near(by, from, zone.shape.radius, |foe| {
            zone.way_out(foe.center, 0.0).is_some() && !self.boss.struck.contains(&foe.id.slot)
        });
        for victim in caught {
            if self.boss.struck.try_push(victim).is_ok() {
                self.arena.hit(blow, victim, self.events);
            }
        }
    }
}
