//! Pickups, and what befalls the player.

use pentacade_core::audio::{Effect, Layer, Part};

/// Eight steps up the major pentatonic scale, which suits every chord of the theme.
const PENTATONIC: &[f32] = &[0.0, 2.0, 4.0, 7.0, 9.0, 12.0, 14.0, 16.0];

/// Nearly a pure tone, with a soft edge: it is heard hundreds of times a game.
const DROPLET: &[Layer] = &[
    Layer::SINE.bend(-2.0, 0.015).struck(0.005, 0.36),
    Layer::SINE.ratio(2.0).struck(0.004, 0.1).gain(0.15),
];
pub(super) const GLASS: &[Layer] = &[
    Layer::fm(3.0, 0.6, 0.06).struck(0.003, 0.45),
    Layer::SINE.ratio(1.004).struck(0.01, 0.45).gain(0.4),
];
pub(super) const BRASS: &[Layer] = &[
    Layer::SAW.low_pass(2600.0).sweep(-20.0, 0.07).vibrato(0.12, 5.5).held(0.015, 0.22),
    Layer::SAW.ratio(1.004).low_pass(1800.0).sweep(-14.0, 0.09).held(0.02, 0.22).gain(0.5),
];
pub(super) const TIMPANI: &[Layer] = &[
    Layer::fm(1.0, 1.0, 0.15).bend(5.0, 0.05).struck(0.003, 0.9),
    Layer::NOISE.low_pass(700.0).struck(0.002, 0.15),
];
pub(super) const CYMBAL: &[Layer] = &[Layer::NOISE.band_pass(7000.0, 0.8).struck(0.01, 1.2)];
const GRUNT: &[Layer] = &[
    Layer::SAW.bend(9.0, 0.14).low_pass(900.0).sweep(18.0, 0.1).struck(0.004, 0.45),
    Layer::SINE.ratio(0.5).bend(12.0, 0.06).struck(0.003, 0.22).gain(0.6),
];
pub(super) const BURST: &[Layer] = &[
    Layer::SINE.bend(19.0, 0.07).struck(0.002, 0.3),
    Layer::NOISE.band_pass(600.0, 0.8).sweep(24.0, 0.12).struck(0.003, 0.35).gain(1.4),
];
const LAMENT: &[Layer] =
    &[Layer::SQUARE.bend(1.0, 0.08).low_pass(1100.0).vibrato(0.25, 5.5).held(0.015, 0.35)];
pub(super) const BREATH_IN: &[Layer] =
    &[Layer::NOISE.band_pass(3500.0, 2.0).sweep(-30.0, 0.4).struck(0.22, 0.4)];
/// With enough overtones for a phone, whose speaker has no bass.
const HEART: &[Layer] = &[Layer::fm(1.0, 3.0, 0.1).bend(7.0, 0.05).struck(0.008, 0.26)];

/// A dot was collected. Play it by step.
pub static DOT: Effect =
    Effect::new(0.1, &[Part::new(DROPLET, "D5").reverb(0.12)]).variants(PENTATONIC).peak(0.14);

/// An orb was collected: a note and its octave. Play it by step.
pub static ORB: Effect = Effect::new(0.1, &[Part::new(GLASS, "D4 D5").reverb(0.25)])
    .variants(PENTATONIC)
    .peak(0.16)
    .min_gap(0.06);

/// The player was hit.
pub static HURT: Effect = Effect::new(0.1, &[Part::new(GRUNT, "B2")])
    .variants(&[0.0, -1.0, 1.0])
    .peak(0.34)
    .min_gap(0.15)
    .vital();

/// The player felled a rival.
pub static KILL: Effect = Effect::new(
    0.24,
    &[Part::new(BURST, "D2"), Part::new(GLASS, ". A4+D5 D5+A5").gain(0.42).reverb(0.35)],
)
.peak(0.36)
.min_gap(0.12)
.vital();

/// The player fell: down the relative minor.
pub static DEATH: Effect = Effect::new(
    1.2,
    &[
        Part::new(BURST, "B1").reverb(0.3),
        Part::new(LAMENT, ". F#4 D4 C#4 B3 - -").gain(0.28).reverb(0.5),
        Part::new(TIMPANI, ". . . . B1 - -").gain(0.5).reverb(0.3),
    ],
)
.peak(0.4)
.min_gap(0.5)
.vital();

/// The player is back.
pub static RESPAWN: Effect = Effect::new(
    0.35,
    &[Part::new(GLASS, "D4? A4 D5 F#5 A5").reverb(0.5), Part::new(BREATH_IN, "x").gain(0.6)],
)
.peak(0.2)
.min_gap(0.3)
.vital();

/// The player reached a new era.
pub static EVOLVE: Effect = Effect::new(
    1.1,
    &[
        Part::new(BRASS, "A4 D5 F#5 A5 - F#5 A5 - - - - -").pan(0.15).reverb(0.45),
        Part::new(BRASS, ". . . D4+F#4 - . D4+F#4+D5 - - - - -").gain(0.5).pan(-0.25).reverb(0.45),
        Part::new(TIMPANI, "A2? D2 D2 .").gain(1.1).reverb(0.2),
        Part::new(GLASS, ". . . . . . D6 F#6 A6 . . .").gain(0.3).pan(0.4).reverb(0.7),
        Part::new(CYMBAL, ". x").gain(0.5).reverb(0.3),
    ],
)
.peak(0.38)
.min_gap(0.5)
.vital();

/// One lub-dub, for low health.
pub static HEARTBEAT: Effect =
    Effect::new(0.38, &[Part::new(HEART, "B1 ."), Part::new(HEART, ". D2").gain(0.7)])
        .peak(0.26)
        .min_gap(0.35)
        .vital();
