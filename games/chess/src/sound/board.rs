//! The sounds of ordinary moves. They are heard hundreds of times, so most are short and dry.

use super::instruments::{CHIME, CLACK, DAMPED_HARP, KNOCK};
use pentacade_core::audio::{Effect, Layer, Part};

/// No two squares ring alike. The count is odd, so that neither side keeps the same ones.
const GRAIN: &[f32] = &[0.0, -0.8, 0.5, -0.3, 1.0, -1.2, 0.3];

const FELT: &[Layer] = &[
    Layer::SINE.bend(-3.0, 0.03).struck(0.005, 0.07),
    Layer::NOISE.band_pass(1300.0, 1.2).struck(0.008, 0.05).gain(1.2),
];

/// A piece was picked up.
pub static LIFT: Effect =
    Effect::new(0.05, &[Part::new(FELT, "D5")]).variants(&[0.0, 0.6, -0.5]).peak(0.07);

/// A piece was put down. Each play is at a slightly different pitch.
pub static MOVE: Effect = Effect::new(0.05, &[Part::new(KNOCK, "G4")]).variants(GRAIN).peak(0.3);

/// A piece knocked another aside and landed.
pub static CAPTURE: Effect = Effect::new(
    0.1,
    &[
        Part::new(CLACK, "B5 . .").reverb(0.08),
        Part::new(KNOCK, ". E4 .").reverb(0.08),
        Part::new(CLACK, ". . G5").gain(0.15),
    ],
)
.variants(&[0.0, -0.9, 0.7])
.peak(0.38);

/// The king landed, and then the rook.
pub static CASTLE: Effect = Effect::new(
    0.28,
    &[Part::new(KNOCK, "G#4 .").gain(0.85).pan(-0.15), Part::new(KNOCK, ". E4").pan(0.15)],
)
.peak(0.32);

/// A pawn was promoted.
pub static PROMOTE: Effect = Effect::new(
    0.6,
    &[
        Part::new(DAMPED_HARP, "D4 A4 D5 E5 G5 A5 . .").pan(-0.2).reverb(0.4),
        Part::new(CHIME, ". . . A5? D6? E6? A6? D6+A6").gain(0.5).pan(0.2).reverb(0.8),
    ],
)
.peak(0.2)
.vital();
