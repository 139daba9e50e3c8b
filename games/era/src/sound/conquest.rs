//! Power-ups, bosses and the crown.

use super::effects::{BRASS, BREATH_IN, BURST, CYMBAL, GLASS, TIMPANI};
use super::weapons::{THUD, metal};
use pentacade_core::audio::{Effect, Layer, Part};

const ZIP: &[Layer] = &[Layer::SQUARE.bend(-12.0, 0.05).low_pass(2600.0).struck(0.004, 0.22)];
const WARBLE: &[Layer] = &[Layer::fm(2.0, 0.8, 0.5).vibrato(2.0, 13.0).held(0.03, 0.2)];
const GROWL: &[Layer] = &[
    Layer::SAW.bend(-7.0, 0.15).low_pass(1300.0).vibrato(0.8, 24.0).held(0.02, 0.25),
    Layer::NOISE.band_pass(900.0, 1.0).sweep(-12.0, 0.3).struck(0.05, 0.5).gain(0.6),
];
const WAR_HORN: &[Layer] = &[
    Layer::SAW
        .bend(-2.0, 0.12)
        .low_pass(900.0)
        .sweep(-14.0, 0.25)
        .vibrato(0.1, 5.0)
        .held(0.08, 0.4),
    Layer::SAW.ratio(1.005).bend(-2.0, 0.15).low_pass(700.0).held(0.1, 0.4).gain(0.6),
];
const TRUMPETING: &[Layer] = &[
    Layer::SAW.bend(-9.0, 0.14).band_pass(1500.0, 1.4).vibrato(0.9, 19.0).held(0.04, 0.2),
    Layer::SAW.ratio(0.503).bend(-9.0, 0.18).low_pass(1100.0).held(0.05, 0.2).gain(0.4),
];
const GRINDING: &[Layer] = &[
    Layer::NOISE.band_pass(800.0, 2.5).sweep(-22.0, 0.6).held(0.4, 0.12).gain(1.6),
    Layer::SAW.bend(-10.0, 0.6).low_pass(520.0).vibrato(0.7, 17.0).held(0.3, 0.12),
];
const WHISTLE: &[Layer] = &[Layer::SINE.bend(16.0, 0.7).vibrato(0.15, 9.0).held(0.25, 0.08)];
const RUMBLE: &[Layer] = &[
    Layer::NOISE.low_pass(320.0).sweep(30.0, 0.2).struck(0.004, 1.1).gain(2.0),
    Layer::fm(1.0, 2.5, 0.2).bend(14.0, 0.09).struck(0.003, 0.7),
];

/// Speed, shield, magnet, fury and mend.
pub static POWER_UPS: [Effect; 5] = [
    power_up(&[Part::new(ZIP, "D5 F#5 A5 D6 F#6").reverb(0.2), Part::new(BREATH_IN, "x")]),
    power_up(&[Part::new(&metal(0.9), "D4+A4 . D5+A5").reverb(0.4)]),
    power_up(&[Part::new(WARBLE, "A4 D5").reverb(0.3)]),
    power_up(&[Part::new(GROWL, "D3+A3").reverb(0.2), Part::new(TIMPANI, "D2")]),
    power_up(&[Part::new(GLASS, "F#5 A5 D6+F#5").reverb(0.6)]),
];

/// A blow glanced off a shield, or an arc off a stone.
pub static BLOCK: Effect = Effect::new(0.1, &[Part::new(&metal(0.25), "B5+F#6")])
    .variants(&[0.0, -2.0])
    .peak(0.2)
    .min_gap(0.12);

/// The player took the lead.
pub static CROWN: Effect = Effect::new(
    0.6,
    &[
        Part::new(BRASS, "A4 A4 D5+F#5 - - -").reverb(0.4),
        Part::new(GLASS, ". . A5 D6 F#6 .").gain(0.5).reverb(0.6),
    ],
)
.peak(0.28)
.min_gap(1.0)
.vital();

/// A boss has come.
pub static HORN: Effect = Effect::new(
    1.5,
    &[
        Part::new(WAR_HORN, "B2 F#3 - B2+F#3 - -").reverb(0.6),
        Part::new(TIMPANI, "B1 . . B1 . .").reverb(0.3),
    ],
)
.peak(0.38)
.min_gap(1.0)
.vital();

/// The mammoth, the colossus and the bombard, about to strike.
pub static WIND_UPS: [Effect; 3] = [
    wind_up(0.7, &[Part::new(TRUMPETING, "F#4").reverb(0.3)]),
    wind_up(1.0, &[Part::new(GRINDING, "B2").reverb(0.2)]),
    wind_up(1.1, &[Part::new(BURST, "B1").reverb(0.3), Part::new(WHISTLE, ". B4 - - -").gain(0.2)]),
];

/// A boss is on the run.
pub static STAMPEDE: Effect =
    Effect::new(0.7, &[Part::new(THUD, "B1 E2? B1 E2? B1 E2? B1? E2?").reverb(0.2)])
        .peak(0.32)
        .min_gap(0.3)
        .vital();

/// Its attack landed, or it ran into something.
pub static SMASH: Effect =
    Effect::new(0.2, &[Part::new(RUMBLE, "B1").reverb(0.35), Part::new(BURST, "E2")])
        .peak(0.4)
        .min_gap(0.2)
        .vital();

/// A boss fell: from its minor key back to the major.
pub static TRIUMPH: Effect = Effect::new(
    1.5,
    &[
        Part::new(RUMBLE, "B1").gain(0.8).reverb(0.3),
        Part::new(BRASS, ". G4+B4 - A4+C#5 - D5+F#5+A5 - - -").gain(0.5).reverb(0.5),
        Part::new(TIMPANI, ". G2 . A2 . D2 . . .").reverb(0.2),
        Part::new(CYMBAL, ". . . . . x . . .").gain(0.5).reverb(0.3),
    ],
)
.peak(0.4)
.min_gap(1.0)
.vital();

const fn power_up(parts: &'static [Part]) -> Effect {
    Effect::new(0.32, parts).peak(0.26).min_gap(0.2).vital()
}

const fn wind_up(seconds: f32, parts: &'static [Part]) -> Effect {
    Effect::new(seconds, parts).peak(0.3).min_gap(0.3).vital()
}
