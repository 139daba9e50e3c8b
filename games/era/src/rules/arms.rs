//! How each weapon plays. Classic gives every era the plain one.

use super::tuning::{ATTACK_RANGE, COOLDOWN_TICKS, ERAS, KNOCKBACK, SWING_TICKS};

/// Whom a swing hurts at its midpoint.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Pattern {
    /// The foe it was aimed at.
    Single,
    /// Everyone within `reach` and this many radians either side of straight ahead.
    Fan(f32),
    /// Everyone on a line ahead, after a leap at the foe that is left out when backing away.
    Lunge,
    /// Nobody: it throws an arc, which hurts those that it passes through.
    Throw,
}

/// Distances run from the attacker's centre to the target's edge.
#[derive(Debug)]
pub(crate) struct Arms {
    pub pattern: Pattern,
    /// How near a foe must be for a swing to start.
    pub range: f32,
    /// How far the blow carries.
    pub reach: f32,
    /// Ticks from the start of one swing to the start of the next.
    pub period: u32,
    /// What a blow does, as a share of the era's damage.
    pub damage: f32,
    /// How far a blow moves its victim in all.
    pub knockback: f32,
}

impl Arms {
    /// Whether one swing runs into the next, as a saw's does.
    pub fn is_continuous(&self) -> bool {
        self.period <= SWING_TICKS
    }
}

pub(super) static PLAIN: Arms = SWORD;

const SWORD: Arms = Arms {
    pattern: Pattern::Single,
    range: ATTACK_RANGE,
    reach: ATTACK_RANGE,
    period: COOLDOWN_TICKS,
    damage: 1.0,
    knockback: KNOCKBACK,
};

/// Periods are multiples of [`GLANCE_TICKS`](super::conquest::tuning::GLANCE_TICKS), so that a
/// rival swings as often as a player.
pub(super) static BY_ERA: [Arms; ERAS] = [
    // The club knocks back.
    Arms { damage: 1.3, knockback: 110.0, ..SWORD },
    // The bronze sword is quick.
    Arms { period: 28, damage: 0.6, knockback: 10.0, ..SWORD },
    // The iron sword cleaves.
    Arms { pattern: Pattern::Fan(1.1), period: 48, damage: 1.05, knockback: 28.0, ..SWORD },
    // The longsword sweeps all round.
    Arms {
        pattern: Pattern::Fan(core::f32::consts::PI),
        range: 120.0,
        reach: 128.0,
        damage: 1.2,
        knockback: 44.0,
        ..SWORD
    },
    // The rapier lunges.
    Arms {
        pattern: Pattern::Lunge,
        range: 160.0,
        reach: 115.0,
        period: 60,
        damage: 1.15,
        knockback: 24.0,
    },
    // The saw grinds, and drags its victim in.
    Arms { pattern: Pattern::Fan(0.9), period: 12, damage: 0.28, knockback: -12.0, ..SWORD },
    // The energy blade throws an arc.
    Arms {
        pattern: Pattern::Throw,
        range: 230.0,
        reach: 280.0,
        damage: 0.8,
        knockback: 20.0,
        ..SWORD
    },
];
