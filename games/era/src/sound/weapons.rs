//! What each era's weapon sounds like through the air, and landing.

use pentacade_core::audio::{Effect, Layer, Part};

/// Slightly different pitches, so that a fight does not sound like a machine.
const VARIETY: &[f32] = &[0.0, -1.0, 0.8];
const SWING_PEAK: f32 = 0.14;
const HIT_PEAK: f32 = 0.3;
const MIN_GAP: f32 = 0.08;
/// A swing lands after this long, and a held layer lasts as long.
const STROKE_SECONDS: f32 = 0.15;

/// Club, bronze sword, iron sword, longsword, rapier, saw and energy blade.
pub static SWINGS: [Effect; 7] = [
    swing(&[Part::new(&[whoosh(420.0, 1.6, 0.11)], "x")]),
    swing(&[Part::new(&[whoosh(1100.0, 2.0, 0.07)], "x")]),
    swing(&[Part::new(&[whoosh(850.0, 2.2, 0.1), whoosh(2400.0, 6.0, 0.1).gain(0.5)], "x")]),
    swing(&[Part::new(&[whoosh(560.0, 2.0, 0.14), whoosh(1700.0, 7.0, 0.14).gain(0.7)], "x")]),
    swing(&[Part::new(&[whoosh(2600.0, 5.0, 0.05)], "x")]),
    swing(&[Part::new(MOTOR, "A2")]).peak(0.12),
    swing(&[Part::new(HUM, "D3")]).peak(0.12),
];

/// In the same order.
pub static HITS: [Effect; 7] = [
    hit(&[Part::new(THUD, "A2"), Part::new(WOOD, "A4")]),
    hit(&[Part::new(THUD, "B2"), Part::new(&metal(0.4), "D5")]),
    hit(&[Part::new(THUD, "A2"), Part::new(&metal(0.45), "A5")]),
    hit(&[Part::new(THUD, "E2"), Part::new(&metal(0.7), "F#5").reverb(0.2)]),
    hit(&[Part::new(THUD, "D3").gain(0.6), Part::new(&metal(0.32), "E6")]).peak(0.26),
    hit(&[Part::new(THUD, "A2").gain(0.6), Part::new(GRIND, "D3")]).peak(0.26),
    hit(&[Part::new(THUD, "D2"), Part::new(ZAP, "D4").reverb(0.2)]),
];

pub(super) const THUD: &[Layer] = &[
    Layer::SINE.bend(14.0, 0.04).struck(0.002, 0.26).gain(0.8),
    Layer::NOISE.low_pass(900.0).sweep(18.0, 0.03).struck(0.001, 0.14),
];
const WOOD: &[Layer] = &[
    Layer::SINE.bend(3.0, 0.02).struck(0.001, 0.22),
    Layer::SINE.ratio(2.4).struck(0.001, 0.16).gain(0.8),
];
const MOTOR: &[Layer] = &[
    Layer::SAW.bend(-7.0, 0.12).low_pass(1600.0).held(0.04, 0.14),
    Layer::SQUARE.ratio(4.03).bend(-7.0, 0.12).low_pass(2400.0).held(0.05, 0.12).gain(0.25),
];
const GRIND: &[Layer] = &[
    Layer::SAW.bend(4.0, 0.12).band_pass(1400.0, 1.2).struck(0.004, 0.4).gain(1.5),
    Layer::SAW.ratio(1.41).bend(4.0, 0.12).band_pass(2300.0, 2.0).struck(0.004, 0.35),
    Layer::NOISE.band_pass(3600.0, 2.0).struck(0.003, 0.25).gain(0.7),
];
const HUM: &[Layer] = &[
    Layer::SAW.bend(5.0, 0.25).low_pass(500.0).sweep(28.0, 0.3).held(0.08, 0.16),
    Layer::SAW.ratio(1.02).bend(5.0, 0.25).low_pass(500.0).sweep(28.0, 0.3).held(0.08, 0.16),
];
const ZAP: &[Layer] = &[
    Layer::fm(1.5, 2.5, 0.08).bend(24.0, 0.09).struck(0.002, 0.32).gain(0.8),
    Layer::NOISE.band_pass(2500.0, 3.0).sweep(14.0, 0.08).struck(0.002, 0.18).gain(0.8),
];

const fn swing(parts: &'static [Part]) -> Effect {
    Effect::new(STROKE_SECONDS, parts).variants(VARIETY).peak(SWING_PEAK).min_gap(MIN_GAP)
}

const fn hit(parts: &'static [Part]) -> Effect {
    Effect::new(STROKE_SECONDS, parts).variants(VARIETY).peak(HIT_PEAK).min_gap(MIN_GAP)
}

/// Air, rising to `hertz` as the blade gathers speed over `seconds`. Thin blades resonate more.
const fn whoosh(hertz: f32, resonance: f32, seconds: f32) -> Layer {
    Layer::NOISE.band_pass(hertz, resonance).sweep(-16.0, 1.5 * seconds).struck(seconds, 0.25)
}

/// The first three modes of a free bar, ringing for `seconds`, and the scrape of an edge.
pub(super) const fn metal(seconds: f32) -> [Layer; 4] {
    [
        Layer::SINE.struck(0.001, seconds).gain(0.5),
        Layer::SINE.ratio(2.756).struck(0.001, 0.7 * seconds).gain(0.35),
        Layer::SINE.ratio(5.404).struck(0.001, 0.4 * seconds).gain(0.18),
        Layer::NOISE.band_pass(4200.0, 1.2).struck(0.001, 0.09).gain(0.7),
    ]
}
