//! The bosses: one at a time, each with an attack that it shows before it lands.

use super::shapes::{Capsule, Zone};
use super::tuning::*;
use super::{Boosts, Power};
use crate::rules::combat::{Blow, Victims};
use crate::rules::components::{Build, Health, Motion, Place, Rank};
use crate::rules::roster::{FIRST_BOSS, Presence};
use crate::rules::{Arena, ERAS, Event, Warrior};
use arrayvec::ArrayVec;
use pentacade_core::clock::TICK_SECONDS;
use pentacade_core::math::Vec2;
use pentacade_core::queue::Queue;
use pentacade_core::spatial::Disc;

/// In the order of [`BOSSES`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BossKind {
    /// Charges down a lane; enraged, twice. It is dazed if it runs into something.
    Mammoth,
    /// Slams the ground round it; enraged, a wider ring follows.
    Colossus,
    /// Shells a row of three circles; enraged, a cross of five follows.
    Bombard,
}

const KINDS: [BossKind; BOSSES.len()] = [BossKind::Mammoth, BossKind::Colossus, BossKind::Bombard];

impl BossKind {
    pub fn in_slot(slot: u16) -> Option<Self> {
        KINDS.get(usize::from(slot.checked_sub(FIRST_BOSS)?)).copied()
    }

    pub fn slot(self) -> u16 {
        FIRST_BOSS + self as u16
    }

    fn traits(self) -> &'static BossTraits {
        &BOSSES[self as usize]
    }

    pub(in crate::rules) fn rank(self) -> Rank {
        Rank { xp: self.traits().xp, era: ERAS - 1 }
    }

    pub(in crate::rules) fn build(self) -> Build {
        let BossTraits { health, speed, .. } = *self.traits();
        // Rivals go by health times damage, and should fear it to the last.
        Build { radius: BOSS_RADIUS, max_health: health, damage: health, speed }
    }
}

/// Something that a boss has done.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Deed {
    Arrived,
    WoundUp,
    /// It set off on a charge.
    Charged,
    /// It charged into an obstacle or a wall.
    Crashed,
    /// An attack landed on this zone.
    Smashed(Zone),
    /// It went away unbeaten.
    Left,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Phase {
    #[default]
    Stalking,
    WindingUp,
    Charging,
    Resting,
    Dazed,
}

#[derive(Clone, Debug, Default)]
pub(in crate::rules) struct Boss {
    pub(super) phase: Phase,
    /// Ticks left of the phase. Stalking then goes on until a foe is in range.
    pub(super) ticks: u32,
    /// Where it stood when the attack began.
    pub(super) origin: Vec2,
    /// Where the attack is aimed. A charge ends there.
    pub(super) aim: Vec2,
    /// The attack is the second part of an enraged one.
    pub(super) encore: bool,
    /// Those that the attack has already hurt.
    pub(super) struck: Victims,
}

pub(crate) type Zones = ArrayVec<Zone, 5>;

/// A boss, as it is seen.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Giant {
    pub kind: BossKind,
    pub body: Warrior,
    /// Where its attack will land, or is landing.
    pub zones: Zones,
    /// How much of a wind-up has passed, from 0 to 1.
    pub wind_up: Option<f32>,
    pub charging: bool,
    pub dazed: bool,
    pub enraged: bool,
    /// Ticks until it leaves.
    pub stay: u32,
}

impl Boss {
    /// What the harm done to it is multiplied by.
    pub fn frailty(&self) -> f32 {
        if self.phase == Phase::Dazed { DAZE.1 } else { 1.0 }
    }

    fn enter(&mut self, phase: Phase, ticks: u32) {
        (self.phase, self.ticks) = (phase, ticks);
    }

    fn wind_up(&self, kind: BossKind) -> Option<f32> {
        let whole = kind.traits().wind_up_ticks as f32;
        (self.phase == Phase::WindingUp).then(|| (1.0 - self.ticks as f32 / whole).max(0.0))
    }

    fn zones(&self, kind: BossKind) -> Zones {
        let Self { phase, origin, aim, encore, .. } = *self;
        let mut zones = Zones::new();
        match kind {
            _ if !matches!(phase, Phase::WindingUp | Phase::Charging) => {}
            BossKind::Mammoth => {
                zones.push(Zone::solid(Capsule {
                    from: origin,
                    to: aim,
                    radius: CHARGE_HALF_WIDTH,
                }));
            }
            BossKind::Colossus if encore => {
                zones.push(Zone {
                    shape: Capsule::disc(origin, QUAKE_RADII.1),
                    hole: QUAKE_RADII.0,
                });
            }
            BossKind::Colossus => zones.push(Zone::solid(Capsule::disc(origin, SLAM_RADIUS))),
            BossKind::Bombard => {
                let along = (aim - origin).normalize_or(Vec2::X) * SHELL_SPACING;
                let spots = [Vec2::ZERO, along.perp(), -along.perp(), along, -along];
                let shell = |&spot: &Vec2| Zone::solid(Capsule::disc(aim + spot, SHELL_RADIUS));
                zones.extend(spots[..if encore { 5 } else { 3 }].iter().map(shell));
            }
        }
        zones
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

impl Arena {
    pub(in crate::rules) fn boss_at_large(&self) -> Option<BossKind> {
        KINDS.into_iter().find(|kind| self.entity(kind.slot()).is_some())
    }

    pub(crate) fn boss(&self) -> Option<Giant> {
        let kind = self.boss_at_large()?;
        let body = self.warrior(kind.slot())?;
        let boss = self.world.get::<&Boss>(self.entity(kind.slot())?).ok()?;
        Some(Giant {
            kind,
            body,
            zones: boss.zones(kind),
            wind_up: boss.wind_up(kind),
            charging: boss.phase == Phase::Charging,
            dazed: boss.phase == Phase::Dazed,
            enraged: body.health < RAGE_HEALTH * body.max_health,
            stay: self.conquest.boss_clock,
        })
    }

    /// The zones that rivals have had time to notice.
    pub(super) fn noticed_zones(&self) -> Zones {
        let alarming =
            self.boss().filter(|boss| boss.wind_up.is_none_or(|share| share > ALARM_SHARE));
        alarming.map(|boss| boss.zones).unwrap_or_default()
    }

    pub(super) fn direct_boss(&mut self, events: &mut Queue<Event>) {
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

    /// Brings on the next boss, or sends away one that has had its time.
    pub(super) fn keep_boss_hours(&mut self, events: &mut Queue<Event>) {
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
        let mut body = self.fresh_body(kind.slot(), kind.rank(), kind.build(), at);
        body.5.protection = BOSS_ENTRANCE_TICKS;
        self.enlist(
            body,
            Boss { phase: Phase::Resting, ticks: BOSS_ENTRANCE_TICKS, ..Boss::default() },
        );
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
