//! What only bosses do.

use super::instruments::{BURST, CHIME, GONG, HORN, IRON, TOM};
use pentacade_core::audio::{Effect, Layer, Part};

const SIREN: &[Layer] =
    &[Layer::SAW.bend(-12.0, 0.9).low_pass(2200.0).sweep(-24.0, 0.9).held(0.35, 0.06)];
const GALE: &[Layer] = &[
    Layer::NOISE.band_pass(2200.0, 2.5).sweep(-38.0, 3.0).held(1.2, 0.15),
    Layer::SAW.bend(-10.0, 3.0).low_pass(700.0).vibrato(0.4, 9.0).held(1.0, 0.15).gain(0.16),
];
const RAY: &[Layer] = &[
    Layer::SAW.bend(5.0, 0.1).band_pass(1300.0, 1.5).vibrato(0.3, 17.0).held(0.03, 0.25),
    Layer::fm(1.41, 1.5, 4.0).held(0.03, 0.25).gain(0.2),
];
const WARP: &[Layer] = &[Layer::fm(1.41, 2.0, 0.25).bend(-6.0, 0.12).struck(0.01, 0.5)];

/// A boss wakes.
pub static BOSS_WAKES: Effect = Effect::new(
    1.6,
    &[
        Part::new(GONG, "D2+G#2").reverb(0.5),
        Part::new(HORN, ". D3+A3 - Eb3+A3+D4 - - -").gain(0.35).reverb(0.5),
    ],
)
.peak(0.4)
.min_gap(2.0)
.vital();

/// A boss is about to attack.
pub static BOSS_WIND_UP: Effect = Effect::new(0.75, &[Part::new(SIREN, "G#3+D4+Eb4").reverb(0.2)])
    .peak(0.22)
    .min_gap(0.5)
    .vital();

/// A boss enters its next phase.
pub static BOSS_PHASE: Effect = Effect::new(
    0.9,
    &[
        Part::new(HORN, "D3+G#3 Eb3+A3 F3+B3+E4 - -").gain(0.4).reverb(0.5),
        Part::new(TOM, "G#2 G#2 D2 . .").reverb(0.3),
        Part::new(GONG, ". . F2 . .").gain(0.7).reverb(0.4),
    ],
)
.peak(0.36)
.min_gap(1.0)
.vital();

/// A boss falls apart, and D major comes through.
pub static BOSS_DEATH: Effect = Effect::new(
    2.0,
    &[
        Part::new(BURST, "D2 . G#1? F2? . G#1 . . . . . .").reverb(0.5),
        Part::new(IRON, "Eb6 A5 G#5 D5 C5 F#4 F4 G#3 . . . .").gain(0.35).pan(0.3).reverb(0.5),
        Part::new(GONG, "D2").gain(0.5).reverb(0.4),
        Part::new(CHIME, ". . . D5+F#5+A5").gain(0.25).reverb(0.7),
    ],
)
.peak(0.45)
.min_gap(2.0)
.vital();

/// Two seconds of being drawn in.
pub static INHALE: Effect =
    Effect::new(1.9, &[Part::new(GALE, "D3+G#3").reverb(0.15)]).peak(0.24).min_gap(1.5).vital();

/// Two seconds of a beam.
pub static BEAM: Effect =
    Effect::new(1.8, &[Part::new(RAY, "G#2+Eb3+A3").reverb(0.15)]).peak(0.18).min_gap(1.5).vital();

/// The Metagon changes shape. Its variants rise by whole tones, for playing by step.
pub static MORPH: Effect = Effect::new(0.24, &[Part::new(WARP, "Eb3 A3 Eb4+F4").reverb(0.3)])
    .variants(&[0.0, 2.0, 4.0, 6.0, 8.0, 10.0])
    .peak(0.22)
    .min_gap(0.3)
    .vital();
