//! What the hexlings do. These are heard all the time, so they are short and have soft edges.

use super::instruments::{CHIME, GLASS, MARIMBA, REED};
use pentacade_core::audio::{Effect, Layer, Part};

/// Eight steps up the major pentatonic scale, which suits every chord of the levels.
const PENTATONIC: &[f32] = &[0.0, 2.0, 4.0, 7.0, 9.0, 12.0, 14.0, 16.0];
/// The same notes out of order, so that a stream of them is no scale.
const SCATTERED: &[f32] = &[0.0, 7.0, 2.0, 9.0, 4.0, 12.0];

const BREATH_OUT: &[Layer] =
    &[Layer::NOISE.band_pass(4200.0, 2.5).sweep(-24.0, 0.18).struck(0.05, 0.3)];
const BREATH_IN: &[Layer] =
    &[Layer::NOISE.band_pass(600.0, 2.5).sweep(24.0, 0.2).struck(0.03, 0.35)];
/// Round and hollow, where the charge is bright.
const OCARINA: &[Layer] = &[Layer::fm(2.0, 0.45, 0.3).bend(0.5, 0.03).struck(0.012, 0.6)];
const BUBBLE: &[Layer] = &[
    Layer::SINE.bend(-4.0, 0.01).struck(0.005, 0.35),
    Layer::SINE.ratio(3.0).struck(0.004, 0.1).gain(0.14),
];
const DROPLET: &[Layer] = &[Layer::SINE.bend(-2.0, 0.02).struck(0.015, 0.3)];
const TINK: &[Layer] = &[Layer::fm(3.0, 1.0, 0.015).struck(0.002, 0.13)];
const SIGH: &[Layer] = &[Layer::fm(1.0, 0.6, 0.1).bend(1.0, 0.015).struck(0.008, 0.3)];

/// The cloud is sent out: bright glass, up the harmonics of D.
pub static CHARGE: Effect = Effect::new(
    0.15,
    &[Part::new(GLASS, "D5? A5 D6").reverb(0.25), Part::new(BREATH_OUT, "x").gain(0.5)],
)
.peak(0.19)
.min_gap(0.08)
.vital();

/// The cloud is called home: lower, rounder and slower, down to D.
pub static RECALL: Effect = Effect::new(
    0.24,
    &[Part::new(OCARINA, "D5 A4 D4").reverb(0.25), Part::new(BREATH_IN, "x").gain(0.6)],
)
.peak(0.19)
.min_gap(0.08)
.vital();

/// A hexling is made. Play it by step.
pub static SPAWN: Effect = Effect::new(0.1, &[Part::new(BUBBLE, "D5").reverb(0.15)])
    .variants(PENTATONIC)
    .peak(0.13)
    .min_gap(0.07);

/// Hexlings eat.
pub static FEED: Effect = Effect::new(0.1, &[Part::new(DROPLET, "D5").reverb(0.2)])
    .variants(SCATTERED)
    .peak(0.07)
    .min_gap(0.12);

/// Food is brought home.
pub static BANKED: Effect =
    Effect::new(0.12, &[Part::new(MARIMBA, "A4? D5+F#5").reverb(0.15)]).peak(0.12).min_gap(0.25);

/// The cloud is starving: two sighs, which never reach D.
pub static STARVING: Effect =
    Effect::new(0.7, &[Part::new(REED, "G4 F#4 . G4? C#4 -").reverb(0.3)])
        .peak(0.13)
        .min_gap(3.0)
        .vital();

/// Hexlings hit a foe.
pub static STRIKE: Effect =
    Effect::new(0.05, &[Part::new(TINK, "D6")]).variants(SCATTERED).peak(0.06).min_gap(0.07);

/// Hexlings die.
pub static WITHER: Effect = Effect::new(0.05, &[Part::new(SIGH, "B4")])
    .variants(&[0.0, -5.0, -2.0, -7.0])
    .peak(0.06)
    .min_gap(0.12);

/// The barrier takes a blow.
pub static SHIELDED: Effect = Effect::new(
    0.08,
    &[Part::new(CHIME, "E5+A5+B5").reverb(0.3), Part::new(MARIMBA, "A3").gain(1.5)],
)
.peak(0.22)
.min_gap(0.15)
.vital();
