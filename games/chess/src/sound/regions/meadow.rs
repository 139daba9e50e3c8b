//! A pastoral in D major and 4/4. The knight's move is at its sunniest: D E F sharp, then B.

use super::super::instruments::{BASS, DAMPED_HARP, LUTE, STRINGS};
use pentacade_core::audio::{Layer, Part, Song};

/// For Pawnshire: a shepherd's pipe over a picked lute, with birds between the phrases.
pub static MEADOW: Song = Song {
    beats_per_minute: 84.0,
    beats_per_bar: &[4],
    chords: CHORDS,
    parts: &[
        Part::new(PIPE, TUNE).gain(0.12).pan(0.1).reverb(0.5),
        Part::new(LUTE, ". 2 3 4 . 2? 4 3?").gain(0.24).pan(-0.4).reverb(0.4),
        Part::new(BASS, "1 1?").gain(0.34).reverb(0.1),
        Part::new(STRINGS, "2+3").during(8..16).gain(0.025).pan(0.4).reverb(0.7),
        Part::new(DAMPED_HARP, ". 3+4").during(8..15).octave(1).gain(0.15).pan(0.45).reverb(0.5),
        Part::new(BIRD, BIRDSONG).gain(0.08).pan(0.6).reverb(0.9),
    ],
};

const CHORDS: &str = "
    D3+A3+D4+F#4 | G2+B3+D4+G4   | E3+B3+E4+G4              | A2+A3+C#4+E4 |
    D3+A3+D4+F#4 | B2+B3+D4+F#4  | G2+B3+D4+G4 A2+A3+C#4+E4 | D3+A3+D4+F#4 |
    G2+B3+D4+G4  | F#2+A3+D4+F#4 | E2+B3+E4+G4              | B2+B3+D4+F#4 |
    G2+B3+D4+G4  | F#2+A3+D4+F#4 | E2+B3+E4+G4 A2+A3+C#4+E4 | D3+A3+D4+F#4";

const TUNE: &str = "
    D5 - - E5 F#5 - - -  | B4 - - - D5 - B4 -     | E5 - - F#5 G5 - B4 -   | C#5 - - B4 A4 - . . |
    D5 - - E5 F#5 - A5 - | B5 - - A5 F#5 - D5 -   | G5 - F#5 D5 E5 - C#5 - | D5 - - .            |
    G5 - - A5 B5 - D5 -  | A5 - - - F#5 - D5 F#5  | G5 - - F#5 E5 - B4 -   | D5 E5 F#5 .         |
    G5 - - A5 B5 - D6 -  | A5 - - F#5 D5 - E5 F#5 | G5 - B4 - E5 D5 C#5 -  | D5 .";
const BIRDSONG: &str = "
    . | . | . | . . . . . . . . . . . . A6 E7? A6 .   |
    . | . | . | . . . . . . . . . . D7 A6? . D7 A6? .";

const PIPE: &[Layer] = &[
    Layer::fm(2.0, 0.35, 2.0).bend(-0.4, 0.04).vibrato(0.08, 5.2).held(0.035, 0.12),
    Layer::NOISE.band_pass(2400.0, 2.0).struck(0.015, 0.15).gain(0.2),
];
const BIRD: &[Layer] = &[Layer::SINE.bend(-5.0, 0.05).struck(0.02, 0.16)];
