//! Earning, aiming and using power-ups.

use super::instruments::{BLIP, CHIME, LEAVES, WOOD};
use pentacade_core::audio::{Effect, Layer, Part};

const MIN_GAP: f32 = 0.1;

const BREEZE: &[Layer] = &[Layer::NOISE.band_pass(2400.0, 1.8).sweep(-18.0, 0.3).struck(0.16, 0.4)];
const TROWEL: &[Layer] = &[Layer::NOISE.band_pass(900.0, 1.2).sweep(16.0, 0.08).struck(0.012, 0.2)];
const CLOD: &[Layer] = &[Layer::fm(1.0, 1.4, 0.08).bend(7.0, 0.04).struck(0.004, 0.22)];
const CORK: &[Layer] = &[Layer::SINE.bend(-14.0, 0.05).struck(0.008, 0.24)];
/// Two tones that beat against each other as they slide up.
const PULL: &[Layer] = &[
    Layer::SQUARE.bend(-12.0, 0.16).low_pass(1200.0).held(0.1, 0.1),
    Layer::SINE.ratio(1.02).bend(-12.0, 0.16).held(0.1, 0.1).gain(0.7),
];

/// A power-up arrived.
pub static EARN: Effect = Effect::new(
    0.3,
    &[
        Part::new(BLIP, "A4 D5 . A5 .").gain(0.6).reverb(0.25),
        Part::new(CHIME, ". . . A5+D6 .").gain(0.5).pan(0.2).reverb(0.45),
    ],
)
.peak(0.17)
.min_gap(0.25)
.vital();

/// A power-up was picked up to aim. It ends off the key note, like a question.
pub static ARM: Effect =
    Effect::new(0.11, &[Part::new(BLIP, "B4? E5").reverb(0.15)]).peak(0.11).min_gap(MIN_GAP);

/// The board was shuffled: a gust, and things tumbling from side to side.
pub static SHUFFLE: Effect = Effect::new(
    0.44,
    &[
        Part::new(BREEZE, "x").gain(0.9),
        Part::new(WOOD, "D5? . F#4 . A4 . B4 .").pan(-0.5).reverb(0.2),
        Part::new(WOOD, ". A4? . E5 . F#5? . D5").pan(0.5).reverb(0.2),
    ],
)
.peak(0.18)
.min_gap(MIN_GAP);

/// An item was dug up: the trowel goes in, and out it pops.
pub static DIG: Effect = Effect::new(
    0.24,
    &[
        Part::new(TROWEL, "x").gain(1.6),
        Part::new(CLOD, "D3").gain(0.7),
        Part::new(CORK, ". A4").gain(0.8).reverb(0.2),
        Part::new(LEAVES, ". . x x?").gain(0.4),
    ],
)
.peak(0.19)
.min_gap(MIN_GAP);

/// The magnet drew items together.
pub static MAGNET: Effect = Effect::new(
    0.33,
    &[Part::new(PULL, "A4 - .").gain(0.5).reverb(0.2), Part::new(WOOD, ". . D5").reverb(0.2)],
)
.peak(0.16)
.min_gap(MIN_GAP);
