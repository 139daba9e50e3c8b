//! The sounds of a Conquest. They lean to B minor, which shares its notes with the rest.

use super::instruments::{BASS, CLARINET, DRUM, HARP, HORN, SNARE};
use pentacade_core::audio::{Effect, Layer, Part};

const STEEL: &[Layer] = &[
    Layer::fm(2.76, 1.4, 0.08).struck(0.002, 0.28),
    Layer::NOISE.band_pass(3200.0, 1.4).struck(0.002, 0.06).gain(0.8),
];

/// An army has formed.
pub static MARCH: Effect = Effect::new(
    0.7,
    &[
        Part::new(SNARE, "x x? x? x . x? x .").gain(1.4),
        Part::new(DRUM, "B2 . F#2 B2").gain(0.6).reverb(0.2),
    ],
)
.peak(0.17)
.min_gap(0.5);

/// A turn of battle. It changes pitch, since a siege is many of them.
pub static CLASH: Effect = Effect::new(
    0.26,
    &[Part::new(STEEL, "F#5 B5? E5").pan(0.15).reverb(0.25), Part::new(DRUM, "B2").gain(0.7)],
)
.variants(&[0.0, -2.0, 3.0, -5.0])
.peak(0.17)
.min_gap(0.28);

/// Rivals are in sight, or at the walls.
pub static ALARM: Effect = Effect::new(
    0.9,
    &[
        Part::new(HORN, "B3 F#4 - B3 F#4 - - -").reverb(0.45),
        Part::new(DRUM, "B2 . . B2 . . . .").gain(0.5),
    ],
)
.peak(0.22)
.min_gap(2.0)
.vital();

/// Something was taken from a rival.
pub static CAPTURED: Effect = Effect::new(
    0.7,
    &[
        Part::new(HORN, "A3 A3? D4 F#4+A4 - -").reverb(0.35),
        Part::new(DRUM, "A2 . . D3 . .").gain(0.5).reverb(0.2),
    ],
)
.peak(0.22)
.min_gap(0.6)
.vital();

/// Something was lost to one.
pub static LOST: Effect = Effect::new(
    0.9,
    &[
        Part::new(CLARINET, "F#4 E4 D4 B3 - -").gain(0.5).reverb(0.4),
        Part::new(BASS, "F#2 B2").gain(0.6),
    ],
)
.peak(0.2)
.min_gap(0.8)
.vital();

/// A house has taken up its turn, or has joined the game.
pub static HERALD: Effect = Effect::new(
    0.5,
    &[
        Part::new(HORN, "A3 D4 - -").gain(0.7).reverb(0.35),
        Part::new(HARP, ". D4+F#4+A4 . .").gain(0.5).reverb(0.3),
    ],
)
.peak(0.16)
.min_gap(0.4);
