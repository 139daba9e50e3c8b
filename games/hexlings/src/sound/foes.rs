//! Foes and traps, and what they do to the player: semitones, tritones and noise.

use super::instruments::{BURST, GLASS, GONG, IRON, PULSE};
use pentacade_core::audio::{Effect, Layer, Part};

const TEAR: &[Layer] = &[
    Layer::SAW.bend(-7.0, 0.5).low_pass(1300.0).vibrato(0.7, 13.0).held(0.25, 0.25),
    Layer::NOISE.band_pass(2500.0, 3.0).sweep(-24.0, 0.6).held(0.3, 0.2).gain(0.9),
];
const SPRING: &[Layer] = &[Layer::SQUARE.bend(-12.0, 0.5).low_pass(1800.0).held(0.2, 0.04)];
const SWIPE: &[Layer] = &[
    Layer::NOISE.band_pass(700.0, 1.8).sweep(28.0, 0.16).struck(0.02, 0.3),
    Layer::SAW.bend(10.0, 0.15).low_pass(900.0).struck(0.01, 0.25).gain(0.25),
];
const ZAP: &[Layer] = &[Layer::fm(1.41, 1.8, 0.08).bend(14.0, 0.07).struck(0.002, 0.2)];
const SHARD: &[Layer] = &[Layer::fm(2.76, 1.6, 0.05).struck(0.002, 0.22)];
const CRACK: &[Layer] =
    &[Layer::NOISE.band_pass(2000.0, 0.9).sweep(14.0, 0.05).struck(0.001, 0.14)];
const WOUND: &[Layer] = &[
    Layer::SAW.bend(8.0, 0.12).low_pass(1000.0).sweep(18.0, 0.1).struck(0.004, 0.45),
    Layer::SINE.ratio(0.5).bend(12.0, 0.06).struck(0.003, 0.22).gain(0.5),
];
/// With enough overtones for a phone, whose speaker has no bass.
const HEART: &[Layer] = &[Layer::fm(1.0, 3.0, 0.1).bend(7.0, 0.05).struck(0.008, 0.26)];

/// A foe notices the player.
pub static ALERT: Effect =
    Effect::new(0.14, &[Part::new(PULSE, "D5 G#5+A5").reverb(0.25)]).peak(0.15).min_gap(0.35);

/// Foes arrive.
pub static RIFT: Effect =
    Effect::new(0.55, &[Part::new(TEAR, "D3+Eb3+G#3").reverb(0.4)]).peak(0.22).min_gap(0.6).vital();

/// A foe is about to attack.
pub static WIND_UP: Effect =
    Effect::new(0.38, &[Part::new(SPRING, "G#4+A4")]).peak(0.11).min_gap(0.25).vital();

/// A foe dashes.
pub static LUNGE: Effect =
    Effect::new(0.1, &[Part::new(SWIPE, "Eb3")]).variants(&[0.0, -3.0]).peak(0.18).min_gap(0.12);

/// A foe fires.
pub static SHOT: Effect = Effect::new(0.05, &[Part::new(ZAP, "G#4")])
    .variants(&[0.0, 2.0, -3.0])
    .peak(0.11)
    .min_gap(0.09);

/// Something explodes.
pub static BLAST: Effect = Effect::new(
    0.1,
    &[Part::new(BURST, "G#1").reverb(0.35), Part::new(IRON, "Eb3").gain(0.3).reverb(0.3)],
)
.peak(0.34)
.min_gap(0.15);

/// A foe dies, and its pieces scatter.
pub static SHATTER: Effect = Effect::new(
    0.2,
    &[
        Part::new(CRACK, "x").gain(1.6),
        Part::new(IRON, "Eb4").gain(0.5),
        Part::new(SHARD, ". Eb6 A5 G#5? C5?").gain(0.5).reverb(0.3),
    ],
)
.variants(&[0.0, -3.0, 2.0, -5.0])
.peak(0.24)
.min_gap(0.09);

/// A tiny foe dies.
pub static MITE: Effect =
    Effect::new(0.03, &[Part::new(SHARD, "Eb6"), Part::new(CRACK, "x").gain(0.8)])
        .variants(&[0.0, -3.0, 2.0, -7.0])
        .peak(0.08)
        .min_gap(0.08);

/// A trap springs.
pub static TRAP: Effect = Effect::new(
    0.22,
    &[Part::new(CRACK, "x? x ."), Part::new(IRON, "Eb5? A3+Bb3 .").gain(0.6).reverb(0.25)],
)
.peak(0.26)
.min_gap(0.3)
.vital();

/// The player is hit.
pub static HURT: Effect = Effect::new(0.1, &[Part::new(WOUND, "Eb3+A3")])
    .variants(&[0.0, -1.0, 2.0])
    .peak(0.33)
    .min_gap(0.18)
    .vital();

/// One lub-dub, for low health.
pub static HEARTBEAT: Effect =
    Effect::new(0.36, &[Part::new(HEART, "G#1 ."), Part::new(HEART, ". D2").gain(0.7)])
        .peak(0.24)
        .min_gap(0.4)
        .vital();

/// The player bursts, and the motif falls backward out of its key.
pub static DEATH: Effect = Effect::new(
    1.5,
    &[
        Part::new(BURST, "D2").reverb(0.4),
        Part::new(GLASS, ". A5 Bb5 F5 Eb5 D5 - G#4 - -").gain(0.5).reverb(0.7),
        Part::new(GONG, ". . . . . . . D3 - -").gain(0.45).reverb(0.4),
    ],
)
.peak(0.4)
.min_gap(1.0)
.vital();
