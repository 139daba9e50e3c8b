//! The instruments that effects and songs share. All are dark, since brightness tires the ear.

use pentacade_core::audio::Layer;

/// A gut string, ringing for `seconds`.
const fn string(seconds: f32) -> [Layer; 2] {
    [
        Layer::PLUCK.low_pass(1200.0).sweep(10.0, 0.1).struck(0.005, seconds),
        Layer::SINE.struck(0.006, seconds).gain(0.35),
    ]
}

pub const HARP: &[Layer] = &string(1.9);
pub const PIZZICATO: &[Layer] = &string(0.6);

/// A rosewood bar, whose overtone is tuned two octaves up.
pub const MARIMBA: &[Layer] =
    &[Layer::SINE.struck(0.004, 0.9), Layer::SINE.ratio(4.0).struck(0.003, 0.14).gain(0.14)];
pub const WOOD: &[Layer] = &[
    Layer::SINE.bend(1.5, 0.015).struck(0.002, 0.11),
    Layer::SINE.ratio(2.7).struck(0.002, 0.04).gain(0.25),
];

/// A struck glass, ringing for `seconds`.
const fn glass(seconds: f32) -> [Layer; 2] {
    [
        Layer::fm(2.0, 0.35, 0.4).struck(0.004, seconds),
        // Slightly sharp, so that the pair shimmers, and weaker, so that it never cancels.
        Layer::SINE.ratio(1.003).struck(0.02, seconds).gain(0.25),
    ]
}

pub const GLASS: &[Layer] = &glass(2.8);
/// Damped, so that quick notes stay apart.
pub const CHIME: &[Layer] = &glass(0.8);

pub const FLUTE: &[Layer] = &[
    Layer::fm(1.0, 0.5, 3.0).bend(-0.2, 0.06).vibrato(0.08, 4.8).held(0.06, 0.2),
    Layer::NOISE.band_pass(2000.0, 2.0).struck(0.03, 0.25).gain(0.1),
];
pub const CLARINET: &[Layer] =
    &[Layer::SQUARE.low_pass(1300.0).sweep(-7.0, 0.1).vibrato(0.05, 4.6).held(0.05, 0.18)];
pub const HORN: &[Layer] = &[
    Layer::SAW.low_pass(900.0).sweep(-10.0, 0.14).held(0.06, 0.22),
    Layer::SINE.vibrato(0.04, 4.8).held(0.06, 0.22).gain(0.25),
];
/// One layer, since it plays whole chords and each layer costs time to synthesise.
pub const STRINGS: &[Layer] = &[Layer::SAW.low_pass(720.0).vibrato(0.06, 4.2).held(0.6, 0.6)];
/// The band is the vowel of "ah".
pub const CHOIR: &[Layer] = &[
    Layer::SAW.band_pass(760.0, 2.2).vibrato(0.1, 4.9).held(0.6, 0.8),
    Layer::SINE.ratio(1.002).held(0.7, 0.8).gain(0.25),
];
/// Its overtones carry it on a phone, whose speaker has no bass.
pub const BASS: &[Layer] = &[Layer::fm(1.0, 1.2, 0.6).struck(0.012, 2.2)];
pub const DRUM: &[Layer] = &[
    Layer::SINE.bend(4.0, 0.05).struck(0.005, 0.9),
    Layer::NOISE.band_pass(380.0, 1.0).struck(0.004, 0.1).gain(1.2),
];
pub const SHIMMER: &[Layer] =
    &[Layer::NOISE.band_pass(5200.0, 2.5).sweep(-14.0, 0.8).struck(0.4, 1.6)];
pub const SNARE: &[Layer] = &[Layer::NOISE.band_pass(1500.0, 0.9).struck(0.003, 0.1)];
