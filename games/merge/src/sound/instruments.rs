//! The instruments that effects and songs share.

use pentacade_core::audio::Layer;

/// A steel tooth, ringing for `seconds`. Its overtone is the second mode of a clamped bar.
pub const fn tine(seconds: f32) -> [Layer; 3] {
    [
        Layer::SINE.struck(0.003, seconds),
        Layer::SINE.ratio(2.0).struck(0.003, 0.45 * seconds).gain(0.16),
        Layer::SINE.ratio(6.267).struck(0.002, 0.06).gain(0.06),
    ]
}

pub const MUSIC_BOX: &[Layer] = &tine(1.8);
/// Damped, so that quick notes stay apart.
pub const CHIME: &[Layer] = &tine(0.6);

/// A square wave with its edge filtered off.
pub const CHIP: &[Layer] = &[Layer::SQUARE.low_pass(1900.0).vibrato(0.12, 5.5).held(0.012, 0.14)];
/// The same, plucked.
pub const BLIP: &[Layer] = &[Layer::SQUARE.low_pass(1500.0).sweep(12.0, 0.05).struck(0.004, 0.26)];
/// Like a sound chip's triangle wave, with enough overtones for a phone's speaker.
pub const BASS: &[Layer] = &[Layer::fm(2.0, 0.7, 0.6).struck(0.01, 1.6)];

pub const WOOD: &[Layer] = &[
    Layer::SINE.bend(2.0, 0.02).struck(0.002, 0.16),
    Layer::SINE.ratio(3.0).struck(0.002, 0.06).gain(0.25),
];
pub const LEAVES: &[Layer] = &[Layer::NOISE.band_pass(4600.0, 1.4).struck(0.015, 0.12)];
