//! A slow hymn for glass and voices. The Lydian G sharp lifts it off the ground.

use super::harmony::chords;
use crate::sound::instruments::{BASS, CHIME, CHOIR, FLUTE, GLASS, HARP, HORN, SHIMMER};
use pentacade_core::audio::{Part, Song};

/// For magic and the portal.
pub static THRESHOLD: Song =
    Song { beats_per_minute: 60.0, beats_per_bar: &[3], chords: CHORDS, parts: PARTS };

const CHORDS: &str = chords! {
    D  | EOverD | D | Fsm     | G  | DOverFs | Em | A |
    Bm | E      | G | DOverFs | Em | Fsm     | Bb | C |
    D  | EOverD | G | DOverFs | Bm | E       | G  | D
};

/// The motif falls a semitone short of its top, tries again and reaches it.
const GLIMPSE: &str = "
    A4 - D5 - - E5 | G#5 - E5 | A4 - D5 - - E5 | A5 - F#5 |
    B5 - - A5 G5 - | A5 F#5 D5 | E5 - G5 - B4 - | C#5 - .";
/// It ends on two steps of a stair, the motif over B flat and over C.
const ASCENT: &str = "
    F#4 - B4 - - C#5 | E5 - - . G#4 B4  | D5 - G5 - - A5   | F#5 - - - D5 . |
    B4 - E5 - - F#5  | A5 - F#5 - C#5 . | F4 Bb4 C5 F5 - . | G4 C5 D5 G5 - .";
/// The third step is the door.
const BEYOND: &str = "
    A4 D5 E5 A5 - - | B5 - G#5   | B5 - D6 - - B5 | A5 - - - F#5 . |
    F#5 - - E5 D5 - | E5 B4 G#4 | G4 B4 E5       | D5 - .";

const PARTS: &[Part] = &[
    Part::new(GLASS, GLIMPSE).during(0..8).gain(0.42).pan(0.1).reverb(0.7),
    Part::new(FLUTE, ASCENT).during(8..16).gain(0.2).pan(-0.1).reverb(0.65),
    Part::new(GLASS, BEYOND).during(16..24).gain(0.36).pan(0.1).reverb(0.7),
    Part::new(HORN, BEYOND).during(16..24).octave(-1).gain(0.15).pan(-0.15).reverb(0.65),
    Part::new(CHOIR, "3+5").during(0..12).gain(0.1).pan(0.35).reverb(0.8),
    Part::new(CHOIR, "3+4+5").during(12..23).gain(0.11).pan(0.35).reverb(0.8),
    Part::new(CHOIR, "3+5 - .").during(23..24).gain(0.1).pan(0.35).reverb(0.8),
    Part::new(HARP, ". 3? 4? 5 . .").during(0..8).gain(0.28).pan(-0.45).reverb(0.6),
    Part::new(HARP, "2? 3? 4? 5 4? 3?").during(8..16).gain(0.3).pan(-0.45).reverb(0.6),
    Part::new(CHIME, ". 3? 4? 5 4? 3? 5? 4? .")
        .during(14..22)
        .octave(2)
        .gain(0.065)
        .pan(-0.55)
        .reverb(0.9),
    Part::new(SHIMMER, "x | . | . | .").during(16..24).gain(0.08).pan(0.5).reverb(0.7),
    Part::new(BASS, "1").gain(0.4),
];
