//! A funeral waltz in D harmonic minor. The knight's move is upside down: two steps fall, then it
//! leaps up.

use super::super::instruments::{BASS, BELL, DRUM};
use pentacade_core::audio::{Layer, Part, Song};

/// For the marsh at dusk: a clarinet over a leaky harmonium, with frogs and a marsh light.
pub static FEN: Song = Song {
    beats_per_minute: 62.0,
    beats_per_bar: &[3],
    chords: CHORDS,
    parts: &[
        Part::new(CLARINET, TUNE).gain(0.11).pan(0.1).reverb(0.6),
        // The third beat drags, so the waltz limps.
        Part::new(HARMONIUM, ". . . . 2+3+4 - . . . 2?+3?+4? - .").gain(0.1).pan(-0.35).reverb(0.6),
        Part::new(BASS, "1").gain(0.45).reverb(0.2),
        Part::new(DRUM, "D2 | D2? . . . . . . . . . . D2?").gain(0.22).reverb(0.5),
        Part::new(WISP, "4 | 3").during(8..16).octave(2).gain(0.016).pan(0.5).reverb(1.0),
        Part::new(BELL, "D4 | . | . | . | . | . | . | . . A4").gain(0.1).pan(0.45).reverb(1.0),
        Part::new(FROG, ". | . | . | . . . . . . . . . A2 A2? .").gain(0.9).pan(-0.6).reverb(0.5),
    ],
};

const CHORDS: &str = "
    D2+F3+A3+D4   | D2+G3+Bb3+D4   | C#2+G3+Bb3+E4 | D2+F3+A3+D4  |
    Bb2+F3+Bb3+D4 | G2+G3+Bb3+D4   | E2+G3+Bb3+E4  | A2+G3+C#4+E4 |
    D2+F3+A3+D4   | Bb2+F3+Bb3+Db4 | A2+F3+A3+D4   | G#2+F3+B3+D4 |
    G2+G3+Bb3+D4  | G2+G3+Bb3+Eb4  | A2+G3+A3+C#4  | D2+F3+A3+D4";

const TUNE: &str = "
    A4 - - G4 F4 -  | Bb4 - - - - A4 | G4 - - F4 E4 -   | A4 - .   |
    F4 - - E4 D4 -  | Bb4 - D5       | Bb4 - - A4 G4 -  | C#5 - .  |
    D5 - - E5 F5 -  | Db5 - Bb4      | A4 - - D5 F5 -   | B4 - G#4 |
    G4 - - A4 Bb4 - | Eb5 - Bb4      | A4 - - G4 E4 C#4 | D4 - .";

const CLARINET: &[Layer] =
    &[Layer::SQUARE.bend(-0.5, 0.14).low_pass(1250.0).vibrato(0.1, 3.8).held(0.11, 0.25)];
/// Each chord starts sharp and sags as the wind runs out.
const HARMONIUM: &[Layer] = &[
    Layer::SAW.bend(0.2, 0.5).low_pass(800.0).held(0.08, 0.35),
    Layer::SAW.ratio(0.994).low_pass(600.0).held(0.12, 0.35).gain(0.5),
];
const WISP: &[Layer] = &[Layer::SINE.bend(-1.0, 0.6).vibrato(0.25, 5.5).held(1.2, 0.6)];
const FROG: &[Layer] =
    &[Layer::SAW.ratio(0.5).bend(-4.0, 0.1).band_pass(750.0, 4.0).struck(0.03, 0.3)];
