//! One enemy: its kind, its stance and its state.

use super::Act;
use crate::rules::store::{stored_enum, stored_struct};
use crate::rules::tuning::*;
use pentacade_core::math::Vec2;

stored_enum!(Kind {
    /// Circles its post and lunges at whatever comes near.
    Sentry,
    /// Stalks the player and dashes, ploughing through the cloud.
    Dart,
    /// Keeps its distance and shoots.
    Spire,
    /// Blasts the hexlings that crowd it, and is soft only afterwards.
    Pulsar,
    /// Stands still and lets out mites.
    Hive,
    /// Tiny, many, and dies on the player.
    Mite,
    /// Starves the hexlings round it, steals their cargo and heals by it.
    Leech,
    /// Advances behind a shield that faces the player.
    Bulwark,
    Orofice,
    Heptarch,
    Metagon,
});

impl Kind {
    pub fn is_boss(self) -> bool {
        matches!(self, Self::Orofice | Self::Heptarch | Self::Metagon)
    }
}

stored_enum!(Stance {
    /// Coming through a rift: harmless, and out of reach.
    Arriving,
    /// It has noticed nothing.
    Idle,
    Hunting,
    WindingUp,
    Attacking,
    /// Spent after an attack.
    Resting,
});

#[derive(Clone, Copy, Debug)]
pub struct Foe {
    pub kind: Kind,
    pub position: Vec2,
    pub velocity: Vec2,
    pub facing: Vec2,
    /// Where it appeared.
    pub post: Vec2,
    pub health: f32,
    pub max_health: f32,
    pub stance: Stance,
    /// What it is winding up to or doing.
    pub act: Act,
    /// Ticks left in its stance, and how many there were. A sleeping boss's `span` is what was
    /// left of its wait to attack.
    pub timer: u16,
    pub span: u16,
    /// Ticks since a hexling last hurt it.
    pub unhurt: u8,
    /// For a boss: its phase from 0, how many attacks it has made, and its number of sides.
    pub phase: u8,
    pub attacks: u8,
    pub sides: u8,
}
stored_struct!(Foe {
    kind,
    position,
    velocity,
    facing,
    post,
    health,
    max_health,
    stance,
    act,
    timer,
    span,
    unhurt,
    phase,
    attacks,
    sides,
});

impl Foe {
    /// One that has noticed nothing, with `might` times the usual health.
    pub fn new(kind: Kind, position: Vec2, facing: Vec2, might: f32) -> Self {
        let Breed { health, act, sides, .. } = *breed(kind);
        Self {
            kind,
            position,
            velocity: Vec2::ZERO,
            facing,
            post: position,
            health: health * might,
            max_health: health * might,
            stance: Stance::Idle,
            act,
            timer: 0,
            span: 0,
            unhurt: u8::MAX,
            phase: 0,
            attacks: 0,
            sides,
        }
    }

    pub fn in_stance(mut self, stance: Stance, ticks: u16) -> Self {
        self.enter(stance, ticks);
        self
    }

    pub(super) fn enter(&mut self, stance: Stance, ticks: u16) {
        (self.stance, self.timer, self.span) = (stance, ticks, ticks);
    }

    pub fn radius(&self) -> f32 {
        breed(self.kind).radius
    }

    /// How far through its stance it is, from 0 to 1.
    pub fn progress(&self) -> f32 {
        1.0 - f32::from(self.timer) / f32::from(self.span.max(1))
    }

    /// The share of a strike that it feels.
    pub fn softness(&self) -> f32 {
        match self.stance {
            Stance::Arriving => 0.0,
            Stance::Idle if self.kind.is_boss() => 0.0,
            Stance::Resting => 1.0,
            _ => breed(self.kind).guard,
        }
    }

    pub fn is_sound(&self) -> bool {
        self.max_health > 0.0
            && self.health <= self.max_health
            && self.timer <= self.span
            && self.phase < PHASES
            && self.sides <= MAX_SIDES
            && (0.5..2.0).contains(&self.facing.length_squared())
    }
}
