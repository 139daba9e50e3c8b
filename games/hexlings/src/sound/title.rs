//! The title theme. Its first bar is the motif of every song: six notes, A D E F# B A.

use super::harmony::{chords, in_six};
use super::instruments::{BASS, BELL, FLUTE, GLASS, HARP, PAD};
use pentacade_core::audio::{Part, Song};

/// For the title screen: a bell alone, which a flute and then the whole cloud join.
pub static TITLE: Song = in_six(116.0, chords!(D Bm G A_sus D_over_Fs G_lydian Em A_sus), PARTS);

const CALL: &str = "
    A4 - - D5 E5 - F#5 - - B5 A5 -  | F#5 - - - E5 C#5 |
    B4 - - D5 E5 - F#5 - - B5 A5 -  | E5 - - - . .";
const ANSWER: &str = "
    A4 - - D5 E5 - F#5 - - A5 B5 -  | C#6 - B5 A5 - F#5 |
    B5 - - A5 F#5 - E5 - - F#5 B4 - | D5 - - E5 - .";

const PARTS: &[Part] = &[
    Part::new(BELL, CALL).during(0..4).gain(0.55).pan(0.1).reverb(0.6),
    Part::new(BELL, ANSWER).during(4..8).gain(0.4).pan(0.1).reverb(0.6),
    Part::new(FLUTE, ANSWER).during(4..8).gain(0.15).pan(-0.1).reverb(0.6),
    Part::new(HARP, "2 3 4 5 6 4?").during(0..4).gain(0.42).pan(-0.4).reverb(0.5),
    Part::new(HARP, "2 3? 4 5? 6 5? 3 4? 5 6? 5 4?").during(4..8).gain(0.42).pan(-0.4).reverb(0.5),
    Part::new(GLASS, ". . . . . . . 6? 5 6? 4 . | .")
        .during(3..7)
        .octave(1)
        .gain(0.14)
        .pan(0.6)
        .reverb(0.9),
    Part::new(PAD, "3+4+5+6").gain(0.04).pan(0.35).reverb(0.8),
    Part::new(BASS, "1 2?").gain(0.5),
];
