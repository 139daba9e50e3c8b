//! Volcanoes, spells and the portal.

use super::instruments::{BASS, CHIME, CHOIR, DRUM, GLASS, HARP, HORN, SHIMMER};
use pentacade_core::audio::{Effect, Layer, Part};

/// The upper band carries it on a phone.
const RUMBLE: &[Layer] = &[
    Layer::NOISE.band_pass(90.0, 1.5).struck(0.35, 2.6),
    Layer::NOISE.band_pass(320.0, 1.5).sweep(7.0, 1.0).struck(0.25, 2.0).gain(0.35),
];
const GUST: &[Layer] = &[Layer::NOISE.band_pass(2600.0, 2.5).sweep(-24.0, 0.5).struck(0.22, 0.6)];
const RISE: &[Layer] = &[Layer::SINE.bend(-12.0, 0.25).vibrato(0.12, 6.0).struck(0.15, 0.9)];

/// A volcano was found: the ground stirs under the motif in the minor.
pub static VOLCANO: Effect = Effect::new(
    1.8,
    &[
        Part::new(RUMBLE, "x").gain(7.0),
        Part::new(DRUM, "B2 . . B2? . . . .").gain(0.6).reverb(0.3),
        Part::new(HORN, ". F#3 B3 C#4 F#4 - - -").gain(0.5).reverb(0.5),
        Part::new(GLASS, ". . . B5+F#6?").gain(0.15).pan(0.4).reverb(0.8),
    ],
)
.peak(0.26)
.min_gap(1.5)
.vital();

/// A spell was learned: the motif on glass.
pub static LEARNED: Effect = Effect::new(
    1.3,
    &[
        Part::new(GLASS, "A4 D5 E5 A5 - F#5 D6? -").pan(0.15).reverb(0.6),
        Part::new(CHOIR, "D4+A4+E5").gain(0.35).pan(-0.25).reverb(0.6),
        Part::new(SHIMMER, ". x .").gain(0.4).reverb(0.4),
    ],
)
.peak(0.24)
.min_gap(1.0)
.vital();

/// A spell was cast.
pub static CAST: Effect = Effect::new(
    0.55,
    &[
        Part::new(GUST, "x").gain(1.6).pan(-0.3),
        Part::new(RISE, "D5").gain(0.5).reverb(0.4),
        Part::new(CHIME, ". . A5? B5? D6 E6? A6? .").gain(0.5).pan(0.35).reverb(0.6),
    ],
)
.peak(0.18)
.min_gap(0.25);

/// The portal opened: the motif climbs through G and A to D, and the sky fills with voices.
pub static PORTAL: Effect = Effect::new(
    4.4,
    &[
        Part::new(RUMBLE, "x . x? .").gain(4.0),
        Part::new(HORN, "D3 G3 A3 D4 E3 A3 B3 E4 A3 D4 E4 A4 - - - -").gain(0.6).reverb(0.5),
        Part::new(CHOIR, "G3+D4+B4 A3+E4+C#5 A3+F#4+A4+D5+F#5 -").gain(0.4).pan(-0.2).reverb(0.7),
        Part::new(GLASS, ". . . . . . . . A5 D6 E6 A6? - F#6? . .").gain(0.3).pan(0.4).reverb(0.8),
        Part::new(BASS, "G2? A2? D2+D3 .").gain(0.55),
        Part::new(DRUM, ". . . . . . A2? A2? D3 . . . . . . .").gain(0.6).reverb(0.4),
        Part::new(SHIMMER, ". . x x?").gain(0.5).reverb(0.5),
    ],
)
.peak(0.4)
.min_gap(4.0)
.vital();

/// People went through the portal. It can come every turn, so it is light.
pub static ESCAPE: Effect = Effect::new(
    0.6,
    &[
        Part::new(HARP, "D4 A4 . . . .").gain(0.6).pan(-0.3).reverb(0.3),
        Part::new(CHIME, ". . D5 E5 A5? D6?").pan(0.25).reverb(0.7),
        Part::new(GUST, ". x .").gain(0.6).pan(0.4),
    ],
)
.peak(0.14)
.min_gap(0.9);
