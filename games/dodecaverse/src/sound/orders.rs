//! The game's replies to the player. They are heard thousands of times, so they are short and dry.

use super::instruments::{CLARINET, PIZZICATO, WOOD};
use pentacade_core::audio::{Effect, Layer, Part};

const FELT: &[Layer] = &[Layer::fm(1.0, 0.7, 0.06).struck(0.008, 0.2)];
const PAGE: &[Layer] = &[Layer::NOISE.band_pass(1100.0, 1.2).sweep(9.0, 0.1).struck(0.03, 0.13)];
/// A note played backwards: it swells, then stops.
const REWIND: &[Layer] = &[Layer::fm(1.0, 0.6, 0.3).bend(1.5, 0.05).struck(0.05, 0.14)];

/// The map was tapped.
pub static SELECT: Effect = Effect::new(0.04, &[Part::new(WOOD, "A5")]).peak(0.08);

/// An order was confirmed: the motif's rising fourth.
pub static ORDER: Effect = Effect::new(
    0.15,
    &[Part::new(PIZZICATO, "A4? D5").reverb(0.1), Part::new(FELT, "A4? D5").gain(0.6)],
)
.peak(0.13)
.min_gap(0.08);

/// A turn ended. It alternates between two notes, so that a run of turns is a slow clock.
pub static TURN: Effect =
    Effect::new(0.05, &[Part::new(FELT, "A4"), Part::new(PAGE, "x").gain(0.7)])
        .variants(&[0.0, -7.0])
        .peak(0.07)
        .min_gap(0.15);

/// An order was taken back: [`ORDER`] in reverse.
pub static UNDO: Effect =
    Effect::new(0.16, &[Part::new(REWIND, "D5 A4").reverb(0.1)]).peak(0.1).min_gap(0.1);

/// People are hungry, or a tile is spent. The gap keeps a run of turns from nagging.
pub static WARNING: Effect = Effect::new(
    0.55,
    &[Part::new(CLARINET, "D4+F#4 . B3+D4 - -").reverb(0.2), Part::new(WOOD, "B4 . F#4 . .")],
)
.peak(0.16)
.min_gap(2.0)
.vital();
