//! A shanty in D Mixolydian and 6/8. The knight's move lands on the flat seventh, C.

use super::super::instruments::{BASS, DRUM, VIOL};
use pentacade_core::audio::{Layer, Part, Song};

/// For the coast: a concertina calls, a fiddle answers, and both take the last verse.
pub static COAST: Song = Song {
    beats_per_minute: 62.0,
    beats_per_bar: &[2],
    chords: CHORDS,
    parts: &[
        Part::new(CONCERTINA, VERSE).during(0..8).gain(0.13).pan(0.15).reverb(0.35),
        Part::new(VIOL, CHORUS).during(8..16).gain(0.155).pan(-0.1).reverb(0.5),
        Part::new(CONCERTINA, VERSE).during(16..24).gain(0.12).pan(0.15).reverb(0.35),
        Part::new(VIOL, UNDER_VERSE).during(16..24).gain(0.07).pan(-0.3).reverb(0.5),
        Part::new(STRUM, ". . 2+3+4 . 2?+3? 3+4").gain(0.24).pan(-0.4).reverb(0.3),
        Part::new(BASS, "1 1?").gain(0.32).reverb(0.1),
        Part::new(DRUM, "D2 . . D2? . A2?").during(8..23).gain(0.2).reverb(0.2),
        Part::new(SURF, "x | . | . | .").gain(0.13).pan(-0.6),
        Part::new(SURF, ". | . | x | .").gain(0.11).pan(0.6),
    ],
};

const CHORDS: &str = "
    D3+A3+D4+F#4 | C3+G3+C4+E4  | D3+A3+D4+F#4            | A2+A3+C4+E4  |
    D3+A3+D4+F#4 | C3+G3+C4+E4  | G2+G3+B3+D4 A2+A3+C4+E4 | D3+A3+D4+F#4 |
    G2+B3+D4+G4  | D3+A3+D4+F#4 | C3+G3+C4+E4             | G2+G3+B3+D4  |
    E2+G3+B3+E4  | B2+B3+D4+F#4 | C3+G3+C4+E4             | A2+A3+C4+E4  |
    D3+A3+D4+F#4 | C3+G3+C4+E4  | D3+A3+D4+F#4            | A2+A3+C4+E4  |
    D3+A3+D4+F#4 | C3+G3+C4+E4  | G2+G3+B3+D4 A2+A3+C4+E4 | D3+A3+D4+F#4";

const VERSE: &str = "
    D5 - E5 F#5 - -   | C5 - G4 E5 D5 C5 | D5 - E5 F#5 - A5 | E5 - - - . A4 |
    D5 - E5 F#5 G5 A5 | G5 - E5 C5 - E5  | D5 - B4 C5 - A4  | D5 - .";
const CHORUS: &str = "
    B5 - G5 B5 A5 G5 | A5 - - F#5 - D5 | E5 - F#5 G5 - C5 | D5 - - - . B4 |
    E5 - F#5 G5 - B5 | F#5 - - D5 - B4 | C5 D5 E5 G5 - E5 | A4 - - C5 - .";
const UNDER_VERSE: &str = "F#4 A4 | G4 E4 | F#4 A4 | C5 A4 | A4 D5 | C5 G4 | G4 E4 | F#4 - .";

/// Two reeds tuned a little apart, which gives a squeeze-box its shimmer.
const CONCERTINA: &[Layer] = &[
    Layer::SQUARE.low_pass(1900.0).held(0.035, 0.07).gain(0.6),
    Layer::SAW.ratio(1.005).low_pass(2200.0).held(0.05, 0.07).gain(0.4),
];
const STRUM: &[Layer] = &[Layer::PLUCK.low_pass(1500.0).sweep(10.0, 0.06).struck(0.004, 1.1)];
const SURF: &[Layer] = &[Layer::NOISE.low_pass(1300.0).sweep(-18.0, 2.0).struck(1.8, 5.0)];
