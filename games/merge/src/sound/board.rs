//! The sounds of every move. They are heard thousands of times, so they are short and round.

use super::instruments::{BLIP, CHIME, WOOD};
use pentacade_core::audio::{Effect, Layer, Part};

/// Eight steps up the major pentatonic scale, which suits every chord of the theme.
const RISING: &[f32] = &[0.0, 2.0, 4.0, 7.0, 9.0, 12.0, 14.0, 16.0];
/// Eight steps down it: the bigger the item, the deeper its voice.
const DEEPENING: &[f32] = &[0.0, -3.0, -5.0, -8.0, -10.0, -12.0, -15.0, -17.0];
/// A hurried chain has a link every 0.06 s, which at 30 frames a second can be one frame.
const LINK_GAP: f32 = 0.03;

const BUBBLE: &[Layer] = &[
    Layer::fm(1.0, 0.9, 0.05).bend(-9.0, 0.02).struck(0.004, 0.2),
    Layer::NOISE.band_pass(1400.0, 1.2).struck(0.002, 0.03).gain(0.25),
];
const SWELL: &[Layer] = &[Layer::fm(1.0, 1.1, 0.3).bend(-3.0, 0.04).struck(0.012, 0.42)];
/// A note played backwards: it swells, then stops.
const REWIND: &[Layer] = &[Layer::fm(2.0, 0.5, 0.3).bend(2.0, 0.05).struck(0.06, 0.14)];

/// An item was put down. Play it by tier, from 0.
pub static PLACE: Effect =
    Effect::new(0.05, &[Part::new(BUBBLE, "D5")]).variants(DEEPENING).peak(0.13).min_gap(LINK_GAP);

/// A group merged. Play it by link, from 0, so that a chain climbs the scale.
/// Hurried links pile up: at half volume they leave room for a fanfare.
pub static MERGE: Effect = Effect::new(
    0.105,
    &[Part::new(CHIME, "D5").reverb(0.2), Part::new(BLIP, ". A5? D6?").gain(0.3).reverb(0.3)],
)
.variants(RISING)
.peak(0.14)
.min_gap(LINK_GAP)
.vital();

/// The body under [`MERGE`]. Play it by the new item's tier, from 0.
pub static GROW: Effect =
    Effect::new(0.05, &[Part::new(SWELL, "D4")]).variants(DEEPENING).peak(0.06).min_gap(LINK_GAP);

/// An occupied cell was tapped: two knocks on a flowerpot.
pub static BUMP: Effect = Effect::new(0.16, &[Part::new(WOOD, "F#4 E4?")]).peak(0.12).min_gap(0.12);

/// A move was taken back.
pub static UNDO: Effect =
    Effect::new(0.18, &[Part::new(REWIND, "A5? F#5 D5").reverb(0.15)]).peak(0.11).min_gap(0.1);
