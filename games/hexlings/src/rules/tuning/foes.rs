//! Enemies and their attacks.

use crate::rules::foes::{Act, Kind};

/// Beyond these, a new enemy or shot does not appear.
pub const MAX_FOES: usize = 512;
pub const MAX_SHOTS: usize = 512;

/// Enemies' health and their shots' power grow with these powers of the cloud's size.
pub const MIGHT_EXPONENT: f32 = 0.76;
pub const SHOT_POWER_EXPONENT: f32 = 0.62;

/// What one kind of enemy is like.
#[derive(Clone, Copy)]
pub struct Breed {
    pub radius: f32,
    /// In strikes, in the first level.
    pub health: f32,
    /// The share of a strike that it feels while it is not resting.
    pub guard: f32,
    /// The health that a hexling loses by striking it.
    pub thorns: f32,
    /// To the player, by touch.
    pub damage: f32,
    pub speed: f32,
    /// Radians a second.
    pub turn_rate: f32,
    pub act: Act,
    /// From how far it attacks the player.
    pub range: f32,
    /// Ticks of rest after an attack, and of hunting before the next.
    pub rest: u16,
    pub patience: u16,
    pub sides: u8,
    /// What it, or a swarm of mites, counts for in a wave.
    pub threat: u32,
    pub points: u32,
}

const USUAL: Breed = Breed {
    radius: 21.0,
    health: 65.0,
    guard: 1.0,
    thorns: 0.06,
    damage: 8.0,
    speed: 100.0,
    turn_rate: 5.0,
    act: Act::Lunge,
    range: 220.0,
    rest: 40,
    patience: 50,
    sides: 0,
    threat: 2,
    points: 20,
};
const BOSS: Breed = Breed {
    radius: 92.0,
    guard: 0.2,
    thorns: 0.03,
    damage: 14.0,
    speed: 50.0,
    turn_rate: 1.0,
    range: 3000.0,
    rest: 170,
    patience: 70,
    points: 1500,
    ..USUAL
};

#[rustfmt::skip]
pub const fn breed(kind: Kind) -> &'static Breed {
    match kind {
        Kind::Sentry => &Breed { speed: 120.0, ..USUAL },
        Kind::Dart => &Breed { radius: 19.0, health: 55.0, speed: 135.0, act: Act::Dash, range: 380.0, rest: 60, ..USUAL },
        Kind::Spire => &Breed { radius: 22.0, health: 55.0, speed: 85.0, act: Act::Shoot, range: 520.0, rest: 20, patience: 80, ..USUAL },
        Kind::Pulsar => &Breed { radius: 26.0, health: 75.0, guard: 0.15, speed: 55.0, act: Act::Blast, range: 150.0, rest: 190, patience: 20, threat: 3, points: 30, ..USUAL },
        Kind::Hive => &Breed { radius: 38.0, health: 240.0, thorns: 0.04, speed: 12.0, turn_rate: 0.3, act: Act::Hatch, range: 900.0, patience: 190, threat: 4, points: 50, ..USUAL },
        Kind::Mite => &Breed { radius: 8.0, health: 1.5, thorns: 0.05, damage: 4.0, speed: 165.0, patience: 600, points: 2, ..USUAL },
        Kind::Leech => &Breed { radius: 24.0, health: 85.0, thorns: 0.03, speed: 115.0, act: Act::Drain, range: 170.0, rest: 70, patience: 20, threat: 3, points: 30, ..USUAL },
        Kind::Bulwark => &Breed { radius: 30.0, health: 80.0, speed: 90.0, turn_rate: 1.3, act: Act::Shove, range: 270.0, rest: 70, threat: 3, points: 40, thorns: 0.035, ..USUAL },
        Kind::Orofice => &Breed { health: 3900.0, sides: 8, speed: 70.0, ..BOSS },
        Kind::Heptarch => &Breed { health: 7200.0, sides: 7, speed: 70.0, ..BOSS },
        Kind::Metagon => &Breed { health: 8600.0, sides: 9, radius: 104.0, speed: 80.0, rest: 140, patience: 45, points: 3000, ..BOSS },
    }
}

/// What one attack is like.
#[derive(Clone, Copy)]
pub struct Move {
    /// Ticks of warning, and of the attack itself.
    pub wind_up: u16,
    pub ticks: u16,
    /// Of the attacker, for those that are made with the body.
    pub speed: f32,
    pub reach: f32,
    /// To a hexling, for each hit or each tick.
    pub harm: f32,
    /// To the player.
    pub damage: f32,
}

const STILL: Move = Move { wind_up: 60, ticks: 1, speed: 0.0, reach: 0.0, harm: 0.0, damage: 0.0 };

#[rustfmt::skip]
pub const fn move_of(act: Act) -> &'static Move {
    match act {
        Act::Lunge => &Move { wind_up: 32, ticks: 26, speed: 480.0, harm: 0.22, damage: 11.0, ..STILL },
        Act::Dash => &Move { wind_up: 42, ticks: 42, speed: 700.0, harm: 0.45, damage: 15.0, ..STILL },
        Act::Shove => &Move { wind_up: 40, ticks: 30, speed: 520.0, harm: 0.3, damage: 18.0, ..STILL },
        Act::Shoot => &Move { wind_up: 36, harm: 0.35, damage: 9.0, ..STILL },
        Act::Blast => &Move { wind_up: 66, reach: 165.0, harm: 0.85, damage: 20.0, ..STILL },
        Act::Hatch => &Move { wind_up: 50, ..STILL },
        Act::Drain => &Move { wind_up: 24, ticks: 150, reach: 115.0, harm: 0.006, ..STILL },
        Act::Volley => &Move { wind_up: 60, ticks: 170, ..STILL },
        Act::Inhale => &Move { wind_up: 80, ticks: 140, reach: 620.0, harm: 0.035, ..STILL },
        Act::Beams => &Move { wind_up: 80, ticks: 230, reach: 900.0, harm: 0.025, damage: 12.0, ..STILL },
        Act::Rush => &Move { wind_up: 64, ticks: 56, speed: 640.0, harm: 0.4, damage: 24.0, ..STILL },
        Act::Nova => &Move { wind_up: 96, reach: 360.0, harm: 0.9, damage: 24.0, ..STILL },
        Act::Swarm | Act::Summon => &Move { wind_up: 60, ticks: 40, ..STILL },
    }
}

pub const FOE_AGILITY: f32 = 0.08;
pub const DASH_AGILITY: f32 = 0.3;
/// At which overlapping enemies part.
pub const ELBOW_SPEED: f32 = 120.0;
/// An enemy in the fog notices the player from this far.
pub const NOTICE_RANGE: f32 = 330.0;
/// The share of its range within which hexlings provoke an enemy.
pub const HEXLING_NOTICE: f32 = 0.65;
pub const SENTRY_CIRCLE: f32 = 64.0;
/// The share of its speed at which a roused sentry's post follows the player.
pub const SENTRY_CREEP: f32 = 0.45;
/// The share of its range that a spire keeps from the player.
pub const SPIRE_STANDOFF: f32 = 0.75;
pub const MITE_WEAVE: f32 = 3.0;
/// The cosine of half the angle that a bulwark's shield covers.
pub const BULWARK_COVER: f32 = -0.1;
/// The share of its health that a leech regains in a second of draining.
pub const LEECH_HEALING: f32 = 0.08;
/// The share of the level's cloud that it must drain for that. A remnant can so still kill it.
pub const LEECH_FILL: f32 = 0.25;
/// The share of a blast that is lost at its edge.
pub const BLAST_FALLOFF: f32 = 0.6;
pub const HATCHING_TICKS: u16 = 30;

pub const SHOT_RADIUS: f32 = 7.0;
pub const SHOT_SPEED: f32 = 270.0;
/// How many hexlings it takes to stop a shot in the first level.
pub const SHOT_POWER: f32 = 3.0;
pub const SHOT_LEAD_SECONDS: f32 = 0.4;
/// Radians between the shots of a fan.
pub const SHOT_FAN: f32 = 0.22;

pub const PHASES: u8 = 3;
pub const MAX_SIDES: u8 = 13;
pub const BOSS_WAKING_TICKS: u16 = 150;
pub const OROFICE_ROUNDS: [&[Act]; PHASES as usize] = [
    &[Act::Volley, Act::Inhale],
    &[Act::Swarm, Act::Inhale, Act::Volley],
    &[Act::Rush, Act::Volley, Act::Inhale, Act::Rush, Act::Swarm],
];
pub const HEPTARCH_ROUNDS: [&[Act]; PHASES as usize] = [
    &[Act::Beams, Act::Summon, Act::Nova],
    &[Act::Rush, Act::Beams, Act::Summon, Act::Volley],
    &[Act::Beams, Act::Rush, Act::Nova, Act::Volley, Act::Summon],
];
/// The Metagon's numbers of sides, and the attack of each. Later phases have more of them.
pub const METAGON_FORMS: [(u8, Act); 8] = [
    (3, Act::Rush),
    (5, Act::Volley),
    (7, Act::Beams),
    (8, Act::Inhale),
    (4, Act::Summon),
    (11, Act::Nova),
    (12, Act::Swarm),
    (MAX_SIDES, Act::Volley),
];
pub const METAGON_FORMS_BY_PHASE: [usize; PHASES as usize] = [4, 6, 8];
/// Whom a boss summons in each phase.
pub const GUARDS: [Kind; PHASES as usize] = [Kind::Sentry, Kind::Spire, Kind::Dart];
/// Broods of mites in a boss's swarm.
pub const BOSS_BROODS: u8 = 4;
/// Ticks between the rings of a volley, in each phase.
pub const VOLLEY_GAPS: [u16; PHASES as usize] = [20, 16, 13];
/// How far each ring is turned, in gaps between shots for each tick.
pub const VOLLEY_TWIST: f32 = 0.017;
pub const MIN_VOLLEY: u8 = 8;
/// The speed that a breath adds to a hexling in each tick, and drags the player at.
pub const INHALE_PULL: f32 = 24.0;
pub const INHALE_DRAG: f32 = 165.0;
pub const MAW_REACH: f32 = 30.0;
pub const BEAMS_BY_PHASE: [u8; PHASES as usize] = [3, 5, 7];
pub const BEAM_HALF_WIDTH: f32 = 12.0;
/// Radians a second.
pub const BEAM_TURN_RATE: f32 = 0.36;
