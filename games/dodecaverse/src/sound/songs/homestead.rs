//! A walking tune for flute and harp.

use super::harmony::chords;
use crate::sound::instruments::{BASS, CHIME, CLARINET, FLUTE, HARP, HORN, STRINGS};
use pentacade_core::audio::{Part, Song};

/// For the title and the early game.
pub static HOMESTEAD: Song =
    Song { beats_per_minute: 78.0, beats_per_bar: &[4], chords: CHORDS, parts: PARTS };

const CHORDS: &str = chords! {
    D  | G   | DOverFs | A | Em | D Bm | G A | D      |
    Bm | Fsm | G       | D | Em | Bm   | C   | Asus A |
    D  | G   | DOverFs | G | Bm | Em   | G A | D
};

/// The motif, and the same a step higher.
const MORNING: &str = "
    A4 - D5 E5 A5 - - F#5 | G5 - F#5 E5 D5 - B4 -  | A4 - D5 E5 F#5 - A5 F#5 | E5 - - . |
    B4 - E5 F#5 B5 - - G5 | A5 - F#5 E5 D5 - B4 - | B4 - D5 G5 E5 - C#5 E5  | D5 - - .";
/// The motif's rhythm, falling. It rises again over C, a first glimpse of another world.
const FIELDS: &str = "
    F#5 - D5 C#5 B4 - - D5 | C#5 - - A4 F#4 - A4 - | G5 - E5 D5 B4 - - D5 | F#5 - - E5 D5 - A4 . |
    G4 - B4 D5 E5 - - G5   | F#5 - - E5 D5 - B4 .  | G4 - C5 D5 G5 - - E5 | D5 E5 C#5 .";
const EVENING: &str = "
    A4 - D5 E5 A5 - - F#5 | G5 - F#5 E5 D5 - B4 - | A4 - D5 E5 F#5 - A5 - | B5 - - - - . A5 B5 |
    D6 - - B5 F#5 - A5 -  | G5 - F#5 E5 B4 - - D5 | G5 - D5 B4 A4 - E5 -  | D5 - . .";
const UNDER_EVENING: &str = "
    F#4 D4 | B3 - D4 G4 | F#4 D4 | D4 G4 D4 B3 | F#4 D4 | E4 G4 | D4 C#4 | A3 .";

const PARTS: &[Part] = &[
    Part::new(FLUTE, MORNING).during(0..8).gain(0.24).pan(0.1).reverb(0.5),
    Part::new(CLARINET, FIELDS).during(8..16).gain(0.19).pan(-0.1).reverb(0.5),
    Part::new(FLUTE, EVENING).during(16..24).gain(0.24).pan(0.1).reverb(0.5),
    Part::new(HORN, UNDER_EVENING).during(16..24).gain(0.12).pan(0.4).reverb(0.55),
    // A bird answers where the tune breathes.
    Part::new(CHIME, ". | . | . | . . . . 3? 4? 5 .")
        .during(0..16)
        .octave(2)
        .gain(0.09)
        .pan(0.55)
        .reverb(0.8),
    Part::new(HARP, ". 3? 4 5? . 4? 5 . | . 3? 4 5? . 4? 3 .")
        .during(0..8)
        .gain(0.36)
        .pan(-0.4)
        .reverb(0.4),
    Part::new(HARP, ". 3+5? . 4").during(8..16).gain(0.32).pan(0.35).reverb(0.4),
    Part::new(HARP, "2? 3? 4 5? 3? 4? 5 4?").during(16..23).gain(0.36).pan(-0.4).reverb(0.4),
    Part::new(HARP, "3? 4? 5 . . . . .").during(23..24).gain(0.36).pan(-0.4).reverb(0.4),
    Part::new(STRINGS, "3+5").during(8..15).gain(0.055).pan(-0.45).reverb(0.7),
    Part::new(BASS, "1 2? | 1 1? | 1 1? | 1 .").gain(0.4),
];
