//! A horn on the march, over a side drum.

use super::harmony::chords;
use crate::sound::instruments::{BASS, CLARINET, DRUM, FLUTE, HORN, PIZZICATO, SNARE, STRINGS};
use pentacade_core::audio::{Part, Song};

/// For while soldiers are afield.
pub static MUSTER: Song =
    Song { beats_per_minute: 104.0, beats_per_bar: &[4], chords: CHORDS, parts: PARTS };

const CHORDS: &str = chords! {
    Bm | Bm | G  | A   | Bm | Em | G Fsm | Bm |
    D  | A  | Em | Bm  | G  | D  | Em    | Fsm |
    Bm | Bm | G  | A   | Bm | Em | G Fsm | Bm |
    Em | G  | Bm | Fsm
};

/// The motif in the minor, dotted.
const COLUMN: &str = "
    F#3 - - B3 C#4 - F#4 - | D4 - - C#4 B3 - - . | B3 - - D4 G4 - F#4 - | E4 - - D4 C#4 - - . |
    F#3 - - B3 C#4 - F#4 - | G4 - - F#4 E4 - B3 - | D4 - B3 - C#4 - A3 - | B3 - - .";
/// A fife remembers home, in the major.
const FIFE: &str = "
    A4 D5 E5 A5 - - F#5 - | E5 - C#5 E5 A5 - . . | G5 - F#5 E5 B4 - E5 - | F#5 - D5 - B4 - . . |
    D5 G5 A5 B5 - - G5 -  | A5 - F#5 D5 A4 - . . | B4 - E5 - G5 - F#5 E5 | F#5 - - .";
const WATCH: &str = "B3 E4 F#4 G4 | - D4 . . | F#3 B3 C#4 D4 | C#4 - . .";

const PARTS: &[Part] = &[
    Part::new(HORN, COLUMN).during(0..8).gain(0.3).pan(-0.1).reverb(0.5),
    Part::new(FLUTE, FIFE).during(8..16).gain(0.2).pan(0.15).reverb(0.5),
    Part::new(HORN, COLUMN).during(16..24).gain(0.26).pan(-0.1).reverb(0.5),
    Part::new(FLUTE, COLUMN).during(16..24).octave(1).gain(0.1).pan(0.3).reverb(0.5),
    Part::new(CLARINET, WATCH).during(24..28).gain(0.14).pan(0.1).reverb(0.6),
    Part::new(PIZZICATO, ". 3+5? . 4+5?").during(0..24).gain(0.26).pan(-0.4).reverb(0.25),
    Part::new(STRINGS, "3+5").during(16..28).gain(0.05).pan(0.35).reverb(0.7),
    Part::new(BASS, "1 2?").during(0..24).gain(0.36),
    Part::new(BASS, "1").during(24..28).gain(0.34),
    Part::new(DRUM, "B2 . . . | B2 . F#2? F#2?").during(0..24).gain(0.22).reverb(0.3),
    Part::new(SNARE, "x . x? x? x . x? . | x . x? x? x x? x .")
        .during(4..24)
        .gain(0.2)
        .pan(0.3)
        .reverb(0.2),
];
