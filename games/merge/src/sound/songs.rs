//! One lilting theme in six-eight, arranged for a calm board and for a crowded one.
//!
//! Four strains of eight bars: a question, its answer, a stroll through the relative minor, and
//! the answer again. The loop ends on a rest, since some devices leave a gap there.

use super::instruments::{BASS, BLIP, CHIME, CHIP, LEAVES, MUSIC_BOX, WOOD};
use core::ops::Range;
use pentacade_core::audio::{Layer, Part, Song};

/// While there is room on the board.
pub static GARDEN: Song = theme(CALM);
/// While the board is nearly full.
pub static CROWDED: Song = theme(TENSE);

const fn theme(parts: &'static [Part]) -> Song {
    Song { beats_per_minute: 64.0, beats_per_bar: &[2], chords: CHORDS, parts }
}

const FIRST: Range<usize> = 0..8;
const SECOND: Range<usize> = 8..16;
const THIRD: Range<usize> = 16..24;
const FOURTH: Range<usize> = 24..32;
const LAST_BAR: Range<usize> = 31..32;
const UNTIL_LAST_BAR: Range<usize> = 0..LAST_BAR.start;

/// D F#m G D, Em Bm G A; D F#m G D, Em A G-A D; Bm G D A, Bm G Em A; then the second again.
/// Each is a root, a fifth and a close triad.
const CHORDS: &str = "
    D3+A2+A3+D4+F#4 | F#2+C#3+A3+C#4+F#4 | G2+D3+B3+D4+G4 | D3+A2+A3+D4+F#4 |
    E3+B2+B3+E4+G4 | B2+F#2+B3+D4+F#4 | G2+D3+B3+D4+G4 | A2+E3+A3+C#4+E4 |
    D3+A2+A3+D4+F#4 | F#2+C#3+A3+C#4+F#4 | G2+D3+B3+D4+G4 | D3+A2+A3+D4+F#4 |
    E3+B2+B3+E4+G4 | A2+E3+A3+C#4+E4 | G2+D3+B3+D4+G4 A2+E3+A3+C#4+E4 | D3+A2+A3+D4+F#4 |
    B2+F#2+B3+D4+F#4 | G2+D3+B3+D4+G4 | D3+A2+A3+D4+F#4 | A2+E3+A3+C#4+E4 |
    B2+F#2+B3+D4+F#4 | G2+D3+B3+D4+G4 | E3+B2+B3+E4+G4 | A2+E3+A3+C#4+E4 |
    D3+A2+A3+D4+F#4 | F#2+C#3+A3+C#4+F#4 | G2+D3+B3+D4+G4 | D3+A2+A3+D4+F#4 |
    E3+B2+B3+E4+G4 | A2+E3+A3+C#4+E4 | G2+D3+B3+D4+G4 A2+E3+A3+C#4+E4 | D3+A2+A3+D4+F#4";

const QUESTION: &str = "
    F#5 - A5 D6 - A5  | C#6 - A5 F#5 - . | G5 A5 B5 D6 - B5  | A5 - - F#5 - . |
    G5 - B5 E5 F#5 G5 | F#5 - D5 B4 - D5 | D5 E5 F#5 G5 - F#5 | E5 .";
const ANSWER: &str = "
    F#5 - A5 D6 - A5 | C#6 - A5 F#5 - . | G5 A5 B5 D6 - B5  | A5 - - F#5 - . |
    G5 - B5 E6 - D6  | C#6 - B5 A5 - E5 | B5 - G5 E5 F#5 E5 | D5 .";
const STROLL: &str = "
    . B4 C#5 D5 - F#5 | E5 - D5 B4 - . | . A4 D5 F#5 - A5  | G5 - F#5 E5 - . |
    . D5 E5 F#5 - B5  | A5 - G5 D5 - . | E5 F#5 G5 B5 - G5 | A5 - - E5 - .";

/// A felted bar, which stays behind the tune.
const FELT: &[Layer] = &[Layer::fm(1.0, 0.6, 0.15).struck(0.006, 1.1)];
const HUM: &[Layer] = &[Layer::SQUARE.low_pass(700.0).vibrato(0.06, 4.5).held(0.3, 0.45)];
const PULSE: &[Layer] = &[Layer::SQUARE.low_pass(420.0).sweep(14.0, 0.08).struck(0.006, 0.5)];

const CALM: &[Part] = &[
    // The music box and the chip take turns with the tune, and end it together.
    Part::new(MUSIC_BOX, QUESTION).during(FIRST).gain(0.42).pan(0.15).reverb(0.5),
    Part::new(MUSIC_BOX, ANSWER).during(SECOND).gain(0.42).pan(0.15).reverb(0.5),
    Part::new(CHIP, STROLL).during(THIRD).gain(0.17).pan(-0.1).reverb(0.45),
    Part::new(CHIME, ". | . . . 5? 4 5?").during(THIRD).octave(2).gain(0.16).pan(0.5).reverb(0.7),
    Part::new(MUSIC_BOX, ANSWER).during(FOURTH).gain(0.38).pan(0.15).reverb(0.5),
    Part::new(CHIP, ANSWER).during(FOURTH).octave(-1).gain(0.11).pan(-0.1).reverb(0.45),
    Part::new(FELT, ". 3? 4 5 4? 3?").during(UNTIL_LAST_BAR).gain(0.3).pan(-0.4).reverb(0.35),
    Part::new(FELT, "3+5 .").during(LAST_BAR).gain(0.22).pan(-0.4).reverb(0.35),
    Part::new(HUM, "4 5").during(SECOND).gain(0.05).pan(0.45).reverb(0.7),
    Part::new(BLIP, ". . 4? . . 5").during(16..31).gain(0.2).pan(0.45).reverb(0.4),
    Part::new(BASS, "1 2?").during(UNTIL_LAST_BAR).gain(0.45),
    Part::new(BASS, "1 .").during(LAST_BAR).gain(0.45),
    Part::new(LEAVES, ". . x? x . x?").during(8..31).gain(0.2).pan(0.3).reverb(0.25),
];

/// The tune is clipped and drops an octave, over a ticking clock and a bass that will not rest.
const TENSE: &[Part] = &[
    Part::new(BLIP, QUESTION).during(FIRST).octave(-1).gain(0.6).pan(0.1).reverb(0.4),
    Part::new(BLIP, ANSWER).during(SECOND).octave(-1).gain(0.6).pan(0.1).reverb(0.4),
    Part::new(CHIP, STROLL).during(THIRD).octave(-1).gain(0.14).pan(0.1).reverb(0.4),
    Part::new(BLIP, ANSWER).during(FOURTH).octave(-1).gain(0.55).pan(0.1).reverb(0.4),
    Part::new(CHIME, ANSWER).during(FOURTH).gain(0.25).pan(0.1).reverb(0.5),
    Part::new(CHIME, "5 4? 5? 4? 3? 4? 5 4? 5? 4? 3? 4?")
        .during(UNTIL_LAST_BAR)
        .octave(1)
        .gain(0.2)
        .pan(-0.45)
        .reverb(0.35),
    // The fifth of the key, held against every chord.
    Part::new(HUM, "A3").during(UNTIL_LAST_BAR).gain(0.05).pan(0.45).reverb(0.7),
    Part::new(PULSE, "1 1? 1? 1 1? 2?").during(UNTIL_LAST_BAR).gain(0.55),
    Part::new(PULSE, "1 1? 1? 1 2? .").during(LAST_BAR).gain(0.55),
    Part::new(WOOD, "D6 A5? A5? D6? A5? A5?").during(UNTIL_LAST_BAR).gain(0.2).pan(0.4).reverb(0.2),
    Part::new(LEAVES, ". x? . x? x x? . x? . x? x x?").during(8..31).gain(0.25).pan(-0.2),
];
