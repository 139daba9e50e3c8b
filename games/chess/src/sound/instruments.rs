//! The instruments that effects and songs share.

use pentacade_core::audio::Layer;

/// A piece on the board. The modes are inharmonic and brief, so it is heard as wood, not a note.
pub const KNOCK: &[Layer] = &[
    Layer::SINE.ratio(0.47).bend(3.0, 0.012).struck(0.001, 0.13).gain(0.6),
    Layer::SINE.struck(0.001, 0.11),
    Layer::SINE.ratio(1.71).struck(0.001, 0.08).gain(0.6),
    Layer::SINE.ratio(2.83).struck(0.001, 0.05).gain(0.4),
    Layer::NOISE.band_pass(1500.0, 1.0).struck(0.001, 0.03).gain(1.6),
];
/// A piece against another: smaller and harder than the board.
pub const CLACK: &[Layer] = &[
    Layer::SINE.struck(0.001, 0.07),
    Layer::SINE.ratio(1.58).struck(0.001, 0.05).gain(0.8),
    Layer::SINE.ratio(2.41).struck(0.001, 0.035).gain(0.5),
    Layer::NOISE.band_pass(2600.0, 1.0).struck(0.001, 0.04).gain(2.0),
];
/// A frame drum. The upper modes carry it on a phone, whose speaker has no bass.
pub const DRUM: &[Layer] = &[
    Layer::SINE.bend(5.0, 0.05).struck(0.004, 0.5),
    Layer::SINE.ratio(2.3).struck(0.003, 0.2).gain(0.35),
    Layer::NOISE.band_pass(420.0, 1.0).struck(0.003, 0.09).gain(1.5),
];

/// A string plucked with the flesh of a finger, ringing for `seconds`.
pub const fn harp(seconds: f32) -> [Layer; 2] {
    [
        Layer::PLUCK.low_pass(1100.0).sweep(12.0, 0.12).struck(0.004, seconds),
        Layer::SINE.struck(0.006, seconds).gain(0.3),
    ]
}

pub const HARP: &[Layer] = &harp(3.6);
/// So that an effect is soon over.
pub const DAMPED_HARP: &[Layer] = &harp(0.9);
/// Its strings come in pairs, never quite in tune.
pub const LUTE: &[Layer] = &[
    Layer::PLUCK.low_pass(1300.0).sweep(10.0, 0.08).struck(0.005, 4.0),
    Layer::PLUCK.ratio(1.002).low_pass(1100.0).struck(0.012, 4.0).gain(0.4),
];
pub const FLUTE: &[Layer] = &[
    Layer::fm(1.0, 0.45, 4.0).bend(-0.25, 0.07).vibrato(0.09, 4.7).held(0.09, 0.25),
    Layer::NOISE.band_pass(1900.0, 2.0).struck(0.04, 0.4).gain(0.14),
];
/// Unequal, so that the two players never cancel as they beat.
pub const STRINGS: &[Layer] = &[
    Layer::SAW.ratio(0.999).low_pass(650.0).held(0.6, 0.7),
    Layer::SAW.ratio(1.002).low_pass(800.0).vibrato(0.05, 4.3).held(0.8, 0.7).gain(0.5),
];
pub const VIOL: &[Layer] = &[
    Layer::SAW.low_pass(1400.0).sweep(-9.0, 0.2).vibrato(0.14, 5.4).held(0.1, 0.25),
    Layer::SAW.ratio(1.003).band_pass(1000.0, 1.5).held(0.16, 0.25).gain(0.4),
];
pub const SHORT_BOW: &[Layer] = &[
    Layer::SAW.low_pass(600.0).sweep(14.0, 0.15).struck(0.025, 0.75),
    Layer::SAW.ratio(1.004).low_pass(800.0).struck(0.035, 0.6).gain(0.4),
];
/// A plucked bass. Its overtones carry it on a phone.
pub const BASS: &[Layer] = &[Layer::fm(1.0, 1.4, 0.6).struck(0.01, 2.2)];
pub const HORN: &[Layer] = &[
    Layer::SAW.bend(-0.3, 0.06).low_pass(1300.0).sweep(-14.0, 0.12).held(0.04, 0.15),
    Layer::fm(1.0, 0.8, 3.0).ratio(1.002).vibrato(0.06, 5.0).held(0.05, 0.15).gain(0.3),
];

/// A tower bell, ringing for `seconds`. Its minor third is brief, so it suits major chords too.
pub const fn bell(seconds: f32) -> [Layer; 5] {
    [
        Layer::SINE.struck(0.004, seconds),
        Layer::SINE.ratio(1.003).struck(0.004, seconds).gain(0.3),
        Layer::SINE.ratio(2.0).struck(0.003, 0.6 * seconds).gain(0.4),
        Layer::SINE.ratio(2.39).struck(0.003, 0.22 * seconds).gain(0.22),
        Layer::SINE.ratio(4.07).struck(0.002, 0.12 * seconds).gain(0.1),
    ]
}

pub const BELL: &[Layer] = &bell(5.0);
pub const HAND_BELL: &[Layer] = &bell(1.3);
pub const CHIME: &[Layer] =
    &[Layer::SINE.struck(0.004, 0.8), Layer::SINE.ratio(2.76).struck(0.003, 0.15).gain(0.1)];
