//! The sounds of the launcher and of every menu, all in D major.

use super::{Effect, Layer, Part, Song, SoundBank};

pub static BANK: SoundBank = SoundBank {
    effects: &[&MOVE, &PRESS, &BACK, &TICK, &REFUSE, &LAUNCH, &NOTICE],
    songs: &[&LOBBY],
    songs_on_demand: &[],
};

/// A wooden bar, whose overtone is two octaves up.
const MARIMBA: &[Layer] =
    &[Layer::SINE.struck(0.002, 0.22), Layer::SINE.ratio(4.0).struck(0.002, 0.05).gain(0.2)];
const TAP: &[Layer] = &[Layer::fm(2.0, 0.8, 0.01).struck(0.002, 0.09)];
const BUZZ: &[Layer] = &[Layer::SQUARE.low_pass(900.0).held(0.005, 0.05)];
const CHIME: &[Layer] = &[
    Layer::SINE.struck(0.003, 1.0),
    Layer::SINE.ratio(2.0).struck(0.003, 0.5).gain(0.25),
    Layer::SINE.ratio(4.0).struck(0.002, 0.15).gain(0.1),
];
const KEYS: &[Layer] = &[Layer::fm(1.0, 1.3, 0.5).struck(0.006, 2.6)];
const VIBES: &[Layer] = &[
    Layer::fm(1.0, 0.6, 0.4).struck(0.005, 3.0),
    Layer::SINE.ratio(4.0).struck(0.003, 0.5).gain(0.12),
];
const PAD: &[Layer] = &[
    Layer::SAW.ratio(0.998).low_pass(850.0).held(0.6, 0.9),
    Layer::SAW.ratio(1.002).low_pass(850.0).held(0.6, 0.9),
];
const BASS: &[Layer] = &[Layer::fm(1.0, 1.2, 0.8).struck(0.012, 3.2)];
const BRUSH: &[Layer] = &[Layer::NOISE.band_pass(5500.0, 1.0).struck(0.012, 0.16)];

/// The focus moved.
pub static MOVE: Effect = Effect::new(0.05, &[Part::new(TAP, "A5")]).peak(0.1);

/// A button was pressed.
pub static PRESS: Effect = Effect::new(0.11, &[Part::new(MARIMBA, "D5 A5")]).peak(0.17).vital();

/// A screen was left.
pub static BACK: Effect = Effect::new(0.11, &[Part::new(MARIMBA, "D5 A4")]).peak(0.16).vital();

/// A slider or a stepper moved one step.
pub static TICK: Effect = Effect::new(0.05, &[Part::new(TAP, "D6")]).peak(0.09);

/// What was asked cannot be done: two low notes, a semitone apart.
pub static REFUSE: Effect =
    Effect::new(0.2, &[Part::new(BUZZ, "Eb3 . D3 -")]).peak(0.12).min_gap(0.25).vital();

/// A game starts.
pub(crate) static LAUNCH: Effect = Effect::new(
    0.36,
    &[
        Part::new(CHIME, "D5 F#5 A5 D6 - -").reverb(0.4),
        Part::new(KEYS, "D3+A3 - - D4+F#4 - -").gain(0.4).reverb(0.3),
    ],
)
.peak(0.28)
.min_gap(0.3)
.vital();

/// A message appeared.
pub static NOTICE: Effect =
    Effect::new(0.24, &[Part::new(CHIME, "A5 F#5").reverb(0.3)]).peak(0.15).min_gap(0.4).vital();

/// The launcher's theme: a slow waltz of two eight-bar strains.
pub(crate) static LOBBY: Song = Song {
    beats_per_minute: 88.0,
    beats_per_bar: &[3],
    chords: "
        D2+F#3+A3+E4 | G2+B3+D4+F#4 | E2+G3+B3+D4 | A2+A3+C#4+E4 |
        F#2+A3+C#4+E4 | B2+A3+D4+F#4 | A2+G3+D4+E4 | D2+F#3+A3+D4 |
        G2+B3+D4+G4 | F#2+A3+D4+F#4 | E2+B3+D4+G4 | B2+B3+D4+F#4 |
        G2+G3+B3+D4 | F#2+F#3+A3+D4 | E2+G3+B3+D4 | A2+G3+C#4+E4",
    parts: &[
        Part::new(VIBES, LOBBY_TUNE).gain(0.55).pan(0.1).reverb(0.5),
        Part::new(KEYS, ". 2+3+4 2?+3?+4?").during(0..8).gain(0.28).pan(-0.35).reverb(0.4),
        Part::new(KEYS, ". 2 3 4 3? 2?").during(8..16).gain(0.4).pan(-0.35).reverb(0.4),
        Part::new(PAD, "2+4").gain(0.065).pan(0.45).reverb(0.7),
        Part::new(BASS, "1").gain(0.6),
        Part::new(BRUSH, ". . x . x x?").during(4..15).gain(0.22).pan(0.3).reverb(0.3),
    ],
};

const LOBBY_TUNE: &str = "
    A4 - F#5 - - E5  | D5 - B4         | B4 - G5 - - F#5 | E5       |
    C#5 - A5 - - F#5 | F#5 D5 B4       | D5 - E5 - - A4  | D5       |
    B5 - - A5 G5 -   | A5 - F#5        | G5 - - F#5 E5 - | F#5 - D5 |
    B4 D5 G5         | F#5 - - E5 D5 - | E5 - B4         | C#5";
