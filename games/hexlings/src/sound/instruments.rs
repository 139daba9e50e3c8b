//! The instruments that songs and effects share.

use pentacade_core::audio::Layer;

// The cloud's: struck glass, wood and strings, whose overtones are all harmonic.

pub const GLASS: &[Layer] = &[
    Layer::fm(3.0, 0.5, 0.05).struck(0.003, 0.5),
    Layer::SINE.ratio(1.003).struck(0.01, 0.5).gain(0.35),
];
pub const BELL: &[Layer] = &[
    Layer::fm(1.0, 0.7, 0.35).struck(0.004, 2.4),
    Layer::SINE.ratio(3.0).struck(0.003, 0.6).gain(0.14),
];
pub const CHIME: &[Layer] = &[
    Layer::SINE.struck(0.003, 1.0),
    Layer::SINE.ratio(2.0).struck(0.003, 0.5).gain(0.25),
    Layer::SINE.ratio(6.0).struck(0.002, 0.1).gain(0.06),
];
pub const MARIMBA: &[Layer] =
    &[Layer::SINE.struck(0.003, 0.6), Layer::SINE.ratio(4.0).struck(0.002, 0.09).gain(0.22)];
pub const HARP: &[Layer] = &[Layer::PLUCK.low_pass(1700.0).sweep(12.0, 0.12).struck(0.003, 1.8)];
pub const FLUTE: &[Layer] = &[
    Layer::fm(1.0, 0.5, 3.0).bend(-0.4, 0.06).vibrato(0.12, 5.0).held(0.06, 0.25),
    Layer::NOISE.band_pass(2400.0, 1.5).struck(0.02, 0.25).gain(0.12),
];
pub const REED: &[Layer] = &[Layer::fm(2.0, 1.0, 2.0).vibrato(0.1, 4.6).held(0.04, 0.2)];
pub const PAD: &[Layer] = &[
    Layer::SAW.ratio(0.998).low_pass(900.0).held(0.5, 0.7),
    Layer::SAW.ratio(1.002).low_pass(900.0).held(0.5, 0.7),
];
/// With enough overtones for a phone, whose speaker has no bass.
pub const BASS: &[Layer] = &[Layer::fm(1.0, 1.5, 0.7).struck(0.012, 3.0)];

// A fight's.

pub const LEAD: &[Layer] = &[
    Layer::SAW.low_pass(2200.0).sweep(10.0, 0.15).vibrato(0.14, 5.5).held(0.01, 0.12),
    Layer::SQUARE.ratio(0.5).low_pass(1400.0).held(0.01, 0.12).gain(0.35),
];
pub const PULSE: &[Layer] = &[Layer::SQUARE.low_pass(900.0).sweep(22.0, 0.08).struck(0.003, 0.3)];
pub const GROWL: &[Layer] = &[Layer::SAW.low_pass(380.0).sweep(26.0, 0.11).struck(0.004, 0.6)];
pub const KICK: &[Layer] = &[Layer::SINE.bend(26.0, 0.045).struck(0.002, 0.3)];
pub const TOM: &[Layer] = &[
    Layer::SINE.bend(8.0, 0.05).struck(0.002, 0.35),
    Layer::NOISE.band_pass(900.0, 0.8).struck(0.001, 0.05).gain(0.6),
];
pub const SNARE: &[Layer] = &[
    Layer::NOISE.band_pass(2400.0, 0.6).struck(0.002, 0.2),
    Layer::SINE.bend(6.0, 0.03).struck(0.002, 0.11).gain(0.5),
];
pub const SHAKER: &[Layer] = &[Layer::NOISE.band_pass(7000.0, 1.4).struck(0.008, 0.09)];

// The foes': metal and buzz, whose overtones clash.

/// The square root of two is a tritone.
const TRITONE: f32 = core::f32::consts::SQRT_2;

pub const IRON: &[Layer] = &[Layer::fm(TRITONE, 2.2, 0.2).struck(0.002, 0.5)];
pub const GONG: &[Layer] = &[
    Layer::fm(TRITONE, 3.0, 0.9).struck(0.006, 2.0),
    Layer::SINE.ratio(2.76).struck(0.004, 1.0).gain(0.2),
];
pub const HORN: &[Layer] = &[
    Layer::SAW.low_pass(1500.0).sweep(-16.0, 0.12).held(0.03, 0.2),
    Layer::SAW.ratio(1.012).low_pass(1200.0).held(0.04, 0.2).gain(0.6),
];
pub const BURST: &[Layer] = &[
    Layer::SINE.bend(19.0, 0.07).struck(0.002, 0.4),
    Layer::NOISE.band_pass(500.0, 0.7).sweep(26.0, 0.15).struck(0.003, 0.55).gain(1.6),
];
