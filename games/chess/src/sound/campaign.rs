//! The sounds between battles. They play over major and minor songs alike, so they leave out the
//! third, unless they celebrate.

use super::instruments::{CHIME, CLACK, DAMPED_HARP, DRUM, FLUTE, HAND_BELL, HORN, KNOCK};
use pentacade_core::audio::{Effect, Layer, Part};

const COIN: &[Layer] = &[
    Layer::SINE.struck(0.001, 0.3),
    Layer::SINE.ratio(2.32).struck(0.001, 0.16).gain(0.5),
    Layer::SINE.ratio(3.9).struck(0.001, 0.07).gain(0.25),
];
const POP: &[Layer] = &[Layer::fm(2.0, 0.6, 0.04).bend(-9.0, 0.035).struck(0.004, 0.22)];
const PARCHMENT: &[Layer] =
    &[Layer::NOISE.band_pass(3000.0, 1.2).sweep(-12.0, 0.1).struck(0.04, 0.12)];
/// Two voices a rough interval apart, falling through the formants of "ah".
const CAW: &[Layer] = &[
    Layer::SAW.bend(4.0, 0.25).band_pass(1250.0, 3.0).held(0.015, 0.07),
    Layer::SAW.ratio(1.13).bend(4.0, 0.25).band_pass(1750.0, 3.0).held(0.02, 0.06).gain(0.8),
    Layer::NOISE.band_pass(1500.0, 2.5).held(0.02, 0.06).gain(0.6),
];
const WING: &[Layer] = &[Layer::NOISE.band_pass(550.0, 1.2).sweep(9.0, 0.06).struck(0.025, 0.1)];
const FOOTFALL: &[Layer] = &[
    Layer::fm(1.0, 0.7, 0.02).bend(3.0, 0.025).struck(0.004, 0.09),
    Layer::NOISE.band_pass(800.0, 1.0).struck(0.004, 0.04).gain(0.7),
];
const BLIP: &[Layer] = &[Layer::fm(1.0, 0.6, 0.04).bend(-1.0, 0.02).struck(0.006, 0.08)];
const BREEZE: &[Layer] = &[Layer::NOISE.band_pass(1400.0, 1.5).sweep(-18.0, 0.6).struck(0.35, 0.7)];

/// Something was bought or sold.
pub static COINS: Effect =
    Effect::new(0.26, &[Part::new(COIN, "A6 E6? G6? . A6? D7").reverb(0.15)])
        .variants(&[0.0, -0.4, 0.3])
        .peak(0.13)
        .min_gap(0.1);

/// One item of loot popped out. Steps 0 to 3 climb D, E, A, D.
pub static LOOT: Effect =
    Effect::new(0.08, &[Part::new(POP, "D5 ."), Part::new(CHIME, ". D6").gain(0.25).reverb(0.3)])
        .variants(&[0.0, 2.0, 7.0, 12.0])
        .peak(0.14);

/// Something was made at a workstation: three knocks, and a shimmer from 0.5 s.
pub static CRAFT: Effect = Effect::new(
    0.84,
    &[
        Part::new(KNOCK, "D4 E4? G4 . .").reverb(0.15),
        Part::new(CLACK, "A5? A5? D6 . .").gain(0.35).reverb(0.15),
        Part::new(CHIME, ". . . . . . . . . D6 A6? E6 A6? D7? .").gain(0.5).pan(0.2).reverb(0.8),
    ],
)
.peak(0.25)
.min_gap(0.3);

/// A piece learnt an ability.
pub static TEACH: Effect = Effect::new(
    0.55,
    &[
        Part::new(DAMPED_HARP, "D4 A4 D5 E5 A5 .").pan(-0.2).reverb(0.4),
        Part::new(HAND_BELL, ". . . . A5 D6").gain(0.4).pan(0.2).reverb(0.7),
    ],
)
.peak(0.18)
.min_gap(0.2);

/// A quest was taken: a horn call that ends on a question.
pub static QUEST: Effect = Effect::new(
    0.7,
    &[
        Part::new(PARCHMENT, "x").gain(0.6),
        Part::new(HORN, ". D4 E4 A4 - -").gain(0.5).reverb(0.5),
        Part::new(DAMPED_HARP, ". A3+E4").gain(0.5).pan(-0.25).reverb(0.4),
    ],
)
.peak(0.17)
.min_gap(0.3);

/// A quest was finished: the same call, answered.
pub static REWARD: Effect = Effect::new(
    1.1,
    &[
        Part::new(HORN, "D4 E4 A4 - D5 - - -").gain(0.5).reverb(0.5),
        Part::new(DAMPED_HARP, "D3 . A3+E4 . D4+A4 F#5 A5 D6").gain(0.6).pan(-0.25).reverb(0.4),
        Part::new(DRUM, "A2? D2").gain(0.3),
        Part::new(HAND_BELL, ". D5+A5").gain(0.2).pan(0.3).reverb(0.7),
    ],
)
.peak(0.28)
.min_gap(0.5)
.vital();

/// An advancement was earned: the knight's move on bells, and on to the octave.
pub static MEDAL: Effect = Effect::new(
    0.8,
    &[
        Part::new(HAND_BELL, "D5 E5 F#5 B5 . D6+A5 . .").gain(0.6).pan(0.15).reverb(0.6),
        Part::new(DAMPED_HARP, ". . . . . D4+A4 . .").gain(0.6).pan(-0.25).reverb(0.4),
        Part::new(CHIME, ". . . . . . A6? D7?").gain(0.3).pan(0.4).reverb(0.9),
    ],
)
.peak(0.22)
.min_gap(0.5)
.vital();

/// A crow stole the loot: two caws, and wings going away.
pub static CROW: Effect = Effect::new(
    1.0,
    &[
        Part::new(CAW, "G#4 - . G4 - - . . . . . .").reverb(0.25),
        Part::new(WING, ". . . . x x . .").gain(1.4).pan(0.2),
        Part::new(WING, ". . . . . . x x?").gain(0.9).pan(0.6),
    ],
)
.peak(0.18)
.min_gap(0.4);

/// The king's token took a step on the map.
pub static HOP: Effect = Effect::new(0.05, &[Part::new(FOOTFALL, "D4")])
    .variants(&[0.0, -1.1, 0.7, -0.5, 1.2])
    .peak(0.08);

/// A character's words are appearing. The pitches wander, as speech does.
pub static SPEAK: Effect = Effect::new(0.04, &[Part::new(BLIP, "A4")])
    .variants(&[0.0, -2.0, 0.0, 5.0, -2.0, -5.0, 0.0])
    .peak(0.05)
    .min_gap(0.07);

/// The king arrived in a region.
pub static TRAVEL: Effect = Effect::new(
    1.2,
    &[
        Part::new(BREEZE, "x").gain(0.6).pan(-0.3).reverb(0.4),
        Part::new(DAMPED_HARP, "D3 A3 D4 E4 A4 . . . . .").gain(0.8).pan(-0.15).reverb(0.5),
        Part::new(FLUTE, ". . . A4 D5 - - -").gain(0.25).pan(0.15).reverb(0.7),
        Part::new(HAND_BELL, ". A5").gain(0.15).pan(0.4).reverb(1.0),
    ],
)
.peak(0.17)
.min_gap(0.5);
