//! One slow air in D Dorian, arranged twice. Its motif is a knight's move: two steps one way,
//! D E F, and a leap aside to B.

use super::instruments::{BELL, DRUM, FLUTE, HARP, KNOCK, LUTE, SHORT_BOW, STRINGS, VIOL};
use pentacade_core::audio::{Layer, Part, Song};

/// For the title and ordinary play: a lute, a flute and a lute again, over a harp.
pub static STUDY: Song = air(&[
    Part::new(LUTE, THEME).during(0..8).gain(0.55).pan(0.15).reverb(0.55),
    Part::new(FLUTE, MIDDLE).during(8..16).gain(0.14).pan(0.1).reverb(0.7),
    Part::new(LUTE, CLOSE).during(16..24).gain(0.5).pan(0.15).reverb(0.55),
    Part::new(FLUTE, UNDER_CLOSE).during(16..24).gain(0.06).pan(-0.1).reverb(0.8),
    Part::new(HARP, "1").gain(0.5).pan(-0.1).reverb(0.3),
    // The harp moves where the tune is still.
    Part::new(HARP, ". 2+4? . | . 2 3 4 . .").during(0..8).gain(0.3).pan(-0.4).reverb(0.6),
    Part::new(HARP, ". 2 3 . 4? . | . 2? 3 4 3? .").during(8..16).gain(0.3).pan(-0.4).reverb(0.6),
    Part::new(HARP, ". | . 2 3 4? . .").during(16..24).gain(0.28).pan(-0.4).reverb(0.6),
    Part::new(STRINGS, "1").gain(0.05).pan(0.2).reverb(0.5),
    Part::new(STRINGS, "2+4").during(8..16).gain(0.022).pan(0.45).reverb(0.8),
    Part::new(BELL, FAR_BELLS).gain(0.07).pan(0.6).reverb(1.0),
]);

/// For a player far behind or under attack: a viol has the tune, over a heartbeat and a clock.
pub static PERIL: Song = air(&[
    Part::new(VIOL, THEME).during(0..8).octave(-1).gain(0.2).pan(0.15).reverb(0.5),
    Part::new(VIOL, MIDDLE).during(8..16).octave(-1).gain(0.22).pan(0.15).reverb(0.5),
    Part::new(VIOL, CLOSE).during(16..24).octave(-1).gain(0.2).pan(0.15).reverb(0.5),
    Part::new(SHORT_BOW, "1 1? 1? 1 1? 1?").gain(0.42).pan(-0.2).reverb(0.25),
    Part::new(DRUM, "D2 D2? . . . . . . . . . .").gain(0.42).reverb(0.2),
    Part::new(KNOCK, ". D5 A4").gain(0.08).pan(0.5).reverb(0.4),
    Part::new(LUTE, ". 2? 3? 2? 4 2? . 2? 3? 2? 4 3?")
        .during(8..24)
        .gain(0.2)
        .pan(-0.5)
        .reverb(0.5),
    Part::new(SHIVER, HIGH_LINE).gain(0.04).pan(-0.35).reverb(0.9),
    Part::new(BELL, "1 | . | . | .").octave(2).gain(0.11).pan(0.45).reverb(1.0),
]);

const fn air(parts: &'static [Part]) -> Song {
    Song { beats_per_minute: 72.0, beats_per_bar: &[3], chords: CHORDS, parts }
}

/// A bass and three inner voices, all below the tune. The E flat chord is the uncanny one.
const CHORDS: &str = "
    D3+A3+D4+F4  | D3+B3+D4+G4   | A2+A3+C4+E4  | F2+A3+C4+E4  |
    Bb2+A3+D4+F4 | A2+A3+C4+F4   | G2+Bb3+D4+G4 | A2+A3+C#4+E4 |
    F3+A3+C4+F4  | E3+G3+C4+G4   | D3+A3+C4+F4  | C3+A3+C4+E4  |
    Bb2+A3+D4+F4 | Eb3+Bb3+D4+G4 | G2+Bb3+D4+G4 | A2+A3+C#4+E4 |
    D3+A3+D4+F4  | D3+B3+D4+G4   | A2+A3+C4+E4  | F2+A3+C4+E4  |
    Bb2+A3+D4+F4 | C3+C4+E4+G4   | D3+A3+D4+F4  | D3+A3+E4+G4";

const THEME: &str = "
    D5 - - E5 F5 - | B4 - .         | C5 - - D5 E5 - | A4 - . |
    D5 - - E5 F5 - | G5 - - - F5 C5 | E5 - D5        | C#5 - .";
const MIDDLE: &str = "
    A4 C5 F5 | G5 - - - . E5  | A5 - - G5 F5 - | E5 - - - . C5 |
    D5 F5 A5 | G5 - - F5 D5 - | Bb4 - D5       | E5 - .";
/// Its last bar is empty, as a breath before the loop.
const CLOSE: &str = "
    D5 - - E5 F5 - | B4 - G5        | E5 - - D5 C5 - | A4 - . |
    D5 - - E5 F5 - | E5 - - D5 E5 - | D5 - -         | .";
const UNDER_CLOSE: &str = "F4 | G4 | E4 | F4 - . | F4 | G4 | F4 | .";
/// They answer the ends of phrases.
const FAR_BELLS: &str = "
    . | . | . | . . E5 | . | . | . | . . A5 |
    . | . | . | .      | . | . | . | . . A5 |
    . | . | . | . . E5 | . | . | . | A5 E5 .";
/// It leans on the ninths, sevenths and tritones of the chords.
const HIGH_LINE: &str = "
    A5 | -  | B5 | -   | A5 | -  | Bb5 | - - A5 |
    G5 | -  | E5 | -   | E5 | A5 | Bb5 | - - A5 |
    A5 | -  | B5 | -   | A5 | Bb5 | A5 | Bb5";

/// Two tones that beat about ten times a second, like a tremolo bow.
const SHIVER: &[Layer] = &[
    Layer::fm(1.0, 0.9, 9.0).ratio(0.997).held(0.7, 0.5),
    Layer::fm(1.0, 0.9, 9.0).ratio(1.008).held(0.7, 0.5).gain(0.5),
];
