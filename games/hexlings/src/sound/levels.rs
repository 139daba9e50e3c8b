//! A piece for each level, in two arrangements that fade into each other in place.
//!
//! The tunes and the drums rest at the very end, where some devices leave a gap.

use super::harmony::{chords, in_six};
use super::instruments::{
    BASS, BELL, FLUTE, GLASS, GROWL, HARP, KICK, LEAD, MARIMBA, PAD, PULSE, REED, SHAKER, SNARE,
    TOM,
};
use core::ops::Range;
use pentacade_core::audio::{Part, Song};

/// For each level, at rest and while feeding.
pub static CALM: [Song; 3] = [waking(WAKING_CALM), deep(DEEP_CALM), soaring(SOARING_CALM)];
/// For each level, in a fight.
pub static TENSE: [Song; 3] = [waking(WAKING_TENSE), deep(DEEP_TENSE), soaring(SOARING_TENSE)];

const FIRST_HALF: Range<usize> = 0..4;
const SECOND_HALF: Range<usize> = 4..8;
const GROOVE: Range<usize> = 0..7;
const FILL: Range<usize> = 7..8;

// Level 1 lilts in threes, at home in D. The motif comes haltingly, then whole.

const fn waking(parts: &'static [Part]) -> Song {
    in_six(120.0, chords!(D G D_over_Fs A_sus Bm G Em A), parts)
}

const WAKING: &str = "
    A4 - - D5 E5 - F#5 - - - - -     | . B5 A5 F#5 - D5               |
    A4 - - D5 E5 - F#5 - - B5 A5 -   | E5 - - - . .                   |
    F#5 - - A5 B5 - C#6 - - B5 F#5 - | A5 - - B5 A5 - F#5 - - E5 D5 - |
    B4 - - D5 E5 - A5 - - - F#5 -    | E5 - - C#5 - .";

const WAKING_CALM: &[Part] = &[
    Part::new(BELL, WAKING).gain(0.45).pan(0.1).reverb(0.6),
    Part::new(HARP, ". 3 5 4 6 5?").during(FIRST_HALF).gain(0.45).pan(-0.4).reverb(0.5),
    Part::new(HARP, "2 . 3 4? 5 . 6 . 5 4? 3 .")
        .during(SECOND_HALF)
        .gain(0.45)
        .pan(-0.4)
        .reverb(0.5),
    Part::new(FLUTE, "5 6").during(SECOND_HALF).gain(0.06).pan(0.5).reverb(0.8),
    Part::new(PAD, "3+4+5+6").gain(0.035).pan(0.3).reverb(0.8),
    Part::new(BASS, "1 2?").gain(0.5),
];

const WAKING_TENSE: &[Part] = &[
    Part::new(BELL, WAKING).gain(0.24).pan(0.1).reverb(0.5),
    Part::new(LEAD, WAKING).gain(0.17).pan(-0.05).reverb(0.4),
    Part::new(PULSE, "3 4? 5? 6 5? 4? 3 4? 5? 6 5? 4?").gain(0.24).pan(-0.5).reverb(0.3),
    Part::new(PAD, "3+4+5+6").gain(0.03).pan(0.4).reverb(0.6),
    Part::new(GROWL, "1 . 1? 1 1? . 1 . 1? 2 1? .").gain(0.6),
    Part::new(KICK, "A1 . . A1? . . A1 . . . . .").gain(0.43),
    Part::new(TOM, ". . . . A2? . D3 . . . A2 A2?").during(GROOVE).gain(0.41).pan(0.3).reverb(0.25),
    Part::new(TOM, "A3 A3? D3 . D3 D3? A2 A2? D2 . . .").during(FILL).gain(0.41).reverb(0.25),
    Part::new(SHAKER, "x x? x? x x? x? x x? x? x x? x?").during(GROOVE).gain(0.35).pan(0.3),
];

// Level 2 walks in twos, in B minor. The motif is upside down.

const fn deep(parts: &'static [Part]) -> Song {
    in_six(132.0, chords!(Bm G_lydian Em D_over_Fs G A Em D_over_Fs), parts)
}

const DEEP: &str = "
    B5 - - - F#5 E5 D5 - A4 - B4 - | C#5 - - - B4 A4                |
    A5 - - - E5 D5 B4 - F#4 - A4 - | C#5 - - - - - - - . . E5 F#5   |
    B5 - - - F#5 E5 D5 - A5 - B5 - | C#6 - - - B5 A5 E5 - - - F#5 - |
    D6 - A5 B5 F#5 E5              | F#5 - E5 C#5 - .";

const DEEP_CALM: &[Part] = &[
    Part::new(REED, DEEP).octave(-1).gain(0.2).pan(0.1).reverb(0.6),
    Part::new(BELL, DEEP).gain(0.16).pan(0.3).reverb(0.9),
    Part::new(MARIMBA, "3 . 5 6? 4 . 6 5? 3 . 5? 4?").octave(1).gain(0.24).pan(-0.45).reverb(0.5),
    Part::new(PAD, "3+4+5+6").gain(0.035).pan(0.35).reverb(0.8),
    Part::new(BASS, "1 . 2?").gain(0.55),
    Part::new(SHAKER, ". x? . x? . x?").during(2..7).gain(0.2).pan(0.4).reverb(0.5),
];

const DEEP_TENSE: &[Part] = &[
    Part::new(REED, DEEP).octave(-1).gain(0.12).pan(0.1).reverb(0.5),
    Part::new(LEAD, DEEP).gain(0.17).reverb(0.4),
    Part::new(MARIMBA, "3 6? 5 6? 4 6? 5 6? 3 6? 5 4?").octave(1).gain(0.26).pan(-0.5).reverb(0.3),
    Part::new(PULSE, ". . 3+4+5+6 . . 3+4+5+6 . . . . 3+4+5+6 .").gain(0.13).pan(0.5).reverb(0.35),
    Part::new(GROWL, "1 1? . 1 1 1? . 1 1 1? 2 1?").gain(0.6),
    Part::new(KICK, "A1 . . A1? A1 . . . A1 . . .").gain(0.43),
    Part::new(SNARE, ". B3? . B3 . B3").during(GROOVE).gain(0.5).reverb(0.3),
    Part::new(SNARE, ". . B3 B3? . B3? B3 B3? B3 B3 . .").during(FILL).gain(0.5).reverb(0.3),
    Part::new(SHAKER, "x? x x? x x? x x? x x? x x? x").during(GROOVE).gain(0.35).pan(0.3),
];

// Level 3 floats in G Lydian, with twos against threes. The motif climbs in sequence.

const fn soaring(parts: &'static [Part]) -> Song {
    in_six(144.0, chords!(G_lydian A_over_G D_over_Fs Bm Em D_over_Fs G_lydian A_sus), parts)
}

const SOARING: &str = "
    E4 - - A4 B4 - C#5 - - F#5 E5 -   | E5 - - C#5 E5 F#5 |
    A4 - - D5 E5 - F#5 - - B5 A5 -    | F#5 - - - E5 F#5  |
    B4 - - E5 F#5 - G5 - - D6 B5 -    | A5 - - F#5 A5 B5  |
    C#6 - - D6 C#6 - B5 - - A5 F#5 -  | E5 - - - - .";

const SOARING_CALM: &[Part] = &[
    Part::new(FLUTE, SOARING).gain(0.22).pan(0.05).reverb(0.7),
    Part::new(HARP, "2 3? 4 5? 3 4? 5 6? 4 5? 6 5?").gain(0.4).pan(-0.45).reverb(0.5),
    Part::new(GLASS, "6 4? 5 3?").octave(1).gain(0.16).pan(0.55).reverb(0.9),
    Part::new(BELL, SOARING).gain(0.12).pan(0.3).reverb(0.9),
    Part::new(PAD, "3+4+5+6").gain(0.045).pan(0.3).reverb(0.8),
    Part::new(BASS, "1 2?").gain(0.55),
];

const SOARING_TENSE: &[Part] = &[
    Part::new(FLUTE, SOARING).gain(0.13).pan(0.05).reverb(0.6),
    Part::new(LEAD, SOARING).gain(0.17).pan(-0.05).reverb(0.45),
    Part::new(PULSE, "3 4? 5? 6? 5 4? 3? 4? 5 6? 5? 4? 6 5? 4? 3? 4 5? 6? 5? 4 3? 4? 5?")
        .gain(0.22)
        .pan(-0.5)
        .reverb(0.3),
    Part::new(GLASS, "6 4 5 3").octave(1).gain(0.2).pan(0.55).reverb(0.6),
    Part::new(PAD, "3+4+5+6").gain(0.035).pan(0.35).reverb(0.6),
    Part::new(GROWL, "1? 1 1? 1 1? 1 1? 1 1? 2 1? 2").gain(0.6),
    Part::new(KICK, "A1 A1? A1 A1 A1? A1").during(GROOVE).gain(0.43),
    Part::new(SNARE, ". . . . . . A3 . . . . A3?").during(GROOVE).gain(0.59).reverb(0.3),
    Part::new(TOM, "A3 A3? A3 D3 D3? D3 A2 A2? A2 D2 . .").during(FILL).gain(0.52).reverb(0.25),
    Part::new(SHAKER, "x? x x? x x? x x? x x? x x? x").during(GROOVE).gain(0.38).pan(0.3),
];
