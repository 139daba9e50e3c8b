//! The sounds with which the game warns and answers the player.

use super::instruments::{CHIME, HAND_BELL, KNOCK, harp};
use pentacade_core::audio::{Effect, Layer, Part};

const SNAP: &[Layer] = &harp(0.5);
const BUMP: &[Layer] = &[
    Layer::fm(1.0, 1.2, 0.06).bend(3.0, 0.04).struck(0.006, 0.16),
    Layer::NOISE.band_pass(450.0, 1.0).struck(0.004, 0.06),
];
const SLIDE: &[Layer] = &[
    Layer::SINE.bend(4.0, 0.08).struck(0.06, 0.1),
    Layer::NOISE.band_pass(900.0, 1.5).sweep(12.0, 0.1).struck(0.06, 0.08).gain(1.5),
];

/// A king is in check: a rising tritone. It begins with a rest, to leave room for the move's knock.
pub static CHECK: Effect = Effect::new(
    0.27,
    &[
        Part::new(SNAP, ". D4+D5 G#4+G#5").reverb(0.2),
        Part::new(HAND_BELL, ". . G#5").gain(0.5).reverb(0.2),
    ],
)
.peak(0.2)
.vital();

/// A move is not allowed.
pub static REFUSE: Effect = Effect::new(0.1, &[Part::new(BUMP, "F3")]).peak(0.13).min_gap(0.15);

/// A move was taken back: the piece slides home.
pub static TAKE_BACK: Effect =
    Effect::new(0.24, &[Part::new(SLIDE, "D5 A4? ."), Part::new(KNOCK, ". . F4").gain(0.5)])
        .peak(0.11)
        .min_gap(0.1);

/// A hint is shown.
pub static HINT: Effect =
    Effect::new(0.26, &[Part::new(CHIME, "A5 D6").reverb(0.5)]).peak(0.09).min_gap(0.2);
