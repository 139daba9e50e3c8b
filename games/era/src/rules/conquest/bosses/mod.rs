//! The bosses: one at a time, each with an attack that it shows before it lands.

mod turn;
mod visits;

use super::shapes::{Capsule, Zone};
use super::tuning::*;
use crate::rules::combat::Victims;
use crate::rules::components::{Build, Rank};
use crate::rules::roster::FIRST_BOSS;
use crate::rules::{Arena, ERAS, Warrior};
use arrayvec::ArrayVec;
use pentacade_core::math::Vec2;

/// Which boss it is, in the order that their traits are listed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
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
    pub(crate) fn in_slot(slot: u16) -> Option<Self> {
        KINDS.get(usize::from(slot.checked_sub(FIRST_BOSS)?)).copied()
    }

    pub(crate) fn slot(self) -> u16 {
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
#[non_exhaustive]
pub enum Deed {
    /// It entered the arena.
    Arrived,
    /// It began to show an attack.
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
}
