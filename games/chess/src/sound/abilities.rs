//! The sounds of what ordinary chess pieces cannot do.

use super::instruments::{CHIME, CLACK, DAMPED_HARP, DRUM, KNOCK};
use pentacade_core::audio::{Effect, Layer, Part};

/// The string goes flat as its tension is spent.
const BOWSTRING: &[Layer] = &[
    Layer::SAW.bend(4.0, 0.05).low_pass(700.0).sweep(24.0, 0.08).struck(0.002, 0.35),
    Layer::PLUCK.low_pass(2400.0).struck(0.001, 0.2).gain(0.6),
];
const ARROW: &[Layer] = &[Layer::NOISE.band_pass(1800.0, 3.0).sweep(12.0, 0.15).struck(0.1, 0.12)];
const POWDER: &[Layer] = &[
    Layer::SINE.bend(17.0, 0.06).struck(0.002, 0.55),
    Layer::NOISE.low_pass(450.0).sweep(30.0, 0.14).struck(0.002, 0.8).gain(3.5),
];
/// A sound played backwards: it swells, then stops.
const GHOST: &[Layer] = &[
    Layer::SINE.bend(-3.0, 0.35).vibrato(0.3, 6.5).struck(0.4, 0.14).gain(0.25),
    Layer::NOISE.band_pass(1900.0, 2.5).sweep(-30.0, 0.5).struck(0.42, 0.1).gain(1.5),
];
const MIST: &[Layer] = &[
    Layer::SINE.struck(0.08, 0.55),
    Layer::SINE.ratio(1.011).struck(0.12, 0.55).gain(0.5),
    Layer::NOISE.band_pass(2800.0, 2.5).sweep(-10.0, 0.3).struck(0.12, 0.4).gain(0.7),
];
/// A voice whose mouth closes as it sinks.
const YAWN: &[Layer] = &[
    Layer::SINE.bend(8.0, 0.7).held(0.15, 0.3).gain(0.3),
    Layer::SAW.bend(8.0, 0.7).band_pass(480.0, 2.5).sweep(17.0, 0.7).held(0.12, 0.25).gain(0.9),
    Layer::NOISE.band_pass(700.0, 2.0).sweep(14.0, 0.6).struck(0.15, 0.7).gain(0.9),
];

/// A ranger captured from afar. The arrow lands after 0.2 s.
pub static SHOT: Effect = Effect::new(
    0.3,
    &[
        Part::new(BOWSTRING, "D3").reverb(0.1),
        Part::new(ARROW, ". x . . . .").gain(0.9),
        Part::new(CLACK, ". . A5").gain(0.5).reverb(0.1),
        Part::new(KNOCK, ". . D4").gain(0.5),
    ],
)
.peak(0.3);

/// A cannon fired.
pub static CANNON: Effect =
    Effect::new(0.1, &[Part::new(POWDER, "D2").reverb(0.25), Part::new(DRUM, "D3").gain(0.5)])
        .peak(0.36);

/// A nostalgic piece captured. The swell breaks off after 0.42 s.
pub static HAUNT: Effect = Effect::new(
    0.63,
    &[
        Part::new(GHOST, "D5+G#5").reverb(0.6),
        Part::new(KNOCK, ". . D4").gain(0.3).reverb(0.6),
        Part::new(CHIME, ". . A5").gain(0.15).reverb(1.0),
    ],
)
.peak(0.18);

/// A ward, a poison cloud or a shadow appeared. Several at once make one sound.
pub static SPELL: Effect =
    Effect::new(0.16, &[Part::new(MIST, "A4 E5?").reverb(0.6)]).peak(0.07).min_gap(0.25);

/// A turn was passed.
pub static PASS: Effect = Effect::new(0.5, &[Part::new(YAWN, "A3").reverb(0.2)]).peak(0.09);

/// A second move was granted: one hop, and the same again, higher.
pub static AGAIN: Effect = Effect::new(
    0.35,
    &[
        Part::new(DAMPED_HARP, "A4 D5 . D5 A5").reverb(0.25),
        Part::new(CHIME, ". . . . A5").gain(0.3).reverb(0.4),
    ],
)
.peak(0.12);
